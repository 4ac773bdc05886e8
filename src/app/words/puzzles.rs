//! The names of the puzzles, and what the search has to say.

use crate::app::language::{self, t};
use crate::puzzle::{Answer, Number, Puzzle, Set};

/// The names that are stored, in any language, for one that is pasted or drawn with none.
pub const PASTED: &str = "Pasted puzzle";
pub const MINE: &str = "My puzzle";

/// A built-in one goes by its number and its name in the player's language.
pub fn name(puzzle: &Puzzle) -> String {
    match Number::of(puzzle) {
        Some(number) => t!("puzzle-numbered", number = u8::from(number), name = built_in(number)),
        None if puzzle.name() == MINE => t!("editor-my-puzzle").into(),
        None if puzzle.name() == PASTED => t!("pasted-puzzle").into(),
        None => puzzle.name().into(),
    }
}

pub fn built_in(number: Number) -> &'static str {
    language::find(&format!("puzzle-{number}")).unwrap_or(number.built_in().puzzle.name())
}

pub fn idea(number: Number) -> &'static str {
    language::find(&format!("puzzle-{number}-idea")).unwrap_or(&number.built_in().idea)
}

pub fn set(set: Set) -> &'static str {
    match set {
        Set::Order => t!("set-order"),
        Set::Tail => t!("set-tail"),
        Set::Room => t!("set-room"),
        Set::Wrap => t!("set-wrap"),
    }
}

pub fn answer(answer: &Answer) -> String {
    match answer {
        Answer::Solved(moves) => t!("par", moves = moves.len()),
        Answer::NoSolution => t!("par-no-solution").into(),
        Answer::TooHard => t!("par-too-hard").into(),
    }
}
