//! What the window says of what went wrong. Only a parser's report, or a rare one of the
//! system's, is quoted.

use crate::app::language::{self, t};
use crate::app::words;
use crate::profile::Conflict;
use crate::session::RestoreError;
use crate::setup::{self, Clash, maze};
use crate::store::settings::{Mistake, Problem, Refusal};
use crate::store::{self, Cause};
use crate::{code, disk, format, puzzle, replay, text};
use std::io::ErrorKind;

pub fn store(error: &store::Error) -> String {
    use store::Error::*;
    use text::file;

    match error {
        NoHome => t!("notice-no-home").into(),
        SetAside { path, aside, cause: it } => {
            t!("notice-set-aside", file = file(path), aside = file(aside), cause = cause(it))
        }
        Unreadable(path, it) => t!("notice-unreadable", file = file(path), cause = cause(it)),
        Unwritable(path, it) => t!("notice-unwritable", file = file(path), cause = cause(it)),
        Unopened(path, it) => t!("notice-unopened", file = file(path), cause = cause(it)),
        LeftOut(path, it) => t!("notice-left-out", file = file(path), cause = cause(it)),
        Garbled(path) => t!("notice-garbled", file = file(path), cause = cause(&Cause::Encoding)),
        Changed(path) => t!("notice-changed", file = file(path)),
        Taken => t!("notice-run-taken").into(),
        Timeout => t!("notice-timeout").into(),
    }
}

fn cause(cause: &Cause) -> String {
    use {disk::Error::*, format::Error::*};

    match cause {
        Cause::Disk(Absent) => t!("file-absent").into(),
        Cause::Disk(TooLarge(limit)) => t!("file-too-large", mebibytes = limit.bytes() >> 20),
        Cause::Disk(ReadOnly) => t!("file-read-only").into(),
        Cause::Disk(Locked) => t!("file-locked").into(),
        Cause::Disk(DeadLink(to)) => t!("file-dead-link", path = text::path(to)),
        Cause::Disk(Full) => t!("file-browser-full").into(),
        Cause::Disk(Blocked) => t!("file-browser-blocked").into(),
        Cause::Disk(System(kind, report)) => system(*kind).unwrap_or(report).into(),
        Cause::Format(Empty) => t!("file-empty").into(),
        Cause::Format(Cut) => t!("file-cut").into(),
        Cause::Format(Damaged(report)) => t!("file-damaged", report = report),
        Cause::Format(Foreign(_)) => t!("file-foreign").into(),
        Cause::Format(Newer(_)) | Cause::Settings(Refusal::Newer) => t!("file-newer").into(),
        Cause::Code(error) => code(error),
        Cause::Maze(error) => at_line(error, grid(&error.fault)),
        Cause::Puzzle(error) => puzzle(error),
        Cause::Replay(error) | Cause::Save(RestoreError::Replay(error)) => replay(error),
        Cause::Save(RestoreError::Over) => t!("file-run-over").into(),
        Cause::Settings(Refusal::Broken) => t!("file-has-mistake").into(),
        Cause::Encoding => t!("file-encoding").into(),
    }
}

fn system(kind: ErrorKind) -> Option<&'static str> {
    Some(match kind {
        ErrorKind::NotFound => t!("file-absent"),
        ErrorKind::PermissionDenied => t!("file-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("file-disk-full"),
        ErrorKind::ReadOnlyFilesystem => t!("file-disk-read-only"),
        ErrorKind::IsADirectory => t!("file-is-folder"),
        ErrorKind::NotADirectory => t!("file-not-in-folder"),
        ErrorKind::AlreadyExists => t!("file-exists"),
        _ => return None,
    })
}

pub fn code(error: &code::Error) -> String {
    use code::Error::*;

    match error {
        Absent => t!("code-absent").into(),
        Cut => t!("code-cut").into(),
        Altered | Damaged => t!("code-altered").into(),
        Newer(_) | NewerRules => t!("file-newer").into(),
        TooLarge(limit) => t!("code-too-large", mebibytes = limit.bytes() >> 20),
        Unplayable(error) => setup(error),
        OtherKind { found: code::CodeKind::Run, .. } => t!("code-of-run").into(),
        OtherKind { found: code::CodeKind::Maze, .. } => t!("code-of-maze").into(),
        OtherKind { found: code::CodeKind::Puzzle, .. } => t!("code-of-puzzle").into(),
    }
}

pub fn replay(error: &replay::Error) -> String {
    match error {
        replay::Error::Setup(error) => setup(error),
        replay::Error::TooLong { .. } => t!("run-too-long").into(),
        _ => t!("run-false").into(),
    }
}

pub fn setup(error: &setup::Error) -> String {
    use setup::Error::*;

    match error {
        NoLoop => t!("rules-no-loop").into(),
        NoRoomForSnakes(count) => t!("rules-no-room-for-snakes", count = count),
        NoRoomForApples(count) => t!("rules-no-room-for-apples", count = count),
        NoRoomForTwist(twist) => t!("rules-no-room-for-twist", twist = words::twist(*twist).0),
        Clash(it) => clash(*it),
        NoRoomForNumbers => t!("rules-no-room-for-numbers").into(),
        Target { room, .. } => t!("rules-target", most = room),
        // No screen can ask for these.
        Size(_) | Speed(_) | Apples(_) | Seats => t!("rules-out-of-range").into(),
        SizeOfMaze { .. } | ApplesInChase | CrowdInChase => t!("rules-at-odds").into(),
    }
}

fn clash(clash: Clash) -> String {
    let name = |twist| words::twist(twist).0;

    match clash {
        Clash::TwoFoods(one, other) => t!("clash-two-foods", one = name(one), other = name(other)),
        Clash::NeedsApples(one, other) => {
            t!("clash-needs-apples", one = name(one), other = name(other))
        }
        Clash::SoftBody => t!("clash-soft-body").into(),
        Clash::Crowd(twist) => t!("clash-crowd", twist = name(twist)),
        Clash::Fireflies => t!("clash-fireflies").into(),
        Clash::Chase(_) => t!("rules-at-odds").into(),
    }
}

pub fn puzzle(error: &puzzle::Error) -> String {
    use puzzle::Fault::*;

    let cause = match &error.fault {
        Size => t!("grid-side", least = *puzzle::SIDES.start(), most = *puzzle::SIDES.end()),
        NoHead => t!("grid-no-head").into(),
        NoApples => t!("grid-no-apples").into(),
        NoBody => t!("grid-no-body").into(),
        BodyOffFloor(segment) | BodyCrosses(segment) => t!("grid-bad-segment", number = segment),
        AppleUnderSnake(_) | AppleOffFloor(_) => t!("grid-covered-apple").into(),
        Letter(character) | Unknown(character) => {
            t!("grid-unknown", character = format!("{character:?}"))
        }
        SecondBody => t!("grid-second-body").into(),
        Wrap => t!("mistake-not-one-of", values = "yes, no"),
        Grid(fault) => grid(fault),
    };
    at_line(error, cause)
}

/// What a puzzle in the editor still needs. Nothing else can be wrong with one.
pub fn unfinished(fault: &puzzle::Fault) -> &'static str {
    if *fault == puzzle::Fault::NoBody {
        t!("editor-needs-body")
    } else {
        t!("editor-needs-apples")
    }
}

fn grid(fault: &maze::Fault) -> String {
    use maze::Fault::*;

    match fault {
        Puzzle => t!("grid-is-puzzle").into(),
        Tab => t!("grid-tab").into(),
        SecondHead(first) => t!("grid-second-head", line = first),
        Unknown(character) => t!("grid-unknown", character = format!("{character:?}")),
        NoEnd => t!("grid-no-end").into(),
        SecondStart => t!("grid-second-start").into(),
        Empty => t!("grid-empty").into(),
        TooLarge | TooSmall(_) => {
            t!("grid-side", least = *setup::SIDES.start(), most = *setup::SIDES.end())
        }
        Unplayable(error) => setup(error),
    }
}

fn at_line<Fault>(maze::Error { line, column, .. }: &maze::Error<Fault>, cause: String) -> String {
    match column {
        Some(column) => t!("grid-at-column", line = line, column = column, cause = cause),
        None => t!("grid-at-line", line = line, cause = cause),
    }
}

pub fn settings(Problem { line, key, mistake }: &Problem) -> String {
    let cause = match mistake {
        Mistake::Syntax(report) => report.clone(),
        Mistake::NoSuchSetting => t!("mistake-no-such-setting").into(),
        Mistake::Misplaced => t!("mistake-misplaced").into(),
        Mistake::NoSuchSlot => t!("mistake-no-such-slot").into(),
        Mistake::NoSuchKey(name) => t!("mistake-no-such-key", key = format!("{name:?}")),
        Mistake::Conflict(Conflict::Reserved(key)) => t!("mistake-reserved", key = key.to_string()),
        Mistake::Conflict(Conflict::Taken(key, slot)) => {
            t!("mistake-taken", key = key.to_string(), slot = words::slot(*slot))
        }
        Mistake::Newer => t!("file-newer").into(),
        Mistake::NotIn(range) => t!("mistake-not-in", least = range.start(), most = range.end()),
        Mistake::NotOneOf(values) => t!("mistake-not-one-of", values = values.join(", ")),
        Mistake::NoLanguage => {
            let tags = ["system"].into_iter().chain(language::all().iter().map(|it| it.tag));
            t!("mistake-not-one-of", values = Vec::from_iter(tags).join(", "))
        }
        Mistake::NoSpeed => t!("mistake-no-speed").into(),
    };
    match key {
        Some(key) => t!("notice-mistake-in-setting", line = line, setting = key, cause = cause),
        None => t!("notice-mistake", line = line, cause = cause),
    }
}
