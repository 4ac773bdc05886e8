//! The search for a good route to the next apple.
//!
//! Every route along the lanes is safe, so only its cost matters. The search
//! draws a few at random, and then keeps varying the best: it takes the other
//! exit at one fork, and finds its way back. It can stop at any moment, and it
//! carries on while the snake moves.

use super::lanes::Lanes;
use super::survey::{Flood, Guide};
use super::trail::{Time, Trail};
use super::tuning::{self, Tuning, Work};
use crate::pilot::atlas::{Atlas, Spot, Table};
use crate::pilot::chance::Chance;
use std::sync::Arc;

#[derive(Debug)]
pub struct Search {
    lanes: Arc<Lanes>,
    tuning: Tuning,
    chance: Chance,
    flood: Flood,
    guide: Guide,
    /// The snake, moved along `draft`.
    trail: Trail,
    /// The time from which routes start.
    origin: Time,
    /// The steps since then that the real snake has taken.
    taken: usize,
    draft: Vec<Step>,
    best: Option<Route>,
    /// Where the best route goes from each spot on it.
    onward: Table<Spot>,
    work: Work,
}

#[derive(Debug, Clone, Copy)]
struct Step {
    spot: Spot,
    /// The exit that it passed by, if that was open.
    other: Option<Spot>,
    /// Of the route so far.
    effort: f32,
}

#[derive(Debug)]
struct Route {
    steps: Vec<Step>,
    /// The steps at which it had a choice.
    choices: Vec<usize>,
    /// What the state that it leaves is expected to cost.
    outlook: f32,
    cost: f32,
}

/// What a walk does where it meets the best route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Manner {
    Rejoin,
    Roam,
}

impl Search {
    /// Begins a search, for a snake that lies on `lanes`.
    pub fn new(trail: Trail, lanes: Arc<Lanes>, atlas: &Atlas) -> Self {
        let mut search = Self {
            lanes,
            tuning: Tuning::new(&trail),
            chance: Chance::new(trail.length() as u64),
            flood: Flood::new(atlas),
            guide: Guide::new(atlas),
            origin: trail.now(),
            trail,
            taken: 0,
            draft: Vec::new(),
            best: None,
            onward: atlas.table(Spot::NOWHERE),
            work: 0,
        };

        search.draw_routes(search.tuning.drawing);
        search.vary_route(search.tuning.first_thought);
        search
    }

    /// The snake as it should stand now.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn plan(&self) -> impl Iterator<Item = Spot> + '_ {
        self.best.iter().flat_map(|route| &route.steps[self.taken..]).map(|step| step.spot)
    }

    /// Thinks a little more, and takes a step.
    pub fn step(&mut self) -> Option<Spot> {
        match self.best {
            Some(_) => self.vary_route(self.tuning.second_thought),
            None => self.draw_routes(self.tuning.second_thought),
        }

        let planned = self.plan().next();
        let spot = planned.or_else(|| self.trail.stalest_exit(&self.lanes))?;
        self.advance(spot, None);
        self.taken += 1;
        Some(spot)
    }

    /// Tries routes that owe nothing to one another, some of them in no hurry.
    fn draw_routes(&mut self, work: Work) {
        self.work += work - self.tuning.survey;
        let earliest = self.flood.first_meal(&self.trail, &self.lanes);
        let mut mealtime = earliest;

        while self.work > 0 {
            self.aim(mealtime);

            for _ in 0..tuning::WALKS_PER_GUIDE {
                self.walk(mealtime, Manner::Roam);
                self.rewind(self.taken);
            }

            mealtime = earliest + self.chance.below(self.tuning.leisure) as Time;
        }
    }

    fn vary_route(&mut self, work: Work) {
        self.work += work;

        while self.work > 0
            && let Some(best) = &self.best
        {
            let choices = &best.choices[best.choices.partition_point(|&at| at < self.taken)..];
            if choices.is_empty() {
                self.work = 0;
                break;
            }

            // Early choices more often, since they will be the first to be past mending.
            let mut pick = || self.chance.below(choices.len());
            let at = choices[pick().min(pick())];
            let mealtime = self.origin + best.steps.len() as Time;

            if (self.guide.mealtime() - mealtime).abs() > 8 {
                self.rewind(self.taken);
                self.aim(mealtime);
            }

            self.branch_off(at);
            let manner = if self.chance.one_in(4) { Manner::Roam } else { Manner::Rejoin };
            let delay = self.chance.below(16) as Time;
            self.walk(mealtime + delay, manner);
        }

        self.rewind(self.taken);
    }

    fn aim(&mut self, mealtime: Time) {
        self.guide.aim(mealtime, &self.trail, &self.lanes);
        self.work -= 2 * self.tuning.survey;
    }

    /// Follows the best route up to its step `at`, and takes the other exit there.
    fn branch_off(&mut self, at: usize) {
        let Some(best) = self.best.take() else { return };
        let is_shared = |&index: &usize| self.draft[index].spot == best.steps[index].spot;
        self.rewind(
            self.taken + (self.taken..at.min(self.draft.len())).take_while(is_shared).count(),
        );

        for &step in &best.steps[self.draft.len()..at] {
            self.trail.advance(step.spot);
            self.draft.push(step);
            self.work -= 1;
        }

        if let Step { spot, other: Some(other), .. } = best.steps[at] {
            self.advance(other, Some(spot));
        }
        self.best = Some(best);
    }

    /// Carries the draft on to an apple, dawdling if that is not due before `mealtime`.
    fn walk(&mut self, mealtime: Time, manner: Manner) {
        let to_beat = self.best.as_ref().map(|best| self.origin + best.steps.len() as Time);
        let last_call = self.origin + self.tuning.longest_route;
        let limit = to_beat.map_or(last_call, |time| time.max(mealtime) + 16).min(last_call);

        while !self.trail.is_apple(self.trail.head()) && self.trail.now() < limit {
            match self.trail.open_exits(&self.lanes) {
                [Some(one), Some(other)] if self.prefers(one, other, mealtime, manner) => {
                    self.advance(one, Some(other));
                }
                [other, Some(one)] | [Some(one), other] => self.advance(one, other),
                [None, None] => break,
            }
        }

        if self.trail.is_apple(self.trail.head()) && self.trail.now() <= last_call {
            self.judge_draft();
        }
    }

    fn prefers(&mut self, one: Spot, other: Spot, mealtime: Time, manner: Manner) -> bool {
        let onward = self.onward[self.trail.head()];
        if manner == Manner::Rejoin && onward != Spot::NOWHERE {
            return one == onward;
        }

        let arrival = |spot| (self.trail.now() + 1 + self.guide.steps(spot)).max(mealtime);
        if arrival(one) != arrival(other) {
            return arrival(one) < arrival(other);
        }

        let snugness = |spot| self.trail.snugness(spot, &self.lanes);
        snugness(one) - snugness(other) > self.tuning.whim * self.chance.signed_unit()
    }

    fn judge_draft(&mut self) {
        let effort = self.effort();

        // Most drafts are too long to be saved by their outlook, which is dear to find.
        if let Some(best) = &self.best
            && effort + self.tuning.best_hope * best.outlook >= best.cost
        {
            return;
        }

        let outlook = self.tuning.foresight * self.flood.mean_distance(&self.trail, &self.lanes);
        let cost = effort + outlook;
        self.work -= self.tuning.survey;

        if self.best.as_ref().is_none_or(|best| cost < best.cost) {
            self.onward.fill(Spot::NOWHERE);
            for time in self.origin..self.trail.now() {
                self.onward[self.trail.at(time)] = self.trail.at(time + 1);
            }

            let steps = self.draft.clone();
            let choices = (0..steps.len()).filter(|&at| steps[at].other.is_some()).collect();
            self.best = Some(Route { steps, choices, outlook, cost });
        }
    }

    fn effort(&self) -> f32 {
        self.draft.last().map_or(0.0, |step| step.effort)
    }

    /// A step costs less the more it hugs, since it then leaves the free spots in one piece.
    fn advance(&mut self, spot: Spot, other: Option<Spot>) {
        // The neck is always beside the head.
        let hugged = self.trail.snugness(spot, &self.lanes) - 1.0;
        let effort = self.effort() + 1.0 - self.tuning.tidiness * hugged;

        self.trail.advance(spot);
        self.draft.push(Step { spot, other, effort });
        self.work -= tuning::STEP;
    }

    fn rewind(&mut self, steps: usize) {
        self.draft.truncate(steps);
        self.trail.rewind(self.origin + steps as Time);
    }
}
