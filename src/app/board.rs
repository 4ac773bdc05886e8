//! The board on a canvas.
//!
//! Each frame, the game becomes a [`Scene`]: a list of small values that say
//! what is where. The board is cut into tiles, and a tile is painted again only
//! if its part of that list has changed. Between two steps that is a tile or
//! two at each end of a snake, however long the snake or large the window.

mod body;
mod easel;
mod effects;
mod gesture;
mod grid;
mod ground;
mod scene;
mod stage;
mod thumbnail;
mod tiles;

#[cfg(test)]
mod tests;

pub use easel::{Stroke, easel};
pub use effects::{Effects, Occasion};
pub use gesture::Gesture;
#[cfg(test)]
pub use grid::Grid;
pub use scene::{Motion, Scene, SceneBuilder};
pub use stage::{Card, Stage, WhenCrowded, stage_tag};
pub use thumbnail::{Framing, thumbnail};

use crate::app::theme::{Element, Theme};
use crate::app::widget::Ui;
use iced::widget::canvas::{self, Geometry};
use iced::{Fill, Rectangle, Renderer, mouse};
use std::cell::RefCell;
use tiles::Tiles;

struct BoardView {
    scene: Scene,
    ui: Ui,
}

/// The scene, as large as it fits.
pub fn view<'a, Message: 'a>(ui: Ui, scene: Scene) -> Element<'a, Message> {
    iced::widget::canvas(BoardView { scene, ui }).width(Fill).height(Fill).into()
}

impl<Message> canvas::Program<Message, Theme> for BoardView {
    type State = RefCell<Tiles>;

    fn draw(
        &self,
        tiles: &Self::State,
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _cursor: mouse::Cursor,
    ) -> Vec<Geometry> {
        tiles.borrow_mut().draw_fitted(renderer, &self.scene, theme, self.ui, bounds)
    }
}
