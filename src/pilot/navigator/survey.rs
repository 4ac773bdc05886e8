//! Distances along the lanes, round a body that melts away from its tail.
//!
//! They suppose that the head can always while away the steps until a cell
//! free_at. That is seldom far from true, and a plain breadth-first search
//! finds them.

use super::lanes::{Lanes, Pair};
use super::trail::{NEVER, Time, Trail};
use crate::pilot::graph::{CellId, Graph, Table};

/// Spreads forward from the head. The search spends most of its time here, so
/// it visits forks, of which there are half as many as cells.
#[derive(Debug)]
pub struct Flood {
    /// Whether each fork has been reached, which is noted at its first exit.
    is_reached: Table<bool>,
    queue: Vec<Pair>,
}

impl Flood {
    pub fn new(graph: &Graph) -> Self {
        Self { is_reached: graph.table(false), queue: vec![[CellId::NOWHERE; 2]; graph.area()] }
    }

    /// The earliest step on which an apple could be eaten.
    pub fn first_meal(&mut self, trail: &Trail, lanes: &Lanes) -> Time {
        let mut meal = NEVER;

        self.spread(trail, lanes, 0, |forks, time| {
            meal = time;
            forks.as_flattened().iter().any(|&id| trail.is_apple(id))
        });

        meal
    }

    /// The mean steps to a free cell from a head that has just eaten, which is what the next apple is
    /// expected to cost.
    pub fn mean_distance(&mut self, trail: &Trail, lanes: &Lanes) -> f32 {
        let (now, free) = (trail.now(), trail.room() - 1);
        let (mut found, mut total) = (0, 0);

        self.spread(trail, lanes, 1, |forks, time| {
            let exits = forks.as_flattened().iter();
            let count = exits.filter(|&&id| trail.free_at(id) < now).count() as Time;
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
            // The tail may leave a cell in front of which the flood has been waiting.
            let print = time - growth - trail.length();
            let vacated = (print <= trail.now()).then(|| trail.at(print));
            let gate = vacated.filter(|&id| is_reached[lanes.exits(lanes.entries(id)[0])[0]]);

            if is_done(&queue[front.clone()], time) || (front.is_empty() && vacated.is_none()) {
                return;
            }

            let mut end = front.end;
            let mut enter = |id: CellId, queue: &mut [Pair]| {
                // No branch, since the processor would guess wrong half of the time.
                let fork = lanes.exits(id);
                let is_new = !is_reached[fork[0]] & (trail.free_at(id) + growth <= time);
                is_reached[fork[0]] |= is_new;
                queue[end] = fork;
                end += usize::from(is_new);
            };

            for index in front.clone() {
                let [one, other] = queue[index];
                enter(one, queue);
                enter(other, queue);
            }
            if let Some(id) = gate {
                enter(id, queue);
            }

            front = front.end..end;
        }
    }
}

/// The steps from each cell to an apple, for a snake that is to eat at a given time.
#[derive(Debug)]
pub struct Guide {
    mealtime: Time,
    steps: Table<Time>,
    queue: Vec<CellId>,
}

impl Guide {
    pub fn new(graph: &Graph) -> Self {
        Self { mealtime: NEVER, steps: graph.table(NEVER), queue: Vec::new() }
    }

    pub fn mealtime(&self) -> Time {
        self.mealtime
    }

    pub fn steps(&self, id: CellId) -> Time {
        self.steps[id]
    }

    /// Spreads backward from the apples, through the cells that will have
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
        while let Some(&id) = self.queue.get(next) {
            let steps = self.steps[id] + 1;
            let passed = (mealtime - steps).max(trail.now() + 1);
            next += 1;

            for entry in lanes.entries(id) {
                if self.steps[entry] == NEVER && trail.free_at(entry) <= passed {
                    self.steps[entry] = steps;
                    self.queue.push(entry);
                }
            }
        }
    }
}
