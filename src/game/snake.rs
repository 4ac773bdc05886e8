use super::occupancy::Occupancy;
use super::{Board, Cause, Cell, Comeback, Crash, Direction, FirstMove, Start};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Which of the snakes one is. People and files count seats from 1.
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
    /// The snake's cells, head first. There is at least one.
    pub(super) body: VecDeque<Cell>,
    /// The first cell of the body again. Each step starts from it, and need not wait on the deque.
    head: Cell,
    pub(super) heading: Option<Direction>,
    pub(super) facing: Direction,
    pub(super) growth: u32,
    /// The steps for which it stands still.
    pub(super) rest: u32,
    pub(super) stride: Stride,
    /// The links of the body that join cells far apart.
    leaps: Vec<Leap>,
    pub(super) score: u32,
    pub(super) eaten: u32,
    pub(super) crash: Option<Crash>,
    pub(super) comeback: Option<Comeback>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Leap {
    from: Cell,
    to: Cell,
    heading: Direction,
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
    /// The snake ate, and its tail became its head.
    Swapped,
}

impl Snake {
    pub(super) fn new(start: &Start, first_move: FirstMove) -> Self {
        Self {
            body: start.body.iter().copied().collect(),
            head: start.body[0],
            heading: (first_move == FirstMove::AtOnce).then_some(start.facing),
            facing: start.facing,
            growth: start.growth,
            rest: 0,
            stride: Stride::Still,
            leaps: Vec::new(),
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

    /// Turns the latest slide into growth, by putting the tail back on the cell that it left.
    pub(super) fn take_back(&mut self, vacated: Cell) {
        self.body.push_back(vacated);
        self.growth -= 1;
        self.stride = Stride::Grew;
    }

    /// Makes the tail the head, which faces away from its neck.
    pub(super) fn reverse(&mut self, board: &Board) {
        self.body.make_contiguous().reverse();
        for Leap { from, to, heading } in &mut self.leaps {
            (*from, *to, *heading) = (*to, *from, heading.opposite());
        }

        self.head = self.body[0];
        let away = self.body.get(1).and_then(|&neck| self.direction(board, neck, self.head));
        self.facing = away.unwrap_or(self.facing.opposite());
        self.heading = Some(self.facing);
    }

    /// Remembers that the head has just leapt, and forgets the leaps that the body has left behind.
    pub(super) fn note_leap(&mut self, occupancy: &Occupancy) {
        self.leaps.retain(|leap| occupancy.contains(leap.from) || occupancy.contains(leap.to));
        self.leaps.push(Leap { from: self.body[1], to: self.head, heading: self.facing });
    }

    /// The heading on which its body goes from one of its cells to the next toward the head.
    pub fn direction(&self, board: &Board, from: Cell, to: Cell) -> Option<Direction> {
        let leap = || self.leaps.iter().rfind(|leap| (leap.from, leap.to) == (from, to));
        let plain = Direction::ALL.into_iter().find(|&way| from.toward(way) == to);
        plain.or_else(|| board.direction(from, to)).or_else(|| Some(leap()?.heading))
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

    /// The way that the snake tries to go next, or `None` while it waits for its first turn.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// The way that the snake last went. This differs from the heading only while it is blocked.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// The segments still to grow.
    pub fn growth(&self) -> u32 {
        self.growth
    }

    /// The steps for which it will stand still.
    pub fn rest(&self) -> u32 {
        self.rest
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
