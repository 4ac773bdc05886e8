//! What lies on the board besides walls, snakes and food.

use super::Cause;

/// A cell holds at most one of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Thing {
    Toadstool,
    /// A passing bonus, which scores and adds no length.
    Critter {
        steps_left: u32,
    },
    Stone {
        meals_left: u32,
    },
    Crate,
    /// A cell to push a crate onto.
    Mark,
}

impl Thing {
    /// The crash of a head that enters its cell, if it is a hazard.
    pub fn hazard(self) -> Option<Cause> {
        match self {
            Self::Toadstool => Some(Cause::Toadstool),
            Self::Stone { .. } => Some(Cause::Stone),
            Self::Critter { .. } | Self::Crate | Self::Mark => None,
        }
    }

    /// What `verify --trace` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Toadstool => "toadstool",
            Self::Critter { .. } => "critter",
            Self::Stone { .. } => "stone",
            Self::Crate => "crate",
            Self::Mark => "mark",
        }
    }
}
