//! The one table of keys for the board, in a run and in practice.

use super::practice::Practice;
use super::standing::Standing;
use super::{Message, Page, prize, result};
use crate::app::input::{Key, Keymap, Role, Shortcut};
use crate::app::language::t;
use crate::app::screen::parts::steering;
use crate::app::screen::route::{FormKind, Retry, Route, RunAction};
use crate::coach::Lesson;
use crate::game::{Goal, Hit, Tempo};
use crate::platform;
use crate::profile::{Profile, Settings};
use crate::replay::Driver;
use crate::session::{Purpose, Rate, Session, Status};
use crate::setup::{Choice, Seeding, Speed};
use jiff::civil::Date;

pub const RESTART: Key = Key::Letter('r');

/// All that the keys depend on.
#[derive(Clone, Copy)]
pub struct KeyTable<'a> {
    pub session: &'a Session,
    pub practice: Option<&'a Practice>,
    pub lesson: Option<&'a Lesson>,
    pub page: Page,
    pub shows_route: bool,
    pub profile: &'a Profile,
    pub today: Date,
}

impl KeyTable<'_> {
    /// After a run, the keys of its details work whether or not those show.
    pub fn all(self) -> Keymap<Message> {
        let (session, mut keys) = (self.session, self.of_run());

        if !matches!(session.status(), Status::End { .. })
            || session.plan().rules().is_match()
            || self.practice.is_some()
        {
            return keys;
        }

        let remedy = result::remedy(session, self.lesson, self.profile).map(|(key, _)| key);
        keys = keys.with(self.lesson.map(rewind)).with(remedy.or_else(|| tempo(session)));
        let to_board = Message::Show(Page::Board);
        let back = Keymap::new().key(Role::Back, t!("back"), to_board.clone());

        match self.page {
            Page::Board => {
                if let Some(skin) = Standing(session).prize(self.profile.scores.medals()) {
                    keys.take(Role::Confirm);
                    keys = keys.key(Role::Confirm, t!("next"), Message::Show(Page::Prize(skin)));
                }
                keys.with(Some(details()))
            }
            Page::Details => {
                keys.take(Role::Back);
                keys.and(back).hidden(Role::More, to_board)
            }
            Page::Prize(skin) => prize::keys(skin, &self.profile.settings).and(back),
        }
    }

    /// The keys that move the run from one status to another, and that change how it is shown.
    pub fn of_run(self) -> Keymap<Message> {
        let (session, is_practice) = (self.session, self.practice.is_some());

        let mut keys = match session.status() {
            Status::Idle if is_practice => confirm(t!("practice-try"), Message::Proceed),
            Status::Idle => confirm(t!("play"), Message::Proceed)
                .with(aside(session))
                .with(self.to_daily())
                .with(tempo(session)),
            _ if session.status().is_running() && session.is_left_to_rivals() => {
                confirm(t!("skip"), Message::SkipRound)
            }
            Status::Countdown { .. } | Status::InProgress
                if session.plan().rules().goal == Goal::ClearFood =>
            {
                Keymap::new().hidden(Role::Confirm, Message::Pause)
            }
            Status::Countdown { .. } | Status::InProgress => Keymap::new(),
            Status::Paused => confirm(t!("resume"), Message::Proceed).and(self.giving_up()),
            Status::RoundOver { .. } => confirm(t!("next"), Message::Proceed),
            Status::End { .. } if is_practice => confirm(t!("again"), Message::Restart),
            Status::End { .. } => self.after_run(),
        };

        if is_practice {
            keys = keys.hidden(RESTART, Message::Restart);
        } else if session.plan().setup().has_finish() {
            keys = keys.hidden(RESTART, Message::Reset);
        }
        let keys = keys.and(self.pilot()).and(self.of_practice());

        match self.practice {
            // The key that began a trial leads back too.
            Some(it) if it.is_trial() => keys
                .key(Role::Back, t!("back"), Message::Back)
                .hidden(Key::Letter('g'), Message::Back),
            _ if session.status().is_running() => keys.key(Role::Back, t!("pause"), Message::Pause),
            Some(_) => keys.key(Role::Back, t!("back"), Message::Back),
            None => keys.key(Role::Back, t!("menu"), Message::Open(Route::Menu)),
        }
    }

    fn after_run(self) -> Keymap<Message> {
        let (session, medals) = (self.session, self.profile.scores.medals());

        let keys = match session.plan().setup().stage() {
            None if session.plan().rules().is_match() => confirm(t!("rematch"), Message::Restart),
            None => confirm(t!("again"), Message::Restart).key(
                Key::Letter('g'),
                t!("race-it"),
                Message::WithRun(RunAction::Challenge),
            ),
            Some(stage) if !session.is_ranked() => {
                confirm(t!("your-turn"), Message::PlayStage(stage.number))
            }
            Some(_) if !Standing(session).leads_on(medals) => {
                confirm(t!("again"), Message::Restart)
            }
            Some(stage) => match stage.number.offset(1) {
                Some(next) => confirm(t!("next"), Message::PlayStage(next)).with(Some(retry())),
                None => confirm(t!("map"), Message::Open(Route::Journey)).with(Some(retry())),
            },
        };
        keys.key(Key::Letter('v'), t!("replay"), Message::WithRun(RunAction::Watch))
            .with(Some(copy(session)))
            .with(session.plan().setup().daily_date().map(|_| {
                Shortcut::new(Key::Letter('c'), t!("challenge"), Message::WithRun(RunAction::Copy))
            }))
            .with(aside(session))
    }

    /// The key to today's daily, on a game that waits to be started, for someone who plays the dailies.
    pub fn to_daily(self) -> Option<Shortcut<Message>> {
        let is_waiting = self.profile.scores.medals().is_daily_waiting(self.today)
            && matches!(self.session.purpose(), Purpose::Chosen(choice) if choice != Choice::Daily);
        is_waiting.then(|| Shortcut::new(Key::Letter('t'), t!("daily"), Message::PlayDaily))
    }

    /// The keys that give up a paused run.
    pub fn giving_up(self) -> Keymap<Message> {
        let keys = Keymap::new().key(RESTART, t!("restart"), Message::Restart);
        // Where nothing kills, the player must be able to stop.
        let is_endless = self.session.plan().rules().hazard_hit == Hit::Blocks;
        if is_endless { keys.key(Role::Destroy, t!("end-run"), Message::EndRun) } else { keys }
    }

    /// The autopilot's keys. Only a run that it has touched already has them, so that no stray key can
    /// cost a record.
    fn pilot(self) -> Keymap<Message> {
        let (session, rate) = (self.session, self.session.rate());

        if session.run().driver() != Driver::Autopilot || !session.is_under_way() {
            return Keymap::new();
        }
        if !session.is_piloted() {
            return Keymap::new().key(Key::Tab, t!("autopilot"), Message::HandBack);
        }

        Keymap::new()
            .key(Key::Tab, t!("take-over"), Message::TakeOver)
            .key(Key::Letter('v'), t!("route"), Message::ToggleRoute)
            .key(Role::Less, "", Message::SetRate(rate.slower().max(Rate::NORMAL)))
            .key(Role::More, "", Message::SetRate(rate.faster()))
    }

    fn of_practice(self) -> Keymap<Message> {
        let Some(practice) = self.practice.filter(|_| !self.session.is_piloted()) else {
            return Keymap::new();
        };

        let keys = if self.session.rate() == Rate::NORMAL {
            Keymap::new().key(Role::Less, t!("practice-slow"), Message::SetRate(Rate::HALF))
        } else {
            Keymap::new().key(Role::More, t!("practice-fast"), Message::SetRate(Rate::NORMAL))
        };
        let label = if self.shows_route { t!("practice-hide") } else { t!("practice-way-out") };
        keys.with(
            practice
                .has_way_out()
                .then(|| Shortcut::new(Key::Letter('v'), label, Message::ToggleRoute)),
        )
    }
}

/// Puts steering, pausing and quitting round the keys of a [`KeyTable`].
pub fn with_steering(
    own: Keymap<Message>,
    session: &Session,
    settings: &Settings,
    is_turned: bool,
) -> Keymap<Message> {
    let spare = (session.status() == Status::Idle).then_some(Message::Proceed);
    let keys = steering::keys(
        session.plan().setup().players,
        settings,
        is_turned,
        Message::Steer,
        spare,
    )
    // A key that is held through a comeback counts as one that is pressed just before it.
    .repeating(
        |it| matches!(it, Message::Steer(seat, _) if session.world().comeback(*seat).is_some()),
    )
    .and(own);
    let (pause, quit) = (Key::Letter('p'), Key::Letter('q'));

    match session.status() {
        Status::Countdown { .. } | Status::InProgress => {
            keys.hidden(pause, Message::Pause).hidden(quit, Message::Pause).steering_first()
        }
        // In a pause Q quits before it steers, since on AZERTY one key does both.
        Status::Paused => keys
            .hidden(pause, Message::Proceed)
            .and(mute(settings))
            .with(platform::CAN_QUIT.then(|| Shortcut::new(quit, t!("quit"), Message::Quit))),
        _ if !platform::CAN_QUIT => keys,
        _ => keys.hidden(quit, Message::Quit),
    }
}

fn confirm(label: &'static str, message: Message) -> Keymap<Message> {
    Keymap::new().key(Role::Confirm, label, message)
}

/// The key to where else the player may want to go, before a run or after it.
pub fn aside(session: &Session) -> Option<Shortcut<Message>> {
    let setup = session.plan().setup();

    let (label, message) = match (setup.stage(), setup.seeding) {
        (Some(_), _) if session.is_won() => (t!("map"), Message::Open(Route::Journey)),
        (Some(stage), _) => (t!("show-me"), Message::ShowStage(stage.number)),
        (None, Seeding::Daily(_)) => (t!("calendar"), Message::Open(Route::Calendar)),
        _ if session.purpose() == Purpose::Chosen(Choice::Sprint) => {
            (t!("change"), Message::Open(Route::Form(FormKind::Sprint)))
        }
        (None, _) if setup.snakes() > 1 || session.ghost().is_some() => return None,
        (None, _) => (t!("journey"), Message::Open(Route::Journey)),
    };
    Some(Shortcut::new(Key::Tab, label, message))
}

/// The key to the next slower tempo of a stage or a daily, and from the slowest back to full speed.
pub fn tempo(session: &Session) -> Option<Shortcut<Message>> {
    let is_own = matches!(session.purpose(), Purpose::Chosen(_) | Purpose::Given);
    let next = session.plan().setup().tempo().filter(|_| is_own)?.slower().unwrap_or_default();

    let label = match next {
        Tempo::Slow => t!("slower"),
        Tempo::Slowest => t!("slowest"),
        Tempo::Full => t!("full-speed"),
    };
    Some(Shortcut::new(Role::Less, label, Message::SetTempo(next)))
}

/// The key that starts this game at a slower pace, if it has one.
pub fn slower(session: &Session, settings: &Settings) -> Option<Shortcut<Message>> {
    let setup = session.plan().setup();

    if let Purpose::Chosen(Choice::Mode(_) | Choice::Sprint) = session.purpose() {
        let is_slower = |speed: &Speed| speed.step(setup.mode) > settings.speed.step(setup.mode);
        let speed = Speed::NAMED.into_iter().rfind(is_slower)?;
        return Some(Shortcut::new(Role::Less, t!("slower"), Message::SetSpeed(speed)));
    }
    tempo(session).filter(|_| setup.tempo() != Some(Tempo::Slowest))
}

pub fn retry() -> Shortcut<Message> {
    Shortcut::new(RESTART, t!("retry"), Message::Reset)
}

/// A daily is copied as a result to post, which gives no apples away.
pub fn copy(session: &Session) -> Shortcut<Message> {
    let wanted = if session.plan().setup().daily_date().is_some() {
        RunAction::Post
    } else {
        RunAction::Copy
    };
    Shortcut::new(Key::Chord('c'), t!("copy"), Message::WithRun(wanted))
}

pub fn details() -> Shortcut<Message> {
    Shortcut::new(Role::More, t!("details"), Message::Show(Page::Details))
}

/// The key that winds a lost run back, to practise its lesson.
pub fn rewind(lesson: &Lesson) -> Shortcut<Message> {
    Shortcut::new(
        Key::Letter('x'),
        t!("rewind"),
        Message::Open(Route::Practice(Retry::Rewind(Box::new(lesson.clone())))),
    )
}

pub fn mute(settings: &Settings) -> Keymap<Message> {
    Keymap::new().key(
        Key::Letter('m'),
        if settings.muted { t!("unmute") } else { t!("mute") },
        Message::ToggleMute,
    )
}
