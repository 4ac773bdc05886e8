//! The replays of runs, a file each.

use super::document;
use super::error::{Cause, Error};
use super::home::Home;
use crate::code::{self, Shared};
use crate::disk::Disk;
use crate::format::{self, Format};
use crate::replay::Replay;
use crate::text;
use std::path::Path;

/// Reads a replay's file, or a file with a run's code in it. It is not verified.
pub fn read(disk: &dyn Disk, path: &Path) -> Result<Replay, Cause> {
    let parse = |source: &str| {
        format::decode(source).or_else(|error| {
            match Shared::find_preferring(source, code::CodeKind::Run) {
                Err(code::Error::Absent) => Err(Cause::from(error)),
                shared => Ok(shared?.into_run()?),
            }
        })
    };

    // A code reads the same whatever stands round it.
    match text::decode(&disk.read(path, Replay::LIMIT)?) {
        Ok(source) => parse(&source),
        Err(bad) => Shared::find_preferring(&bad.readable, code::CodeKind::Run)
            .and_then(Shared::into_run)
            .or(Err(bad.into())),
    }
}

pub(super) fn write(home: &Home, replay: &Replay) -> Result<(), Error> {
    document::write(home.disk(), &home.replay(replay.id, replay.date), replay, None)
}

pub fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"))
}
