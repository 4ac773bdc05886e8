//! Sprint is Classic with a target, on one of three boards. It has no rules or tables of its own.

use super::{Seeding, Setup};
use crate::game::Size;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sprint {
    pub board: SprintBoard,
    pub goal: SprintGoal,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum SprintBoard {
    Small,
    #[default]
    Standard,
    Large,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum SprintGoal {
    #[default]
    #[serde(rename = "25")]
    TwentyFive,
    #[serde(rename = "50")]
    Fifty,
    #[serde(rename = "100")]
    Hundred,
    All,
}

impl SprintBoard {
    pub fn size(self) -> Size {
        match self {
            Self::Small => Size::new(10, 9),
            Self::Standard => Size::new(17, 15),
            Self::Large => Size::new(24, 21),
        }
    }

    /// The goals that fit on it.
    pub fn goals(self) -> Vec<SprintGoal> {
        let fits = |&goal: &SprintGoal| goal != SprintGoal::Hundred || self != Self::Small;
        SprintGoal::VARIANTS.iter().copied().filter(fits).collect()
    }
}

impl Sprint {
    /// A goal that does not fit the board stands for all of its apples.
    pub fn target(self) -> u32 {
        const STARTING_LENGTH: u32 = 3;
        let all = self.board.size().area() as u32 - STARTING_LENGTH;

        match self.goal {
            SprintGoal::TwentyFive => 25,
            SprintGoal::Fifty => 50,
            SprintGoal::Hundred => all.min(100),
            SprintGoal::All => all,
        }
    }

    pub fn setup(self) -> Setup {
        Setup { size: Some(self.board.size()), target: Some(self.target()), ..Setup::default() }
    }
}

impl Setup {
    /// The sprint that has these rules, at any speed and on any seed.
    pub fn sprint(&self) -> Option<Sprint> {
        let board = *SprintBoard::VARIANTS.iter().find(|it| it.size() == self.board_size())?;
        let own = self.normalized();

        board.goals().into_iter().map(|goal| Sprint { board, goal }).find(|sprint| {
            Self { speed: self.speed, seeding: self.seeding, ..sprint.setup() }.normalized() == own
        })
    }

    /// Whether one snake plays for a target.
    pub fn has_finish(&self) -> bool {
        self.target.is_some() && self.snakes() == 1
    }

    /// Whether it has a finish and no medals, so that all that counts is the time, to the hundredth.
    pub fn is_against_the_clock(&self) -> bool {
        self.has_finish() && matches!(self.seeding, Seeding::Random | Seeding::Chosen(_))
    }
}
