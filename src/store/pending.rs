//! What should be on disk, and is not yet.

use super::backup::Backup;
use super::error::Error;
use super::home::Home;
use super::levels;
use super::saves::{Claim, SaveFile};
use crate::profile::{Change, Settings, State};
use crate::replay::{Replay, RunId};
use crate::session::Save;
use jiff::civil::Date;
use std::collections::BTreeSet;
use std::path::PathBuf;

/// One thing that the store is told.
#[derive(Debug)]
pub enum Write {
    Scores(Change),
    Settings(Box<Edit<Settings>>),
    State(Box<Edit<State>>),
    Replay(Replay),
    /// This window's unfinished run, which it claims.
    Save(Box<Save>),
    DeleteSave(RunId),
    /// Leaves a saved run for later, or for another window.
    ReleaseSave(RunId),
    Level(levels::Change),
    Once(Errand),
}

impl Write {
    /// A copy of a change to a shared file, if making it twice is the same as making it once.
    pub(super) fn repeatable(&self) -> Option<Self> {
        match self {
            Self::Scores(Change::Attempt(_)) => None,
            Self::Scores(change) => Some(Self::Scores(change.clone())),
            Self::Settings(edit) => Some(Self::Settings(edit.clone())),
            Self::State(edit) => Some(Self::State(edit.clone())),
            _ => None,
        }
    }
}

/// What is done once, and not tried again if it fails.
#[derive(Debug)]
pub enum Errand {
    /// Makes a resumed run this window's to save.
    HoldSave(RunId, Claim),
    DiscardSave(SaveFile),
    /// Makes a backup on this day. The function puts it where the player finds it.
    Backup(Date, fn(&Backup, &Home, PathBuf) -> Result<PathBuf, Error>),
    /// Merges in the backup that was read from this file.
    Restore(Box<Backup>, PathBuf),
    /// Reads the scores again. Two tabs have no lock, so it first repeats what was only just written.
    FollowOthers,
    /// Makes the program exit with this error.
    FailAtClose(Error),
}

/// Only what differs is written, so that no window undoes another's changes.
#[derive(Debug, Clone)]
pub struct Edit<T> {
    pub old: T,
    pub new: T,
}

/// The writes that have yet to succeed. A later one replaces any that it outdates.
#[derive(Debug, Clone, Default)]
pub(super) struct Pending {
    pub scores: Vec<Change>,
    pub settings: Option<Edit<Settings>>,
    pub state: Option<Edit<State>>,
    pub replays: Vec<Replay>,
    pub saves: Vec<Save>,
    pub levels: Vec<levels::Change>,
    pub deletions: BTreeSet<RunId>,
    pub releases: BTreeSet<RunId>,
}

impl Pending {
    pub fn is_empty(&self) -> bool {
        let Self { scores, settings, state, replays, saves, levels, deletions, releases } = self;

        scores.is_empty()
            && settings.is_none()
            && state.is_none()
            && replays.is_empty()
            && saves.is_empty()
            && levels.is_empty()
            && deletions.is_empty()
            && releases.is_empty()
    }

    /// Hands an errand back.
    pub fn add(&mut self, write: Write) -> Option<Errand> {
        match write {
            Write::Scores(change) => {
                if let Some(Change::Interim(_, earlier)) = self.scores.last()
                    && let Change::Interim(_, entry) | Change::Score(_, entry) = &change
                    && earlier.id == entry.id
                {
                    self.scores.pop();
                }
                self.scores.push(change);
            }
            Write::Settings(edit) => self.settings = Some(edit.after(self.settings.take())),
            Write::State(edit) => self.state = Some(edit.after(self.state.take())),
            Write::Replay(replay) => {
                self.replays.retain(|other| other.id != replay.id);
                self.replays.push(replay);
            }
            Write::Save(save) => {
                self.saves.retain(|other| other.run.id != save.run.id);
                self.deletions.remove(&save.run.id);
                self.saves.push(*save);
            }
            Write::DeleteSave(id) => {
                self.saves.retain(|save| save.run.id != id);
                self.deletions.insert(id);
            }
            Write::ReleaseSave(id) => {
                self.releases.insert(id);
            }
            Write::Level(change) => self.levels.push(change),
            Write::Once(errand) => return Some(errand),
        }
        None
    }
}

impl<T> Edit<T> {
    fn after(self, earlier: Option<Self>) -> Self {
        Self { old: earlier.map_or(self.old, |earlier| earlier.old), new: self.new }
    }
}
