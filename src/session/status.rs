//! The life of a run.

use std::time::Duration;

/// Keys do nothing for this long after the end, while fingers are still mashing them.
pub const KEY_LOCK: Duration = Duration::from_millis(400);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Idle,
    /// The count from three to one, with a `beat` for each. Turns are queued, but nothing moves
    /// yet.
    Countdown {
        left: Duration,
        beat: Duration,
    },
    InProgress,
    Paused,
    RoundOver {
        age: Duration,
    },
    End {
        age: Duration,
    },
}

/// What a session reports of its own run, so that nobody has to compare statuses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transition {
    Started,
    /// Play goes on after a pause, or with the next round.
    Resumed,
    /// The score rose, and play goes on.
    Scored,
    /// Some seconds have been played since the last transition of this kind.
    Checkpoint,
    Paused,
    RoundOver,
    Ended,
}

impl Status {
    pub(super) fn countdown(beat: Duration) -> Self {
        Self::Countdown { left: beat * 3, beat }
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Countdown { .. } | Self::InProgress)
    }

    /// Whether play has only just stopped.
    pub fn is_locked(self) -> bool {
        matches!(self, Self::RoundOver { age } | Self::End { age } if age < KEY_LOCK)
    }
}
