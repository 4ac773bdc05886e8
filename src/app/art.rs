//! What things look like: the [`Sprite`]s, and how each style paints them.

pub mod lettering;
pub mod pen;
mod pixel;
mod round;
mod sprite;

pub use pen::Pen;
pub use round::parts::scatter;
pub use sprite::{
    BODY_RADIUS, Expression, Face, Fill, Shape, Sprite, Symbol, angle, body, center, snake, vector,
};

use crate::app::theme::{Style, Theme};
use iced::Point;

/// Paints sprites in order.
pub fn paint(pen: &mut Pen<'_>, theme: &Theme, sprites: &[Sprite]) {
    // The segments of one snake are painted together, or their joints would show.
    let is_one_body = |one: &Sprite, other: &Sprite| {
        one.body_fill().is_some() && one.body_fill() == other.body_fill()
    };

    for group in sprites.chunk_by(is_one_body) {
        let dressed = group[0].skin().map(|skin| theme.wearing(skin));
        let theme = dressed.as_ref().unwrap_or(theme);

        match theme.style {
            Style::Round => round::paint(pen, theme, group),
            Style::Pixel => pixel::paint(pen, theme, group),
        }
    }
}

/// In a place, a few cells of the floor have a speck on them.
pub fn speck(pen: &mut Pen<'_>, theme: &Theme, at: Point) {
    const ONE_IN: u32 = 7;

    if let Some(place) = theme.place
        && scatter(at).is_multiple_of(ONE_IN)
    {
        pen.within(at, 1.0, 0.0, |pen| {
            round::scenery::speck(pen, theme, place, scatter(at) / ONE_IN)
        });
    }
}

/// A flower, a rock, a tree or the like, of those that stand round a place.
pub fn prop(pen: &mut Pen<'_>, theme: &Theme, at: Point, size: f32, variety: u32) {
    if let Some(place) = theme.place {
        pen.within(at, size, 0.0, |pen| round::scenery::prop(pen, place, variety));
    }
}
