//! What things look like: the [`Sprite`]s, and how each style paints them.

pub mod lettering;
pub mod pen;
mod pixel;
mod round;
mod sprite;

pub use pen::Pen;
pub use sprite::{
    BODY_RADIUS, Expression, Face, Fill, Shape, Sprite, Symbol, angle, center, vector,
};

use crate::app::theme::{Style, Theme};

/// Paints sprites in order.
pub fn paint(pen: &mut Pen<'_>, theme: &Theme, sprites: &[Sprite]) {
    // The segments of one snake are painted together, or their joints would show.
    let is_one_body = |one: &Sprite, other: &Sprite| {
        one.body_fill().is_some() && one.body_fill() == other.body_fill()
    };

    for group in sprites.chunk_by(is_one_body) {
        match theme.style {
            Style::Round => round::paint(pen, theme, group),
            Style::Pixel => pixel::paint(pen, theme, group),
        }
    }
}
