//! The scripted game, which is a deque and a set. It has no use for the engine.

use crate::game::{Cell, Direction, Size};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::collections::hash_map::Entry;

/// Snake with no window, clock or chance: the "Design Snake Game" exercise.
///
/// The snake starts at `[0, 0]`, the top left, with length 1. Only the first
/// uneaten food is on the board, even if it lies under the body, and after the
/// last there is none. Each food adds a point and a segment.
///
/// Leaving the board or hitting the body ends the game. The head may take the
/// cell that the tail is leaving, unless the food lies there, since the tail
/// then stays. So moving backwards is safe at lengths 1 and 2, and fatal from 3.
///
/// A move takes amortised constant time. Memory follows the snake and the food,
/// not the area of the board.
///
/// ```
/// use iced_snake::Direction::{Down, Left, Right, Up};
/// use iced_snake::Scripted;
///
/// let mut game = Scripted::new(3, 2, [[1, 2], [0, 1]])?;
///
/// assert_eq!(game.step(Right), Some(0));
/// assert_eq!(game.step(Down), Some(0));
/// assert_eq!(game.step(Right), Some(1)); // Eats at [1, 2].
/// assert_eq!(game.step(Up), Some(1));
/// assert_eq!(game.step(Left), Some(2)); // Eats at [0, 1].
/// assert_eq!(game.step(Up), None); // Leaves the board.
/// # Ok::<(), iced_snake::ScriptedError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Scripted {
    size: Size,
    food: Vec<Cell>,
    /// The snake's cells, head first. There are none once the game is over.
    body: VecDeque<Cell>,
    covered: CellSet,
}

/// A bit for each cell of the 8x8 blocks that have any of its cells.
#[derive(Debug, Clone, Default)]
struct CellSet(FxHashMap<u64, u64>);

/// Why [`Scripted::new`] made no game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScriptedError {
    /// A side of the board is 0, or over 1,000,000.
    #[error("the width is {width} and the height {height}, but each must be from 1 to {MAX_SIDE}")]
    #[non_exhaustive]
    Size {
        /// The width that was asked for.
        width: u32,
        /// The height that was asked for.
        height: u32,
    },
    /// A food lies outside the board.
    #[error("the food at row {row}, column {column} is off the board (both count from 0)")]
    #[non_exhaustive]
    FoodOffBoard {
        /// The row of the first such food.
        row: u32,
        /// Its column.
        column: u32,
    },
}

const MAX_SIDE: u32 = 1_000_000;

impl Scripted {
    /// A game on a board of `width` columns and `height` rows. Each food is a
    /// `[row, column]`, and they appear in the order given.
    ///
    /// # Errors
    ///
    /// If a side is not from 1 to 1,000,000, or a food is off the board.
    pub fn new(
        width: u32,
        height: u32,
        food: impl IntoIterator<Item = [u32; 2]>,
    ) -> Result<Self, ScriptedError> {
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(ScriptedError::Size { width, height });
        }

        let size = Size::new(width, height);
        let food = food.into_iter().map(|[row, column]| {
            let cell = Cell::new(row.cast_signed(), column.cast_signed());
            size.contains(cell).then_some(cell).ok_or(ScriptedError::FoodOffBoard { row, column })
        });
        let (food, start) = (food.collect::<Result<_, _>>()?, Cell::new(0, 0));

        let mut covered = CellSet::default();
        covered.insert(start);
        Ok(Self { size, food, body: [start].into(), covered })
    }

    /// Moves the head one cell, and gives the score: the foods eaten so far.
    ///
    /// Gives `None` if the move ends the game, and for every move after that.
    #[inline]
    pub fn step(&mut self, direction: Direction) -> Option<u32> {
        let head = self.body.front()?.toward(direction);

        // The snake is one longer than its score, which is also the index of the next food.
        if self.food.get(self.body.len() - 1) != Some(&head) {
            self.covered.remove(self.body.pop_back()?);
        }
        if !self.size.contains(head) || !self.covered.insert(head) {
            self.body.clear();
            return None;
        }

        self.body.push_front(head);
        Some(self.body.len() as u32 - 1)
    }
}

impl CellSet {
    /// Returns false if the cell was in the set already.
    fn insert(&mut self, cell: Cell) -> bool {
        let (block, bit) = Self::bit_of(cell);
        let bits = self.0.entry(block).or_default();
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    fn remove(&mut self, cell: Cell) {
        let (block, bit) = Self::bit_of(cell);

        if let Entry::Occupied(mut bits) = self.0.entry(block) {
            *bits.get_mut() &= !bit;
            if *bits.get() == 0 {
                bits.remove();
            }
        }
    }

    fn bit_of(Cell { row, column }: Cell) -> (u64, u64) {
        ((row as u64 >> 3) << 32 | column as u64 >> 3, 1 << ((row & 7) * 8 + (column & 7)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    /// The rules in their plainest words, at any cost in time.
    #[derive(Clone)]
    struct Model {
        size: Size,
        food: Vec<Cell>,
        /// Head first, and empty once the game is over.
        body: Vec<Cell>,
    }

    impl Model {
        fn step(&mut self, direction: Direction) -> Option<u32> {
            let head = self.body.first()?.toward(direction);
            if self.food.get(self.body.len() - 1) != Some(&head) {
                self.body.pop();
            }
            if self.body.contains(&head) || !self.size.contains(head) {
                self.body.clear();
                return None;
            }
            self.body.insert(0, head);
            Some(self.body.len() as u32 - 1)
        }
    }

    /// A board, and food in its top left corner, where a wandering snake finds it.
    fn games() -> impl Strategy<Value = (Size, Vec<[u32; 2]>)> {
        let side = || prop_oneof![3 => 1..=5_u32, 1 => Just(MAX_SIDE)];
        (side(), side()).prop_flat_map(|(width, height)| {
            let food = prop::collection::vec([0..height.min(3), 0..width.min(3)], 0..20);
            (Just(Size::new(width, height)), food)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(353),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_move_answers_as_the_plain_rules_do(
            (size, food) in games(),
            walk in prop::collection::vec(select(&Direction::ALL[..]), 0..200),
        ) {
            let mut game = Scripted::new(size.width, size.height, food.clone()).unwrap();
            let food = food.iter().map(|&[row, column]| Cell::new(row as i32, column as i32));
            let mut model = Model { size, food: food.collect(), body: vec![Cell::new(0, 0)] };

            // Moves are tried on copies and only safe ones kept, or few snakes would grow long.
            for direction in walk {
                let (mut next_game, mut next_model) = (game.clone(), model.clone());
                let score = next_model.step(direction);
                prop_assert_eq!(next_game.step(direction), score);

                if score.is_some() {
                    (game, model) = (next_game, next_model);
                } else {
                    prop_assert_eq!(next_game.step(direction.opposite()), None);
                }
            }
        }
    }

    #[test]
    fn a_side_is_from_one_to_a_million() {
        for (width, height) in [(0, 1), (1, 0), (MAX_SIDE + 1, 1), (1, u32::MAX)] {
            let error = Scripted::new(width, height, []).unwrap_err();
            assert_eq!(error, ScriptedError::Size { width, height });
        }
        assert!(Scripted::new(MAX_SIDE, MAX_SIDE, [[MAX_SIDE - 1, MAX_SIDE - 1]]).is_ok());
    }

    #[test]
    fn food_must_lie_on_the_board() {
        for [row, column] in [[2, 0], [0, 3], [u32::MAX, 0]] {
            let error = Scripted::new(3, 2, [[1, 2], [row, column]]).unwrap_err();
            assert_eq!(error, ScriptedError::FoodOffBoard { row, column });
        }
    }

    #[test]
    fn a_long_snake_on_a_huge_board_meets_only_its_own_body() {
        use Direction::{Down, Left, Right, Up};

        let mut game = Scripted::new(MAX_SIDE, MAX_SIDE, (1..=50).map(|at| [0, at])).unwrap();
        let mut go = |direction, steps| (0..steps).map(|_| game.step(direction)).last().flatten();

        // A lap longer than the snake, over ground that it has left, and then a shorter one.
        for (direction, steps) in [(Right, 50), (Down, 9), (Left, 20), (Up, 9), (Right, 20)] {
            assert_eq!(go(direction, steps), Some(50));
        }
        assert_eq!([go(Down, 9), go(Left, 9), go(Up, 8)], [Some(50); 3]);
        assert_eq!(go(Up, 1), None);
    }
}
