use crate::app::language::t;
use crate::game::Direction;
use crate::platform::{self, gamepad::Button};
use crate::profile::{KeyCode, Slot};
use std::fmt;

/// A key, as a key map names it. Steering goes by where a key is, and the
/// rest by what is printed on it, so that both are where people expect on any layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Space,
    Enter,
    Delete,
    Escape,
    Tab,
    F11,
    /// A letter, in lower case.
    Letter(char),
    /// A letter with Ctrl or Cmd.
    Chord(char),
    /// A chord with Shift held too. On a screen that has no use for it, it counts as the plain chord.
    ShiftChord(char),
    Digit(u8),
    Plus,
    Minus,
    /// The key that one player steers with.
    Steering(Slot),
    /// A direction in a menu: an arrow, WASD, the number pad, or what a lone player steers with. It
    /// repeats when held.
    Arrow(Direction),
    /// An arrow of the number pad.
    Numpad(Direction),
    Position(KeyCode),
    Any,
}

/// What a shortcut is for, where that is alike on every screen. A view places its buttons by these.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The one thing to press first.
    Confirm,
    Back,
    /// The shortcut that takes something away, such as a score table or a saved run.
    Destroy,
    Less,
    More,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    Role(Role),
    Key(Key),
}

impl Trigger {
    pub fn keys(&self) -> &[Key] {
        match self {
            Self::Role(Role::Confirm) => &[Key::Space, Key::Enter],
            Self::Role(Role::Back) => &[Key::Escape],
            Self::Role(Role::Destroy) => &[Key::Letter('x'), Key::Delete],
            Self::Role(Role::Less) => &[Key::Minus],
            Self::Role(Role::More) => &[Key::Plus],
            Self::Key(key) => std::slice::from_ref(key),
        }
    }
}

impl From<Role> for Trigger {
    fn from(role: Role) -> Self {
        Self::Role(role)
    }
}

impl From<Key> for Trigger {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl Key {
    /// The button of a gamepad that stands for it. No screen offers two keys that share one.
    pub fn button(self) -> Option<Button> {
        Some(match self {
            Self::Arrow(direction)
            | Self::Numpad(direction)
            | Self::Steering(Slot { direction, .. }) => Button::Toward(direction),
            Self::Space => Button::A,
            Self::Escape => Button::B,
            Self::Letter('x') | Self::Delete => Button::X,
            Self::Tab => Button::Y,
            Self::Minus | Self::Chord('z') => Button::LB,
            Self::Plus | Self::Chord('y') => Button::RB,
            Self::Letter('v') | Self::Chord('v') => Button::LT,
            Self::Letter('g' | 't') => Button::RT,
            Self::Chord('c') => Button::LS,
            Self::Letter('c' | 'm') | Self::Chord('s') => Button::RS,
            Self::Letter('r') | Self::Chord('q') => Button::Select,
            Self::Letter('p') | Self::Enter => Button::Start,
            _ => return None,
        })
    }

    pub fn is_chord(self) -> bool {
        matches!(self, Self::Chord(_) | Self::ShiftChord(_))
    }

    /// Whether it goes by what is printed on it.
    pub fn is_printed(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Digit(_) | Self::Plus | Self::Minus)
    }
}

/// What a hint shows on the key's cap.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Space => f.write_str(t!("key-space")),
            Self::Enter => f.write_str(t!("key-enter")),
            Self::Delete => f.write_str(t!("key-delete")),
            Self::Escape => f.write_str(t!("key-escape")),
            Self::Tab => f.write_str(t!("key-tab")),
            Self::F11 => f.write_str("F11"),
            Self::Letter(letter) => write!(f, "{}", letter.to_ascii_uppercase()),
            Self::Chord(letter) => {
                let modifier =
                    if platform::is_apple() { t!("key-command") } else { t!("key-control") };
                write!(f, "{modifier}+{}", letter.to_ascii_uppercase())
            }
            Self::ShiftChord(letter) => write!(f, "{}+{}", t!("key-shift"), Self::Chord(letter)),
            Self::Digit(digit) => write!(f, "{digit}"),
            Self::Plus => f.write_str("+"),
            Self::Minus => f.write_str("\u{2212}"),
            Self::Arrow(direction)
            | Self::Numpad(direction)
            | Self::Steering(Slot { direction, .. }) => f.write_str(match direction {
                Direction::Up => "\u{2191}",
                Direction::Down => "\u{2193}",
                Direction::Left => "\u{2190}",
                Direction::Right => "\u{2192}",
            }),
            Self::Position(code) => write!(f, "{code}"),
            Self::Any => f.write_str(t!("key-any")),
        }
    }
}
