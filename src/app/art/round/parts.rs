//! What several pictures are made with.

use crate::app::art::pen::{Pen, Xy, add_oval, oval};
use crate::app::theme::Theme;
use iced::widget::canvas::Path;
use iced::widget::canvas::path::{Arc, Builder};
use iced::{Color, Point, Radians};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Fills a shape, inside the theme's outline if it has one.
pub fn solid(pen: &mut Pen<'_>, theme: &Theme, path: &Path, color: Color) {
    pen.stroke(path, theme.outline_width * 2.0, theme.board.outline);
    pen.fill(path, color);
}

pub fn shadow(pen: &mut Pen<'_>, theme: &Theme) {
    pen.fill(&oval((0.0, 0.37), 0.33, 0.12), theme.board.shadow);
}

/// Round spots, each a middle and a radius, as one shape.
pub fn blobs(spots: &[(f32, f32, f32)]) -> Path {
    Path::new(|path| {
        spots.iter().for_each(|&(x, y, radius)| add_oval(path, Point::new(x, y), radius, radius))
    })
}

pub fn add_petals(path: &mut Builder, (x, y): Xy, radius: f32) {
    for (sin, cos) in (0..5u8).map(|petal| (TAU * f32::from(petal) / 5.0).sin_cos()) {
        let middle = Point::new(x + 0.6 * radius * sin, y - 0.6 * radius * cos);
        add_oval(path, middle, 0.4 * radius, 0.4 * radius);
    }
}

pub fn flower(pen: &mut Pen<'_>, at: Xy, radius: f32, color: Color) {
    pen.fill(&Path::new(|path| add_petals(path, at, radius)), color);
    pen.dot(at, 0.3 * radius, iced::color!(0xf2b134));
}

/// The corners of a star of radius 1, with its first point up.
pub fn star(points: u8, waist: f32) -> impl Iterator<Item = Xy> {
    (0..2 * points).map(move |corner| {
        let radius = if corner % 2 == 0 { 1.0 } else { waist };
        let (sin, cos) = (TAU * f32::from(corner) / f32::from(2 * points)).sin_cos();
        (radius * sin, -radius * cos)
    })
}

/// A number that looks random, and is always the same for one place.
pub fn scatter(at: Point) -> u32 {
    let [x, y] = [at.x, at.y].map(|it| it.floor() as i32 as u32);
    let mixed = x.wrapping_mul(0x9e37_79b9) ^ y.wrapping_add(7).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}

/// Whichever of the theme's light and dark reads better on `color`.
pub fn legible_on(color: Color, theme: &Theme) -> Color {
    let (white, ink) = (theme.board.white, theme.board.ink);
    if white.relative_contrast(color) > ink.relative_contrast(color) { white } else { ink }
}

/// An arc that begins at the top of a circle, and goes `part` of the way round.
pub fn dial(radius: f32, part: f32) -> Path {
    let (start_angle, end_angle) = (Radians(-FRAC_PI_2), Radians(-FRAC_PI_2 + TAU * part));
    Path::new(|path| path.arc(Arc { center: Point::ORIGIN, radius, start_angle, end_angle }))
}
