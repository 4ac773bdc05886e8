//! What the game keeps on disk.
//!
//! Nothing here is fatal: whatever goes wrong becomes a [`Trouble`] to tell the
//! player, and no byte that was stored before is lost over it.

pub mod atomic;
mod document;
mod home;
pub mod levels;
mod replays;
pub mod saves;
pub mod scores;
pub mod settings;
pub mod state;

#[cfg(test)]
mod durability;
#[cfg(test)]
mod tests;

pub use home::Home;
pub use scores::Scores;
pub use state::State;

use crate::replay::{Reel, Replay};
use crate::{format, replay, text};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("There is no home folder, so nothing is saved. Set {} to name one.", Home::VARIABLE)]
    NoHome,
    #[error("{} was set aside as {}, because {cause}.", name(path), name(aside))]
    SetAside { path: PathBuf, aside: PathBuf, cause: String },
    #[error("{} is left as it is and not used: {cause}.", name(path))]
    Unreadable { path: PathBuf, cause: String },
    #[error("Could not save {}: {}.", name(path), in_words(cause))]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("Could not open {}: {cause}.", name(path))]
    BadReplay { path: PathBuf, cause: replay::Error },
    #[error("That run is open in another window, or has moved on.")]
    Taken,
}

impl Trouble {
    fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Unwritable { path: path.into(), cause }
    }
}

/// A notice has no room for the folder.
fn name(path: &Path) -> String {
    text::path(path.file_name().map_or(path, Path::new))
}

/// The system's message, without its error number.
fn in_words(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// Reads a replay, and checks it by playing it through.
pub fn open_replay(path: &Path) -> Result<Reel, Trouble> {
    let reel = || Reel::new(format::read::<Replay>(path)?);
    reel().map_err(|cause| Trouble::BadReplay { path: path.into(), cause })
}

/// One window's access to the files, which other windows may be using too.
#[derive(Debug)]
pub struct Store {
    home: Option<Home>,
    /// Changes to the scores that could not be written, to be tried again with the next.
    unsaved: Vec<scores::Change>,
    claim: Option<saves::Claim>,
    troubles: Vec<Trouble>,
}

impl Store {
    pub fn new(home: Option<Home>) -> Self {
        let troubles = home.is_none().then_some(Trouble::NoHome).into_iter().collect();
        Self { home, unsaved: Vec::new(), claim: None, troubles }
    }

    pub fn home(&self) -> Option<&Home> {
        self.home.as_ref()
    }

    /// What has gone wrong since this was last called.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Removes the half-written files that a killed process left behind.
    pub fn sweep(&self) {
        for folder in self.home.iter().flat_map(Home::folders) {
            atomic::sweep(&folder);
        }
    }

    fn note<T>(&mut self, result: Result<T, Trouble>) -> Option<T> {
        result.map_err(|trouble| self.troubles.push(trouble)).ok()
    }
}
