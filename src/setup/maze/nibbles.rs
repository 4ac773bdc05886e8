//! Mazes as GNOME Nibbles draws them: box-drawing characters are walls, an arrow is the
//! start, and the rest is floor.

use super::Dialect;
use super::drawing::{Line, is_box_drawing, is_start};

const ARROWS: &str =
    "\u{25b2}\u{25b6}\u{25bc}\u{25c0}\u{25ba}\u{25c4}\u{2190}\u{2191}\u{2192}\u{2193}";

/// Whether it is one of that game's, and not just drawn with the same walls.
pub fn is_level(grid: &[Line]) -> bool {
    has(grid, is_box_drawing) && has(grid, is_arrow)
}

/// Each row in this game's own characters, if the grid is drawn in that way.
pub fn translate(grid: &[Line], dialect: Dialect) -> Option<Vec<String>> {
    if !has(grid, is_box_drawing) {
        return None;
    }

    // There is an arrow for each of six worms, and where there are arrows, an `S` is a teleport.
    let marks_start = if has(grid, is_arrow) { is_arrow } else { is_start };
    let mut has_start = false;

    let rows = grid.iter().map(|line| {
        let indent = line.indent();
        let cells = line.text.chars().enumerate().map(|(column, character)| {
            if character == '#' || is_box_drawing(character) {
                '#'
            } else if marks_start(character) && !has_start {
                has_start = true;
                '@'
            } else if column < indent || character.is_whitespace() || dialect.is_apple(character) {
                character
            } else {
                '.'
            }
        });
        cells.collect()
    });
    Some(rows.collect())
}

fn has(grid: &[Line], wanted: fn(char) -> bool) -> bool {
    grid.iter().any(|line| line.text.contains(wanted))
}

fn is_arrow(character: char) -> bool {
    ARROWS.contains(character)
}
