//! The result of one run.

use crate::game::{Millis, Outcome};
use crate::replay::{Progress, Run, RunId};
use crate::zone;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: RunId,
    pub score: u32,
    pub ms: Millis,
    pub contacts: u32,
    pub won: bool,
    /// When the run began.
    pub date: Timestamp,
    /// Only the runs with the top score keep this, for others to be measured against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
}

impl Entry {
    pub fn of(run: &Run) -> Self {
        let game = run.game();

        Self {
            id: run.id(),
            score: game.world().solo().score(),
            ms: game.time(),
            contacts: game.world().contacts(),
            won: game.outcome() == Some(Outcome::Won),
            date: run.date(),
            progress: Some(run.progress().clone()),
        }
    }

    /// Whether it would top a table whose best is `best`.
    pub fn beats(&self, best: Option<&Self>) -> bool {
        self.score > 0 && best.is_none_or(|best| self.rank() < best.rank())
    }

    /// The day of the run, where the player is.
    pub fn day(&self) -> jiff::civil::Date {
        zone::local(self.date).date()
    }

    pub(super) fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.ms, self.contacts)
    }
}
