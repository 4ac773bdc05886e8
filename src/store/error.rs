//! What can go wrong with a file, in the words of the command line.

use super::settings::Refusal;
use crate::session::RestoreError;
use crate::setup::maze;
use crate::{code, disk, format, puzzle, replay, text};
use std::path::{Path, PathBuf};

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("There is no home folder, so nothing is saved. Set ICED_SNAKE_HOME to name one.")]
    NoHome,
    #[error("{} was set aside as {}, because {cause}.", text::file(path), text::file(aside))]
    SetAside { path: PathBuf, aside: PathBuf, cause: Cause },
    #[error("{} is left as it is and not used: {}.", text::file(.0), .1)]
    Unreadable(PathBuf, Cause),
    #[error("Could not save {}: {}.", text::file(.0), .1)]
    Unwritable(PathBuf, Cause),
    #[error("{}: {}", text::path(.0), .1)]
    Unopened(PathBuf, Cause),
    #[error("{} is not in the backup: {}.", text::file(.0), .1)]
    LeftOut(PathBuf, Cause),
    #[error("Only part of {} could be read: {}.", text::file(.0), Cause::Encoding)]
    Garbled(PathBuf),
    #[error("{} has changed, and is left as it is.", text::file(.0))]
    Changed(PathBuf),
    #[error("That run is open in another window, or has moved on.")]
    Taken,
    #[error("The disk does not answer, so the latest scores, runs and settings may not be saved.")]
    Timeout,
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Disk(#[from] disk::Error),
    #[error(transparent)]
    Format(#[from] format::Error),
    #[error(transparent)]
    Code(#[from] code::Error),
    #[error(transparent)]
    Maze(#[from] maze::Error),
    #[error(transparent)]
    Puzzle(#[from] puzzle::Error),
    #[error(transparent)]
    Replay(#[from] replay::Error),
    #[error(transparent)]
    Save(#[from] RestoreError),
    #[error(transparent)]
    Settings(#[from] Refusal),
    #[error("{}", text::BadBytes::default())]
    Encoding,
}

impl From<text::BadBytes> for Cause {
    fn from(_: text::BadBytes) -> Self {
        Self::Encoding
    }
}

impl Error {
    /// Whether the write that it came from succeeded all the same.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::SetAside { .. })
    }

    pub(super) fn unwritable<C: Into<Cause>>(path: &Path) -> impl FnOnce(C) -> Self {
        move |cause| Self::Unwritable(path.into(), cause.into())
    }
}
