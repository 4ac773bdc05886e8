//! What makes a place and is no part of the game: specks on its floor, what stands round its
//! board, and what falls when its chapter ends. Each lies in a cell whose middle is (0, 0).

use super::parts::{blobs, flower, star};
use crate::app::art::pen::{Pen, Xy, curves, oval, polygon};
use crate::app::theme::{PlaceColors, Theme, mix, rgb};
use crate::setup::Chapter;
use iced::widget::canvas::Path;
use iced::{Color, Point};

/// Draws a speck faintly, so that nobody takes it for food or steers round it.
pub fn speck(pen: &mut Pen<'_>, theme: &Theme, place: PlaceColors, variety: u32) {
    let faint = |color, amount| mix(theme.board.light, color, amount);
    let (wall, x) = (theme.board.wall, 0.08 * (variety % 3) as f32 - 0.08);

    match place.chapter {
        Chapter::Garden => {
            let blades = [(-0.1, 0.2), (-0.2, -0.06), (-0.03, 0.1), (0.0, -0.16), (0.05, 0.1)];
            let blades = blades.into_iter().chain([(0.2, -0.04), (0.1, 0.2)]);
            pen.fill(&shape(blades.map(|(across, y)| (across + x, y))), faint(wall, 0.26));
        }
        Chapter::Edge => {
            let (under, over) = (0.2 + x, 0.08 + x);
            let wave = [
                [(-0.26, under), (-0.06, under), (0.0, 0.04 + x)],
                [(0.06, under), (0.26, under), (0.34, x - 0.04)],
                [(0.22, over), (0.08, over), (0.0, x - 0.08)],
                [(-0.08, over), (-0.22, over), (-0.34, x - 0.04)],
            ];
            let amount = if theme.has_dark_floor() { 0.17 } else { 0.7 };
            pen.fill(&curves((-0.34, x - 0.04), &wave), faint(Color::WHITE, amount));
        }
        Chapter::Wood if variety.is_multiple_of(2) => {
            let moss = [(x - 0.14, 0.06, 0.2), (x + 0.12, -0.08, 0.22), (x + 0.14, 0.2, 0.13)];
            pen.fill(&blobs(&moss), faint(place.trim, 0.17));
        }
        Chapter::Wood => pen.within(Point::ORIGIN, 0.6, variety as f32, |pen| {
            pen.fill(&leaf(), faint(wall, 0.2));
        }),
        Chapter::Haunt if variety.is_multiple_of(3) => {
            pen.within(Point::ORIGIN, 1.0, variety as f32, |pen| {
                let knobs = [(-0.2, -0.05), (-0.2, 0.05), (0.2, -0.05), (0.2, 0.05)];
                pen.fill(&blobs(&knobs.map(|(x, y)| (x, y, 0.06))), faint(wall, 0.22));
                pen.line(&[(-0.2, 0.0), (0.2, 0.0)], 0.08, faint(wall, 0.22));
            });
        }
        Chapter::Haunt => {
            for (x, y) in [(x - 0.08, -0.1), (0.08 - x, 0.1)] {
                pen.fill(&oval((x, y), 0.3, 0.05), faint(wall, 0.15));
            }
        }
        Chapter::Summit => pen.within(Point::new(x, -x), 0.24, 0.0, |pen| {
            pen.fill(&shape(star(6, 0.3)), faint(theme.board.rim, 0.3));
        }),
    }
}

/// One of a row that stands round the board.
pub fn prop(pen: &mut Pen<'_>, place: PlaceColors, variety: u32) {
    let x = if variety.is_multiple_of(2) { 1.0 } else { -1.0 };
    let PlaceColors { trim, outside, .. } = place;

    match (place.chapter, variety % 13) {
        (Chapter::Garden, kind) => {
            let petals = [trim, rgb(0xfff6e8), rgb(0xb9a2ff)][kind as usize % 3];
            let leaves = [(-0.24, 0.12, 0.23), (0.24, 0.12, 0.23), (0.0, -0.08, 0.28)];
            pen.fill(&blobs(&leaves), rgb(if kind % 2 == 0 { 0x3f8038 } else { 0x55963f }));
            flower(pen, (0.1 * x, -0.08), 0.28, petals);
        }
        (Chapter::Edge, 0) => {
            let tower = [(-0.2, 0.42), (-0.12, -0.2), (0.12, -0.2), (0.2, 0.42)];
            pen.fill(&polygon(&tower), Color::WHITE);
            pen.block((-0.155, 0.02), (0.31, 0.17), rgb(0xd9483b));
            pen.block((-0.09, -0.32), (0.18, 0.12), rgb(0xffe27a));
            pen.fill(&polygon(&[(-0.17, -0.31), (0.0, -0.47), (0.17, -0.31)]), rgb(0xd9483b));
        }
        (Chapter::Edge, kind) => {
            let top = -0.4 + 0.022 * kind as f32;
            let rock = [(-0.48, 0.4), (-0.36, top + 0.08), (0.2, top), (0.42, 0.05), (0.48, 0.4)];
            let rock = rock.map(|(across, y)| (across * x, y));
            pen.fill(&polygon(&rock), rgb(0xd2ac78));
            pen.fill(&polygon(&[rock[2], rock[3], rock[4], (0.05 * x, 0.4)]), rgb(0xa67e50));
            pen.line(&[(rock[1].0 + 0.04 * x, rock[1].1), rock[2]], 0.13, trim);
        }
        (Chapter::Wood, kind) => {
            let green = rgb(match kind {
                2 | 11 => 0xb9772b,
                0..=6 => 0x2f6b35,
                _ => 0x43853a,
            });
            pen.block((-0.07, 0.1), (0.14, 0.37), rgb(0x8a6238));
            pen.fill(&blobs(&[(-0.2, 0.02, 0.26), (0.2, 0.02, 0.26), (0.0, -0.2, 0.28)]), green);
            pen.fill(&blobs(&[(-0.1 * x, -0.24, 0.14)]), mix(green, Color::WHITE, 0.16));
        }
        (Chapter::Haunt, 0 | 9) => pen.fill(&bat(), rgb(0xa995d6)),
        (Chapter::Haunt, 2 | 12) => {
            pen.dot((0.0, -0.14), 0.32, mix(outside, rgb(0xffd166), 0.22));
            pen.block((-0.09, 0.0), (0.18, 0.42), rgb(0xefe6d2));
            pen.fill(&oval((0.0, -0.16), 0.075, 0.15), rgb(0xffc247));
        }
        (Chapter::Haunt, _) => {
            let iron = mix(outside, rgb(0xc9bfe6), 0.42);
            [-0.04, 0.26].into_iter().for_each(|y| pen.block((-0.5, y), (1.0, 0.06), iron));
            for x in [-0.33, 0.0, 0.33] {
                let side = |by: f32| [(by * 0.035, 0.44), (by * 0.035, -0.2), (by * 0.1, -0.2)];
                let rail = side(-1.0).into_iter().chain([(0.0, -0.44)]);
                let rail = rail.chain(side(1.0).into_iter().rev());
                pen.fill(&shape(rail.map(|(across, y)| (across + x, y))), iron);
            }
        }
        (Chapter::Summit, 0..=4) => {
            pen.fill(&polygon(&[(-0.5, 0.42), (0.0, -0.44), (0.5, 0.42)]), rgb(0x7d97c2));
            pen.fill(&polygon(&[(0.1 * x, 0.42), (0.0, -0.44), (0.5 * x, 0.42)]), rgb(0x5c76a3));
            let cap = [(-0.22, -0.06), (0.0, -0.44), (0.22, -0.06), (0.08, -0.13), (-0.02, -0.02)];
            pen.fill(&polygon(&cap), Color::WHITE);
        }
        (Chapter::Summit, _) => {
            for (top, half) in [(-0.1, 0.34), (-0.3, 0.27), (-0.46, 0.19)] {
                let tier = |size: f32| {
                    polygon(&[(-size, top + 1.5 * size), (0.0, top), (size, top + 1.5 * size)])
                };
                pen.fill(&tier(half), rgb(0x2b6660));
            }
            pen.fill(&polygon(&[(-0.1, -0.31), (0.0, -0.46), (0.1, -0.31)]), Color::WHITE);
        }
    }
}

/// Draws a place's confetti: petals, bubbles, leaves, bats or snow.
pub fn confetti(pen: &mut Pen<'_>, theme: &Theme, chapter: Chapter, tint: u8) {
    let pick = |colors: [u32; 2]| rgb(colors[usize::from(tint % 2)]);
    let bright = if theme.has_dark_floor() { Color::WHITE } else { rgb(0x3a84c4) };

    pen.within(Point::ORIGIN, 0.58, 0.0, |pen| match chapter {
        Chapter::Garden => flower(pen, (0.0, 0.0), 0.5, pick([0xff8fbb, 0xfff6e8])),
        Chapter::Edge => pen.stroke(&oval((0.0, 0.0), 0.36, 0.36), 0.12, bright),
        Chapter::Wood => pen.fill(&leaf(), pick([0xe08a2b, 0x6fae3c])),
        Chapter::Haunt => pen.fill(&bat(), pick([0xa995d6, 0x7a5fb8])),
        Chapter::Summit => pen.fill(&shape(star(6, 0.3).map(|(x, y)| (x / 2.0, y / 2.0))), bright),
    });
}

fn shape(corners: impl Iterator<Item = Xy>) -> Path {
    polygon(&corners.collect::<Vec<_>>())
}

fn leaf() -> Path {
    let (stalk, tip) = ((-0.48, 0.0), (0.48, 0.0));
    curves(stalk, &[[(-0.3, -0.4), (0.2, -0.3), tip], [(0.2, 0.3), (-0.3, 0.4), stalk]])
}

fn bat() -> Path {
    const HALF: [Xy; 8] = [
        (0.0, -0.1),
        (0.08, -0.22),
        (0.11, -0.06),
        (0.34, -0.24),
        (0.49, 0.06),
        (0.32, 0.0),
        (0.24, 0.14),
        (0.12, 0.08),
    ];
    shape(HALF.into_iter().chain([(0.0, 0.24)]).chain(HALF.into_iter().rev().map(|(x, y)| (-x, y))))
}
