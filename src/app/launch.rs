//! What is read before the window opens.

use crate::app::notice::{Notice, Notices};
use crate::app::queue::{Queue, Worker};
use crate::app::screen::{Request, Route};
use crate::app::window;
use crate::platform::{self, startup};
use crate::profile::{Bookmark, Profile, Scores, Settings};
use crate::replay::{Replay, Run, VerifiedReplay};
use crate::session::{Purpose, Session};
use crate::setup::{Plan, Speed};
use crate::store::saves::Listing;
use crate::store::settings::Problem;
use crate::store::{self, Store};
use std::path::PathBuf;

/// What the window opens on.
#[derive(Debug, Clone)]
pub enum Opening {
    /// The newest unfinished run, or else the game that was chosen last, and what was open over it.
    AsLeft,
    Game(Plan),
    Autopilot(Plan),
    Replay(VerifiedReplay),
    /// A replay that takes too long to check before the window opens, and its file.
    LongReplay(Box<Replay>, PathBuf),
}

/// All that the app starts from.
#[derive(Debug, Clone)]
pub struct Launch {
    opening: Opening,
    /// The run that a plain launch takes up.
    save: Option<Listing>,
    pub profile: Profile,
    /// The settings of the file, which a new profile may begin by departing from.
    pub stored_settings: Settings,
    pub notices: Notices,
    pub store: Queue,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Startup(#[from] startup::Error),
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\nerror: "))]
    Unsaved(Vec<store::Error>),
}

impl Launch {
    /// The settings are read by the caller, since they bear on the opening.
    pub fn new(
        mut store: Store,
        (settings, problems): (Settings, Vec<Problem>),
        opening: Opening,
    ) -> (Self, Worker) {
        let stored_settings = settings.clone();
        let mut profile = Profile { settings, state: store.state(), scores: store.scores() };

        // A thumb is slower than a key.
        if platform::is_touch_first()
            && !store.has_settings()
            && profile.scores == Scores::default()
        {
            profile.settings.speed = Speed::Slow;
        }
        let save = store.saved_runs(usize::from(matches!(opening, Opening::AsLeft))).pop();

        let mut notices = Notices::default();
        notices.extend(problems.into_iter().map(Notice::Settings).collect());
        notices.extend(store.take_errors());
        if platform::has_storage_apart() && profile.scores == Scores::default() {
            notices.push(Notice::EmptyApp);
        }

        let (store, worker) = Queue::new(store);
        (Self { opening, save, profile, stored_settings, notices, store }, worker)
    }

    /// The settings of a window that suits the board which will show first.
    pub fn window(&self) -> iced::window::Settings {
        let board = match &self.opening {
            Opening::Replay(replay) => replay.plan().setup().board_size(),
            Opening::LongReplay(replay, _) => replay.setup.board_size(),
            _ => self.save.as_ref().map_or(self.game().0.setup(), |save| &save.setup).board_size(),
        };
        window::settings(&self.profile.state, board, self.profile.settings.zoom)
    }

    /// The screen that covers the board at first, if any does.
    pub fn route(&self) -> Option<Route> {
        match self.opening.clone() {
            Opening::Replay(replay) => Some(Route::Watch(replay)),
            Opening::LongReplay(replay, path) => Some(Route::Load(Request::Argument(replay, path))),
            Opening::Game(_) | Opening::Autopilot(_) => None,
            Opening::AsLeft => {
                let (save, bookmark) =
                    (self.save.clone().map(|it| it.file), self.profile.state.bookmark.clone());
                let has_any = save.is_some() || bookmark != Bookmark::default();
                has_any.then_some(Route::Load(Request::AsLeft(save, bookmark)))
            }
        }
    }

    /// The game on the board, which a saved run or a replay may then replace or cover.
    pub fn session(&self) -> Session {
        let (plan, purpose) = self.game();
        Session::new(Run::fresh(plan), purpose)
    }

    fn game(&self) -> (Plan, Purpose) {
        match &self.opening {
            Opening::Game(plan) => (plan.clone(), Purpose::Given),
            Opening::Autopilot(plan) => (plan.clone(), Purpose::Demonstration),
            Opening::AsLeft | Opening::Replay(_) | Opening::LongReplay(..) => {
                let choice = self.profile.state.choice;

                match self.profile.setup(choice, platform::today()).validate() {
                    Ok(plan) => (plan, Purpose::Chosen(choice)),
                    Err(_) => (Plan::default(), Purpose::Given),
                }
            }
        }
    }
}
