//! The smooth style: what each sprite looks like, in a cell whose middle is (0, 0).

mod head;
mod snake;
mod symbol;
mod tube;

use super::lettering;
use super::pen::{self, Pen, curves, oval, polygon};
use super::sprite::{Shape, Sprite, angle};
use crate::app::theme::{Theme, mix};
use iced::widget::canvas::Path;
use iced::widget::canvas::path::Arc;
use iced::{Color, Point, Radians, Rectangle, Vector};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// Paints one sprite, or the segments of one snake.
pub fn paint(pen: &mut Pen<'_>, theme: &Theme, group: &[Sprite]) {
    let Sprite { at, scale, shape } = group[0];
    let colors = &theme.board;

    if let Shape::Segment { fill, .. } = shape {
        return snake::segments(pen, theme, fill, group);
    }

    pen.within(at, scale, 0.0, |pen| match shape {
        Shape::Segment { .. } => {}
        Shape::Head(face) => head::paint(pen, theme, face),
        Shape::Apple => apple(pen, theme),
        Shape::Number { value, is_fading } => number(pen, theme, value, is_fading),
        Shape::Critter { steps_left, steps } => {
            critter(pen, theme, steps_left as f32 / steps as f32)
        }
        Shape::Toadstool => toadstool(pen, theme),
        Shape::Portal => portal(pen, theme),
        Shape::Monster { gaze } => monster(pen, theme, gaze),
        Shape::Wall { joins } => wall(pen, theme, joins),
        Shape::Shade => pen.block((-0.5, -0.5), (1.0, 1.0), colors.wall.scale_alpha(0.22)),
        Shape::Waypoint => pen.dot((0.0, 0.0), 0.11, theme.ui.accent.scale_alpha(0.7)),
        Shape::Sealed => pen.block((-0.5, -0.5), (1.0, 1.0), theme.ui.muted.scale_alpha(0.3)),
        Shape::Gap => pen
            .fill(&polygon(&[(0.0, -0.45), (0.45, 0.0), (0.0, 0.45), (-0.45, 0.0)]), theme.ui.gold),
        Shape::Pocket if pen.unit() < 10.0 => {
            pen.block((-0.5, -0.5), (1.0, 1.0), theme.ui.alarm.scale_alpha(0.5))
        }
        Shape::Pocket => {
            // Hatched, so that it shows without colour.
            pen.block((-0.5, -0.5), (1.0, 1.0), theme.ui.alarm.scale_alpha(0.25));
            for ends in
                [[(-0.4, 0.4), (0.4, -0.4)], [(-0.4, -0.1), (-0.1, -0.4)], [(0.1, 0.4), (0.4, 0.1)]]
            {
                pen.line(&ends, 0.05, theme.ui.alarm.scale_alpha(0.7));
            }
        }
        Shape::Arrow(direction) => pen.within(Point::ORIGIN, 1.0, angle(direction), |pen| {
            for (width, color) in [(0.24, theme.ui.panel), (0.12, theme.ui.gold)] {
                pen.line(&[(-0.1, -0.2), (0.13, 0.0), (-0.1, 0.2)], width, color);
            }
        }),
        Shape::Ring => {
            for (width, color) in [(0.2, theme.ui.panel), (0.11, theme.ui.gold)] {
                pen.stroke(&oval((0.0, 0.0), 0.62, 0.62), width, color);
            }
        }
        Shape::FoodMarker => {
            let ring = oval((0.0, 0.0), 1.0, 1.0);
            pen.fill(&ring, colors.apple.scale_alpha(0.2));
            pen.stroke(&ring, 0.2, colors.apple);
        }
        Shape::HazardMarker => {
            let diamond = polygon(&[(0.0, -1.2), (1.2, 0.0), (0.0, 1.2), (-1.2, 0.0)]);
            pen.stroke(&diamond, 0.24, colors.monster);
        }
        Shape::Crash => crash(pen, theme),
        Shape::Ripple(spread) => {
            let radius = 0.5 + 0.5 * spread;
            pen.stroke(&oval((0.0, 0.0), radius, radius), 0.2 * (1.0 - spread), theme.ui.alarm);
        }
        Shape::Points(points) => {
            for (weight, color) in [(2.0, theme.ui.panel), (1.0, theme.ui.gold)] {
                lettering::write(
                    pen,
                    theme.style,
                    &format!("+{points}"),
                    (0.0, 0.0),
                    0.6,
                    weight,
                    color,
                );
            }
        }
        Shape::Letter(letter) => {
            write(pen, theme, letter, 1.0, mix(colors.light, colors.rim, 0.55))
        }
        Shape::Tag(seat) => {
            pen.dot((0.0, 0.0), 0.55, theme.skin(seat).body);
            pen.dot((0.0, 0.0), 0.46, theme.ui.panel);
            write(pen, theme, seat.number(), 0.55, theme.ui.text);
        }
        Shape::Confetti { tint, spin } => pen.within(Point::ORIGIN, 1.0, spin, |pen| {
            let tints = [
                colors.critter,
                colors.apple,
                colors.portal,
                theme.snakes[0].body,
                colors.toadstool,
            ];
            pen.fill(
                &oval((0.0, 0.0), 0.2, 0.04 + 0.07 * spin.cos().abs()),
                tints[usize::from(tint) % tints.len()],
            );
        }),
        Shape::Symbol(it) => symbol::paint(pen, theme, it),
    });
}

/// Fills a shape, inside the theme's outline if it has one.
fn solid(pen: &mut Pen<'_>, theme: &Theme, path: &Path, color: Color) {
    pen.stroke(path, theme.outline_width * 2.0, theme.board.outline);
    pen.fill(path, color);
}

fn write(pen: &mut Pen<'_>, theme: &Theme, text: impl ToString, height: f32, color: Color) {
    lettering::write(pen, theme.style, &text.to_string(), (0.0, 0.0), height, 1.0, color);
}

fn shadow(pen: &mut Pen<'_>, theme: &Theme) {
    pen.fill(&oval((0.0, 0.37), 0.33, 0.12), theme.board.shadow);
}

/// Whichever of the theme's light and dark reads better on `color`.
fn legible_on(color: Color, theme: &Theme) -> Color {
    let (white, ink) = (theme.board.white, theme.board.ink);
    if white.relative_contrast(color) > ink.relative_contrast(color) { white } else { ink }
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
    let leaf = curves(
        (0.02, -0.31),
        &[
            [(0.04, -0.48), (0.2, -0.52), (0.32, -0.48)],
            [(0.28, -0.35), (0.16, -0.27), (0.02, -0.31)],
        ],
    );

    shadow(pen, theme);
    solid(pen, theme, &fruit, colors.apple);
    pen.fill(&oval((-0.2, -0.06), 0.06, 0.1), colors.white.scale_alpha(0.55));
    pen.line(&[(0.0, -0.21), (-0.05, -0.42)], 0.07, mix(colors.leaf, colors.apple, 0.5));
    pen.fill(&leaf, colors.leaf);
}

fn number(pen: &mut Pen<'_>, theme: &Theme, value: u8, is_fading: bool) {
    let disc = oval((0.0, 0.0), 0.52, 0.52);

    let ink = if is_fading {
        pen.stroke(&disc, 0.06, theme.board.apple);
        legible_on(theme.board.light, theme)
    } else {
        solid(pen, theme, &disc, theme.board.apple);
        legible_on(theme.board.apple, theme)
    };

    write(pen, theme, value, 0.66, ink);
}

/// A beetle, inside a ring that runs down with its time.
fn critter(pen: &mut Pen<'_>, theme: &Theme, time_left: f32) {
    let color = theme.board.critter;
    let ring = Arc {
        center: Point::ORIGIN,
        radius: 0.58,
        start_angle: Radians(-FRAC_PI_2),
        end_angle: Radians(-FRAC_PI_2 + TAU * time_left),
    };
    pen.stroke(
        &Path::new(|path| path.arc(ring)),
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
fn toadstool(pen: &mut Pen<'_>, theme: &Theme) {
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

fn portal(pen: &mut Pen<'_>, theme: &Theme) {
    let colors = &theme.board;
    pen.dot((0.0, 0.0), 0.5, colors.portal);
    pen.dot((0.0, 0.0), 0.39, colors.ink);

    for arm in 0..3u8 {
        let swirl: Vec<_> = (0..=8u8)
            .map(|step| {
                let (radius, angle) = (
                    0.06 + 0.04 * f32::from(step),
                    TAU * f32::from(arm) / 3.0 + 0.35 * f32::from(step),
                );
                (radius * angle.cos(), radius * angle.sin())
            })
            .collect();
        pen.line(&swirl, 0.06, mix(colors.portal, colors.white, 0.4));
    }
}

fn monster(pen: &mut Pen<'_>, theme: &Theme, gaze: Vector) {
    let colors = &theme.board;
    let body_shape = curves(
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

    for side in [-1.0, 1.0] {
        solid(
            pen,
            theme,
            &polygon(&[(0.16 * side, -0.46), (0.5 * side, -0.7), (0.44 * side, -0.26)]),
            colors.monster,
        );
    }
    solid(pen, theme, &body_shape, colors.monster);
    pen.fill(&oval((0.0, 0.24), 0.29, 0.12), colors.ink);

    for side in [-1.0, 1.0] {
        pen.dot((0.21 * side, -0.13), 0.18, colors.white);
        pen.dot((0.21 * side + 0.08 * gaze.x, -0.12 + 0.08 * gaze.y), 0.095, colors.ink);
        pen.line(&[(0.06 * side, -0.24), (0.36 * side, -0.35)], 0.08, colors.ink);
        pen.fill(
            &polygon(&[(0.05 * side, 0.12), (0.22 * side, 0.15), (0.14 * side, 0.32)]),
            colors.white,
        );
    }
}

/// A slab with a darker front, which runs on into the walls beside it.
fn wall(pen: &mut Pen<'_>, theme: &Theme, [up, down, left, right]: [bool; 4]) {
    let colors = &theme.board;
    let mut slab = |inset: f32, lift: f32, color| {
        let edge = |is_joined: bool, inset: f32| if is_joined { 0.5 } else { 0.5 - inset };
        let (x, y) = (-edge(left, inset), -edge(up, inset));
        let bounds =
            Rectangle { x, y, width: edge(right, inset) - x, height: edge(down, inset + lift) - y };
        let radii = [up || left, up || right, down || right, down || left]
            .map(|is_joined| if is_joined { 0.0 } else { 0.2 - inset });

        match radii {
            [0.0, 0.0, 0.0, 0.0] => pen.block((x, y), (bounds.width, bounds.height), color),
            _ => pen.fill(&Path::new(|path| pen::rounded(path, bounds, radii)), color),
        }
    };

    if theme.outline_width > 0.0 {
        slab(0.0, 0.0, colors.outline);
        slab(theme.outline_width * 1.2, 0.0, colors.wall);
    } else {
        slab(0.0, 0.0, mix(colors.wall, colors.ink, 0.35));
        slab(0.0, 0.16, colors.wall);
    }
}

fn crash(pen: &mut Pen<'_>, theme: &Theme) {
    let star = |size: f32| {
        let points: Vec<_> = (0..16u8)
            .map(|point| {
                let (radius, angle) = (
                    size * if point % 2 == 0 { 1.0 } else { 0.52 },
                    PI * f32::from(point) / 8.0 + 0.2,
                );
                (radius * angle.cos(), radius * angle.sin())
            })
            .collect();
        polygon(&points)
    };

    pen.stroke(&star(0.56), 0.1, theme.board.ink);
    pen.fill(&star(0.56), theme.board.apple);
    pen.fill(&star(0.32), theme.board.white);
}
