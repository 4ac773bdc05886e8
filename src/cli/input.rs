//! Arguments that name a file, or are a code in its place.

use super::output::Failure;
use crate::code::{self, CodeKind, Shared};
use crate::disk::{self, Disk, Files};
use crate::puzzle::{self, Puzzle};
use crate::replay::Replay;
use crate::setup::Maze;
use crate::store::{self, Cause, Home, levels, replays};
use crate::text;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::Path;

/// Reads a replay, and does not verify it.
pub fn replay(argument: &Path) -> Result<Replay, Cause> {
    match code_in(argument) {
        Some(code) => Ok(Shared::find_preferring(code, CodeKind::Run)?.into_run()?),
        None => replays::read(&Files, argument),
    }
}

/// Reads a maze from a file, a code, or the name of a known maze.
pub fn maze(argument: &Path) -> Result<Maze, Failure> {
    if let Some(code) = code_in(argument) {
        let shared = Shared::find_preferring(code, CodeKind::Maze);
        return shared.and_then(Shared::into_maze).map_err(refuse(argument));
    }
    if argument.exists() && !argument.is_dir() {
        return warned(levels::read_maze(&Files, argument).map_err(refuse(argument))?);
    }

    match levels::find(&argument.to_string_lossy(), Home::find().as_ref()) {
        Some(found) => warned(found.map_err(|error| Failure::Failed(error.to_string()))?),
        None => Err(Failure::Failed(format!(
            "there is no maze or file called {:?}; `iced-snake levels` lists the mazes",
            text::path(argument)
        ))),
    }
}

/// From a file, a file with a code in it, a code, or standard input if it is `-`.
pub fn puzzle(argument: &Path) -> Result<Puzzle, Failure> {
    let shared =
        |text: &str| Shared::find_preferring(text, CodeKind::Puzzle).and_then(Shared::into_puzzle);
    if let Some(code) = code_in(argument) {
        return shared(code).map_err(refuse(argument));
    }

    let (bytes, path) = if argument == Path::new("-") {
        (standard_input(puzzle::LIMIT), Path::new("standard input"))
    } else {
        (Files.read(argument, puzzle::LIMIT), argument)
    };
    let bytes = bytes.map_err(refuse(path))?;

    let puzzle = levels::parse(&bytes, path, |source, stem| {
        Puzzle::parse(source, stem).or_else(|error| match shared(source) {
            Err(code::Error::Absent) => Err(error.into()),
            shared => Ok(shared?),
        })
    });
    warned(puzzle.map_err(refuse(path))?)
}

fn warned<T>((level, warning): (T, Option<store::Error>)) -> Result<T, Failure> {
    warn(warning.as_slice()).map(|()| level)
}

pub fn warn(warnings: &[store::Error]) -> Result<(), Failure> {
    Ok(warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "warning: {warning}"))?)
}

fn standard_input(limit: text::Limit) -> Result<Vec<u8>, disk::Error> {
    let mut bytes = Vec::new();
    let length = io::stdin().take(limit.bytes() + 1).read_to_end(&mut bytes)?;
    if length as u64 > limit.bytes() { Err(disk::Error::TooLarge(limit)) } else { Ok(bytes) }
}

/// Makes a failure of what is wrong with an argument.
pub fn refuse<Cause: Display>(argument: &Path) -> impl Fn(Cause) -> Failure {
    let name = code_in(argument).map_or_else(|| text::path(argument), |_| "the given text".into());
    move |cause| Failure::Failed(format!("{name}: {cause}"))
}

fn code_in(argument: &Path) -> Option<&str> {
    /// What is longer is no file's name, but a code that has lost its beginning.
    const LONGEST_NAME: usize = 255;
    const LONGEST_WORD: usize = 64;

    let is_too_long = |text: &str| {
        argument.iter().any(|name| name.len() > LONGEST_NAME)
            || text.split(|it: char| !it.is_alphanumeric()).any(|word| word.len() > LONGEST_WORD)
    };
    argument.to_str().filter(|text| !argument.exists() && (is_too_long(text) || code::is_in(text)))
}
