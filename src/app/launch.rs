//! Opening the window.

mod failure;

pub use failure::Error;

use super::disk::Disk;
use super::notices::Notices;
use super::screen::{Play, Screen, Watch};
use super::widget::FONT;
use super::{App, Message, Profile};
use crate::replay::{Reel, Run};
use crate::setup::Plan;
use crate::sound::Speaker;
use crate::store::Store;
use crate::store::settings::{Problem, Settings};
use iced::{Size, Task, window};
use std::cell::Cell;

/// Ties the window to its launcher and icon.
#[cfg(target_os = "linux")]
const APPLICATION_ID: &str = "io.github.iced_snake.IcedSnake";
const ICON: &[u8] = include_bytes!("../../resources/desktop/icon-64.rgba");
const SMALLEST: Size = Size::new(360.0, 400.0);
const LARGEST: Size = Size::new(7680.0, 4320.0);

/// What the window opens on.
#[derive(Debug)]
pub enum Opening {
    /// The newest unfinished run, or else the game that was chosen last.
    AsLeft,
    Game(Plan),
    Autopilot(Plan),
    Replay(Reel),
}

/// Opens the window, and returns when it has closed.
pub fn run(
    store: Store,
    settings: (Settings, Vec<Problem>),
    opening: Opening,
) -> Result<(), Error> {
    let (app, task) = App::new(store, settings, opening);
    let window = window_settings(&app.profile);

    let density = window::latest().and_then(|id| {
        failure::mark_open();
        window::scale_factor(id).map(Message::Rescaled)
    });
    let booted = Cell::new(Some((app, Task::batch([task, density, signals()]))));

    failure::explain(|| {
        iced::application(move || booted.take().expect("iced boots once"), App::update, App::view)
            .title(App::title)
            .style(App::style)
            .default_font(FONT)
            .window(window)
            .run()
    })
}

impl App {
    pub(super) fn new(
        mut store: Store,
        (settings, problems): (Settings, Vec<Problem>),
        opening: Opening,
    ) -> (Self, Task<Message>) {
        let profile = Profile { settings, state: store.state(), scores: store.scores() };
        let fresh = |plan| Play::new(Run::fresh(plan), &profile.scores);

        let (play, choice) = match &opening {
            Opening::Game(plan) | Opening::Autopilot(plan) => (fresh(plan.clone()), None),
            Opening::AsLeft if let Some(restored) = store.resume_newest() => {
                (Play::resumed(restored, &profile.scores), None)
            }
            Opening::AsLeft | Opening::Replay(_) => {
                let choice = profile.state.choice;
                let plan = profile.setup(choice).validate().ok();
                let choice = plan.is_some().then_some(choice);
                (fresh(plan.unwrap_or_default()), choice)
            }
        };

        let troubles = store.take_troubles();
        let mut app = Self {
            play,
            screens: Vec::new(),
            choice,
            written_state: profile.state.clone(),
            profile,
            scores_in_flight: 0,
            home: store.home().cloned(),
            disk: Disk::new(store),
            speaker: Speaker::default(),
            notices: Notices::default(),
            last_tick: None,
            density: 1.0,
            is_quitting: false,
        };

        let actions = match opening {
            Opening::AsLeft | Opening::Game(_) => Vec::new(),
            Opening::Autopilot(_) => app.play.demonstrate(),
            Opening::Replay(reel) => {
                app.screens.push(Screen::Watch(Box::new(Watch::new(reel))));
                Vec::new()
            }
        };
        let task = Task::batch([app.perform_all(actions), app.summon_daily_ghost()]);

        app.notices.extend(troubles.iter().map(ToString::to_string));
        app.notices.extend(problems.iter().map(ToString::to_string));
        (app, task)
    }
}

fn window_settings(Profile { state, .. }: &Profile) -> window::Settings {
    let size = Size::new(state.window.width as f32, state.window.height as f32);

    window::Settings {
        size: size.max(SMALLEST).min(LARGEST),
        min_size: Some(SMALLEST),
        fullscreen: state.fullscreen,
        icon: window::icon::from_rgba(ICON.to_vec(), 64, 64).ok(),
        // The run has to be saved first.
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: APPLICATION_ID.into(),
            ..Default::default()
        },
        ..window::Settings::default()
    }
}

/// Turns a request to terminate into an orderly quit.
#[cfg(unix)]
fn signals() -> Task<Message> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP]) else {
        return Task::none();
    };

    let (sender, receiver) = iced::futures::channel::mpsc::unbounded();
    std::thread::spawn(move || {
        signals.forever().try_for_each(|_| sender.unbounded_send(Message::Quit))
    });
    Task::stream(receiver)
}

#[cfg(not(unix))]
fn signals() -> Task<Message> {
    Task::none()
}
