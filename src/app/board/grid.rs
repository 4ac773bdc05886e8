//! Fitting a board to its canvas.

use crate::app::widget::Ui;
use crate::game::{self, Cell, Edge};
use crate::setup::Chapter;
use iced::{Point, Rectangle, Size, Vector};

/// What lies under every sprite.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ground {
    pub size: game::Size,
    pub edge: Edge,
    pub is_checkered: bool,
    pub place: Option<Chapter>,
}

/// The positions of the cells on the canvas.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid {
    size: game::Size,
    /// The corner of the board.
    pub origin: Point,
    /// The side of a cell.
    pub cell: f32,
    pub rim: f32,
    /// How far the surroundings of a place reach beyond the rim.
    margin: Size,
    /// One pixel of the screen.
    pub pixel: f32,
    /// The side of a cell as it seems beside the text, which grows with a large window.
    pub apparent_cell: f32,
}

impl Grid {
    /// Makes a grid that has no rim.
    pub fn new(size: game::Size, origin: Point, cell: f32) -> Self {
        Self { size, origin, cell, rim: 0.0, margin: Size::ZERO, pixel: 1.0, apparent_cell: cell }
    }

    /// Cells are square, and begin and end on whole pixels of the screen.
    pub fn fit(Ground { size, place, .. }: Ground, ui: Ui, bounds: Rectangle) -> Self {
        let snap = |length: f32| (length * ui.density).floor() / ui.density;
        let pixel = ui.density.recip();
        let (columns, rows) = (size.width as f32, size.height as f32);

        let rim = snap(ui.px(4.0)).max(pixel);
        let least = place.map_or(0.0, |_| snap(ui.px(if ui.is_narrow() { 11.0 } else { 19.0 })));
        let room = bounds.shrink(rim + least + pixel);
        let cell = snap((room.width / columns).min(room.height / rows)).max(pixel);
        let origin = Point::new(
            snap(bounds.center_x() - cell * columns / 2.0) - bounds.x,
            snap(bounds.center_y() - cell * rows / 2.0) - bounds.y,
        );

        // The margins spread into the room that the board leaves.
        let margin = |room: f32| snap(room - rim - pixel).clamp(0.0, snap(2.2 * least));
        let margin = Size::new(margin(origin.x), margin(origin.y));

        Self { size, origin, cell, rim, margin, pixel, apparent_cell: cell / ui.zoom.max(1.0) }
    }

    pub fn board(self) -> Rectangle {
        self.bounds_of_block(Cell::new(0, 0), self.size)
    }

    /// The board with its rim and its surroundings.
    pub fn outer(self) -> Rectangle {
        self.board().expand([self.rim + self.margin.height, self.rim + self.margin.width])
    }

    pub fn bounds_of(self, cell: Cell) -> Rectangle {
        self.bounds_of_block(cell, game::Size::new(1, 1))
    }

    pub fn bounds_of_block(self, first: Cell, cells: game::Size) -> Rectangle {
        let corner = self.origin + Vector::new(first.column as f32, first.row as f32) * self.cell;
        Rectangle::new(corner, Size::new(cells.width as f32, cells.height as f32) * self.cell)
    }

    /// A point in the window, in cells from the corner of a board that is fitted to `bounds`.
    pub fn point_in(ground: Ground, ui: Ui, bounds: Rectangle, point: Point) -> Point {
        let Self { origin, cell, .. } = Self::fit(ground, ui, bounds);
        Point::ORIGIN + (point - bounds.position() - (origin - Point::ORIGIN)) * cell.recip()
    }
}
