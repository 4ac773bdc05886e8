//! Keys, and the tables in which screens say what each one means.

mod key;
mod press;

pub use key::Key;
pub use press::KeyPress;

use crate::profile::Bindings;

/// One line of a [`Keymap`].
#[derive(Debug, Clone)]
pub struct Shortcut<Message> {
    pub key: Key,
    /// What its hint says. Without one, the key works and is not shown.
    pub label: Option<&'static str>,
    pub message: Message,
}

/// A screen's keys, as they are just now. The same table answers a key press and
/// makes the row of hints, so the two cannot disagree. Of two lines for one key press,
/// a letter with a hint wins, and otherwise the earlier.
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

    pub fn with(mut self, shortcut: Option<Shortcut<Message>>) -> Self {
        self.0.extend(shortcut);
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

    /// The same keys, with no hints.
    pub fn unlabelled(self) -> Self {
        Self(self.0.into_iter().map(|line| Shortcut { label: None, ..line }).collect())
    }

    /// What a key press means.
    pub fn find(self, press: KeyPress, bindings: &Bindings) -> Option<Message> {
        // On some layouts a letter that is on offer lies where others steer, as R does on Colemak.
        let is_on_offer = |line: &Shortcut<_>| line.label.is_some() && line.key.is_printed();
        let matches = self.0.into_iter().filter(|line| press.is(line.key, bindings));
        matches.min_by_key(|line| !is_on_offer(line)).map(|line| line.message)
    }

    /// Takes a line out, to be shown apart from the rest.
    pub fn take(&mut self, key: Key) -> Option<Shortcut<Message>> {
        Some(self.0.remove(self.0.iter().position(|line| line.key == key)?))
    }

    pub fn into_hints(self) -> Vec<Shortcut<Message>> {
        self.0.into_iter().filter(|line| line.label.is_some()).collect()
    }
}
