//! JSON files that several windows read, change and write back.
//!
//! A damaged one is set aside and counts as empty. That is no failure, so it is
//! added to `warnings`.

use super::atomic;
use super::error::Error;
use crate::format::{self, Format};
use crate::text;
use std::io;
use std::path::{Path, PathBuf};

/// The content of a file, which is empty if the file is absent.
pub fn load<T: Format + Default>(path: &Path, warnings: &mut Vec<Error>) -> Result<T, Error> {
    match format::read(path) {
        Ok(content) => Ok(content),
        Err(format::Error::Read(error)) if error.is_absent() => Ok(T::default()),
        Err(_) => {
            // Look again under the lock: another window may be mending it.
            let _lock = atomic::lock(path);
            read_or_set_aside(path, warnings)
        }
    }
}

/// Applies `change` to the file as it is now, not as this window last saw it,
/// and returns what was written.
pub fn update<T: Format + Default>(
    path: &Path,
    warnings: &mut Vec<Error>,
    change: impl FnOnce(&mut T),
) -> Result<T, Error> {
    let _lock = atomic::lock(path).map_err(Error::unwritable(path))?;
    let mut content = read_or_set_aside(path, warnings)?;

    change(&mut content);
    write(path, &content)?;
    Ok(content)
}

pub fn write<T: Format>(path: &Path, content: &T) -> Result<(), Error> {
    encode(content).and_then(|text| atomic::write(path, &text)).map_err(Error::unwritable(path))
}

/// `Ok` means that `path` may be written without losing anything.
fn read_or_set_aside<T: Format + Default>(
    path: &Path,
    warnings: &mut Vec<Error>,
) -> Result<T, Error> {
    let error = match format::read(path) {
        Ok(content) => return Ok(content),
        Err(format::Error::Read(error)) if error.is_absent() => return Ok(T::default()),
        Err(error) => error,
    };

    let outcome = if is_damage(&error) && path.is_symlink() {
        describe(path, atomic::copy_aside(path, &format::encode(&T::default())), error.to_string())
    } else {
        reject(path, &error)
    };

    if matches!(outcome, Error::SetAside { .. }) {
        warnings.push(outcome);
        Ok(T::default())
    } else {
        Err(outcome)
    }
}

/// Deals with a file that did not load: a damaged one is set aside, and any other stays.
pub fn reject(path: &Path, error: &format::Error) -> Error {
    if is_damage(error) {
        set_aside(path, error.to_string())
    } else {
        Error::Unreadable { path: path.into(), cause: error.to_string() }
    }
}

pub fn set_aside(path: &Path, cause: String) -> Error {
    describe(path, atomic::set_aside(path), cause)
}

/// A file that is newer, or cannot be read just now, may be perfectly good.
fn is_damage(error: &format::Error) -> bool {
    !matches!(error, format::Error::Newer(_) | format::Error::Read(text::Error::Io(_)))
}

fn describe(path: &Path, aside: io::Result<PathBuf>, cause: String) -> Error {
    match aside {
        Ok(aside) => Error::SetAside { path: path.into(), aside, cause },
        Err(_) => Error::Unreadable { path: path.into(), cause },
    }
}

/// Refuses to make a file that its own reader would refuse.
pub fn encode<T: Format>(content: &T) -> io::Result<String> {
    let encoded = format::encode(content);

    if encoded.len() as u64 > T::LIMIT.bytes() {
        return Err(io::Error::other(text::Error::TooLarge(T::LIMIT)));
    }
    Ok(encoded)
}
