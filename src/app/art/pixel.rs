//! The style of an old phone: each cell is seven dots by seven.

use super::pen::Pen;
use super::round;
use super::sprite::{BODY_RADIUS, Expression, Face, Fill, Shape, Sprite, Symbol, vector};
use crate::app::theme::Theme;
use crate::profile::{Pattern, Skin};
use iced::{Color, Point, Vector};
use std::f32::consts::FRAC_PI_2;

const DOTS: f32 = 7.0;
const DOT: f32 = 1.0 / DOTS;

/// Rows of dots with spaces between them. `#` is dark, `o` is light and `.` is clear.
type Picture = &'static str;

const APPLE: Picture = "....#.. ...#... .##.##. #o##### ####### ####### .##.##.";
const CRITTER: Picture = ".#...#. ..###.. #.###.# .##o##. ###o### .#####. #.....#";
const TOADSTOOL: Picture = ".#####. #o###o# ##o#o## ####### ..#o#.. ..#o#.. ..###..";
const SMALL_APPLE: Picture = "..#.. ##.## #o### ##### .###.";
const WINGS_UP: Picture = "##.......## .##.....##. ..#.....#.. ........... ...........";
const WINGS_DOWN: Picture = "........... ........... .##.....##. ##.......## ...........";
const FIREFLY: Picture = "##...## .#.#.#. ..###.. .#ooo#. .#ooo#. ..###.. .......";
const FIREFLY_LIT: Picture = "....... ##.#.## ..###.. .#ooo#. .#ooo#. ..###.. #..#..#";
const STONE: Picture = ".#####. #oo#### #o##### ####### ####### ####### .#####.";
const CRACKED: Picture = ".##o##. ####o## ###o#oo oooo### ###o### ####o## .##o##.";
const CRATE: Picture = "####### ##ooo## #o#o#o# #oo#oo# #o#o#o# ##ooo## #######";
const MARK: Picture = "##...## #.....# ....... ...#... ....... #.....# ##...##";
const CENTRE: Picture = "..#.. .#.#. #...# .#.#. ..#..";
const PORTAL: Picture = "..###.. .#...#. #..#..# #.#.#.# #..#..# .#...#. ..###..";
const MONSTER: Picture = "#.....# ####### #oo#oo# #oo#oo# ####### #o#o#o# ##.#.##";
const WALL: Picture = "####### #ooooo# #o###o# #o###o# #o###o# #ooooo# #######";
const CRASH: Picture = "#..#..# .#o#o#. .ooooo. ##ooo## .ooooo. .#o#o#. #..#..#";
/// The head has its nose to the right, and holes for the eyes.
const HEAD: Picture = ".####.. #oo###. #oo#### ####### #oo#### #oo###. .####..";
const HEAD_OPEN: Picture = ".###### #oo##oo #oo#ooo ####ooo #oo#ooo #oo##oo .######";
const TROPHY: Picture = "####### #.###.# #.###.# .#####. ...#... ...#... .#####.";
const DIGITS: [Picture; 10] = [
    ".o. oo. .o. .o. ooo",
    "ooo ..o ooo o.. ooo",
    "ooo ..o .oo ..o ooo",
    "o.o o.o ooo ..o ..o",
    "ooo o.. ooo ..o ooo",
    "ooo o.. ooo o.o ooo",
    "ooo ..o ..o .o. .o.",
    "ooo o.o ooo o.o ooo",
    "ooo o.o ooo ..o ooo",
    "ooo o.o o.o o.o ooo",
];

/// Paints one sprite, or the segments of one snake.
pub fn paint(pen: &mut Pen<'_>, theme: &Theme, group: &[Sprite]) {
    let Sprite { at, scale, shape } = group[0];
    let colors = &theme.board;
    let light = colors.white;

    match shape {
        Shape::Segment { fill, .. } => return segments(pen, theme, fill, group),
        // Words, rings and plain shapes look right as they are.
        Shape::Points(_)
        | Shape::Letter(_)
        | Shape::Tag(_)
        | Shape::Comeback { .. }
        | Shape::Ripple(_)
        | Shape::Shade
        | Shape::Light(_)
        | Shape::Sealed
        | Shape::Gap
        | Shape::Pocket
        | Shape::Arrow(_)
        | Shape::Ring
        | Shape::FoodMarker
        | Shape::HazardMarker => {
            return round::paint(pen, theme, group);
        }
        Shape::Symbol(symbol) if symbol != Symbol::Trophy => {
            return round::paint(pen, theme, group);
        }
        _ => {}
    }

    pen.within(snap(at), scale, 0.0, |pen| match shape {
        Shape::Head(face) => head(pen, theme, face),
        Shape::Apple | Shape::FoodOf(_) => stamp(pen, APPLE, colors.apple, light),
        Shape::Toadstool => stamp(pen, TOADSTOOL, colors.toadstool, light),
        Shape::Paired(number) => {
            stamp(
                pen,
                ".#####. ####### ####### ####### ####### ####### .#####.",
                colors.apple,
                light,
            );
            stamp(pen, DIGITS[usize::from(number - 1)], colors.apple, light);
        }
        Shape::Winged(raised) => {
            stamp(pen, SMALL_APPLE, colors.apple, light);
            stamp(pen, if raised > 0.5 { WINGS_UP } else { WINGS_DOWN }, colors.apple, light);
        }
        Shape::Firefly(glow) => {
            stamp(pen, if glow > 0.5 { FIREFLY_LIT } else { FIREFLY }, colors.critter, light)
        }
        Shape::Stone { is_cracked } => {
            stamp(pen, if is_cracked { CRACKED } else { STONE }, colors.wall, light)
        }
        Shape::Crate => stamp(pen, CRATE, colors.critter, light),
        Shape::Mark => stamp(pen, MARK, colors.ink, light),
        Shape::Centre => stamp(pen, CENTRE, colors.portal, light),
        Shape::Portal => stamp(pen, PORTAL, colors.portal, light),
        // Where a dot is less than a pixel, a pattern is only noise.
        Shape::Wall { .. } if pen.unit() < DOTS => pen.block((-0.5, -0.5), (1.0, 1.0), colors.wall),
        Shape::Wall { .. } => stamp(pen, WALL, colors.wall, light),
        Shape::Crash => stamp(pen, CRASH, colors.ink, light),
        Shape::Symbol(_) => stamp(pen, TROPHY, colors.ink, light),
        Shape::Number { value, is_fading } => {
            let (paper, ink) =
                if is_fading { (light, colors.apple) } else { (colors.apple, light) };
            pen.block((-0.5, -0.5), (1.0, 1.0), paper);
            stamp(pen, DIGITS[usize::from(value - 1)], paper, ink);
        }
        Shape::Critter { steps_left, steps } => {
            stamp(pen, CRITTER, colors.critter, light);
            let dots = (DOTS * steps_left as f32 / steps as f32).ceil();
            pen.block((-0.5, 0.5 + DOT), (dots * DOT, DOT), colors.ink);
        }
        Shape::Monster { gaze } => pen.within(Point::ORIGIN, 1.3, 0.0, |pen| {
            stamp(pen, MONSTER, colors.monster, light);
            pupils(pen, [(-1.5, -0.5), (1.5, -0.5)], gaze, colors.ink);
        }),
        Shape::Confetti { .. } | Shape::Spark => {
            pen.block((-DOT, -DOT), (2.0 * DOT, 2.0 * DOT), colors.ink)
        }
        _ => stamp(pen, "#", colors.ink, light),
    });
}

/// The nearest middle of a dot.
fn snap(point: Point) -> Point {
    let snap = |point: f32| ((point * DOTS).floor() + 0.5) * DOT;
    Point::new(snap(point.x), snap(point.y))
}

fn stamp(pen: &mut Pen<'_>, picture: Picture, dark: Color, light: Color) {
    let height = picture.split(' ').count() as f32;

    for (row, dots) in picture.split(' ').enumerate() {
        let (mut x, y) = (dots.len() as f32 / -2.0, row as f32 - height / 2.0);

        for run in dots.as_bytes().chunk_by(|one, other| one == other) {
            if run[0] != b'.' {
                pen.block(
                    (x * DOT, y * DOT),
                    (run.len() as f32 * DOT, DOT),
                    if run[0] == b'#' { dark } else { light },
                );
            }
            x += run.len() as f32;
        }
    }
}

/// A dot in each of two eyes of two dots by two, whose middles are given in dots.
fn pupils(pen: &mut Pen<'_>, eyes: [(f32, f32); 2], gaze: Vector, color: Color) {
    for (x, y) in eyes {
        pen.block(
            ((x - 0.5 + gaze.x / 2.0) * DOT, (y - 0.5 + gaze.y / 2.0) * DOT),
            (DOT, DOT),
            color,
        );
    }
}

/// Faint fills are mixed, not translucent, since their blocks overlap.
fn tint(theme: &Theme, fill: Fill, color: Color) -> Color {
    if fill.is_faint { crate::app::theme::mix(color, theme.board.light, 0.72) } else { color }
}

fn segments(pen: &mut Pen<'_>, theme: &Theme, fill: Fill, sprites: &[Sprite]) {
    let skin = theme.snake(fill.colors);
    let pattern = match (fill.skin, fill.pattern) {
        (Some(Skin::Blossom), _) => ".o. ooo .o.",
        (Some(Skin::Coral), _) => "o.. .o. ..o .o. o..",
        (Some(Skin::Birch), _) => "o.. o.. ... ..o ..o",
        (Some(Skin::Bones), _) => "..o.. ..o.. ooooo ..o.. ..o..",
        (Some(Skin::Frost), _) => "o.o .o. o.o",
        (Some(Skin::Golden), _) => "o.o.o ooooo ooooo",
        (Some(Skin::Ember), _) => "oo... .ooo. ooooo .ooo. oo...",
        (Some(Skin::Moon), _) => ".oo o.. o.. o.. .oo",
        (None, Pattern::Stripe) => "o",
        (None, Pattern::Spots) => "ooo o.o ooo",
        (None, Pattern::Bands) => "o o o o o",
        (None, Pattern::Diamonds) => ".o. o.o .o.",
        (None, Pattern::Plain) => "",
    };
    let mut marks = Vec::new();

    for sprite in sprites {
        let Shape::Segment { to, radii: [_, radius], .. } = sprite.shape else { continue };
        let (from, to) = (snap(sprite.at), snap(to));
        let half = ((radius / BODY_RADIUS * 2.0).round() + 0.5) * DOT;

        let corner = (from.x.min(to.x) - half, from.y.min(to.y) - half);
        let size = ((from.x - to.x).abs() + 2.0 * half, (from.y - to.y).abs() + 2.0 * half);
        pen.block(corner, size, tint(theme, fill, skin.body));

        if half > 2.0 * DOT && sprite.at.x.fract() == 0.5 && sprite.at.y.fract() == 0.5 {
            marks.push((from, if from.y == to.y { 0.0 } else { FRAC_PI_2 }));
        }
    }

    for (at, angle) in marks {
        pen.within(at, 1.0, angle, |pen| stamp(pen, pattern, skin.body, skin.pattern));
    }
}

fn head(pen: &mut Pen<'_>, theme: &Theme, face: Face) {
    let skin = theme.snake(face.fill.colors);
    let dark = tint(theme, face.fill, skin.head);
    let angle = (face.angle / FRAC_PI_2).round() * FRAC_PI_2;
    let is_open = face.jaw > 0.4;
    let eyes = if face.expression == Expression::Blinking { dark } else { theme.board.white };

    pen.within(Point::ORIGIN, 1.0, angle, |pen| {
        if face.has_stub {
            let body = tint(theme, face.fill, skin.body);
            pen.block((-0.5 - 2.0 * DOT, -1.5 * DOT), (2.0 * DOT, 3.0 * DOT), body);
            pen.block((-0.5 - 4.0 * DOT, -0.5 * DOT), (2.0 * DOT, DOT), body);
        }
        if face.expression == Expression::Tasting && !is_open {
            pen.block((0.5, -DOT / 2.0), (2.0 * DOT, DOT), dark);
        }
        stamp(pen, if is_open { HEAD_OPEN } else { HEAD }, dark, eyes);

        if face.expression != Expression::Dazed {
            let (gaze, (sin, cos)) = (vector(face.gaze), angle.sin_cos());
            let gaze = Vector::new(gaze.x * cos + gaze.y * sin, gaze.y * cos - gaze.x * sin);
            pupils(pen, [(-1.5, -1.5), (-1.5, 1.5)], gaze, dark);
        }
    });
}
