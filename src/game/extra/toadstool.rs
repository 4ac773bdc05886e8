//! `poison`: a toadstool kills, and moves with each meal.

use super::{Guarantees, Rule};
use crate::game::gaps::ObstacleCheck;
use crate::game::{Event, Game, Placement, Stream, Thing};

/// The most cells that are tried. Under the first revision each trial is a survey of the board, so
/// in a maze where this many fail, no toadstool comes until the next apple.
const TRIALS: u32 = 16;

pub struct Toadstool;

impl Rule for Toadstool {
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            lanes_hold: false,
            routes_hold: true,
            body_frees_from_tail: true,
            meals_per_move: Some(1),
            surveys_per_meal: 1,
        }
    }

    fn begin(&self, game: &mut Game) {
        grow(game);
    }

    /// The toadstool leaves before the food is replaced, so that an apple can have the last free cell.
    fn after_move(&self, game: &mut Game) {
        if game.eaters().next().is_some() {
            game.remove_things(|thing| thing == Thing::Toadstool);
        }
    }

    fn after_meal(&self, game: &mut Game, nth: u32) {
        if nth == game.world.meals {
            grow(game);
        }
    }
}

fn grow(game: &mut Game) {
    let mut dice = game.roll(Stream::Toadstool);
    let world = &game.world;
    let has_just_left = |cell| game.events.contains(&Event::Vanished(cell, Thing::Toadstool));
    let is_in_front = |cell| {
        world.living().any(|(_, snake)| {
            world.board.neighbor(snake.head(), snake.heading.unwrap_or(snake.facing)) == Ok(cell)
        })
    };
    // The toadstool stays until a food is eaten, so it must bar the way to none.
    let spares_the_food = |cell| {
        world.heads().all(|head| {
            let board = world.board.with_wall(cell, head);
            world.foods().all(|food| board.is_open(food.cell))
        })
    };

    let (mut trials, mut check) = (0, ObstacleCheck::new(world));
    let site = dice.cell(world.board.size(), |cell| {
        let fits = world.is_free(cell) && !has_just_left(cell) && !is_in_front(cell);
        trials += u32::from(fits);

        fits && match world.rules.placement {
            Placement::Reachable => trials <= TRIALS && spares_the_food(cell),
            Placement::NoGaps => check.allows(cell),
        }
    });

    if let Some(cell) = site {
        game.put(cell, Thing::Toadstool);
    }
}
