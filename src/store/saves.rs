//! Unfinished runs, a file each.
//!
//! The window that shows a saved run holds a lock on its file, so no other
//! window offers it. The lock dies with the process, and the file stays.

use super::{Home, Store, Trouble, atomic, document};
use crate::format::{self, Format};
use crate::game::Millis;
use crate::replay::{Playback, Replay, Run, RunId};
use crate::text::{self, Limit};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const EXTENSION: &str = "run";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub run: Replay,
    /// The game time at which it stopped, which lies between two steps.
    pub ms: Millis,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<Replay>,
}

impl Format for Save {
    const NAME: &str = "iced-snake saved run";
    const VERSION: u64 = 1;
    /// Room for two replays.
    const LIMIT: Limit = Limit::mebibytes(32);
}

/// A [`Save`], played up to where it stopped.
#[derive(Debug, Clone)]
pub struct Restored {
    pub run: Run,
    pub time: Millis,
    pub ghost: Option<Playback>,
}

/// What the menu shows of a [`Save`].
#[derive(Debug, Clone)]
pub struct Listing {
    pub path: PathBuf,
    pub name: String,
    pub score: u32,
    pub time: Millis,
    pub date: jiff::Timestamp,
}

#[derive(Debug)]
pub(super) struct Claim {
    path: PathBuf,
    id: RunId,
    _lock: Lock,
}

#[derive(Debug)]
struct Lock(File);

/// Closing the file is not enough while a child process has a copy of its handle.
impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl Store {
    /// Saves this window's run.
    pub fn save(&mut self, save: &Save) {
        let Some(home) = &self.home else { return };
        let id = save.run.id;
        let path = match &self.claim {
            Some(claim) if claim.id == id => claim.path.clone(),
            _ => home.saves().join(format!("{id}.{EXTENSION}")),
        };

        let written =
            document::encode(save).and_then(|content| atomic::write_locked(&path, &content));
        if let Some(lock) = self.note(written.map_err(Trouble::unwritable(&path))) {
            self.claim = Some(Claim { path, id, _lock: Lock(lock) });
        }
    }

    /// Removes the save of a run that has moved on, so that it cannot be used to retry.
    pub fn spend(&mut self, id: RunId) {
        if let Some(claim) = self.claim.take_if(|claim| claim.id == id) {
            self.remove(&claim.path);
        }
    }

    /// Leaves this window's saved run for later, or for another window.
    pub fn release(&mut self) {
        self.claim = None;
    }

    /// Takes up the run that was saved last, of those that can be.
    pub fn resume_newest(&mut self) -> Option<Restored> {
        let paths = newest_first(self.home.as_ref()?);

        paths.iter().find_map(|path| match self.restore(path) {
            Err(Trouble::Taken) => None,
            result => self.note(result),
        })
    }

    pub fn resume(&mut self, path: &Path) -> Option<Restored> {
        let result = self.restore(path);
        self.note(result)
    }

    pub fn discard(&mut self, path: &Path) {
        if let Some(_lock) = self.note(lock(path)) {
            self.remove(path);
        }
    }

    /// The saved runs that no window has open, newest first.
    pub fn saved_runs(&mut self) -> Vec<Listing> {
        let listing = |path: PathBuf| {
            let (_, Save { run, ms, .. }) = open(&path)?;
            Ok(Listing {
                path,
                name: run.setup.name(),
                score: run.result.score,
                time: ms,
                date: run.date,
            })
        };

        let paths = self.home.iter().flat_map(newest_first);
        let results: Vec<_> =
            paths.map(listing).filter(|it| !matches!(it, Err(Trouble::Taken))).collect();
        results.into_iter().filter_map(|result| self.note(result)).collect()
    }

    fn restore(&mut self, path: &Path) -> Result<Restored, Trouble> {
        let (lock, save) = open(path)?;
        let run =
            Run::restore(save.run).map_err(|error| document::set_aside(path, error.to_string()))?;
        if run.game().outcome().is_some() {
            return Err(document::set_aside(path, "its run is over".into()));
        }

        let ghost = save.ghost.and_then(|ghost| Playback::new(ghost).ok());

        self.claim = Some(Claim { path: path.into(), id: run.id(), _lock: lock });
        Ok(Restored { run, time: save.ms, ghost })
    }

    fn remove(&mut self, path: &Path) {
        if let Err(error) = fs::remove_file(path)
            && error.kind() != std::io::ErrorKind::NotFound
        {
            self.troubles.push(Trouble::unwritable(path)(error));
        }
    }
}

fn lock(path: &Path) -> Result<Lock, Trouble> {
    let file = File::open(path).map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => Trouble::Taken,
        _ => Trouble::Unreadable { path: path.into(), cause: error.to_string() },
    })?;

    // Its window may have spent it between the opening and the locking.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
        return Err(Trouble::Taken);
    }
    Ok(Lock(file))
}

fn open(path: &Path) -> Result<(Lock, Save), Trouble> {
    let lock = lock(path)?;
    let read = || format::decode(&text::read_file(&lock.0, Save::LIMIT)?);
    let save = read().map_err(|error| document::refuse(path, &error))?;
    Ok((lock, save))
}

fn newest_first(home: &Home) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.saves()).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|it| it == EXTENSION) && path.is_file())
        .collect();

    paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|it| it.modified()).ok()));
    paths
}
