//! `stone`: each meal turns the cells under the body to stone, for two meals.

use super::{Guarantees, Rule};
use crate::game::{Board, Cell, Event, Game, Thing, World};

/// The segments nearest the head, under which no stone forms.
const SPARED: usize = 3;
const MEALS_TO_CRUMBLE: u32 = 2;

pub struct Stone;

impl Rule for Stone {
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            lanes_hold: false,
            routes_hold: false,
            body_frees_from_tail: true,
            meals_per_move: Some(1),
            surveys_per_meal: 2,
        }
    }

    fn after_move(&self, game: &mut Game) {
        let eaters = Vec::from_iter(game.eaters());

        if !eaters.is_empty() {
            age(game, eaters.len() as u32);
        }
        for seat in eaters {
            let body = game.world.snake(seat).body();
            // With beads, a head may lie on an older part of a body.
            let spared =
                Vec::from_iter(body.iter().take(SPARED).copied().chain(game.world.heads()));

            for cell in Vec::from_iter(body.iter().copied().filter(|it| !spared.contains(it))) {
                if game.world.thing_at(cell) != Some(Thing::Mark) {
                    game.world.things.insert(cell, Thing::Stone { meals_left: MEALS_TO_CRUMBLE });
                }
            }
            game.events.push(Event::TurnedToStone { seat });
        }
    }

    /// The oldest stone crumbles at once.
    fn make_room(&self, game: &mut Game) -> bool {
        let oldest = stones(&game.world).map(|(_, meals_left)| meals_left).min();
        oldest.inspect(|&meals_left| game.remove_things(|it| it == Thing::Stone { meals_left }));
        oldest.is_some()
    }

    /// A head that goes for food in a side room could not get away again.
    fn narrowed_board(&self, world: &World) -> Option<Board> {
        stones(world).next()?;

        let mut board = world.board.clone();
        stones(world).for_each(|(cell, _)| board.raise_wall(cell));
        // The least head is taken and not the first, since the order of the seats never matters.
        board.close_dead_ends(world.heads().min()?);
        board.close_side_rooms();
        Some(board)
    }
}

/// Each stone's cell, and the meals that it has left.
fn stones(world: &World) -> impl Iterator<Item = (Cell, u32)> {
    world.things().filter_map(|(cell, thing)| match thing {
        Thing::Stone { meals_left } => Some((cell, meals_left)),
        _ => None,
    })
}

fn age(game: &mut Game, meals: u32) {
    game.remove_things(|it| matches!(it, Thing::Stone { meals_left } if meals_left <= meals));

    for thing in game.world.things.values_mut() {
        if let Thing::Stone { meals_left } = thing {
            *meals_left -= meals;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{at, board_of, cause};
    use crate::game::{Cause, Extra};

    const DRAWING: &str = ". . . . . . . . .
                           . . . . . . . . .
                           > > > @ * * * . .
                           . . . . . . . . .
                           . . . . . . . . .";

    #[test]
    fn stone_forms_behind_the_three_nearest_segments_and_lasts_two_meals() {
        let mut game = board_of(&[Extra::Stone], DRAWING);
        game.play(".");
        assert_eq!(Vec::from_iter(stones(game.world())), [(at(2, 0), 2), (at(2, 1), 2)]);

        // The body leaves the first two cells before each further meal.
        let mut game = board_of(&[Extra::Stone], &DRAWING.replace("* * * . .", "* . . * *"));
        game.play("....");
        assert_eq!(game.world().thing_at(at(2, 0)), Some(Thing::Stone { meals_left: 1 }));
        game.play(".");
        assert_eq!(game.world().thing_at(at(2, 0)), None);
    }

    #[test]
    fn stone_kills_after_the_body_has_left_it() {
        let mut game = board_of(&[Extra::Stone], DRAWING);
        game.play(".ULLLD");
        assert_eq!(cause(&game), Some(Cause::Stone));
    }

    #[test]
    fn the_oldest_stone_crumbles_at_once_if_food_has_nowhere_to_fall() {
        let drawing = "> > > @ *
                       . # # # .
                       . . . . .";
        let mut game = board_of(&[Extra::Stone], drawing);
        game.play(".");
        assert_eq!((stones(game.world()).count(), game.world().foods().count()), (0, 1));
    }
}
