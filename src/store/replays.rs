//! The replays of runs, a file each.

use super::document;
use super::error::{Cause, Error};
use super::home::Home;
use crate::code::{self, Shared};
use crate::disk::{self, Disk};
use crate::format::{self, Format};
use crate::replay::Replay;
use crate::text;
use std::path::Path;

/// Reads a replay's file, or a file with a run's code in it. It is not verified.
pub fn read(disk: &dyn Disk, path: &Path) -> Result<Replay, Cause> {
    let source = text::decode(&disk.read(path, Replay::LIMIT)?);

    format::decode(&source).or_else(|error| {
        match Shared::find_preferring(&source, code::Kind::Run) {
            Err(code::Error::Absent) => Err(error.into()),
            shared => Ok(shared?.into_run()?),
        }
    })
}

pub(super) fn write(home: &Home, replay: &Replay) -> Result<(), Error> {
    document::write(home.disk(), &home.replay(replay.id, replay.date), replay, None)
}

/// Those that can be read.
pub(super) fn all(home: &Home) -> Vec<Replay> {
    let mut files = home.disk().list(&home.replays());
    files.sort();
    files.into_iter().filter_map(|(path, _)| read(home.disk(), &path).ok()).collect()
}

/// Writes a replay from elsewhere, unless the same run has got as far here. It is never pruned.
pub(super) fn absorb(home: &Home, replay: &Replay) -> Result<(), Error> {
    match read(home.disk(), &home.replay(replay.id, replay.date)) {
        Err(Cause::Disk(disk::Error::Absent)) => write(home, replay),
        Ok(own) if own.result.steps < replay.result.steps => write(home, replay),
        _ => Ok(()),
    }
}
