//! What keys mean.

use super::widget::list::Gesture;
use crate::store::settings::{Bindings, Key, Slot};
use iced::keyboard::key::{Named, Physical};
use iced::keyboard::{self, Modifiers};

/// What a screen is told, by a key or by a click.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Steer(Slot),
    Command(Command),
    /// A click on a row of a list.
    Row(usize, Gesture),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Confirm,
    Back,
    Pause,
    Restart,
    Quit,
    QuitAtOnce,
    FullScreen,
    Mute,
    /// Watch the replay, or show the autopilot's route.
    View,
    Ghost,
    /// End the run, clear the table or discard the save.
    Remove,
    Pilot,
    Faster,
    Slower,
    StepBack,
    StepOn,
    /// Go to this many tenths of a replay.
    Tenths(u8),
}

/// A key going down. Steering goes by where a key is, and commands by what is
/// printed on it, so that both are where people expect on any layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Press {
    pub position: Option<Key>,
    pub command: Option<Command>,
    pub is_repeat: bool,
}

impl Press {
    pub fn new(
        key: &keyboard::Key,
        physical: Physical,
        modifiers: Modifiers,
        is_repeat: bool,
    ) -> Self {
        // On a Cyrillic or Greek layout, this is the Latin letter in the same place.
        let letter = key.to_latin(physical).map(|letter| letter.to_ascii_lowercase());

        if modifiers.control() || modifiers.alt() || modifiers.logo() {
            let quits = letter == Some('q') && !modifiers.alt();
            return Self {
                position: None,
                command: quits.then_some(Command::QuitAtOnce),
                is_repeat,
            };
        }

        let position = match (physical, key) {
            (Physical::Code(code), _) if let Some(key) = Key::named(&format!("{code:?}")) => {
                Some(key)
            }
            // Remapped arrows, and those of on-screen keyboards, have no position of their own.
            (_, keyboard::Key::Named(named)) => Key::named(&format!("{named:?}")),
            _ => None,
        };

        let command = match (key, letter) {
            (keyboard::Key::Named(Named::Space | Named::Enter), _) => Some(Command::Confirm),
            (keyboard::Key::Named(Named::Escape), _) => Some(Command::Back),
            (keyboard::Key::Named(Named::F11), _) => Some(Command::FullScreen),
            (keyboard::Key::Named(Named::Tab), _) => Some(Command::Pilot),
            (keyboard::Key::Named(Named::Delete), _) | (_, Some('x')) => Some(Command::Remove),
            (_, Some('p')) => Some(Command::Pause),
            (_, Some('r')) => Some(Command::Restart),
            (_, Some('q')) => Some(Command::Quit),
            (_, Some('m')) => Some(Command::Mute),
            (_, Some('v')) => Some(Command::View),
            (_, Some('g')) => Some(Command::Ghost),
            (_, Some('+' | '=')) => Some(Command::Faster),
            (_, Some('-')) => Some(Command::Slower),
            // By position, since AZERTY has its digits under Shift.
            _ => position.and_then(|key| key.to_string().parse().ok()).map(Command::Tenths),
        };

        Self { position, command, is_repeat }
    }

    /// Steering comes first, for the first `seats` sets of keys. The first two
    /// always count, so that one player has both the arrows and WASD.
    pub fn input(self, bindings: &Bindings, seats: u8) -> Option<Input> {
        let slot = self.position.and_then(|key| bindings.slot(key));
        let slot = slot.filter(|slot| slot.seat.number() <= seats.max(2));

        slot.map(Input::Steer).or(self.command.map(Input::Command))
    }
}
