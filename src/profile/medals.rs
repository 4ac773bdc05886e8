//! What has been won on the journey and in the dailies.

use super::entry::Entry;
use super::skin::{Price, Skin};
use crate::game::{Millis, Outcome};
use crate::replay::{Driver, Run, RunId};
use crate::setup::{Chapter, Medal, StageNumber};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::cmp::{self, Reverse};
use std::collections::BTreeMap;
use std::iter;

/// Finishing a stage opens this many after it, so that nobody is stuck on one.
const STAGES_OPENED: i8 = 2;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medals {
    /// The fastest finish of each.
    stages: BTreeMap<StageNumber, Entry>,
    /// The most foods of a lost run, for each stage that has yet to be finished.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    farthest: BTreeMap<StageNumber, u32>,
    /// The days that have a medal.
    days: BTreeMap<Date, Day>,
    /// The dailies whose first try is known. Version 2 of the file had none.
    #[serde(default)]
    tries: BTreeMap<Date, Tries>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredDay")]
pub struct Day {
    /// The best, as it was earned.
    pub medal: Medal,
    /// Whether a medal was won on the day itself, which alone counts for a streak.
    pub on_time: bool,
}

#[derive(Deserialize)]
struct StoredDay {
    medal: Option<Medal>,
    /// The foods that were eaten, from which the medal followed up to version 3.
    #[serde(default)]
    foods: u32,
    on_time: bool,
}

impl From<StoredDay> for Day {
    fn from(StoredDay { medal, foods, on_time }: StoredDay) -> Self {
        Self { medal: medal.or(Medal::of_foods(foods)).unwrap_or(Medal::Bronze), on_time }
    }
}

/// The first try at a daily, made before it was known where the food falls, and the best one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    pub first_run: RunId,
    pub began: Timestamp,
    /// The foods of the first try. There is none if the player first watched the autopilot or a replay
    /// of that day.
    pub first: Option<u32>,
    /// The time of the first try, if it got to the finish.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_time: Option<Millis>,
    pub best: u32,
}

impl Tries {
    /// The tries of a day on which `run` is the only one.
    pub fn of(run: &Run) -> Self {
        let first = (run.driver() == Driver::Human).then(|| run.game().world().solo().eaten());
        let has_finished = first.is_some() && run.game().outcome() == Some(Outcome::Won);
        let first_time = has_finished.then(|| run.game().time());
        Self { first_run: run.id(), began: run.date(), first, first_time, best: first.unwrap_or(0) }
    }

    /// The tries of a day whose replay is watched now, before any was made.
    pub fn watching(id: RunId) -> Self {
        Self { first_run: id, began: Timestamp::now(), first: None, first_time: None, best: 0 }
    }
}

impl Medals {
    pub fn best_run(&self, number: StageNumber) -> Option<&Entry> {
        self.stages.get(&number)
    }

    pub fn best_runs(&self) -> impl Iterator<Item = &Entry> {
        self.stages.values()
    }

    pub fn farthest(&self, number: StageNumber) -> Option<u32> {
        self.farthest.get(&number).copied()
    }

    pub fn of_stage(&self, number: StageNumber) -> Option<Medal> {
        self.best_run(number).map(|best| number.stage().course.medal(best.ms))
    }

    pub fn is_open(&self, number: StageNumber) -> bool {
        let mut near = (0..=STAGES_OPENED).filter_map(|back| number.offset(-back));
        number == StageNumber::FIRST || near.any(|it| self.stages.contains_key(&it))
    }

    pub fn has_reached(&self, chapter: Chapter) -> bool {
        chapter.stages().any(|stage| self.is_open(stage))
    }

    pub fn has_earned(&self, skin: Skin) -> bool {
        match skin.price() {
            Price::Chapter(chapter) => self.stages.contains_key(&chapter.last_stage()),
            Price::AllGold => StageNumber::all().all(|it| self.of_stage(it) == Some(Medal::Gold)),
            Price::Streak(days) => self.days.keys().any(|&last| self.streak(last) >= days),
        }
    }

    /// The stage after the farthest that is finished. After the last, the first that is not yet gold.
    pub fn next_stage(&self) -> StageNumber {
        let onward = self.stages.keys().next_back().and_then(|farthest| farthest.offset(1));
        let can_improve = |&number: &StageNumber| self.of_stage(number) != Some(Medal::Gold);
        onward.or_else(|| StageNumber::all().find(can_improve)).unwrap_or(StageNumber::FIRST)
    }

    pub fn day(&self, date: Date) -> Option<Day> {
        self.days.get(&date).copied()
    }

    pub fn of_day(&self, date: Date) -> Option<Medal> {
        self.day(date).map(|day| day.medal)
    }

    pub fn tries(&self, date: Date) -> Option<Tries> {
        self.tries.get(&date).copied()
    }

    /// The days in a row with a medal. Today breaks no streak until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |date: &Date| self.day(*date).is_some_and(|day| day.on_time);
        let earlier = iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
        usize::from(counts(&today)) + earlier.take_while(counts).count()
    }

    /// Whether today's daily has yet to be finished, by someone who has played one within a week.
    pub fn is_daily_waiting(&self, today: Date) -> bool {
        let week = iter::successors(Some(today), |date| date.yesterday().ok()).take(8);
        let mut played = week
            .filter(|&it| self.day(it).is_some() || self.tries(it).is_some_and(|it| it.best > 0));
        self.day(today).is_none() && played.next().is_some()
    }

    /// Takes in another machine's medals. The stages go in order, so that each has been opened by the
    /// time that it comes.
    pub(super) fn absorb(&mut self, other: &Self) {
        other.stages.iter().for_each(|(&number, entry)| self.add_finish(number, entry));
        other.farthest.iter().for_each(|(&number, &foods)| self.add_farthest(number, foods));
        other.days.iter().for_each(|(&date, &day)| self.add_day(date, day));
        other.tries.iter().for_each(|(&date, &tries)| self.add_tries(date, tries));
    }

    /// Every id that it holds.
    pub(super) fn ids_mut(&mut self) -> impl Iterator<Item = &mut RunId> {
        let tries = self.tries.values_mut().map(|tries| &mut tries.first_run);
        self.stages.values_mut().map(|entry| &mut entry.id).chain(tries)
    }

    /// A stage that is not open can be raced from a friend's replay, and earns nothing.
    pub(super) fn add_finish(&mut self, number: StageNumber, entry: &Entry) {
        if self.is_open(number) && self.best_run(number).is_none_or(|best| entry.ms < best.ms) {
            self.stages.insert(number, entry.clone());
            self.farthest.remove(&number);
        }
    }

    pub(super) fn add_farthest(&mut self, number: StageNumber, foods: u32) {
        if self.best_run(number).is_none() && self.farthest(number) < Some(foods) {
            self.farthest.insert(number, foods);
        }
    }

    /// The run that began first is the first try, whichever window or machine it was on.
    pub(super) fn add_tries(&mut self, date: Date, new: Tries) {
        let old = self.tries.entry(date).or_insert(new);
        let order = |it: &Tries| (it.began, Reverse((it.first, it.first_time)), it.first_run);
        *old = Tries { best: old.best.max(new.best), ..cmp::min_by_key(*old, new, order) };
    }

    pub(super) fn add_day(&mut self, date: Date, new: Day) {
        let day = self.days.entry(date).or_insert(new);
        *day = Day { medal: day.medal.max(new.medal), on_time: day.on_time || new.on_time };
    }
}
