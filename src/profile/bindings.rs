//! Which keys steer which snake.

use crate::game::{Direction, Seat};
use std::fmt;

/// A position on the keyboard, named for what a US keyboard has there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeyCode(&'static str);

const NAMES: &str = "Up Down Left Right A B C D E F G H I J K L M N O P Q R S T U V W X Y Z \
    0 1 2 3 4 5 6 7 8 9 Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 \
    Numpad9 Comma Period Slash Semicolon Quote Backquote Backslash BracketLeft BracketRight \
    Insert Delete Home End PageUp PageDown Space Escape Enter Tab F11 Minus Equal";

/// The keys that the game needs for itself while a board is showing.
const RESERVED: &str = "Space Escape Enter Tab F11 Minus Equal P Q R M G V X";

impl KeyCode {
    /// Takes the W3C's names too, such as `KeyW` and `ArrowUp`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace([' ', '_', '-'], "");
        let bare = ["key", "digit", "arrow"].iter().find_map(|prefix| name.strip_prefix(prefix));

        NAMES.split(' ').find(|known| known.eq_ignore_ascii_case(bare.unwrap_or(&name))).map(Self)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.split(' ').map(Self)
    }

    /// The way that its arrow points, if it is on the number pad.
    pub fn numpad_direction(self) -> Option<Direction> {
        match self.0 {
            "Numpad8" => Some(Direction::Up),
            "Numpad2" | "Numpad5" => Some(Direction::Down),
            "Numpad4" => Some(Direction::Left),
            "Numpad6" => Some(Direction::Right),
            _ => None,
        }
    }

    /// What a US keyboard has printed there.
    pub fn us_legend(self) -> String {
        let legend = match self.0 {
            "Up" => "\u{2191}",
            "Down" => "\u{2193}",
            "Left" => "\u{2190}",
            "Right" => "\u{2192}",
            "Comma" => ",",
            "Period" => ".",
            "Slash" => "/",
            "Semicolon" => ";",
            "Quote" => "'",
            "Backquote" => "`",
            "Backslash" => "\\",
            "BracketLeft" => "[",
            "BracketRight" => "]",
            "Minus" => "-",
            "Equal" => "=",
            name => name,
        };
        legend.replace("Numpad", "Num ")
    }

    fn is_reserved(self) -> bool {
        RESERVED.split(' ').any(|name| name == self.0)
    }
}

impl fmt::Display for KeyCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// What a steering key is bound to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub seat: Seat,
    pub direction: Direction,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Seat::ALL
            .into_iter()
            .flat_map(|seat| Direction::ALL.map(|direction| Self { seat, direction }))
    }

    /// The names of its table and its key in the settings file.
    pub fn path(self) -> [String; 2] {
        [format!("player{}", self.seat.number()), self.direction.name().into()]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conflict {
    /// The key is one of the game's own.
    Reserved(KeyCode),
    Taken(KeyCode, Slot),
}

/// A key for each [`Slot`], and no key for two.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bindings([[KeyCode; 4]; Seat::MAX]);

impl Default for Bindings {
    fn default() -> Self {
        let names = [
            ["Up", "Down", "Left", "Right"],
            ["W", "S", "A", "D"],
            ["I", "K", "J", "L"],
            ["Numpad8", "Numpad5", "Numpad4", "Numpad6"],
        ];

        Self(names.map(|keys| keys.map(KeyCode)))
    }
}

impl Bindings {
    pub fn key(&self, slot: Slot) -> KeyCode {
        self.0[slot.seat.index()][slot.direction as usize]
    }

    pub fn slot(&self, key: KeyCode) -> Option<Slot> {
        let find = |key| Slot::all().find(|&slot| self.key(slot) == key);

        // Half the world goes down with the 2 of the number pad, where its arrow is.
        if key == KeyCode("Numpad2") { find(key).or(find(KeyCode("Numpad5"))) } else { find(key) }
    }

    pub fn bind(&mut self, slot: Slot, key: KeyCode) -> Result<(), Conflict> {
        self.check(slot, key)?;
        self.set(slot, key);
        Ok(())
    }

    /// The defaults with all of `wanted` at once, so that two keys can swap.
    /// A key that conflicts is dropped, and returned by its index.
    pub fn with(wanted: &[(Slot, KeyCode)]) -> (Self, Vec<(usize, Conflict)>) {
        let (defaults, mut bindings, mut dropped) = (Self::default(), Self::default(), Vec::new());
        wanted.iter().for_each(|&(slot, key)| bindings.set(slot, key));

        // A default that comes back may conflict with another key in turn.
        while let Some((index, conflict)) =
            wanted.iter().enumerate().rev().find_map(|(index, &(slot, key))| {
                let stands = bindings.key(slot) == key && key != defaults.key(slot);
                if stands { Some((index, bindings.check(slot, key).err()?)) } else { None }
            })
        {
            let slot = wanted[index].0;
            bindings.set(slot, defaults.key(slot));
            dropped.push((index, conflict));
        }

        (bindings, dropped)
    }

    /// Gives each of two slots the other's key.
    pub fn swap(&mut self, one: Slot, other: Slot) {
        let key = self.key(one);
        self.set(one, self.key(other));
        self.set(other, key);
    }

    fn check(&self, slot: Slot, key: KeyCode) -> Result<(), Conflict> {
        if key.is_reserved() {
            return Err(Conflict::Reserved(key));
        }

        match Slot::all().find(|&other| other != slot && self.key(other) == key) {
            Some(other) => Err(Conflict::Taken(key, other)),
            None => Ok(()),
        }
    }

    fn set(&mut self, slot: Slot, key: KeyCode) {
        self.0[slot.seat.index()][slot.direction as usize] = key;
    }
}
