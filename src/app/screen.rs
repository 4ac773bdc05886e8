//! The screens. Each has its own state, `update` and `view`, and changes
//! nothing outside itself: it answers with an [`Action`] for the app to carry out.

mod bar;
mod form;
mod keys;
mod menu;
mod play;
mod preferences;
mod saves;
mod tables;
mod watch;

pub use form::{Form, FormKind};
pub use keys::Keys;
pub use menu::Menu;
pub use play::Play;
pub use preferences::Preferences;
pub use saves::Saves;
pub use tables::Tables;
pub use watch::Watch;

use super::input::{Command, Input};
use super::widget::Ui;
use super::widget::list::{Focus, Row};
use super::{Message, Profile};
use crate::replay::{Replay, RunId};
use crate::sound::Sound;
use crate::store::State;
use crate::store::saves::{Listing, Save};
use crate::store::scores::Change;
use crate::store::settings::Settings;
use crate::store::state::Choice;
use iced::{Element, Task};
use jiff::Timestamp;
use std::path::PathBuf;
use std::time::Instant;

#[derive(Debug)]
pub enum Action {
    Open(Page),
    Back,
    /// Put a game from the menu on the board.
    Choose(Choice),
    /// Let the autopilot play.
    Demonstrate,
    /// Start the game on the board afresh.
    Again,
    /// The player has started or resumed.
    Begin,
    Sound(Sound),
    Configure(Box<Settings>),
    Remember(Box<State>),
    ToggleFullScreen,
    Record(Box<Change>),
    Save(Box<Save>),
    Spend(RunId),
    /// Store the replay of a finished run.
    Keep(Box<Replay>),
    Watch(Recording),
    Race(Recording),
    Resume(PathBuf),
    Discard(PathBuf),
    Quit,
}

#[derive(Debug)]
pub enum Page {
    Menu,
    Form(FormKind),
    Saves(Vec<Listing>),
    Scores,
    Settings,
    Keys,
}

#[derive(Debug)]
pub enum Recording {
    Held(Box<Replay>),
    /// In the folder of replays.
    Stored(RunId, Timestamp),
}

/// A screen that covers the board.
#[derive(Debug)]
pub enum Screen {
    Menu(Menu),
    Form(Box<Form>),
    Saves(Saves),
    Scores(Tables),
    Settings(Box<Preferences>),
    Keys(Keys),
    Watch(Box<Watch>),
}

impl Screen {
    pub fn update(&mut self, input: Input, profile: &Profile) -> Option<Action> {
        match self {
            // These may have a question open, which Esc closes first.
            Self::Saves(saves) => saves.update(input),
            Self::Scores(tables) => tables.update(input, profile),
            Self::Keys(keys) => keys.update(input, profile),
            _ if input == Input::Command(Command::Back) => Some(Action::Back),
            Self::Menu(menu) => menu.update(input),
            Self::Form(form) => form.update(input, profile),
            Self::Settings(preferences) => preferences.update(input, profile),
            Self::Watch(watch) => watch.update(input),
        }
    }

    pub fn view<'a>(&'a self, ui: Ui, profile: &'a Profile) -> Element<'a, Message> {
        match self {
            Self::Menu(menu) => menu.view(ui, profile),
            Self::Form(form) => form.view(ui, profile),
            Self::Saves(saves) => saves.view(ui),
            Self::Scores(tables) => tables.view(ui, profile),
            Self::Settings(preferences) => preferences.view(ui, profile),
            Self::Keys(keys) => keys.view(ui, profile),
            Self::Watch(watch) => watch.view(ui, profile),
        }
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Action> {
        match self {
            Self::Watch(watch) => watch.tick(now),
            _ => Vec::new(),
        }
    }

    pub fn is_moving(&self) -> bool {
        matches!(self, Self::Watch(watch) if watch.is_moving())
    }

    pub fn offer_saves(&mut self, listings: &[Listing]) {
        match self {
            Self::Menu(menu) => menu.offer(listings.to_vec()),
            Self::Saves(saves) => saves.offer(listings.to_vec()),
            _ => {}
        }
    }

    /// The screen's name, and the row in focus.
    pub fn title(&self, profile: &Profile) -> Vec<String> {
        let name = match self {
            Self::Menu(_) => "Menu",
            Self::Form(form) => form.name(),
            Self::Saves(_) => "Saved runs",
            Self::Scores(_) => "Scores",
            Self::Settings(_) => "Settings",
            Self::Keys(_) => "Keys",
            Self::Watch(watch) => return watch.title(),
        };

        let (rows, focus) = self.list(profile);
        [name.to_owned()].into_iter().chain(rows.get(focus.0).map(Row::spoken)).collect()
    }

    /// Scrolls to the row in focus, unless a click put it there.
    pub fn reveal_focus(&self, input: Input, profile: &Profile) -> Task<Message> {
        let (rows, focus) = self.list(profile);
        let is_under_pointer = matches!(input, Input::Row(index, _) if index == focus.0);
        if is_under_pointer { Task::none() } else { focus.reveal(rows.len()) }
    }

    fn list(&self, profile: &Profile) -> (Vec<Row>, Focus) {
        match self {
            Self::Menu(menu) => (menu.rows(profile), menu.focus),
            Self::Form(form) => (form.rows(), form.focus),
            Self::Saves(saves) => (saves.rows(), saves.focus),
            Self::Scores(tables) => (tables.rows(profile), tables.focus),
            Self::Settings(preferences) => (preferences.rows(profile), preferences.focus),
            Self::Keys(keys) => (keys.rows(profile), keys.focus),
            Self::Watch(_) => Default::default(),
        }
    }
}
