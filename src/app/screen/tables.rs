//! The score tables, one at a time.

use super::{Action, Recording};
use crate::app::input::{Command, Input};
use crate::app::widget::Ui;
use crate::app::widget::list::{self, Focus, Gesture, Row, Value};
use crate::app::{Message, Profile};
use crate::setup::Setup;
use crate::store::scores::{Change, Entry, Table};
use iced::Element;

#[derive(Debug)]
pub struct Tables {
    /// Row 0 chooses the table, and the rest are its entries.
    pub focus: Focus,
    shown: Option<Setup>,
    is_asking_to_clear: bool,
}

impl Tables {
    /// Opens on the table of `setup`, if there is one.
    pub fn new(profile: &Profile, setup: &Setup) -> Self {
        let mut tables =
            Self { focus: Focus(0), shown: Some(setup.clone()), is_asking_to_clear: false };

        if tables.table(profile).is_none() {
            tables.shown = profile.scores.tables().first().map(|table| table.setup.clone());
        }
        tables
    }

    pub fn update(&mut self, input: Input, profile: &Profile) -> Option<Action> {
        let Some(table) = self.table(profile) else {
            return (input == Input::Command(Command::Back)).then_some(Action::Back);
        };

        let recording = |entry: &Entry| Recording::Stored(entry.id, entry.date);
        let focused = table.entries.get(self.focus.0.saturating_sub(1)).map(recording);

        match input {
            Input::Command(Command::Confirm) if self.is_asking_to_clear => {
                let other =
                    profile.scores.tables().into_iter().find(|other| other.setup != table.setup);
                *self = Self {
                    focus: Focus(0),
                    shown: other.map(|it| it.setup.clone()),
                    is_asking_to_clear: false,
                };
                return Some(Action::Record(Box::new(Change::Clear(table.setup.clone()))));
            }
            Input::Command(Command::Back) if self.is_asking_to_clear => {
                self.is_asking_to_clear = false
            }
            _ if self.is_asking_to_clear => {}
            Input::Command(Command::Back) => return Some(Action::Back),
            Input::Command(Command::Remove) => self.is_asking_to_clear = true,
            Input::Command(Command::View) => return focused.map(Action::Watch),
            Input::Command(Command::Ghost) => return focused.map(Action::Race),
            _ => {
                let items: Vec<_> =
                    [None].into_iter().chain(table.entries.iter().map(Some)).collect();

                match self.focus.update(input, &items)? {
                    (Some(entry), Gesture::Press) => return Some(Action::Watch(recording(entry))),
                    (_, gesture) => {
                        let setups: Vec<&Setup> =
                            profile.scores.tables().iter().map(|it| &it.setup).collect();
                        self.shown = Some(gesture.cycle(&setups, &&table.setup).clone());
                        self.focus = Focus(0);
                    }
                }
            }
        }

        None
    }

    pub fn view<'a>(&self, ui: Ui, profile: &Profile) -> Element<'a, Message> {
        let heading = ui.heading("Scores");

        match self.table(profile) {
            None => ui.page(heading, ui.vacancy("No scores yet. Go and eat an apple."), []),
            Some(table) if self.is_asking_to_clear => ui.page(
                heading,
                ui.question(format!("Clear every score of {}?", table.setup.name()), "Clear"),
                [],
            ),
            Some(_) => {
                let keys = [
                    ("V", "Replay", Command::View),
                    ("G", "Ghost", Command::Ghost),
                    ("X", "Clear", Command::Remove),
                ];
                let hints =
                    [ui.hint("\u{2191} \u{2193}", "Move"), ui.hint("\u{2190} \u{2192}", "Table")];
                ui.page(
                    heading,
                    list::view(ui, self.rows(profile), self.focus),
                    hints.into_iter().chain(keys.map(|it| ui.shortcut(it))),
                )
            }
        }
    }

    pub fn rows(&self, profile: &Profile) -> Vec<Row> {
        let Some(table) = self.table(profile) else { return Vec::new() };
        let tables = profile.scores.tables();
        let place = tables.iter().position(|other| other.setup == table.setup).unwrap_or(0) + 1;

        let attempts =
            format!("{} attempt{}", table.attempts, if table.attempts == 1 { "" } else { "s" });
        let chooser = Row::choice(table.setup.name(), format!("{place} of {}", tables.len()))
            .detail(attempts);

        let entries = (1..).zip(&table.entries).map(|(rank, entry): (u8, _)| {
            let words = format!("{rank}.   {}   in {}{}", entry.day(), entry.ms, entry.remarks());
            Row::new(words, Value::Text(entry.score.to_string()))
        });

        [chooser].into_iter().chain(entries).collect()
    }

    fn table<'a>(&self, profile: &'a Profile) -> Option<&'a Table> {
        profile.scores.table(self.shown.as_ref()?).filter(|table| !table.entries.is_empty())
    }
}
