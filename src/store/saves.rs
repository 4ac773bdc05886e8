//! Unfinished runs, a file each.
//!
//! The window that shows a saved run holds a [`Claim`] on it, so that no other
//! window offers it. The claim dies with the process, and the file stays.

use super::error::Error;
use super::home::Home;
use super::{atomic, document};
use crate::format::{self, Format};
use crate::game::Millis;
use crate::replay::{self, Monitor, RunId};
use crate::session::{RestoreError, Save, Session};
use crate::setup::Setup;
use crate::text;
use jiff::Timestamp;
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const EXTENSION: &str = "run";

/// Names a saved run, for those who have no business with paths.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveFile(pub(super) PathBuf);

/// What the menu shows of a [`Save`].
#[derive(Debug, Clone)]
pub struct Listing {
    pub file: SaveFile,
    pub setup: Setup,
    pub score: u32,
    pub time: Millis,
    pub date: Timestamp,
}

/// The lock on a saved run.
#[derive(Debug)]
pub struct Claim {
    path: PathBuf,
    lock: File,
}

/// Closing the file is not enough while a child process has a copy of its handle.
impl Drop for Claim {
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

/// Claims a saved run, and plays it up to where it stopped.
pub fn resume(file: &SaveFile, monitor: Monitor<'_>) -> Result<(Session, Claim), Error> {
    let (save, claim) = read(file)?;

    match Session::restore(save, monitor) {
        Ok(session) => Ok((session, claim)),
        Err(RestoreError::Replay(cause @ replay::Error::Cancelled)) => {
            Err(Error::BadReplay { path: file.0.clone(), cause })
        }
        Err(error) => Err(document::set_aside(&file.0, error.to_string())),
    }
}

pub(super) fn listing(file: SaveFile) -> Result<Listing, Error> {
    let (Save { run, ms, .. }, _) = read(&file)?;
    Ok(Listing { file, setup: run.setup, score: run.result.score, time: ms, date: run.date })
}

/// Writes over the file of `claim`, or begins one.
pub(super) fn write(home: &Home, save: &Save, claim: Option<&Claim>) -> Result<Claim, Error> {
    let path = claim.map_or_else(|| new_path(home, save.run.id), |claim| claim.path.clone());
    let lock = document::encode(save)
        .and_then(|content| atomic::write_locked(&path, &content))
        .map_err(Error::unwritable(&path))?;

    Ok(Claim { path, lock })
}

pub(super) fn delete(claim: &Claim) -> Result<(), Error> {
    match fs::remove_file(&claim.path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Error::unwritable(&claim.path)(error))
        }
        _ => Ok(()),
    }
}

pub(super) fn claim(SaveFile(path): &SaveFile) -> Result<Claim, Error> {
    let lock = File::open(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::Taken,
        _ => Error::Unreadable { path: path.into(), cause: error.to_string() },
    })?;

    // Its window may have deleted it between the opening and the locking.
    if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
        return Err(Error::Taken);
    }
    Ok(Claim { path: path.into(), lock })
}

pub(super) fn newest_first(home: &Home) -> Vec<SaveFile> {
    let entries = fs::read_dir(home.saves()).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| is_save(path)).collect();

    paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|it| it.modified()).ok()));
    paths.into_iter().map(SaveFile).collect()
}

fn read(file: &SaveFile) -> Result<(Save, Claim), Error> {
    let claim = claim(file)?;
    let decode = || format::decode(&text::read_file(&claim.lock, Save::LIMIT)?);
    let save = decode().map_err(|error| document::reject(&file.0, &error))?;
    Ok((save, claim))
}

fn new_path(home: &Home, id: RunId) -> PathBuf {
    home.saves().join(format!("{id}.{EXTENSION}"))
}

fn is_save(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == EXTENSION) && path.is_file()
}
