//! `wings`: on every third step each apple flies one cell diagonally.

use super::{Guarantees, Rule};
use crate::game::{Cell, Direction, Event, Food, FoodKind, Game, Seat, Stream, World};

const STEPS_PER_FLIGHT: u32 = 3;

pub struct Wings;

impl Rule for Wings {
    /// Besides the apple that a head walks onto, one may fly in from each corner.
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            lanes_hold: false,
            routes_hold: false,
            body_frees_from_tail: true,
            meals_per_move: Some(5),
            surveys_per_meal: 0,
        }
    }

    fn after_move(&self, game: &mut Game) {
        if !game.world.moves.is_multiple_of(STEPS_PER_FLIGHT) {
            return;
        }

        for apple in game.world.foods.clone() {
            let Some(index) = game.world.food_at(apple.cell) else { continue };
            let Some(flown) = game.world.after_flight(apple) else { continue };

            game.world.foods[index] = flown;
            game.events.push(Event::Flew { from: apple.cell, to: flown.cell });
            if let Some(seat) = mouth_on(&game.world, flown.cell) {
                game.feed(seat, flown.cell);
            }
        }
    }

    fn restock(&self, game: &mut Game) {
        while let Some(index) = game.world.foods.iter().position(|it| it.kind == FoodKind::Apple) {
            let mut dice = game.roll(Stream::Flight);
            let vertical = [Direction::Up, Direction::Down][dice.below(2)];
            let horizontal = [Direction::Left, Direction::Right][dice.below(2)];
            game.world.foods[index].kind = FoodKind::Winged([vertical, horizontal]);
        }
    }
}

impl World {
    /// A winged apple as its next flight would leave it, unless it is hemmed in.
    pub fn after_flight(&self, apple: Food) -> Option<Food> {
        let FoodKind::Winged([vertical, horizontal]) = apple.kind else { return None };
        let is_clear = |cell| {
            self.board.size().contains(cell)
                && (self.can_hold_food(cell)
                    || mouth_on(self, cell).is_some() && self.board.is_open(cell))
        };
        let is_clear_toward = |way| is_clear(apple.cell.toward(way));

        // An apple glances off what lies beside it, and comes straight back from a corner.
        let [off_side, off_floor] =
            [[vertical, horizontal.opposite()], [vertical.opposite(), horizontal]];
        let back = [vertical.opposite(), horizontal.opposite()];
        let bounces = match (is_clear_toward(vertical), is_clear_toward(horizontal)) {
            (true, false) => [off_side, back, off_floor],
            (false, true) => [off_floor, back, off_side],
            _ => [back, off_side, off_floor],
        };

        [[vertical, horizontal]].into_iter().chain(bounces).find_map(|ways| {
            let cell = apple.cell.toward(ways[0]).toward(ways[1]);
            // An apple does not squeeze between two corners, or it could fly where no snake can follow.
            let can_fly = is_clear(cell) && ways.into_iter().any(is_clear_toward);
            can_fly.then(|| Food::new(cell, FoodKind::Winged(ways)))
        })
    }
}

fn mouth_on(world: &World, cell: Cell) -> Option<Seat> {
    let mut snakes = world.living();
    snakes.find(|(_, snake)| world.mouths(snake.head()).any(|it| it == cell)).map(|(seat, _)| seat)
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{at, board_of};
    use crate::game::{Cell, Extra, Game};

    fn apple(game: &Game) -> Cell {
        game.world().foods().next().unwrap().cell
    }

    #[test]
    fn an_apple_flies_on_every_third_step_and_glances_off_the_edge() {
        let drawing = "t @ . . . . . . . .
                       . . . . . . . . . .
                       . w . . . . . . . .
                       . . . . . . . . . .";
        let mut game = board_of(&[Extra::Wings], drawing);

        for (steps, cell) in [("..", at(2, 1)), (".", at(3, 2)), ("...", at(2, 3))] {
            game.play(steps);
            assert_eq!(apple(&game), cell);
        }
    }

    #[test]
    fn an_apple_that_flies_onto_a_head_is_eaten_and_one_that_meets_a_body_is_not() {
        for (row, eaten) in [("> > @ . . . . .", 1), (". > > @ . . . .", 0)] {
            let drawing = format!(". . . . . . . . \n . . . . w . . . \n {row}");
            let mut game = board_of(&[Extra::Wings], &drawing);
            game.play("...");

            let snake = game.world().solo();
            assert_eq!((snake.eaten(), snake.len()), (eaten, 3 + eaten as usize));
        }
    }
}
