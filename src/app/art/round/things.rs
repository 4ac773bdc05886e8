//! What lies on the board besides walls, snakes and food.

use super::food;
use super::parts::{dial, legible_on, shadow, solid};
use crate::app::art::pen::{self, Pen, curves, oval, polygon};
use crate::app::theme::{Theme, mix};
use iced::widget::canvas::Path;
use iced::{Point, Rectangle};
use std::f32::consts::FRAC_PI_2;

/// A beetle, inside a ring that runs down with its time.
pub fn critter(pen: &mut Pen<'_>, theme: &Theme, time_left: f32) {
    let color = theme.board.critter;
    pen.stroke(
        &dial(0.58, time_left),
        0.08,
        if theme.outline_width > 0.0 { theme.board.outline } else { color },
    );

    for side in [-1.0, 1.0] {
        for (root, tip) in [(-0.03, -0.13), (0.08, 0.09), (0.18, 0.31)] {
            pen.line(&[(0.0, root), (0.37 * side, tip)], 0.06, color);
        }
        pen.line(&[(0.05 * side, -0.25), (0.16 * side, -0.42)], 0.05, color);
    }

    solid(pen, theme, &oval((0.0, -0.19), 0.15, 0.14), color);
    solid(pen, theme, &oval((0.0, 0.1), 0.25, 0.29), color);
    pen.line(&[(0.0, -0.1), (0.0, 0.36)], 0.04, legible_on(color, theme));
    for spot in [(-0.12, 0.03), (0.12, 0.03), (-0.1, 0.21), (0.1, 0.21)] {
        pen.dot(spot, 0.045, legible_on(color, theme));
    }
}

/// A ragged cap that drips, with a skull's face on it.
pub fn toadstool(pen: &mut Pen<'_>, theme: &Theme) {
    let colors = &theme.board;
    let stalk = Rectangle { x: -0.13, y: -0.05, width: 0.26, height: 0.49 };
    let cap = curves(
        (-0.5, 0.16),
        &[
            [(-0.5, -0.7), (0.5, -0.7), (0.5, 0.16)],
            [(0.46, 0.34), (0.36, 0.3), (0.33, 0.14)],
            [(0.2, 0.1), (0.2, 0.24), (0.08, 0.2)],
            [(-0.05, 0.1), (-0.2, 0.1), (-0.24, 0.26)],
            [(-0.28, 0.4), (-0.38, 0.12), (-0.5, 0.16)],
        ],
    );
    let mark = legible_on(colors.toadstool, theme);

    shadow(pen, theme);
    solid(
        pen,
        theme,
        &Path::new(|path| pen::rounded(path, stalk, [0.08; 4])),
        mix(colors.toadstool, colors.white, 0.55),
    );
    solid(pen, theme, &cap, colors.toadstool);

    for side in [-1.0, 1.0] {
        pen.fill(
            &polygon(&[
                (0.05 * side, -0.12),
                (0.31 * side, -0.26),
                (0.29 * side, -0.06),
                (0.15 * side, -0.03),
            ]),
            mark,
        );
    }
}

/// A block that fills its cell. The `variety` turns it, so that no two neighbours are alike.
pub fn stone(pen: &mut Pen<'_>, theme: &Theme, is_cracked: bool, variety: u32) {
    const OUTLINE: [pen::Xy; 8] = [
        (-0.43, -0.3),
        (-0.27, -0.44),
        (0.33, -0.43),
        (0.44, -0.24),
        (0.43, 0.33),
        (0.28, 0.44),
        (-0.32, 0.43),
        (-0.44, 0.27),
    ];
    let (grey, colors) = (theme.stone(), &theme.board);

    pen.within(Point::ORIGIN, 1.0, FRAC_PI_2 * (variety % 4) as f32, |pen| {
        pen.stroke(
            &polygon(&OUTLINE),
            0.08,
            if theme.outline_width > 0.0 { colors.outline } else { mix(grey, colors.ink, 0.35) },
        );
        pen.fill(&polygon(&OUTLINE), grey);
        let facet = [(-0.3, -0.22), (-0.18, -0.32), (0.24, -0.31), (0.1, -0.08), (-0.22, 0.04)];
        pen.fill(&polygon(&facet), mix(grey, colors.white, 0.22));

        if is_cracked {
            pen.line(
                &[(-0.08, -0.42), (0.06, -0.16), (-0.1, 0.04), (0.08, 0.22), (0.0, 0.42)],
                0.075,
                colors.ink,
            );
            pen.line(&[(-0.1, 0.04), (-0.4, 0.12)], 0.055, colors.ink);
            pen.line(&[(0.06, -0.16), (0.4, -0.08)], 0.055, colors.ink);
        }
    });
}

/// Planks in a frame, with a brace across them.
pub fn wooden_crate(pen: &mut Pen<'_>, theme: &Theme) {
    let wood = mix(theme.board.critter, iced::color!(0xb4692a), 0.4);
    let dark = mix(wood, theme.board.ink, 0.5);
    let square = |half: f32| polygon(&[(-half, -half), (half, -half), (half, half), (-half, half)]);

    shadow(pen, theme);
    solid(pen, theme, &square(0.42), wood);
    pen.fill(&square(0.29), mix(wood, theme.board.ink, 0.22));
    for x in [-0.1, 0.1] {
        pen.line(&[(x, -0.28), (x, 0.28)], 0.03, dark);
    }
    pen.line(&[(-0.27, 0.27), (0.27, -0.27)], 0.19, dark);
    pen.line(&[(-0.3, 0.3), (0.3, -0.3)], 0.12, wood);
    pen.stroke(&square(0.42), 0.04, dark);
}

/// Four corners painted on the floor, round a small picture of the meal that it gives.
pub fn mark(pen: &mut Pen<'_>, theme: &Theme) {
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        pen.line(
            &[(0.42 * x, 0.18 * y), (0.42 * x, 0.42 * y), (0.18 * x, 0.42 * y)],
            0.09,
            theme.board.apple,
        );
    }
    pen.within(Point::ORIGIN, 0.52, 0.0, |pen| food::paint(pen, theme));
}
