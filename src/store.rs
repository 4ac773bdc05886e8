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
pub use pending::{Edit, Write};

use crate::disk;
use crate::format::Format;
use crate::profile::{Profile, Scores, Settings, State};
use crate::puzzle::Level;
use crate::replay::RunId;
use jiff::Timestamp;
use levels::{Existing, Saved};
use pending::Pending;
use saves::{Claim, Listing, SaveFile};
use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::path::PathBuf;

/// One window's access to the files, which other windows may be using too.
#[derive(Debug)]
pub struct Store {
    home: Option<Home>,
    pending: Pending,
    /// Replays that were just written or have left a table, of which the ledger has yet to hear.
    new_replays: Vec<(RunId, Timestamp)>,
    claims: BTreeMap<RunId, Claim>,
    errors: Vec<Error>,
    closing_errors: Vec<Error>,
    /// As it was after a backup had been loaded.
    restored: Option<Profile>,
}

impl Store {
    pub fn new(home: Option<Home>) -> Self {
        Self {
            errors: if home.is_none() { vec![Error::NoHome] } else { Vec::new() },
            home,
            pending: Pending::default(),
            new_replays: Vec::new(),
            claims: BTreeMap::new(),
            closing_errors: Vec::new(),
            restored: None,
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
        let result = settings::load(home);
        self.check(result).unwrap_or_default()
    }

    /// At most so many of the saved runs that no window has open, newest first.
    pub fn saved_runs(&mut self, most: usize) -> Vec<Listing> {
        let home = self.home.clone();
        let listings = home.iter().flat_map(saves::newest_first);
        let free = listings.filter(|listing| !matches!(listing, Err(Error::Taken)));
        free.filter_map(|listing| self.check(listing)).take(most).collect()
    }

    /// Makes a resumed run this window's to save.
    pub fn hold(&mut self, id: RunId, claim: Claim) {
        self.claims.insert(id, claim);
    }

    pub fn discard(&mut self, file: &SaveFile) {
        let Some(home) = &self.home else { return };
        let result = Claim::of(home, file).and_then(|claim| claim.delete());
        self.check(result);
    }

    pub fn save_level(&mut self, level: &Level, existing: Existing) -> Option<Saved> {
        let home = self.home.as_ref().ok_or(Error::NoHome);
        let result = home.and_then(|home| levels::save(home, level, existing));
        self.pending.levels.retain(|(other, _)| !other.has_name_of(level));

        if result.as_ref().is_err_and(is_full) && self.make_room() {
            return self.save_level(level, existing);
        }

        // By the time that it is tried again, there is nobody to ask.
        if let Err(Error::Unwritable(_, Cause::Disk(_))) = result {
            let existing = if existing == Existing::Ask { Existing::Keep } else { existing };
            self.pending.levels.push((level.clone(), existing));
        }
        self.check(result)
    }

    /// Says whether all of it could be written.
    pub fn restore(&mut self, backup: &backup::Backup) -> bool {
        let errors = self.home.as_ref().map_or(vec![Error::NoHome], |home| backup.merge_into(home));
        let is_whole = errors.iter().all(|error| matches!(error, Error::SetAside { .. }));
        let (settings, state, mut scores) = (self.settings().0, self.state(), self.scores());

        self.pending.scores.iter().for_each(|change| scores.apply(change));
        self.restored = Some(Profile { settings, state, scores });
        self.errors.extend(errors.into_iter().take(3));
        is_whole
    }

    pub fn take_restored(&mut self) -> Option<Profile> {
        self.restored.take()
    }

    /// Writes these, and whatever could not be written before. If the scores
    /// were written, it returns them, with those of every other window.
    pub fn write(&mut self, writes: impl IntoIterator<Item = Write>) -> Option<Scores> {
        let home = self.home.clone()?;
        writes.into_iter().for_each(|write| self.pending.add(write));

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

        for (level, existing) in mem::take(&mut self.pending.levels) {
            self.save_level(&level, existing);
        }
        self.write_settings(home);
        self.write_state(home);
        scores
    }

    /// Whether any write has yet to succeed.
    pub fn is_behind(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Adds to what [`Store::close`] returns.
    pub fn fail_at_close(&mut self, error: Error) {
        self.closing_errors.push(error);
    }

    /// Tries once more, lets go of the saved runs, and returns what still cannot be written.
    pub fn close(&mut self) -> Vec<Error> {
        self.errors = mem::take(&mut self.closing_errors);
        self.write([]);
        self.claims.clear();

        // A file that was only now set aside has been written.
        self.errors.retain(|error| !matches!(error, Error::SetAside { .. }));
        self.take_errors()
    }

    fn write_saves(&mut self, home: &Home) {
        for save in mem::take(&mut self.pending.saves) {
            let claim = self.claims.entry(save.run.id);
            let result = claim.or_insert_with(|| Claim::of_new(home, &save)).write(&save);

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
