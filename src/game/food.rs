//! The things that can be eaten.

use super::{Cell, Direction};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Food {
    pub cell: Cell,
    pub kind: FoodKind,
    pub presence: Presence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FoodKind {
    Apple,
    Numbered(u8),
    /// One of the two apples that bear this number.
    Paired(u8),
    /// An apple that flies diagonally: up or down, and left or right.
    Winged([Direction; 2]),
    /// A head cannot eat it.
    Firefly,
    /// What a crate is at the moment that it reaches a mark.
    Crate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// The food is about to vanish, but is still there to be eaten.
    Blinking,
    /// The food is off the board, until it comes back on another cell.
    Away,
}

impl Food {
    pub fn new(cell: Cell, kind: FoodKind) -> Self {
        Self { cell, kind, presence: Presence::Here }
    }

    /// The segments that it adds.
    pub fn value(self) -> u32 {
        match self.kind {
            FoodKind::Numbered(number) => number.into(),
            _ => 1,
        }
    }

    pub fn is_on_board(self) -> bool {
        self.presence != Presence::Away
    }
}
