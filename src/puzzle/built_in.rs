//! The forty puzzles that come with the game.

use super::layout::Puzzle;
use crate::setup::maze::{Dialect, Sheet};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::OnceLock;
use strum::VariantArray;

macro_rules! sources {
    ($($name:literal)*) => {
        [$(include_str!(concat!("../../resources/puzzles/", $name, ".txt"))),*]
    };
}

/// Progress is stored by number, so a released puzzle keeps its place and its shape.
const SOURCES: [&str; 40] = sources! {
    "01-first-fork" "02-three-in-a-row" "03-crossroads" "04-key" "05-two-rooms"
    "06-ladder" "07-heart" "08-butterfly" "09-four-towers" "10-temple"
    "11-ring" "12-figure-eight" "13-basket" "14-spectacles" "15-roundabout"
    "16-window" "17-chain" "18-padlock" "19-courtyard" "20-knot"
    "21-pantry" "22-bottle" "23-pillar" "24-mug" "25-hourglass"
    "26-house" "27-comb" "28-mask" "29-crown" "30-round-table"
    "31-back-door" "32-four-corners" "33-stairs" "34-stripes" "35-two-halves"
    "36-pinwheel" "37-bricks" "38-lattice" "39-crossed-paths" "40-globe"
};

/// What ten puzzles have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Set {
    /// The order of the apples.
    Order,
    /// Following your tail.
    Tail,
    /// Filling a room.
    Room,
    /// Wrapped edges.
    Wrap,
}

/// The number of a built-in puzzle. People and files count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Number(u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("there is no such puzzle: they are numbered 1 to {}", SOURCES.len())]
pub struct NoSuchPuzzle;

#[derive(Debug)]
pub struct BuiltIn {
    pub number: Number,
    pub puzzle: Puzzle,
    /// A nudge, in a line.
    pub idea: String,
    /// The par that the puzzle's file states, which a test proves.
    pub par: usize,
}

impl Set {
    pub const SIZE: usize = 10;

    pub fn numbers(self) -> impl Iterator<Item = Number> {
        Number::all().filter(move |number| number.set() == self)
    }
}

impl Number {
    pub const FIRST: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=SOURCES.len() as u8).map(Self)
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// The number of the built-in puzzle that has this shape.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        BuiltIn::all().find(|it| it.puzzle == *puzzle).map(|it| it.number)
    }

    pub fn set(self) -> Set {
        Set::VARIANTS[self.index() / Set::SIZE]
    }

    pub fn built_in(self) -> &'static BuiltIn {
        static READ: [OnceLock<BuiltIn>; SOURCES.len()] = [const { OnceLock::new() }; _];
        READ[self.index()].get_or_init(|| BuiltIn::read(self).expect("a test reads each"))
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl TryFrom<u8> for Number {
    type Error = NoSuchPuzzle;

    fn try_from(number: u8) -> Result<Self, NoSuchPuzzle> {
        Self::all().find(|it| it.0 == number).ok_or(NoSuchPuzzle)
    }
}

impl From<Number> for u8 {
    fn from(number: Number) -> Self {
        number.0
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl BuiltIn {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Number::all().map(Number::built_in)
    }

    fn read(number: Number) -> Option<Self> {
        let source = SOURCES[number.index()];
        let sheet = Sheet::new(source, Dialect::Puzzle).ok()?;
        let value = |key| sheet.entries(key).next().map(|entry| entry.value);

        let puzzle = Puzzle::parse(source, "").ok()?;
        Some(Self { number, puzzle, idea: value("idea")?.into(), par: value("par")?.parse().ok()? })
    }
}
