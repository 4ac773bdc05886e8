//! The board: idle, in progress, paused or at its end.

mod card;
mod goal;
mod keys;
mod result;
mod standing;

pub use keys::Message;

use super::figures::{self, Figure};
use super::frame::Frame;
use super::menu::Page;
use super::sounds::Sounds;
use super::steering;
use crate::app::art::{Shape, Symbol};
use crate::app::board::{self, Effects, Gesture, Motion, Occasion, SceneBuilder, Stage};
use crate::app::input::{Key, Keymap};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, hint};
use crate::coach::Lesson;
use crate::game::{Millis, Phase, Seat};
use crate::profile::{Entry, Profile, Scores, Settings};
use crate::replay::{Driver, Playback};
use crate::session::{Rate, Session, Status, Steer, Transition};
use crate::setup::StageNumber;
use crate::sound::Sound;
use iced::widget::{container, row};
use iced::{Center, Fill};
use standing::Standing;
use std::time::{Duration, Instant};

/// How long a split stays in the bar.
const SPLIT_SHOWN: Millis = Millis(3_000);

#[derive(Debug)]
pub struct Play {
    session: Session,
    /// The best of the other runs under these rules.
    best: Option<Entry>,
    /// It comes a moment after a loss.
    lesson: Option<Lesson>,
    effects: Effects,
    sounds: Sounds,
    shows_route: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// The run has moved on, and what is stored must follow.
    Record(Transition),
    Sound(Sound),
    PlayAgain,
    PlayStage(StageNumber),
    ShowStage(StageNumber),
    Rewind,
    WatchReplay,
    RaceGhost,
    Copy,
    OpenMenu,
    Open(Page),
    ToggleMute,
    ToggleFullScreen,
    Quit,
}

impl Play {
    pub fn new(session: Session, scores: &Scores) -> Self {
        Self {
            best: scores.best_besides(session.plan().setup(), session.run().id()).cloned(),
            session,
            lesson: None,
            effects: Effects::default(),
            sounds: Sounds::default(),
            shows_route: false,
        }
    }

    pub fn update(&mut self, message: Message) -> Vec<Action> {
        // Keys are still being mashed at the moment of a crash.
        if self.session.status().is_locked() && !matches!(message, Message::Tick(_)) {
            return Vec::new();
        }

        match message {
            Message::Tick(now) => self.tick(now),
            Message::Steer(seat, steer) => self.steer(seat, steer),
            Message::Point(gesture) => self.point(gesture),
            Message::Proceed => record(self.session.proceed()),
            Message::Pause => record(self.session.pause()),
            Message::EndRun => record(self.session.end()),
            Message::Restart => [record(self.session.end()), vec![Action::PlayAgain]].concat(),
            Message::Pilot(command) => {
                self.command_pilot(command);
                Vec::new()
            }
            Message::SkipRound => {
                self.session.skip();
                Vec::new()
            }
            Message::PlayStage(number) => vec![Action::PlayStage(number)],
            Message::ShowStage(number) => vec![Action::ShowStage(number)],
            Message::Open(page) => vec![Action::Open(page)],
            Message::Rewind => vec![Action::Rewind],
            Message::WatchReplay => vec![Action::WatchReplay],
            Message::RaceGhost => vec![Action::RaceGhost],
            Message::Copy => vec![Action::Copy],
            Message::OpenMenu => vec![Action::OpenMenu],
            Message::ToggleMute => vec![Action::ToggleMute],
            Message::ToggleFullScreen => vec![Action::ToggleFullScreen],
            Message::Quit => vec![Action::Quit],
        }
    }

    pub fn keys(&self, settings: &Settings) -> Keymap<Message> {
        keys::all(&self.session, settings).with(self.lesson.as_ref().map(|_| keys::rewind()))
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let (session, settings) = (&self.session, &profile.settings);
        let mut scene = SceneBuilder::new(session.moment(), settings, &self.effects);

        scene.ghost = session.ghost_moment();
        scene.queued_turns = Seat::ALL.map(|seat| session.queued_turn(seat));
        scene.has_tags = session.plan().rules().is_match()
            && matches!(session.status(), Status::Idle | Status::Countdown { .. });
        if session.is_piloted() {
            scene.watermark = "Autopilot";
        }
        if self.shows_route {
            scene.route = session.route().collect();
        }

        let board = board::view(ui, scene.build());
        let board = Stage::new(ui, board, session.world().board().size(), Message::Point);

        let frame = Frame {
            game: session.game(),
            setup: session.plan().setup(),
            figures: self.figures(profile),
            note: self.note(settings),
            escape: keys::run(session).take(
                if session.is_left_to_rivals() && session.status().is_running() {
                    Key::Space
                } else {
                    Key::Escape
                },
            ),
            header: goal::Goal::of(session).map(|goal| goal.view(ui)),
            footer: self.pilot_strip(ui),
        };

        frame.view(ui, board.card(card::view(ui, self.standing(), self.lesson.as_ref(), profile)))
    }

    pub fn title(&self, profile: &Profile) -> Vec<String> {
        let session = &self.session;
        let state = match session.status() {
            Status::Idle | Status::RoundOver { .. } => "Ready",
            Status::Countdown { .. } | Status::InProgress => "Playing",
            Status::Paused => "Paused",
            Status::End { .. } if session.is_won() => "You win",
            Status::End { .. } => "Game over",
        };

        let mut parts = vec![self.standing().kind(), state.into()];
        if session.plan().rules().is_match() {
            parts.push(format!("Round {}", session.game().round()));
        }
        if session.game().phase() == (Phase::BetweenRounds { winner: None }) {
            parts.push("Draw".into());
        }
        parts.extend(self.figures(profile).into_iter().map(|figure| figure.title));
        parts.extend(goal::Goal::of(session).map(|goal| goal.title));
        if session.is_pilot_stuck() {
            parts.push("Stuck".into());
        }
        if session.is_piloted() {
            parts.push("Autopilot".into());
        }
        parts
    }

    /// The time until the next frame, while anything moves.
    pub fn frame_delay(&self, frame: Duration, settings: &Settings) -> Option<Duration> {
        let is_smooth =
            Motion::of(settings) == Motion::Smooth || self.session.rate() > Rate::NORMAL;
        self.session.frame_delay(frame, is_smooth).or(self.effects.is_moving().then_some(frame))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn proceed(&mut self) -> Option<Transition> {
        self.session.proceed()
    }

    /// For when the board is covered or left.
    pub fn pause(&mut self) -> Option<Transition> {
        self.session.pause()
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// A lesson that comes after the player has moved on is dropped.
    pub fn offer(&mut self, lesson: &Lesson) {
        if lesson.replay.replay().id == self.session.run().id()
            && self.session.game().outcome().is_some()
        {
            self.lesson = Some(lesson.clone());
        }
    }

    pub fn set_ghost(&mut self, ghost: Playback) {
        self.session.set_ghost(ghost);
    }

    /// Puts another run on the board, and leaves nothing over of the last.
    pub fn set_session(&mut self, session: Session, scores: &Scores) {
        let shows_route = self.shows_route && session.is_piloted();
        *self = Self { shows_route, ..Self::new(session, scores) };
    }

    /// Another window may have set a record.
    pub fn scores_changed(&mut self, scores: &Scores) {
        let best = scores.best_besides(self.session.plan().setup(), self.session.run().id());
        let is_overtaken_stage = best.is_none() && self.standing().stage().is_some();

        // A run that has been overtaken loses its splits, or on a stage its place, so the old copy stays.
        if best.map(|it| it.id) != self.best.as_ref().map(|it| it.id) && !is_overtaken_stage {
            self.best = best.cloned();
        }
    }

    fn tick(&mut self, now: Instant) -> Vec<Action> {
        let was_ahead = self.is_ahead();
        let (events, transition) = self.session.advance(now);
        let mut sounds = self.sounds.of(&events, self.session.game(), self.session.rate());
        self.effects.advance(now, &events, self.session.game());

        if self.is_ahead() && !was_ahead {
            sounds.push(Sound::Record);
        }
        if transition == Some(Transition::Ended)
            && let Some(occasion) = self.standing().occasion()
        {
            self.effects.celebrate(occasion);

            let fanfare = if occasion == Occasion::Win { Sound::Win } else { Sound::Record };
            sounds.retain(|&sound| sound != Sound::Record);
            sounds.push(fanfare);
        }

        sounds.into_iter().map(Action::Sound).chain(transition.map(Action::Record)).collect()
    }

    fn steer(&mut self, seat: Seat, steer: Steer) -> Vec<Action> {
        let mut actions = Vec::new();

        if self.session.status() == Status::Idle {
            actions = record(self.session.proceed());
        }
        if self.session.steer(seat, steer) {
            actions.push(Action::Sound(Sound::Turn));
        }
        actions
    }

    fn point(&mut self, gesture: Gesture) -> Vec<Action> {
        if matches!(gesture, Gesture::Tap(_)) && self.session.status() == Status::Idle {
            return record(self.session.proceed());
        }
        steering::by_gesture(&self.session, gesture)
            .map_or_else(Vec::new, |it| self.steer(Seat::FIRST, it))
    }

    fn command_pilot(&mut self, command: keys::Pilot) {
        let session = &mut self.session;

        match command {
            keys::Pilot::TakeOver => session.disengage_pilot(),
            keys::Pilot::HandBack => session.engage_pilot(),
            keys::Pilot::ToggleRoute => self.shows_route = !self.shows_route,
            keys::Pilot::SpeedUp => session.set_rate(session.rate().faster()),
            keys::Pilot::SlowDown => session.set_rate(session.rate().slower().max(Rate::NORMAL)),
        }
    }

    /// Whether the score has passed an earlier best, and all that a ghost will get.
    fn is_ahead(&self) -> bool {
        let ghost = self.session.ghost().map_or(0, |ghost| ghost.replay().result.score);
        let best = self.best.as_ref().filter(|_| self.standing().stage().is_none());
        self.session.is_ranked()
            && best.is_some_and(|best| self.session.score() > best.score.max(ghost))
    }

    fn standing(&self) -> Standing<'_> {
        Standing { session: &self.session, best: self.best.as_ref() }
    }

    fn figures(&self, profile: &Profile) -> Vec<Figure> {
        let (session, standing) = (&self.session, self.standing());

        if session.plan().rules().is_match() {
            return figures::of_match(session.game(), session.plan().setup(), |seat| match session
                .plan()
                .setup()
                .rival_name(seat)
            {
                Some(name) => name.into(),
                None => format!("{} \u{b7} {}", seat.number(), profile.key_summary(seat)),
            });
        }

        let best = Figure {
            ink: if standing.is_celebrated() && self.best.is_some() {
                Ink::Gold
            } else {
                Ink::Plain
            },
            ..Figure::new(Shape::Symbol(Symbol::Trophy), "Best", standing.best_text())
        };
        let mut figures = figures::of(session.game(), session.time(), Some(best));
        figures.extend(standing.ghost_figure(&profile.settings));
        figures
    }

    /// A split that has just been taken, or else the name of the game.
    fn note(&self, settings: &Settings) -> (String, Ink) {
        if let Some(split) = self.standing().splits().last()
            && self.session.status().is_running()
            && !self.session.plan().rules().is_match()
            && self.session.time() < split.time + SPLIT_SHOWN
        {
            return split.short_text();
        }

        let mut words = vec![self.standing().kind()];
        if self.session.ghost().is_some() {
            words.push("ghost".into());
        }
        if settings.muted {
            words.push("muted".into());
        }
        (words.join(" \u{b7} "), Ink::Muted)
    }

    fn pilot_strip(&self, ui: Ui) -> Option<Element<'_, Message>> {
        if self.session.run().driver() == Driver::Human {
            return None;
        }

        let mut keys = keys::pilot(&self.session);
        let rate = hint::stepper(ui, &mut keys, self.session.rate().to_string());
        let last = rate.unwrap_or_else(|| ui.muted("This run sets no record.").into());
        let strip = row![hint::all(ui, keys), last].spacing(ui.px(4.0)).align_y(Center);

        Some(container(strip).center_x(Fill).center_y(ui.px(31.0)).into())
    }
}

fn record(transition: Option<Transition>) -> Vec<Action> {
    transition.map(Action::Record).into_iter().collect()
}
