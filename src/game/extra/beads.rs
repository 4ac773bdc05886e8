//! `beads`: the body is solid only on cells where row + column is even.

use super::{Guarantees, Rule};
use crate::game::{Cell, Event, Game, Stride};

pub struct Beads;

impl Rule for Beads {
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            lanes_hold: false,
            routes_hold: false,
            body_frees_from_tail: false,
            meals_per_move: Some(1),
            surveys_per_meal: 0,
        }
    }

    fn after_move(&self, game: &mut Game) {
        let moved = game.world.living().filter(|(_, snake)| snake.stride() != Stride::Still);
        let heads = moved.map(|(_, snake)| snake.head());
        let crossings = heads.filter(|&head| game.world.occupancy.count(head) > 1);
        game.events.extend(crossings.map(Event::Crossed));
    }

    fn softens(&self, cell: Cell) -> bool {
        (cell.row + cell.column) % 2 == 1
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{at, board_of, cause};
    use crate::game::{Cause, Event, Extra};

    #[test]
    fn a_head_crosses_between_beads_and_dies_on_one() {
        let drawing = ". . . . . *
                       > > > > v .
                       . . . @ < .";
        let mut game = board_of(&[Extra::Beads], drawing);
        game.play("U");
        assert_eq!(cause(&game), Some(Cause::OwnBody));

        let mut game = board_of(&[Extra::Beads], drawing);
        game.play(".U");
        assert_eq!(game.events(), [Event::Crossed(at(1, 2))]);
        game.play(".");
        assert_eq!((cause(&game), game.world().solo().head()), (None, at(0, 2)));
    }
}
