//! The score tables: one for each set of rules.

use super::Store;
use crate::format::Format;
use crate::game::{Millis, Outcome};
use crate::replay::{Progress, Run, RunId};
use crate::setup::Setup;
use crate::text::Limit;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const TABLE_LENGTH: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    tables: Vec<Table>,
}

impl Format for Scores {
    const NAME: &str = "iced-snake scores";
    const VERSION: u64 = 1;
    const LIMIT: Limit = Limit::mebibytes(64);
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// [Settled](Setup::settled).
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
    /// Only the best of a table keeps this, for others to be measured against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
}

/// Windows exchange these and not whole tables, so that none undoes another's work.
#[derive(Debug, Clone)]
pub enum Change {
    Attempt(Setup),
    /// Takes the place of any earlier entry for the same run.
    Score(Setup, Entry),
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

impl Scores {
    /// The tables that have a score in them: the plain modes, then the rest by name.
    pub fn tables(&self) -> Vec<&Table> {
        let mut tables: Vec<&Table> =
            self.tables.iter().filter(|it| !it.entries.is_empty()).collect();
        tables.sort_by_cached_key(|table| {
            let setup = &table.setup;
            (*setup != Setup::of(setup.mode).settled(), setup.mode as u8, setup.name())
        });
        tables
    }

    pub fn table(&self, setup: &Setup) -> Option<&Table> {
        let setup = setup.settled();
        self.tables.iter().find(|table| table.setup == setup)
    }

    pub fn best(&self, setup: &Setup) -> Option<&Entry> {
        self.table(setup)?.entries.first()
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Attempt(setup) => {
                let table = self.table_mut(setup);
                table.attempts = table.attempts.saturating_add(1);
            }
            Change::Score(_, entry) if entry.score == 0 => {}
            Change::Score(setup, entry) => {
                let entries = &mut self.table_mut(setup).entries;
                entries.retain(|other| other.id != entry.id);
                entries.push(entry.clone());
                entries.sort_by_key(Entry::rank);
                entries.truncate(TABLE_LENGTH);
                entries[1..].iter_mut().for_each(|entry| entry.progress = None);
            }
            Change::Clear(setup) => self.tables.retain(|table| table.setup != *setup),
        }
    }

    /// The runs whose replays are worth keeping. On a known seed that is only the best.
    pub(super) fn honoured(&self) -> impl Iterator<Item = RunId> {
        self.tables.iter().flat_map(|table| {
            let count = if table.setup.seeding.fixed().is_some() { 1 } else { TABLE_LENGTH };
            table.entries.iter().take(count).map(|entry| entry.id)
        })
    }

    fn table_mut(&mut self, setup: &Setup) -> &mut Table {
        let index =
            self.tables.iter().position(|table| table.setup == *setup).unwrap_or_else(|| {
                self.tables.push(Table { setup: setup.clone(), attempts: 0, entries: Vec::new() });
                self.tables.len() - 1
            });

        &mut self.tables[index]
    }
}

impl Store {
    pub fn scores(&mut self) -> Scores {
        self.home.clone().map(|home| self.load(&home.scores())).unwrap_or_default()
    }

    /// Saves changes, and returns the scores of every window if that worked.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) -> Option<Scores> {
        let path = self.home.as_ref()?.scores();
        let mut pending = std::mem::take(&mut self.unsaved);
        pending.extend(changes);

        if pending.is_empty() {
            return None;
        }

        let saved = self
            .update(&path, |scores: &mut Scores| pending.iter().for_each(|it| scores.apply(it)));
        if saved.is_none() {
            self.unsaved = pending;
        }
        saved
    }
}
