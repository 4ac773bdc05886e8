//! Distances along the lanes, round a body that melts away from its tail.
//!
//! They suppose that the head can always while away the steps until a spot
//! opens. That is seldom far from true, and a plain breadth-first search
//! finds them.

use super::lanes::{Lanes, Pair};
use super::trail::{NEVER, Time, Trail};
use crate::pilot::atlas::{Atlas, Spot, Table};

/// Spreads forward from the head. The search spends most of its time here, so
/// it visits forks, of which there are half as many as spots.
#[derive(Debug)]
pub struct Flood {
    /// By the first exit of each fork.
    is_reached: Table<bool>,
    queue: Vec<Pair>,
}

impl Flood {
    pub fn new(atlas: &Atlas) -> Self {
        Self { is_reached: atlas.table(false), queue: vec![[Spot::NOWHERE; 2]; atlas.area()] }
    }

    /// The earliest step on which an apple could be eaten.
    pub fn first_meal(&mut self, trail: &Trail, lanes: &Lanes) -> Time {
        let mut meal = NEVER;

        self.spread(trail, lanes, 0, |forks, time| {
            meal = time;
            forks.as_flattened().iter().any(|&spot| trail.is_apple(spot))
        });

        meal
    }

    /// For a snake that has just eaten: the mean steps to a free spot, which is
    /// what the next apple is expected to cost.
    pub fn mean_distance(&mut self, trail: &Trail, lanes: &Lanes) -> f32 {
        let (now, free) = (trail.now(), trail.room() - 1);
        let (mut found, mut total) = (0, 0);

        self.spread(trail, lanes, 1, |forks, time| {
            let exits = forks.as_flattened().iter();
            let count = exits.filter(|&&spot| trail.opens(spot) < now).count() as Time;
            found += count;
            total += count * (time - now);
            found >= free
        });

        total as f32 / free.max(1) as f32
    }

    /// Shows `is_done` the forks whose exits can first be taken on each step,
    /// for a snake that has grown by `growth`.
    fn spread(
        &mut self,
        trail: &Trail,
        lanes: &Lanes,
        growth: Time,
        mut is_done: impl FnMut(&[Pair], Time) -> bool,
    ) {
        let Self { is_reached, queue } = self;
        is_reached.fill(false);
        queue[0] = lanes.exits(trail.head());
        is_reached[queue[0][0]] = true;
        let mut front = 0..1;

        for time in trail.now() + 1.. {
            // The tail may leave a spot in front of which the flood has been waiting.
            let print = time - growth - trail.length();
            let vacated = (print <= trail.now()).then(|| trail.at(print));
            let gate = vacated.filter(|&spot| is_reached[lanes.exits(lanes.entries(spot)[0])[0]]);

            if is_done(&queue[front.clone()], time) || (front.is_empty() && vacated.is_none()) {
                return;
            }

            let mut end = front.end;
            let mut enter = |spot: Spot, queue: &mut [Pair]| {
                // No branch, since the processor would guess wrong half of the time.
                let fork = lanes.exits(spot);
                let is_new = !is_reached[fork[0]] & (trail.opens(spot) + growth <= time);
                is_reached[fork[0]] |= is_new;
                queue[end] = fork;
                end += usize::from(is_new);
            };

            for index in front.clone() {
                let [one, other] = queue[index];
                enter(one, queue);
                enter(other, queue);
            }
            if let Some(spot) = gate {
                enter(spot, queue);
            }

            front = front.end..end;
        }
    }
}

/// The steps from each spot to an apple, for a snake that is to eat at a given time.
#[derive(Debug)]
pub struct Guide {
    mealtime: Time,
    steps: Table<Time>,
    queue: Vec<Spot>,
}

impl Guide {
    pub fn new(atlas: &Atlas) -> Self {
        Self { mealtime: NEVER, steps: atlas.table(NEVER), queue: Vec::new() }
    }

    pub fn mealtime(&self) -> Time {
        self.mealtime
    }

    pub fn steps(&self, spot: Spot) -> Time {
        self.steps[spot]
    }

    /// Spreads backward from the apples, through the spots that will have
    /// opened by the time that the head must pass them.
    pub fn aim(&mut self, mealtime: Time, trail: &Trail, lanes: &Lanes) {
        self.mealtime = mealtime;
        self.steps.fill(NEVER);
        self.queue.clear();

        for &apple in trail.apples() {
            self.steps[apple] = 0;
            self.queue.push(apple);
        }

        let mut next = 0;
        while let Some(&spot) = self.queue.get(next) {
            let steps = self.steps[spot] + 1;
            let passed = (mealtime - steps).max(trail.now() + 1);
            next += 1;

            for entry in lanes.entries(spot) {
                if self.steps[entry] == NEVER && trail.opens(entry) <= passed {
                    self.steps[entry] = steps;
                    self.queue.push(entry);
                }
            }
        }
    }
}
