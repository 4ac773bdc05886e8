//! How food gets onto the board.

use super::{Board, Cell, Dice, Event, Food, FoodKind, Game, Stream, Supply, Thing, World};

/// The cells on which food may fall just now.
pub(super) struct Sites<'a> {
    pub world: &'a World,
    narrowed_boards: Vec<Board>,
}

impl<'a> Sites<'a> {
    pub fn of(world: &'a World) -> Self {
        Self { world, narrowed_boards: world.narrowed_boards().collect() }
    }

    pub fn fit(&self, cell: Cell) -> bool {
        self.world.can_hold_food(cell) && self.narrowed_boards.iter().all(|it| it.is_open(cell))
    }

    /// One at random, of those that `suit`.
    pub fn draw(&self, dice: &mut Dice, suit: impl Fn(Cell) -> bool) -> Option<Cell> {
        dice.cell(self.world.board.size(), |cell| self.fit(cell) && suit(cell))
    }
}

impl Game {
    pub(super) fn roll(&mut self, stream: Stream) -> Dice {
        self.rolls.next(self.seed, stream)
    }

    /// Lays out what a round begins with.
    pub(super) fn furnish(&mut self) {
        match self.world.rules.supply.clone() {
            Supply::Numbered => self.lay_numbers(),
            Supply::Laid(cells) => {
                cells.into_iter().for_each(|it| self.add_food(it, FoodKind::Apple))
            }
            Supply::Apples(_) | Supply::ByExtra(_) => self.restock(),
        }
        self.apply(|rule, game| rule.begin(game));
    }

    /// Replaces the food that is missing.
    pub(super) fn restock(&mut self) {
        while let Supply::Apples(count) = self.world.rules.supply
            && self.world.foods.len() < count.into()
            && let Some(cell) = self.food_cell()
        {
            self.add_food(cell, FoodKind::Apple);
        }
        self.apply(|rule, game| rule.restock(game));
    }

    pub(super) fn food_cell(&mut self) -> Option<Cell> {
        self.find_room(|sites, dice| sites.draw(dice, |_| true))
    }

    /// What `find` chooses among the sites for food. While it finds nothing, other things make way.
    pub(super) fn find_room<T>(
        &mut self,
        find: impl Fn(&Sites<'_>, &mut Dice) -> Option<T>,
    ) -> Option<T> {
        let mut dice = self.roll(Stream::Apple);

        loop {
            if let Some(found) = find(&Sites::of(&self.world), &mut dice) {
                return Some(found);
            }

            let mut has_made_room = false;
            self.apply(|rule, game| has_made_room = has_made_room || rule.make_room(game));

            if !has_made_room {
                // A snake that is out gives up its spot too, or the board would pass for full.
                self.world.spots().next().filter(|_| !self.world.has_food())?;
                self.world.give_up_places();
                dice = self.roll(Stream::Apple);
            }
        }
    }

    pub(super) fn add_food(&mut self, cell: Cell, kind: FoodKind) {
        self.world.foods.push(Food::new(cell, kind));
        self.events.push(Event::Appeared(cell));
    }

    pub(super) fn put(&mut self, cell: Cell, thing: Thing) {
        self.world.things.insert(cell, thing);
        self.events.push(Event::Appeared(cell));
    }

    pub(super) fn remove_things(&mut self, is_meant: impl Fn(Thing) -> bool) {
        let removed = self.world.things.extract_if(.., |_, thing| is_meant(*thing));
        self.events.extend(removed.map(|(cell, thing)| Event::Vanished(cell, thing)));
    }
}
