//! The replays of runs, a file each.

use super::document;
use super::error::Error;
use super::home::Home;
use crate::format;
use crate::replay::{Monitor, Replay, VerifiedReplay};
use std::path::Path;

/// Reads a replay, and checks it by playing it through.
pub fn open(path: &Path, monitor: Monitor<'_>) -> Result<VerifiedReplay, Error> {
    let mut verify = || VerifiedReplay::new(format::read(path)?, monitor);
    verify().map_err(|cause| Error::BadReplay { path: path.into(), cause })
}

pub(super) fn write(home: &Home, replay: &Replay) -> Result<(), Error> {
    document::write(&home.replay(replay.id, replay.date), replay)
}
