//! The settings file, which people type.

mod read;
mod syntax;
mod write;

#[cfg(test)]
mod tests;

pub use read::{Problem, parse};
pub use write::edit;

use super::atomic;
use super::error::Error;
use crate::profile::Settings;
use crate::text::{self, Limit};
use std::io;
use std::path::Path;
use write::Refusal;

const LIMIT: Limit = Limit::mebibytes(1);

/// The settings, and what was wrong in their file.
pub(super) fn load(path: &Path) -> Result<(Settings, Vec<Problem>), Error> {
    Ok(read_bytes(path)?.map(|bytes| parse(&text::decode(&bytes))).unwrap_or_default())
}

/// Writes what differs between `old` and `new`, and leaves the rest of the file as typed.
pub(super) fn update(path: &Path, old: &Settings, new: &Settings) -> Result<(), Error> {
    let _lock = atomic::lock(path).map_err(Error::unwritable(path))?;

    let source = read_bytes(path)?.map(|bytes| text::decode_checked(&bytes)).transpose();

    source
        .map_err(|_| Refusal::Encoding)
        .and_then(|source| edit(source.as_deref(), old, new))
        .map_err(io::Error::other)
        .and_then(|edited| atomic::write(path, &edited))
        .map_err(Error::unwritable(path))
}

fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match text::read_bytes(path, LIMIT) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.is_absent() => Ok(None),
        Err(error) => Err(Error::Unreadable { path: path.into(), cause: error.to_string() }),
    }
}
