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

/// The settings, and what was wrong in their file.
pub(super) fn load(home: &Home) -> Result<(Settings, Vec<Problem>), Error> {
    Ok(read_bytes(home)?.map(|bytes| parse(&text::decode(&bytes))).unwrap_or_default())
}

/// Writes what differs between `old` and `new`, and leaves the rest of the file as typed.
pub(super) fn update(home: &Home, old: &Settings, new: &Settings) -> Result<(), Error> {
    let path = home.settings();
    let _lock = document::lock(home.disk(), &path)?;
    let source = read_bytes(home)?.map(|bytes| text::decode_checked(&bytes)).transpose();

    let write = || -> Result<(), Cause> {
        let edited = edit(source.map_err(|_| Cause::Encoding)?.as_deref(), old, new)?;
        Ok(home.disk().write(&path, &edited, None)?)
    };
    write().map_err(Error::unwritable(&path))
}

pub(super) fn text(home: &Home) -> Result<Option<String>, Error> {
    Ok(read_bytes(home)?.map(|bytes| text::decode(&bytes)))
}

/// Takes from another file each setting that is at its default here, or with no file here, all of it.
pub(super) fn absorb(home: &Home, other: &str) -> Result<(), Error> {
    let Some(own) = text(home)? else {
        let path = home.settings();
        return home.disk().write(&path, other, None).map_err(Error::unwritable(&path));
    };

    let old = parse(&own).0;
    let new = old.clone().or(parse(other).0);
    if old == new { Ok(()) } else { update(home, &old, &new) }
}

fn read_bytes(home: &Home) -> Result<Option<Vec<u8>>, Error> {
    match home.disk().read(&home.settings(), LIMIT) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(disk::Error::Absent) => Ok(None),
        Err(error) => Err(Error::Unreadable(home.settings(), error.into())),
    }
}
