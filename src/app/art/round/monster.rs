//! The monster, which on the Summit is a yeti.

use super::parts::{blobs, solid, star};
use crate::app::art::pen::{Pen, Xy, curves, oval, polygon};
use crate::app::theme::{Theme, rgb};
use crate::setup::Chapter;
use iced::{Color, Point, Vector};

const SIDES: [f32; 2] = [-1.0, 1.0];

pub fn paint(pen: &mut Pen<'_>, theme: &Theme, gaze: Vector) {
    if theme.chapter() == Some(Chapter::Summit) {
        yeti(pen, theme);
        return pen.within(Point::new(0.0, -0.06), 0.74, 0.0, |pen| face(pen, theme, gaze));
    }

    let body = curves(
        (-0.52, 0.5),
        &[
            [(-0.6, -0.25), (-0.4, -0.52), (0.0, -0.52)],
            [(0.4, -0.52), (0.6, -0.25), (0.52, 0.5)],
            [(0.42, 0.6), (0.36, 0.4), (0.26, 0.44)],
            [(0.16, 0.48), (0.12, 0.56), (0.0, 0.56)],
            [(-0.12, 0.56), (-0.16, 0.48), (-0.26, 0.44)],
            [(-0.36, 0.4), (-0.42, 0.6), (-0.52, 0.5)],
        ],
    );

    for side in SIDES {
        let horn = polygon(&[(0.16 * side, -0.46), (0.5 * side, -0.7), (0.44 * side, -0.26)]);
        solid(pen, theme, &horn, theme.board.monster);
    }
    solid(pen, theme, &body, theme.board.monster);
    face(pen, theme, gaze);
}

/// The yeti is shaggy and white, with raised arms and big feet. Its dark edge shows it on snow.
fn yeti(pen: &mut Pen<'_>, theme: &Theme) {
    let (skin, ink) = (rgb(0x6f86c9), theme.board.ink);
    let fur: Vec<Xy> = star(13, 0.83).map(|(x, y)| (0.56 * x, 0.64 * y - 0.03)).collect();

    for (width, color) in [(0.37, ink), (0.22, Color::WHITE)] {
        for side in SIDES {
            pen.line(
                &[(0.35 * side, 0.12), (0.6 * side, -0.05), (0.62 * side, -0.3)],
                width,
                color,
            );
        }
    }
    pen.fill(&blobs(&[(-0.62, -0.34, 0.09), (0.62, -0.34, 0.09)]), skin);

    for (path, color) in [
        (oval((-0.26, 0.58), 0.21, 0.11), skin),
        (oval((0.26, 0.58), 0.21, 0.11), skin),
        (polygon(&fur), Color::WHITE),
    ] {
        pen.stroke(&path, 0.17, ink);
        pen.fill(&path, color);
    }
    pen.fill(&oval((0.0, -0.04), 0.36, 0.33), skin);
}

fn face(pen: &mut Pen<'_>, theme: &Theme, gaze: Vector) {
    let colors = &theme.board;
    pen.fill(&oval((0.0, 0.24), 0.29, 0.12), colors.ink);

    for side in SIDES {
        pen.dot((0.21 * side, -0.13), 0.18, colors.white);
        pen.dot((0.21 * side + 0.08 * gaze.x, -0.12 + 0.08 * gaze.y), 0.095, colors.ink);
        pen.line(&[(0.06 * side, -0.24), (0.36 * side, -0.35)], 0.08, colors.ink);
        let fang = [(0.05 * side, 0.12), (0.22 * side, 0.15), (0.14 * side, 0.32)];
        pen.fill(&polygon(&fang), colors.white);
    }
}
