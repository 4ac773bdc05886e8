//! From the toolkit's key events to the game's keys, on any layout.

use super::key::Key;
use crate::game::Seat;
use crate::platform::gamepad::Button;
use crate::profile::{Bindings, KeyCode};
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Event};

/// A key or a button of a gamepad going down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct KeyPress {
    position: Option<KeyCode>,
    printed: Option<Key>,
    /// The Latin letter or the sign that is printed on it.
    legend: Option<char>,
    is_repeat: bool,
    /// The seat of the gamepad and its button, if the press is on a gamepad.
    button: Option<(Seat, Button)>,
}

/// What a key does while it is held down. A menu's arrows always repeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Held {
    Once,
    Repeats,
}

impl KeyPress {
    /// A press that does what `key` does, for a button that is on no keyboard.
    pub fn like(key: Key) -> Self {
        Self { printed: Some(key), ..Self::default() }
    }

    pub fn on_gamepad(seat: Seat, button: Button) -> Self {
        Self { button: Some((seat, button)), ..Self::default() }
    }

    pub fn is_on_gamepad(self) -> bool {
        self.button.is_some()
    }

    pub fn of(event: &Event) -> Option<Self> {
        let Event::KeyPressed { key, modified_key, physical_key, modifiers, repeat, .. } = event
        else {
            return None;
        };

        let unshifted = character(key, *physical_key);
        let press = Self { is_repeat: *repeat, ..Self::default() };

        if modifiers.alt() {
            return Some(press);
        }
        if modifiers.control() || modifiers.logo() {
            let chord = if modifiers.shift() { Key::ShiftChord } else { Key::Chord };
            return Some(Self { printed: unshifted.map(chord), ..press });
        }

        // What is typed comes first: + is Shift and 1 on a Swiss keyboard. Then what the key
        // types alone. A digit also goes by position, since AZERTY has its digits under Shift.
        let position = position(key, *physical_key);
        let printed = named_key(key)
            .or(character(modified_key, *physical_key).and_then(character_key))
            .or(unshifted.and_then(character_key))
            .or(position.and_then(|code| code.to_string().parse().ok()).map(Key::Digit));

        Some(Self { position, printed, legend: key.to_latin(*physical_key), ..press })
    }

    /// Where the key is, and what is printed on it, if that differs between layouts.
    pub fn legend(self) -> Option<(KeyCode, char)> {
        let code = self.position.filter(|code| code.us_legend().len() == 1)?;
        Some((code, self.legend.filter(|legend| !legend.is_control() && !legend.is_whitespace())?))
    }

    pub(super) fn is(self, key: Key, when_held: Held, bindings: &Bindings) -> bool {
        let slot = |bindings: &Bindings| bindings.slot(self.position?);
        let solo = |bindings| Some(slot(bindings).filter(|it| it.seat.number() <= 2)?.direction);
        let numpad = self.position.and_then(KeyCode::numpad_direction);

        if self.is_repeat && when_held == Held::Once && !matches!(key, Key::Arrow(_)) {
            return false;
        }

        match key {
            Key::Any => true,
            _ if let Some((seat, button)) = self.button => {
                key.button() == Some(button) && !matches!(key, Key::Steering(it) if it.seat != seat)
            }
            Key::Steering(wanted) => slot(bindings) == Some(wanted),
            Key::Arrow(way) => {
                solo(bindings).or(solo(&Bindings::default())).or(numpad) == Some(way)
            }
            Key::Numpad(way) => numpad == Some(way),
            Key::Position(code) => self.position == Some(code),
            Key::Chord(letter) if self.printed == Some(Key::ShiftChord(letter)) => true,
            printed => self.printed == Some(printed),
        }
    }
}

/// The character that a key types, in lower case. On a Cyrillic or Greek layout it is the Latin letter
/// of that position.
fn character(key: &keyboard::Key, physical: Physical) -> Option<char> {
    match (key.to_latin(physical)?, physical) {
        // Greek and Hebrew have a sign where their keyboards also say Q.
        (';' | '/', Physical::Code(Code::KeyQ)) => Some('q'),
        (character, _) => Some(character.to_ascii_lowercase()),
    }
}

fn named_key(key: &keyboard::Key) -> Option<Key> {
    match key {
        keyboard::Key::Named(Named::Space) => Some(Key::Space),
        keyboard::Key::Named(Named::Enter) => Some(Key::Enter),
        keyboard::Key::Named(Named::Escape) => Some(Key::Escape),
        keyboard::Key::Named(Named::F11) => Some(Key::F11),
        keyboard::Key::Named(Named::Tab) => Some(Key::Tab),
        keyboard::Key::Named(Named::Delete) => Some(Key::Delete),
        _ => None,
    }
}

fn character_key(character: char) -> Option<Key> {
    match character {
        'a'..='z' => Some(Key::Letter(character)),
        '0'..='9' => Some(Key::Digit(character as u8 - b'0')),
        '+' | '=' => Some(Key::Plus),
        '-' => Some(Key::Minus),
        _ => None,
    }
}

fn position(key: &keyboard::Key, physical: Physical) -> Option<KeyCode> {
    // The toolkit offers no other way to the W3C's name of a key than `Debug`.
    if let Physical::Code(code) = physical
        && let Some(position) = KeyCode::named(&format!("{code:?}"))
    {
        return Some(position);
    }

    // Remapped arrows, and those of on-screen keyboards, have no position of their own.
    match key {
        keyboard::Key::Named(named) => KeyCode::named(&format!("{named:?}")),
        keyboard::Key::Character(_) | keyboard::Key::Unidentified => None,
    }
}
