//! The score tables: one for each set of rules.

use crate::game::{Millis, Outcome};
use crate::replay::{Progress, Run, RunId};
use crate::setup::Setup;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub const TABLE_LENGTH: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    tables: Vec<Table>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// [Normalized](Setup::normalized).
    pub setup: Setup,
    pub attempts: u64,
    /// Best first.
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: RunId,
    pub score: u32,
    pub ms: Millis,
    pub contacts: u32,
    pub won: bool,
    /// When the run began.
    pub date: Timestamp,
    /// Only the runs with the top score keep this, for others to be measured against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
}

/// Windows exchange these and not whole tables, so that none undoes another's work.
#[derive(Debug, Clone)]
pub enum Change {
    Attempt(Setup),
    /// The result of a run. It takes the place of any earlier entry for the same run.
    Score(Setup, Entry),
    /// Likewise, for a run that may go on. Its time is not final, so it wins no tie.
    Interim(Setup, Entry),
    Clear(Setup),
}

impl Entry {
    pub fn of(run: &Run) -> Self {
        let game = run.game();

        Self {
            id: run.id(),
            score: game.world().solo().score(),
            ms: game.time(),
            contacts: game.world().contacts(),
            won: game.outcome() == Some(Outcome::Won),
            date: run.date(),
            progress: Some(run.progress().clone()),
        }
    }

    /// Whether it would top a table whose best is `best`.
    pub fn beats(&self, best: Option<&Self>) -> bool {
        self.score > 0 && best.is_none_or(|best| self.rank() < best.rank())
    }

    /// The day of the run, where the player is.
    pub fn day(&self) -> jiff::civil::Date {
        self.date.to_zoned_datetime(jiff::tz::TimeZone::system()).date()
    }

    /// What else there is to say of the run, each after a comma.
    pub fn remarks(&self) -> String {
        let won = if self.won { ", won" } else { "" };

        match self.contacts {
            0 => won.into(),
            1 => format!("{won}, 1 contact"),
            contacts => format!("{won}, {contacts} contacts"),
        }
    }

    fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.ms, self.contacts)
    }
}

impl Table {
    /// Puts `entry` ahead of the first other that it `beats`.
    fn insert(&mut self, entry: &Entry, beats: impl Fn(&Entry) -> bool) {
        // A run that was taken up again from an earlier save may score less than it had.
        let is_setback = |other: &Entry| other.id == entry.id && other.score > entry.score;
        if entry.score == 0 || self.entries.iter().any(is_setback) {
            return;
        }

        self.entries.retain(|other| other.id != entry.id);
        let place = self.entries.iter().position(beats).unwrap_or(self.entries.len());
        self.entries.insert(place, entry.clone());
        self.entries.truncate(TABLE_LENGTH);

        let leaders = self.leaders();
        self.entries[leaders..].iter_mut().for_each(|entry| entry.progress = None);
    }

    /// How many runs share the top score. Any of them may yet be the best, since
    /// the one in front may be unfinished, and end later than it does.
    fn leaders(&self) -> usize {
        self.entries.iter().take_while(|entry| entry.score == self.entries[0].score).count()
    }
}

impl Scores {
    /// The tables that have a score in them: the plain modes, then the rest by name.
    pub fn tables(&self) -> Vec<&Table> {
        let mut tables: Vec<&Table> =
            self.tables.iter().filter(|it| !it.entries.is_empty()).collect();
        tables.sort_by_cached_key(|table| {
            let setup = &table.setup;
            (*setup != Setup::of(setup.mode).normalized(), setup.mode as u8, setup.name())
        });
        tables
    }

    pub fn table(&self, setup: &Setup) -> Option<&Table> {
        let setup = setup.normalized();
        self.tables.iter().find(|table| table.setup == setup)
    }

    pub fn best(&self, setup: &Setup) -> Option<&Entry> {
        self.table(setup)?.entries.first()
    }

    /// The best of the runs other than `id`.
    pub fn best_besides(&self, setup: &Setup, id: RunId) -> Option<&Entry> {
        self.table(setup)?.entries.iter().find(|entry| entry.id != id)
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Attempt(setup) => {
                let table = self.table_mut(setup);
                table.attempts = table.attempts.saturating_add(1);
            }
            Change::Score(setup, entry) => {
                self.table_mut(setup).insert(entry, |other| entry.rank() < other.rank());
            }
            Change::Interim(setup, entry) => {
                self.table_mut(setup).insert(entry, |other| entry.score > other.score);
            }
            Change::Clear(setup) => {
                let setup = setup.normalized();
                self.tables.retain(|table| table.setup != setup);
            }
        }
    }

    /// The runs whose replays are worth keeping. On a known seed, only those with the top score.
    pub fn replays_to_keep(&self) -> impl Iterator<Item = (RunId, Timestamp)> {
        self.tables.iter().flat_map(|table| {
            let is_seeded = table.setup.seeding.fixed().is_some();
            let count = if is_seeded { table.leaders() } else { TABLE_LENGTH };
            table.entries.iter().take(count).map(|entry| (entry.id, entry.date))
        })
    }

    fn table_mut(&mut self, setup: &Setup) -> &mut Table {
        let setup = setup.normalized();
        let index =
            self.tables.iter().position(|table| table.setup == setup).unwrap_or_else(|| {
                self.tables.push(Table { setup, attempts: 0, entries: Vec::new() });
                self.tables.len() - 1
            });

        &mut self.tables[index]
    }
}
