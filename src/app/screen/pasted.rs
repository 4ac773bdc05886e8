//! What a pasted code holds: a run to race or to watch, or a maze to play or to keep.

use super::action::{Action, Context, Response};
use super::parts::dashboard::{Card, Dashboard, Layout};
use super::parts::{mazes, start};
use super::route::{Content, Route};
use crate::app::art::Symbol;
use crate::app::board::{Effects, Look, SceneBuilder};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::Ui;
use crate::app::words;
use crate::code::Shared;
use crate::game::Game;
use crate::profile::{Drawing, Entry, Profile, Settings};
use crate::puzzle::Level;
use crate::replay::{Driver, VerifiedReplay};
use crate::session::Moment;
use crate::setup::Maze;

#[derive(Debug)]
pub struct Pasted {
    content: Content,
    /// The board as it begins, which gives nothing away.
    picture: Game,
}

#[derive(Debug, Clone)]
pub enum Message {
    Challenge(VerifiedReplay),
    Open(Route),
    Play(Maze),
    Keep(Maze),
    Back,
}

impl Pasted {
    pub fn new(content: Content, settings: &Settings) -> Self {
        let picture = match &content {
            Content::Run(replay) => replay.seek(0).game().clone(),
            Content::Maze(maze) => {
                settings.game_in(maze.clone()).validate().unwrap_or_default().game(1)
            }
        };
        Self { content, picture }
    }

    pub fn shared(&self) -> Shared {
        match &self.content {
            Content::Run(replay) => Shared::Run(Box::new(replay.replay().clone())),
            Content::Maze(maze) => Shared::Maze(maze.clone()),
        }
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Challenge(replay) => start::challenge(&replay).into(),
            Message::Play(maze) => start::maze(maze, context).into(),
            Message::Keep(maze) => mazes::save(Level::Maze(maze), None).into(),
            Message::Open(route) => Action::open(route).into(),
            Message::Back => Action::BACK.into(),
        }
    }

    pub fn keys(&self) -> Keymap<Message> {
        let keys = match &self.content {
            Content::Run(replay) if replay.plan().rules().is_match() => Keymap::new().key(
                Role::Confirm,
                t!("pasted-watch"),
                Message::Open(Route::Watch(replay.clone())),
            ),
            Content::Run(replay) => Keymap::new()
                .key(Role::Confirm, t!("race-it"), Message::Challenge(replay.clone()))
                .hidden(Key::Letter('g'), Message::Challenge(replay.clone()))
                .key(
                    Key::Letter('v'),
                    t!("pasted-watch"),
                    Message::Open(Route::Watch(replay.clone())),
                ),
            Content::Maze(maze) => Keymap::new()
                .key(Role::Confirm, t!("play"), Message::Play(maze.clone()))
                .key(Key::Chord('s'), t!("pasted-keep"), Message::Keep(maze.clone()))
                .key(
                    Key::Tab,
                    t!("pasted-edit"),
                    Message::Open(Route::Editor(Some(Drawing::of(&Level::Maze(maze.clone()))))),
                ),
        };
        keys.key(Role::Back, t!("back"), Message::Back)
    }

    pub fn title(&self) -> Vec<String> {
        match &self.content {
            Content::Run(replay) => {
                let replay = replay.replay();
                vec![
                    t!("pasted-challenge").into(),
                    words::table(&replay.setup),
                    t!("score", score = replay.result.score),
                ]
            }
            Content::Maze(maze) => vec![t!("maze").into(), words::maze(maze).into()],
        }
    }

    pub fn view<'a>(&'a self, ui: Ui, profile: &'a Profile) -> Element<'a, Message> {
        let mut keys = self.keys();
        let (layout, back) = (self.layout(ui, &profile.settings), keys.take(Role::Back));

        let card = match &self.content {
            Content::Maze(maze) => Card::new(keys).headed(t!("maze"), Ink::Plain).line(
                words::list([
                    words::details(&profile.settings.game_in(maze.clone())),
                    words::size(maze.size()),
                ]),
                Ink::Plain,
            ),
            Content::Run(replay) => {
                let (result, replay) = (Entry::of_replay(replay), replay.replay());
                let table = words::game(&replay.setup);
                let line = match replay.driver {
                    Driver::Human => table,
                    Driver::Autopilot => t!("pasted-by-autopilot", game = table),
                    Driver::Practice => t!("pasted-in-practice", game = table),
                };

                let headline = if replay.setup.snakes() > 1 {
                    t!("pasted-match").into()
                } else {
                    words::challenge(&result, &replay.setup)
                };
                let card = Card { picture: Some(Symbol::Trophy.into()), ..Card::new(keys) };
                card.headed(headline, Ink::Gold).line(line, Ink::Plain)
            }
        };

        let look = match &self.content {
            Content::Run(replay) => Look::of(profile).on(replay.plan().setup()),
            Content::Maze(_) => Look::of(profile),
        };
        let scene = SceneBuilder::new(Moment::still(&self.picture), look, Effects::NONE);
        let scene = SceneBuilder { is_turned: layout.is_turned, ..scene };
        Dashboard { glance: None, scene, figures: Vec::new(), back, panel: card.view(ui, layout) }
            .view(ui, layout)
    }

    pub fn layout(&self, ui: Ui, settings: &Settings) -> Layout {
        Layout::of(ui, self.picture.world().board().size(), settings)
    }
}
