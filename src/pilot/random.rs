//! The pilots' own randomness, which has nothing to do with the game's.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// It reduces to a range by itself, so that no release of rand changes a game.
#[derive(Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number under `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// A number from -1 to 1.
    pub fn signed_unit(&mut self) -> f32 {
        self.0.next_u32().cast_signed() as f32 / i32::MAX as f32
    }
}

impl Default for Random {
    fn default() -> Self {
        Self::new(0)
    }
}
