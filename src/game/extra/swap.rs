//! `swap`: after each meal the tail becomes the head.

use super::{Guarantees, Rule};
use crate::game::{Event, Game, Seat, Stride};

/// The steps for which the snake then rests, so that its player can find the new head.
const REST: u32 = 3;

pub struct Swap;

impl Rule for Swap {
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
        // Several meals on one step make one swap.
        for seat in Seat::ALL {
            if game.eaters().any(|eater| eater == seat) {
                let snake = &mut game.world.snakes[seat.index()];
                snake.reverse(&game.world.board);
                (snake.rest, snake.stride) = (REST, Stride::Swapped);
                game.events.push(Event::Swapped { seat });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{at, board_of};
    use crate::game::{Direction, Extra};

    const DRAWING: &str = ". . . . . .
                           . . v . . .
                           . . > @ * .
                           . . . . . .";

    #[test]
    fn a_meal_reverses_the_body_and_the_new_head_faces_away_from_its_neck() {
        let mut game = board_of(&[Extra::Swap], DRAWING);
        game.play(".");

        let snake = game.world().solo();
        assert_eq!(snake.body(), &[at(1, 2), at(2, 2), at(2, 3), at(2, 4)]);
        assert_eq!(snake.heading(), Some(Direction::Up));
    }

    #[test]
    fn the_snake_rests_for_three_steps_and_a_turn_made_in_them_counts() {
        let mut game = board_of(&[Extra::Swap], DRAWING);
        game.play("..L.");
        assert_eq!(game.world().solo().head(), at(1, 2));

        game.play(".");
        assert_eq!(game.world().solo().head(), at(1, 1));
    }
}
