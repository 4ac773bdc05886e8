//! What a pasted code holds: a run to race or to watch, or a maze to play or to keep.

use super::action::{Action, Context, Response};
use super::route::{Content, Route};
use super::{mazes, start};
use crate::app::art::Symbol;
use crate::app::board::{self, Scene};
use crate::app::input::{Key, Keymap, Role};
use crate::app::notice::Notice;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, hint, icon, lettering, page};
use crate::app::words;
use crate::game::Game;
use crate::profile::Profile;
use crate::replay::{Driver, Ending, VerifiedReplay};
use crate::setup::{Maze, Setup};
use crate::store::levels::{Existing, Saved};
use iced::Center;
use iced::widget::{column, row};

#[derive(Debug)]
pub struct Pasted {
    content: Content,
    /// The board as it begins, which gives nothing away.
    picture: Game,
}

#[derive(Debug, Clone)]
pub enum Message {
    Race(VerifiedReplay),
    Open(Route),
    Play(Maze),
    Keep(Maze),
    Back,
    Kept(Saved),
}

impl Pasted {
    pub fn new(content: Content) -> Self {
        let picture = match &content {
            Content::Run(replay) => replay.seek(0).game().clone(),
            Content::Maze(maze) => {
                Setup::of_maze(maze.clone()).validate().unwrap_or_default().game(1)
            }
        };
        Self { content, picture }
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Race(replay) => start::race(&replay).into(),
            Message::Play(maze) => start::maze(maze, context).into(),
            Message::Keep(maze) => mazes::save(maze, Existing::Ask, context).map(Message::Kept),
            Message::Kept(Saved::As(file)) => Action::notify(Notice::MazeSaved(file)).into(),
            Message::Kept(Saved::NotOver(file)) => Action::notify(Notice::MazeExists(file)).into(),
            Message::Open(route) => Action::open(route).into(),
            Message::Back => Action::BACK.into(),
        }
    }

    pub fn keys(&self) -> Keymap<Message> {
        let keys = match &self.content {
            Content::Run(replay) if replay.plan().rules().is_match() => Keymap::new().key(
                Role::Confirm,
                "Watch",
                Message::Open(Route::Watch(replay.clone())),
            ),
            Content::Run(replay) => Keymap::new()
                .key(Role::Confirm, "Race it", Message::Race(replay.clone()))
                .hidden(Key::Letter('g'), Message::Race(replay.clone()))
                .key(Key::Letter('v'), "Watch", Message::Open(Route::Watch(replay.clone()))),
            Content::Maze(maze) => Keymap::new()
                .key(Role::Confirm, "Play", Message::Play(maze.clone()))
                .key(Key::Chord('s'), "Keep", Message::Keep(maze.clone()))
                .key(Key::Tab, "Edit", Message::Open(Route::Editor(Some(maze.clone())))),
        };
        keys.key(Role::Back, "Back", Message::Back)
    }

    pub fn title(&self) -> Vec<String> {
        match &self.content {
            Content::Run(replay) => {
                let replay = replay.replay();
                vec![
                    "Challenge".into(),
                    words::table(&replay.setup),
                    format!("Score {}", replay.result.score),
                ]
            }
            Content::Maze(maze) => vec!["Maze".into(), maze.name().into()],
        }
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let mut keys = self.keys();
        let back = Keymap::new().with(keys.take(Role::Back));

        let (heading, facts) = match &self.content {
            Content::Maze(maze) => (
                "Maze",
                column![ui.text(maze.name(), 22.0).center(), ui.muted(maze.size().to_string())],
            ),
            Content::Run(replay) => {
                let replay = replay.replay();
                let score = row![
                    icon(ui, Symbol::Trophy, 44.0),
                    lettering(ui, replay.result.score, 48.0).class(Ink::Gold)
                ];
                let won = if replay.result.outcome == Ending::Won { "Won in" } else { "Time" };
                let driver = match replay.driver {
                    Driver::Human => "",
                    Driver::Autopilot => ", by the autopilot",
                    Driver::Practice => ", in practice",
                };

                let facts = column![
                    score.spacing(ui.px(8.0)).align_y(Center),
                    ui.text(
                        format!(
                            "{}. {won} {}{driver}.",
                            words::table(&replay.setup),
                            replay.result.ms
                        ),
                        16.0
                    )
                    .center(),
                    ui.small("Verified: its turns do lead to this result."),
                ];
                ("Challenge", facts)
            }
        };

        let picture = board::view(ui, Scene::still(&self.picture, &profile.settings));
        let content = column![facts.align_x(Center), picture, hint::choices(ui, keys)];
        page::view(ui, heading, content.spacing(ui.px(8.0)).align_x(Center), back)
    }
}
