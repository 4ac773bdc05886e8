//! Watching a replay.

use super::action::{Action, Context, Response};
use super::parts::dashboard::{Dashboard, Layout};
use super::parts::figures::{self, Figure};
use super::parts::sounds::Sounds;
use super::parts::start;
use super::route::{Recording, Request, Retry, Route, RunAction};
use crate::app::art::Shape;
use crate::app::board::{Effects, Look, SceneBuilder};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{Ui, buttons, hint};
use crate::app::words;
use crate::coach::{self, Lesson};
use crate::game::Direction;
use crate::profile::{Change, Profile, Settings, Tries};
use crate::replay::{Driver, VerifiedReplay};
use crate::session::Viewer;
use crate::store::Write;
use iced::widget::{column, container, row, slider, space, stack};
use iced::{Center, Fill, FillPortion, Task};
use web_time::Instant;

#[derive(Debug)]
pub struct Watch {
    viewer: Viewer,
    /// The coach's lesson, which arrives a moment after the replay of a lost run has opened.
    lesson: Option<Lesson>,
    has_asked_coach: bool,
    effects: Effects,
    sounds: Sounds,
}

#[derive(Debug, Clone)]
pub enum Message {
    PlayOrPause,
    /// Goes to the moment just after this step.
    Seek(u64),
    SpeedUp,
    SlowDown,
    Challenge,
    TakeOver,
    Copy,
    Back,
    Reviewed(Box<Lesson>),
}

impl Watch {
    pub fn new(replay: VerifiedReplay) -> Self {
        Self {
            viewer: Viewer::new(replay),
            lesson: None,
            has_asked_coach: false,
            effects: Effects::default(),
            sounds: Sounds::default(),
        }
    }

    /// Has the coach look at the run, once.
    pub fn appear(&mut self) -> Response<Message> {
        if std::mem::replace(&mut self.has_asked_coach, true) {
            return Response::default();
        }

        let replay = self.viewer.replay().clone();
        // Whoever has watched a daily knows where its food falls.
        let seen = replay.plan().setup().daily_date().map(|date| {
            Action::write(Write::Scores(Change::Try(date, Tries::watching(replay.replay().id))))
        });
        let review = Task::future(async move { coach::lesson(replay).await.ok().map(Box::new) });
        Response::from(review.and_then(Task::done).map(Message::Reviewed)).and(Vec::from_iter(seen))
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Action> {
        let events = self.viewer.advance(now);
        self.effects.advance(now, &events, self.viewer.game());
        let sounds = self.sounds.of(&events, self.viewer.game(), self.viewer.rate());
        sounds.into_iter().map(Action::Sound).collect()
    }

    pub fn update(&mut self, message: Message, _: Context<'_>) -> Response<Message> {
        let viewer = &mut self.viewer;

        match message {
            Message::PlayOrPause => viewer.toggle(),
            Message::Seek(step) => {
                viewer.seek(step);
                self.effects = Effects::default();
            }
            Message::SpeedUp => viewer.set_rate(viewer.rate().faster()),
            Message::SlowDown => viewer.set_rate(viewer.rate().slower()),
            Message::Reviewed(lesson) => self.lesson = Some(*lesson),
            Message::Challenge => return start::challenge(viewer.replay()).into(),
            Message::TakeOver => return Action::open(Route::Practice(self.take_over())).into(),
            Message::Copy => {
                let recording = Recording::Verified(viewer.replay().clone());
                return Action::load(Request::Run(recording, RunAction::Copy)).into();
            }
            Message::Back => return Action::BACK.into(),
        }

        Response::default()
    }

    pub fn keys(&self) -> Keymap<Message> {
        let step = self.viewer.game().steps();
        let toggle = if self.viewer.is_playing() { t!("pause") } else { t!("watch-play") };

        let mut keys = Keymap::new();

        for tenths in 0..10 {
            let step = self.steps() * u64::from(tenths) / 10;
            keys = keys.hidden(Key::Digit(tenths), Message::Seek(step));
        }

        keys = keys
            .key(Key::Arrow(Direction::Left), "", Message::Seek(step.saturating_sub(1)))
            .key(Key::Arrow(Direction::Right), t!("watch-step"), Message::Seek(step + 1))
            .for_keyboard()
            .hidden(Key::Arrow(Direction::Up), Message::SpeedUp)
            .hidden(Key::Arrow(Direction::Down), Message::SlowDown)
            .key(Role::Confirm, toggle, Message::PlayOrPause)
            .hidden(Key::Letter('p'), Message::PlayOrPause)
            .key(Role::Less, "", Message::SlowDown)
            .key(Role::More, "", Message::SpeedUp)
            .key(Role::Back, t!("back"), Message::Back);

        if !self.viewer.game().world().rules().is_match() {
            keys = keys.key(Key::Letter('g'), t!("race-it"), Message::Challenge).key(
                Key::Tab,
                t!("take-over"),
                Message::TakeOver,
            );
        }
        if let Some(step) = self.lost_after() {
            keys = keys.key(Key::Letter('x'), t!("watch-lost-here"), Message::Seek(step));
        }
        keys.key(Key::Chord('c'), t!("copy"), Message::Copy)
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.viewer.next_tick()
    }

    pub fn is_moving(&self) -> bool {
        self.viewer.is_playing() || self.effects.is_moving()
    }

    pub fn view<'a>(&'a self, ui: Ui, profile: &'a Profile) -> Element<'a, Message> {
        let (game, replay) = (self.viewer.game(), self.viewer.replay().replay());
        let mut keys = self.keys();

        let layout = self.layout(ui, &profile.settings);
        let back = keys.take(Role::Back);

        let seek = |step: u32| Message::Seek(step.into());
        let seeker = slider(0..=self.steps().max(1) as u32, game.steps() as u32, seek);
        let seeker = stack![seeker.height(ui.target()).class(ui.px(8.0))].push(self.mark(ui));
        let time = ui.muted(words::time(game.time())).width(ui.px(50.0)).align_x(iced::Right);
        let timeline =
            row![hint::cap(ui, &[Key::Digit(0), Key::Digit(9)], Ink::Muted), seeker, time];

        let toggle = keys.take(Role::Confirm).map(|toggle| hint::primary(ui, toggle));
        let rate = hint::stepper(ui, &mut keys, words::rate(self.viewer.rate()));
        let all = toggle.into_iter().chain(rate).chain(hint::each(ui, keys)).collect();
        let rows = (layout.panel.height / (ui.target() + ui.button_gap())) as usize - 1;
        let panel = column![
            timeline.spacing(ui.px(8.0)).align_y(Center),
            buttons(ui, rows.max(1), all).align_x(Center)
        ];
        let panel = container(panel.align_x(Center)).padding([0.0, ui.px(6.0)]).center(Fill).into();

        let mut scene = SceneBuilder::new(
            self.viewer.moment(),
            Look::of(profile).on(self.viewer.replay().plan().setup()),
            &self.effects,
        );
        scene.watermark =
            if replay.driver == Driver::Autopilot { t!("autopilot") } else { t!("watch") };
        scene.is_turned = layout.is_turned;
        if self.lost_after() == Some(game.steps()) {
            scene.over.push(Shape::Ring.on(game.world().solo().head()));
        }

        Dashboard { glance: None, scene, figures: self.figures(), back, panel }.view(ui, layout)
    }

    pub fn layout(&self, ui: Ui, settings: &Settings) -> Layout {
        Layout::of(ui, self.viewer.game().world().board().size(), settings)
    }

    pub fn title(&self) -> Vec<String> {
        let state = if self.viewer.is_playing() {
            t!("watch-playing").into()
        } else if self.viewer.is_finished() {
            t!("watch-finished").into()
        } else {
            t!("watch-paused", step = self.viewer.game().steps(), steps = self.steps())
        };

        let mut parts = vec![t!("watch").into(), state];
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
        container(flag)
            .width(Fill)
            .height(Fill)
            .padding([ui.target() / 2.0 - ui.px(12.0), 0.0])
            .into()
    }

    /// A run that is over is taken up just before its last step.
    fn take_over(&mut self) -> Retry {
        let game = self.viewer.game();
        let step = game.steps() - u64::from(game.outcome().is_some());
        self.viewer.seek(step);

        match self.lesson.clone() {
            Some(lesson) if lesson.review.lost_at == step + 1 => Retry::Lesson(Box::new(lesson)),
            _ => Retry::From(self.viewer.replay().clone(), step),
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let (game, setup) = (self.viewer.game(), self.viewer.replay().plan().setup());

        if game.world().rules().is_match() {
            figures::of_match(game, |seat| words::player(setup, seat))
        } else {
            figures::of(game, setup, game.time(), None)
        }
    }

    fn steps(&self) -> u64 {
        self.viewer.replay().replay().result.steps
    }
}
