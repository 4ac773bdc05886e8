//! Medals, and what they take.

use crate::game::Millis;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// The medals, from the least to the best.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// What the medals of a stage or of a daily take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Course {
    pub target: u32,
    pub silver: Millis,
    pub gold: Millis,
}

impl Medal {
    /// What so many meals earn with a twist. They earned the same in the dailies of earlier releases.
    pub fn of_foods(foods: u32) -> Option<Self> {
        let ladder = [(50, Self::Gold), (25, Self::Silver), (10, Self::Bronze)];
        ladder.into_iter().find(|&(least, _)| foods >= least).map(|(_, medal)| medal)
    }
}

impl Course {
    /// The slowest time that earns `medal`. Bronze takes any.
    pub fn time_for(self, medal: Medal) -> Option<Millis> {
        match medal {
            Medal::Bronze => None,
            Medal::Silver => Some(self.silver),
            Medal::Gold => Some(self.gold),
        }
    }

    /// What finishing in `time` earns.
    pub fn medal(self, time: Millis) -> Medal {
        if time <= self.gold {
            Medal::Gold
        } else if time <= self.silver {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }
}
