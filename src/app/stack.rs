//! The screens that are open: the board, and those that cover it.
//!
//! Each has an id, to which its messages are addressed, and owns the tasks that it starts. So a
//! reply reaches the screen that asked, even a covered one, and closing a screen stops its work.

use crate::app::input::{Keymap, Reach};
use crate::app::screen::{self, Action, Context, Navigation, Play, Response, Route, Screen, play};
use crate::app::theme::Element;
use crate::app::widget::Ui;
use crate::app::widget::scroll::Depth;
use crate::code::Shared;
use crate::profile::Bookmark;
use crate::session::{Purpose, Session, Transition};
use crate::sound::Sound;
use iced::{Task, task};
use std::mem;
use std::time::Duration;
use web_time::Instant;

#[derive(Debug)]
pub struct Stack {
    /// The open screens from the bottom up. The board is always the first.
    layers: Vec<Layer>,
    opened: u64,
    /// The count of those opened and of those open, when that was last asked.
    seen: (u64, usize),
}

#[derive(Debug)]
struct Layer {
    id: Id,
    screen: Screen,
    /// The handles of the screen's tasks. Dropping a handle stops its task.
    tasks: Vec<task::Handle>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Id(u64);

#[derive(Debug)]
pub struct Message(Id, screen::Message);

/// The screen that shows, and the labels of its buttons.
#[derive(Debug, PartialEq)]
pub struct Offers(Id, Vec<&'static str>);

impl Stack {
    pub fn new(
        session: Session,
        route: Option<Route>,
        context: Context<'_>,
    ) -> (Self, Response<Message>) {
        let mut stack = Self { layers: Vec::new(), opened: 0, seen: (0, 0) };
        let board = stack.push(Screen::Play(Box::new(Play::new(session, context))), context);
        let cover = route.map(|route| stack.open(route, context));
        (stack, board.and(cover.unwrap_or_default()))
    }

    pub fn update(
        &mut self,
        Message(id, message): Message,
        context: Context<'_>,
    ) -> Response<Message> {
        let Some(layer) = self.layers.iter_mut().find(|layer| layer.id == id) else {
            return Response::default();
        };
        let response = layer.screen.update(message, context);
        layer.adopt(response)
    }

    pub fn tick(&mut self, now: Instant) -> Response<Message> {
        let top = self.top();
        let response = self.layers[top].screen.tick(now);
        self.layers[top].adopt(response)
    }

    /// Starts the clock of the run that shows, if that has only just started or resumed.
    pub fn start_clock(&mut self, now: Instant) {
        let top = self.top();
        if let Screen::Play(play) = &mut self.layers[top].screen {
            play.start_clock(now);
        }
    }

    pub fn navigate(&mut self, navigation: Navigation, context: Context<'_>) -> Response<Message> {
        let (top, turn_page) = (self.top(), Action::Sound(Sound::Page));

        match navigation {
            Navigation::Open(route @ Route::Load(_)) => self.open(route, context),
            Navigation::Open(route) => {
                self.open(route, context).and(turn_page).and(Action::DropPassingNotice)
            }
            Navigation::Back => {
                self.layers.truncate(top.max(1));
                self.reveal(context).and(turn_page).and(Action::DropPassingNotice)
            }
            Navigation::ToBoard => {
                self.layers.truncate(1);
                Action::DropPassingNotice.into()
            }
            Navigation::StopLoading => {
                let stopped = self.layers.pop_if(|it| matches!(it.screen, Screen::Loading(_)));
                stopped.map(|_| self.reveal(context)).unwrap_or_default()
            }
        }
    }

    pub fn put_on_board(&mut self, session: Session, context: Context<'_>) -> Response<Message> {
        let play = self.board().followed_by(session, context);
        self.layers[0] = self.layer(Screen::Play(Box::new(play)));
        self.layers[0].reveal(context)
    }

    /// Starts the run on the board.
    pub fn start(&mut self, context: Context<'_>) -> Response<Message> {
        self.update(
            Message(self.layers[0].id, screen::Message::Play(play::Message::Proceed)),
            context,
        )
    }

    /// Shows the board that the profile or the date has changed.
    pub fn follow(&mut self, context: Context<'_>) -> Vec<Action> {
        self.boards().next().map(|play| play.follow(context)).unwrap_or_default()
    }

    /// Returns true if a screen has been opened or closed since this was last called.
    pub fn take_has_changed(&mut self) -> bool {
        mem::replace(&mut self.seen, (self.opened, self.layers.len())) != self.seen
    }

    /// A bookmark of where the player is. There is none while something is being opened.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let screens = || self.layers.iter().rev().map(|layer| &layer.screen);
        let ghost =
            self.session().ghost().filter(|_| self.session().purpose() == Purpose::Challenge);
        let challenge = ghost.map(|ghost| Shared::Run(Box::new(ghost.playback.replay().clone())));

        let is_known = screens().all(|screen| !matches!(screen, Screen::Loading(_)));
        is_known.then(|| Bookmark::of(challenge, screens().find_map(Screen::shared)))
    }

    /// Stops whatever is being played, and says so if that is to be recorded.
    pub fn pause(&mut self) -> Option<Transition> {
        self.boards().filter_map(Play::pause).last()
    }

    pub fn view<'a>(&'a self, ui: Ui, context: Context<'a>) -> Element<'a, Message> {
        let Layer { id, screen, .. } = &self.layers[self.top()];
        screen.view(ui, context).map(|message| Message(*id, message))
    }

    pub fn keys(&self, context: Context<'_>) -> Keymap<Message> {
        let Layer { id, screen, .. } = &self.layers[self.top()];
        screen.keys(context).map(|message| Message(*id, message))
    }

    #[cfg(test)]
    pub fn to_newest(&self, message: screen::Message) -> Message {
        Message(self.layers[self.layers.len() - 1].id, message)
    }

    pub fn reveal_focus<Any>(&self, context: Context<'_>) -> Task<Any> {
        self.shown().depth(context).map_or_else(Task::none, Depth::reveal)
    }

    /// The time until the next frame, while anything moves.
    pub fn frame_delay(&self, context: Context<'_>) -> Option<Duration> {
        self.shown().frame_delay(context)
    }

    pub fn shown(&self) -> &Screen {
        &self.layers[self.top()].screen
    }

    /// The run that counts, on the board at the bottom.
    pub fn session(&self) -> &Session {
        self.board().session()
    }

    pub fn is_board_shown(&self) -> bool {
        self.top() == 0
    }

    /// Whether there is anything for a back button to pause or to close.
    pub fn has_way_back(&self) -> bool {
        !self.is_board_shown() || self.is_running() || self.board().is_covered()
    }

    pub fn offers(&self, context: Context<'_>) -> Offers {
        let Layer { id, screen, .. } = &self.layers[self.top()];
        let hints =
            screen.keys(context).into_hints().into_iter().filter(|it| it.reach == Reach::Any);
        Offers(*id, hints.filter_map(|hint| hint.label).collect())
    }

    pub fn is_running(&self) -> bool {
        self.live().is_some_and(|session| session.status().is_running())
    }

    /// The run that shows on a live board, whether or not it counts.
    pub fn live(&self) -> Option<&Session> {
        if let Screen::Play(play) = self.shown() { Some(play.session()) } else { None }
    }

    fn open(&mut self, route: Route, context: Context<'_>) -> Response<Message> {
        let screen = Screen::new(route, self.session(), context);
        let board = self.layers[0].id;

        self.layers.retain(|layer| layer.id == board || !screen.replaces(&layer.screen));
        self.push(screen, context)
    }

    fn push(&mut self, screen: Screen, context: Context<'_>) -> Response<Message> {
        let layer = self.layer(screen);
        self.layers.push_mut(layer).reveal(context)
    }

    fn layer(&mut self, screen: Screen) -> Layer {
        self.opened += 1;
        Layer { id: Id(self.opened), screen, tasks: Vec::new() }
    }

    /// Lets the screen that has just been uncovered ask for what it needs.
    fn reveal(&mut self, context: Context<'_>) -> Response<Message> {
        let top = self.top();
        self.layers[top].reveal(context)
    }

    /// What is being loaded does not show unless that takes a while.
    fn top(&self) -> usize {
        let is_hidden = |it: &Layer| matches!(&it.screen, Screen::Loading(it) if it.is_hidden());
        self.layers.iter().rposition(|layer| !is_hidden(layer)).unwrap_or(0)
    }

    fn board(&self) -> &Play {
        let Screen::Play(play) = &self.layers[0].screen else { unreachable!("it is never closed") };
        play
    }

    fn boards(&mut self) -> impl Iterator<Item = &mut Play> {
        self.layers.iter_mut().filter_map(|layer| match &mut layer.screen {
            Screen::Play(play) => Some(&mut **play),
            _ => None,
        })
    }
}

impl Layer {
    fn reveal(&mut self, context: Context<'_>) -> Response<Message> {
        let response = self.screen.appear(context);
        self.adopt(response)
    }

    fn adopt(
        &mut self,
        Response { actions, task }: Response<screen::Message>,
    ) -> Response<Message> {
        let id = self.id;
        if task.units() == 0 {
            return actions.into();
        }

        let (task, handle) = task.map(move |message| Message(id, message)).abortable();
        self.tasks.push(handle.abort_on_drop());
        Response { actions, task }
    }
}
