//! JSON files that several windows read, change and write back.

use super::{Store, Trouble, atomic};
use crate::format::{self, Format};
use crate::text;
use std::io;
use std::path::Path;

impl Store {
    /// The content of a file, or an empty one if it is absent or unusable.
    pub(super) fn load<T: Format + Default>(&mut self, path: &Path) -> T {
        match format::read(path) {
            Ok(content) => content,
            Err(format::Error::Read(error)) if error.is_absent() => T::default(),
            Err(_) => {
                // Look again under the lock: another window may be mending it.
                let _lock = atomic::lock(path);
                let content = self.read_or_set_aside(path);
                self.note(content).unwrap_or_default()
            }
        }
    }

    /// Applies `change` to the file as it is now, not as this window last saw
    /// it, and returns what was written.
    pub(super) fn update<T: Format + Default>(
        &mut self,
        path: &Path,
        change: impl FnOnce(&mut T),
    ) -> Option<T> {
        let result = atomic::lock(path).map_err(Trouble::unwritable(path)).and_then(|_lock| {
            let mut content = self.read_or_set_aside(path)?;
            change(&mut content);
            let encoded = encode(&content).map_err(Trouble::unwritable(path))?;
            atomic::write(path, &encoded).map_err(Trouble::unwritable(path))?;
            Ok(content)
        });

        self.note(result)
    }

    /// `Ok` means that `path` may be written without losing anything.
    fn read_or_set_aside<T: Format + Default>(&mut self, path: &Path) -> Result<T, Trouble> {
        match format::read(path) {
            Ok(content) => Ok(content),
            Err(format::Error::Read(error)) if error.is_absent() => Ok(T::default()),
            Err(error) => match refuse(path, &error) {
                trouble @ Trouble::SetAside { .. } => {
                    self.troubles.push(trouble);
                    Ok(T::default())
                }
                trouble => Err(trouble),
            },
        }
    }
}

/// Deals with a file that did not load. A damaged one is set aside. One that is
/// newer, or cannot be read just now, may be perfectly good, and stays.
pub(super) fn refuse(path: &Path, error: &format::Error) -> Trouble {
    match error {
        format::Error::Newer(_) | format::Error::Read(text::Error::Io(_)) => {
            Trouble::Unreadable { path: path.into(), cause: error.to_string() }
        }
        _ => set_aside(path, error.to_string()),
    }
}

pub(super) fn set_aside(path: &Path, cause: String) -> Trouble {
    match atomic::set_aside(path) {
        Ok(aside) => Trouble::SetAside { path: path.into(), aside, cause },
        Err(_) => Trouble::Unreadable { path: path.into(), cause },
    }
}

/// Refuses to make a file that its own reader would refuse.
pub(super) fn encode<T: Format>(content: &T) -> io::Result<String> {
    let encoded = format::encode(content);

    if encoded.len() as u64 > T::LIMIT.bytes() {
        return Err(io::Error::other(text::Error::TooLarge(T::LIMIT)));
    }
    Ok(encoded)
}
