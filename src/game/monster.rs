//! The monster, which hunts the nearest head on a clock of its own.

use super::extra::{Guarantees, Rule};
use super::{Cause, Cell, Crash, Direction, Event, Game, Hit, Millis, Stream, World};
use std::ops::RangeInclusive;

const WAIT: RangeInclusive<u64> = 200..=600;
/// The steps that lie between it and every head at the start.
const HEAD_START: u32 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Monster {
    pub cell: Cell,
    /// The direction and game time of its latest move.
    pub last_move: Option<(Direction, Millis)>,
}

pub(super) struct Hunt;

impl Rule for Hunt {
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            lanes_hold: false,
            routes_hold: true,
            body_frees_from_tail: true,
            meals_per_move: Some(1),
            surveys_per_meal: 0,
        }
    }

    fn begin(&self, game: &mut Game) {
        game.release_monster();
    }
}

impl Game {
    fn release_monster(&mut self) {
        let mut dice = self.roll(Stream::Monster);
        let size = self.world.board.size();
        let distances = self.world.board.distances(self.world.heads());
        let farthest = size.cells().filter_map(|cell| distances.to(cell)).max();
        let enough = farthest.min(Some(HEAD_START));

        let lair = dice.cell(size, |cell| distances.to(cell) >= enough);
        self.world.monster = lair.map(|cell| Monster { cell, last_move: None });
        self.due.monster = self.after(Millis(dice.within(WAIT)));
    }

    pub(super) fn move_monster(&mut self) {
        let wait = Millis(self.roll(Stream::Monster).within(WAIT));
        self.due.monster = self.after(wait);

        let Some((direction, cell)) = self.world.monster_move() else {
            return;
        };
        let prey =
            self.world.living().find(|(_, snake)| snake.head() == cell).map(|(seat, _)| seat);

        if prey.is_some() && self.world.hit(Cause::Monster) == Hit::Blocks {
            return;
        }

        self.world.monster = Some(Monster { cell, last_move: Some((direction, self.time)) });

        if let Some(seat) = prey {
            self.kill(seat, Crash { cause: Cause::Monster, cell });
            self.settle_comebacks();
            self.judge();
        } else if self.world.is_occupied(cell) {
            self.world.contacts += 1;
            self.events.push(Event::Contact(cell));
        }
    }
}

impl World {
    /// The step that the monster would take now: along a shortest way to the
    /// nearest head, and on the axis on which it is farther off, given a choice.
    pub fn monster_move(&self) -> Option<(Direction, Cell)> {
        let from = self.monster?.cell;
        // Ties go by cell, so that no seat is hunted first.
        let prey = self.heads().min_by_key(|&head| (head.distance(from), head))?;

        let vertical = if prey.row < from.row { Direction::Up } else { Direction::Down };
        let horizontal = if prey.column < from.column { Direction::Left } else { Direction::Right };
        let [first, second] = if prey.row.abs_diff(from.row) >= prey.column.abs_diff(from.column) {
            [vertical, horizontal]
        } else {
            [horizontal, vertical]
        };

        let mut steps = [first, second, second.opposite(), first.opposite()]
            .into_iter()
            .filter_map(|way| Some((way, self.board.neighbor(from, way).ok()?)));

        if self.board.is_plain() {
            return steps.next();
        }

        let distances = self.board.distances_until(self.heads(), |cell, _| cell == from);
        let here = distances.to(from)?;
        steps.find(|&(_, cell)| distances.to(cell).is_some_and(|there| there < here))
    }
}
