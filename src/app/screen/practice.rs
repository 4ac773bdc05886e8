//! Trying a run again from partway through. It covers the board, where the real run's result stands.

mod marks;
mod rewind;

use super::frame::{self, Frame};
use super::sounds::Sounds;
use super::{figures, sight, steering};
use crate::app::art::Shape;
use crate::app::board::{self, Card, Effects, Gesture, Motion, SceneBuilder, Stage, WhenCrowded};
use crate::app::input::{Key, Keymap};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, hint, lettering};
use crate::coach::{Lesson, Review};
use crate::game::{Cell, Seat};
use crate::profile::{Profile, Settings};
use crate::replay::{self, Run, VerifiedReplay, unmonitored};
use crate::session::{Moment, Rate, Session, Status, Steer};
use crate::setup::Plan;
use crate::sound::Sound;
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use rewind::Rewind;
use std::time::{Duration, Instant};

#[derive(Debug)]
pub struct Practice {
    replay: VerifiedReplay,
    /// Each try begins just after this step.
    start: u64,
    /// Where the head is then.
    head: Cell,
    /// If that is where the run was lost.
    review: Option<Review>,
    /// If it is a maze from the editor.
    trial: Option<Trial>,
    /// Until the board is wound back.
    rewind: Option<Rewind>,
    session: Session,
    shows_escape: bool,
    effects: Effects,
    sounds: Sounds,
}

/// Who tries a maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trial {
    ByHand,
    ByAutopilot,
}

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Tick(Instant),
    Steer(Seat, Steer),
    Point(Gesture),
    Proceed,
    Pause,
    TryAgain,
    SetRate(Rate),
    ToggleEscape,
    Back,
}

#[derive(Debug)]
pub enum Action {
    None,
    Sound(Vec<Sound>),
    Close,
}

impl Practice {
    /// From just after `step`.
    pub fn new(replay: VerifiedReplay, step: u64, review: Option<Review>) -> Self {
        let session = Session::practice(&replay, step);

        Self {
            head: session.world().solo().head(),
            session,
            replay,
            start: step,
            review,
            trial: None,
            rewind: None,
            shows_escape: false,
            effects: Effects::default(),
            sounds: Sounds::default(),
        }
    }

    /// From the move that lost the run, to which it first winds back.
    pub fn of_lesson(Lesson { replay, review }: Lesson, settings: &Settings) -> Self {
        let start = review.lost_at - 1;
        let rewind =
            (Motion::of(settings) == Motion::Smooth).then(|| Rewind::new(replay.clone(), start));
        Self { rewind, ..Self::new(replay, start, Some(review)) }
    }

    /// From the start of a game that was never played.
    pub fn of_trial(plan: Plan, trial: Trial) -> Result<Self, replay::Error> {
        let replay = VerifiedReplay::new(Run::fresh(plan).replay(), &mut unmonitored)?;
        let mut practice = Self { trial: Some(trial), ..Self::new(replay, 0, None) };

        practice.try_again();
        Ok(practice)
    }

    pub fn update(&mut self, message: Message) -> Action {
        if self.session.status().is_locked() && !matches!(message, Message::Tick(_)) {
            return Action::None;
        }

        match message {
            Message::Tick(now) if self.rewind.is_some() => {
                self.rewind.take_if(|it| it.advance(now));
            }
            Message::Tick(now) => {
                let (events, _) = self.session.advance(now);
                self.effects.advance(now, &events, self.session.game());
                return Action::Sound(self.sounds.of(
                    &events,
                    self.session.game(),
                    self.session.rate(),
                ));
            }
            Message::Steer(seat, steer) => return self.steer(seat, steer),
            Message::Point(gesture) => {
                let steer = steering::by_gesture(&self.session, gesture);
                return steer.map_or(Action::None, |steer| self.steer(Seat::FIRST, steer));
            }
            Message::Proceed => self.proceed(),
            Message::Pause => self.pause(),
            Message::TryAgain => self.try_again(),
            Message::SetRate(rate) => self.session.set_rate(rate),
            Message::ToggleEscape => self.shows_escape = !self.shows_escape,
            Message::Back => return Action::Close,
        }

        Action::None
    }

    pub fn pause(&mut self) {
        self.session.pause();
    }

    pub fn keys(&self, settings: &Settings) -> Keymap<Message> {
        let steering = steering::keys(1, settings, Message::Steer, None);
        // In play, no letter may take a key from steering.
        let own = if self.session.status().is_running() {
            self.own_keys().unlabelled()
        } else {
            self.own_keys()
        };
        steering.and(own).and(self.pilot_keys())
    }

    pub fn title(&self) -> Vec<String> {
        let state = match self.session.status() {
            _ if self.rewind.is_some() => "Rewinding",
            Status::Countdown { .. } | Status::InProgress => "Playing",
            Status::End { .. } if self.session.is_won() => "You win",
            Status::End { .. } => "Game over",
            _ if self.is_at_start() => "Ready",
            _ => "Paused",
        };
        let (score, step) = (self.session.score(), self.start + 1);
        vec!["Practice".into(), state.into(), format!("Score {score}"), format!("From step {step}")]
    }

    pub fn frame_delay(&self, frame: Duration, settings: &Settings) -> Option<Duration> {
        let is_smooth =
            Motion::of(settings) == Motion::Smooth || self.session.rate() != Rate::NORMAL;
        let is_moving = self.rewind.is_some() || self.effects.is_moving();
        self.session.frame_delay(frame, is_smooth).or(is_moving.then_some(frame))
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let moment = match &self.rewind {
            Some(rewind) => rewind.moment(),
            // It waits on the cell where it must turn, and not on its way there.
            None if self.is_at_start() => Moment::still(self.session.game()),
            None => self.session.moment(),
        };
        let mut scene = SceneBuilder::new(moment, &profile.settings, &self.effects);
        let mut keep_clear = sight::cells_to_show(&self.session);

        scene.watermark = if self.rewind.is_some() {
            "Rewind"
        } else if self.session.is_piloted() {
            "Autopilot"
        } else {
            "Practice"
        };
        scene.queued_turns[0] = self.session.queued_turn(Seat::FIRST);
        if self.is_at_start() {
            scene.over.push(Shape::Ring.on(self.head));
        }

        // Far past the trap, the marks would only be in the way.
        if let Some(review) = &self.review
            && self.shows_escape
            && self.rewind.is_none()
            && !self.has_escaped()
        {
            let arrows = marks::escape(review, self.head);
            keep_clear.extend(review.pocket.iter().chain(&review.escape_cells[..arrows.len()]));
            scene.under = marks::pocket(review);
            scene.over.extend(arrows);
        }

        let card = self.card(ui).map(|content| Card {
            content,
            keep_clear,
            when_crowded: WhenCrowded::Overlap,
        });
        let board = Stage::new(
            ui,
            board::view(ui, scene.build()),
            self.session.world().board().size(),
            Message::Point,
        );

        let mut keys = self.own_keys();
        let escape = keys.take(Key::Escape);
        let rate = hint::stepper(ui, &mut self.pilot_keys(), self.session.rate().to_string());
        let footer = column![self.words(ui), row![hint::choices(ui, keys), rate].align_y(Center)]
            .spacing(ui.px(3.0))
            .align_x(Center);

        Frame {
            game: moment.game,
            setup: self.replay.plan().setup(),
            figures: figures::of(moment.game, moment.time, None),
            note: ("Practice: no score".into(), Ink::Gold),
            escape,
            header: None,
            footer: Some(container(footer).center_x(Fill).center_y(ui.px(62.0)).into()),
        }
        .view(ui, board.card(card))
    }

    fn pilot_keys(&self) -> Keymap<Message> {
        let rate = self.session.rate();
        if !self.session.is_piloted() {
            return Keymap::new();
        }
        let keys = Keymap::new().key(Key::Minus, "", rate.slower().max(Rate::NORMAL));
        keys.key(Key::Plus, "", rate.faster()).map(Message::SetRate)
    }

    fn own_keys(&self) -> Keymap<Message> {
        let again = |keys: Keymap<_>| keys.key(Key::Letter('r'), "Again", Message::TryAgain);

        let mut keys = if self.session.status().is_running() && self.trial.is_none() {
            Keymap::new().key(Key::Escape, "Pause", Message::Pause)
        } else {
            Keymap::new().key(Key::Escape, "Back", Message::Back)
        };
        // The key that began a trial leads back too.
        if self.trial.is_some() {
            keys = keys.hidden(Key::Letter('g'), Message::Back);
        }

        keys = match self.session.status() {
            Status::Countdown { .. } | Status::InProgress => again(keys)
                .hidden(Key::Letter('p'), Message::Pause)
                .hidden(Key::Letter('q'), Message::Pause),
            Status::End { .. } => keys
                .key(Key::Space, "Try again", Message::TryAgain)
                .hidden(Key::Letter('r'), Message::TryAgain),
            _ if self.is_at_start() => keys.key(Key::Space, "Try", Message::Proceed),
            _ => again(keys.key(Key::Space, "Resume", Message::Proceed))
                .hidden(Key::Letter('p'), Message::Proceed),
        };

        if !self.session.is_piloted() {
            keys = if self.session.rate() == Rate::NORMAL {
                keys.key(Key::Minus, "Half speed", Message::SetRate(Rate::HALF))
            } else {
                keys.key(Key::Plus, "Full speed", Message::SetRate(Rate::NORMAL))
            };
        }
        if self.review.is_some() {
            let label = if self.shows_escape { "Hide it" } else { "Show the way" };
            keys = keys.key(Key::Letter('v'), label, Message::ToggleEscape);
        }
        keys
    }

    /// What the coach has to say just now.
    fn words(&self, ui: Ui) -> Element<'_, Message> {
        let (words, ink) = match &self.review {
            _ if self.session.is_pilot_stuck() => {
                ("The autopilot can get no further.".into(), Ink::Plain)
            }
            _ if self.session.is_won() => ("The game is won.".into(), Ink::Accent),
            Some(_) if self.has_escaped() => {
                ("You escaped. Play on if you like.".into(), Ink::Accent)
            }
            Some(_) if !self.session.game().is_running() => {
                ("Not that way. Try again as often as you like.".into(), Ink::Plain)
            }
            Some(review) if self.is_at_start() => (format!("{review}, at the ring."), Ink::Plain),
            _ => ("Practice earns no score, medal or streak.".into(), Ink::Muted),
        };
        ui.text(words, 14.0).class(ink).line_height(1.1).center().into()
    }

    /// Only a countdown or a pause, since the position is what there is to see.
    fn card(&self, ui: Ui) -> Option<Element<'_, Message>> {
        match self.session.status() {
            Status::Countdown { left, beat } => {
                Some(ui.panel(frame::count(ui, left, beat), Some(Ink::Accent)).into())
            }
            Status::Paused if !self.is_at_start() => {
                Some(ui.panel(lettering(ui, "Paused", 28.0), None).into())
            }
            _ => None,
        }
    }

    fn try_again(&mut self) {
        let rate = self.session.rate();
        (self.session, self.effects) =
            (Session::practice(&self.replay, self.start), Effects::default());
        self.session.set_rate(rate);

        if self.trial == Some(Trial::ByAutopilot) {
            self.session.engage_pilot();
        }
        self.proceed();
    }

    fn proceed(&mut self) {
        self.rewind = None;
        self.session.proceed();
    }

    fn steer(&mut self, seat: Seat, steer: Steer) -> Action {
        if self.session.is_piloted() {
            self.session.set_rate(Rate::NORMAL);
        }
        if self.session.steer(seat, steer) {
            Action::Sound(vec![Sound::Turn])
        } else {
            Action::None
        }
    }

    fn is_at_start(&self) -> bool {
        self.session.game().steps() == self.start
    }

    /// Whether the snake has outlived the real crash by as long as an escape must.
    fn has_escaped(&self) -> bool {
        let game = self.session.game();
        let steps_survived = game.steps() - u64::from(!game.is_running());
        self.review.as_ref().is_some_and(|review| steps_survived >= review.escaped_at)
    }
}
