//! How food, and what comes with it, gets onto the board.

use super::gaps::GapCheck;
use super::{
    Cell, Critter, Dice, Event, Extra, Food, FoodKind, Game, Place, Placement, Stream, Supply,
};

const MEALS_PER_WALL: u32 = 2;
const MEALS_PER_CRITTER: u32 = 5;
/// No wall rises within this many steps of a head.
const WALL_CLEARANCE: u32 = 3;

impl Game {
    pub(super) fn roll(&mut self, stream: Stream) -> Dice {
        self.rolls.next(self.seed, stream)
    }

    /// Lays out what a round begins with.
    pub(super) fn lay_food(&mut self) {
        match self.world.rules.supply.clone() {
            Supply::Numbered => self.lay_numbers(),
            Supply::Laid(cells) => cells.into_iter().for_each(|cell| self.add_apple(cell)),
            Supply::Apples(_) => {}
        }

        self.top_up();
        self.move_toadstool(None);
    }

    /// Follows up a move of the snakes on which `meals` foods were eaten.
    pub(super) fn restock(&mut self, meals: u32) {
        if let Some(critter) = &mut self.world.critter {
            critter.steps_left -= 1;
            self.world.critter.take_if(|critter| critter.steps_left == 0);
        }

        // A crash frees cells, which may make room for an apple that had none.
        if !self.events.is_empty() {
            self.replace_meals(meals);
        }
    }

    fn replace_meals(&mut self, meals: u32) {
        // The toadstool leaves first, so that an apple can have the last free cell.
        let toadstool = if meals > 0 { self.world.toadstool.take() } else { None };
        self.top_up();

        let total = self.world.meals;
        for meal in total - meals + 1..=total {
            if meal % MEALS_PER_WALL == 0 && self.world.rules.has(Extra::Walls) {
                self.raise_wall();
            }
            if meal % MEALS_PER_CRITTER == 0 && self.world.rules.has(Extra::Critter) {
                self.release_critter();
            }
        }

        if meals > 0 {
            self.move_toadstool(toadstool);
        }
    }

    fn top_up(&mut self) {
        while let Supply::Apples(count) = self.world.rules.supply
            && self.world.foods.len() < count.into()
            && let Some(cell) = self.apple_cell()
        {
            self.add_apple(cell);
        }
    }

    fn add_apple(&mut self, cell: Cell) {
        self.world.foods.push(Food::new(cell, FoodKind::Apple));
        self.events.push(Event::Appeared(cell));
    }

    fn apple_cell(&mut self) -> Option<Cell> {
        self.free_cell(Stream::Apple).or_else(|| {
            // The critter gives up the last cell, or the board could not be filled.
            if self.world.foods.is_empty() {
                self.world.critter.take().map(|critter| critter.cell).or_else(|| self.kept_cell())
            } else {
                None
            }
        })
    }

    /// A snake that is out gives up its place too, or the board would pass for full.
    fn kept_cell(&mut self) -> Option<Cell> {
        self.world.places().next()?;
        self.world.give_up_places();
        self.free_cell(Stream::Apple)
    }

    fn free_cell(&mut self, stream: Stream) -> Option<Cell> {
        self.roll(stream).cell(self.world.board.size(), |cell| self.world.is_free(cell))
    }

    fn release_critter(&mut self) {
        let size = self.world.board.size();

        if let Some(cell) = self.free_cell(Stream::Critter) {
            self.world.critter = Some(Critter { cell, steps_left: size.width + size.height });
            self.events.push(Event::Appeared(cell));
        }
    }

    fn raise_wall(&mut self) {
        let mut dice = self.roll(Stream::Wall);
        let world = &self.world;
        let heads = world.heads().chain(world.places().map(Place::head));
        let near = world.board.distances_until(heads, |_, steps| steps == WALL_CLEARANCE);

        let mut gaps = GapCheck::new(&world.board);
        let site = dice.cell(world.board.size(), |cell| {
            world.is_free(cell)
                && near.to(cell).is_none()
                && world.monster.is_none_or(|monster| monster.cell != cell)
                && match world.rules.placement {
                    Placement::Reachable => world.board.can_spare(cell),
                    Placement::NoGaps => gaps.allows(cell),
                }
        });

        if let Some(cell) = site {
            self.world.board.raise_wall(cell);
            self.events.push(Event::Appeared(cell));
        }
    }

    fn move_toadstool(&mut self, previous: Option<Cell>) {
        /// Each trial is a survey of the board. In a maze where that many fail,
        /// the toadstool sits this apple out.
        const TRIALS: u32 = 16;

        if !self.world.rules.has(Extra::Toadstool) {
            return;
        }

        let mut dice = self.roll(Stream::Toadstool);
        let world = &self.world;
        let is_in_front = |cell| {
            world.living().any(|(_, snake)| {
                world.board.neighbor(snake.head(), snake.heading.unwrap_or(snake.facing))
                    == Ok(cell)
            })
        };
        // It stays until a food is eaten, so it must bar the way to none.
        let spares_the_food = |cell| {
            world.heads().all(|head| {
                let board = world.board.with_wall(cell, head);
                world.foods().all(|food| board.is_open(food.cell))
            })
        };

        let (mut trials, mut gaps) = (0, GapCheck::new(&world.board));
        let site = dice.cell(world.board.size(), |cell| {
            let fits = world.is_free(cell) && Some(cell) != previous && !is_in_front(cell);
            trials += u32::from(fits);

            fits && match world.rules.placement {
                Placement::Reachable => trials <= TRIALS && spares_the_food(cell),
                Placement::NoGaps => gaps.allows(cell),
            }
        });

        self.world.toadstool = site;
        self.events.extend(site.map(Event::Appeared));
    }
}
