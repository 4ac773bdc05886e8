//! `mirror`: a reflection copies the snake through the centre of the board.

use super::{Guarantees, Rule};
use crate::game::{Board, Cause, Cell, Game, Seat, Stride, World};

pub struct Mirror;

impl Rule for Mirror {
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
        let snake = game.world.solo();

        if snake.stride() != Stride::Still {
            game.feed(Seat::FIRST, opposite(&game.world, snake.head()));
        }
    }

    fn crash(&self, world: &World, to: Cell, vacated: Option<Cell>) -> Option<Cause> {
        let cell = opposite(world, to);
        let holds_body = cell == to || (world.is_occupied(cell) && Some(cell) != vacated);
        (holds_body && world.is_body_solid_on(cell)).then_some(Cause::Reflection)
    }

    fn second_head(&self, world: &World, head: Cell) -> Option<Cell> {
        Some(opposite(world, head))
    }

    fn covers(&self, world: &World, cell: Cell) -> bool {
        opposite(world, cell) == cell || world.is_occupied(opposite(world, cell))
    }

    /// On the centre a head would meet its reflection, so no way to food may need that cell.
    fn narrowed_board(&self, world: &World) -> Option<Board> {
        let size = world.board.size();
        let centre = size.cell(size.area() / 2);
        let is_in_the_way = opposite(world, centre) == centre && world.board.is_floor(centre);
        is_in_the_way.then(|| world.board.with_wall(centre, world.solo().head()))
    }
}

fn opposite(world: &World, cell: Cell) -> Cell {
    world.board.size().mirror(cell)
}

#[cfg(test)]
mod tests {
    use crate::game::testing::{at, board_of, cause};
    use crate::game::{Cause, Extra};

    #[test]
    fn a_head_dies_opposite_its_body_and_on_the_centre() {
        let drawing = ". . . . *
                       > > > v .
                       . . . @ .
                       . . . . .
                       . . . . .";

        for (turn, result) in [("D", true), ("L", true), ("R", false)] {
            let mut game = board_of(&[Extra::Mirror], drawing);
            game.play(turn);
            assert_eq!(cause(&game), result.then_some(Cause::Reflection), "{turn}");
        }
    }

    #[test]
    fn a_head_may_follow_the_tail_of_the_reflection() {
        let drawing = ". . . . *
                       . > > v .
                       . . . @ .
                       . . . . .
                       . . . . .";
        let mut game = board_of(&[Extra::Mirror], drawing);
        game.play("D");
        assert_eq!((cause(&game), game.world().solo().head()), (None, at(3, 3)));
    }

    #[test]
    fn the_reflection_eats_and_floats_over_hazards() {
        let drawing = "t @ . . .
                       . . . . .
                       . . . . .
                       . * ! . .";
        let mut game = board_of(&[Extra::Mirror], drawing);
        game.play("..");

        let snake = game.world().solo();
        assert_eq!((cause(&game), snake.score(), snake.len()), (None, 1, 3));
    }
}
