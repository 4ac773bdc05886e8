//! What has been earned in the built-in puzzles.

use crate::puzzle::{Number, Set};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// So many of a set's unsolved puzzles are open, so that a hard one stops nobody.
const OPEN_AT_ONCE: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(BTreeMap<Number, Solved>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    /// The fewest.
    pub moves: usize,
    pub mark: Mark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Tick,
    /// The puzzle was solved at par, with no hint.
    Star,
}

impl Marks {
    pub fn of(&self, number: Number) -> Option<Solved> {
        self.0.get(&number).copied()
    }

    pub fn is_open(&self, number: Number) -> bool {
        self.of(number).is_some()
            || self.unsolved(number.set()).take(OPEN_AT_ONCE).any(|it| it == number)
    }

    /// The first that is open and unsolved after this one, or else before it.
    pub fn next_after(&self, number: Option<Number>) -> Option<Number> {
        let left = Number::all().filter(|&it| self.of(it).is_none() && self.is_open(it));
        left.filter(|&it| Some(it) != number).min_by_key(|&it| (Some(it) < number, it))
    }

    /// How many have this mark or a better one.
    pub fn count(&self, least: Mark) -> usize {
        self.0.values().filter(|it| it.mark >= least).count()
    }

    pub fn unsolved(&self, set: Set) -> impl Iterator<Item = Number> {
        set.numbers().filter(|&number| self.of(number).is_none())
    }

    pub(super) fn add(&mut self, number: Number, new: Solved) {
        let old = self.0.entry(number).or_insert(new);
        *old = Solved { moves: old.moves.min(new.moves), mark: old.mark.max(new.mark) };
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|(&number, &solved)| self.add(number, solved));
    }
}
