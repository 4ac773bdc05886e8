//! The mazes that come with the game.

use super::Maze;
use std::sync::LazyLock;

/// From gentle to hard. Dailies draw on these by position and by shape, so new
/// ones go at the end and old ones never change.
const SOURCES: [&str; 12] = [
    include_str!("../../resources/levels/pillars.txt"),
    include_str!("../../resources/levels/corners.txt"),
    include_str!("../../resources/levels/lanes.txt"),
    include_str!("../../resources/levels/cross.txt"),
    include_str!("../../resources/levels/gates.txt"),
    include_str!("../../resources/levels/rooms.txt"),
    include_str!("../../resources/levels/orchard.txt"),
    include_str!("../../resources/levels/pinwheel.txt"),
    include_str!("../../resources/levels/islands.txt"),
    include_str!("../../resources/levels/citadel.txt"),
    include_str!("../../resources/levels/spiral.txt"),
    include_str!("../../resources/levels/labyrinth.txt"),
];

pub fn built_in() -> impl Iterator<Item = Maze> {
    static MAZES: LazyLock<[Maze; SOURCES.len()]> = LazyLock::new(|| {
        SOURCES.map(|source| Maze::parse(source, "").expect("built-in mazes are valid"))
    });

    MAZES.iter().cloned()
}
