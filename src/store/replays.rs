//! The folder of replays, and its pruning.

use super::document;
use super::error::Error;
use super::home::Home;
use crate::format::{self, Format};
use crate::profile::{Change, Scores};
use crate::replay::{Monitor, Replay, RunId, VerifiedReplay};
use crate::text::Limit;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// How many are kept besides those of the score tables.
const RECENT: usize = 50;

/// The replays that the game wrote, oldest first. Only these are ever pruned:
/// a friend's replay looks just like one of ours.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Ledger {
    written: Vec<(RunId, Timestamp)>,
}

impl Format for Ledger {
    const NAME: &str = "iced-snake ledger";
    const VERSION: u64 = 1;
    const LIMIT: Limit = Limit::mebibytes(16);
}

/// Reads a replay, and checks it by playing it through.
pub fn open(path: &Path, monitor: Monitor<'_>) -> Result<VerifiedReplay, Error> {
    let mut verify = || VerifiedReplay::new(format::read(path)?, monitor);
    verify().map_err(|cause| Error::BadReplay { path: path.into(), cause })
}

pub(super) fn write(home: &Home, replay: &Replay) -> Result<(), Error> {
    document::write(&home.replay(replay.id, replay.date), replay)
}

/// Enters new replays in the ledger, and removes the oldest that no table needs.
pub(super) fn prune(
    home: &Home,
    new: &[(RunId, Timestamp)],
    unwritten: &[Change],
    warnings: &mut Vec<Error>,
) -> Result<(), Error> {
    document::update(&home.replays().join("ledger.json"), warnings, |ledger: &mut Ledger| {
        ledger.written.retain(|replay| !new.contains(replay));
        ledger.written.extend(new);

        // Without the tables there is no telling which replays matter.
        if !unwritten.is_empty() {
            return;
        }
        match format::read::<Scores>(&home.scores()) {
            Ok(scores) => ledger.prune(&scores, home),
            Err(format::Error::Read(error)) if error.is_absent() => {
                ledger.prune(&Scores::default(), home);
            }
            Err(_) => {}
        }
    })?;
    Ok(())
}

impl Ledger {
    fn prune(&mut self, scores: &Scores, home: &Home) {
        let kept: BTreeSet<RunId> = scores.replays_to_keep().collect();
        let others = self.written.iter().filter(|(id, _)| !kept.contains(id)).count();
        let mut excess = others.saturating_sub(RECENT);

        self.written.retain(|&(id, date)| {
            let is_pruned = excess > 0 && !kept.contains(&id);

            if is_pruned {
                excess -= 1;
                let _ = fs::remove_file(home.replay(id, date));
            }
            !is_pruned
        });
    }
}
