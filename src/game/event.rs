//! What a step has to tell.

use super::{Cell, Food, Seat, Thing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Ate {
        seat: Seat,
        food: Food,
        points: u32,
    },
    CaughtCritter {
        seat: Seat,
        cell: Cell,
        points: u32,
    },
    Crashed {
        seat: Seat,
        crash: Crash,
    },
    /// A snake that was out of a race stands on its spot, and moves on the next step.
    CameBack {
        seat: Seat,
    },
    /// Food, a thing or a wall fell onto the cell.
    Appeared(Cell),
    /// The toadstool left, a stone crumbled or a crate broke.
    Vanished(Cell, Thing),
    /// A winged apple or a firefly moved.
    Flew {
        from: Cell,
        to: Cell,
    },
    /// A crate moved.
    Pushed {
        from: Cell,
        to: Cell,
    },
    /// A head entered one apple of a pair, and stands on the other.
    Leapt {
        from: Cell,
        to: Cell,
    },
    /// A head is on a body, between two beads.
    Crossed(Cell),
    /// A loop closed round so many fireflies.
    Looped {
        count: u32,
    },
    Swapped {
        seat: Seat,
    },
    TurnedToStone {
        seat: Seat,
    },
    /// The monster ended a move on a body.
    Contact(Cell),
}

/// What a head ran into, and where.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Crash {
    pub cause: Cause,
    /// The cell that the head ran into. For [`Cause::Edge`] it lies just off the board.
    pub cell: Cell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Edge,
    Wall,
    OwnBody,
    OtherBody,
    HeadOn,
    Toadstool,
    Monster,
    Stone,
    Reflection,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Running,
    /// A round of a match is over. With no winner it was a draw.
    BetweenRounds {
        winner: Option<Seat>,
    },
    Over(Outcome),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost(Crash),
    /// A match between several snakes has its winner.
    Decided {
        winner: Seat,
    },
    /// The player ended the run.
    Ended,
}
