//! A simulated player, who knows where to go and whose fingers are not quite up to it.

use crate::game::{Cell, Direction, Millis, Seat, World};
use crate::pilot::random::Random;
use crate::pilot::{Pilot, Rival};
use crate::setup::Skill;
use std::collections::VecDeque;

const TURNS_PER_SECOND: usize = 5;

#[derive(Debug, Clone, Copy)]
pub struct Fingers {
    /// The standard deviation of a key's timing. One that is over half a step late misses its step.
    jitter_millis: f32,
    /// One key in this many is missed outright.
    miss_odds: usize,
}

impl Fingers {
    pub const USUAL: Self = Self { jitter_millis: 40.0, miss_odds: 150 };
    #[cfg(any(test, feature = "bench"))]
    pub const SLOW: Self = Self { jitter_millis: 120.0, miss_odds: 30 };
}

#[derive(Debug)]
pub struct Person {
    pub fingers: Fingers,
    random: Random,
    /// Goes for the food where its body fits, shies from a monster that is near, and looks no further.
    eye: Rival,
    /// The autopilot thinks for it in twists where the way to a meal takes planning.
    mind: Pilot,
    /// The foods that it has eaten, and the moves for which it has yet to look for the next.
    looking: (u32, usize),
    /// The moves that it has been asked for.
    moves: usize,
    time: Millis,
    /// The times of its turns within the last second.
    turns: VecDeque<Millis>,
}

impl Person {
    pub fn new(seed: u64) -> Self {
        Self {
            fingers: Fingers::USUAL,
            random: Random::new(!seed),
            eye: Rival::new(Skill::Normal, seed),
            mind: Pilot::new(),
            looking: (0, 0),
            moves: 0,
            time: Millis::ZERO,
            turns: VecDeque::new(),
        }
    }

    /// The turn that gets through on the first snake's next move.
    #[cfg(any(test, feature = "bench"))]
    pub fn steer(&mut self, world: &World) -> Option<Direction> {
        let way = self.choose(world);
        self.press(world, way, false)
    }

    /// The turn that gets through when the player has been shown which way to go.
    #[cfg(any(test, feature = "bench"))]
    pub fn follow(&mut self, world: &World, way: Direction) -> Option<Direction> {
        self.press(world, Some(way), false)
    }

    /// The turn that gets through on a lucky day, when no key is missed that would end the run.
    pub fn steer_with_luck(&mut self, world: &World) -> Option<Direction> {
        let ahead = world.ahead(world.solo().head(), world.solo().facing());
        let is_safe = |cell| world.mouths(cell).all(|cell| !world.is_occupied(cell));
        let way = self.choose(world);
        self.press(world, way, !ahead.is_ok_and(is_safe))
    }

    /// What its thinking has cost, in the units of the autopilot's [work](Pilot::work).
    pub fn work(&self) -> usize {
        const MOVE: usize = 1_600;
        self.mind.work() + MOVE * self.moves
    }

    /// After a meal it runs straight on for a few moves, if it can, before it has a plan.
    fn plan(&mut self, world: &World) -> Option<Direction> {
        let snake = world.solo();
        let is_clear = |cell: &Cell| {
            world.mouths(*cell).all(|it| !world.is_occupied(it)) && world.is_free(*cell)
        };
        let next = |cell| world.ahead(cell, snake.facing()).ok().filter(is_clear);

        self.looking = match self.looking {
            (eaten, _) if eaten != snake.eaten() => (snake.eaten(), 1 + self.random.below(4)),
            (eaten, left) => (eaten, left.saturating_sub(1)),
        };
        if next(snake.head()).and_then(next).is_none() {
            self.looking.1 = 0;
        }
        if self.looking.1 > 0 { None } else { self.mind.steer_without_lanes(world) }
    }

    fn choose(&mut self, world: &World) -> Option<Direction> {
        if world.rules().guarantees().routes_hold || world.rules().is_match() {
            self.eye.steer(world, Seat::FIRST)
        } else {
            self.plan(world)
        }
    }

    fn press(&mut self, world: &World, way: Option<Direction>, is_sure: bool) -> Option<Direction> {
        let pace = world.pace();
        (self.time, self.moves) = (self.time + pace, self.moves + 1);
        self.turns.retain(|&time| time + Millis(1000) >= self.time);

        let turn = way.filter(|&way| world.accepts(Seat::FIRST, way))?;

        // The sum of three even draws is near enough to a bell curve, with a deviation of 1.
        let delay =
            self.fingers.jitter_millis * (0..3).map(|_| self.random.signed_unit()).sum::<f32>();
        let late_by = delay - pace.0 as f32 / 2.0;
        let is_late =
            late_by > world.grace().0 as f32 || (late_by > 0.0 && !world.waits_for_late_key());

        let is_missed = is_late
            || self.random.one_in(self.fingers.miss_odds)
            || self.turns.len() >= TURNS_PER_SECOND;
        if is_missed && !is_sure {
            return None;
        }
        self.turns.push_back(self.time);
        Some(turn)
    }
}
