//! The score tables, one for each set of rules, and the medals that are kept with them.

use super::entry::Entry;
use super::marks::{Marks, Solved};
use super::medals::{Day, Medals, Tries};
use crate::course;
use crate::game::{Millis, Outcome};
use crate::puzzle::Number;
use crate::replay::{Driver, Progress, Run, RunId};
use crate::setup::{Medal, Seeding, Setup, StageNumber};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::ops::Add;

const TABLE_LENGTH: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Scores {
    tables: Vec<Table>,
    medals: Medals,
    puzzles: Marks,
}

#[derive(Deserialize)]
struct Stored {
    tables: Vec<Table>,
    /// The medals, which version 1 did not have.
    medals: Option<Medals>,
    /// Versions 1 and 2 had no puzzles.
    #[serde(default)]
    puzzles: Marks,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// A [key](Setup::table_key).
    pub setup: Setup,
    pub attempts: u64,
    /// The table's runs, best first.
    pub entries: Vec<Entry>,
    /// With a target, the quickest that each lap has been in any run, finished or not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub best_laps: Vec<Millis>,
}

/// Windows exchange these and not whole tables, so that none undoes another's work.
#[derive(Debug, Clone)]
pub enum Change {
    Attempt(Setup),
    /// A daily has had at least so many tries that were meant.
    Tried(Setup, u64),
    /// The result of a run. It takes the place of any earlier entry for the same run.
    Score(Setup, Entry),
    /// The result so far of a run that may go on. Its time is not final, so it wins no tie.
    Interim(Setup, Entry),
    Clear(Setup),
    /// A stage was finished.
    Stage(StageNumber, Entry),
    /// A stage was lost after so many foods.
    Farthest(StageNumber, u32),
    Daily(Date, Day),
    /// A daily's run so far, as if it were the only try.
    Try(Date, Tries),
    Puzzle(Number, Solved),
}

impl Change {
    /// What `run` has earned so far on the journey or in a daily, and what it makes of the day's tries.
    pub fn medals_of(run: &Run, today: Date) -> Vec<Self> {
        let (setup, entry) = (run.plan().setup(), Entry::of(run));
        let has_finished = entry.won && run.driver() == Driver::Human;

        if let Some(stage) = setup.stage().filter(|_| run.driver() == Driver::Human) {
            return match run.game().outcome() {
                Some(Outcome::Won) => vec![Self::Stage(stage.number, entry)],
                Some(_) => vec![Self::Farthest(stage.number, entry.foods())],
                None => Vec::new(),
            };
        }
        let Some(date) = setup.daily_date() else { return Vec::new() };

        let runs_past_midnight = entry.day() == date && today.yesterday().ok() == Some(date);
        let on_time = today == date || runs_past_midnight;
        let medal = has_finished.then(|| {
            Self::Daily(date, Day { medal: course::of_daily(date).medal(entry.ms), on_time })
        });
        medal.into_iter().chain([Self::Try(date, Tries::of(run))]).collect()
    }
}

impl Table {
    fn new(setup: Setup) -> Self {
        Self { setup, attempts: 0, entries: Vec::new(), best_laps: Vec::new() }
    }

    /// The time of a run that matched the best of every lap, once each lap has been run.
    pub fn sum_of_best(&self) -> Option<Millis> {
        let is_complete = self.best_laps.len() == Progress::counts(self.setup.target).len();
        is_complete.then(|| self.best_laps.iter().copied().fold(Millis::ZERO, Add::add))
    }

    fn note_laps(&mut self, times: impl Iterator<Item = Millis>) {
        for (index, time) in times.enumerate() {
            match self.best_laps.get_mut(index) {
                Some(best) => *best = time.min(*best),
                None => self.best_laps.push(time),
            }
        }
    }

    /// Puts `entry` ahead of the first other that it `beats`.
    fn insert(&mut self, entry: &Entry, beats: impl Fn(&Entry) -> bool) {
        self.note_laps(entry.progress.iter().flat_map(Progress::lap_times));

        // A window may write late, when a backup has brought the end of its run.
        let is_setback = |other: &Entry| other.id == entry.id && other.score > entry.score;
        if entry.score == 0 || self.entries.iter().any(is_setback) {
            return;
        }

        self.entries.retain(|other| other.id != entry.id);
        let index = self.entries.iter().position(beats).unwrap_or(self.entries.len());
        self.entries.insert(index, entry.clone());
        self.entries.truncate(TABLE_LENGTH);
        self.attempts = self.attempts.max(self.entries.len() as u64);

        let leaders = self.leaders();
        self.entries[leaders..].iter_mut().for_each(|entry| entry.progress = None);
    }

    /// Takes in another machine's table of the same rules.
    fn absorb(&mut self, other: &Self) {
        let (known, attempts) =
            (Vec::from_iter(self.entries.iter().map(|it| it.id)), self.attempts);

        for (index, entry) in other.entries.iter().enumerate() {
            // An unfinished run stands behind those that it only ties, whatever its time.
            let is_ahead = |own: &Entry| other.entries[..index].iter().any(|it| it.id == own.id);
            // If both machines have a run, its result is that of the copy that went on for longer.
            if !self.entries.iter().any(|own| own.id == entry.id && own.ms >= entry.ms) {
                self.insert(entry, |own| {
                    entry.score > own.score || (entry.rank() < own.rank() && !is_ahead(own))
                });
            }
        }
        self.note_laps(other.best_laps.iter().copied());
        // The two counts may overlap, but each run that is new here was one more attempt.
        let new = self.entries.iter().filter(|entry| !known.contains(&entry.id)).count();
        self.attempts = other.attempts.max(attempts.saturating_add(new as u64));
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
        let setup = setup.table_key();
        self.tables.iter().find(|table| table.setup == setup)
    }

    pub fn best(&self, setup: &Setup) -> Option<&Entry> {
        self.ranking(setup).first()
    }

    /// The best of the runs other than `id`.
    pub fn best_besides(&self, setup: &Setup, id: RunId) -> Option<&Entry> {
        self.ranking(setup).iter().find(|entry| entry.id != id)
    }

    /// The count of attempts, under all rules together.
    pub fn attempts(&self) -> u64 {
        self.tables.iter().fold(0, |sum, table| sum.saturating_add(table.attempts))
    }

    pub fn medals(&self) -> &Medals {
        &self.medals
    }

    pub fn marks(&self) -> &Marks {
        &self.puzzles
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Attempt(setup) => {
                let table = self.table_mut(setup);
                table.attempts = table.attempts.saturating_add(1);
            }
            Change::Tried(setup, count) => {
                let table = self.table_mut(setup);
                table.attempts = table.attempts.max(*count);
            }
            Change::Score(setup, entry) => {
                self.table_mut(setup).insert(entry, |other| entry.rank() < other.rank());
            }
            Change::Interim(setup, entry) => {
                self.table_mut(setup).insert(entry, |other| entry.score > other.score);
            }
            Change::Stage(number, entry) => self.medals.add_finish(*number, entry),
            Change::Farthest(number, foods) => self.medals.add_farthest(*number, *foods),
            Change::Daily(date, day) => self.medals.add_day(*date, *day),
            Change::Puzzle(number, solved) => self.puzzles.add(*number, *solved),
            Change::Try(date, tries) => self.medals.add_tries(*date, *tries),
            Change::Clear(setup) => {
                let setup = setup.table_key();
                self.tables.retain(|table| table.setup != setup);
            }
        }
    }

    /// Takes in another machine's runs and medals. Doing so again changes nothing.
    pub fn absorb(&mut self, other: &Self) {
        let mut indices: HashMap<Setup, usize> =
            self.tables.iter().map(|table| table.setup.clone()).zip(0..).collect();

        for theirs in &other.tables {
            let index = *indices.entry(theirs.setup.normalized()).or_insert_with_key(|setup| {
                self.tables.push(Table::new(setup.clone()));
                self.tables.len() - 1
            });
            self.tables[index].absorb(theirs);
        }
        self.medals.absorb(&other.medals);
        self.puzzles.absorb(&other.puzzles);
    }

    /// The entries of every table and of every stage.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.tables.iter().flat_map(|table| &table.entries).chain(self.medals.best_runs())
    }

    pub fn change_ids(&mut self, new: impl Fn(RunId) -> RunId) {
        let entries = self.tables.iter_mut().flat_map(|table| &mut table.entries);
        entries
            .map(|entry| &mut entry.id)
            .chain(self.medals.ids_mut())
            .for_each(|id| *id = new(*id));
    }

    /// The runs whose replays are worth keeping. On a known seed, only those with the top score.
    pub fn replays_to_keep(&self) -> impl Iterator<Item = (RunId, Timestamp)> {
        let records = self.tables.iter().flat_map(|table| {
            let is_seeded = table.setup.seeding.fixed().is_some();
            table.entries.iter().take(if is_seeded { table.leaders() } else { TABLE_LENGTH })
        });
        records.chain(self.medals.best_runs()).map(|entry| (entry.id, entry.date))
    }

    /// The runs under these rules, best first. A stage has no table, and only its fastest finish.
    fn ranking(&self, setup: &Setup) -> &[Entry] {
        match setup.stage() {
            Some(stage) => self.medals.best_run(stage.number).map_or(&[], std::slice::from_ref),
            None => self.table(setup).map_or(&[], |table| &table.entries),
        }
    }

    fn table_mut(&mut self, setup: &Setup) -> &mut Table {
        let setup = setup.table_key();
        let index =
            self.tables.iter().position(|table| table.setup == setup).unwrap_or_else(|| {
                self.tables.push(Table::new(setup));
                self.tables.len() - 1
            });

        &mut self.tables[index]
    }
}

impl From<Stored> for Scores {
    fn from(Stored { mut tables, medals, puzzles }: Stored) -> Self {
        // Loading a backup used to leave too few.
        tables.iter_mut().for_each(|it| it.attempts = it.attempts.max(it.entries.len() as u64));

        let medals = medals.unwrap_or_else(|| medals_of_old_dailies(&tables));
        Self { tables, medals, puzzles }
    }
}

/// The dailies that were played before there were medals earn theirs, as far as their runs can prove.
fn medals_of_old_dailies(tables: &[Table]) -> Medals {
    let mut medals = Medals::default();

    for table in tables {
        let Seeding::Daily(date) = table.setup.seeding else { continue };

        for entry in &table.entries {
            let splits = entry.progress.iter().flat_map(|progress| progress.splits());
            let foods = splits.map(|(foods, _)| foods).max().unwrap_or(0);
            if let Some(medal) = Medal::of_foods(foods) {
                medals.add_day(date, Day { medal, on_time: entry.day() == date });
            }
        }
    }
    medals
}
