//! Keys, and the tables in which screens say what each one means.

pub mod gamepads;
mod key;
mod press;

pub use key::{Key, Role, Trigger};
pub use press::{Held, KeyPress};

use crate::profile::Bindings;

/// One line of a [`Keymap`].
#[derive(Debug, Clone)]
pub struct Shortcut<Message> {
    pub trigger: Trigger,
    /// What its hint says. Without one, the key works and is not shown.
    pub label: Option<&'static str>,
    pub message: Message,
    pub reach: Reach,
    pub when_held: Held,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Any,
    Keyboard,
}

impl<Message> Shortcut<Message> {
    pub fn new(trigger: impl Into<Trigger>, label: &'static str, message: Message) -> Self {
        let (trigger, label) = (trigger.into(), Some(label));
        Self { trigger, label, message, reach: Reach::Any, when_held: Held::Once }
    }

    /// The one that is shown.
    pub fn key(&self) -> Key {
        self.trigger.keys()[0]
    }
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

    pub fn key(self, trigger: impl Into<Trigger>, label: &'static str, message: Message) -> Self {
        self.with(Some(Shortcut::new(trigger, label, message)))
    }

    pub fn hidden(self, trigger: impl Into<Trigger>, message: Message) -> Self {
        self.with(Some(Shortcut { label: None, ..Shortcut::new(trigger, "", message) }))
    }

    /// Leaves these keys without buttons after a touch, since a finger has another way to do these
    /// things.
    pub fn for_keyboard(self) -> Self {
        Self(self.0.into_iter().map(|line| Shortcut { reach: Reach::Keyboard, ..line }).collect())
    }

    /// Makes the keys of some messages repeat while they are held.
    pub fn repeating(mut self, is_meant: impl Fn(&Message) -> bool) -> Self {
        self.0
            .iter_mut()
            .filter(|line| is_meant(&line.message))
            .for_each(|line| line.when_held = Held::Repeats);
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

    pub fn map<Outer>(self, wrap: impl Fn(Message) -> Outer) -> Keymap<Outer> {
        let map = |Shortcut { trigger, label, message, reach, when_held }| Shortcut {
            when_held,
            trigger,
            label,
            reach,
            message: wrap(message),
        };
        Keymap(self.0.into_iter().map(map).collect())
    }

    /// Hides the hints of letters, so that in a running game none of them can take a key from steering.
    pub fn steering_first(self) -> Self {
        let is_printed = |line: &Shortcut<_>| line.key().is_printed();
        let plain = |line| if is_printed(&line) { Shortcut { label: None, ..line } } else { line };
        Self(self.0.into_iter().map(plain).collect())
    }

    /// What a key press means.
    pub fn find(self, press: KeyPress, bindings: &Bindings) -> Option<Message> {
        // On some layouts a letter that is on offer lies where others steer, as R does on Colemak.
        let is_on_offer = |line: &Shortcut<_>| line.label.is_some() && line.key().is_printed();
        let matches = self.0.into_iter().filter(|line| {
            // A gamepad has too few buttons to spend one on a chord that is not on offer.
            let is_reached =
                line.label.is_some() || !press.is_on_gamepad() || !line.key().is_chord();
            is_reached
                && line.trigger.keys().iter().any(|&key| press.is(key, line.when_held, bindings))
        });
        matches.min_by_key(|line| !is_on_offer(line)).map(|line| line.message)
    }

    /// Takes a line out, to be shown apart from the rest. A hidden one stays.
    pub fn take(&mut self, role: Role) -> Option<Shortcut<Message>> {
        let is_wanted =
            |line: &Shortcut<Message>| line.trigger == role.into() && line.label.is_some();
        Some(self.0.remove(self.0.iter().position(is_wanted)?))
    }

    /// Takes out the shortcuts for less and more, if the keymap has both with no words of their
    /// own.
    pub fn take_steps(&mut self) -> Option<(Shortcut<Message>, Shortcut<Message>)> {
        let has = |role: Role| {
            self.0.iter().any(|line| line.trigger == role.into() && line.label == Some(""))
        };
        (has(Role::Less) && has(Role::More))
            .then(|| self.take(Role::Less).zip(self.take(Role::More)))?
    }

    pub fn has_hints(&self) -> bool {
        self.0.iter().any(|line| line.label.is_some())
    }

    pub fn into_hints(self) -> Vec<Shortcut<Message>> {
        self.0.into_iter().filter(|line| line.label.is_some()).collect()
    }
}
