use super::StageNumber;
use strum::{Display, VariantArray};

/// Six stages of the journey, and the place in which they are played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Chapter {
    Garden,
    Edge,
    Wood,
    Haunt,
    Summit,
}

impl Chapter {
    pub const STAGES: usize = 6;

    pub fn of(stage: StageNumber) -> Self {
        Self::VARIANTS[stage.index() / Self::STAGES]
    }

    /// The chapter's name on the command line.
    pub fn name(self) -> &'static str {
        ["The Garden", "The Edge", "The Wild Wood", "The Haunt", "The Summit"][self as usize]
    }

    pub fn stages(self) -> impl DoubleEndedIterator<Item = StageNumber> {
        StageNumber::all().filter(move |&stage| Self::of(stage) == self)
    }

    pub fn last_stage(self) -> StageNumber {
        self.stages().next_back().expect("a chapter has stages")
    }
}
