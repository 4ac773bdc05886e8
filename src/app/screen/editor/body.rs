//! Drawing a puzzle's snake, from its head to its tail.

use crate::game::Cell;
use crate::profile::Drawing;

/// Follows the pointer cell by cell. A stroke that begins away from the snake begins a new one.
pub fn draw(drawing: &mut Drawing, from: Cell, to: Cell) {
    if from == to && !reach(drawing, to) && !drawing.maze.is_wall(to) {
        drawing.maze.move_start(to);
        reach(drawing, to);
    }

    let mut at = from;
    while at != to {
        let (down, across) = (to.row - at.row, to.column - at.column);
        if down.abs() > across.abs() {
            at.row += down.signum();
        } else {
            at.column += across.signum();
        }
        reach(drawing, at);
    }
}

/// Makes `cell` the tip of the tail, if it lies on the snake or next to that tip.
fn reach(drawing: &mut Drawing, cell: Cell) -> bool {
    let (snake, board) = (drawing.snake(), drawing.maze().board());
    let body = &mut drawing.pieces.get_or_insert_default().body.0;

    if let Some(segments) = snake.iter().position(|&it| it == cell) {
        body.truncate(segments);
    } else if let Some(way) = board.direction(snake[snake.len() - 1], cell) {
        body.push(way);
    } else {
        return false;
    }
    true
}
