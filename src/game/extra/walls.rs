//! `walls`: every second meal raises a wall.

use super::{Guarantees, Rule};
use crate::game::gaps::ObstacleCheck;
use crate::game::{Event, Game, Placement, Spot, Stream};

const MEALS_PER_WALL: u32 = 2;
/// No wall rises within this many steps of a head.
const CLEARANCE: u32 = 3;

pub struct Walls;

impl Rule for Walls {
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            lanes_hold: false,
            routes_hold: true,
            body_frees_from_tail: true,
            meals_per_move: Some(1),
            surveys_per_meal: 1,
        }
    }

    fn after_meal(&self, game: &mut Game, nth: u32) {
        if !nth.is_multiple_of(MEALS_PER_WALL) {
            return;
        }

        let mut dice = game.roll(Stream::Wall);
        let world = &game.world;
        let heads = world.heads().chain(world.spots().map(Spot::head));
        let near = world.board.distances_until(heads, |_, steps| steps == CLEARANCE);

        let mut check = ObstacleCheck::new(world);
        let site = dice.cell(world.board.size(), |cell| {
            world.is_free(cell)
                && near.to(cell).is_none()
                && !world.is_monster_on(cell)
                && match world.rules.placement {
                    Placement::Reachable => world.board.can_spare(cell),
                    Placement::NoGaps => check.allows(cell),
                }
        });

        if let Some(cell) = site {
            game.world.board.raise_wall(cell);
            game.events.push(Event::Appeared(cell));
        }
    }
}
