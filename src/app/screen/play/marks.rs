//! What the coach draws on the board.

use crate::app::art::{Shape, Sprite};
use crate::coach::Review;
use crate::game::Cell;
use std::collections::BTreeSet;
use std::iter;

pub fn pocket(review: &Review) -> Vec<Sprite> {
    review.pocket.iter().map(|&cell| Shape::Pocket.on(cell)).collect()
}

/// An arrow on each cell, until well past the real crash, or to where it would cross itself.
pub fn escape(review: &Review, head: Cell) -> Vec<Sprite> {
    const MOVES_PAST_CRASH: usize = 16;

    let cells = iter::once(head).chain(review.escape_cells.iter().copied());
    let mut steps: Vec<_> = cells.zip(review.escape.iter().copied()).collect();
    // In Chase a snake may stand at the edge for some moves.
    steps.dedup_by_key(|&mut (cell, _)| cell);

    let mut seen = BTreeSet::new();
    let steps = steps.into_iter().take(review.moves_before_crash as usize + MOVES_PAST_CRASH);
    steps
        .take_while(|&(cell, _)| seen.insert(cell))
        .map(|(cell, way)| Shape::Arrow(way).on(cell))
        .collect()
}
