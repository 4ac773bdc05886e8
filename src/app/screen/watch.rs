//! Watching a replay.

use super::play::Noise;
use super::{Action, Recording, bar};
use crate::app::arena::{Effects, Staging, arena};
use crate::app::input::{Command, Input};
use crate::app::widget::Ui;
use crate::app::{Message, Profile};
use crate::game::Direction;
use crate::replay::{Driver, Reel};
use crate::session::Viewer;
use iced::widget::{column, container, row, slider};
use iced::{Center, Color, Element, Fill, Padding};
use std::time::Instant;

#[derive(Debug)]
pub struct Watch {
    viewer: Viewer,
    effects: Effects,
    noise: Noise,
}

impl Watch {
    pub fn new(reel: Reel) -> Self {
        Self { viewer: Viewer::new(reel), effects: Effects::default(), noise: Noise::default() }
    }

    pub fn update(&mut self, input: Input) -> Option<Action> {
        let (step, rate) = (self.viewer.game().steps(), self.viewer.rate());

        let command = match input {
            Input::Steer(slot) => match slot.direction {
                Direction::Up => Command::Faster,
                Direction::Down => Command::Slower,
                Direction::Left => Command::StepBack,
                Direction::Right => Command::StepOn,
            },
            Input::Command(command) => command,
            Input::Row(..) => return None,
        };

        match command {
            Command::Confirm | Command::Pause => self.viewer.toggle(),
            Command::Faster => self.viewer.set_rate(rate.faster()),
            Command::Slower => self.viewer.set_rate(rate.slower()),
            Command::StepBack => self.seek(step.saturating_sub(1)),
            Command::StepOn => self.seek(step + 1),
            Command::Tenths(tenths) => self.seek(self.steps() * u64::from(tenths) / 10),
            Command::Ghost => {
                return Some(Action::Race(Recording::Held(Box::new(
                    self.viewer.reel().replay().clone(),
                ))));
            }
            _ => {}
        }

        None
    }

    pub fn seek(&mut self, step: u64) {
        self.viewer.seek(step);
        self.effects = Effects::default();
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Action> {
        let events = self.viewer.advance(now);
        self.effects.advance(now, &events, self.viewer.game());
        self.noise.of(&events, self.viewer.game(), self.viewer.rate())
    }

    pub fn is_moving(&self) -> bool {
        self.viewer.is_playing() || self.effects.is_moving()
    }

    pub fn view<'a>(&self, ui: Ui, profile: &Profile) -> Element<'a, Message> {
        let (viewer, colors) = (&self.viewer, &ui.look.ui);
        let (game, replay) = (viewer.game(), viewer.reel().replay());

        let pilot = if replay.driver == Driver::Autopilot { " \u{b7} autopilot" } else { "" };
        let note = (format!("{} replay{pilot}", replay.setup.kind()), colors.muted);
        let back = ui.shortcut(("Esc", "Back", Command::Back));
        let bar = bar::view(ui, game, bar::figures(game, game.time(), None), note, back);

        let seeker = slider(0..=self.steps().max(1) as u32, game.steps() as u32, Message::Seek)
            .height(ui.px(18.0));
        let seeker = seeker.style(move |_, _| slider::Style {
            rail: slider::Rail {
                backgrounds: (colors.accent.into(), ui.look.board.rim.into()),
                width: ui.px(5.0),
                border: ui.border(3.0, 0.0, Color::TRANSPARENT),
            },
            handle: slider::Handle {
                shape: slider::HandleShape::Circle { radius: ui.px(8.0) },
                background: colors.text.into(),
                border_width: 0.0,
                border_color: Color::TRANSPARENT,
            },
        });
        let time = ui
            .muted(format!("{} / {}", game.time(), replay.result.ms))
            .width(ui.px(128.0))
            .align_x(iced::Right);

        let buttons = row![
            ui.choices(if viewer.is_playing() { "Pause" } else { "Play" }, []),
            ui.shortcut(("\u{2190}", "", Command::StepBack)),
            ui.shortcut(("\u{2192}", "Step", Command::StepOn)),
            ui.shortcut(("\u{2212}", "", Command::Slower)),
            ui.text(viewer.rate().to_string(), 15.0).width(ui.px(44.0)).center(),
            ui.shortcut(("+", "", Command::Faster)),
            (!game.world().rules().is_match()).then(|| ui.shortcut(("G", "Race", Command::Ghost))),
        ];

        let controls = column![
            row![ui.hint("0\u{2013}9", ""), seeker, time]
                .padding(Padding::ZERO.right(ui.px(8.0)))
                .align_y(Center),
            container(buttons.align_y(Center)).center_x(Fill),
        ];
        let scene = Staging::new(viewer.moment(), &profile.settings, &self.effects).scene();
        column![bar, arena(ui, scene), controls].padding(Padding::new(ui.px(6.0)).top(0)).into()
    }

    pub fn title(&self) -> Vec<String> {
        let game = self.viewer.game();
        let state = match (self.viewer.is_playing(), self.viewer.is_finished()) {
            (true, _) => "Playing".into(),
            (false, true) => "Finished".into(),
            (false, false) => format!("Paused \u{2014} Step {} of {}", game.steps(), self.steps()),
        };

        let figures = bar::figures(game, game.time(), None);
        ["Replay".into(), state]
            .into_iter()
            .chain(figures.iter().map(bar::Figure::spoken))
            .collect()
    }

    fn steps(&self) -> u64 {
        self.viewer.reel().replay().result.steps
    }
}
