use serde::Serialize;
use strum::{Display, VariantArray};

/// From the least to the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// The foods that earn it in a daily, or with a twist.
    pub fn foods(self) -> u32 {
        match self {
            Self::Bronze => 10,
            Self::Silver => 25,
            Self::Gold => 50,
        }
    }

    pub fn of_foods(foods: u32) -> Option<Self> {
        Self::VARIANTS.iter().copied().rfind(|medal| foods >= medal.foods())
    }
}
