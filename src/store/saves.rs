//! Unfinished runs, a file each.
//!
//! The window that shows a saved run holds a [`Claim`] on it, so that no other
//! window offers it. The claim dies with the process, and the file stays.

use super::error::{Cause, Error};
use super::home::Home;
use super::{document, replays};
use crate::disk::{self, Lock};
use crate::game::Millis;
use crate::replay::{Ending, Replay, RunId};
use crate::session::Save;
use crate::setup::Setup;
use jiff::{SignedDuration, Timestamp};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXTENSION: &str = "run";

/// Names a saved run, for those who have no business with paths.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveFile(pub(super) PathBuf);

impl SaveFile {
    pub fn of(home: &Home, id: RunId) -> Self {
        Self(home.save(id))
    }
}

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
#[derive(Debug)]
pub struct Claim {
    home: Home,
    path: PathBuf,
    /// The save's lock. There is none until the save is first written, or where no lock can be
    /// made.
    lock: Option<Lock>,
}

impl Claim {
    /// The claim on a run that has never been saved.
    pub(super) fn of_new(home: &Home, id: RunId) -> Self {
        Self { home: home.clone(), path: home.save(id), lock: None }
    }

    pub(super) fn of(home: &Home, SaveFile(path): &SaveFile) -> Result<Self, Error> {
        let claim = Self { home: home.clone(), path: path.clone(), lock: lock(home, path)? };

        // Its window may have deleted it since it was listed.
        if home.disk().has(path) { Ok(claim) } else { Err(Error::Taken) }
    }

    /// Writes a save as the newest of all, even if the clock has been put back.
    pub(super) fn write(&mut self, save: &Save) -> Result<(), Error> {
        /// The coarsest that a file system keeps times.
        const TICK: SignedDuration = SignedDuration::from_secs(2);

        if self.lock.is_none() {
            self.lock = lock(&self.home, &self.path)?;
        }

        let others = files(&self.home).filter(|(other, _)| *other != self.path);
        let after_others = others.filter_map(|(_, modified)| modified.checked_add(TICK).ok()).max();
        document::write(
            self.home.disk(),
            &self.path,
            save,
            after_others.max(Some(Timestamp::now())),
        )
    }

    pub(super) fn delete(&self) -> Result<(), Error> {
        self.home.disk().remove(&self.path).map_err(Error::unwritable(&self.path))
    }

    /// Sets the file aside, if `cause` says that it is damaged.
    pub fn reject(&self, cause: Cause) -> Error {
        document::reject(self.home.disk(), &self.path, cause, None)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.lock = None;

        if !self.home.disk().has(&self.path) {
            let _ = self.home.disk().remove(&lock_path(&self.path));
        }
    }
}

pub fn read(home: &Home, file: &SaveFile) -> Result<(Save, Claim), Error> {
    let claim = Claim::of(home, file)?;
    let save: Save = document::read(home.disk(), &file.0).map_err(|cause| claim.reject(cause))?;

    // A kill, or an older release's backup, can leave the save of a run that has been finished.
    let is_later =
        |it: Replay| it.result.steps > save.run.result.steps || it.result.outcome != Ending::Ended;
    let replay = replays::read(home.disk(), &home.replay(save.run.id, save.run.date));
    if replay.is_ok_and(|it| save.run.is_beginning_of(&it) && is_later(it)) {
        claim.delete()?;
        return Err(Error::Taken);
    }
    Ok((save, claim))
}

/// Each is read only when it is asked for.
pub(super) fn newest_first(home: &Home) -> impl Iterator<Item = Result<Listing, Error>> {
    let mut files: Vec<_> = files(home).collect();
    files.sort_by_key(|&(_, modified)| Reverse(modified));

    files.into_iter().map(|(path, _)| {
        let file = SaveFile(path);
        let (Save { run, ms, .. }, _) = read(home, &file)?;
        Ok(Listing { file, setup: run.setup, score: run.result.score, time: ms, date: run.date })
    })
}

fn lock(home: &Home, save: &Path) -> Result<Option<Lock>, Error> {
    match home.disk().lock(&lock_path(save), Duration::ZERO) {
        Err(disk::Error::Locked) => Err(Error::Taken),
        result => Ok(result.ok()),
    }
}

/// A file of its own, since Windows lets nothing be renamed over an open one. It lies beside
/// the folder of saves, so that this holds nothing but saves.
fn lock_path(save: &Path) -> PathBuf {
    let folder = save.parent().unwrap_or(save).with_file_name(".locks");
    folder.join(save.file_name().unwrap_or_default()).with_extension("lock")
}

pub(super) fn files(home: &Home) -> impl Iterator<Item = (PathBuf, Timestamp)> {
    let files = home.disk().list(&home.saves()).into_iter();
    files.filter(|(path, _)| path.extension().is_some_and(|it| it == EXTENSION))
}
