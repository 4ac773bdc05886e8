//! The folder of replays, and its pruning.

use super::{Home, Scores, Store, Trouble, atomic, document};
use crate::format::{self, Format};
use crate::replay::{Replay, RunId};
use crate::text::Limit;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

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

impl Home {
    pub fn replay(&self, id: RunId, date: Timestamp) -> PathBuf {
        self.replays().join(format!("{}-{id}.replay", date.strftime("%Y%m%d-%H%M%S")))
    }
}

impl Store {
    /// Saves the replay of a finished run. Record its score first, or it counts as one of the rest.
    pub fn keep_replay(&mut self, replay: &Replay) {
        let Some(home) = self.home.clone() else { return };
        let path = home.replay(replay.id, replay.date);
        let written = document::encode(replay).and_then(|content| atomic::write(&path, &content));

        if self.note(written.map_err(Trouble::unwritable(&path))).is_none() {
            return;
        }

        let is_up_to_date = self.unsaved.is_empty();
        self.update(&home.replays().join("ledger.json"), |ledger: &mut Ledger| {
            ledger.written.retain(|&(id, _)| id != replay.id);
            ledger.written.push((replay.id, replay.date));

            // Without the tables there is no telling which replays matter.
            match format::read::<Scores>(&home.scores()) {
                Ok(scores) if is_up_to_date => ledger.prune(&scores, &home),
                Err(format::Error::Read(error)) if error.is_absent() && is_up_to_date => {
                    ledger.prune(&Scores::default(), &home);
                }
                _ => {}
            }
        });
    }
}

impl Ledger {
    fn prune(&mut self, scores: &Scores, home: &Home) {
        let honoured: BTreeSet<RunId> = scores.honoured().collect();
        let others = self.written.iter().filter(|(id, _)| !honoured.contains(id)).count();
        let mut excess = others.saturating_sub(RECENT);

        self.written.retain(|&(id, date)| {
            let is_pruned = excess > 0 && !honoured.contains(&id);

            if is_pruned {
                excess -= 1;
                let _ = fs::remove_file(home.replay(id, date));
            }
            !is_pruned
        });
    }
}
