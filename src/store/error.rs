use super::home::Home;
use crate::{code, format, replay, text};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("There is no home folder, so nothing is saved. Set {} to name one.", Home::VARIABLE)]
    NoHome,
    #[error("{} was set aside as {}, because {cause}.", name(path), name(aside))]
    SetAside { path: PathBuf, aside: PathBuf, cause: String },
    #[error("{} is left as it is and not used: {cause}.", name(path))]
    Unreadable { path: PathBuf, cause: String },
    #[error("Could not save {}: {}.", name(path), in_words(cause))]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("Could not open {}: {cause}.", name(path))]
    BadReplay { path: PathBuf, cause: ReadError },
    #[error("That run is open in another window, or has moved on.")]
    Taken,
    #[error("The disk does not answer, so the latest scores, runs and settings may not be saved.")]
    Timeout,
}

/// Why a replay did not open.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Format(#[from] format::Error),
    #[error(transparent)]
    Code(#[from] code::Error),
    #[error(transparent)]
    Replay(#[from] replay::Error),
}

impl Error {
    pub(super) fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Unwritable { path: path.into(), cause }
    }
}

/// A notice has no room for the folder.
fn name(path: &Path) -> String {
    text::path(path.file_name().map_or(path, Path::new))
}

/// The system's message, without its error number.
fn in_words(error: &io::Error) -> String {
    match error.to_string().split_once(" (os error") {
        Some((words, _)) => words.trim_end_matches('.').to_lowercase(),
        None => error.to_string(),
    }
}
