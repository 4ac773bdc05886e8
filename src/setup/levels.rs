//! The mazes that come with the game.

use super::Maze;
use std::sync::LazyLock;

/// The mazes, from gentle to hard. Score tables go by a maze's shape, so a released one never
/// changes.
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
