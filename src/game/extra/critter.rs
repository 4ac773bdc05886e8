//! `bonus`: every fifth meal brings a critter for a while.

use super::{Guarantees, Rule};
use crate::game::supply::Sites;
use crate::game::{Cell, Event, Game, Seat, Stream, Stride, Thing, World};

const MEALS_PER_CRITTER: u32 = 5;
const POINTS: u32 = 5;

pub struct Critter;

impl Rule for Critter {
    fn guarantees(&self) -> Guarantees {
        Guarantees::ALL
    }

    fn after_move(&self, game: &mut Game) {
        let Some((cell, steps_left)) = take(&mut game.world) else { return };
        let catcher = game.world.living().find(|(_, snake)| snake.head() == cell);

        match catcher.filter(|(_, snake)| snake.stride() != Stride::Still) {
            Some((seat, _)) => catch(game, seat, cell),
            None if steps_left > 1 => {
                game.world.things.insert(cell, Thing::Critter { steps_left: steps_left - 1 });
            }
            None => {}
        }
    }

    /// The critter gives up the last cell, or the board could not be filled.
    fn make_room(&self, game: &mut Game) -> bool {
        !game.world.has_food() && take(&mut game.world).is_some()
    }

    fn after_meal(&self, game: &mut Game, nth: u32) {
        if !nth.is_multiple_of(MEALS_PER_CRITTER) {
            return;
        }

        let (mut dice, size) = (game.roll(Stream::Critter), game.world.board.size());

        if let Some(cell) = Sites::of(&game.world).draw(&mut dice, |_| true) {
            take(&mut game.world);
            game.put(cell, Thing::Critter { steps_left: size.width + size.height });
        }
    }
}

/// Takes the critter off the board, and gives its cell and the steps that it had left.
fn take(world: &mut World) -> Option<(Cell, u32)> {
    let (cell, steps_left) = world.things().find_map(|(cell, thing)| match thing {
        Thing::Critter { steps_left } => Some((cell, steps_left)),
        _ => None,
    })?;
    world.things.remove(&cell);
    Some((cell, steps_left))
}

fn catch(game: &mut Game, seat: Seat, cell: Cell) {
    game.world.snakes[seat.index()].score += POINTS;
    game.events.push(Event::CaughtCritter { seat, cell, points: POINTS });
}
