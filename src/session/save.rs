use super::attempt::{Attempt, Purpose};
use crate::game::{Millis, Seat};
use crate::puzzle::Ways;
use crate::replay::{self, Driver, Replay};
use crate::setup::{Choice, Seeding, Setup, Speed};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An unfinished run, from which a session can be restored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub run: Replay,
    /// The game time at which it stopped, which lies between two steps.
    pub ms: Millis,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<Replay>,
    /// Versions 1 to 3 had none.
    #[serde(default)]
    pub attempt: Option<Attempt>,
    /// The turns that were pressed and not yet taken.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub queued: BTreeMap<Seat, Ways>,
}

impl Save {
    /// An older save's is what its run most likely was.
    pub fn attempt(&self) -> Attempt {
        let setup = &self.run.setup;
        let is_mode =
            |speed| Setup { speed, ..Setup::of(setup.mode) }.normalized() == setup.normalized();

        let purpose = match (&self.attempt, setup.seeding) {
            _ if self.run.driver != Driver::Human => Purpose::TakenOver,
            (Some(attempt), _) => attempt.purpose,
            (None, Seeding::Chosen(_)) if self.ghost.is_some() => Purpose::Challenge,
            _ if Speed::NAMED.into_iter().any(is_mode) => Purpose::Chosen(Choice::Mode(setup.mode)),
            _ if setup.is_custom() => Purpose::Chosen(Choice::Custom),
            _ => Purpose::Given,
        };
        Attempt { purpose, baseline: self.attempt.clone().and_then(|it| it.baseline) }
    }
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum RestoreError {
    #[error(transparent)]
    Replay(#[from] replay::Error),
    #[error("its run is over")]
    Over,
}
