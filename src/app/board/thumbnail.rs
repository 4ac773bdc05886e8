//! A picture of a board that does not move.

use super::grid::{Grid, Ground};
use super::scene::Scene;
use crate::app::art::{self, Pen};
use crate::app::theme::{Element, Theme};
use crate::app::widget::{Painting, still};
use crate::game::Cell;
use iced::widget::canvas::Frame;
use iced::{Point, Rectangle, Vector};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Framing {
    Whole,
    /// The thumbnail fills its room with the cells round this point.
    Around(Point),
}

#[derive(Clone, PartialEq)]
struct Thumbnail {
    scene: Scene,
    framing: Framing,
}

pub fn thumbnail<'a, Message: 'a>(scene: Scene, framing: Framing) -> Element<'a, Message> {
    still(Thumbnail { scene, framing }).into()
}

impl Thumbnail {
    fn grid(&self, room: iced::Size) -> Grid {
        /// The cells across the shorter side of a close-up.
        const CLOSE_UP: f32 = 6.0;

        let size = self.scene.ground.size;
        let board = Vector::new(size.width as f32, size.height as f32);
        let (across, down) = (room.width / board.x, room.height / board.y);

        let (cell, middle) = match self.framing {
            Framing::Whole => (across.min(down), Point::ORIGIN + board * 0.5),
            Framing::Around(point) => {
                let cell = (room.width.min(room.height) / CLOSE_UP).max(across.max(down)).ceil();
                let half = Vector::new(room.width, room.height) * (0.5 / cell);
                let (x, y) = (
                    point.x.min(board.x - half.x).max(half.x),
                    point.y.min(board.y - half.y).max(half.y),
                );
                (cell, Point::new(x, y))
            }
        };

        let origin = Point::new(
            (room.width / 2.0 - middle.x * cell).round(),
            (room.height / 2.0 - middle.y * cell).round(),
        );
        Grid::new(size, origin, cell)
    }
}

impl Painting for Thumbnail {
    fn paint(&self, frame: &mut Frame, theme: &Theme) {
        let theme = &theme.at(self.scene.ground.place);
        let bounds = Rectangle::with_size(frame.size());
        let (grid, ground) = (self.grid(bounds.size()), self.scene.ground);
        let ground = Ground { is_checkered: ground.is_checkered && grid.cell >= 6.0, ..ground };
        ground.paint_floor(frame, theme, grid, Cell::new(0, 0), ground.size);

        let pen = &mut Pen::new(frame, bounds, grid.origin, grid.cell);
        let mut sprites = self.scene.sprites.clone();
        sprites.retain(|sprite| sprite.bounds().intersects(&pen.view()));
        art::paint(pen, theme, &sprites);
    }
}
