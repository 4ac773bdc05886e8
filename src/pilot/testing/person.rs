//! A simulated player, who knows where to go and whose fingers are not quite up to it.

use crate::game::{Direction, Millis, Seat, World};
use crate::pilot::random::Random;
use crate::pilot::{Pilot, Rival};
use crate::setup::Skill;
use std::collections::VecDeque;

const TURNS_PER_SECOND: usize = 5;
/// The standard deviation of a key's timing. One that is over half a step late misses its step.
const JITTER_MILLIS: f32 = 40.0;
/// One key in this many is missed outright.
const MISS_ODDS: usize = 150;

#[derive(Debug)]
pub struct Person {
    random: Random,
    /// Goes for the food where its body fits, shies from a monster that is near, and looks no further.
    eye: Rival,
    /// For twists in which the way to a meal takes some thought.
    mind: Pilot,
    time: Millis,
    /// When it turned within the last second.
    turns: VecDeque<Millis>,
}

impl Person {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(!seed),
            eye: Rival::new(Skill::Normal, seed),
            mind: Pilot::new(),
            time: Millis::ZERO,
            turns: VecDeque::new(),
        }
    }

    /// The turn that gets through on the first snake's next move.
    pub fn steer(&mut self, world: &World) -> Option<Direction> {
        let pace = world.pace();
        self.time = self.time + pace;
        self.turns.retain(|&time| time + Millis(1000) >= self.time);

        let way = if world.rules().guarantees().routes_hold || world.rules().is_match() {
            self.eye.steer(world, Seat::FIRST)
        } else {
            self.mind.steer_without_lanes(world)
        };
        let turn = way.filter(|&way| world.accepts(Seat::FIRST, way))?;

        // The sum of three even draws is near enough to a bell curve, with a deviation of 1.
        let delay = JITTER_MILLIS * (0..3).map(|_| self.random.signed_unit()).sum::<f32>();
        let is_late = delay > pace.0 as f32 / 2.0;

        if is_late || self.random.one_in(MISS_ODDS) || self.turns.len() >= TURNS_PER_SECOND {
            return None;
        }
        self.turns.push_back(self.time);
        Some(turn)
    }
}
