//! The named choices that make up a setup.

use super::{STEP_MILLIS, StageNumber, Twist, daily};
use crate::game::{Goal, Millis, Placement, Size};
use clap::ValueEnum;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use strum::{Display, VariantArray};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    ValueEnum,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Arcade,
    Chase,
}

impl Mode {
    pub fn size(self) -> Size {
        match self {
            Self::Classic => Size::new(15, 15),
            Self::Arcade => Size::new(30, 20),
            Self::Chase => Size::new(24, 24),
        }
    }

    /// The twist that is part of the mode, so that asking for it changes nothing.
    pub fn own_twist(self) -> Option<Twist> {
        match self {
            Self::Classic => None,
            Self::Arcade => Some(Twist::Speedup),
            Self::Chase => Some(Twist::Monster),
        }
    }
}

/// How well computer rivals play.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    ValueEnum,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

/// A game on the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Mode(Mode),
    /// The stage that is next.
    Journey,
    Sprint,
    Daily,
    Custom,
    Party,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    #[serde(rename = "ms")]
    Exact(Millis),
}

impl Speed {
    pub const NAMED: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    /// Slow takes a third longer than the mode's own step, and fast a third less.
    pub fn step(self, mode: Mode) -> Millis {
        let normal = match mode {
            Mode::Classic => 135,
            Mode::Arcade | Mode::Chase => 200,
        };

        match self {
            Self::Slow => Millis(normal + normal / 3),
            Self::Normal => Millis(normal),
            Self::Fast => Millis(normal - normal / 3),
            Self::Exact(step) => step,
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slow => f.write_str("slow"),
            Self::Normal => f.write_str("normal"),
            Self::Fast => f.write_str("fast"),
            Self::Exact(Millis(step)) => write!(f, "{step} ms"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected slow, normal, fast, or {} to {} milliseconds a step",
    STEP_MILLIS.start(),
    STEP_MILLIS.end()
)]
pub struct ParseSpeedError;

impl FromStr for Speed {
    type Err = ParseSpeedError;

    fn from_str(text: &str) -> Result<Self, ParseSpeedError> {
        let text = text.trim().to_lowercase();
        let named = Self::NAMED.into_iter().find(|speed| speed.to_string() == text);
        let step = text.trim_end_matches("ms").trim().parse().ok();
        let exact = step.filter(|step| STEP_MILLIS.contains(step)).map(Millis).map(Self::Exact);

        named.or(exact).ok_or(ParseSpeedError)
    }
}

/// Where the seed of a game comes from. A known seed can be learnt by heart,
/// so it counts as part of the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seeding {
    Random,
    Chosen(u64),
    Daily(Date),
    Stage(StageNumber),
}

impl Seeding {
    /// The seed, if it is the same for every game.
    pub fn fixed(self) -> Option<u64> {
        match self {
            Self::Random => None,
            Self::Chosen(seed) => Some(seed),
            Self::Daily(date) => Some(daily::seed(date)),
            Self::Stage(number) => Some(number.stage().seed),
        }
    }

    /// The seed for a new game. A random one is small enough for any JSON reader.
    pub fn draw(self) -> u64 {
        self.fixed().unwrap_or_else(|| rand::random::<u32>().into())
    }
}

/// Which edition of the rules a run is played by. A replay plays for ever by its own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Revision {
    #[default]
    First = 1,
    /// Neither a raised wall nor the toadstool makes a one-cell gap.
    Second = 2,
    /// A snake that crashes in a race comes back.
    Third = 3,
    /// A round that has come to a stalemate ends.
    Fourth = 4,
}

impl Revision {
    pub const NEWEST: Self = Self::Fourth;

    pub fn is_first(&self) -> bool {
        *self == Self::First
    }

    pub fn placement(self) -> Placement {
        match self {
            Self::First => Placement::Reachable,
            Self::Second | Self::Third | Self::Fourth => Placement::NoGaps,
        }
    }

    /// The goal of a match with a target.
    pub fn race_goal(self) -> Goal {
        match self {
            Self::First | Self::Second => Goal::Outlive,
            Self::Third | Self::Fourth => Goal::Race,
        }
    }

    /// The moves after which a round on a board of this size is a stalemate.
    pub fn stalemate(self, size: Size) -> Option<u32> {
        match self {
            Self::First | Self::Second | Self::Third => None,
            Self::Fourth => Some(500 + 2 * size.width * size.height),
        }
    }
}

impl From<Revision> for u8 {
    fn from(revision: Revision) -> Self {
        revision as Self
    }
}

impl TryFrom<u8> for Revision {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        match number {
            1 => Ok(Self::First),
            2 => Ok(Self::Second),
            3 => Ok(Self::Third),
            4 => Ok(Self::Fourth),
            _ => Err(format!("there is no revision {number} of the rules")),
        }
    }
}
