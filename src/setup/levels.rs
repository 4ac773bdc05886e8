//! The mazes that come with the game.

use super::Maze;

/// From gentle to hard. Dailies draw on these by position and by shape, so new
/// ones go at the end and old ones never change.
const SOURCES: [&str; 0] = [];

pub fn built_in() -> impl Iterator<Item = Maze> {
    SOURCES.into_iter().map(|source| Maze::parse(source, "").expect("built-in mazes are valid"))
}
