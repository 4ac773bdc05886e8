//! The unfinished runs, to resume or to discard.

use crate::app::input::{Key, Keymap};
use crate::app::theme::Element;
use crate::app::widget::{List, Row, Ui, page};
use crate::store::saves::{Listing, SaveFile};
use jiff::tz::TimeZone;

const HEADING: &str = "Saved runs";

#[derive(Debug, Default)]
pub struct Saves {
    focus: usize,
    /// None until the disk has answered.
    listings: Option<Vec<Listing>>,
    /// The run that the player is being asked about.
    to_discard: Option<Listing>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(usize),
    Resume(SaveFile),
    AskToDiscard,
    Discard(SaveFile),
    Keep,
    Back,
}

#[derive(Debug)]
pub enum Action {
    None,
    Resume(SaveFile),
    Discard(SaveFile),
    Close,
}

impl Saves {
    pub fn set_listings(&mut self, listings: Vec<Listing>) {
        self.focus = self.focus.min(listings.len().saturating_sub(1));
        self.listings = Some(listings);
    }

    pub fn update(&mut self, message: Message) -> Action {
        self.to_discard = None;

        match message {
            Message::Focus(index) => self.focus = index,
            Message::AskToDiscard => self.to_discard = self.listings().get(self.focus).cloned(),
            Message::Keep => {}
            Message::Resume(file) => return Action::Resume(file),
            Message::Discard(file) => return Action::Discard(file),
            Message::Back => return Action::Close,
        }

        Action::None
    }

    pub fn keys(&self) -> Keymap<Message> {
        if let Some(run) = &self.to_discard {
            return page::answers("Discard", Message::Discard(run.file.clone()), Message::Keep);
        }

        let keys = self.list().keys("Resume").key(Key::Escape, "Back", Message::Back);
        if self.listings().is_empty() {
            return keys;
        }
        keys.key(Key::Letter('x'), "Discard", Message::AskToDiscard)
    }

    pub fn view(&self, ui: Ui) -> Element<'_, Message> {
        if let Some(run) = &self.to_discard {
            let question = format!("Discard this run of {}?", run.setup.label());
            page::question(ui, HEADING, question, self.keys())
        } else if self.listings.as_ref().is_some_and(Vec::is_empty) {
            page::empty(ui, HEADING, "No other runs are saved.", self.keys())
        } else {
            page::view(ui, HEADING, self.list().click_to_focus().view(ui), self.keys())
        }
    }

    pub fn list(&self) -> List<Message> {
        let indices: Vec<usize> = (0..self.listings().len()).collect();

        List::new(&indices, self.focus, Message::Focus, |index| {
            let run = &self.listings()[index];
            let begun = run.date.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M");

            Row::link(run.setup.label(), Message::Resume(run.file.clone()))
                .value(format!("Score {}", run.score))
                .detail(format!("Begun {begun}, stopped at {}", run.time))
        })
    }

    fn listings(&self) -> &[Listing] {
        self.listings.as_deref().unwrap_or_default()
    }
}
