//! Unfinished runs, a file each.
//!
//! The window that shows a saved run holds a [`Claim`] on it, so that no other
//! window offers it. The claim dies with the process, and the file stays.

use super::error::Error;
use super::home::Home;
use super::{atomic, document};
use crate::format;
use crate::game::Millis;
use crate::replay::{self, Monitor};
use crate::session::{RestoreError, Save, Session};
use crate::setup::Setup;
use jiff::Timestamp;
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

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

/// The right to write or delete a saved run.
///
/// Its lock is on a file of its own, since Windows lets nothing be renamed over an open one.
#[derive(Debug)]
pub struct Claim {
    path: PathBuf,
    /// None where no lock can be made, and so nothing can be written either.
    lock: Option<File>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Closing the file is not enough while a child process has a copy of its handle.
        if let Some(lock) = self.lock.take() {
            let _ = lock.unlock();
        }
        if !self.path.exists() {
            let _ = fs::remove_file(lock_path(&self.path));
        }
    }
}

/// Claims a saved run, and plays it up to where it stopped.
pub fn resume(file: &SaveFile, monitor: Monitor<'_>) -> Result<(Session, Claim), Error> {
    let (save, claim) = read(file)?;

    match Session::restore(save, monitor) {
        Ok(session) => Ok((session, claim)),
        Err(RestoreError::Replay(cause @ replay::Error::Cancelled)) => {
            Err(Error::BadReplay { path: file.0.clone(), cause: cause.into() })
        }
        Err(error) => Err(document::set_aside(&file.0, error.to_string())),
    }
}

pub(super) fn listing(file: SaveFile) -> Result<Listing, Error> {
    let (Save { run, ms, .. }, _) = read(&file)?;
    Ok(Listing { file, setup: run.setup, score: run.result.score, time: ms, date: run.date })
}

/// Writes a save as the newest of all, even if the clock has been put back.
pub(super) fn write(claim: &mut Claim, save: &Save) -> Result<(), Error> {
    /// The coarsest that a file system keeps times.
    const TICK: Duration = Duration::from_secs(2);

    let path = &claim.path;
    if claim.lock.is_none() {
        claim.lock = lock(path)?;
    }

    let others = files_in(path.parent().unwrap_or(path)).filter(|other| other != path);
    let after_others = others.filter_map(|other| modified(&other)?.checked_add(TICK)).max();
    let time = after_others.unwrap_or(SystemTime::UNIX_EPOCH).max(SystemTime::now());

    document::encode(save)
        .and_then(|content| atomic::write_dated(path, &content, time))
        .map_err(Error::unwritable(path))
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
    let claim = Claim { lock: lock(path)?, path: path.clone() };

    // Its window may have deleted it since it was listed.
    if path.exists() { Ok(claim) } else { Err(Error::Taken) }
}

/// For a run that was never saved. It is locked when it is first written.
pub(super) fn claim_new(home: &Home, save: &Save) -> Claim {
    Claim { path: home.saves().join(format!("{}.{EXTENSION}", save.run.id)), lock: None }
}

pub(super) fn newest_first(home: &Home) -> Vec<SaveFile> {
    let mut paths: Vec<PathBuf> = files_in(&home.saves()).collect();
    paths.sort_by_cached_key(|path| Reverse(modified(path)));
    paths.into_iter().map(SaveFile).collect()
}

fn read(file: &SaveFile) -> Result<(Save, Claim), Error> {
    let claim = claim(file)?;
    let save = format::read(&file.0).map_err(|error| document::reject(&file.0, &error))?;
    Ok((save, claim))
}

fn lock(save: &Path) -> Result<Option<File>, Error> {
    let Ok(file) = atomic::open_lock(&lock_path(save)) else { return Ok(None) };

    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Error::Taken),
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}

/// Beside the folder of saves, so that it holds nothing but saves.
fn lock_path(save: &Path) -> PathBuf {
    let folder = save.parent().unwrap_or(save).with_file_name(".locks");
    folder.join(save.file_name().unwrap_or_default()).with_extension("lock")
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == EXTENSION) && path.is_file())
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}
