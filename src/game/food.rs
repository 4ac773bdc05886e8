//! The things that can be eaten.

use super::Cell;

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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// About to vanish, but still there to be eaten.
    Blinking,
    /// Off the board, until it comes back on another cell.
    Away,
}

impl Food {
    pub fn new(cell: Cell, kind: FoodKind) -> Self {
        Self { cell, kind, presence: Presence::Here }
    }

    /// The segments that it adds.
    pub fn value(self) -> u32 {
        match self.kind {
            FoodKind::Apple => 1,
            FoodKind::Numbered(number) => number.into(),
        }
    }

    pub fn is_on_board(self) -> bool {
        self.presence != Presence::Away
    }
}

/// A passing bonus, which scores and adds no length.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Critter {
    pub cell: Cell,
    pub steps_left: u32,
}

impl Critter {
    pub const POINTS: u32 = 5;
}
