//! The application's state, and what its tasks come back with.

use crate::app::disk::Report;
use crate::app::loader::{Loaded, Loader, Recording, Request};
use crate::app::notice::{Notice, Notices};
use crate::app::screen::{Play, Screen};
use crate::app::storage::Storage;
use crate::app::theme::Theme;
use crate::app::window::{self, Window};
use crate::coach::Lesson;
use crate::platform::Speaker;
use crate::profile::{Profile, Settings};
use crate::replay::{RunId, VerifiedReplay};
use crate::session::Session;
use crate::setup::Maze;
use crate::sound::Sound;
use crate::store::levels;
use crate::store::levels::SaveError;
use crate::store::saves::Listing;
use iced::Task;
use jiff::civil::Date;

pub struct Model {
    /// The board is always there, under any other screens.
    pub play: Play,
    pub screens: Vec<Screen>,
    pub storage: Storage,
    pub loader: Loader,
    pub notices: Notices,
    pub window: Window,
    /// Gives the date. Tests put in their own.
    pub today: fn() -> Date,
    pub speaker: Speaker,
}

/// What the model's tasks come back with.
#[derive(Debug)]
pub enum Reply {
    Window(window::Report),
    Written(Report),
    Loaded(Request, Loaded),
    Ghost(RunId, VerifiedReplay),
    Lesson(Box<Lesson>),
    Mazes(Vec<Maze>, Vec<levels::Error>),
    Saves(Vec<Listing>),
    MazeSaved(Maze, Result<String, SaveError>),
    /// What is to be copied.
    SharedText(Result<String, Notice>),
    Clipboard(Option<String>),
    ReadyToExit,
}

impl Model {
    /// iced has no support for screen readers, so this line says what is going on.
    pub fn title(&self) -> String {
        let parts = match self.screens.last() {
            None => self.play.title(self.profile()),
            Some(screen) => screen.title(self.profile()),
        };

        format!("Snake \u{2014} {}", parts.join(" \u{2014} "))
    }

    pub fn theme(&self) -> Theme {
        *Theme::of(self.settings().theme)
    }

    pub fn profile(&self) -> &Profile {
        self.storage.profile()
    }

    pub fn settings(&self) -> &Settings {
        &self.profile().settings
    }

    pub fn session(&self) -> &Session {
        self.play.session()
    }

    /// The replay of the run on the board.
    pub fn recording(&self) -> Recording {
        Recording::InMemory(Box::new(self.session().run().replay()))
    }

    pub fn sound(&mut self, sounds: impl IntoIterator<Item = Sound>) -> Task<Reply> {
        let volume = if self.settings().muted { 0 } else { self.settings().volume };
        sounds.into_iter().for_each(|sound| self.speaker.play(sound, volume));
        Task::none()
    }

    /// The sound of something small that was done in a menu.
    pub fn click(&mut self) -> Task<Reply> {
        self.sound([Sound::Tick])
    }
}
