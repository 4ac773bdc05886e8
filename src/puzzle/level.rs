use super::layout::Puzzle;
use crate::setup::Maze;

/// What the editor makes, and a file in the `levels` folder holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Level {
    Maze(Maze),
    Puzzle(Puzzle),
}

impl Level {
    /// The level's name, size, walls, head and edges.
    pub fn maze(&self) -> &Maze {
        match self {
            Self::Maze(maze) => maze,
            Self::Puzzle(puzzle) => puzzle.maze(),
        }
    }

    pub fn into_puzzle(self) -> Option<Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Puzzle(_))
    }

    /// Levels are equal if they have one shape. This asks for the same name and edges as well.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let (own, theirs) = (self.maze(), other.maze());
        self == other && (own.name(), own.wraps()) == (theirs.name(), theirs.wraps())
    }
}
