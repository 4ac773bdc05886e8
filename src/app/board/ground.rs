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
        let block = grid.bounds_of_block(first, cells);
        frame.fill_rectangle(block.position(), block.size(), theme.board.light);

        if !self.is_checkered {
            return;
        }

        let cells = cells.cells().map(|it| Cell::new(first.row + it.row, first.column + it.column));
        for square in cells.filter(|it| (it.row + it.column) % 2 == 1).map(|it| grid.bounds_of(it))
        {
            frame.fill_rectangle(square.position(), square.size(), theme.board.dark);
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
