//! `lasso`: the food is fireflies, which are caught by closing a loop round them.

use super::{Guarantees, Rule};
use crate::game::supply::Sites;
use crate::game::{Cell, Dice, Direction, Event, FoodKind, Game, Seat, Terrain, World};
use std::iter;

pub const FIREFLIES: u8 = 3;
/// The length at the start. The smallest loop takes seven segments, since it may miss a corner.
pub const LASSO_LENGTH: u32 = 8;

pub struct Lasso;

impl Rule for Lasso {
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            lanes_hold: false,
            routes_hold: false,
            body_frees_from_tail: true,
            meals_per_move: None,
            surveys_per_meal: 1,
        }
    }

    fn after_move(&self, game: &mut Game) {
        if !game.world.solo().is_alive() {
            return;
        }
        chase_away(game);

        // A catch keeps the tail where it was, which may close another loop.
        while game.world.foods().any(|fly| is_hemmed_in(&game.world, fly.cell)) {
            let inside = game.world.cells_in_loops();
            let caught =
                Vec::from_iter(game.world.foods.extract_if(.., |fly| inside.contains(&fly.cell)));
            let count = caught.len() as u32;

            if count == 0 {
                break;
            }
            game.events.push(Event::Looped { count });
            caught.into_iter().for_each(|fly| game.eat(Seat::FIRST, fly, count));
        }
    }

    fn restock(&self, game: &mut Game) {
        while game.world.foods.len() < game.world.rules.supply.count().into()
            && let Some(cell) = game.find_room(find_site)
        {
            game.add_food(cell, FoodKind::Firefly);
        }
    }
}

impl World {
    /// The cells off the body from which every way to the rim crosses it. A way may lead over walls.
    pub fn cells_in_loops(&self) -> Vec<Cell> {
        let size = self.board.size();
        let mut is_inside = Vec::from_iter(size.cells().map(|cell| !self.is_occupied(cell)));
        let mut frontier = Vec::from_iter(size.cells().filter(|&cell| size.inset(cell) == 0));

        while let Some(cell) = frontier.pop() {
            if size.contains(cell) && std::mem::take(&mut is_inside[size.index(cell)]) {
                frontier.extend(Direction::ALL.map(|way| cell.toward(way)));
            }
        }
        size.cells().filter(|&cell| is_inside[size.index(cell)]).collect()
    }
}

/// Whether the body lies on all four straight ways to the rim. That spares most steps a search.
fn is_hemmed_in(world: &World, cell: Cell) -> bool {
    Direction::ALL.into_iter().all(|way| {
        iter::successors(Some(cell), |cell| Some(cell.toward(way)))
            .take_while(|&cell| world.board.size().contains(cell))
            .any(|cell| world.is_occupied(cell))
    })
}

fn chase_away(game: &mut Game) {
    let from = game.world.solo().head();
    let Some(index) = game.world.food_at(from) else { return };

    match game.find_room(find_site) {
        Some(to) => {
            game.world.foods[index].cell = to;
            game.events.push(Event::Flew { from, to });
        }
        None => drop(game.world.foods.remove(index)),
    }
}

/// A cell that a snake could circle, and has not circled already.
fn find_site(sites: &Sites<'_>, dice: &mut Dice) -> Option<Cell> {
    let (board, inside) = (&sites.world.board, sites.world.cells_in_loops());
    let is_beside_wall = |cell: Cell| {
        let around =
            Direction::ALL.map(|way| [cell.toward(way), cell.toward(way).toward(way.clockwise())]);
        around
            .as_flattened()
            .iter()
            .any(|&cell| matches!(board.terrain(cell), Terrain::Wall | Terrain::Portal))
    };

    sites.draw(dice, |cell| {
        board.size().inset(cell) > 0
            && !is_beside_wall(cell)
            && inside.binary_search(&cell).is_err()
    })
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{at, board_of};
    use crate::game::{Event, Extra};

    #[test]
    fn a_loop_that_misses_a_corner_catches_a_firefly() {
        let drawing = ". . . . . . .
                       > > > v . . .
                       . . f v . f .
                       . . @ < . . .
                       . . . . . . .";
        let mut game = board_of(&[Extra::Lasso], drawing);
        game.play(".");
        assert_eq!(game.world().meals(), 0);

        game.play("U");
        let snake = game.world().solo();
        assert_eq!((snake.score(), snake.eaten(), snake.len()), (1, 1, 8));
    }

    #[test]
    fn two_at_once_score_four_and_count_as_two_meals() {
        let drawing = ". . . . . . . . .
                       > > > > v . . . .
                       . . f f v . . . .
                       . @ < < < . . . .
                       . . . . . . . . .";
        let mut game = board_of(&[Extra::Lasso], drawing);
        game.play("U");

        let snake = game.world().solo();
        assert!(game.events().contains(&Event::Looped { count: 2 }));
        assert_eq!(
            (snake.score(), snake.eaten(), snake.len() + snake.growth() as usize),
            (4, 2, 12)
        );
    }

    #[test]
    fn neither_the_edge_nor_a_wall_closes_a_loop() {
        let drawing = ". . . . . .
                       . # f @ . .
                       . > > ^ . .
                       . . . . . .";
        let mut game = board_of(&[Extra::Lasso], drawing);
        game.play("UL");
        assert_eq!(game.world().meals(), 0);
    }

    #[test]
    fn a_head_chases_a_firefly_to_another_cell_off_the_rim() {
        let drawing = ". . . . .
                       t @ f . .
                       . . . . .";
        let mut game = board_of(&[Extra::Lasso], drawing);
        game.play(".");

        assert_eq!(game.events()[0], Event::Flew { from: at(1, 2), to: at(1, 3) });
        assert_eq!((game.world().meals(), game.world().solo().len()), (0, 2));
    }
}
