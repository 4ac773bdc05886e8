use super::{Cause, Cell, Comeback, Crash, Direction, FirstMove, Start};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A place at the table. People and files count seats from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const MAX: usize = 4;
    pub const ALL: [Self; Self::MAX] = [Self(0), Self(1), Self(2), Self(3)];
    pub const FIRST: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let seat = Self::ALL.into_iter().find(|seat| seat.number() == number);
        seat.ok_or_else(|| format!("there is no snake {number}"))
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.number()
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Snake {
    /// Head first, and never empty.
    pub(super) body: VecDeque<Cell>,
    /// The first cell of the body again. Each step starts from it, and need not wait on the deque.
    head: Cell,
    pub(super) heading: Option<Direction>,
    pub(super) facing: Direction,
    pub(super) growth: u32,
    pub(super) stride: Stride,
    pub(super) score: u32,
    pub(super) eaten: u32,
    pub(super) crash: Option<Crash>,
    pub(super) comeback: Option<Comeback>,
}

/// What a snake did when the snakes last moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    Still,
    /// The head moved and the tail stayed.
    Grew,
    Slid {
        vacated: Cell,
    },
}

impl Snake {
    pub(super) fn new(start: &Start, first_move: FirstMove) -> Self {
        Self {
            body: start.body.iter().copied().collect(),
            head: start.body[0],
            heading: (first_move == FirstMove::AtOnce).then_some(start.facing),
            facing: start.facing,
            growth: start.growth,
            stride: Stride::Still,
            score: 0,
            eaten: 0,
            crash: None,
            comeback: None,
        }
    }

    /// Moves the head to `to`, and leaves the tail where it is.
    pub(super) fn grow(&mut self, to: Cell) {
        self.body.push_front(to);
        self.head = to;
        self.facing = self.heading.unwrap_or(self.facing);
        self.stride = Stride::Grew;
    }

    /// Moves the head to `to` and the tail after it, and gives the cell that the tail left.
    pub(super) fn slide(&mut self, to: Cell) -> Cell {
        let vacated = self.body.pop_back().expect("a body is never empty");
        self.grow(to);
        self.stride = Stride::Slid { vacated };
        vacated
    }

    /// The crash that this snake has on a `cell` that some body covers.
    #[cold]
    pub(super) fn crash_into_body(&self, cell: Cell) -> Crash {
        let cause = if self.body.contains(&cell) { Cause::OwnBody } else { Cause::OtherBody };
        Crash { cause, cell }
    }

    /// The cells from head to tail.
    pub fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    pub fn head(&self) -> Cell {
        self.head
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub fn len(&self) -> usize {
        self.body.len()
    }

    /// Where it tries to go next. `None` while it waits for its first turn.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// Where it last went. This differs from the heading only while it is blocked.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// The segments still to grow.
    pub fn growth(&self) -> u32 {
        self.growth
    }

    pub fn stride(&self) -> Stride {
        self.stride
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// The number of foods eaten, less those that crashes in a race have cost.
    pub fn eaten(&self) -> u32 {
        self.eaten
    }

    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }

    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }
}
