//! Mazes, and the text format that people draw them in.

mod drawing;
mod edit;
mod file;
mod nibbles;

pub use edit::{Axis, Survey};
pub use file::{Dialect, Sheet, without_garbled_name};

use super::{SIDES, Setup};
use crate::game::{Board, Cell, Edge, Size};
use crate::text;
use drawing::{APPLE, Line, is_blank, is_start};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The most that a maze file may hold.
pub const LIMIT: text::Limit = text::Limit::mebibytes(1);
pub const NAME_LENGTH: usize = 40;

#[derive(Debug, Clone, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Maze {
    name: Arc<str>,
    size: Size,
    walls: Arc<[bool]>,
    head: Option<Cell>,
    /// No part of its shape: a setup that holds the maze has the twist instead.
    wraps: bool,
}

/// What a grid shows. Only a puzzle's has apples.
pub struct Drawn {
    pub maze: Maze,
    pub apples: Vec<Cell>,
}

/// Mazes are told apart by their shape, so a renamed one keeps its scores.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.head, &self.walls) == (other.size, other.head, &other.walls)
    }
}

impl Hash for Maze {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.walls.hash(state);
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}{}: {fault}", column.map(|column| format!(", column {column}")).unwrap_or_default())]
pub struct Error<F = Fault> {
    pub line: usize,
    pub column: Option<usize>,
    pub fault: F,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a tab has no fixed width; use spaces or dots")]
    Tab,
    #[error("a second `@`; the first is on line {0}")]
    SecondHead(usize),
    #[error("unknown character {0:?}; a grid has `#`, `@`, dots, dashes and spaces")]
    Unknown(char),
    #[error("it is a puzzle, not a maze")]
    Puzzle,
    #[error("`start` has no `end` after it")]
    NoEnd,
    #[error("a second `start`; a file holds one maze")]
    SecondStart,
    #[error("there is no grid")]
    Empty,
    #[error("the maze is too large: over {} cells a side", SIDES.end())]
    TooLarge,
    #[error("the maze is too small: {0}, where each side needs {least} cells", least = SIDES.start())]
    TooSmall(Size),
    #[error("unplayable: {0}")]
    Unplayable(super::Error),
}

impl Fault {
    fn on(self, line: usize) -> Error {
        Error { line, column: None, fault: self }
    }
}

impl Drawn {
    /// A grid as the game itself wrote it.
    pub fn stored(name: &str, grid: &str, dialect: Dialect) -> Result<Self, Error> {
        let enough = *SIDES.end() as usize + 1;
        let lines = (1..).zip(grid.lines()).take(enough);
        let grid: Vec<Line> =
            lines.map(|(number, text)| Line { number, text, margin: 0 }).collect();
        Self::from_grid(name, &grid, dialect)
    }

    fn from_grid(name: &str, grid: &[Line], dialect: Dialect) -> Result<Self, Error> {
        let most = *SIDES.end() as usize;
        let first_line = grid.first().map_or(1, |line| line.number);
        let (mut walls, mut apples) = (Vec::new(), Vec::new());
        let mut head: Option<Cell> = None;
        let (mut drawn_width, mut padded_width) = (0, 0);

        for (row, &Line { number: line, text: content, margin }) in grid.iter().enumerate() {
            let content_width = content.trim_end_matches(is_blank).chars().count();
            if row >= most {
                return Err(Fault::TooLarge.on(line));
            }

            drawn_width = drawn_width.max(content_width);
            padded_width = padded_width.max(content.chars().count());

            for (column, character) in content.chars().take(content_width).enumerate() {
                let cell = Cell::new(row as i32, column as i32);
                let at = |fault| Error { line, column: Some(margin + column + 1), fault };

                if column >= most {
                    return Err(at(Fault::TooLarge));
                }
                if matches!(character, '.' | '-') || is_blank(character) {
                    continue;
                }

                match (character, head) {
                    ('\t', _) => return Err(at(Fault::Tab)),
                    ('#', _) => walls.push(cell),
                    _ if dialect.is_apple(character) => apples.push(cell),
                    (_, None) if is_start(character) => head = Some(cell),
                    (_, Some(first)) if is_start(character) => {
                        return Err(at(Fault::SecondHead(grid[first.row as usize].number)));
                    }
                    _ => return Err(at(Fault::Unknown(character))),
                }
            }
        }

        // Spaces at the end of a row are floor, unless the right side is drawn
        // all the way down: then an editor left them behind.
        let is_ragged = grid.iter().any(|row| row.width() < drawn_width);
        let width = if is_ragged { padded_width.min(most) } else { drawn_width };

        let size = Size::new(width as u32, grid.len() as u32);
        if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
            return Err(Fault::TooSmall(size).on(first_line));
        }

        let mut is_wall = vec![false; size.area()];
        for cell in walls {
            is_wall[size.index(cell)] = true;
        }

        let name = text::plain(name, NAME_LENGTH).into();
        Ok(Self { maze: Maze { name, size, walls: is_wall.into(), head, wraps: false }, apples })
    }
}

impl Maze {
    /// Reads a maze file. One that gives no name is called `fallback_name`.
    pub fn parse(source: &str, fallback_name: &str) -> Result<Self, Error> {
        let source = Dialect::Maze.tidy(source);
        let maze = Sheet::new(&source, Dialect::Maze)?
            .read(fallback_name, |drawn, line| drawn.maze.playable().map_err(|it| it.on(line)));

        maze.map_err(|error| match error.fault {
            Fault::Unknown(APPLE) if Sheet::is_puzzle(&source) => {
                Error { fault: Fault::Puzzle, ..error }
            }
            _ => error,
        })
    }

    fn playable(self) -> Result<Self, Fault> {
        Setup::of_maze(self.clone()).validate().map_err(Fault::Unplayable)?;
        Ok(self)
    }

    /// A board with the maze's walls and edges, and with all the floor open.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size, if self.wraps { Edge::Wrap } else { Edge::Solid });
        self.walls().for_each(|cell| board.raise_wall(cell));
        board
    }

    fn has_open_edge(&self) -> bool {
        self.size.cells().any(|cell| self.size.inset(cell) == 0 && !self.is_wall(cell))
    }

    /// Whether it was drawn to be played with its edges joined.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    pub fn wrapping(self, wraps: bool) -> Self {
        Self { wraps, ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn head(&self) -> Option<Cell> {
        self.head
    }

    pub fn walls(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size.cells().filter(|&cell| self.walls[self.size.index(cell)])
    }
}

/// The grid, as a maze file would draw it.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size.cells() {
            if cell.column == 0 && cell.row > 0 {
                f.write_str("\n")?;
            }

            f.write_str(if self.walls[self.size.index(cell)] {
                "#"
            } else if self.head == Some(cell) {
                "@"
            } else {
                "."
            })?;
        }

        Ok(())
    }
}

/// A maze inside a replay or a score table.
#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    grid: String,
}

impl From<Maze> for Stored {
    fn from(maze: Maze) -> Self {
        Self { name: maze.name().into(), grid: maze.to_string() }
    }
}

impl TryFrom<Stored> for Maze {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let drawn = Drawn::stored(&stored.name, &stored.grid, Dialect::Maze);
        drawn.map(|drawn| drawn.maze).map_err(|error| format!("in its maze, {error}"))
    }
}
