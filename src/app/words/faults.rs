//! What the window says of what went wrong. Only a parser's or the system's own report is quoted.

use crate::app::words;
use crate::profile::Conflict;
use crate::session::RestoreError;
use crate::setup::{self, maze};
use crate::store::settings::{Mistake, Problem, Refusal};
use crate::store::{self, Cause};
use crate::{code, disk, format, replay, text};

pub fn store(error: &store::Error) -> String {
    use store::Error::*;
    use text::file;

    match error {
        NoHome => {
            "There is no home folder, so nothing is saved. Set ICED_SNAKE_HOME to name one.".into()
        }
        SetAside { path, aside, cause: it } => {
            format!("{} was set aside as {}, because {}.", file(path), file(aside), cause(it))
        }
        Unreadable(path, it) => {
            format!("{} is left as it is and not used: {}.", file(path), cause(it))
        }
        Unwritable(path, it) => format!("Could not save {}: {}.", file(path), cause(it)),
        Unopened(path, it) => format!("Could not open {}: {}.", file(path), cause(it)),
        Taken => "That run is open in another window, or has moved on.".into(),
        Timeout => "The disk does not answer.".into(),
    }
}

fn cause(cause: &Cause) -> String {
    use {disk::Error::*, format::Error::*};

    match cause {
        Cause::Disk(Absent) => "there is no such file".into(),
        Cause::Disk(TooLarge(limit)) => format!("it is too large: the limit is {limit}"),
        Cause::Disk(ReadOnly) => "it is read-only".into(),
        Cause::Disk(Locked) => "another window holds the .lock file beside it".into(),
        Cause::Disk(DeadLink(to)) => format!("it links to {}, which is not there", text::path(to)),
        Cause::Disk(Full) => "the browser's storage is full".into(),
        Cause::Disk(Blocked) => "the browser lets this page store nothing".into(),
        Cause::Disk(System(report)) => report.clone(),
        Cause::Format(Empty) => "it is empty".into(),
        Cause::Format(Cut) => "it is cut short".into(),
        Cause::Format(Damaged(report)) => format!("it is damaged: {report}"),
        Cause::Format(Foreign(_)) => "it is another kind of file".into(),
        Cause::Format(Newer(_)) | Cause::Settings(Refusal::Newer) => NEWER.into(),
        Cause::Code(error) => code(error),
        Cause::Maze(error) => maze(error),
        Cause::Replay(error) | Cause::Save(RestoreError::Replay(error)) => replay(error),
        Cause::Save(RestoreError::Over) => "its run is over".into(),
        Cause::Settings(Refusal::Broken) => "it has a mistake, which has to be mended first".into(),
        Cause::Encoding => "it is not valid UTF-8 or UTF-16, and has to be saved as UTF-8".into(),
    }
}

const NEWER: &str = "it is from a newer version of the game";

pub fn code(error: &code::Error) -> String {
    use code::Error::*;

    match error {
        Absent => "there is no code in it; a code begins with `icedsnake`".into(),
        Cut => "the code is cut short".into(),
        Altered | Damaged => "the code has been altered, or a part of it is missing".into(),
        Newer(_) => NEWER.into(),
        TooLarge(limit) => format!("the code is too large: the limit is {limit}"),
        Unplayable(error) => setup(error),
        NotRun => "it is the code of a maze, not of a run".into(),
        NotMaze => "it is the code of a run, not of a maze".into(),
    }
}

pub fn replay(error: &replay::Error) -> String {
    match error {
        replay::Error::Setup(error) => setup(error),
        replay::Error::TooLong { .. } => "it claims an absurd length".into(),
        _ => "its turns do not lead to the result that it claims".into(),
    }
}

pub fn setup(error: &setup::Error) -> String {
    use setup::Error::*;

    match error {
        NoLoop => "the maze has no loop for the snake to move in".into(),
        NoRoomForSnakes(snakes) => format!("the board has no room for {snakes} snakes"),
        NoRoomForApples(apples) => format!("the board has no room for {apples} apples"),
        NoRoomForPortals => "the board has no room for portals".into(),
        NoRoomForNumbers => "the board is too small for Chase".into(),
        Target { room, .. } => format!("this board has room for a target of {room} at most"),
        // No screen can ask for these.
        Size(_) | Speed(_) | Apples(_) | Seats => "a number in its rules is out of range".into(),
        SizeOfMaze { .. } | ApplesInChase | CrowdInChase | PeacefulCrowd => {
            "its rules do not go together".into()
        }
    }
}

fn maze(maze::Error { line, column, fault }: &maze::Error) -> String {
    use maze::Fault::*;

    let fault = match fault {
        Tab => "a tab has no fixed width; use spaces or dots".into(),
        SecondHead(first) => format!("a second `@`; the first is on line {first}"),
        Unknown(character) => format!("unknown character {character:?}"),
        NoEnd => "`start` has no `end` after it".into(),
        SecondStart => "a second `start`; a file holds one maze".into(),
        Empty => "there is no grid".into(),
        TooLarge | TooSmall(_) => {
            format!("a side must be {} to {} cells", setup::SIDES.start(), setup::SIDES.end())
        }
        Unplayable(error) => setup(error),
    };
    format!("line {line}{}: {fault}", column.map(|it| format!(", column {it}")).unwrap_or_default())
}

pub fn settings(Problem { line, key, mistake }: &Problem) -> String {
    let mistake = match mistake {
        Mistake::Syntax(report) => report.clone(),
        Mistake::NoSuchSetting => "there is no such setting".into(),
        Mistake::Misplaced => "move this line up, above [keys]".into(),
        Mistake::NoSuchSlot => "expected player1 to player4, with up, down, left and right".into(),
        Mistake::NoSuchKey(name) => format!("there is no key called {name:?}"),
        Mistake::Conflict(Conflict::Reserved(key)) => {
            format!("{key} is one of the game's own keys")
        }
        Mistake::Conflict(Conflict::Taken(key, slot)) => {
            format!("{key} already steers {}", words::slot(*slot))
        }
        Mistake::Newer => NEWER.into(),
        Mistake::NotIn(range) => {
            format!("expected a whole number from {} to {}", range.start(), range.end())
        }
        Mistake::NotOneOf(values) => format!("expected one of {}", values.join(", ")),
        Mistake::NoSpeed => "expected slow, normal, fast, or 30 to 1000 milliseconds a step".into(),
    };
    let key = key.as_ref().map(|key| format!("{key}: ")).unwrap_or_default();
    format!("settings.toml, line {line}: {key}{mistake}.")
}
