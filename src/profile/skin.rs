use crate::setup::Chapter;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// What the journey earns for the snake to wear: one for each chapter, and one for all golds.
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
}

impl Skin {
    pub fn of(chapter: Chapter) -> Self {
        Self::VARIANTS[chapter as usize]
    }

    /// The one that earns it.
    pub fn chapter(self) -> Option<Chapter> {
        Chapter::VARIANTS.get(self as usize).copied()
    }
}
