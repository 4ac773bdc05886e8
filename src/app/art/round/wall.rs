//! A cell of wall: a plain slab, or a place's hedge, cliff, trunk, gravestone or ice.

use super::parts::{blobs, flower, solid};
use crate::app::art::pen::{self, Pen, oval, polygon};
use crate::app::theme::{PlaceColors, Theme, mix};
use crate::setup::Chapter;
use iced::widget::canvas::Path;
use iced::{Color, Point, Rectangle};
use std::f32::consts::FRAC_PI_2;

/// Up, down, left and right: whether another wall continues this one.
type Joins = [bool; 4];

/// In smaller cells than this, a place's walls are slabs of its colour.
const DETAIL: f32 = 11.0;

/// `variety` tells one cell from its neighbours.
pub fn paint(pen: &mut Pen<'_>, theme: &Theme, joins: Joins, variety: u32) {
    let Some(PlaceColors { chapter, trim, .. }) = theme.place.filter(|_| pen.unit() >= DETAIL)
    else {
        return slab(pen, theme, joins, (0.2, 0.16));
    };

    let paint = match chapter {
        Chapter::Garden => hedge,
        Chapter::Edge => cliff,
        Chapter::Wood => trunk,
        Chapter::Haunt => gravestone,
        Chapter::Summit => ice,
    };
    paint(pen, theme, joins, trim, variety);
}

/// It has round corners and a darker front, and runs on into the walls beside it.
fn slab(pen: &mut Pen<'_>, theme: &Theme, joins: Joins, (radius, front): (f32, f32)) {
    let colors = &theme.board;

    if theme.outline_width > 0.0 {
        layer(pen, joins, radius, (0.0, 0.0), colors.outline);
        layer(pen, joins, radius, (theme.outline_width * 1.2, 0.0), colors.wall);
    } else {
        layer(pen, joins, radius, (0.0, 0.0), shade(theme, 0.35));
        layer(pen, joins, radius, (0.0, front), colors.wall);
    }
}

fn layer(pen: &mut Pen<'_>, joins: Joins, radius: f32, (inset, lift): (f32, f32), color: Color) {
    let [up, down, left, right] = joins;
    let edge = |is_joined: bool, inset: f32| if is_joined { 0.5 } else { 0.5 - inset };
    let (x, y) = (-edge(left, inset), -edge(up, inset));
    let bounds =
        Rectangle { x, y, width: edge(right, inset) - x, height: edge(down, inset + lift) - y };
    let radii = [up || left, up || right, down || right, down || left]
        .map(|is_joined| if is_joined { 0.0 } else { (radius - inset).max(0.02) });

    match radii {
        [0.0, 0.0, 0.0, 0.0] => pen.block((x, y), (bounds.width, bounds.height), color),
        _ => pen.fill(&Path::new(|path| pen::rounded(path, bounds, radii)), color),
    }
}

fn shade(theme: &Theme, amount: f32) -> Color {
    mix(theme.board.wall, Color::BLACK, amount)
}

fn tint(theme: &Theme, amount: f32) -> Color {
    mix(theme.board.wall, Color::WHITE, amount)
}

/// Returns 1 or -1, so that a wall's details lean to the right and to the left by turns.
fn side(variety: u32) -> f32 {
    if variety.is_multiple_of(2) { 1.0 } else { -1.0 }
}

/// Where it is more than a cell thick, it is a flower bed.
fn hedge(pen: &mut Pen<'_>, theme: &Theme, joins: Joins, blossom: Color, variety: u32) {
    let ([up, down, left, right], x) = (joins, side(variety));
    let leaves = [(-0.2 * x, -0.2, 0.19), (0.21 * x, -0.14, 0.17), (-0.02 * x, 0.1, 0.17)];
    let raised = leaves.map(|(x, y, radius)| (x, y - 0.06, radius));

    slab(pen, theme, joins, (0.36, 0.18));
    pen.fill(&blobs(&leaves), shade(theme, 0.2));
    pen.fill(&blobs(&raised), tint(theme, 0.1));

    if ((up || down) && (left || right)) || variety.is_multiple_of(5) {
        let color = if variety.is_multiple_of(3) { Color::WHITE } else { blossom };
        flower(pen, (-0.14 * x, -0.16), 0.2, color);
        flower(pen, (0.22 * x, 0.1), 0.14, blossom);
    }
}

fn cliff(pen: &mut Pen<'_>, theme: &Theme, joins: Joins, grass: Color, variety: u32) {
    let ([_, down, left, right], x) = (joins, side(variety));
    slab(pen, theme, joins, (0.16, 0.42));

    if !down {
        let (from, to) = (if left { -0.5 } else { -0.42 }, if right { 0.5 } else { 0.42 });
        pen.block((from, 0.22), (to - from, 0.05), shade(theme, 0.2));
        pen.line(&[(0.2 * x, 0.12), (0.14 * x, 0.24), (0.2 * x, 0.36)], 0.04, shade(theme, 0.55));
        let surf = [(-0.33, 0.44, 0.06), (-0.2, 0.45, 0.05), (0.1, 0.45, 0.05), (0.3, 0.44, 0.06)];
        pen.fill(&blobs(&surf), Color::WHITE);
    }
    if variety % 5 < 3 {
        pen.fill(&blobs(&[(-0.14 * x, -0.24, 0.16), (0.08 * x, -0.2, 0.13)]), grass);
    } else {
        pen.fill(&oval((0.1 * x, -0.2), 0.16, 0.08), tint(theme, 0.25));
    }
}

/// A stump where it stands alone, and else a fallen log.
fn trunk(pen: &mut Pen<'_>, theme: &Theme, joins: Joins, moss: Color, variety: u32) {
    let ([up, down, left, right], x) = (joins, side(variety));

    if joins == [false; 4] {
        solid(pen, theme, &oval((0.0, 0.02), 0.46, 0.44), shade(theme, 0.35));
        for (radius, color) in [
            (0.41, tint(theme, 0.25)),
            (0.28, shade(theme, 0.1)),
            (0.22, tint(theme, 0.25)),
            (0.1, shade(theme, 0.1)),
        ] {
            pen.fill(&oval((0.0, -0.06), radius, 0.88 * radius), color);
        }
        return pen.fill(&blobs(&[(0.27 * x, 0.3, 0.13), (0.1 * x, 0.37, 0.1)]), moss);
    }

    let angle = if (up || down) && !(left && right) { FRAC_PI_2 } else { 0.0 };
    slab(pen, theme, joins, (0.34, 0.16));
    pen.within(Point::new(0.0, -0.05), 1.0, angle, |pen| {
        for (y, from, to) in [(-0.22, -0.34, 0.1), (0.0, -0.1, 0.36), (0.2, -0.3, 0.16)] {
            pen.line(&[(from * x, y), (to * x, y)], 0.05, shade(theme, 0.3));
        }
    });
    if variety.is_multiple_of(3) {
        let patch = [(-0.16 * x, -0.24, 0.17), (0.08 * x, -0.27, 0.14), (-0.06 * x, -0.08, 0.12)];
        pen.fill(&blobs(&patch), moss);
    }
}

/// A headstone, unless it is in the middle of an upright wall, which is the crypt's masonry.
fn gravestone(pen: &mut Pen<'_>, theme: &Theme, joins: Joins, lichen: Color, variety: u32) {
    let (line, x) = (shade(theme, 0.4), side(variety));

    if joins[0] && joins[1] {
        slab(pen, theme, joins, (0.08, 0.16));
        pen.block((-0.44, -0.14), (0.88, 0.05), line);
        pen.block((-0.44, 0.3), (0.88, 0.05), line);
        pen.block((0.16 * x, -0.44), (0.05, 0.3), line);
        pen.block((-0.2 * x, -0.1), (0.05, 0.4), line);
    } else {
        let stone = Rectangle { x: -0.4, y: -0.45, width: 0.8, height: 0.85 };
        let stone = Path::new(|path| pen::rounded(path, stone, [0.38, 0.38, 0.0, 0.0]));
        solid(pen, theme, &stone, theme.board.wall);
        pen.block((-0.5, 0.3), (1.0, 0.19), shade(theme, 0.25));

        if variety.is_multiple_of(3) {
            [-0.14, 0.0, 0.14].into_iter().for_each(|y| pen.block((-0.2, y), (0.4, 0.06), line));
        } else {
            pen.block((-0.045, -0.28), (0.09, 0.48), line);
            pen.block((-0.18, -0.15), (0.36, 0.09), line);
        }
    }
    if variety.is_multiple_of(4) {
        pen.fill(&blobs(&[(0.28, 0.24, 0.08), (0.17, 0.29, 0.055)]), lichen);
    }
}

fn ice(pen: &mut Pen<'_>, theme: &Theme, joins: Joins, snow: Color, variety: u32) {
    let ([up, _, left, right], x) = (joins, 0.1 * side(variety));
    slab(pen, theme, joins, (0.12, 0.2));

    for (from, width) in [(x - 0.3, 0.17), (x - 0.05, 0.06)] {
        let glint = [(from, 0.22), (from + 0.3, -0.3), (from + 0.3 + width, -0.3)];
        pen.fill(&polygon(&[glint[0], glint[1], glint[2], (from + width, 0.22)]), tint(theme, 0.4));
    }
    if !up {
        let (from, to) = (if left { -0.5 } else { -0.44 }, if right { 0.5 } else { 0.44 });
        let top = if theme.has_dark_floor() { -0.5 } else { -0.42 };
        pen.block((from, top), (to - from, -0.28 - top), snow);
        pen.fill(&blobs(&[(x - 0.18, -0.27, 0.12), (x + 0.14, -0.29, 0.09)]), snow);
    }
}
