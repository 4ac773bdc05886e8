//! The replays of runs, a file each.

use super::document;
use super::error::{Error, ReadError};
use super::home::Home;
use super::input::Input;
use crate::code::{self, Shared};
use crate::format::{self, Format};
use crate::replay::{Monitor, Replay, VerifiedReplay};
use std::path::Path;

/// Reads a replay's file, a file with a run's code in it, or such a code itself. It is not checked.
pub fn read(path: &Path) -> Result<Replay, ReadError> {
    let source = Input::of(path).read(Replay::LIMIT).map_err(format::Error::from)?;

    format::decode(&source).or_else(|error| match Shared::find(&source) {
        Err(code::Error::Absent) => Err(error.into()),
        shared => Ok(shared?.into_run()?),
    })
}

/// Reads a replay, and checks it by playing it through.
pub fn open(path: &Path, monitor: Monitor<'_>) -> Result<VerifiedReplay, Error> {
    let mut verify = || Ok(VerifiedReplay::new(read(path)?, monitor)?);
    verify().map_err(|cause| Error::BadReplay { path: path.into(), cause })
}

pub(super) fn write(home: &Home, replay: &Replay) -> Result<(), Error> {
    document::write(&home.replay(replay.id, replay.date), replay)
}
