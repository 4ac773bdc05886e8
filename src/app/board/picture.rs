//! A scene, on a canvas.

use super::grid::Grid;
use super::scene::Scene;
use super::tiles::Tiles;
use crate::app::theme::{Element, Theme};
use crate::app::widget::Ui;
use iced::widget::canvas::{self, Geometry};
use iced::{Fill, Rectangle, Renderer, mouse};
use std::cell::RefCell;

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
        let grid = Grid::fit(self.scene.ground, self.ui, bounds);
        tiles.borrow_mut().draw(renderer, &self.scene, theme, grid)
    }
}
