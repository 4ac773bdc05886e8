use crate::game::{Cell, Comeback, Direction, Seat, World};
use std::collections::VecDeque;
use std::mem;

/// What a steering key asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steer {
    Toward(Direction),
    /// The snake's own left.
    TurnLeft,
    TurnRight,
}

impl Steer {
    pub fn applied_to(self, heading: Direction) -> Direction {
        match self {
            Self::Toward(direction) => direction,
            Self::TurnLeft => heading.anticlockwise(),
            Self::TurnRight => heading.clockwise(),
        }
    }
}

/// The turns that a player has pressed and the snake has yet to take, one a step.
#[derive(Debug, Default)]
pub struct TurnQueue {
    turns: VecDeque<Direction>,
    /// The last key pressed just before the snake comes back into a race, and the spot then shown.
    early: Option<(Steer, Cell)>,
}

impl TurnQueue {
    /// The queue holds enough for a U-turn and the turn after it. With more, a burst of keys would
    /// go on steering long after the player had stopped.
    const CAPACITY: usize = 3;

    /// Returns true if the turn was queued. Each turn is checked against the one before it, so that a
    /// turn which would do nothing delays no other.
    pub fn push(&mut self, steer: Steer, world: &World, seat: Seat) -> bool {
        if let Some(comeback) = world.comeback(seat) {
            if comeback.steps_left <= Comeback::NOTICE {
                let early = comeback.spot.as_ref().map(|spot| (steer, spot.head()));
                return mem::replace(&mut self.early, early) != early && early.is_some();
            }
            return false;
        }

        let snake = world.snake(seat);
        let turn = steer.applied_to(self.last().or(snake.heading()).unwrap_or(snake.facing()));

        // A snake that rests has not turned yet, so its player may think again.
        if snake.rest() > 0 && self.turns == [turn.opposite()] {
            self.turns.clear();
        }

        let is_real = match self.last() {
            Some(before) => turn != before && turn != before.opposite(),
            None => world.accepts(seat, turn),
        };

        let is_taken = is_real && self.turns.len() < Self::CAPACITY;
        if is_taken {
            self.turns.push_back(turn);
        }
        is_taken
    }

    /// Forgets the turns of a snake that has crashed, swapped or come back. An early key then
    /// counts, unless it was meant for another spot, or leaves no time to turn again.
    pub fn start_afresh(&mut self, world: &World, seat: Seat) {
        let Some((steer, spot)) = mem::take(self).early else { return };
        let snake = world.snake(seat);
        let way = steer.applied_to(snake.facing());
        let next = |cell| world.ahead(cell, way).ok().filter(|&cell| !world.is_occupied(cell));

        if snake.head() == spot && next(snake.head()).and_then(next).is_some() {
            self.push(steer, world, seat);
        }
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.turns.pop_front()
    }

    pub fn turns(&self) -> impl Iterator<Item = Direction> {
        self.turns.iter().copied()
    }

    fn last(&self) -> Option<Direction> {
        self.turns.back().copied()
    }
}
