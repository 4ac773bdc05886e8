//! Keys, and the tables in which screens say what each one means.

use crate::game::Direction;
use crate::profile::{Bindings, KeyCode, Slot};
use iced::keyboard::key::{Named, Physical};
use iced::keyboard::{self, Modifiers};
use std::fmt;

/// A key, as a [`Keymap`] names it. Steering goes by where a key is, and the
/// rest by what is printed on it, so that both are where people expect on any layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// Or Enter.
    Space,
    Escape,
    Tab,
    F11,
    /// In lower case.
    Letter(char),
    /// A letter with Ctrl or Cmd.
    Chord(char),
    Digit(u8),
    Plus,
    Minus,
    /// The key that one player steers with.
    Steering(Slot),
    /// In a menu: an arrow, WASD, or what a lone player steers with. It repeats when held.
    Arrow(Direction),
    Position(KeyCode),
    Any,
}

/// A key going down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeyPress {
    position: Option<KeyCode>,
    printed: Option<Key>,
    is_repeat: bool,
}

/// One line of a [`Keymap`].
#[derive(Debug, Clone)]
pub struct Shortcut<Message> {
    pub key: Key,
    /// What its hint says. Without one, the key works and is not shown.
    pub label: Option<&'static str>,
    pub message: Message,
}

/// A screen's keys, as they are just now. The same table answers a key press and
/// makes the row of hints, so the two cannot disagree. Earlier lines win.
#[derive(Debug, Clone)]
pub struct Keymap<Message>(Vec<Shortcut<Message>>);

impl<Message> Keymap<Message> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn key(mut self, key: Key, label: &'static str, message: Message) -> Self {
        self.0.push(Shortcut { key, label: Some(label), message });
        self
    }

    pub fn hidden(mut self, key: Key, message: Message) -> Self {
        self.0.push(Shortcut { key, label: None, message });
        self
    }

    pub fn and(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }

    pub fn map<Outer>(self, wrap: fn(Message) -> Outer) -> Keymap<Outer> {
        let map =
            |Shortcut { key, label, message }| Shortcut { key, label, message: wrap(message) };
        Keymap(self.0.into_iter().map(map).collect())
    }

    /// What a key press means.
    pub fn find(self, press: KeyPress, bindings: &Bindings) -> Option<Message> {
        self.0.into_iter().find(|line| press.is(line.key, bindings)).map(|line| line.message)
    }

    /// Takes a line out, to be shown apart from the rest.
    pub fn take(&mut self, key: Key) -> Option<Shortcut<Message>> {
        Some(self.0.remove(self.0.iter().position(|line| line.key == key)?))
    }

    pub fn into_hints(self) -> Vec<Shortcut<Message>> {
        self.0.into_iter().filter(|line| line.label.is_some()).collect()
    }
}

impl KeyPress {
    pub fn new(
        key: &keyboard::Key,
        physical: Physical,
        modifiers: Modifiers,
        is_repeat: bool,
    ) -> Self {
        // On a Cyrillic or Greek layout, this is the Latin letter in the same place.
        let letter = key.to_latin(physical).map(|letter| letter.to_ascii_lowercase());

        if modifiers.alt() {
            return Self { position: None, printed: None, is_repeat };
        }
        if modifiers.control() || modifiers.logo() {
            return Self { position: None, printed: letter.map(Key::Chord), is_repeat };
        }

        let position = position(key, physical);
        let printed = match (key, letter) {
            (keyboard::Key::Named(Named::Space | Named::Enter), _) => Some(Key::Space),
            (keyboard::Key::Named(Named::Escape), _) => Some(Key::Escape),
            (keyboard::Key::Named(Named::F11), _) => Some(Key::F11),
            (keyboard::Key::Named(Named::Tab), _) => Some(Key::Tab),
            (keyboard::Key::Named(Named::Delete), _) => Some(Key::Letter('x')),
            (_, Some(letter @ 'a'..='z')) => Some(Key::Letter(letter)),
            (_, Some('+' | '=')) => Some(Key::Plus),
            (_, Some('-')) => Some(Key::Minus),
            // By position, since AZERTY has its digits under Shift.
            _ => position.and_then(|key| key.to_string().parse().ok()).map(Key::Digit),
        };

        Self { position, printed, is_repeat }
    }

    fn is(self, key: Key, bindings: &Bindings) -> bool {
        let slot = |bindings: &Bindings| bindings.slot(self.position?);
        let solo_slot = |bindings| slot(bindings).filter(|slot| slot.seat.number() <= 2);

        if self.is_repeat && !matches!(key, Key::Arrow(_)) {
            return false;
        }

        match key {
            Key::Steering(wanted) => slot(bindings) == Some(wanted),
            Key::Arrow(direction) => solo_slot(bindings)
                .or(solo_slot(&Bindings::default()))
                .is_some_and(|slot| slot.direction == direction),
            Key::Position(code) => self.position == Some(code),
            Key::Any => true,
            printed => self.printed == Some(printed),
        }
    }
}

fn position(key: &keyboard::Key, physical: Physical) -> Option<KeyCode> {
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

/// What a hint shows on the key's cap.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Space => f.write_str("Space"),
            Self::Escape => f.write_str("Esc"),
            Self::Tab => f.write_str("Tab"),
            Self::F11 => f.write_str("F11"),
            Self::Letter(letter) => write!(f, "{}", letter.to_ascii_uppercase()),
            Self::Chord(letter) => write!(f, "Ctrl+{}", letter.to_ascii_uppercase()),
            Self::Digit(digit) => write!(f, "{digit}"),
            Self::Plus => f.write_str("+"),
            Self::Minus => f.write_str("\u{2212}"),
            Self::Arrow(direction) | Self::Steering(Slot { direction, .. }) => {
                f.write_str(match direction {
                    Direction::Up => "\u{2191}",
                    Direction::Down => "\u{2193}",
                    Direction::Left => "\u{2190}",
                    Direction::Right => "\u{2192}",
                })
            }
            Self::Position(code) => write!(f, "{code}"),
            Self::Any => f.write_str("Any key"),
        }
    }
}
