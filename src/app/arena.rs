//! The board on a canvas.
//!
//! Each frame, the game becomes a [`Scene`]: a list of small values that say
//! what is where. The board is cut into tiles, and a tile is painted again only
//! if its part of that list has changed. Between two steps that is a tile or
//! two at each end of a snake, however long the snake or large the window.

mod body;
mod effects;
mod icon;
mod pen;
mod pixel;
mod round;
mod scene;
mod sprite;
mod tiles;

#[cfg(test)]
mod tests;

pub use effects::Effects;
pub use icon::{Picture, icon};
pub use scene::{Motion, Scene, Staging};
pub use sprite::{Emblem, Shape};

use super::look::{Look, Style};
use super::widget::Ui;
use iced::widget::canvas::{self, Geometry};
use iced::{Element, Fill, Rectangle, Renderer, Theme, mouse};
use pen::Pen;
use sprite::Sprite;
use std::cell::RefCell;
use tiles::Tiles;

struct Arena {
    scene: Scene,
    ui: Ui,
}

/// The scene, as large as it fits.
pub fn arena<'a, Message: 'a>(ui: Ui, scene: Scene) -> Element<'a, Message> {
    iced::widget::canvas(Arena { scene, ui }).width(Fill).height(Fill).into()
}

impl<Message> canvas::Program<Message> for Arena {
    type State = RefCell<Tiles>;

    fn draw(
        &self,
        tiles: &Self::State,
        renderer: &Renderer,
        _theme: &Theme,
        bounds: Rectangle,
        _cursor: mouse::Cursor,
    ) -> Vec<Geometry> {
        tiles.borrow_mut().draw(renderer, &self.scene, self.ui, bounds)
    }
}

/// Paints sprites in order, in the style of the pen's look.
fn paint(pen: &mut Pen<'_>, look: &Look, sprites: &[Sprite]) {
    // The limbs of one snake are painted together, or their joints would show.
    for group in sprites.chunk_by(|one, other| one.skin().is_some() && one.skin() == other.skin()) {
        match look.style {
            Style::Round => round::paint(pen, look, group),
            Style::Pixel => pixel::paint(pen, look, group),
        }
    }
}
