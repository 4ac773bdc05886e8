//! What is known of the player, as plain values that know no file.

mod bindings;
mod scores;
mod settings;
mod state;

#[cfg(test)]
mod tests;

pub use bindings::{Bindings, Conflict, KeyCode, Slot};
pub use scores::{Change, Entry, Scores, Table};
pub use settings::{FRAME_RATES, Settings, Steering, ThemeName, VOLUMES};
pub use state::State;

use crate::setup::{Choice, Setup};
use jiff::civil::Date;

#[derive(Debug, Clone, Default)]
pub struct Profile {
    pub settings: Settings,
    pub state: State,
    pub scores: Scores,
}

impl Profile {
    /// The game that a choice on the menu stands for.
    pub fn setup(&self, choice: Choice, today: Date) -> Setup {
        match choice {
            Choice::Mode(mode) => Setup { speed: self.settings.speed, ..Setup::of(mode) },
            Choice::Daily => Setup::daily(today),
            Choice::Custom => self.state.custom.clone(),
            Choice::Party => self.state.party.clone(),
        }
    }
}
