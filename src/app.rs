//! The iced application: its state, its messages, `update` and `view`.
//!
//! A key travels one way. [`Controls`] makes it a [`Message`]; [`App::update`]
//! hands it to the screen on top; that screen answers with [`Action`]s; and
//! `perform` carries those out, as sound, as file work or as another screen.

mod arena;
mod controls;
mod disk;
mod input;
mod launch;
mod look;
mod notices;
mod perform;
mod screen;
mod widget;

#[cfg(test)]
mod tests;

pub use launch::{Opening, run};

use crate::sound::Speaker;
use crate::store::settings::Settings;
use crate::store::state::Choice;
use crate::store::{Home, Scores, State};
use controls::Controls;
use disk::{Disk, Reply};
use iced::widget::{column, responsive};
use iced::{Element, Size, Task, Theme, theme};
use input::{Command, Input, Press};
use look::Look;
use notices::Notices;
use screen::{Action, Play, Screen};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use widget::Ui;
use widget::list::Gesture;

pub struct App {
    /// The board is always there, under any other screens.
    play: Play,
    screens: Vec<Screen>,
    /// What on the menu the game on the board came from, if anything.
    choice: Option<Choice>,
    profile: Profile,
    /// `profile.state`, as it was when it was last written.
    written_state: State,
    /// Changes to the scores that the disk has yet to answer for.
    scores_in_flight: usize,
    home: Option<Home>,
    disk: Disk,
    speaker: Speaker,
    notices: Notices,
    last_tick: Option<Instant>,
    density: f32,
    is_quitting: bool,
}

/// What is known of the player.
#[derive(Debug, Default)]
pub struct Profile {
    settings: Settings,
    state: State,
    scores: Scores,
}

#[derive(Debug, Clone)]
pub enum Message {
    Key(Press),
    /// A button was clicked.
    Command(Command),
    Row(usize, Gesture),
    /// The bar of a replay was dragged to a step.
    Seek(u32),
    Tick(Instant),
    Unfocused,
    Resized(Size),
    Rescaled(f32),
    Dropped(PathBuf),
    /// A job is done, with the troubles that it met.
    Stored(Reply, Vec<String>),
    DismissNotices,
    Quit,
}

impl App {
    pub fn update(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Key(press) => self.press(press),
            Message::Command(command) => self.input(Input::Command(command)),
            Message::Row(index, gesture) => self.input(Input::Row(index, gesture)),
            Message::Seek(step) => {
                if let Some(Screen::Watch(watch)) = self.screens.last_mut() {
                    watch.seek(step.into());
                }
                Task::none()
            }
            Message::Tick(now) => {
                self.last_tick = Some(now);
                let actions = match self.screens.last_mut() {
                    None => self.play.tick(now),
                    Some(screen) => screen.tick(now),
                };
                self.perform_all(actions)
            }
            Message::Unfocused => {
                let actions = self.play.look_away();
                Task::batch([self.perform_all(actions), self.write_state()])
            }
            Message::Resized(size) => {
                // Windows reports a minimised window as having no size.
                if size.width >= 1.0 && !self.profile.state.fullscreen {
                    let (width, height) = (size.width.round() as u32, size.height.round() as u32);
                    self.profile.state.window = crate::game::Size::new(width, height);
                }
                Task::none()
            }
            Message::Rescaled(density) => {
                self.density = density;
                Task::none()
            }
            Message::Dropped(path) => perform::open_dropped(path),
            Message::Stored(reply, troubles) => {
                self.notices.extend(troubles);
                self.receive(reply)
            }
            Message::DismissNotices => {
                self.notices.clear();
                Task::none()
            }
            Message::Quit => self.perform(Action::Quit),
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        let content = responsive(|size| {
            let ui = Ui::new(self.look(), size, self.density);

            let screen = match self.screens.last() {
                None => self.play.view(ui, &self.profile),
                Some(screen) => screen.view(ui, &self.profile),
            };

            // A notice waits until play stops, or it would move the board.
            column![self.notices.view(ui, !self.play.is_running()), screen].into()
        });

        column![Controls { last_tick: self.last_tick, wait: self.wait() }.view(), content].into()
    }

    /// iced has no support for screen readers, so this line says what is going on.
    pub fn title(&self) -> String {
        let parts = match self.screens.last() {
            None => self.play.title(),
            Some(screen) => screen.title(&self.profile),
        };

        format!("Snake \u{2014} {}", parts.join(" \u{2014} "))
    }

    pub fn style(&self, _theme: &Theme) -> theme::Style {
        theme::Style {
            background_color: self.look().ui.background,
            text_color: self.look().ui.text,
        }
    }

    fn look(&self) -> &'static Look {
        Look::of(self.profile.settings.theme)
    }

    /// The time from one frame to the next, while anything moves.
    fn wait(&self) -> Option<Duration> {
        let frame = Duration::from_secs(1) / self.profile.settings.frame_rate.into();

        match self.screens.last() {
            None => self.play.wait(frame, &self.profile.settings),
            Some(screen) => screen.is_moving().then_some(frame),
        }
    }

    fn press(&mut self, press: Press) -> Task<Message> {
        let keys = &self.profile.settings.keys;

        let input = match self.screens.last_mut() {
            _ if press.command == Some(Command::QuitAtOnce) => press.command.map(Input::Command),
            None if press.is_repeat || self.play.is_locked() => None,
            None => press.input(keys, self.play.players()),
            Some(Screen::Keys(screen)) if screen.is_listening() => {
                let action = screen.hear(press, &self.profile);
                return self.perform_all(action);
            }
            // Menus take the usual keys as well as the player's, and a held arrow runs on.
            Some(_) => (press.input(keys, 1).or_else(|| press.input(&Default::default(), 1)))
                .filter(|input| !press.is_repeat || matches!(input, Input::Steer(_))),
        };

        input.map_or_else(Task::none, |input| self.input(input))
    }

    fn input(&mut self, input: Input) -> Task<Message> {
        let settings = &self.profile.settings;

        let actions = match (input, self.screens.last_mut()) {
            _ if self.is_quitting => Vec::new(),
            (Input::Command(Command::QuitAtOnce), _) | (Input::Command(Command::Quit), Some(_)) => {
                vec![Action::Quit]
            }
            (Input::Command(Command::FullScreen), _) => vec![Action::ToggleFullScreen],
            (Input::Command(Command::Mute), _) => {
                vec![Action::Configure(Box::new(Settings {
                    muted: !settings.muted,
                    ..settings.clone()
                }))]
            }
            (_, None) => self.play.update(input, settings),
            (_, Some(screen)) => screen.update(input, &self.profile).into_iter().collect(),
        };

        let performed = self.perform_all(actions);
        let revealed = self.screens.last().map(|screen| screen.reveal_focus(input, &self.profile));
        Task::batch([performed].into_iter().chain(revealed))
    }
}
