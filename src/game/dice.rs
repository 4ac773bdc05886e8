//! Chance that is the same on every machine and in every release.

use super::{Cell, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// What a roll is for. Each has its own stream, so that no roll shifts another:
/// two players on one seed meet the same apples, however they steer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stream {
    Apple = 0,
    Monster = 1,
    Blink = 2,
    Critter = 3,
    Toadstool = 4,
    Wall = 5,
    Daily = 6,
    Comeback = 7,
    Flight = 8,
}

/// How often each [`Stream`] has been rolled.
#[derive(Debug, Clone, Default)]
pub(super) struct Rolls(BTreeMap<Stream, u64>);

impl Rolls {
    pub(super) fn next(&mut self, seed: u64, stream: Stream) -> Dice {
        let count = self.0.entry(stream).or_default();
        *count += 1;
        Dice::new(seed, stream, *count)
    }
}

#[derive(Debug, Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The dice for the `nth` use of a stream.
    pub fn new(seed: u64, stream: Stream, nth: u64) -> Self {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ (stream as u64) << 56 ^ nth))
    }

    /// A number under `bound`. Not `random_range`, which a release of rand may change.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as u64
    }

    /// A cell chosen uniformly among those that `fit`, if any does.
    pub fn cell(&mut self, size: Size, mut fits: impl FnMut(Cell) -> bool) -> Option<Cell> {
        // Blind throws land alike for two players whose bodies lie differently.
        const THROWS: usize = 32;

        for _ in 0..THROWS {
            let cell = size.cell(self.below(size.area()));
            if fits(cell) {
                return Some(cell);
            }
        }

        // The board is crowded: draw without putting back, which must end.
        let mut untried: Vec<Cell> = size.cells().collect();
        while !untried.is_empty() {
            let cell = untried.swap_remove(self.below(untried.len()));
            if fits(cell) {
                return Some(cell);
            }
        }

        None
    }
}
