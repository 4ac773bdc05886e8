//! What a card on the board must not cover.

use crate::game::{Cell, Seat, Tile, World};
use crate::session::Session;
use std::iter;

/// After a crash its place, and otherwise all that play will meet.
pub fn cells(session: &Session) -> Vec<Cell> {
    let world = session.world();
    let cells = world.board().size().cells();

    if !session.game().is_running() {
        let crashes = || world.snakes().filter_map(|(_, snake)| Some(snake.crash()?.cell));
        return cells.filter(|&cell| crashes().any(|crash| crash.distance(cell) <= 2)).collect();
    }

    (world.living().flat_map(|(seat, _)| way_ahead(world, seat)))
        .chain(world.foods().map(|food| food.cell))
        .chain(world.critter().map(|critter| critter.cell))
        .chain(world.toadstool())
        .chain(world.monster().map(|monster| monster.cell))
        .chain(cells.filter(|&cell| world.board().tile(cell) == Tile::Portal))
        .collect()
}

/// The neck, the head, and what the snake will come to before its player can react.
fn way_ahead(world: &World, seat: Seat) -> impl Iterator<Item = Cell> {
    let snake = world.snake(seat);
    let ahead = iter::successors(Some(snake.head()), |cell| Some(cell.toward(snake.facing())));
    snake.body().iter().copied().take(3).chain(ahead.take(6))
}
