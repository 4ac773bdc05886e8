use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Add, Sub};
use std::time::Duration;
use strum::VariantArray;

/// Game time, in whole milliseconds.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Millis(pub u64);

impl Millis {
    pub const ZERO: Self = Self(0);
    /// The due time of an actor that is not in the game.
    pub const NEVER: Self = Self(u64::MAX);

    pub fn seconds(self) -> u64 {
        self.0 / 1000
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<Millis> for Duration {
    fn from(millis: Millis) -> Self {
        Self::from_millis(millis.0)
    }
}

/// Writes the time as a stopwatch shows it: `1:07.4`.
impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seconds, tenths) = (self.seconds(), self.0 % 1000 / 100);
        f.pad(&format!("{}:{:02}.{tenths}", seconds / 60, seconds % 60))
    }
}

/// How much slower than its maker meant a stage or a daily is played. The monster slows with the snake.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Tempo {
    #[default]
    Full,
    /// Everything takes a third longer.
    Slow,
    /// Everything takes twice as long.
    Slowest,
}

impl Tempo {
    pub fn stretch(self, Millis(time): Millis) -> Millis {
        Millis(match self {
            Self::Full => time,
            Self::Slow => time + time / 3,
            Self::Slowest => 2 * time,
        })
    }

    pub fn slower(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }
}
