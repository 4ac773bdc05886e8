//! The settings file, which people type.

mod read;
mod syntax;
mod write;

#[cfg(test)]
mod tests;

pub use read::{Mistake, Problem, parse};
pub use write::{Refusal, edit};

use super::document;
use super::error::{Cause, Error};
use super::home::Home;
use crate::disk;
use crate::profile::Settings;
use crate::text::{self, Limit};

const LIMIT: Limit = Limit::mebibytes(1);

/// The settings, and what was wrong in their file. One with bad bytes is read as far as it can be.
pub(super) fn load(
    home: &Home,
    warnings: &mut Vec<Error>,
) -> Result<(Settings, Vec<Problem>), Error> {
    let Some(bytes) = read_bytes(home)? else { return Ok(Default::default()) };

    Ok(text::decode(&bytes).map_or_else(
        |bad| {
            warnings.push(Error::Garbled(home.settings()));
            (parse(&bad.readable).0, Vec::new())
        },
        |source| parse(&source),
    ))
}

/// Writes what differs between `old` and `new`, and leaves the rest of the file as typed.
pub(super) fn update(home: &Home, old: &Settings, new: &Settings) -> Result<(), Error> {
    let path = home.settings();
    let _lock = document::lock(home.disk(), &path)?;
    let source = read_bytes(home)?.map(|bytes| text::decode(&bytes)).transpose();

    let write = || -> Result<(), Cause> {
        let edited = edit(source?.as_deref(), old, new)?;
        Ok(home.disk().write(&path, &edited, None)?)
    };
    write().map_err(Error::unwritable(&path))
}

/// Takes from another file each setting that is at its default here, or with no file here, all of it.
pub(super) fn absorb(home: &Home, other: &[u8]) -> Result<(), Error> {
    let Some(own) = read_bytes(home)? else {
        let path = home.settings();
        return home.disk().write_bytes(&path, other, None).map_err(Error::unwritable(&path));
    };

    let [old, other] = [&own, other].map(|bytes| parse(&text::readable(bytes)).0);
    let new = old.clone().or(other);
    if old == new { Ok(()) } else { update(home, &old, &new) }
}

pub(super) fn read_bytes(home: &Home) -> Result<Option<Vec<u8>>, Error> {
    match home.disk().read(&home.settings(), LIMIT) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(disk::Error::Absent) => Ok(None),
        Err(error) => Err(Error::Unreadable(home.settings(), error.into())),
    }
}
