//! The floor and its rim.

use super::grid::Grid;
use crate::app::art::pen;
use crate::app::theme::{Style, Theme};
use crate::game::{Cell, Edge, Size};
use iced::Rectangle;
use iced::widget::canvas::{Frame, Path};

/// What lies under every sprite.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ground {
    pub size: Size,
    pub edge: Edge,
    pub is_checkered: bool,
}

impl Ground {
    /// Paints the block of `cells` that begins at `first`.
    pub fn paint_floor(
        self,
        frame: &mut Frame,
        theme: &Theme,
        grid: Grid,
        first: Cell,
        cells: Size,
    ) {
        let mut fill =
            |area: Rectangle, color| frame.fill_rectangle(area.position(), area.size(), color);
        // Large squares are quicker painted once each, and small ones over one coat for all.
        let is_square_by_square = self.is_checkered && grid.cell >= 24.0;

        if !is_square_by_square {
            fill(grid.bounds_of_block(first, cells), theme.board.light);
        }
        if !self.is_checkered {
            return;
        }

        for cell in cells.cells().map(|it| Cell::new(first.row + it.row, first.column + it.column))
        {
            if (cell.row + cell.column) % 2 == 1 {
                fill(grid.bounds_of(cell), theme.board.dark);
            } else if is_square_by_square {
                fill(grid.bounds_of(cell), theme.board.light);
            }
        }
    }

    /// A solid edge is a solid line, and one that wraps is a row of dashes.
    pub fn paint_rim(self, frame: &mut Frame, theme: &Theme, grid: Grid, strip: Rectangle) {
        let (board, color) = (grid.board(), theme.board.rim);

        if self.edge == Edge::Solid {
            // The top and the bottom strip have the outer corners.
            let radius = if theme.style == Style::Round { grid.rim } else { 0.0 };
            let top = if strip.y < board.y { radius } else { 0.0 };
            let bottom = if strip.y > board.center_y() { radius } else { 0.0 };
            return frame.fill(
                &Path::new(|path| pen::rounded(path, strip, [top, top, bottom, bottom])),
                color,
            );
        }

        let period = grid.cell * (grid.rim * 3.0 / grid.cell).ceil();
        let dash = (period / 3.0).max(grid.pixel);
        let is_level = strip.width > strip.height;

        for index in 0..(if is_level { board.width } else { board.height } / period + 0.01) as u32 {
            let along = (index as f32 + 0.5) * period - dash / 2.0;
            let mark = if is_level {
                Rectangle { x: board.x + along, width: dash, ..strip }
            } else {
                Rectangle { y: board.y + along, height: dash, ..strip }
            };
            frame.fill_rectangle(mark.position(), mark.size(), color);
        }
    }
}

/// Top, bottom, left and right. A single frame would overlap every tile.
pub fn rim_strips(grid: Grid) -> [Rectangle; 4] {
    let (board, rim) = (grid.board(), grid.rim);
    let outer = board.expand(rim);

    [
        Rectangle { height: rim, ..outer },
        Rectangle { y: board.y + board.height, height: rim, ..outer },
        Rectangle { x: outer.x, width: rim, ..board },
        Rectangle { x: board.x + board.width, width: rim, ..board },
    ]
}
