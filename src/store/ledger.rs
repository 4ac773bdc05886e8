//! Which replays may be pruned.
//!
//! A replay enters the ledger only when the game has seen for itself that no
//! table needs it: its run did not get in, or was pushed out. So tables that go
//! missing cost no record its replay, and a friend's replay is never touched.

use super::document;
use super::error::Error;
use super::home::Home;
use crate::format::Format;
use crate::profile::{Change, Scores};
use crate::replay::RunId;
use crate::text::Limit;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::mem;
use std::path::PathBuf;

/// How many replays are kept besides those of the score tables.
const RECENT: usize = 50;

/// What a replay's file is named after.
type Name = (RunId, Timestamp);

#[derive(Debug, Default, Serialize, Deserialize)]
struct Ledger {
    /// The spare replays, oldest first.
    #[serde(default)]
    spare: Vec<Name>,
    /// Version 1 listed every replay that the game wrote, those of the tables too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    written: Vec<Name>,
}

impl Format for Ledger {
    const NAME: &str = "iced-snake ledger";
    const VERSION: u64 = 2;
    const LIMIT: Limit = Limit::mebibytes(16);
}

/// Enters those of `candidates` that no table needs, and removes the oldest replays.
/// The candidates stay for another time if the tables are unreadable, or lack `unwritten` changes.
pub fn prune(
    home: &Home,
    candidates: &mut Vec<Name>,
    unwritten: &[Change],
    warnings: &mut Vec<Error>,
) -> Result<(), Error> {
    let (path, mut is_entered) = (path(home), false);

    document::update(home.disk(), &path, warnings, |ledger: &mut Ledger| {
        if unwritten.is_empty()
            && let Ok(scores) = document::read_or_empty(home.disk(), &home.scores())
        {
            ledger.enter(candidates, &scores);
            ledger.remove_oldest(home);
            is_entered = true;
        }
    })?;

    if is_entered {
        candidates.clear();
    }
    Ok(())
}

/// Removes the oldest replay that no table needs, even with its `unwritten` changes. Returns true if
/// there was one. The ledger stays as it is, since there may be no room to write it.
pub fn remove_one(home: &Home, unwritten: &[Change]) -> bool {
    let ledger = document::read::<Ledger>(home.disk(), &path(home));
    let scores = document::read_or_empty::<Scores>(home.disk(), &home.scores());
    let (Ok(ledger), Ok(mut scores)) = (ledger, scores) else { return false };

    let mut kept: BTreeSet<Name> = scores.replays_to_keep().collect();
    unwritten.iter().for_each(|change| scores.apply(change));
    kept.extend(scores.replays_to_keep());

    let spare = ledger.spare.into_iter().filter(|name| !kept.contains(name));
    let oldest = spare.map(|(id, date)| home.replay(id, date)).find(|it| home.disk().has(it));
    oldest.is_some_and(|path| home.disk().remove(&path).is_ok())
}

fn path(home: &Home) -> PathBuf {
    home.replays().join("ledger.json")
}

impl Ledger {
    fn enter(&mut self, candidates: &[Name], scores: &Scores) {
        let kept: BTreeSet<Name> = scores.replays_to_keep().collect();

        // Tables that know none of those runs were begun anew, and cannot say which were records.
        let written = mem::take(&mut self.written);
        if written.iter().any(|name| kept.contains(name)) {
            self.spare.splice(0..0, written);
        }

        for &name in candidates {
            self.spare.retain(|&other| other != name);
            self.spare.push(name);
        }
        self.spare.retain(|name| !kept.contains(name));
    }

    fn remove_oldest(&mut self, home: &Home) {
        for (id, date) in self.spare.drain(..self.spare.len().saturating_sub(RECENT)) {
            let _ = home.disk().remove(&home.replay(id, date));
        }
    }
}
