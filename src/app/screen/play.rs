//! The live board, for a run that counts and for practice: waiting, in progress, paused or at its end.

mod advice;
mod cards;
mod details;
mod keys;
mod practice;
mod prize;
mod result;
mod rewind;
mod splits;
mod standing;
mod view;

use super::action::{Action, Context, Navigation, Response};
use super::loading;
use super::parts::dashboard::{Card, Layout};
use super::parts::sounds::Sounds;
use super::parts::{start, steering};
use super::route::{Recording, Request, Retry, Route, RunAction, Tester};
use crate::app::board::{Effects, Gesture, Look, Motion};
use crate::app::input::{Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::Ui;
use crate::app::words;
use crate::coach::{self, Lesson};
use crate::course;
use crate::game::{Direction, Outcome, Seat, Tempo};
use crate::platform;
use crate::profile::{Entry, Loss, Profile, Settings, Skin};
use crate::replay::{Run, VerifiedReplay};
use crate::session::{Ghost, Purpose, Rate, Session, Status, Steer, Transition};
use crate::setup::{Choice, Course, Plan, Seeding, Speed, StageNumber};
use crate::sound::Sound;
use advice::Controls;
use iced::Task;
use practice::Practice;
use standing::Standing;
use std::mem;
use std::time::Duration;
use web_time::Instant;

#[derive(Debug)]
pub struct Play {
    session: Session,
    /// The moment at which each try begins, if this is practice.
    practice: Option<Practice>,
    /// The coach's review of a lost run, which arrives a moment after the loss.
    lesson: Option<Lesson>,
    /// What its medals take. For a daily that arrives a moment after the board.
    course: Option<Course>,
    page: Page,
    effects: Effects,
    sounds: Sounds,
    shows_route: bool,
    /// This is true until the scores have taken in the run's end, and say what there is to celebrate.
    has_just_ended: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Steer(Seat, Steer),
    /// A click, a tap or a swipe.
    Point(Gesture),
    /// An arrow of the pad, as it points on the screen.
    Pad(Direction),
    /// Start, resume, or begin the next round.
    Proceed,
    Pause,
    Restart,
    /// Restarts a game with a finish. It works even while the keys are locked after a crash.
    Reset,
    EndRun,
    /// Skips to the result of a round in which only rivals are left.
    SkipRound,
    SetRate(Rate),
    /// Sets the tempo of stages and dailies, and starts this one afresh.
    SetTempo(Tempo),
    /// Changes the speed in the settings, and starts this game afresh.
    SetSpeed(Speed),
    TakeOver,
    HandBack,
    /// The autopilot's, or the coach's way out.
    ToggleRoute,
    Show(Page),
    Wear(Option<Skin>),
    WithRun(RunAction),
    PlayStage(StageNumber),
    ShowStage(StageNumber),
    PlayDaily,
    Open(Route),
    Back,
    ToggleMute,
    Quit,
    GhostLoaded(VerifiedReplay),
    CourseFound(Course),
    /// The coach has looked at the lost run. There is no lesson if it found no escape.
    Reviewed(Option<Box<Lesson>>),
}

/// What shows of a run that has ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Board,
    Details,
    Prize(Skin),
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
    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let session = &mut self.session;

        match message {
            Message::GhostLoaded(ghost) => session.set_ghost(Ghost::of(&ghost)),
            Message::CourseFound(course) => self.course = Some(course),
            Message::Reviewed(lesson) => {
                self.lesson = lesson.map(|it| *it);
                let mistake = self.lesson.as_ref().and_then(|it| it.mistake);
                let loss = Loss { seeding: session.plan().setup().seeding, mistake };
                let remember = || context.remember(|state| state.losses.add(loss));
                return Vec::from_iter(session.is_ranked().then(remember)).into();
            }
            Message::Reset => return self.restart(context),
            // Buttons are locked just as keys are.
            _ if session.status().is_locked() => {}
            Message::Steer(seat, steer) => return self.steer(seat, steer, context),
            Message::Point(Gesture::Tap(_)) if session.status() == Status::Idle => {
                return self.proceed(context);
            }
            Message::Point(gesture) => {
                if let Some(steer) = steering::by_gesture(session, gesture) {
                    return self.steer(Seat::FIRST, steer, context);
                }
            }
            Message::Pad(direction) => {
                let is_turned = self.layout(context.ui, context.settings()).is_turned;
                return self.steer(Seat::FIRST, steering::toward(direction, is_turned), context);
            }
            Message::Proceed => return self.proceed(context),
            Message::Pause => return self.change(Session::pause),
            Message::EndRun if session.is_false_start() => {
                let next = start::session(session.again(session.plan().clone()));
                return self.change(Session::end).and(next);
            }
            Message::EndRun => return self.change(Session::end),
            Message::Restart => return self.restart(context),
            Message::SkipRound => session.skip(),
            Message::SetRate(rate) => session.set_rate(rate),
            Message::SetTempo(tempo) => return start::at_tempo(tempo, session, context).into(),
            Message::SetSpeed(speed) => return start::at_speed(speed, session, context).into(),
            Message::TakeOver => session.disengage_pilot(),
            Message::HandBack => session.engage_pilot(),
            Message::ToggleRoute => self.shows_route = !self.shows_route,
            Message::Show(page) => self.page = page,
            Message::Wear(skin) => {
                let settings = Box::new(Settings { skin, ..context.settings().clone() });
                return vec![Action::SetSettings(settings), Action::CLICK].into();
            }
            Message::WithRun(wanted) => {
                let recording = Recording::InMemory(Box::new(session.run().replay()));
                return Action::load(Request::Run(recording, wanted)).into();
            }
            Message::PlayStage(number) => return start::stage(number, context).into(),
            Message::ShowStage(number) => return start::demonstration(&number.stage().plan).into(),
            Message::PlayDaily => return start::choice(Choice::Daily, context).into(),
            Message::Open(route) => return Action::open(route).into(),
            Message::Back => return Action::BACK.into(),
            Message::ToggleMute => return Action::ToggleMute.into(),
            Message::Quit => return Action::Quit.into(),
        }
        Response::default()
    }

    pub fn new(mut session: Session, context: Context<'_>) -> Self {
        session.follow(&context.profile.scores);
        Self::of(session, None)
    }

    pub fn practice(retry: Retry, context: Context<'_>) -> Self {
        let practice = Practice::of_replay(retry, context.settings());
        Self::of(practice.session(Rate::NORMAL), Some(practice))
    }

    pub fn trial(plan: Plan, tester: Tester) -> Self {
        let practice = Practice::of_maze(Run::fresh(plan), tester);
        Self::of(practice.session(Rate::NORMAL), Some(practice))
    }

    /// The board for the next run, with nothing left over of this one.
    pub fn followed_by(&self, session: Session, context: Context<'_>) -> Self {
        Self {
            shows_route: self.shows_route && session.is_piloted(),
            ..Self::new(session, context)
        }
    }

    fn of(session: Session, practice: Option<Practice>) -> Self {
        let (lesson, page, effects, sounds, shows_route, has_just_ended) = Default::default();
        let course = course::if_known(session.plan().setup());
        Self {
            session,
            practice,
            course,
            lesson,
            page,
            effects,
            sounds,
            shows_route,
            has_just_ended,
        }
    }

    /// A trial starts at once. A daily or a stage gets its best run as its ghost.
    pub fn appear(&mut self, context: Context<'_>) -> Response<Message> {
        let session = &self.session;
        let wants_ghost =
            matches!(session.plan().setup().seeding, Seeding::Daily(_) | Seeding::Stage(_))
                && matches!(session.purpose(), Purpose::Chosen(_) | Purpose::Given)
                && session.game().steps() == 0;

        if session.status() == Status::Idle
            && self.practice.as_ref().is_some_and(Practice::is_trial)
        {
            return self.proceed(context);
        }
        let date = session.plan().setup().daily_date().filter(|_| self.course.is_none());
        let course = date.map_or(Task::none(), |date| {
            Task::perform(async move { course::of_daily(date) }, Message::CourseFound)
        });

        let Some(best) = Standing(session).best().filter(|_| wants_ghost) else {
            return course.into();
        };
        let ghost = loading::verify(Recording::Of(best.clone()), context.files.clone(), |_| {});
        let ghost = Task::perform(ghost, Result::ok).and_then(Task::done);
        Task::batch([course, ghost.map(Message::GhostLoaded)]).into()
    }

    /// Follows the scores, and while it waits to be started, the settings and the date.
    pub fn follow(&mut self, context: Context<'_>) -> Vec<Action> {
        self.session.follow(&context.profile.scores);

        if mem::take(&mut self.has_just_ended)
            && let Some(celebration) =
                Standing(&self.session).celebration(context.profile.scores.medals())
        {
            self.effects.celebrate(celebration);
            return vec![Action::Sound(celebration.fanfare())];
        }
        let plan = self.changed_plan(context).filter(|_| self.session.status() == Status::Idle);
        Vec::from_iter(plan.map(|plan| Action::Play(Box::new(self.session.again(plan)))))
    }

    pub fn tick(&mut self, now: Instant) -> Response<Message> {
        if self.practice.as_mut().is_some_and(|practice| practice.wind_back(now)) {
            return Response::default();
        }

        let score_before = self.session.score();
        let (events, transition) = self.session.advance(now);
        let mut sounds = self.sounds.of(&events, self.session.game(), self.session.rate());
        self.effects.advance(now, &events, self.session.game());

        self.has_just_ended = transition == Some(Transition::Ended);
        if !self.has_just_ended && Standing(&self.session).has_passed_best_since(score_before) {
            sounds.push(Sound::Record);
        }
        self.report(transition).and(sounds.into_iter().map(Action::Sound).collect::<Vec<_>>())
    }

    pub fn start_clock(&mut self, now: Instant) {
        self.session.start_clock(now);
    }

    /// Pauses when the board is covered or left. Practice is not recorded, so it gives no transition.
    pub fn pause(&mut self) -> Option<Transition> {
        self.session.pause().filter(|_| self.practice.is_none())
    }

    pub fn keys(&self, context: Context<'_>) -> Keymap<Message> {
        let is_turned = self.layout(context.ui, context.settings()).is_turned;
        keys::with_steering(self.table(context).all(), &self.session, context.settings(), is_turned)
    }

    pub fn layout(&self, ui: Ui, settings: &Settings) -> Layout {
        Layout::of(ui, self.session.world().board().size(), settings)
    }

    pub fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let (Context { ui, profile, .. }, session) = (context, &self.session);
        let (standing, layout) = (Standing(session), self.layout(ui, &profile.settings));
        let (controls, mut keys) = (self.controls(context), self.table(context).all());

        match self.page {
            Page::Prize(skin) => return prize::view(ui, skin, profile, keys),
            Page::Details => {
                let verdict = self.lesson.as_ref().map(|lesson| advice::verdict(lesson, controls));
                return details::view(ui, standing, verdict, profile, keys);
            }
            Page::Board => {}
        }

        let mut scene = view::scene(session, Look::of(profile), &self.effects, layout);
        scene.route = if self.shows_route { session.route().collect() } else { Vec::new() };
        scene.look.skin = standing.prize(profile.scores.medals()).or(scene.look.skin);
        if let Some(practice) = &self.practice {
            practice.mark(&mut scene, session, self.shows_route);
        }

        let figures = view::figures(ui.device, standing, scene.moment, profile);
        let (card, back) = (self.card(controls, context), keys.take(Role::Back));
        let glance =
            layout.has_side_column().then(|| splits::glance(ui, standing, scene.look)).flatten();
        view::assemble(
            (ui, layout),
            session,
            &profile.settings,
            scene,
            (figures, glance, back),
            card,
        )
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

        let mut parts = match &self.practice {
            Some(practice) => practice.title(&self.session),
            None => view::title(Standing(&self.session), profile),
        };
        parts.insert(1, state.into());
        parts
    }

    /// The title, and what the card or the page says. In play there is nothing.
    pub fn speech(&self, context: Context<'_>) -> Vec<String> {
        if self.session.is_moving() || self.situation() == Situation::Rewinding {
            return Vec::new();
        }
        let controls = self.controls(context);
        let verdict = self.lesson.as_ref().map(|lesson| advice::verdict(lesson, controls));

        let words = match self.page {
            Page::Board => self.card(controls, context).speech(context.ui),
            Page::Details => [t!("details"), words::ending(&self.session)]
                .map(String::from)
                .into_iter()
                .chain(verdict)
                .collect(),
            Page::Prize(skin) => vec![words::journey::new_skin(skin)],
        };
        // A card's headline may be the very word that the title has for the state.
        let title = self.title(context.profile);
        let words = words.into_iter().filter(|it| !title.contains(it)).collect();
        [title, words].concat()
    }

    pub fn situation(&self) -> Situation {
        match self.session.status() {
            _ if self.practice.as_ref().is_some_and(Practice::is_rewinding) => Situation::Rewinding,
            Status::Idle | Status::RoundOver { .. } => Situation::Ready,
            Status::Countdown { .. } | Status::InProgress => Situation::Playing,
            Status::Paused => Situation::Paused,
            Status::End { .. } if Standing(&self.session).is_victory() => Situation::Won,
            Status::End { .. } => Situation::Lost,
        }
    }

    /// The time until the next frame, while anything moves.
    pub fn frame_delay(&self, frame: Duration, context: Context<'_>) -> Option<Duration> {
        // With no gliding, the frames on which something steps are enough.
        if Motion::of(context.settings()) == Motion::Reduced && self.session.next_tick().is_some() {
            return Some(Duration::from_secs(1));
        }
        let is_moving = self.session.is_moving()
            || self.effects.is_moving()
            || self.situation() == Situation::Rewinding;

        (is_moving.then_some(frame))
            .or_else(|| self.until_next_daily(context).map(words::daily::next_in_lasts))
    }

    /// Whether a page lies over the board.
    pub fn is_covered(&self) -> bool {
        self.page != Page::Board
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    fn controls(&self, context: Context<'_>) -> Controls {
        let is_turned = self.layout(context.ui, context.settings()).is_turned;
        Controls { steering: context.settings().steering, is_turned }
    }

    fn table<'a>(&'a self, Context { profile, today, .. }: Context<'a>) -> keys::KeyTable<'a> {
        let Self { session, practice, lesson, page, shows_route, .. } = self;
        keys::KeyTable {
            session,
            practice: practice.as_ref(),
            lesson: lesson.as_ref(),
            page: *page,
            shows_route: *shows_route,
            profile,
            today,
        }
    }

    fn card<'a>(&self, controls: Controls, context: Context<'_>) -> Card<'a, Message> {
        let (Context { ui, profile, .. }, session) = (context, &self.session);
        let (standing, keys) = (Standing(session), self.table(context));

        match (session.status(), &self.practice) {
            (Status::Paused, _) => cards::paused(keys),
            (_, Some(practice)) => practice.card(session, keys.of_run(), controls),
            (Status::Idle, _) => cards::ready(ui, keys, self.course),
            (Status::Countdown { .. } | Status::InProgress, _) => {
                cards::playing(ui, keys, self.course)
            }
            _ if session.plan().rules().is_match() => result::of_match(session, keys.of_run()),
            (Status::RoundOver { .. } | Status::End { .. }, _) => {
                let lesson = self.lesson.as_ref().map(|lesson| (lesson, controls));
                let mut card = result::of_solo(standing, (keys.all(), lesson), profile);
                card.lines.extend(
                    self.until_next_daily(context)
                        .map(|left| (words::daily::next_in(left), Ink::Muted)),
                );
                card
            }
        }
    }

    /// The time until the next daily, once today's has been played.
    fn until_next_daily(&self, context: Context<'_>) -> Option<Duration> {
        let has_ended = self.session.game().outcome().is_some() && self.practice.is_none();
        (has_ended && self.session.plan().setup().daily_date() == Some(context.today))
            .then(platform::until_tomorrow)
    }

    /// A plain mode follows the speed in the settings, and the game of the day follows the date.
    fn changed_plan(&self, context: Context<'_>) -> Option<Plan> {
        let setup = self.session.plan().setup();

        let choice = match (self.session.purpose(), setup.seeding) {
            (Purpose::Chosen(choice @ (Choice::Mode(_) | Choice::Sprint | Choice::Daily)), _) => {
                choice
            }
            (Purpose::Chosen(_) | Purpose::Challenge | Purpose::Practice, _) => return None,
            (_, Seeding::Daily(date)) if Entry::of(self.session.run()).day() == date => {
                Choice::Daily
            }
            _ => return None,
        };

        let tempo = setup.tempo().unwrap_or(context.state().tempo);
        let next = context.profile.setup(choice, context.today).at(tempo);
        if next.normalized() == setup.normalized() { None } else { next.validate().ok() }
    }

    fn proceed(&mut self, context: Context<'_>) -> Response<Message> {
        // The date may have changed a moment ago.
        if self.session.status() == Status::Idle && self.changed_plan(context).is_some() {
            return self.follow(context).into();
        }
        self.practice.iter_mut().for_each(Practice::stop_rewinding);
        self.change(Session::proceed)
    }

    fn restart(&mut self, context: Context<'_>) -> Response<Message> {
        if let Some(practice) = &self.practice {
            (self.session, self.effects) =
                (practice.session(self.session.rate()), Effects::default());
            return self.proceed(context);
        }

        // Other rules wait to be looked at, a timed run waits for its first direction, and a thumb
        // has to get off the button.
        let (is_idle, other_rules) =
            (self.session.status() == Status::Idle, self.changed_plan(context));
        let waits = other_rules.is_some()
            || self.session.plan().setup().has_finish()
            || context.ui.is_touch();

        let ended = if is_idle { Response::default() } else { self.change(Session::end) };
        let start = Vec::from_iter((!waits).then_some(Action::Start));
        let next = self.session.again(other_rules.unwrap_or_else(|| self.session.plan().clone()));
        ended.and(start::session(next)).and(start)
    }

    fn steer(&mut self, seat: Seat, steer: Steer, context: Context<'_>) -> Response<Message> {
        let is_idle = self.session.status() == Status::Idle;
        let started = if is_idle { self.proceed(context) } else { Response::default() };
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
                vec![Action::Navigate(Navigation::StopLoading), Action::DropPassingNotice];
        }
        if self.practice.is_none() {
            response.actions.push(Action::Record(transition));
            response.task = review(&self.session);
        }
        response
    }
}

/// Has the coach look at a run, if it has been lost.
fn review(session: &Session) -> Task<Message> {
    let Some(Outcome::Lost(_)) = session.game().outcome() else { return Task::none() };
    let replay = session.run().replay();

    let lesson = async {
        let replay = VerifiedReplay::verify(replay, |_| {}).await.ok()?;
        coach::lesson(replay).await.ok().map(Box::new)
    };
    Task::perform(lesson, Message::Reviewed)
}
