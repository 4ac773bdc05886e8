//! A maze or a puzzle in the making, which need not be playable.

use crate::game::{Cell, Direction, Size};
use crate::puzzle::{self, Level, Puzzle, Ways};
use crate::setup::Maze;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// Two mazes are equal whatever they are called and whether they wrap, and two drawings are not.
    pub name: String,
    #[serde(default)]
    pub wraps: bool,
    pub maze: Maze,
    /// Only a puzzle has a body and apples.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pieces: Option<Pieces>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
}

/// The file in the player's folder that a level came from. The file is only ever changed
/// while it still holds that level, so no other is lost under the same name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub file: String,
    checksum: u32,
}

impl Source {
    pub fn new(file: String, level: &Level) -> Self {
        let drawing = serde_json::to_vec(&Drawing::of(level)).unwrap_or_default();
        Self { file, checksum: crc32fast::hash(&drawing) }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pieces {
    /// The way from the head to the tip of the tail.
    pub body: Ways,
    pub apples: BTreeSet<Cell>,
}

impl Drawing {
    pub fn of(level: &Level) -> Self {
        let maze = level.maze().clone();
        let pieces = level.clone().into_puzzle().map(|puzzle| Pieces {
            body: Ways(puzzle.body().into()),
            apples: puzzle.apples().collect(),
        });
        Self { name: maze.name().into(), wraps: maze.wraps(), maze, pieces, source: None }
    }

    /// A puzzle with a snake on it, and no apple yet.
    pub fn blank_puzzle() -> Self {
        let mut maze = Maze::blank(Size::new(8, 8));
        maze.move_start(Cell::new(4, 3));
        let pieces = Pieces { body: Ways(vec![Direction::Left; 2]), apples: BTreeSet::new() };
        Self { name: String::new(), wraps: false, maze, pieces: Some(pieces), source: None }
    }

    /// The drawing's walls, with its name and its edges.
    pub fn maze(&self) -> Maze {
        self.maze.clone().named(&self.name).wrapping(self.wraps)
    }

    pub fn level(&self) -> Result<Level, puzzle::Fault> {
        match self.pieces.clone() {
            None => Ok(Level::Maze(self.maze())),
            Some(Pieces { body, apples }) => {
                Puzzle::new(self.maze(), body.0, apples).map(Level::Puzzle)
            }
        }
    }

    /// The snake's cells, head first, as far as the body lies on free floor.
    pub fn snake(&self) -> Vec<Cell> {
        let (board, mut snake) = (self.maze().board(), vec![self.maze.start()]);

        for &way in self.pieces.iter().flat_map(|pieces| &pieces.body.0) {
            match board.neighbor(snake[snake.len() - 1], way) {
                Ok(cell) if !snake.contains(&cell) => snake.push(cell),
                _ => break,
            }
        }
        snake
    }

    /// Drops what a wall, the edge or the snake has come to lie on.
    pub fn tidy(&mut self) {
        if self.pieces.is_none() {
            return;
        }
        let (snake, maze) = (self.snake(), &self.maze);

        if let Some(Pieces { body, apples }) = &mut self.pieces {
            body.0.truncate(snake.len() - 1);
            apples.retain(|&it| {
                maze.size().contains(it) && !maze.is_wall(it) && !snake.contains(&it)
            });
        }
    }
}
