//! What the player can mean on the board, and the keys that say it.

use crate::app::board::Gesture;
use crate::app::input::{Key, Keymap, Shortcut};
use crate::app::screen::menu::Page;
use crate::app::screen::steering;
use crate::game::{Goal, Hit, Seat};
use crate::profile::Settings;
use crate::replay::Driver;
use crate::session::{Session, Status, Steer};
use crate::setup::{Seeding, Stage, StageNumber};
use std::time::Instant;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Message {
    Tick(Instant),
    Steer(Seat, Steer),
    /// A click, a tap or a swipe on the board.
    Point(Gesture),
    /// Start, resume, or begin the next round.
    Proceed,
    Pause,
    Restart,
    EndRun,
    /// To the result, when only rivals are left.
    SkipRound,
    PlayStage(StageNumber),
    ShowStage(StageNumber),
    Open(Page),
    Pilot(Pilot),
    /// To the move that lost the run.
    Rewind,
    WatchReplay,
    RaceGhost,
    Copy,
    OpenMenu,
    ToggleMute,
    ToggleFullScreen,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pilot {
    TakeOver,
    HandBack,
    ToggleRoute,
    SpeedUp,
    SlowDown,
}

pub fn all(session: &Session, settings: &Settings) -> Keymap<Message> {
    // Only the pause card shows the last of these.
    let app =
        if session.status() == Status::Paused { app(settings) } else { app(settings).unlabelled() };
    let start = (session.status() == Status::Idle).then_some(Message::Proceed);
    let steering = steering::keys(session.plan().setup().players, settings, Message::Steer, start);
    steering.and(run(session)).and(pilot(session)).and(app)
}

/// The keys that move the run from one status to another.
pub fn run(session: &Session) -> Keymap<Message> {
    let (rules, setup) = (session.plan().rules(), session.plan().setup());
    let (mut keys, stage) = (Keymap::new(), setup.stage());

    match session.status() {
        Status::Idle => keys = keys.key(Key::Space, "Play", Message::Proceed),
        Status::Countdown { .. } | Status::InProgress => {
            if rules.goal == Goal::ClearFood {
                keys = keys.hidden(Key::Space, Message::Pause);
            }
            if session.is_left_to_rivals() {
                keys = keys.key(Key::Space, "Skip", Message::SkipRound);
            }
            if stage.is_some() {
                keys = keys.hidden(Key::Letter('r'), Message::Restart);
            }
            return keys
                .key(Key::Escape, "Pause", Message::Pause)
                .hidden(Key::Letter('p'), Message::Pause)
                .hidden(Key::Letter('q'), Message::Pause);
        }
        Status::Paused => {
            keys = keys
                .key(Key::Space, "Resume", Message::Proceed)
                .hidden(Key::Letter('p'), Message::Proceed)
                .key(Key::Letter('r'), "Restart", Message::Restart);

            // Where nothing kills, the player must be able to stop.
            if rules.hazard_hit == Hit::Blocks {
                keys = keys.key(Key::Letter('x'), "End run", Message::EndRun);
            }
        }
        Status::RoundOver { .. } => keys = keys.key(Key::Space, "Next round", Message::Proceed),
        Status::End { .. } if rules.is_match() => {
            keys = keys.key(Key::Space, "Rematch", Message::Restart).key(
                Key::Letter('v'),
                "Replay",
                Message::WatchReplay,
            );
        }
        Status::End { .. } if let Some(stage) = stage => keys = after_stage(session, stage),
        Status::End { .. } => {
            keys = keys
                .key(Key::Space, "Play again", Message::Restart)
                .key(Key::Letter('v'), "Replay", Message::WatchReplay)
                .key(Key::Letter('g'), "Ghost", Message::RaceGhost);
        }
    }

    if !session.is_under_way() {
        if let Some(stage) = stage.filter(|_| !session.is_won()) {
            keys = keys.key(Key::Tab, "Show me", Message::ShowStage(stage.number));
        } else if matches!(setup.seeding, Seeding::Daily(_)) {
            keys = keys.key(Key::Tab, "Calendar", Message::Open(Page::Calendar));
        }
    }
    if matches!(session.status(), Status::End { .. }) {
        keys = keys.key(Key::Chord('c'), "Copy", Message::Copy);
    }
    keys.key(Key::Escape, "Menu", Message::OpenMenu)
}

fn after_stage(session: &Session, stage: &Stage) -> Keymap<Message> {
    let (keys, map) = (Keymap::new(), Message::Open(Page::Journey));

    if session.run().driver() != Driver::Human {
        return keys.key(Key::Space, "Your turn", Message::PlayStage(stage.number));
    }

    let keys = match (session.is_won(), stage.number.offset(1)) {
        (false, _) => keys
            .key(Key::Space, "Retry", Message::Restart)
            .hidden(Key::Letter('r'), Message::Restart),
        (true, Some(next)) => {
            keys.key(Key::Space, "Next", Message::PlayStage(next)).key(Key::Tab, "Map", map)
        }
        (true, None) => keys.key(Key::Space, "Map", map),
    };
    let keys =
        if session.is_won() { keys.key(Key::Letter('r'), "Retry", Message::Restart) } else { keys };
    keys.key(Key::Letter('v'), "Replay", Message::WatchReplay)
}

/// Once the coach has found the move that lost the run.
pub fn rewind() -> Shortcut<Message> {
    Shortcut { key: Key::Letter('x'), label: Some("Rewind"), message: Message::Rewind }
}

/// Only in a run that the autopilot has touched already, so that no stray key can cost a record.
pub fn pilot(session: &Session) -> Keymap<Message> {
    if session.run().driver() == Driver::Human || !session.is_under_way() {
        return Keymap::new();
    }
    if !session.is_piloted() {
        return Keymap::new().key(Key::Tab, "Autopilot", Message::Pilot(Pilot::HandBack));
    }

    Keymap::new()
        .key(Key::Tab, "Take over", Pilot::TakeOver)
        .key(Key::Letter('v'), "Route", Pilot::ToggleRoute)
        .key(Key::Minus, "", Pilot::SlowDown)
        .key(Key::Plus, "", Pilot::SpeedUp)
        .map(Message::Pilot)
}

/// The keys that are not about the run.
pub fn app(settings: &Settings) -> Keymap<Message> {
    Keymap::new()
        .key(Key::Letter('m'), if settings.muted { "Unmute" } else { "Mute" }, Message::ToggleMute)
        .key(Key::F11, "Full screen", Message::ToggleFullScreen)
        .key(Key::Letter('q'), "Quit", Message::Quit)
}
