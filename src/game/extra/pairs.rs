//! `pairs`: apples come in pairs, and a head that enters one stands on the other.

use super::{Guarantees, Rule};
use crate::game::{Cell, Event, Food, FoodKind, Game, World};

pub struct Pairs;

impl Rule for Pairs {
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            lanes_hold: false,
            routes_hold: false,
            body_frees_from_tail: false,
            meals_per_move: Some(1),
            surveys_per_meal: 0,
        }
    }

    /// The snake has eaten the apple that it stands on, and the one that it entered goes too.
    fn after_move(&self, game: &mut Game) {
        for event in game.events.clone() {
            if let Event::Ate {
                seat, food: food @ Food { kind: FoodKind::Paired(_), .. }, ..
            } = event
            {
                let entered = partner(&game.world, food);
                game.world.foods.retain(|other| other.kind != food.kind);
                game.world.snakes[seat.index()].note_leap(&game.world.occupancy);
                game.events.extend(entered.map(|from| Event::Leapt { from, to: food.cell }));
            }
        }
    }

    fn restock(&self, game: &mut Game) {
        for number in 1..=game.world.rules.supply.count() {
            let kind = FoodKind::Paired(number);

            if game.world.foods().any(|food| food.kind == kind) {
                continue;
            }
            let Some(first) = game.food_cell() else { return };
            game.add_food(first, kind);

            match game.food_cell() {
                Some(second) => game.add_food(second, kind),
                None => {
                    game.world.foods.pop();
                    game.world.foods.push(Food::new(first, FoodKind::Apple));
                }
            }
        }
    }

    fn landing(&self, world: &World, cell: Cell) -> Option<Cell> {
        partner(world, world.foods[world.food_at(cell)?])
    }
}

fn partner(world: &World, food: Food) -> Option<Cell> {
    let mut others = world.foods().filter(|other| other.cell != food.cell);
    let other =
        others.find(|other| matches!(other.kind, FoodKind::Paired(_)) && other.kind == food.kind);
    other.map(|other| other.cell)
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{at, board_of};
    use crate::game::{Direction, Extra, FoodKind};

    #[test]
    fn a_head_that_enters_one_apple_stands_on_the_other_for_one_meal() {
        let drawing = "t @ a . .
                       . . . . .
                       . . . a .";
        let mut game = board_of(&[Extra::Pairs], drawing);
        game.play(".");

        let (world, snake) = (game.world(), game.world().solo());
        assert_eq!(snake.body(), &[at(2, 3), at(0, 1), at(0, 0)]);
        assert_eq!((snake.heading(), snake.eaten()), (Some(Direction::Right), 1));
        assert_eq!(snake.direction(world.board(), at(0, 1), at(2, 3)), Some(Direction::Right));
        assert_eq!(Vec::from_iter(world.foods().map(|it| it.kind)), [FoodKind::Paired(1); 2]);
    }

    #[test]
    fn the_last_apple_is_single() {
        let mut game = board_of(&[Extra::Pairs], "t > v \n a a @");
        game.play("L");
        assert_eq!(Vec::from_iter(game.world().remaining()), [FoodKind::Apple]);
    }
}
