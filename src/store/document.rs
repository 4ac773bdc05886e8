//! JSON files that several windows read, change and write back.
//!
//! A damaged one is set aside and counts as empty. That is no failure, so it is
//! added to `warnings`.

use super::error::{Cause, Error};
use crate::disk::{self, Disk, Lock};
use crate::format::{self, Format};
use crate::text;
use jiff::Timestamp;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Reads a document and changes nothing, whatever it finds.
pub fn read<T: Format>(disk: &dyn Disk, path: &Path) -> Result<T, Cause> {
    let source = text::decode(&disk.read(path, T::LIMIT)?).map_err(|bad| {
        // If saving it as UTF-8 would not mend it, it is damaged like any other.
        format::decode::<T>(&bad.readable.replace('\0', ""))
            .map_or_else(Cause::from, |_| bad.into())
    })?;
    Ok(format::decode(&source)?)
}

/// Like [`read`], where an absent file is an empty one.
pub fn read_or_empty<T: Format + Default>(disk: &dyn Disk, path: &Path) -> Result<T, Cause> {
    match read(disk, path) {
        Err(Cause::Disk(disk::Error::Absent)) => Ok(T::default()),
        result => result,
    }
}

pub fn load<T: Format + Default>(
    disk: &dyn Disk,
    path: &Path,
    warnings: &mut Vec<Error>,
) -> Result<T, Error> {
    read_or_empty(disk, path).or_else(|_| {
        // Look again under the lock: another window may be mending it.
        let _lock = lock(disk, path);
        read_or_set_aside(disk, path, warnings)
    })
}

/// Applies `change` to the file as it is now, not as this window last saw it,
/// and returns what was written.
pub fn update<T: Format + Default>(
    disk: &dyn Disk,
    path: &Path,
    warnings: &mut Vec<Error>,
    change: impl FnOnce(&mut T),
) -> Result<T, Error> {
    let _lock = lock(disk, path)?;
    let mut content = read_or_set_aside(disk, path, warnings)?;

    change(&mut content);
    write(disk, path, &content, None)?;
    Ok(content)
}

/// Refuses to make a file that its own reader would refuse.
pub fn write<T: Format>(
    disk: &dyn Disk,
    path: &Path,
    content: &T,
    modified: Option<Timestamp>,
) -> Result<(), Error> {
    let encoded = format::encode(content);

    if encoded.len() as u64 > T::LIMIT.bytes() {
        return Err(Error::unwritable(path)(disk::Error::TooLarge(T::LIMIT)));
    }
    disk.write(path, &encoded, modified).map_err(Error::unwritable(path))
}

/// Waits until no other window is changing `path`. The lock is on a file of its own, since
/// writing would take it off this one.
pub fn lock(disk: &dyn Disk, path: &Path) -> Result<Lock, Error> {
    /// No write takes this long, so whoever has the lock has been suspended.
    const PATIENCE: Duration = Duration::from_secs(2);

    disk.lock(&path.with_file_name(".lock"), PATIENCE).map_err(Error::unwritable(path))
}

/// Deals with a file that did not load: a damaged one is moved to a name that nothing else has.
/// One that is newer, in another encoding or unreadable just now may be perfectly good, and stays.
pub fn reject(disk: &dyn Disk, path: &Path, cause: Cause, blank: Option<&str>) -> Error {
    let is_damage = match &cause {
        Cause::Disk(error) => matches!(error, disk::Error::TooLarge(_)),
        cause => !matches!(cause, Cause::Format(format::Error::Newer(_)) | Cause::Encoding),
    };

    if is_damage
        && let Some(aside) = names_aside(path).find(|name| !disk.has(name))
        && disk.rename(path, &aside, blank).is_ok()
    {
        return Error::SetAside { path: path.into(), aside, cause };
    }
    Error::Unreadable(path.into(), cause)
}

pub fn names_aside(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..1000).map(|number| path.with_added_extension(format!("damaged-{number}")))
}

/// `Ok` means that `path` may be written without losing anything.
fn read_or_set_aside<T: Format + Default>(
    disk: &dyn Disk,
    path: &Path,
    warnings: &mut Vec<Error>,
) -> Result<T, Error> {
    read_or_empty(disk, path).or_else(|cause| {
        match reject(disk, path, cause, Some(&format::encode(&T::default()))) {
            warning @ Error::SetAside { .. } => warnings.push(warning),
            error => return Err(error),
        }
        Ok(T::default())
    })
}
