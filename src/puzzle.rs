//! Snake with no clock: every apple is on the board from the start, and par is the fewest moves
//! that eat them all. `docs/puzzles.md` describes the files and the search.

mod bits;
mod bound;
mod built_in;
mod fault;
mod file;
mod hint;
mod layout;
mod level;
mod position;
mod search;
mod ways;

#[cfg(any(test, feature = "bench"))]
mod testing;
#[cfg(test)]
mod tests;

pub use crate::setup::maze::LIMIT;
pub use built_in::{BuiltIn, Number, Set};
pub use fault::{Error, Fault, SIDES};
pub use file::is_file;
pub use hint::Hint;
pub use layout::{Puzzle, after_move, letters};
pub use level::Level;
pub use search::Answer;
pub use ways::Ways;
