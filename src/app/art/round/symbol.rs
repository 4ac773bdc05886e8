//! The pictures of menus and of the bar of figures.

use super::parts::star;
use crate::app::art::lettering;
use crate::app::art::pen::{Pen, curves, oval, polygon};
use crate::app::art::sprite::Symbol;
use crate::app::theme::{Style, Theme};
use crate::setup::Medal;
use iced::color;
use std::f32::consts::FRAC_PI_4;

pub fn paint(pen: &mut Pen<'_>, theme: &Theme, symbol: Symbol) {
    let ui = &theme.ui;

    match symbol {
        Symbol::Trophy => {
            let cup = curves(
                (-0.28, -0.4),
                &[
                    [(0.0, -0.4), (0.0, -0.4), (0.28, -0.4)],
                    [(0.34, 0.33), (-0.34, 0.33), (-0.28, -0.4)],
                ],
            );
            for side in [-1.0, 1.0] {
                pen.stroke(&oval((0.28 * side, -0.17), 0.14, 0.14), 0.07, ui.gold);
            }
            pen.fill(&cup, ui.gold);
            pen.line(&[(0.0, 0.1), (0.0, 0.35)], 0.11, ui.gold);
            pen.line(&[(-0.18, 0.37), (0.18, 0.37)], 0.11, ui.gold);
        }
        Symbol::Crown => {
            let points = [
                (-0.36, 0.32),
                (-0.44, -0.24),
                (-0.2, 0.0),
                (0.0, -0.36),
                (0.2, 0.0),
                (0.44, -0.24),
                (0.36, 0.32),
            ];
            pen.fill(&polygon(&points), ui.gold);
            pen.stroke(&polygon(&points), 0.08, ui.gold);
            for tip in [points[1], points[3], points[5]] {
                pen.dot(tip, 0.085, ui.gold);
            }
        }
        Symbol::Medal(it) => medal(pen, theme, it),
        Symbol::Flame => {
            let outline = [
                [(0.1, -0.2), (0.38, -0.1), (0.36, 0.16)],
                [(0.34, 0.58), (-0.36, 0.58), (-0.36, 0.14)],
                [(-0.36, 0.0), (-0.3, -0.1), (-0.22, -0.2)],
                [(-0.1, 0.0), (-0.2, -0.3), (0.04, -0.52)],
            ];
            pen.fill(&curves((0.04, -0.52), &outline), ui.gold);
            pen.fill(&curves((0.0, 0.02), &[[(0.45, 0.5), (-0.45, 0.5), (0.0, 0.02)]]), ui.panel);
        }
        Symbol::Pencil => {
            pen.line(&[(-0.14, 0.14), (0.3, -0.3)], 0.24, ui.muted);
            pen.fill(&polygon(&[(-0.44, 0.44), (-0.34, 0.13), (-0.13, 0.34)]), ui.muted);
        }
        Symbol::Tick => pen.line(&[(-0.34, 0.04), (-0.1, 0.28), (0.36, -0.26)], 0.17, ui.accent),
        Symbol::Star => {
            let star =
                polygon(&Vec::from_iter(star(5, 0.5).map(|(x, y)| (0.46 * x, 0.04 + 0.46 * y))));
            pen.fill(&star, ui.gold);
            pen.stroke(&star, 0.08, ui.gold);
        }
        Symbol::Bolt => {
            let points = [
                (0.14, -0.48),
                (-0.3, 0.08),
                (-0.03, 0.08),
                (-0.14, 0.48),
                (0.3, -0.1),
                (0.03, -0.1),
            ];
            pen.fill(&polygon(&points), ui.gold);
        }
        Symbol::Clock => {
            pen.stroke(&oval((0.0, 0.0), 0.37, 0.37), 0.09, ui.muted);
            pen.line(&[(0.0, -0.2), (0.0, 0.02), (0.15, 0.11)], 0.09, ui.muted);
        }
        Symbol::Play => pen.fill(&polygon(&[(-0.28, -0.4), (0.4, 0.0), (-0.28, 0.4)]), ui.accent),
        Symbol::Wheel => {
            pen.stroke(&oval((0.0, 0.0), 0.39, 0.39), 0.1, ui.muted);
            pen.line(
                &[(-0.38, -0.04), (0.0, 0.02), (0.0, 0.38), (0.0, 0.02), (0.38, -0.04)],
                0.1,
                ui.muted,
            );
            pen.dot((0.0, 0.03), 0.13, ui.muted);
        }
        Symbol::Gear => {
            pen.stroke(&oval((0.0, 0.0), 0.23, 0.23), 0.17, ui.muted);
            for (y, x) in (0..8u8).map(|tooth| (FRAC_PI_4 * f32::from(tooth)).sin_cos()) {
                pen.line(&[(0.28 * x, 0.28 * y), (0.38 * x, 0.38 * y)], 0.15, ui.muted);
            }
        }
    }
}

/// A figure or a star, so that it can be told without colour.
fn medal(pen: &mut Pen<'_>, theme: &Theme, medal: Medal) {
    let ink = theme.board.ink;
    let metal = match (theme.style, medal) {
        (Style::Pixel, _) => theme.board.white,
        (Style::Round, Medal::Bronze) => color!(0xd98a4a),
        (Style::Round, Medal::Silver) => color!(0xd3dae6),
        (Style::Round, Medal::Gold) => color!(0xffcb2e),
    };

    for side in [-1.0, 1.0] {
        let ribbon = [
            (0.36 * side, -0.56),
            (0.08 * side, -0.56),
            (-0.1 * side, -0.15),
            (0.16 * side, -0.15),
        ];
        pen.fill(&polygon(&ribbon), theme.board.portal);
    }
    pen.dot((0.0, 0.12), 0.44, ink);
    pen.dot((0.0, 0.12), 0.39, metal);

    match medal {
        Medal::Bronze => lettering::write(pen, theme.style, "3", (0.0, 0.12), 0.48, 1.0, ink),
        Medal::Silver => lettering::write(pen, theme.style, "2", (0.0, 0.12), 0.48, 1.0, ink),
        Medal::Gold => {
            let star = star(5, 0.43).map(|(x, y)| (0.29 * x, 0.13 + 0.29 * y));
            pen.fill(&polygon(&star.collect::<Vec<_>>()), ink);
        }
    }
}
