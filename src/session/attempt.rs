//! What a run is, beyond its rules and its turns.

use crate::profile::{Baseline, Entry};
use crate::replay::{Playback, VerifiedReplay};
use crate::setup::Choice;
use serde::{Deserialize, Serialize};

/// It is saved with the run. The cards, and the game that Again starts, follow from it and from
/// the run's result, so a run that is resumed is the run that was never left.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub purpose: Purpose,
    /// There is none until the run is put on the board.
    pub baseline: Option<Baseline>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// It was chosen in the menu. A mode follows the speed in the settings, and the daily the date.
    Chosen(Choice),
    /// Its rules were given, by options or by a past day.
    Given,
    /// It is played to beat its ghost, on that run's seed.
    Race,
    /// Only the autopilot has steered, so nobody will want to come back to it.
    Demonstration,
    /// A demonstration that the player has steered. It sets no record.
    TakenOver,
    /// It goes on from partway through a replay, or tries a maze. Nothing is kept of it.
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
