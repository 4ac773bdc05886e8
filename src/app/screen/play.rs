//! The live board: waiting, in progress, paused or at its end.
//!
//! Steering, pausing, the key lock, effects and sounds are the same whatever it is for, which is
//! its [`Purpose`].

mod advice;
mod attempt;
mod cards;
mod details;
mod glide;
mod keys;
mod marks;
mod practice;
mod prize;
mod puzzle_card;
mod result;
mod rewind;
mod solving;
mod standing;
mod steering;
mod view;

pub use keys::Message;

use super::action::{Action, Context, Navigation, Response};
use super::dashboard::Layout;
use super::route::{Keeping, Recording, Request, Retry, Tester};
use super::sounds::Sounds;
use super::{figures, start};
use crate::app::board::{Effects, Gesture, Look, Motion, Occasion};
use crate::app::input::{Keymap, Role};
use crate::app::language::t;
use crate::app::theme::Element;
use crate::app::widget::Ui;
use crate::app::words;
use crate::game::Seat;
use crate::profile::{Mark, Profile, Settings};
use crate::puzzle::Puzzle;
use crate::replay::Run;
use crate::session::{Moment, Origin, Rate, Session, Status, Steer, Transition};
use crate::setup::Plan;
use crate::sound::Sound;
use advice::Hands;
use attempt::Attempt;
use iced::Task;
use keys::Page;
use practice::Practice;
use result::Feat;
use solving::Solving;
use std::mem;
use std::time::Duration;
use web_time::Instant;

#[derive(Debug)]
pub struct Play {
    session: Session,
    purpose: Purpose,
    effects: Effects,
    sounds: Sounds,
    shows_route: bool,
    /// Until the scores have taken in the run's end, and say what there is to celebrate.
    has_just_ended: bool,
}

#[derive(Debug)]
enum Purpose {
    /// The run is recorded, and may earn a score or a medal.
    Attempt(Box<Attempt>),
    /// It goes on from partway through a replay, or tries a maze from the editor. Nothing is kept.
    Practice(Box<Practice>),
    /// The snake moves on a key, and not by the clock.
    Puzzle(Box<Solving>),
}

/// How things stand, as the title says it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    Rewinding,
    Ready,
    Playing,
    Paused,
    Lost,
    Won,
}

impl Play {
    pub fn new(session: Session, context: Context<'_>) -> Self {
        let attempt = Attempt::new(&session, &context.profile.scores);
        Self::of(session, Purpose::Attempt(Box::new(attempt)))
    }

    pub fn practice(retry: Retry, context: Context<'_>) -> Self {
        let practice = Practice::of_replay(retry, context.settings());
        Self::of(practice.session(Rate::NORMAL), Purpose::Practice(Box::new(practice)))
    }

    pub fn trial(plan: Plan, tester: Tester) -> Self {
        let practice = Practice::of_maze(Run::fresh(plan), tester);
        Self::of(practice.session(Rate::NORMAL), Purpose::Practice(Box::new(practice)))
    }

    pub fn puzzle(puzzle: Puzzle, keeping: Keeping, context: Context<'_>) -> Self {
        let (solving, session) = Solving::new(puzzle, keeping, context);
        Self::of(session, Purpose::Puzzle(Box::new(solving)))
    }

    /// The board for the next run, with nothing left over of this one.
    pub fn followed_by(&self, session: Session, context: Context<'_>) -> Self {
        Self {
            shows_route: self.shows_route && session.is_piloted(),
            ..Self::new(session, context)
        }
    }

    fn of(session: Session, purpose: Purpose) -> Self {
        let (effects, sounds) = Default::default();
        Self { session, purpose, effects, sounds, shows_route: false, has_just_ended: false }
    }

    pub fn appear(&mut self, context: Context<'_>) -> Response<Message> {
        match &mut self.purpose {
            Purpose::Puzzle(solving) => solving.prove().map(Message::Puzzle),
            Purpose::Attempt(_) => attempt::load_ghost(&self.session, context).into(),
            Purpose::Practice(practice) if practice.is_new_trial(&self.session) => self.proceed(),
            Purpose::Practice(_) => Response::default(),
        }
    }

    /// Follows the scores, and while it waits to be started, the settings and the date.
    pub fn refresh(&mut self, context: Context<'_>) -> Vec<Action> {
        let Purpose::Attempt(attempt) = &mut self.purpose else { return Vec::new() };
        attempt.follow_scores(&self.session, &context.profile.scores);
        attempt.follow_clock(&self.session, context.today);

        if mem::take(&mut self.has_just_ended)
            && let Some(occasion) = attempt.occasion(&self.session, &context.profile.scores)
        {
            self.effects.celebrate(occasion);
            return vec![Action::Sound(occasion.fanfare())];
        }
        if self.session.status() == Status::Idle
            && let Some(plan) = attempt::changed_plan(&self.session, context)
        {
            return vec![Action::Play(Box::new(self.session.again(plan)))];
        }
        Vec::new()
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let session = &mut self.session;
        let is_reply = matches!(
            message,
            Message::GhostLoaded(_)
                | Message::GhostCharted(_)
                | Message::Reviewed(_)
                | Message::Puzzle(solving::Message::Proved(_) | solving::Message::Kept(_))
        );

        // Buttons are locked just as keys are.
        if session.status().is_locked() && !is_reply {
            return Response::default();
        }

        match message {
            Message::Steer(seat, steer) => return self.steer(seat, steer, context),
            Message::Point(Gesture::Tap(_))
                if session.status() == Status::Idle && session.origin() != Origin::Puzzle =>
            {
                return self.proceed();
            }
            Message::Point(gesture) => {
                let steer = steering::by_gesture(session, gesture);
                return steer
                    .map(|steer| self.steer(Seat::FIRST, steer, context))
                    .unwrap_or_default();
            }
            Message::Pad(direction) => {
                let is_turned = self.layout(context.ui, context.settings()).is_turned;
                return self.steer(Seat::FIRST, steering::toward(direction, is_turned), context);
            }
            Message::Proceed => return self.proceed(),
            Message::Pause => return self.change(Session::pause),
            Message::EndRun => return self.change(Session::end),
            Message::Restart => return self.restart(context),
            Message::SkipRound => session.skip(),
            Message::SetRate(rate) => session.set_rate(rate),
            Message::TakeOver => session.disengage_pilot(),
            Message::HandBack => session.engage_pilot(),
            Message::ToggleRoute => self.shows_route = !self.shows_route,
            Message::GhostLoaded(ghost) => session.set_ghost(ghost.seek(0)),
            Message::Reviewed(lesson) => self.with_attempt(|it| it.lesson = Some(lesson)),
            Message::GhostCharted(rise) => self.with_attempt(|it| it.ghost_progress = Some(rise)),
            Message::Show(page) => self.with_attempt(|it| it.page = page),
            Message::Wear(skin) => {
                let settings = Box::new(Settings { skin, ..context.settings().clone() });
                return vec![Action::SetSettings(settings), Action::CLICK].into();
            }
            Message::Use(wanted) => {
                let recording = Recording::InMemory(Box::new(session.run().replay()));
                return Action::load(Request::Run(recording, wanted)).into();
            }
            Message::PlayStage(number) => return start::stage(number, context).into(),
            Message::ShowStage(number) => return start::demonstration(&number.stage().plan).into(),
            Message::Open(route) => return Action::open(route).into(),
            Message::Back => return Action::BACK.into(),
            Message::ToggleMute => return Action::ToggleMute.into(),
            Message::Quit => return Action::Quit.into(),
            Message::Puzzle(message) => {
                if let Purpose::Puzzle(solving) = &mut self.purpose {
                    return solving.update(message, session, context).map(Message::Puzzle);
                }
            }
        }
        Response::default()
    }

    pub fn tick(&mut self, now: Instant) -> Response<Message> {
        if let Purpose::Practice(practice) = &mut self.purpose
            && practice.wind_back(now)
        {
            return Response::default();
        }

        let score_before = self.session.score();
        let (mut events, transition) = self.session.advance(now);
        if let Purpose::Puzzle(solving) = &mut self.purpose {
            events = solving.advance(now, self.session.game());
        }
        let mut sounds = self.sounds.of(&events, self.session.game(), self.session.rate());
        self.effects.advance(now, &events, self.session.game());

        if let Purpose::Attempt(attempt) = &self.purpose {
            let standing = attempt.standing(&self.session);

            if transition == Some(Transition::Ended) {
                self.has_just_ended = true;
            } else if standing.has_passed_best_since(score_before) {
                sounds.push(Sound::Record);
            }
        }

        if let Purpose::Puzzle(solving) = &self.purpose
            && self.session.is_won()
            && !events.is_empty()
        {
            let occasion =
                if solving.mark() == Mark::Star { Occasion::Win } else { Occasion::Record };
            self.effects.celebrate(occasion);
            sounds.push(occasion.fanfare());
        }

        self.report(transition).and(sounds.into_iter().map(Action::Sound).collect::<Vec<_>>())
    }

    pub fn start_clock(&mut self, now: Instant) {
        self.session.start_clock(now);
    }

    /// For when the board is covered or left. It says so only of a run that is recorded.
    pub fn pause(&mut self) -> Option<Transition> {
        let transition = self.session.pause();
        if let Purpose::Attempt(_) = self.purpose { transition } else { None }
    }

    pub fn keys(&self, context: Context<'_>) -> Keymap<Message> {
        let is_turned = self.layout(context.ui, context.settings()).is_turned;
        keys::around(self.own_keys(context.profile), &self.session, context.settings(), is_turned)
    }

    fn own_keys(&self, profile: &Profile) -> Keymap<Message> {
        match &self.purpose {
            Purpose::Attempt(attempt) => attempt.keys(&self.session, profile),
            Purpose::Practice(practice) => practice.keys(&self.session, self.shows_route),
            Purpose::Puzzle(solving) => {
                puzzle_card::keys(solving, &self.session, profile.scores.marks())
            }
        }
    }

    pub fn layout(&self, ui: Ui, settings: &Settings) -> Layout {
        let size = self.session.world().board().size();

        match self.purpose {
            Purpose::Puzzle(_) => Layout::unturned(ui, size, settings),
            Purpose::Attempt(_) | Purpose::Practice(_) => Layout::of(ui, size, settings),
        }
    }

    pub fn view<'a>(&'a self, ui: Ui, profile: &'a Profile) -> Element<'a, Message> {
        let (session, settings) = (&self.session, &profile.settings);
        let layout = self.layout(ui, settings);
        let hands = Hands { steering: settings.steering, is_turned: layout.is_turned };
        let mut scene = view::scene(
            session,
            Look::of(profile).on(session.plan().setup()),
            &self.effects,
            layout,
        );

        let (figures, card) = match &self.purpose {
            Purpose::Attempt(attempt) if let Page::Prize(skin) = attempt.page => {
                return prize::view(ui, skin, profile, self.own_keys(profile));
            }
            Purpose::Attempt(attempt) if attempt.page == Page::Details => {
                return attempt.details(ui, session, hands, profile);
            }
            Purpose::Attempt(attempt) => {
                scene.route = if self.shows_route { session.route().collect() } else { Vec::new() };
                if let Some(Feat::Prize(skin)) = attempt.feat(session, &profile.scores) {
                    scene.look.skin = Some(skin);
                }
                (attempt.figures(session, profile), attempt.card(ui, session, hands, profile))
            }
            Purpose::Practice(practice) => {
                practice.mark(&mut scene, session, self.shows_route);
                let Moment { game, time, .. } = scene.moment;
                let figures = figures::of(game, session.plan().setup(), time, None);
                (figures, practice.card(session, self.shows_route, hands))
            }
            Purpose::Puzzle(solving) => {
                solving.show(&mut scene, session.game());
                scene.over = puzzle_card::hint_marks(solving, session);
                let card = puzzle_card::card(ui, solving, session, profile.scores.marks());
                (puzzle_card::figures(solving), card)
            }
        };

        let back = self.own_keys(profile).take(Role::Back);
        view::assemble((ui, layout), session, settings, scene.build(), (figures, back), card)
    }

    pub fn title(&self, profile: &Profile) -> Vec<String> {
        let state = match self.situation() {
            Situation::Rewinding => t!("state-rewinding"),
            Situation::Ready => t!("state-ready"),
            Situation::Playing => t!("state-playing"),
            Situation::Paused => t!("state-paused"),
            Situation::Lost => t!("state-lost"),
            Situation::Won => t!("state-won"),
        };

        let mut parts = match &self.purpose {
            Purpose::Attempt(attempt) => attempt.title(&self.session, profile),
            Purpose::Practice(practice) => practice.title(&self.session),
            Purpose::Puzzle(solving) => puzzle_card::title(solving),
        };
        parts.insert(1, state.into());
        parts
    }

    pub fn situation(&self) -> Situation {
        let practice = if let Purpose::Practice(it) = &self.purpose { Some(it) } else { None };

        match self.session.status() {
            Status::Paused if practice.is_some_and(|it| it.is_rewinding()) => Situation::Rewinding,
            Status::Paused if practice.is_some_and(|it| it.is_at_start(&self.session)) => {
                Situation::Ready
            }
            Status::Idle if self.session.game().steps() > 0 => Situation::Playing,
            Status::Idle | Status::RoundOver { .. } => Situation::Ready,
            Status::Countdown { .. } | Status::InProgress => Situation::Playing,
            Status::Paused => Situation::Paused,
            Status::End { .. } if self.session.is_won() => Situation::Won,
            Status::End { .. } => Situation::Lost,
        }
    }

    /// The time until the next frame, while anything moves.
    pub fn frame_delay(&self, frame: Duration, settings: &Settings) -> Option<Duration> {
        let is_smooth =
            Motion::of(settings) == Motion::Smooth || self.session.rate() != Rate::NORMAL;
        let is_moving = self.effects.is_moving() || self.situation() == Situation::Rewinding;
        let own = match &self.purpose {
            Purpose::Attempt(attempt) => attempt.until_next_daily.map(words::daily::next_in_lasts),
            Purpose::Practice(_) => None,
            Purpose::Puzzle(solving) => solving.is_moving().then_some(frame),
        };
        self.session.frame_delay(frame, is_smooth).or(is_moving.then_some(frame)).or(own)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    fn with_attempt(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let Purpose::Attempt(attempt) = &mut self.purpose {
            change(attempt);
        }
    }

    fn proceed(&mut self) -> Response<Message> {
        if let Purpose::Practice(practice) = &mut self.purpose {
            practice.stop_rewinding();
        }
        self.change(Session::proceed)
    }

    fn restart(&mut self, context: Context<'_>) -> Response<Message> {
        if let Purpose::Puzzle(solving) = &mut self.purpose {
            self.effects = Effects::default();
            return solving.restart(&mut self.session, context).into();
        }
        if let Purpose::Practice(practice) = &self.purpose {
            (self.session, self.effects) =
                (practice.session(self.session.rate()), Effects::default());
            return self.proceed();
        }

        let ended = self.change(Session::end);
        let plan = attempt::changed_plan(&self.session, context);
        let mut next = self.session.again(plan.unwrap_or_else(|| self.session.plan().clone()));
        let started = next.proceed();
        ended.and(start::session(next)).and(self.report(started))
    }

    fn steer(&mut self, seat: Seat, steer: Steer, context: Context<'_>) -> Response<Message> {
        if let Purpose::Puzzle(solving) = &mut self.purpose {
            let way = steer.applied_to(self.session.world().solo().facing());
            return solving.step(way, &mut self.session, context).into();
        }

        let is_idle = self.session.status() == Status::Idle;
        let started = if is_idle { self.proceed() } else { Response::default() };
        let has_turned = self.session.steer(seat, steer);
        if has_turned { started.and(Action::Sound(Sound::Turn)) } else { started }
    }

    fn change(&mut self, change: fn(&mut Session) -> Option<Transition>) -> Response<Message> {
        let transition = change(&mut self.session);
        self.report(transition)
    }

    /// What the rest of the app has to do about a transition.
    fn report(&self, transition: Option<Transition>) -> Response<Message> {
        let Some(transition) = transition else { return Response::default() };
        let mut response = Response::default();

        if matches!(transition, Transition::Started | Transition::Resumed) {
            response.actions =
                vec![Action::Navigate(Navigation::StopLoading), Action::DropGoodNews];
        }
        if let Purpose::Attempt(_) = self.purpose {
            response.actions.push(Action::Record(transition));

            if transition == Transition::Ended {
                response.task = Task::batch([
                    attempt::review(&self.session),
                    attempt::chart_ghost(&self.session),
                ]);
            }
        }
        response
    }
}
