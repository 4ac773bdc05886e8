//! The apple, and what is eaten in its stead in each place.

use super::parts::{legible_on, shadow, solid};
use crate::app::art::lettering;
use crate::app::art::pen::{Pen, add_oval, curves, oval, polygon};
use crate::app::theme::{Theme, mix};
use crate::setup::Chapter;
use iced::Point;
use iced::widget::canvas::Path;

pub fn paint(pen: &mut Pen<'_>, theme: &Theme) {
    match theme.chapter() {
        None | Some(Chapter::Garden) => apple(pen, theme),
        Some(Chapter::Edge) => fish(pen, theme),
        Some(Chapter::Wood) => raspberry(pen, theme),
        Some(Chapter::Haunt) => pumpkin(pen, theme),
        Some(Chapter::Summit) => cherries(pen, theme),
    }
}

/// Draws a food of a pair inside a ring, since it is a way through as well as a meal.
pub fn paired(pen: &mut Pen<'_>, theme: &Theme, number: u8) {
    let (color, badge) = (theme.board.portal, (0.27, 0.27));

    pen.stroke(&oval((0.0, 0.0), 0.46, 0.46), 0.08, color);
    pen.within(Point::ORIGIN, 0.8, 0.0, |pen| paint(pen, theme));
    pen.dot(badge, 0.24, color);
    let letter = char::from(b'A' + number - 1).to_string();
    lettering::write(pen, theme.style, &letter, badge, 0.32, 1.0, legible_on(color, theme));
}

pub fn winged(pen: &mut Pen<'_>, theme: &Theme, raised: f32) {
    for side in [-1.0, 1.0] {
        let wing = curves(
            (0.0, 0.0),
            &[
                [(0.1 * side, -0.25), (0.35 * side, -0.32), (0.52 * side, -0.26)],
                [(0.52 * side, -0.14), (0.44 * side, -0.1), (0.4 * side, -0.08)],
                [(0.4 * side, 0.08), (0.15 * side, 0.16), (0.0, 0.0)],
            ],
        );
        pen.within(Point::new(0.2 * side, -0.02), 1.0, side * (0.3 - 0.8 * raised), |pen| {
            pen.stroke(&wing, 0.07, theme.board.ink.scale_alpha(0.7));
            pen.fill(&wing, theme.board.white);
        });
    }
    pen.within(Point::ORIGIN, 0.85, 0.0, |pen| paint(pen, theme));
}

/// A small dark fly with a lantern, in a halo. Nothing of it looks solid enough to hit.
pub fn firefly(pen: &mut Pen<'_>, theme: &Theme, glow: f32) {
    let (colors, lantern) = (&theme.board, (0.0, 0.1));

    pen.dot(lantern, 0.46 + 0.12 * glow, theme.light().scale_alpha(0.16));
    pen.dot(lantern, 0.33 + 0.06 * glow, theme.light().scale_alpha(0.3));
    for side in [-1.0, 1.0] {
        pen.within(Point::new(0.0, -0.14), 1.0, side * (0.55 - 0.7 * glow), |pen| {
            let wing = oval((0.22 * side, 0.0), 0.2, 0.1);
            pen.stroke(&wing, 0.05, colors.ink.scale_alpha(0.7));
            pen.fill(&wing, colors.white);
        });
        pen.line(&[(0.04 * side, -0.3), (0.14 * side, -0.44)], 0.045, colors.critter);
    }
    pen.fill(&oval(lantern, 0.225, 0.265), colors.ink);
    pen.fill(&oval(lantern, 0.18, 0.22), iced::color!(0xffe95c));
    pen.fill(&oval((0.0, 0.14), 0.09, 0.11), colors.white);
    pen.dot((0.0, -0.19), 0.155, colors.critter);
    pen.dot((0.0, -0.19), 0.12, colors.ink);
}

fn apple(pen: &mut Pen<'_>, theme: &Theme) {
    let colors = &theme.board;
    let fruit = curves(
        (0.0, -0.22),
        &[
            [(0.17, -0.37), (0.41, -0.27), (0.40, 0.02)],
            [(0.39, 0.27), (0.22, 0.46), (0.0, 0.39)],
            [(-0.22, 0.46), (-0.39, 0.27), (-0.40, 0.02)],
            [(-0.41, -0.27), (-0.17, -0.37), (0.0, -0.22)],
        ],
    );

    shadow(pen, theme);
    solid(pen, theme, &fruit, colors.apple);
    pen.fill(&oval((-0.2, -0.06), 0.06, 0.1), colors.white.scale_alpha(0.55));
    pen.line(&[(0.0, -0.21), (-0.05, -0.42)], 0.07, mix(colors.leaf, colors.apple, 0.5));
    pen.fill(&leaf(), colors.leaf);
}

fn leaf() -> Path {
    curves(
        (0.02, -0.31),
        &[
            [(0.04, -0.48), (0.2, -0.52), (0.32, -0.48)],
            [(0.28, -0.35), (0.16, -0.27), (0.02, -0.31)],
        ],
    )
}

fn fish(pen: &mut Pen<'_>, theme: &Theme) {
    let colors = &theme.board;
    let fin = mix(colors.apple, colors.white, 0.25);

    solid(pen, theme, &polygon(&[(0.15, 0.0), (0.5, -0.3), (0.42, 0.0), (0.5, 0.3)]), fin);
    solid(pen, theme, &polygon(&[(-0.24, -0.24), (0.1, -0.45), (0.12, -0.15)]), fin);
    solid(pen, theme, &oval((-0.1, 0.02), 0.38, 0.32), colors.apple);
    pen.fill(&polygon(&[(-0.08, 0.1), (0.13, 0.02), (0.1, 0.22)]), fin);
    pen.dot((-0.26, -0.05), 0.095, colors.white);
    pen.dot((-0.275, -0.05), 0.05, colors.ink);
}

fn raspberry(pen: &mut Pen<'_>, theme: &Theme) {
    const BEADS: [(f32, f32); 8] = [
        (-0.23, -0.12),
        (0.0, -0.14),
        (0.23, -0.12),
        (-0.22, 0.1),
        (0.22, 0.1),
        (0.0, 0.08),
        (-0.11, 0.29),
        (0.11, 0.29),
    ];

    let colors = &theme.board;
    let beads = |shift: f32, radius: f32| {
        Path::new(|path| {
            for (x, y) in BEADS {
                add_oval(path, Point::new(x - shift, y - shift), radius, radius);
            }
        })
    };

    shadow(pen, theme);
    solid(pen, theme, &beads(0.0, 0.17), colors.apple);
    pen.fill(&beads(0.035, 0.045), colors.white.scale_alpha(0.5));
    let calyx = [(-0.3, -0.3), (-0.1, -0.33), (0.0, -0.5), (0.1, -0.33), (0.3, -0.3), (0.0, -0.18)];
    pen.fill(&polygon(&calyx), colors.leaf);
}

fn pumpkin(pen: &mut Pen<'_>, theme: &Theme) {
    let colors = &theme.board;
    let groove = mix(colors.apple, colors.ink, 0.3);

    shadow(pen, theme);
    pen.line(&[(0.0, -0.2), (0.02, -0.38), (0.12, -0.44)], 0.1, colors.leaf);
    solid(pen, theme, &oval((0.0, 0.07), 0.46, 0.35), colors.apple);
    for across in [0.29, 0.11] {
        pen.fill(&oval((0.0, 0.07), across + 0.035, 0.345), groove);
        pen.fill(&oval((0.0, 0.07), across, 0.35), colors.apple);
    }
    pen.fill(&oval((-0.2, -0.04), 0.035, 0.09), colors.white.scale_alpha(0.5));
}

fn cherries(pen: &mut Pen<'_>, theme: &Theme) {
    let colors = &theme.board;

    shadow(pen, theme);
    pen.line(&[(-0.22, 0.0), (0.02, -0.38), (0.22, 0.05)], 0.06, colors.leaf);
    pen.within(Point::new(0.0, -0.02), 1.0, 0.0, |pen| pen.fill(&leaf(), colors.leaf));
    for (x, y) in [(-0.22, 0.12), (0.21, 0.18)] {
        solid(pen, theme, &oval((x, y), 0.26, 0.255), colors.apple);
        pen.fill(&oval((x - 0.1, y - 0.07), 0.05, 0.07), colors.white.scale_alpha(0.6));
    }
}
