use super::layout::Puzzle;
use crate::setup::Maze;

/// What the editor makes, and a file in the `levels` folder holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Level {
    Maze(Maze),
    Puzzle(Puzzle),
}

impl Level {
    /// Its name, size, walls, head and edges.
    pub fn maze(&self) -> &Maze {
        match self {
            Self::Maze(maze) => maze,
            Self::Puzzle(puzzle) => puzzle.maze(),
        }
    }

    pub fn into_puzzle(self) -> Option<Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    /// Whether saving one is saving over the other.
    pub fn has_name_of(&self, other: &Self) -> bool {
        let key = |it: &Self| (matches!(it, Self::Maze(_)), it.maze().name().to_lowercase());
        key(self) == key(other)
    }
}
