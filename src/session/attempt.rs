//! What a run is, beyond its rules and its turns.

use crate::profile::{Baseline, Entry};
use crate::replay::{Playback, VerifiedReplay};
use crate::setup::Choice;
use serde::{Deserialize, Serialize};

/// What a run is for, and what it is measured against. Both are saved with it. The cards, and the game
/// that Again starts, follow from these and from the result, so a resumed run is as if it was never
/// left.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub purpose: Purpose,
    /// A run has no baseline until it is put on the board.
    pub baseline: Option<Baseline>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// The game was chosen in the menu. A mode follows the speed in the settings, and the daily the
    /// date.
    Chosen(Choice),
    /// The rules were given, by options or by a past day.
    Given,
    /// The run is played to beat its ghost, on that run's seed.
    Challenge,
    /// Only the autopilot has steered, so nobody will want to come back to it.
    Demonstration,
    /// A demonstration that the player has steered. It sets no record.
    TakenOver,
    /// The run goes on from partway through a replay, or tries a maze. Nothing is kept of it.
    Practice,
}

/// A recording that runs alongside, and touches nothing.
#[derive(Debug, Clone)]
pub struct Ghost {
    pub playback: Playback,
    /// How its whole run came out.
    pub result: Entry,
}

impl Ghost {
    pub fn of(replay: &VerifiedReplay) -> Self {
        Self { playback: replay.seek(0), result: Entry::of_replay(replay) }
    }
}
