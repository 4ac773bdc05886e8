//! Numbered food, of which one now and then blinks, vanishes and comes back elsewhere.

use super::{Cell, Dice, Event, Food, FoodKind, Game, Millis, Presence, Stream, Supply};
use std::ops::RangeInclusive;

const BLINK_EVERY: RangeInclusive<u64> = 5_000..=10_000;
const BLINK: Millis = Millis(1_000);
const AWAY: Millis = Millis(1_000);

/// The stage of the cycle, which keeps its time even if the blinking food is eaten.
#[derive(Debug, Clone, Copy)]
pub(super) enum Wander {
    Resting,
    Blinking,
    Away,
}

impl Game {
    pub(super) fn lay_numbers(&mut self) {
        for number in 1..=Supply::NUMBERS {
            let mut dice = self.roll(Stream::Apple);
            let cell = self.number_cell(&mut dice, None);
            self.world.foods.extend(cell.map(|cell| Food::new(cell, FoodKind::Numbered(number))));
        }

        let wait = Millis(self.roll(Stream::Blink).within(BLINK_EVERY));
        self.due.food = self.after(wait);
    }

    /// Moves on to the next stage of the cycle.
    pub(super) fn shift_food(&mut self) {
        let mut dice = self.roll(Stream::Blink);
        let wanderer = self.world.foods.iter().position(|food| food.presence != Presence::Here);

        let wait = match self.wander {
            Wander::Resting => {
                let index = dice.below(self.world.foods.len());
                self.world.foods[index].presence = Presence::Blinking;
                self.wander = Wander::Blinking;
                BLINK
            }
            Wander::Blinking => {
                if let Some(index) = wanderer {
                    self.world.foods[index].presence = Presence::Away;
                }
                self.wander = Wander::Away;
                AWAY
            }
            Wander::Away => {
                if let Some(index) = wanderer {
                    let old = self.world.foods[index];
                    let cell = self.number_cell(&mut dice, Some(old.cell)).unwrap_or(old.cell);
                    self.world.foods[index] = Food::new(cell, old.kind);
                    self.events.push(Event::Appeared(cell));
                }
                self.wander = Wander::Resting;
                Millis(dice.within(BLINK_EVERY)) - BLINK - AWAY
            }
        };

        self.due.food = self.after(wait);
    }

    /// A free cell away from the edge, or failing that any free cell.
    fn number_cell(&self, dice: &mut Dice, previous: Option<Cell>) -> Option<Cell> {
        let size = self.world.board.size();
        let is_free = |cell| self.world.can_hold_food(cell) && Some(cell) != previous;

        dice.cell(size, |cell| is_free(cell) && size.inset(cell) >= Supply::NUMBER_INSET)
            .or_else(|| dice.cell(size, is_free))
    }
}
