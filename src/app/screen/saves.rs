//! The unfinished runs, to resume or to discard.

use super::Action;
use crate::app::Message;
use crate::app::input::{Command, Input};
use crate::app::widget::Ui;
use crate::app::widget::list::{self, Focus, Gesture, Row, Value};
use crate::store::saves::Listing;
use iced::Element;

#[derive(Debug)]
pub struct Saves {
    pub focus: Focus,
    listings: Vec<Listing>,
    /// The run that the player is being asked about.
    doomed: Option<Listing>,
}

impl Saves {
    pub fn new(listings: Vec<Listing>) -> Self {
        Self { focus: Focus(0), listings, doomed: None }
    }

    pub fn offer(&mut self, listings: Vec<Listing>) {
        self.focus.0 = self.focus.0.min(listings.len().saturating_sub(1));
        self.listings = listings;
    }

    pub fn update(&mut self, input: Input) -> Option<Action> {
        match (input, &self.doomed) {
            (Input::Command(Command::Confirm), Some(_)) => {
                return self.doomed.take().map(|it| Action::Discard(it.path));
            }
            (Input::Command(Command::Back), Some(_)) => self.doomed = None,
            (_, Some(_)) => {}
            (Input::Command(Command::Back), None) => return Some(Action::Back),
            (Input::Command(Command::Remove), None) => {
                self.doomed = self.listings.get(self.focus.0).cloned()
            }
            // A click first chooses a run, so that the mouse can discard any of them.
            (Input::Row(index, _), None) if index != self.focus.0 => self.focus.0 = index,
            (_, None) => {
                if let (listing, Gesture::Press) = self.focus.update(input, &self.listings)? {
                    return Some(Action::Resume(listing.path));
                }
            }
        }

        None
    }

    pub fn view<'a>(&self, ui: Ui) -> Element<'a, Message> {
        let heading = ui.heading("Saved runs");

        match &self.doomed {
            _ if self.listings.is_empty() => {
                ui.page(heading, ui.vacancy("No other runs are saved."), [])
            }
            Some(run) => ui.page(
                heading,
                ui.question(format!("Discard this run of {}?", run.name), "Discard"),
                [],
            ),
            None => {
                let keys = list::keys(ui, "Resume").into_iter().chain([ui.shortcut((
                    "X",
                    "Discard",
                    Command::Remove,
                ))]);
                ui.page(heading, list::view(ui, self.rows(), self.focus), keys)
            }
        }
    }

    pub fn rows(&self) -> Vec<Row> {
        let row = |run: &Listing| {
            let begun =
                run.date.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M");
            Row::new(&run.name, Value::Text(format!("Score {}", run.score)))
                .detail(format!("Begun {begun}, stopped at {}", run.time))
        };

        self.listings.iter().map(row).collect()
    }
}
