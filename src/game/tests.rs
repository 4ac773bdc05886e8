//! The rules, one test each, on boards drawn as text.

mod chase;
mod classic;
mod combinations;
mod gaps;
mod party;
mod properties;
mod race;
mod target;
mod twists;

use super::testing::{at, board, board_with};
use super::*;
use crate::setup::{Mode, Setup, Twist};

fn critter(world: &World) -> Option<(Cell, Thing)> {
    world.things().find(|(_, thing)| matches!(thing, Thing::Critter { .. }))
}

fn toadstool(world: &World) -> Option<Cell> {
    world.cells_of(Thing::Toadstool).next()
}

fn head(game: &Game) -> Cell {
    game.world().solo().head()
}

fn food_cells(game: &Game) -> Vec<Cell> {
    game.world().foods().map(|food| food.cell).collect()
}

fn lost(cause: Cause, cell: Cell) -> Option<Outcome> {
    Some(Outcome::Lost(Crash { cause, cell }))
}

fn new_game(mode: Mode, twists: &[Twist], seed: u64) -> Game {
    let setup = Setup { twists: twists.iter().copied().collect(), ..Setup::of(mode) };
    setup.validate().unwrap().game(seed)
}

/// Moves the first food in front of the snake and has it eaten, on a wrapped board.
fn feed(game: &mut Game) {
    let world = &game.world;
    let snake = world.solo();
    let (way, cell) = [snake.facing(), snake.facing().clockwise(), snake.facing().anticlockwise()]
        .into_iter()
        .filter_map(|way| Some((way, world.ahead(snake.head(), way).ok()?)))
        .find(|&(_, cell)| !world.is_occupied(cell))
        .unwrap();

    game.world.foods[0].cell = cell;
    game.play(&way.letter().to_string());
}
