use crate::game::{Direction, Seat, World};
use std::collections::VecDeque;

/// What a steering key asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steer {
    Toward(Direction),
    /// The snake's own left.
    TurnLeft,
    TurnRight,
}

/// The turns that a player has pressed and the snake has yet to take, one a step.
#[derive(Debug, Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Enough for a U-turn and the turn after it. With more, a burst of keys
    /// would go on steering long after the player had stopped.
    const CAPACITY: usize = 3;

    /// Says whether the turn took a place. Each is checked against the one
    /// before it, so that one which would do nothing delays no other.
    pub fn push(&mut self, steer: Steer, world: &World, seat: Seat) -> bool {
        let snake = world.snake(seat);
        let heading = self.last().or(snake.heading()).unwrap_or(snake.facing());

        let turn = match steer {
            Steer::Toward(direction) => direction,
            Steer::TurnLeft => heading.anticlockwise(),
            Steer::TurnRight => heading.clockwise(),
        };

        let is_real = match self.last() {
            Some(before) => turn != before && turn != before.opposite(),
            None => world.accepts(seat, turn),
        };

        let is_taken = is_real && self.0.len() < Self::CAPACITY;
        if is_taken {
            self.0.push_back(turn);
        }
        is_taken
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }

    pub fn last(&self) -> Option<Direction> {
        self.0.back().copied()
    }
}
