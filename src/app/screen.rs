//! The screens. Each has its own state, `Message`, key map, `update` and `view`.
//! It changes nothing outside itself: it answers with an `Action` for the app to carry out.

pub mod calendar;
pub mod editor;
mod figures;
pub mod form;
mod frame;
pub mod journey;
pub mod keys;
pub mod loading;
mod medals;
pub mod menu;
pub mod pasted;
pub mod play;
pub mod practice;
mod samples;
pub mod saves;
pub mod scores;
pub mod settings;
mod sight;
mod sounds;
mod steering;
pub mod watch;

pub use calendar::Calendar;
pub use editor::Editor;
pub use form::Form;
pub use journey::Journey;
pub use keys::Keys;
pub use loading::Loading;
pub use menu::Menu;
pub use pasted::Pasted;
pub use play::Play;
pub use practice::Practice;
pub use saves::Saves;
pub use scores::Scores;
pub use settings::Settings;
pub use watch::Watch;

use crate::app::widget::list::Focus;
use crate::profile::Profile;
use crate::setup::Maze;
use crate::store::saves::Listing;
use jiff::civil::Date;

/// A screen that covers the board.
#[derive(Debug)]
pub enum Screen {
    Menu(Menu),
    Journey(Journey),
    Calendar(Box<Calendar>),
    Form(Box<Form>),
    Editor(Box<Editor>),
    Pasted(Box<Pasted>),
    Saves(Saves),
    Scores(Scores),
    Settings(Box<Settings>),
    Keys(Keys),
    Watch(Box<Watch>),
    Practice(Box<Practice>),
    Loading(Loading),
}

impl Screen {
    /// The screen's name, and what is in focus.
    pub fn title(&self, profile: &Profile) -> Vec<String> {
        let name = match self {
            Self::Menu(_) => "Menu",
            Self::Form(form) => form.name(),
            Self::Saves(_) => "Saved runs",
            Self::Scores(_) => "Scores",
            Self::Settings(_) => "Settings",
            Self::Keys(_) => "Keys",
            Self::Journey(journey) => return journey.title(profile),
            Self::Calendar(calendar) => return calendar.title(profile),
            Self::Editor(editor) => return editor.title(),
            Self::Pasted(pasted) => return pasted.title(),
            Self::Watch(watch) => return watch.title(),
            Self::Practice(practice) => return practice.title(),
            Self::Loading(loading) => return loading.title(),
        };

        [name.to_owned()].into_iter().chain(self.focus(profile).map(|it| it.title)).collect()
    }

    pub fn focus(&self, profile: &Profile) -> Option<Focus> {
        match self {
            Self::Menu(menu) => menu.list(profile).focus(),
            Self::Form(form) => form.list().focus(),
            Self::Editor(editor) => editor.focus(),
            Self::Saves(saves) => saves.list().focus(),
            Self::Scores(scores) => scores.list(profile).focus(),
            Self::Settings(settings) => settings.list(profile).focus(),
            Self::Keys(keys) => keys.list(profile).focus(),
            Self::Journey(_)
            | Self::Calendar(_)
            | Self::Pasted(_)
            | Self::Watch(_)
            | Self::Practice(_)
            | Self::Loading(_) => None,
        }
    }

    pub fn set_today(&mut self, today: Date) {
        match self {
            Self::Menu(menu) => menu.set_today(today),
            Self::Calendar(calendar) => calendar.set_today(today),
            _ => {}
        }
    }

    pub fn set_mazes(&mut self, mazes: &[Maze]) {
        match self {
            Self::Form(form) => form.set_mazes(mazes.to_vec()),
            Self::Editor(editor) => editor.set_mazes(mazes.to_vec()),
            _ => {}
        }
    }

    pub fn set_saves(&mut self, listings: &[Listing]) {
        match self {
            Self::Menu(menu) => menu.set_saves(listings.len()),
            Self::Saves(saves) => saves.set_listings(listings.to_vec()),
            _ => {}
        }
    }
}
