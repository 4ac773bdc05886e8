use crate::game::Millis;
use crate::replay::{self, Replay};
use serde::{Deserialize, Serialize};

/// An unfinished run, from which a session can be restored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub run: Replay,
    /// The game time at which it stopped, which lies between two steps.
    pub ms: Millis,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<Replay>,
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum RestoreError {
    #[error(transparent)]
    Replay(#[from] replay::Error),
    #[error("its run is over")]
    Over,
}
