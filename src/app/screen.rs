//! The screens. Each has its own state, `Message`, key map, `update` and `view`. It changes only
//! its own state, and answers with a [`Response`]: actions for the app, and a task that replies to it.
//!
//! The compiler names each match that a new one needs. Those with a wildcard are about boards alone.

mod action;
pub mod calendar;
pub mod editor;
pub mod form;
pub mod journey;
pub mod keys;
pub mod loading;
pub mod menu;
pub mod parts;
pub mod pasted;
pub mod play;
pub mod puzzle;
pub mod puzzles;
pub mod route;
pub mod saves;
pub mod scores;
pub mod settings;
pub mod twists;
pub mod watch;

pub use action::{Action, Context, Navigation, Response};
pub use play::Play;
pub use route::{Request, Route};

use crate::app::input::Keymap;
use crate::app::language::t;
use crate::app::theme::Element;
use crate::app::widget::Ui;
use crate::app::widget::list::Focus;
use crate::app::widget::scroll::Depth;
use crate::code::{self, Shared};
use crate::session::Session;
use iced::Rectangle;
use parts::dashboard::Layout;
use std::time::Duration;
use web_time::Instant;

#[derive(Debug)]
pub enum Screen {
    Play(Box<Play>),
    Menu(menu::Menu),
    Journey(journey::Journey),
    Calendar(calendar::Calendar),
    Puzzles(puzzles::Puzzles),
    Puzzle(Box<puzzle::Solving>),
    Form(Box<form::Form>),
    Twists(Box<twists::Twists>),
    Editor(Box<editor::Editor>),
    Pasted(Box<pasted::Pasted>),
    Saves(saves::Saves),
    Scores(scores::Scores),
    Settings(settings::Settings),
    Keys(keys::Keys),
    Watch(Box<watch::Watch>),
    Loading(loading::Loading),
}

#[derive(Debug)]
pub enum Message {
    Play(play::Message),
    Menu(menu::Message),
    Journey(journey::Message),
    Calendar(calendar::Message),
    Puzzles(puzzles::Message),
    Puzzle(puzzle::Message),
    Form(form::Message),
    Twists(twists::Message),
    Editor(editor::Message),
    Pasted(pasted::Message),
    Saves(saves::Message),
    Scores(scores::Message),
    Settings(settings::Message),
    Keys(keys::Message),
    Watch(watch::Message),
    Loading(loading::Message),
}

impl Screen {
    /// `board` is the run that it will cover.
    pub fn new(route: Route, board: &Session, context: Context<'_>) -> Self {
        match route {
            Route::Practice(practice) => Self::Play(Box::new(Play::practice(practice, context))),
            Route::Trial(plan, tester) => Self::Play(Box::new(Play::trial(plan, tester))),
            Route::Puzzle(puzzle, solver) => {
                Self::Puzzle(Box::new(puzzle::Solving::new(*puzzle, solver, context)))
            }
            Route::Puzzles(set) => Self::Puzzles(puzzles::Puzzles::new(set, context.profile)),
            Route::Menu => Self::Menu(menu::Menu::new(board, context)),
            Route::Journey => Self::Journey(journey::Journey::new(board, context)),
            Route::Calendar => Self::Calendar(calendar::Calendar::default()),
            Route::Form(kind) => Self::Form(Box::new(form::Form::new(kind, context))),
            Route::Twists(kind) => Self::Twists(Box::new(twists::Twists::new(kind, context))),
            Route::Editor(drawing) => Self::Editor(Box::new(editor::Editor::new(drawing, context))),
            Route::Pasted(content) => {
                Self::Pasted(Box::new(pasted::Pasted::new(content, context.settings())))
            }
            Route::Saves => Self::Saves(saves::Saves::default()),
            Route::Scores => Self::Scores(scores::Scores::new(board.plan().setup())),
            Route::Settings => Self::Settings(settings::Settings::default()),
            Route::Keys => Self::Keys(keys::Keys::default()),
            Route::Watch(replay) => Self::Watch(Box::new(watch::Watch::new(replay))),
            Route::Load(request) => Self::Loading(loading::Loading::new(request)),
        }
    }

    /// Lets a screen that has been opened or uncovered ask for what it needs.
    pub fn appear(&mut self, context: Context<'_>) -> Response<Message> {
        match self {
            Self::Play(it) => it.appear(context).map(Message::Play),
            Self::Menu(it) => it.appear(context).map(Message::Menu),
            Self::Form(it) => it.appear(context).map(Message::Form),
            Self::Editor(it) => it.appear(context).map(Message::Editor),
            Self::Puzzles(it) => it.appear(context).map(Message::Puzzles),
            Self::Puzzle(it) => it.appear().map(Message::Puzzle),
            Self::Saves(it) => it.appear(context).map(Message::Saves),
            Self::Watch(it) => it.appear().map(Message::Watch),
            Self::Loading(it) => it.appear(context).map(Message::Loading),
            Self::Journey(_) | Self::Calendar(_) | Self::Pasted(_) => Response::default(),
            Self::Scores(_) | Self::Settings(_) | Self::Keys(_) | Self::Twists(_) => {
                Response::default()
            }
        }
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        /// A screen is only ever sent its own kind of message.
        macro_rules! deliver {
            ($screen:ident, $kind:path) => {
                match message {
                    $kind(message) => $screen.update(message, context).map($kind),
                    _ => Response::default(),
                }
            };
        }

        match self {
            Self::Play(it) => deliver!(it, Message::Play),
            Self::Menu(it) => deliver!(it, Message::Menu),
            Self::Journey(it) => deliver!(it, Message::Journey),
            Self::Calendar(it) => deliver!(it, Message::Calendar),
            Self::Puzzles(it) => deliver!(it, Message::Puzzles),
            Self::Puzzle(it) => deliver!(it, Message::Puzzle),
            Self::Form(it) => deliver!(it, Message::Form),
            Self::Twists(it) => deliver!(it, Message::Twists),
            Self::Editor(it) => deliver!(it, Message::Editor),
            Self::Pasted(it) => deliver!(it, Message::Pasted),
            Self::Saves(it) => deliver!(it, Message::Saves),
            Self::Scores(it) => deliver!(it, Message::Scores),
            Self::Settings(it) => deliver!(it, Message::Settings),
            Self::Keys(it) => deliver!(it, Message::Keys),
            Self::Watch(it) => deliver!(it, Message::Watch),
            Self::Loading(it) => deliver!(it, Message::Loading),
        }
    }

    pub fn view<'a>(&'a self, ui: Ui, context: Context<'a>) -> Element<'a, Message> {
        let profile = context.profile;

        match self {
            Self::Play(it) => it.view(Context { ui, ..context }).map(Message::Play),
            Self::Menu(it) => it.view(ui, context).map(Message::Menu),
            Self::Journey(it) => it.view(ui, profile).map(Message::Journey),
            Self::Calendar(it) => it.view(ui, context).map(Message::Calendar),
            Self::Puzzles(it) => it.view(ui, context).map(Message::Puzzles),
            Self::Puzzle(it) => it.view(ui, profile).map(Message::Puzzle),
            Self::Form(it) => it.view(ui, profile).map(Message::Form),
            Self::Twists(it) => it.view(ui, profile).map(Message::Twists),
            Self::Editor(it) => it.view(ui, profile).map(Message::Editor),
            Self::Pasted(it) => it.view(ui, profile).map(Message::Pasted),
            Self::Saves(it) => it.view(ui, profile).map(Message::Saves),
            Self::Scores(it) => it.view(ui, profile).map(Message::Scores),
            Self::Settings(it) => it.view(ui, profile).map(Message::Settings),
            Self::Keys(it) => it.view(ui, profile).map(Message::Keys),
            Self::Watch(it) => it.view(ui, profile).map(Message::Watch),
            Self::Loading(it) => it.view(ui).map(Message::Loading),
        }
    }

    pub fn keys(&self, context: Context<'_>) -> Keymap<Message> {
        let profile = context.profile;

        match self {
            Self::Play(it) => it.keys(context).map(Message::Play),
            Self::Menu(it) => it.keys(context).map(Message::Menu),
            Self::Journey(it) => it.keys(profile).map(Message::Journey),
            Self::Calendar(it) => it.keys(context.today).map(Message::Calendar),
            Self::Puzzles(it) => it.keys(context).map(Message::Puzzles),
            Self::Puzzle(it) => it.keys(context).map(Message::Puzzle),
            Self::Form(it) => it.keys().map(Message::Form),
            Self::Twists(it) => it.keys(context.ui).map(Message::Twists),
            Self::Editor(it) => it.keys().map(Message::Editor),
            Self::Pasted(it) => it.keys().map(Message::Pasted),
            Self::Saves(it) => it.keys().map(Message::Saves),
            Self::Scores(it) => it.keys(profile).map(Message::Scores),
            Self::Settings(it) => it.keys(profile).map(Message::Settings),
            Self::Keys(it) => it.keys(profile).map(Message::Keys),
            Self::Watch(it) => it.keys().map(Message::Watch),
            Self::Loading(it) => it.keys().map(Message::Loading),
        }
    }

    /// The screen's name, how things stand, and what is in focus.
    pub fn title(&self, context: Context<'_>) -> Vec<String> {
        let focus = self.focus(context).map(|focus| focus.title);
        let named = |name: &str| [name.to_owned()].into_iter().chain(focus).collect();

        match self {
            Self::Play(it) => it.title(context.profile),
            Self::Menu(_) => named(t!("menu")),
            Self::Journey(it) => it.title(context.profile),
            Self::Calendar(it) => it.title(context),
            Self::Puzzles(it) => it.title(context.profile),
            Self::Puzzle(it) => it.title(context.ui),
            Self::Form(it) => named(it.name()),
            Self::Twists(it) => it.title(context.profile),
            Self::Editor(it) => it.title(),
            Self::Pasted(it) => it.title(),
            Self::Saves(_) => named(t!("saves")),
            Self::Scores(_) => named(t!("scores")),
            Self::Settings(_) => named(t!("settings")),
            Self::Keys(_) => named(t!("keys")),
            Self::Watch(it) => it.title(),
            Self::Loading(it) => it.title(),
        }
    }

    /// What a screen reader is to say of the screen. It says nothing while a game is going on.
    pub fn speech(&self, context: Context<'_>) -> String {
        let sentences = match self {
            Self::Play(it) => it.speech(context),
            Self::Watch(it) if it.is_moving() => Vec::new(),
            Self::Loading(_) => Vec::new(),
            _ => self.title(context),
        };
        sentences.join("\n")
    }

    /// How far down the focus is, on a screen that may have to scroll to it.
    pub fn depth(&self, context: Context<'_>) -> Option<Depth> {
        match self {
            Self::Journey(it) => Some(it.depth()),
            Self::Calendar(it) => Some(it.depth(context.today)),
            Self::Puzzles(it) => Some(it.depth(context.ui)),
            Self::Twists(it) => Some(it.depth(context.ui)),
            _ => self.focus(context).map(|focus| focus.depth),
        }
    }

    fn focus(&self, context: Context<'_>) -> Option<Focus> {
        match self {
            Self::Menu(it) => it.list(context).focus(),
            Self::Form(it) => it.list().focus(),
            Self::Editor(it) => it.focus(),
            Self::Saves(it) => it.list().focus(),
            Self::Scores(it) => it.list(context.profile).focus(),
            Self::Settings(it) => it.list(context.profile).focus(),
            Self::Keys(it) => it.list(context.profile).focus(),
            Self::Play(_) | Self::Journey(_) | Self::Calendar(_) | Self::Puzzles(_) => None,
            Self::Puzzle(_)
            | Self::Pasted(_)
            | Self::Watch(_)
            | Self::Loading(_)
            | Self::Twists(_) => None,
        }
    }

    /// The time until the next frame. Only the screens with a game on them ever move.
    pub fn frame_delay(&self, context: Context<'_>) -> Option<Duration> {
        let frame = Duration::from_secs(1) / context.settings().frame_rate.into();

        match self {
            Self::Play(it) => it.frame_delay(frame, context),
            Self::Puzzle(it) => it.is_moving().then_some(frame),
            Self::Twists(it) => it.is_moving().then_some(frame),
            Self::Watch(it) => it.is_moving().then_some(frame),
            _ => None,
        }
    }

    /// Frames before this one need no tick, since only the board moves, and does so by itself.
    pub fn next_tick(&self) -> Option<Instant> {
        match self {
            Self::Play(it) => it.session().next_tick(),
            Self::Watch(it) => it.next_tick(),
            _ => None,
        }
    }

    pub fn tick(&mut self, now: Instant) -> Response<Message> {
        match self {
            Self::Play(it) => it.tick(now).map(Message::Play),
            Self::Puzzle(it) => it.tick(now).into(),
            Self::Watch(it) => it.tick(now).into(),
            Self::Twists(it) => {
                it.tick(now);
                Response::default()
            }
            _ => Response::default(),
        }
    }

    /// Whether a game has only just ended, so that keys are still being pressed for it.
    pub fn is_locked(&self) -> bool {
        match self {
            Self::Play(it) => it.session().status().is_locked(),
            Self::Puzzle(it) => it.is_locked(),
            _ => false,
        }
    }

    /// What would open it again, if the next launch is to do that.
    pub fn shared(&self) -> Option<Shared> {
        match self {
            Self::Pasted(it) => Some(it.shared()),
            Self::Puzzle(it) => it.shared(),
            _ => None,
        }
    }

    /// Where the board, the figures and the panel are, if the screen has a board.
    pub fn layout(&self, context: Context<'_>) -> Option<Layout> {
        let (ui, settings) = (context.ui, context.settings());

        match self {
            Self::Play(it) => Some(it.layout(ui, settings)),
            Self::Puzzle(it) => Some(it.layout(ui, settings)),
            Self::Watch(it) => Some(it.layout(ui, settings)),
            Self::Pasted(it) => Some(it.layout(ui, settings)),
            _ => None,
        }
    }

    /// The room in which a notice can lie, which never covers a game.
    pub fn notice_room(&self, context @ Context { ui, .. }: Context<'_>) -> Rectangle {
        if let Some(layout) = self.layout(context) {
            return layout.notice();
        }

        let width = ui.px(600.0).min(ui.window.width - ui.px(12.0));
        Rectangle { x: (ui.window.width - width) / 2.0, width, ..Rectangle::default() }
    }

    /// The code that this screen takes, if a run and a maze are pasted together.
    pub fn wanted_code(&self) -> code::CodeKind {
        if matches!(self, Self::Editor(_) | Self::Form(_) | Self::Twists(_)) {
            code::CodeKind::Maze
        } else {
            code::CodeKind::Run
        }
    }

    /// Whether opening it closes another screen that covers the board, so that those do not pile up.
    pub fn replaces(&self, other: &Self) -> bool {
        matches!(
            (self, other),
            (_, Self::Loading(_))
                | (Self::Watch(_), Self::Watch(_) | Self::Play(_) | Self::Puzzle(_))
                | (
                    Self::Editor(_),
                    Self::Editor(_) | Self::Pasted(_) | Self::Play(_) | Self::Puzzle(_)
                )
                | (Self::Pasted(_), Self::Pasted(_))
                | (Self::Play(_) | Self::Puzzle(_), Self::Play(_) | Self::Puzzle(_))
        )
    }
}
