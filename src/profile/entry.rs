//! The result of one run.

use crate::game::{Game, Millis, Outcome};
use crate::platform::base::local_time;
use crate::replay::{Progress, Run, RunId, VerifiedReplay};
use crate::setup::{Seeding, Setup};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::{Ordering, Reverse};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: RunId,
    pub score: u32,
    /// Versions 1 to 3 did not count them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foods: Option<u32>,
    pub ms: Millis,
    pub contacts: u32,
    pub won: bool,
    /// The time at which the run began.
    pub date: Timestamp,
    /// Only the runs with the top score keep this, for others to be measured against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
}

/// The one figure by which a run is known, wherever it is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Score(u32),
    /// A game whose goal is a number of foods is known by its foods.
    Foods(u32),
    /// A run that was won is known by its time, since every win gets as far.
    Time(Millis),
}

impl Entry {
    pub fn of(run: &Run) -> Self {
        Self::new(run.id(), run.date(), run.plan().setup(), run.game(), run.progress())
    }

    pub fn of_replay(replay: &VerifiedReplay) -> Self {
        Self::new(
            replay.replay().id,
            replay.replay().date,
            replay.plan().setup(),
            replay.end(),
            replay.progress(),
        )
    }

    fn new(id: RunId, date: Timestamp, setup: &Setup, game: &Game, progress: &Progress) -> Self {
        let snake = game.world().solo();
        // A daily ranks by how far a run got and then by its time, whatever its twists score.
        let limit = setup.target.filter(|_| matches!(setup.seeding, Seeding::Daily(_)));

        Self {
            id,
            score: limit.map_or(snake.score(), |target| snake.eaten().min(target)),
            foods: Some(snake.eaten()),
            ms: game.time(),
            contacts: game.world().contacts(),
            won: game.outcome() == Some(Outcome::Won),
            date,
            progress: Some(progress.clone()),
        }
    }

    /// The foods that the run ate. In an entry that did not count them, the score stands in.
    pub fn foods(&self) -> u32 {
        self.foods.unwrap_or(self.score)
    }

    pub fn measure(&self, setup: &Setup) -> Measure {
        if self.won { Measure::Time(self.ms) } else { self.count(setup) }
    }

    /// How far it got, whether or not it was won.
    pub fn count(&self, setup: &Setup) -> Measure {
        self.foods
            .filter(|_| setup.target.is_some())
            .map_or(Measure::Score(self.score), Measure::Foods)
    }

    /// How this run ranks beside another on its seed: a win beats any loss, a loss that got further
    /// beats another, and then time decides.
    pub fn rank_beside(&self, other: &Self, setup: &Setup) -> Ordering {
        let rank = |entry: &Self| match entry.measure(setup) {
            Measure::Score(count) | Measure::Foods(count) => (false, count, Reverse(entry.ms)),
            Measure::Time(time) => (true, 0, Reverse(time)),
        };
        rank(self).cmp(&rank(other))
    }

    /// Whether it would top a table whose best is `best`.
    pub fn beats(&self, best: Option<&Self>) -> bool {
        self.score > 0 && best.is_none_or(|best| self.rank() < best.rank())
    }

    /// The day of the run, where the player is.
    pub fn day(&self) -> jiff::civil::Date {
        local_time(self.date).date()
    }

    pub(super) fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.ms, self.contacts)
    }
}
