//! Watching a replay.

use super::figures::{self, Figure};
use super::frame::Frame;
use super::practice::Practice;
use super::sounds::Sounds;
use crate::app::art::Shape;
use crate::app::board::{self, Effects, SceneBuilder};
use crate::app::input::{Key, Keymap};
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{Ui, hint};
use crate::coach::Lesson;
use crate::game::Direction;
use crate::profile::Profile;
use crate::replay::{Driver, VerifiedReplay};
use crate::session::Viewer;
use crate::sound::Sound;
use iced::widget::{column, container, row, slider, space};
use iced::{Center, Fill, FillPortion, Padding};
use std::time::Instant;

#[derive(Debug)]
pub struct Watch {
    viewer: Viewer,
    /// Of a lost run, once the coach has one.
    lesson: Option<Lesson>,
    effects: Effects,
    sounds: Sounds,
}

#[derive(Debug, Clone)]
pub enum Message {
    Tick(Instant),
    PlayOrPause,
    /// To just after this step.
    Seek(u64),
    SpeedUp,
    SlowDown,
    RaceGhost,
    TakeOver,
    Copy,
    Back,
}

#[derive(Debug)]
pub enum Action {
    None,
    Sound(Vec<Sound>),
    Race(VerifiedReplay),
    Practice(Box<Practice>),
    Copy(VerifiedReplay),
    Close,
}

impl Watch {
    pub fn new(replay: VerifiedReplay) -> Self {
        Self {
            viewer: Viewer::new(replay),
            lesson: None,
            effects: Effects::default(),
            sounds: Sounds::default(),
        }
    }

    pub fn offer(&mut self, lesson: &Lesson) {
        if lesson.replay.replay() == self.viewer.replay().replay() {
            self.lesson = Some(lesson.clone());
        }
    }

    pub fn update(&mut self, message: Message) -> Action {
        let viewer = &mut self.viewer;

        match message {
            Message::Tick(now) => {
                let events = viewer.advance(now);
                self.effects.advance(now, &events, viewer.game());
                return Action::Sound(self.sounds.of(&events, viewer.game(), viewer.rate()));
            }
            Message::PlayOrPause => viewer.toggle(),
            Message::Seek(step) => {
                viewer.seek(step);
                self.effects = Effects::default();
            }
            Message::SpeedUp => viewer.set_rate(viewer.rate().faster()),
            Message::SlowDown => viewer.set_rate(viewer.rate().slower()),
            Message::RaceGhost => return Action::Race(viewer.replay().clone()),
            Message::TakeOver => return Action::Practice(Box::new(self.take_over())),
            Message::Copy => return Action::Copy(viewer.replay().clone()),
            Message::Back => return Action::Close,
        }

        Action::None
    }

    pub fn keys(&self) -> Keymap<Message> {
        let step = self.viewer.game().steps();
        let toggle = if self.viewer.is_playing() { "Pause" } else { "Play" };

        let mut keys = Keymap::new();

        for tenths in 0..10 {
            let step = self.steps() * u64::from(tenths) / 10;
            keys = keys.hidden(Key::Digit(tenths), Message::Seek(step));
        }

        keys = keys
            .key(Key::Arrow(Direction::Left), "", Message::Seek(step.saturating_sub(1)))
            .key(Key::Arrow(Direction::Right), "Step", Message::Seek(step + 1))
            .hidden(Key::Arrow(Direction::Up), Message::SpeedUp)
            .hidden(Key::Arrow(Direction::Down), Message::SlowDown)
            .key(Key::Space, toggle, Message::PlayOrPause)
            .hidden(Key::Letter('p'), Message::PlayOrPause)
            .key(Key::Minus, "", Message::SlowDown)
            .key(Key::Plus, "", Message::SpeedUp)
            .key(Key::Chord('c'), "Copy", Message::Copy)
            .key(Key::Escape, "Back", Message::Back);

        if !self.viewer.game().world().rules().is_match() {
            keys = keys.key(Key::Letter('g'), "Race", Message::RaceGhost).key(
                Key::Tab,
                "Take over",
                Message::TakeOver,
            );
        }
        if let Some(step) = self.lost_after() {
            keys = keys.key(Key::Letter('x'), "Lost here", Message::Seek(step));
        }
        keys
    }

    pub fn is_moving(&self) -> bool {
        self.viewer.is_playing() || self.effects.is_moving()
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let (game, replay) = (self.viewer.game(), self.viewer.replay().replay());
        let mut keys = self.keys();

        let pilot = if replay.driver == Driver::Autopilot { " \u{b7} autopilot" } else { "" };
        let note = (format!("{} replay{pilot}", replay.setup.kind()), Ink::Muted);
        let escape = keys.take(Key::Escape);

        let seek = |step: u32| Message::Seek(step.into());
        let seeker = slider(0..=self.steps().max(1) as u32, game.steps() as u32, seek)
            .height(ui.px(18.0))
            .class(ui.px(8.0));
        let time = ui
            .muted(format!("{} / {}", game.time(), replay.result.ms))
            .width(ui.px(128.0))
            .align_x(iced::Right);
        let seeker = column![self.mark(ui), seeker].padding(Padding::ZERO.bottom(ui.px(8.0)));
        let timeline = row![hint::note(ui, "0\u{2013}9".into(), ""), seeker, time];

        let toggle = keys.take(Key::Space).map(|toggle| hint::primary(ui, toggle));
        let rate = hint::stepper(ui, &mut keys, self.viewer.rate().to_string());
        let last = [Key::Tab, Key::Letter('x'), Key::Chord('c')]
            .map(|key| keys.take(key))
            .into_iter()
            .flatten();
        let buttons =
            row![toggle, rate, hint::all(ui, keys)].extend(last.map(|it| hint::button(ui, it)));
        let buttons = buttons.align_y(Center).wrap().align_x(Center);

        let mut scene = SceneBuilder::new(self.viewer.moment(), &profile.settings, &self.effects);
        if self.lost_after() == Some(game.steps()) {
            scene.over.push(Shape::Ring.on(game.world().solo().head()));
        }

        let footer = column![
            timeline.padding(Padding::ZERO.right(ui.px(8.0))).align_y(Center),
            container(buttons).center_x(Fill)
        ];

        Frame {
            game,
            setup: &replay.setup,
            figures: self.figures(),
            note,
            escape,
            header: None,
            footer: Some(footer.into()),
        }
        .view(ui, board::view(ui, scene.build()))
    }

    pub fn title(&self) -> Vec<String> {
        let state = if self.viewer.is_playing() {
            "Playing".into()
        } else if self.viewer.is_finished() {
            "Finished".into()
        } else {
            format!("Paused \u{2014} Step {} of {}", self.viewer.game().steps(), self.steps())
        };

        let mut parts = vec!["Replay".into(), state];
        parts.extend(self.figures().into_iter().map(|figure| figure.title));
        parts
    }

    /// The step just before the one that lost the run.
    fn lost_after(&self) -> Option<u64> {
        Some(self.lesson.as_ref()?.review.lost_at - 1)
    }

    /// A flag on the bar, over the step that lost the run.
    fn mark(&self, ui: Ui) -> Element<'_, Message> {
        const PARTS: u64 = 1000;

        let flag = self.lost_after().map(|step| {
            let before = PARTS * step / self.steps();
            let gap = |parts: u64| space().width(FillPortion(parts.max(1) as u16));
            let flag = container(space())
                .width(ui.px(4.0))
                .height(Fill)
                .style(|theme: &Theme| container::background(theme.ui.alarm));
            row![gap(before), flag, gap(PARTS - before)].padding([0.0, ui.px(6.0)])
        });
        container(flag).width(Fill).height(ui.px(8.0)).into()
    }

    /// A run that is over is taken up just before its last step.
    fn take_over(&mut self) -> Practice {
        let game = self.viewer.game();
        let step = game.steps() - u64::from(game.outcome().is_some());
        self.viewer.seek(step);

        let review =
            self.lesson.as_ref().map(|it| it.review.clone()).filter(|it| it.lost_at == step + 1);
        Practice::new(self.viewer.replay().clone(), step, review)
    }

    fn figures(&self) -> Vec<Figure> {
        let (game, setup) = (self.viewer.game(), self.viewer.replay().plan().setup());

        if game.world().rules().is_match() {
            figures::of_match(game, setup, |seat| setup.player_name(seat))
        } else {
            figures::of(game, game.time(), None)
        }
    }

    fn steps(&self) -> u64 {
        self.viewer.replay().replay().result.steps
    }
}
