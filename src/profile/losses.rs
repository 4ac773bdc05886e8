//! The last few runs that were lost, for the card to offer help by.

use crate::coach::Mistake;
use crate::setup::Seeding;
use serde::{Deserialize, Serialize};

const KEPT: usize = 5;
/// So many losses of one kind make a habit, and so many on one stage show that the player is stuck.
const MANY: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    /// The seeding tells which stage or day the run was.
    pub seeding: Seeding,
    pub mistake: Option<Mistake>,
}

/// The latest comes first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses(Vec<Loss>);

impl Losses {
    pub fn add(&mut self, loss: Loss) {
        self.0.insert(0, loss);
        self.0.truncate(KEPT);
    }

    pub fn is_habit(&self, mistake: Mistake) -> bool {
        self.0.iter().filter(|loss| loss.mistake == Some(mistake)).count() >= MANY
    }

    pub fn is_stuck_on(&self, seeding: Seeding) -> bool {
        self.0.iter().filter(|loss| loss.seeding == seeding).count() >= MANY
    }
}
