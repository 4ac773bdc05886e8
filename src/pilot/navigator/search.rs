//! The search for a good route to the next apple.
//!
//! Every route along the lanes is safe, so only its cost matters. The search
//! draws a few at random, and then keeps varying the best: it takes the other
//! exit at one fork, and finds its way back. It can stop at any moment, and it
//! carries on while the snake moves.

use super::draft::{Draft, Route};
use super::lanes::Lanes;
use super::survey::{Flood, Guide};
use super::trail::{Time, Trail};
use super::tuning::{self, Tuning, Work};
use crate::pilot::graph::{CellId, Graph, Table};
use crate::pilot::random::Random;
use std::sync::Arc;

#[derive(Debug)]
pub struct RouteSearch {
    lanes: Arc<Lanes>,
    tuning: Tuning,
    random: Random,
    flood: Flood,
    guide: Guide,
    draft: Draft,
    best: Option<Route>,
    /// For each cell on the best route, the cell that follows it.
    onward: Table<CellId>,
    /// No route may end later, so that improving one cannot put off the meal for ever.
    last_call: Time,
    /// What is left to spend. A debt is paid off on the next steps.
    work: Work,
}

/// What a walk does where it meets the best route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum WalkStyle {
    Rejoin,
    Roam,
}

impl RouteSearch {
    /// Begins a search, for a snake that lies on `lanes`.
    pub fn new(trail: Trail, lanes: Arc<Lanes>, graph: &Graph) -> Self {
        let tuning = Tuning::new(&trail);
        let mut search = Self {
            lanes,
            tuning,
            random: Random::new(trail.length() as u64),
            flood: Flood::new(graph),
            guide: Guide::new(graph),
            best: None,
            onward: graph.table(CellId::NOWHERE),
            last_call: trail.now() + 2 * graph.area() as Time,
            draft: Draft::new(trail, tuning.tidiness),
            work: tuning.drawing,
        };

        search.draw_routes();
        search.work += tuning.first_thought;
        search
    }

    /// The snake as it should stand now.
    pub fn trail(&self) -> &Trail {
        self.draft.trail()
    }

    pub fn plan(&self) -> impl Iterator<Item = CellId> + '_ {
        self.best.iter().flat_map(|route| route.cells(self.draft.taken()))
    }

    /// Thinks a little more, and takes a step.
    pub fn step(&mut self) -> Option<CellId> {
        self.work += self.tuning.second_thought;

        while self.work > 0 {
            match self.best {
                Some(_) => self.vary_route(),
                None => self.draw_routes(),
            }
        }

        self.draft.reset();
        let id = self.plan().next().or_else(|| self.trail().stalest_exit(&self.lanes))?;
        self.draft.take(id, &self.lanes);
        Some(id)
    }

    /// Tries routes that owe nothing to one another, most of them in no hurry.
    fn draw_routes(&mut self) {
        let earliest = self.flood.first_meal(self.draft.trail(), &self.lanes);
        let mut mealtime = earliest;
        self.work -= self.tuning.survey;

        loop {
            self.aim(mealtime);

            for _ in 0..tuning::WALKS_PER_GUIDE {
                self.walk(mealtime, WalkStyle::Roam);
                self.draft.reset();

                if self.work <= 0 {
                    return;
                }
            }

            mealtime = earliest + self.random.below(self.tuning.leisure) as Time;
        }
    }

    /// Tries one variation on the best route.
    fn vary_route(&mut self) {
        if let Some(mealtime) = self.best.as_ref().map(|best| best.mealtime)
            && (self.guide.mealtime() - mealtime).abs() > tuning::GUIDE_TOLERANCE
        {
            self.aim(mealtime);
        }

        let taken = self.draft.taken();
        let Some(best) = self.best.as_ref().filter(|best| !best.choices(taken).is_empty()) else {
            self.work = self.work.min(0);
            return;
        };

        // Early choices more often, since they will be the first to be past mending.
        let choices = best.choices(taken);
        let at = choices[self.random.below(choices.len()).min(self.random.below(choices.len()))];
        self.draft.branch(best, at, &self.lanes);
        self.work -= tuning::STEP + (at - taken) as Work / 2;

        let mealtime = best.mealtime + self.random.below(tuning::DAWDLE) as Time;
        let style =
            if self.random.one_in(tuning::ROAM) { WalkStyle::Roam } else { WalkStyle::Rejoin };
        self.walk(mealtime, style);
    }

    fn aim(&mut self, mealtime: Time) {
        self.draft.reset();
        self.guide.aim(mealtime, self.draft.trail(), &self.lanes);
        self.work -= 2 * self.tuning.survey;
    }

    /// Carries the draft on to an apple, dawdling if that is not due before `mealtime`.
    fn walk(&mut self, mealtime: Time, style: WalkStyle) {
        let limit = match &self.best {
            Some(best) => self.last_call.min(best.mealtime.max(mealtime) + tuning::OVERRUN),
            None => self.last_call,
        };

        while !self.trail().is_apple(self.trail().head()) {
            if self.trail().now() >= limit {
                return;
            }

            let (id, other) = match self.trail().open_exits(&self.lanes) {
                [Some(one), Some(other)] if self.prefers(one, other, mealtime, style) => {
                    (one, Some(other))
                }
                [other, Some(one)] | [Some(one), other] => (one, other),
                [None, None] => return,
            };

            self.draft.extend(id, other, &self.lanes);
            self.work -= tuning::STEP;
        }

        self.judge_draft();
    }

    fn prefers(&mut self, one: CellId, other: CellId, mealtime: Time, style: WalkStyle) -> bool {
        let trail = self.draft.trail();
        let onward = self.onward[trail.head()];
        if style == WalkStyle::Rejoin && onward != CellId::NOWHERE {
            return one == onward;
        }

        let arrival = |id| (trail.now() + 1 + self.guide.steps(id)).max(mealtime);
        if arrival(one) != arrival(other) {
            return arrival(one) < arrival(other);
        }

        let adjacency = |id| trail.adjacency(id, &self.lanes);
        adjacency(one) - adjacency(other) > tuning::NOISE * self.random.signed_unit()
    }

    /// Makes the draft the best route, if it is.
    fn judge_draft(&mut self) {
        let (trail, effort) = (self.draft.trail(), self.draft.effort());
        let is_hopeless = |best: &Route| effort + tuning::BEST_HOPE * best.outlook >= best.cost;

        if self.best.as_ref().is_some_and(is_hopeless) {
            return;
        }

        let outlook = self.tuning.foresight * self.flood.mean_distance(trail, &self.lanes);
        self.work -= self.tuning.survey;

        if self.best.as_ref().is_none_or(|best| effort + outlook < best.cost) {
            let route = self.draft.to_route(outlook);

            self.onward.fill(CellId::NOWHERE);
            for (from, to) in route.cells(0).zip(route.cells(1)) {
                self.onward[from] = to;
            }

            self.best = Some(route);
        }
    }
}
