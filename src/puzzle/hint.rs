//! What to do next. A hint says only what the search has proved.

use super::position::Position;
use super::search::{self, Answer};
use crate::game::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The first move of a shortest finish, which takes `left` moves with this one.
    Move { way: Direction, left: usize },
    /// The puzzle cannot be solved until this many moves are undone, and then it can.
    Undo(usize),
    /// The puzzle can be solved once this many moves are undone. Fewer, or none, might do.
    UndoAtMost(usize),
    /// The puzzle cannot be solved, even from the start.
    NoSolution,
    /// The search gave up, or the moves leave no next one to make.
    Unknown,
}

pub async fn find(start: &Position, moves: &[Direction], most_work: u64) -> Hint {
    let solve = async |made: usize, work: u64| match start.clone().after_all(&moves[..made]) {
        Some(position) => Some(search::solve(&position, work).await),
        None => None,
    };

    let mut failure = match solve(moves.len(), most_work).await {
        Some(Answer::Solved(rest)) => {
            return rest.first().map_or(Hint::Unknown, |&way| Hint::Move { way, left: rest.len() });
        }
        Some(failure) => failure,
        None => return Hint::Unknown,
    };

    // All that leads to a position that can be solved can be solved, so halving finds the last one.
    let (mut solved, mut failed) = (None, moves.len());

    while let untried = (solved.map_or(0, |solved| solved + 1)..failed)
        && !untried.is_empty()
    {
        let made = untried.start.midpoint(untried.end);
        // The start is the last resort. The others share about as much work.
        match solve(made, if made == 0 { most_work } else { most_work / 4 }).await {
            Some(Answer::Solved(_)) => solved = Some(made),
            answer => (failed, failure) = (made, answer.unwrap_or(Answer::TooHard)),
        }
    }

    match (solved, failure) {
        (Some(made), Answer::NoSolution) => Hint::Undo(moves.len() - made),
        (Some(made), _) => Hint::UndoAtMost(moves.len() - made),
        (None, Answer::NoSolution) => Hint::NoSolution,
        (None, _) => Hint::Unknown,
    }
}
