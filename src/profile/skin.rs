use crate::setup::Chapter;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// What the journey and the dailies earn for the snake to wear.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Skin {
    Blossom,
    Coral,
    Birch,
    Bones,
    Frost,
    Golden,
    Ember,
    Moon,
}

/// What earns a skin.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Price {
    /// The skin is earned by finishing this chapter's last stage.
    Chapter(Chapter),
    AllGold,
    /// The skin is earned by finishing the daily on this many days in a row.
    Streak(usize),
}

impl Skin {
    pub fn of(chapter: Chapter) -> Self {
        Self::VARIANTS[chapter as usize]
    }

    pub fn price(self) -> Price {
        match self {
            Self::Golden => Price::AllGold,
            Self::Ember => Price::Streak(7),
            Self::Moon => Price::Streak(30),
            _ => Price::Chapter(Chapter::VARIANTS[self as usize]),
        }
    }
}
