//! Choosing the steering keys.

use super::Action;
use crate::app::arena::Shape;
use crate::app::input::{Command, Input, Press};
use crate::app::widget::Ui;
use crate::app::widget::list::{self, Focus, Gesture, Row, Value};
use crate::app::{Message, Profile};
use crate::game::{Direction, Seat};
use crate::store::settings::{Bindings, Settings, Slot};
use iced::Element;
use iced::widget::column;

#[derive(Debug)]
pub struct Keys {
    pub focus: Focus,
    seat: Seat,
    /// The direction whose new key is awaited.
    listening: Option<Direction>,
    /// Why the last key was not taken.
    refusal: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Seat,
    Key(Direction),
    Reset,
}

const ITEMS: [Item; 6] = [
    Item::Seat,
    Item::Key(Direction::Up),
    Item::Key(Direction::Down),
    Item::Key(Direction::Left),
    Item::Key(Direction::Right),
    Item::Reset,
];

impl Default for Keys {
    fn default() -> Self {
        Self { focus: Focus(0), seat: Seat::FIRST, listening: None, refusal: None }
    }
}

impl Keys {
    pub fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    /// Takes the key that was awaited, unless it clashes.
    pub fn hear(&mut self, press: Press, profile: &Profile) -> Option<Action> {
        let slot =
            Slot { seat: self.seat, direction: self.listening.filter(|_| !press.is_repeat)? };
        let mut settings = profile.settings.clone();

        if press.command == Some(Command::Back) {
            (self.listening, self.refusal) = (None, None);
            return None;
        }

        self.refusal = match press.position {
            Some(key) => {
                settings.keys.bind(slot, key).err().map(|clash| format!("{clash}. Try another."))
            }
            None => Some("That key cannot steer. Try another.".into()),
        };

        self.refusal.is_none().then(|| {
            self.listening = None;
            Action::Configure(Box::new(settings))
        })
    }

    pub fn update(&mut self, input: Input, profile: &Profile) -> Option<Action> {
        let was_listening = self.listening.take().is_some();
        self.refusal = None;

        if input == Input::Command(Command::Back) {
            return (!was_listening).then_some(Action::Back);
        }

        match self.focus.update(input, &ITEMS)? {
            (Item::Seat, gesture) => self.seat = gesture.cycle(&Seat::ALL, &self.seat),
            (Item::Key(direction), Gesture::Press) => self.listening = Some(direction),
            (Item::Reset, Gesture::Press) => {
                let settings = Settings { keys: Bindings::default(), ..profile.settings.clone() };
                return Some(Action::Configure(Box::new(settings)));
            }
            _ => {}
        }

        None
    }

    pub fn view<'a>(&self, ui: Ui, profile: &Profile) -> Element<'a, Message> {
        let note = match &self.refusal {
            Some(refusal) => ui.muted(refusal.clone()).color(ui.look.ui.alarm),
            None => ui.muted("Keys go by position. Playing alone, the first two sets both steer."),
        };

        let content = column![note, list::view(ui, self.rows(profile), self.focus)];
        ui.page(ui.heading("Keys"), content.spacing(ui.px(8.0)), list::form_keys(ui))
    }

    pub fn rows(&self, profile: &Profile) -> Vec<Row> {
        let row = |item| match item {
            Item::Seat => {
                Row::choice("Player", self.seat.number()).icon(Shape::portrait(self.seat))
            }
            Item::Key(direction) => {
                let key = match self.listening == Some(direction) {
                    true => "Press a key, or Esc".into(),
                    false => {
                        profile.settings.keys.key(Slot { seat: self.seat, direction }).to_string()
                    }
                };
                Row::new(format!("{direction:?}"), Value::Text(key))
            }
            Item::Reset => Row::link("Reset every player's keys"),
        };

        ITEMS.map(row).into()
    }
}
