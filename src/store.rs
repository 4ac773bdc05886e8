//! What the game keeps on disk.
//!
//! The [`Store`] is told what should be there, and keeps trying until it is.
//! Nothing here is fatal: whatever goes wrong becomes an [`Error`] to tell the
//! player, and no byte that was stored before is lost over it.

pub mod backup;
pub mod document;
mod error;
mod formats;
mod home;
mod ledger;
pub mod levels;
mod pending;
pub mod replays;
pub mod saves;
pub mod settings;

#[cfg(any(test, feature = "bench"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use error::{Cause, Error};
pub use home::Home;
pub use pending::{Edit, Errand, Write};

use crate::disk;
use crate::format::Format;
use crate::profile::{Profile, Scores, Settings, State};
use crate::replay::RunId;
use backup::Backup;
use jiff::Timestamp;
use pending::Pending;
use saves::{Claim, Listing};
use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::path::PathBuf;
use std::time::Duration;
use web_time::Instant;

/// A tab hears well within this time that another has replaced what it wrote.
const RECENT: Duration = Duration::from_secs(2);

/// One window's access to the files, which other windows may be using too.
#[derive(Debug)]
pub struct Store {
    home: Option<Home>,
    pending: Pending,
    /// The latest changes, each with its time.
    recent: Vec<(Instant, Write)>,
    /// Replays that were just written or have left a table, of which the ledger has yet to hear.
    new_replays: Vec<(RunId, Timestamp)>,
    claims: BTreeMap<RunId, Claim>,
    errors: Vec<Error>,
    closing_errors: Vec<Error>,
    done: Vec<Done>,
}

/// A write that the player asked for by name, and has to be told of.
#[derive(Debug)]
pub enum Done {
    LevelSaved(PathBuf),
    LevelRemoved(PathBuf),
    BackupSaved(PathBuf),
    /// With the profile as it now is, and whether all of the backup could be written.
    BackupLoaded {
        file: PathBuf,
        profile: Box<Profile>,
        is_whole: bool,
    },
}

impl Store {
    pub fn new(home: Option<Home>) -> Self {
        Self {
            errors: if home.is_none() { vec![Error::NoHome] } else { Vec::new() },
            home,
            pending: Pending::default(),
            recent: Vec::new(),
            new_replays: Vec::new(),
            claims: BTreeMap::new(),
            closing_errors: Vec::new(),
            done: Vec::new(),
        }
    }

    pub fn home(&self) -> Option<&Home> {
        self.home.as_ref()
    }

    /// What has gone wrong since this was last called.
    pub fn take_errors(&mut self) -> Vec<Error> {
        mem::take(&mut self.errors)
    }

    pub fn scores(&mut self) -> Scores {
        self.load(Home::scores)
    }

    pub fn state(&mut self) -> State {
        self.load(Home::state)
    }

    /// The settings, and what was wrong in their file.
    pub fn settings(&mut self) -> (Settings, Vec<settings::Problem>) {
        let Some(home) = &self.home else { return Default::default() };
        let result = settings::load(home, &mut self.errors);
        self.check(result).unwrap_or_default()
    }

    pub fn has_settings(&self) -> bool {
        self.home.as_ref().is_some_and(|home| home.disk().has(&home.settings()))
    }

    /// At most so many of the saved runs that no window has open, newest first.
    pub fn saved_runs(&mut self, most: usize) -> Vec<Listing> {
        let home = self.home.clone();
        let listings = home.iter().flat_map(saves::newest_first);
        let free = listings.filter(|listing| !matches!(listing, Err(Error::Taken)));
        free.filter_map(|listing| self.check(listing)).take(most).collect()
    }

    /// What has been done since this was last called.
    pub fn take_done(&mut self) -> Vec<Done> {
        mem::take(&mut self.done)
    }

    /// Writes these, and whatever could not be written before. If the scores
    /// were written, it returns them, with those of every other window.
    pub fn write(&mut self, writes: impl IntoIterator<Item = Write>) -> Option<Scores> {
        let mut is_following = false;
        self.recent.retain(|(time, _)| time.elapsed() < RECENT);

        for write in writes {
            self.recent.extend(write.repeatable().map(|it| (Instant::now(), it)));
            is_following |= matches!(write, Write::Once(Errand::FollowOthers));

            // With no home, only what the player has asked for by name is worth another error.
            if self.home.is_none()
                && matches!(
                    write,
                    Write::Level(_) | Write::Once(Errand::Backup(..) | Errand::Restore(..))
                )
            {
                self.errors.push(Error::NoHome);
            } else if let Some(errand) = self.pending.add(write) {
                self.run(errand);
            }
        }
        self.flush().or_else(|| is_following.then(|| self.read_scores())?)
    }

    /// Reads the scores as they would be with all that has yet to be written. It reports no fault,
    /// and mends none.
    fn read_scores(&self) -> Option<Scores> {
        let home = self.home.as_ref()?;
        let mut scores: Scores = document::read(home.disk(), &home.scores()).ok()?;
        self.pending.scores.iter().for_each(|change| scores.apply(change));
        Some(scores)
    }

    fn run(&mut self, errand: Errand) {
        match (errand, self.home.clone()) {
            (Errand::FailAtClose(error), _) => self.closing_errors.push(error),
            (Errand::HoldSave(id, claim), _) => drop(self.claims.insert(id, claim)),
            (Errand::FollowOthers, _) => {
                for (_, write) in mem::take(&mut self.recent) {
                    self.pending.add(write);
                }
            }
            (Errand::DiscardSave(file), Some(home)) => {
                self.check(Claim::of(&home, &file).and_then(|claim| claim.delete()));
            }
            (Errand::Backup(today, keep), Some(home)) => {
                let saved = self
                    .backup(&home)
                    .and_then(|it| keep(&it, &home, backup::unused_path(&home, today)));
                let saved = self.check(saved);
                self.done.extend(saved.map(Done::BackupSaved));
            }
            (Errand::Restore(backup, file), Some(home)) => self.restore(&home, *backup, file),
            (_, None) => {}
        }
    }

    /// Makes a backup, which also holds what has yet to be written.
    fn backup(&mut self, home: &Home) -> Result<Backup, Error> {
        let (backup, left_out) = Backup::of_written(home, |copy| {
            let claims = self.pending.deletions.iter().map(|&id| (id, Claim::of_new(copy, id)));
            Self {
                pending: self.pending.clone(),
                claims: claims.collect(),
                ..Self::new(Some(copy.clone()))
            }
            .flush();
        })?;
        self.errors.extend(left_out);
        Ok(backup)
    }

    fn restore(&mut self, home: &Home, backup: Backup, file: PathBuf) {
        self.flush();
        let errors = backup.merge_into(home);
        let is_whole = errors.iter().all(Error::is_warning);
        let mut profile =
            Profile { settings: self.settings().0, state: self.state(), scores: self.scores() };

        self.pending.scores.iter().for_each(|change| profile.scores.apply(change));
        self.done.push(Done::BackupLoaded { file, profile: Box::new(profile), is_whole });
        self.errors.extend(errors.into_iter().take(3));
    }

    fn flush(&mut self) -> Option<Scores> {
        let Some(home) = self.home.clone() else {
            self.pending = Pending::default();
            return None;
        };

        let mut earlier = self.take_errors();
        let mut scores = self.write_pending(&home);
        while self.errors.iter().any(is_full) && self.make_room() {
            self.errors.retain(|error| !is_full(error));
            scores = self.write_pending(&home).or(scores);
        }

        earlier.append(&mut self.errors);
        self.errors = earlier;
        scores
    }

    /// A browser's storage is small, and spare replays are all that may go from it.
    fn make_room(&self) -> bool {
        self.home.as_ref().is_some_and(|home| ledger::remove_one(home, &self.pending.scores))
    }

    fn write_pending(&mut self, home: &Home) -> Option<Scores> {
        // In this order, a kill at any point leaves no score without its replay,
        // and no run with neither a replay nor a save.
        self.write_saves(home);
        self.write_replays(home);
        let scores = self.write_scores(home);
        self.close_saves();
        self.prune_replays(home);
        self.write_levels(home);
        self.write_settings(home);
        self.write_state(home);
        scores
    }

    /// Whether any write has yet to succeed.
    pub fn is_behind(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Tries once more, lets go of the saved runs, and returns what still cannot be written.
    pub fn close(&mut self) -> Vec<Error> {
        self.errors = mem::take(&mut self.closing_errors);
        self.write([]);
        self.claims.clear();

        // A file that was only now set aside has been written.
        self.errors.retain(|error| !error.is_warning());
        self.take_errors()
    }

    fn write_saves(&mut self, home: &Home) {
        for save in mem::take(&mut self.pending.saves) {
            let claim = self.claims.entry(save.run.id);
            let result = claim.or_insert_with(|| Claim::of_new(home, save.run.id)).write(&save);

            if self.check(result).is_none() {
                self.pending.saves.push(save);
            }
        }
    }

    fn write_replays(&mut self, home: &Home) {
        for replay in mem::take(&mut self.pending.replays) {
            match self.check(replays::write(home, &replay)) {
                Some(()) => self.new_replays.push((replay.id, replay.date)),
                None => self.pending.replays.push(replay),
            }
        }
    }

    fn write_scores(&mut self, home: &Home) -> Option<Scores> {
        if self.pending.scores.is_empty() {
            return None;
        }

        let mut kept_before = BTreeSet::new();
        let result = document::update(
            home.disk(),
            &home.scores(),
            &mut self.errors,
            |scores: &mut Scores| {
                kept_before.extend(scores.replays_to_keep());
                self.pending.scores.iter().for_each(|change| scores.apply(change));
            },
        );
        let scores = self.check(result)?;

        let kept: BTreeSet<_> = scores.replays_to_keep().collect();
        self.new_replays.extend(kept_before.difference(&kept));
        self.pending.scores.clear();
        Some(scores)
    }

    /// Deletes or releases the saves that this window is done with.
    fn close_saves(&mut self) {
        for id in mem::take(&mut self.pending.deletions) {
            let has_replay = self.pending.replays.iter().all(|replay| replay.id != id);
            let delete = |claims: &BTreeMap<_, _>| claims.get(&id).map_or(Ok(()), Claim::delete);

            if has_replay && self.check(delete(&self.claims)).is_some() {
                self.claims.remove(&id);
            } else {
                self.pending.deletions.insert(id);
            }
        }

        let Pending { saves, deletions, releases, .. } = &mut self.pending;
        releases.retain(|id| {
            let is_busy = deletions.contains(id) || saves.iter().any(|save| save.run.id == *id);
            if !is_busy {
                self.claims.remove(id);
            }
            is_busy
        });
    }

    fn prune_replays(&mut self, home: &Home) {
        if self.new_replays.is_empty() {
            return;
        }

        let result =
            ledger::prune(home, &mut self.new_replays, &self.pending.scores, &mut self.errors);
        self.check(result);
    }

    fn write_levels(&mut self, home: &Home) {
        for change in mem::take(&mut self.pending.levels) {
            let result = levels::apply(home, &change);

            match change {
                _ if matches!(result, Err(Error::Unwritable(_, Cause::Disk(_)))) => {
                    self.pending.levels.push(change)
                }
                levels::Change::Save(..) => self.done.extend(result.clone().map(Done::LevelSaved)),
                levels::Change::Remove(_) => {
                    self.done.extend(result.clone().map(Done::LevelRemoved))
                }
            }
            self.check(result);
        }
    }

    fn write_settings(&mut self, home: &Home) {
        let Some(Edit { old, new }) = &self.pending.settings else { return };
        let result = settings::update(home, old, new);

        if self.check(result).is_some() {
            self.pending.settings = None;
        }
    }

    fn write_state(&mut self, home: &Home) {
        let Some(Edit { old, new }) = &self.pending.state else { return };
        let merge = |stored: &mut State| stored.merge(old, new);
        let result = document::update(home.disk(), &home.state(), &mut self.errors, merge);

        if self.check(result).is_some() {
            self.pending.state = None;
        }
    }

    fn load<T: Format + Default>(&mut self, path: fn(&Home) -> PathBuf) -> T {
        let Some(home) = &self.home else { return T::default() };
        let result = document::load(home.disk(), &path(home), &mut self.errors);
        self.check(result).unwrap_or_default()
    }

    /// Keeps an error for [`Store::take_errors`].
    fn check<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }
}

fn is_full(error: &Error) -> bool {
    matches!(error, Error::Unwritable(_, Cause::Disk(disk::Error::Full)))
}
