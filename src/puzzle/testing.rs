//! Random play, for tests and benchmarks.

use super::Puzzle;
use crate::game::Direction;
use rand::prelude::*;

impl Puzzle {
    /// Up to `count` moves that are allowed. It stops short of solving the puzzle.
    pub fn wander(&self, count: usize, dice: &mut StdRng) -> Vec<Direction> {
        let mut position = self.start().clone();

        let moves = (0..count).map_while(|_| {
            let after = |way| Some((way, position.clone().after(way)?));
            let options = Direction::ALL.into_iter().filter_map(after);
            let (way, after) = options.filter(|(_, it)| !it.is_solved()).choose(dice)?;
            position = after;
            Some(way)
        });
        moves.collect()
    }
}
