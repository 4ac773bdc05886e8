//! What the player can mean on the board, and the keys that say it.

use super::steering;
use crate::app::board::Gesture;
use crate::app::input::{Key, Keymap, Role, Shortcut};
use crate::app::screen::route::{Retry, Route, Use};
use crate::coach::Lesson;
use crate::game::{Goal, Hit, Seat};
use crate::profile::Settings;
use crate::replay::{Driver, VerifiedReplay};
use crate::session::{Rate, Session, Status, Steer};
use crate::setup::{Seeding, Stage, StageNumber};

#[derive(Debug, Clone)]
pub enum Message {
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
    SetRate(Rate),
    TakeOver,
    HandBack,
    /// The autopilot's, or the coach's way out.
    ToggleRoute,
    Use(Use),
    PlayStage(StageNumber),
    ShowStage(StageNumber),
    Open(Route),
    Back,
    ToggleMute,
    ToggleFullScreen,
    Quit,
    GhostLoaded(VerifiedReplay),
    Reviewed(Lesson),
}

/// The keys of every live board, around those of its purpose.
pub fn around(own: Keymap<Message>, session: &Session, settings: &Settings) -> Keymap<Message> {
    let start = (session.status() == Status::Idle).then_some(Message::Proceed);
    let keys = steering::keys(session.plan().setup().players, settings, start).and(own);

    match session.status() {
        Status::Countdown { .. } | Status::InProgress => keys
            .hidden(Key::Letter('p'), Message::Pause)
            .hidden(Key::Letter('q'), Message::Pause)
            .steering_first(),
        Status::Paused => keys.hidden(Key::Letter('p'), Message::Proceed).and(app(settings)),
        _ => keys.hidden(Key::Letter('q'), Message::Quit),
    }
}

/// The keys that move the run from one status to another.
pub fn run(session: &Session) -> Keymap<Message> {
    let (rules, setup) = (session.plan().rules(), session.plan().setup());
    let (mut keys, stage) = (Keymap::new(), setup.stage());

    match session.status() {
        Status::Idle => keys = keys.key(Role::Confirm, "Play", Message::Proceed),
        Status::Countdown { .. } | Status::InProgress => {
            if rules.goal == Goal::ClearFood {
                keys = keys.hidden(Role::Confirm, Message::Pause);
            }
            if session.is_left_to_rivals() {
                keys = keys.key(Role::Confirm, "Skip", Message::SkipRound);
            }
            if stage.is_some() {
                keys = keys.hidden(Key::Letter('r'), Message::Restart);
            }
            return keys.key(Role::Back, "Pause", Message::Pause);
        }
        Status::Paused => {
            keys = keys.key(Role::Confirm, "Resume", Message::Proceed).key(
                Key::Letter('r'),
                "Restart",
                Message::Restart,
            );

            // Where nothing kills, the player must be able to stop.
            if rules.hazard_hit == Hit::Blocks {
                keys = keys.key(Role::Destroy, "End run", Message::EndRun);
            }
        }
        Status::RoundOver { .. } => keys = keys.key(Role::Confirm, "Next round", Message::Proceed),
        Status::End { .. } if rules.is_match() => {
            keys = keys.key(Role::Confirm, "Rematch", Message::Restart).key(
                Key::Letter('v'),
                "Replay",
                Message::Use(Use::Watch),
            );
        }
        Status::End { .. } if let Some(stage) = stage => keys = after_stage(session, stage),
        Status::End { .. } => {
            keys = keys
                .key(Role::Confirm, "Play again", Message::Restart)
                .key(Key::Letter('v'), "Replay", Message::Use(Use::Watch))
                .key(Key::Letter('g'), "Ghost", Message::Use(Use::Race));
        }
    }

    if !session.is_under_way() {
        if let Some(stage) = stage.filter(|_| !session.is_won()) {
            keys = keys.key(Key::Tab, "Show me", Message::ShowStage(stage.number));
        } else if matches!(setup.seeding, Seeding::Daily(_)) {
            keys = keys.key(Key::Tab, "Calendar", Message::Open(Route::Calendar));
        }
    }
    if matches!(session.status(), Status::End { .. }) {
        keys = keys.key(Key::Chord('c'), "Copy", Message::Use(Use::Copy));
    }
    keys.key(Role::Back, "Menu", Message::Open(Route::Menu))
}

fn after_stage(session: &Session, stage: &Stage) -> Keymap<Message> {
    let (keys, map) = (Keymap::new(), Message::Open(Route::Journey));

    if session.run().driver() != Driver::Human {
        return keys.key(Role::Confirm, "Your turn", Message::PlayStage(stage.number));
    }

    let keys = match (session.is_won(), stage.number.offset(1)) {
        (false, _) => keys
            .key(Role::Confirm, "Retry", Message::Restart)
            .hidden(Key::Letter('r'), Message::Restart),
        (true, Some(next)) => {
            keys.key(Role::Confirm, "Next", Message::PlayStage(next)).key(Key::Tab, "Map", map)
        }
        (true, None) => keys.key(Role::Confirm, "Map", map),
    };
    let keys =
        if session.is_won() { keys.key(Key::Letter('r'), "Retry", Message::Restart) } else { keys };
    keys.key(Key::Letter('v'), "Replay", Message::Use(Use::Watch))
}

/// Once the coach has found the move that lost the run.
pub fn rewind(Lesson { replay, review }: &Lesson) -> Shortcut<Message> {
    let (replay, step, review) = (replay.clone(), review.lost_at - 1, Some(review.clone()));
    let message = Message::Open(Route::Practice(Retry { replay, step, review, rewinds: true }));
    Shortcut { trigger: Key::Letter('x').into(), label: Some("Rewind"), message }
}

/// Only in a run that the autopilot has touched already, so that no stray key can cost a record.
pub fn pilot(session: &Session) -> Keymap<Message> {
    if session.run().driver() == Driver::Human || !session.is_under_way() {
        return Keymap::new();
    }
    if !session.is_piloted() {
        return Keymap::new().key(Key::Tab, "Autopilot", Message::HandBack);
    }

    Keymap::new()
        .key(Key::Tab, "Take over", Message::TakeOver)
        .key(Key::Letter('v'), "Route", Message::ToggleRoute)
        .and(rate(session))
}

/// How fast the autopilot is shown.
pub fn rate(session: &Session) -> Keymap<Message> {
    Keymap::new()
        .key(Role::Less, "", session.rate().slower().max(Rate::NORMAL))
        .key(Role::More, "", session.rate().faster())
        .map(Message::SetRate)
}

/// The keys that are not about the run.
pub fn app(settings: &Settings) -> Keymap<Message> {
    Keymap::new()
        .key(Key::Letter('m'), if settings.muted { "Unmute" } else { "Mute" }, Message::ToggleMute)
        .key(Key::F11, "Full screen", Message::ToggleFullScreen)
        .key(Key::Letter('q'), "Quit", Message::Quit)
}
