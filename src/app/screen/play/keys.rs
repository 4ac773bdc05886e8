//! What the player can mean on the board, and the keys that say it.

use super::{solving, steering};
use crate::app::board::Gesture;
use crate::app::input::{Key, Keymap, Role, Shortcut};
use crate::app::language::t;
use crate::app::screen::route::{Retry, Route, Use};
use crate::coach::Lesson;
use crate::game::{Direction, Goal, Hit, Seat};
use crate::platform;
use crate::profile::{Settings, Skin};
use crate::replay::{Driver, Progress, VerifiedReplay};
use crate::session::{Origin, Rate, Session, Status, Steer};
use crate::setup::{Seeding, StageNumber};

const RESTART: Key = Key::Letter('r');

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
    EndRun,
    /// To the result, when only rivals are left.
    SkipRound,
    SetRate(Rate),
    TakeOver,
    HandBack,
    /// The autopilot's, or the coach's way out.
    ToggleRoute,
    Show(Page),
    Wear(Option<Skin>),
    Use(Use),
    PlayStage(StageNumber),
    ShowStage(StageNumber),
    Open(Route),
    Back,
    ToggleMute,
    Quit,
    GhostLoaded(VerifiedReplay),
    GhostCharted(Progress),
    Reviewed(Lesson),
    Puzzle(solving::Message),
}

/// What shows of a run that has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Board,
    Details,
    Prize(Skin),
}

/// The keys of every live board, around those of its purpose.
pub fn around(
    own: Keymap<Message>,
    session: &Session,
    settings: &Settings,
    is_turned: bool,
) -> Keymap<Message> {
    let spare = match session.origin() {
        Origin::Puzzle => {
            Some(Message::Steer(Seat::FIRST, Steer::Toward(session.world().solo().facing())))
        }
        _ => (session.status() == Status::Idle).then_some(Message::Proceed),
    };
    let keys = steering::keys(session.plan().setup().players, settings, is_turned, spare).and(own);
    let (pause, quit) = (Key::Letter('p'), Key::Letter('q'));

    match session.status() {
        Status::Countdown { .. } | Status::InProgress => {
            keys.hidden(pause, Message::Pause).hidden(quit, Message::Pause).steering_first()
        }
        // There Q comes before steering, which on AZERTY has the same key.
        Status::Paused => keys
            .hidden(pause, Message::Proceed)
            .and(mute(settings))
            .with(platform::CAN_QUIT.then(|| Shortcut::new(quit, t!("quit"), Message::Quit))),
        _ if !platform::CAN_QUIT => keys,
        _ => keys.hidden(quit, Message::Quit),
    }
}

/// The keys that move the run from one status to another.
pub fn run(session: &Session) -> Keymap<Message> {
    let (rules, stage) = (session.plan().rules(), session.plan().setup().stage());
    let confirm = |label, message| Keymap::new().key(Role::Confirm, label, message);

    let keys = match session.status() {
        Status::Idle => confirm(t!("play"), Message::Proceed).with(aside(session)),
        Status::Countdown { .. } | Status::InProgress => {
            let mut keys = Keymap::new().key(Role::Back, t!("pause"), Message::Pause);

            if rules.goal == Goal::ClearFood {
                keys = keys.hidden(Role::Confirm, Message::Pause);
            }
            if session.is_left_to_rivals() {
                keys = keys.and(confirm(t!("skip"), Message::SkipRound));
            }
            return if stage.is_some() { keys.hidden(RESTART, Message::Restart) } else { keys };
        }
        Status::Paused => confirm(t!("resume"), Message::Proceed).and(giving_up(session)),
        Status::RoundOver { .. } => confirm(t!("next"), Message::Proceed),
        Status::End { .. } => {
            let keys = match stage {
                None if rules.is_match() => confirm(t!("rematch"), Message::Restart),
                None => confirm(t!("again"), Message::Restart).key(
                    Key::Letter('g'),
                    t!("race-it"),
                    Message::Use(Use::Race),
                ),
                Some(stage) if session.run().driver() != Driver::Human => {
                    confirm(t!("your-turn"), Message::PlayStage(stage.number))
                }
                Some(_) if !session.is_won() => {
                    confirm(t!("again"), Message::Restart).hidden(RESTART, Message::Restart)
                }
                Some(stage) => match stage.number.offset(1) {
                    Some(next) => confirm(t!("next"), Message::PlayStage(next)).with(Some(retry())),
                    None => confirm(t!("map"), Message::Open(Route::Journey)).with(Some(retry())),
                },
            };
            keys.key(Key::Letter('v'), t!("replay"), Message::Use(Use::Watch))
                .with(Some(copy()))
                .with(aside(session))
        }
    };
    keys.key(Role::Back, t!("menu"), Message::Open(Route::Menu))
}

/// Where else to go, before a run or after it.
pub fn aside(session: &Session) -> Option<Shortcut<Message>> {
    let setup = session.plan().setup();

    let (label, message) = match (setup.stage(), setup.seeding) {
        (Some(_), _) if session.is_won() => (t!("map"), Message::Open(Route::Journey)),
        (Some(stage), _) => (t!("show-me"), Message::ShowStage(stage.number)),
        (None, Seeding::Daily(_)) => (t!("calendar"), Message::Open(Route::Calendar)),
        (None, _) if setup.snakes() > 1 || session.ghost().is_some() => return None,
        (None, _) => (t!("journey"), Message::Open(Route::Journey)),
    };
    Some(Shortcut::new(Key::Tab, label, message))
}

/// For a run that is paused.
pub fn giving_up(session: &Session) -> Keymap<Message> {
    let keys = Keymap::new().key(RESTART, t!("restart"), Message::Restart);
    // Where nothing kills, the player must be able to stop.
    let is_endless = session.plan().rules().hazard_hit == Hit::Blocks;
    if is_endless { keys.key(Role::Destroy, t!("end-run"), Message::EndRun) } else { keys }
}

pub fn retry() -> Shortcut<Message> {
    Shortcut::new(RESTART, t!("retry"), Message::Restart)
}

pub fn copy() -> Shortcut<Message> {
    Shortcut::new(Key::Chord('c'), t!("copy"), Message::Use(Use::Copy))
}

pub fn details() -> Shortcut<Message> {
    Shortcut::new(Role::More, t!("details"), Message::Show(Page::Details))
}

/// Once the coach has found the move that lost the run.
pub fn rewind(lesson: &Lesson) -> Shortcut<Message> {
    Shortcut::new(
        Key::Letter('x'),
        t!("rewind"),
        Message::Open(Route::Practice(Retry::Rewind(lesson.clone()))),
    )
}

/// Only in a run that the autopilot has touched already, so that no stray key can cost a record.
pub fn pilot(session: &Session) -> Keymap<Message> {
    if session.run().driver() == Driver::Human || !session.is_under_way() {
        return Keymap::new();
    }
    if !session.is_piloted() {
        return Keymap::new().key(Key::Tab, t!("autopilot"), Message::HandBack);
    }

    Keymap::new()
        .key(Key::Tab, t!("take-over"), Message::TakeOver)
        .key(Key::Letter('v'), t!("route"), Message::ToggleRoute)
        .and(rate(session))
}

/// How fast the autopilot is shown.
pub fn rate(session: &Session) -> Keymap<Message> {
    Keymap::new()
        .key(Role::Less, "", session.rate().slower().max(Rate::NORMAL))
        .key(Role::More, "", session.rate().faster())
        .map(Message::SetRate)
}

pub fn mute(settings: &Settings) -> Keymap<Message> {
    Keymap::new().key(
        Key::Letter('m'),
        if settings.muted { t!("unmute") } else { t!("mute") },
        Message::ToggleMute,
    )
}
