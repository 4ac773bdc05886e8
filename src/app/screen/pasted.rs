//! What a pasted code holds: a run to race or to watch, or a maze to play or to keep.

use crate::app::art::Symbol;
use crate::app::board::{self, Scene};
use crate::app::input::{Key, Keymap};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, hint, icon, lettering, page};
use crate::game::Game;
use crate::profile::Profile;
use crate::replay::{Driver, Ending, VerifiedReplay};
use crate::setup::{Maze, Setup};
use iced::Center;
use iced::widget::{column, row};

#[derive(Debug)]
pub struct Pasted {
    content: Content,
    /// The board as it begins, which gives nothing away.
    picture: Game,
}

#[derive(Debug)]
pub enum Content {
    Run(VerifiedReplay),
    Maze(Maze),
}

/// The screen has no state to change, so these are its actions too.
#[derive(Debug, Clone)]
pub enum Message {
    Race(VerifiedReplay),
    Watch(VerifiedReplay),
    Play(Maze),
    Keep(Maze),
    Edit(Maze),
    Back,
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

    pub fn keys(&self) -> Keymap<Message> {
        let keys = match &self.content {
            Content::Run(replay) if replay.plan().rules().is_match() => {
                Keymap::new().key(Key::Space, "Watch", Message::Watch(replay.clone()))
            }
            Content::Run(replay) => Keymap::new()
                .key(Key::Space, "Race it", Message::Race(replay.clone()))
                .hidden(Key::Letter('g'), Message::Race(replay.clone()))
                .key(Key::Letter('v'), "Watch", Message::Watch(replay.clone())),
            Content::Maze(maze) => Keymap::new()
                .key(Key::Space, "Play", Message::Play(maze.clone()))
                .key(Key::Chord('s'), "Keep", Message::Keep(maze.clone()))
                .key(Key::Tab, "Edit", Message::Edit(maze.clone())),
        };
        keys.key(Key::Escape, "Back", Message::Back)
    }

    pub fn title(&self) -> Vec<String> {
        match &self.content {
            Content::Run(replay) => {
                let replay = replay.replay();
                vec![
                    "Challenge".into(),
                    replay.setup.label(),
                    format!("Score {}", replay.result.score),
                ]
            }
            Content::Maze(maze) => vec!["Maze".into(), maze.name().into()],
        }
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let mut keys = self.keys();
        let back = Keymap::new().with(keys.take(Key::Escape));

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
                        format!("{}. {won} {}{driver}.", replay.setup.label(), replay.result.ms),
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
