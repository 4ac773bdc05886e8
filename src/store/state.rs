//! What the game remembers by itself, as against the settings that people type.

use super::Store;
use crate::format::Format;
use crate::game::Size;
use crate::setup::{Mode, Setup, Speed};
use crate::text::Limit;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The game that a plain launch opens on.
    pub choice: Choice,
    pub custom: Setup,
    pub party: Setup,
    /// In logical pixels, when not full screen.
    pub window: Size,
    pub fullscreen: bool,
}

impl Format for State {
    const NAME: &str = "iced-snake state";
    const VERSION: u64 = 1;
    const LIMIT: Limit = Limit::mebibytes(1);
}

impl Default for State {
    fn default() -> Self {
        Self {
            choice: Choice::Mode(Mode::Classic),
            custom: Setup::default(),
            party: Setup { players: 2, size: Some(Size::new(20, 20)), ..Setup::default() },
            window: Size::new(600, 660),
            fullscreen: false,
        }
    }
}

/// A game on the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Mode(Mode),
    Daily,
    Custom,
    Party,
}

impl State {
    /// The game that `choice` stands for. The plain modes are played at `speed`.
    pub fn setup(&self, choice: Choice, speed: Speed) -> Setup {
        match choice {
            Choice::Mode(mode) => Setup { speed, ..Setup::of(mode) },
            Choice::Daily => Setup::daily_today(),
            Choice::Custom => self.custom.clone(),
            Choice::Party => self.party.clone(),
        }
    }
}

impl Store {
    pub fn state(&mut self) -> State {
        self.home.clone().map(|home| self.load(&home.state())).unwrap_or_default()
    }

    /// Stores what differs between `old` and `new`, and leaves the rest as other windows had it.
    pub fn remember(&mut self, old: &State, new: &State) {
        fn merge<T: PartialEq + Clone>(stored: &mut T, old: &T, new: &T) {
            if old != new {
                stored.clone_from(new);
            }
        }

        if let Some(home) = self.home.clone().filter(|_| old != new) {
            self.update(&home.state(), |stored: &mut State| {
                merge(&mut stored.choice, &old.choice, &new.choice);
                merge(&mut stored.custom, &old.custom, &new.custom);
                merge(&mut stored.party, &old.party, &new.party);
                merge(&mut stored.window, &old.window, &new.window);
                merge(&mut stored.fullscreen, &old.fullscreen, &new.fullscreen);
            });
        }
    }
}
