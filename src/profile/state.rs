//! What the game remembers by itself, as against the settings that people type.

use crate::game::Size;
use crate::setup::{Choice, Mode, Setup};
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

impl State {
    /// Takes over what differs between `old` and `new`, and leaves the rest as other windows had it.
    pub fn merge(&mut self, old: &Self, new: &Self) {
        fn merge<T: PartialEq + Clone>(stored: &mut T, old: &T, new: &T) {
            if old != new {
                stored.clone_from(new);
            }
        }

        let Self { choice, custom, party, window, fullscreen } = self;
        merge(choice, &old.choice, &new.choice);
        merge(custom, &old.custom, &new.custom);
        merge(party, &old.party, &new.party);
        merge(window, &old.window, &new.window);
        merge(fullscreen, &old.fullscreen, &new.fullscreen);
    }
}
