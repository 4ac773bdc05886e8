//! `crates`: a meal is a crate that has been pushed onto a mark.

use super::{Guarantees, Rule};
use crate::game::supply::Sites;
use crate::game::{Cell, Dice, Direction, Event, Food, FoodKind, Game, Seat, Size, Thing, World};
use std::collections::VecDeque;

pub struct Crates;

impl Rule for Crates {
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            lanes_hold: false,
            routes_hold: false,
            body_frees_from_tail: true,
            meals_per_move: None,
            surveys_per_meal: 2,
        }
    }

    fn after_move(&self, game: &mut Game) {
        let world = &mut game.world;
        let (from, way) = (world.solo().head(), world.solo().facing());

        if world.thing_at(from) != Some(Thing::Crate) {
            return;
        }
        world.things.remove(&from);

        let is_clear = |&cell: &Cell| !world.is_occupied(cell) && !world.is_monster_on(cell);
        match world.board.neighbor(from, way).ok().filter(is_clear) {
            Some(to) if world.thing_at(to) == Some(Thing::Mark) => {
                world.things.remove(&to);
                game.events.push(Event::Pushed { from, to });
                game.eat(Seat::FIRST, Food::new(to, FoodKind::Crate), 1);
            }
            Some(to) if world.is_free(to) => {
                world.things.insert(to, Thing::Crate);
                game.events.push(Event::Pushed { from, to });
            }
            _ => game.events.push(Event::Vanished(from, Thing::Crate)),
        }
    }

    fn restock(&self, game: &mut Game) {
        while game.world.cells_of(Thing::Crate).count() < game.world.rules.supply.count().into()
            && let Some((mark, cell)) = game.find_room(find_sites)
        {
            if game.world.thing_at(mark).is_none() {
                // A mark that has lost its crate, and that no new one could reach, makes way.
                if let Some(spare) = spare_mark(&game.world) {
                    game.world.things.remove(&spare);
                }
                game.put(mark, Thing::Mark);
            }
            game.put(cell, Thing::Crate);
        }
    }
}

/// The cells for a mark and for a crate that could be pushed to it.
fn find_sites(sites: &Sites<'_>, dice: &mut Dice) -> Option<(Cell, Cell)> {
    let world = sites.world;
    let crate_for = |marks: Vec<Cell>, dice: &mut Dice| {
        let pushes = Pushes::to(world, marks);
        sites.draw(dice, |cell| pushes.from(cell).is_some_and(|count| count > 0))
    };
    let can_be_pushed_onto = |mark| {
        Direction::ALL.into_iter().any(|way| {
            step(world, mark, way).is_some_and(|it| sites.fit(it) && step(world, it, way).is_some())
        })
    };

    if let Some(mark) = spare_mark(world)
        && let Some(cell) = crate_for(world.cells_of(Thing::Mark).collect(), dice)
    {
        return Some((mark, cell));
    }
    let mark = sites.draw(dice, can_be_pushed_onto)?;
    Some((mark, crate_for(vec![mark], dice)?))
}

/// A mark, if there are more of them than crates.
fn spare_mark(world: &World) -> Option<Cell> {
    world.cells_of(Thing::Mark).nth(world.cells_of(Thing::Crate).count())
}

/// The next cell, if a crate or a head could stand on it once the body has gone.
fn step(world: &World, from: Cell, way: Direction) -> Option<Cell> {
    let cell = world.board.neighbor(from, way).ok()?;
    (world.board.is_open(cell) && world.thing_at(cell).and_then(Thing::hazard).is_none())
        .then_some(cell)
}

/// For each cell, how many pushes would take a crate from there to a mark, with no body in the way.
pub struct Pushes {
    size: Size,
    counts: Vec<Option<u32>>,
}

impl Pushes {
    /// Pulls a crate away from the marks, in straight lines.
    pub fn to(world: &World, marks: Vec<Cell>) -> Self {
        let (size, gaps) = (world.board.size(), world.board.gaps());
        let mut counts = vec![None; size.area()];
        marks.iter().for_each(|&mark| counts[size.index(mark)] = Some(0));
        let mut stops = VecDeque::from_iter(marks.into_iter().map(|mark| (mark, 0)));

        while let Some((stop, count)) = stops.pop_front() {
            for back in Direction::ALL {
                // To leave a crate short of its mark, the head has to turn aside and get round it.
                let can_turn_aside = |head| {
                    [back.clockwise(), back.anticlockwise()]
                        .into_iter()
                        .any(|way| step(world, head, way).is_some())
                };
                if count > 0
                    && (gaps.contains(&stop)
                        || !step(world, stop, back).is_some_and(can_turn_aside))
                {
                    continue;
                }

                let (mut cell, mut count) = (stop, count);
                while let Some(from) = step(world, cell, back)
                    && step(world, from, back).is_some()
                    && counts[size.index(from)].is_none_or(|known| known > count + 1)
                {
                    (cell, count) = (from, count + 1);
                    counts[size.index(cell)] = Some(count);
                    stops.push_back((cell, count));
                }
            }
        }
        Self { size, counts }
    }

    pub fn from(&self, cell: Cell) -> Option<u32> {
        self.counts[self.size.index(cell)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Extra;
    use crate::game::testing::{at, board_of, cause};

    fn cells(game: &Game, thing: Thing) -> Vec<Cell> {
        game.world().cells_of(thing).collect()
    }

    #[test]
    fn a_crate_is_pushed_one_cell_and_on_a_mark_it_is_a_meal() {
        let drawing = ". . . . . .
                       t @ c . x .
                       . . . . . .";
        let mut game = board_of(&[Extra::Crates], drawing);
        game.play(".");
        assert_eq!((cells(&game, Thing::Crate), game.world().meals()), (vec![at(1, 3)], 0));

        game.play(".");
        assert_eq!((game.world().solo().score(), game.world().solo().len()), (1, 3));
        assert_eq!((cells(&game, Thing::Crate).len(), cells(&game, Thing::Mark).len()), (1, 1));
    }

    #[test]
    fn a_crate_breaks_against_anything_and_another_falls_for_the_same_mark() {
        for obstacle in ["#", "!", "M"] {
            let drawing =
                format!(". . . . . . \n t @ c {obstacle} . . \n . . . . . . \n . . x . . .");
            let mut game = board_of(&[Extra::Crates], &drawing);
            game.play(".");

            assert!(game.events().contains(&Event::Vanished(at(1, 2), Thing::Crate)));
            assert_eq!((cause(&game), game.world().meals()), (None, 0));
            assert_eq!(
                (cells(&game, Thing::Crate).len(), cells(&game, Thing::Mark)),
                (1, vec![at(3, 2)])
            );
        }
    }

    #[test]
    fn no_crate_can_be_pushed_out_of_a_corner_or_off_an_edge() {
        let game = board_of(&[Extra::Crates], "t @ . . . \n . c . . . \n . . x . . \n . . . . .");
        let pushes = Pushes::to(game.world(), vec![at(2, 2)]);

        let counts = [at(3, 4), at(0, 2), at(1, 2), at(1, 1)].map(|cell| pushes.from(cell));
        assert_eq!(counts, [None, None, Some(1), Some(2)]);
    }
}
