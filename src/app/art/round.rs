//! The smooth style: what each sprite looks like, in a cell whose middle is (0, 0).

mod food;
mod head;
mod monster;
pub mod parts;
pub mod scenery;
mod snake;
mod symbol;
mod things;
mod tube;
mod wall;

use super::lettering;
use super::pen::{Pen, oval, polygon};
use super::sprite::{Shape, Sprite, angle};
use crate::app::theme::{Theme, mix};
use crate::game::Comeback;
use iced::{Color, Point};
use parts::{dial, legible_on, scatter, solid};
use std::f32::consts::TAU;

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
        Shape::Apple => food::paint(pen, theme),
        Shape::FoodOf(chapter) => food::paint(pen, &theme.at(Some(chapter))),
        Shape::Number { value, is_fading } => number(pen, theme, value, is_fading),
        Shape::Paired(number) => food::paired(pen, theme, number),
        Shape::Winged(raised) => food::winged(pen, theme, raised),
        Shape::Firefly(glow) => food::firefly(pen, theme, glow),
        Shape::Critter { steps_left, steps } => {
            things::critter(pen, theme, steps_left as f32 / steps as f32)
        }
        Shape::Toadstool => things::toadstool(pen, theme),
        Shape::Stone { is_cracked } => things::stone(pen, theme, is_cracked, scatter(at)),
        Shape::Crate => things::wooden_crate(pen, theme),
        Shape::Mark => things::mark(pen, theme),
        Shape::Light(level) => {
            pen.block((-0.5, -0.5), (1.0, 1.0), theme.light().scale_alpha(0.5 * level))
        }
        Shape::Spark => {
            let star =
                polygon(&Vec::from_iter(parts::star(4, 0.4).map(|(x, y)| (0.26 * x, 0.26 * y))));
            pen.stroke(&star, 0.06, theme.light());
            pen.fill(&star, colors.white);
        }
        Shape::Centre => {
            let diamond = polygon(&[(0.0, -0.3), (0.3, 0.0), (0.0, 0.3), (-0.3, 0.0)]);
            pen.stroke(&diamond, 0.07, colors.portal);
            pen.dot((0.0, 0.0), 0.08, colors.portal);
        }
        Shape::Portal => portal(pen, theme),
        Shape::Monster { gaze } => monster::paint(pen, theme, gaze),
        Shape::Wall { joins } => wall::paint(pen, theme, joins, scatter(at)),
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
        Shape::Comeback { seat, steps_left } => {
            let left = steps_left as f32 / Comeback::STEPS as f32;
            pen.stroke(&oval((0.0, 0.0), 0.7, 0.7), 0.04, theme.snake(seat).body);
            pen.stroke(&dial(0.7, left), 0.17, theme.snake(seat).body);
        }
        Shape::Tag(seat) => {
            pen.dot((0.0, 0.0), 0.55, theme.snake(seat).body);
            pen.dot((0.0, 0.0), 0.46, theme.ui.panel);
            write(pen, theme, seat.number(), 0.55, theme.ui.text);
        }
        Shape::Confetti { tint, spin, of: Some(chapter) } if theme.has_places => {
            pen.within(Point::ORIGIN, 1.0, spin, |pen| scenery::confetti(pen, theme, chapter, tint))
        }
        Shape::Confetti { tint, spin, .. } => pen.within(Point::ORIGIN, 1.0, spin, |pen| {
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

fn write(pen: &mut Pen<'_>, theme: &Theme, text: impl ToString, height: f32, color: Color) {
    lettering::write(pen, theme.style, &text.to_string(), (0.0, 0.0), height, 1.0, color);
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

    write(pen, theme, value, 0.72, ink);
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

fn crash(pen: &mut Pen<'_>, theme: &Theme) {
    let star = |size: f32| {
        polygon(&Vec::from_iter(parts::star(8, 0.52).map(|(x, y)| (size * x, size * y))))
    };

    pen.stroke(&star(0.56), 0.1, theme.board.ink);
    pen.fill(&star(0.56), theme.board.apple);
    pen.fill(&star(0.32), theme.board.white);
}
