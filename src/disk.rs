//! The one door to the disk. [`Files`] is the real one, and anything that keeps text under a
//! name can stand in for it.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod files;
mod overlay;

#[cfg(target_family = "wasm")]
pub use browser::Files;
#[cfg(not(target_family = "wasm"))]
pub use files::Files;
pub use overlay::Overlay;

use crate::text::{self, Limit};
use jiff::Timestamp;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub trait Disk: Debug + Send + Sync {
    fn read(&self, path: &Path, limit: Limit) -> Result<Vec<u8>, Error>;

    /// Whenever the process dies, the old content or the new is there.
    fn write_bytes(
        &self,
        path: &Path,
        content: &[u8],
        modified: Option<Timestamp>,
    ) -> Result<(), Error>;

    fn write(&self, path: &Path, content: &str, modified: Option<Timestamp>) -> Result<(), Error> {
        self.write_bytes(path, content.as_bytes(), modified)
    }

    /// The files in a folder, each with the time at which it was last written.
    fn list(&self, folder: &Path) -> Vec<(PathBuf, Timestamp)>;

    /// Removes a file. A file that is absent already is no fault.
    fn remove(&self, path: &Path) -> Result<(), Error>;

    /// Given a `blank`, a link stays where it is, and gets that in place of its content.
    fn rename(&self, from: &Path, to: &Path, blank: Option<&str>) -> Result<(), Error>;

    /// Keeps other windows from this same lock, until it is dropped or the process ends.
    fn lock(&self, path: &Path, patience: Duration) -> Result<Lock, Error>;

    /// Removes the drafts that a killed process left in `folder`, on a disk that has drafts.
    fn sweep(&self, _folder: &Path) {}

    fn has(&self, path: &Path) -> bool {
        self.read(path, Limit::mebibytes(0)) != Err(Error::Absent)
    }
}

pub type Lock = Box<dyn Debug + Send + Sync>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("there is no such file")]
    Absent,
    #[error("it is too large: the limit is {0}")]
    TooLarge(Limit),
    #[error("it is read-only")]
    ReadOnly,
    #[error("another window holds the .lock file beside it")]
    Locked,
    /// A link leads nowhere, such as to an unmounted drive. That file is not absent, and nothing
    /// may take its place.
    #[error("it links to {}, which is not there", text::path(.0))]
    DeadLink(PathBuf),
    #[error("the browser's storage is full")]
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Full,
    #[error("the browser lets this page store nothing")]
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Blocked,
    /// Any other failure, with the system's own words for it.
    #[error("{1}")]
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    System(std::io::ErrorKind, String),
}
