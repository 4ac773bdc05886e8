//! The floor and its rim.

use super::grid::{Grid, Ground};
use crate::app::art::{self, Pen, center, pen};
use crate::app::theme::{Style, Theme};
use crate::game::{Cell, Edge, Size};
use iced::Rectangle;
use iced::widget::canvas::{Frame, Path};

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
        let block =
            || cells.cells().map(|it| Cell::new(first.row + it.row, first.column + it.column));

        for cell in block().filter(|_| self.is_checkered) {
            if (cell.row + cell.column) % 2 != 0 {
                fill(grid.bounds_of(cell), theme.board.dark);
            } else if is_square_by_square {
                fill(grid.bounds_of(cell), theme.board.light);
            }
        }

        if self.place.is_some() && grid.cell >= 12.0 {
            frame.with_save(|frame| {
                let pen = &mut Pen::new(frame, grid.board(), grid.origin, grid.cell);
                block().for_each(|cell| art::speck(pen, theme, center(cell)));
            });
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

/// Top, bottom, left and right of `board`, up to `outer`. A single frame would overlap every tile.
pub fn strips(board: Rectangle, outer: Rectangle) -> [Rectangle; 4] {
    let (height, width) = (board.y - outer.y, board.x - outer.x);

    [
        Rectangle { height, ..outer },
        Rectangle { y: board.y + board.height, height, ..outer },
        Rectangle { x: outer.x, width, ..board },
        Rectangle { x: board.x + board.width, width, ..board },
    ]
}
