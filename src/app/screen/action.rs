//! What a screen may know of the rest of the app, and what it may ask of it.

use super::route::{Request, Route};
use crate::app::autosave::Autosave;
use crate::app::notice::Notice;
use crate::app::queue::Reader;
use crate::app::widget::Ui;
use crate::profile::{Profile, Settings, State};
use crate::replay::VerifiedReplay;
use crate::session::{Session, Transition};
use crate::sound::Sound;
use crate::store::{Errand, Write};
use iced::Task;
use jiff::civil::Date;

#[derive(Debug, Clone, Copy)]
pub struct Context<'a> {
    pub profile: &'a Profile,
    pub files: &'a Reader,
    pub today: Date,
    pub ui: Ui,
}

#[derive(Debug)]
pub enum Action {
    Navigate(Navigation),
    /// Puts a run on the board. An unfinished one that was there stays saved.
    Play(Box<Session>),
    /// Starts the run that is on the board.
    Start,
    /// The run on the board has moved on, and what is stored must follow.
    Record(Transition),
    /// The player is told how it went, on whichever screen is open by then.
    Write(Box<Write>),
    /// An [`Errand::Restore`], which may concern the run on the board.
    Restore(Box<Errand>),
    SetSettings(Box<Settings>),
    SetState(Box<State>),
    ToggleMute,
    Sound(Sound),
    Notify(Notice),
    /// The player has moved on.
    DropPassingNotice,
    Copy(String),
    CopyRun(VerifiedReplay),
    /// The result of a daily, with its tries and its streak.
    CopyResult(VerifiedReplay),
    Paste,
    ToggleFullScreen,
    Quit,
}

#[derive(Debug)]
pub enum Navigation {
    Open(Route),
    Back,
    ToBoard,
    StopLoading,
}

/// A screen's answer to a message. The task's messages come back to that screen.
#[must_use]
pub struct Response<Message> {
    pub actions: Vec<Action>,
    pub task: Task<Message>,
}

impl<'a> Context<'a> {
    pub fn new(autosave: &'a Autosave, ui: Ui, today: Date) -> Self {
        Self { profile: autosave.profile(), files: autosave.reader(), today, ui }
    }

    pub fn settings(self) -> &'a Settings {
        &self.profile.settings
    }

    pub fn state(self) -> &'a State {
        &self.profile.state
    }

    pub fn remember(self, change: impl FnOnce(&mut State)) -> Action {
        let mut state = Box::new(self.state().clone());
        change(&mut state);
        Action::SetState(state)
    }
}

impl Action {
    pub const BACK: Self = Self::Navigate(Navigation::Back);
    /// The sound of something small that was done in a menu.
    pub const CLICK: Self = Self::Sound(Sound::Tick);

    pub fn open(route: Route) -> Self {
        Self::Navigate(Navigation::Open(route))
    }

    pub fn load(request: Request) -> Self {
        Self::open(Route::Load(request))
    }

    pub fn write(write: Write) -> Self {
        Self::Write(Box::new(write))
    }

    pub fn notify(notice: impl Into<Notice>) -> Self {
        Self::Notify(notice.into())
    }

    /// Whether whatever is being played has to be paused first.
    pub fn leaves_the_board(&self) -> bool {
        matches!(
            self,
            Self::Navigate(Navigation::Open(_)) | Self::Play(_) | Self::Paste | Self::Quit
        )
    }
}

impl<Message: Send + 'static> Response<Message> {
    pub fn and(mut self, other: impl Into<Self>) -> Self {
        let Self { actions, task } = other.into();
        self.actions.extend(actions);
        Self { task: Task::batch([self.task, task]), ..self }
    }

    pub fn map<Outer: Send + 'static>(self, wrap: fn(Message) -> Outer) -> Response<Outer> {
        Response { actions: self.actions, task: self.task.map(wrap) }
    }
}

impl<Message> Default for Response<Message> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<Message> From<Vec<Action>> for Response<Message> {
    fn from(actions: Vec<Action>) -> Self {
        Self { actions, task: Task::none() }
    }
}

impl<Message> From<Action> for Response<Message> {
    fn from(action: Action) -> Self {
        vec![action].into()
    }
}

impl<Message> From<Task<Message>> for Response<Message> {
    fn from(task: Task<Message>) -> Self {
        Self { actions: Vec::new(), task }
    }
}
