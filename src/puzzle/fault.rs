//! What can be wrong with a puzzle, or with its file.

use crate::game::Cell;
use crate::setup::{self, maze};
use std::ops::RangeInclusive;

pub const SIDES: RangeInclusive<u32> = *setup::SIDES.start()..=16;

/// A fault, with its line in the file.
pub type Error = maze::Error<Fault>;

/// Segments count from 1, behind the head.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a puzzle is {} to {} cells a side", SIDES.start(), SIDES.end())]
    Size,
    #[error("there is no `@` for the head")]
    NoHead,
    #[error("there is no apple; draw one as `*`")]
    NoApples,
    #[error("the snake has no body; a line such as `body=LLD` gives the way from head to tail")]
    NoBody,
    #[error("segment {0} of the body is in a wall, or off the board")]
    BodyOffFloor(usize),
    #[error("segment {0} of the body lies on the snake itself")]
    BodyCrosses(usize),
    #[error("the apple at [{}, {}] is under the snake", .0.row, .0.column)]
    AppleUnderSnake(Cell),
    #[error("the apple at [{}, {}] is in a wall, or off the board", .0.row, .0.column)]
    AppleOffFloor(Cell),
    /// This fault and those below it can only be found in a file.
    #[error("unknown letter {0:?}; a body has U, D, L and R")]
    Letter(char),
    #[error("a second `body=`; a file holds one puzzle")]
    SecondBody,
    #[error("`wrap=` takes `yes` or `no`")]
    Wrap,
    #[error("unknown character {0:?}; a grid has `#`, `@`, `*`, dots, dashes and spaces")]
    Unknown(char),
    #[error(transparent)]
    Grid(maze::Fault),
}

impl Fault {
    pub(super) fn on(self, line: usize) -> Error {
        Error { line, column: None, fault: self }
    }
}

impl From<maze::Error> for Error {
    fn from(maze::Error { line, column, fault }: maze::Error) -> Self {
        let fault = match fault {
            maze::Fault::TooLarge | maze::Fault::TooSmall(_) => Fault::Size,
            maze::Fault::Unknown(character) => Fault::Unknown(character),
            other => Fault::Grid(other),
        };
        Self { line, column, fault }
    }
}
