//! How a snake that crashes in a race gets back into it.

use super::{
    Cell, Dice, Direction, Event, FirstMove, Game, Seat, Snake, Start, Stream, Thing, World,
};
use std::iter;

/// The free cells that a spot has ahead of it.
const LANE: usize = 4;
/// The steps from every other head at which a spot is sought, the best first.
const DISTANCES: [u32; 3] = [10, 7, Comeback::CLEARANCE + 1];
/// A snake faces the longest way that is clear, and looks no further than this.
const SIGHT: usize = 12;

/// The wait of a snake that is out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comeback {
    /// What the crash took from its count.
    pub lost: u32,
    /// The moves of the snakes until it stands on the board. It stays at 0 while there is no spot.
    pub steps_left: u32,
    pub spot: Option<Spot>,
}

/// The cells on which a snake will come back. Nothing is put on them meanwhile.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spot {
    /// The body, head first and never empty. Where a body has no room it is only a head, which will
    /// grow.
    pub body: Vec<Cell>,
    pub facing: Direction,
    /// The cells ahead, nearest first.
    pub lane: Vec<Cell>,
}

impl Comeback {
    /// The most that a crash takes from a snake's count.
    pub const PENALTY: u32 = 3;
    pub const STEPS: u32 = 15;
    /// In these last steps the spot must be fit to come back on, and a new one is shown for at least as
    /// long. Before them it stays where it is, since what is in the way may yet leave.
    pub const NOTICE: u32 = 3;
    /// No snake comes back within this many steps of a head, or of the monster.
    pub const CLEARANCE: u32 = 3;
}

impl Spot {
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.body.iter().chain(&self.lane).copied()
    }
}

impl Snake {
    pub(super) fn sit_out(&mut self) {
        let lost = self.eaten.min(Comeback::PENALTY);
        self.eaten -= lost;
        self.comeback = Some(Comeback { lost, steps_left: Comeback::STEPS, spot: None });
    }
}

impl Game {
    /// Counts a move of the snakes off each wait.
    pub(super) fn count_down_comebacks(&mut self) {
        for comeback in self.world.comebacks_mut() {
            comeback.steps_left = comeback.steps_left.saturating_sub(1);
        }
    }

    /// Sees that each snake that is out has a spot, and brings back those that are due.
    pub(super) fn settle_comebacks(&mut self) {
        let world = &self.world;
        if world.snakes.iter().all(Snake::is_alive) {
            return;
        }

        let mut out: Vec<_> = world
            .snakes()
            .filter_map(|(seat, it)| Some((seat, it, it.comeback.as_ref()?)))
            .collect();
        // The order is not that of the seats, or the first would always have first pick.
        out.sort_by_key(|(_, snake, comeback)| (comeback.steps_left, snake.body(), snake.eaten()));

        let is_spoilt = |comeback: &Comeback| {
            comeback.steps_left <= Comeback::NOTICE
                && comeback.spot.as_ref().is_some_and(|spot| !world.is_fit(spot))
        };
        let out: Vec<_> = out.into_iter().map(|(seat, _, it)| (seat, is_spoilt(it))).collect();

        for &(seat, is_spoilt) in &out {
            if is_spoilt && let Some(comeback) = &mut self.world.snakes[seat.index()].comeback {
                comeback.spot = None;
            }
        }
        for (seat, _) in out {
            self.settle(seat);
        }
    }

    fn settle(&mut self, seat: Seat) {
        let Some(mut comeback) = self.world.snakes[seat.index()].comeback.take() else { return };

        match comeback.spot {
            Some(spot) if comeback.steps_left == 0 => return self.bring_back(seat, spot),
            Some(_) => {}
            None => {
                let dice = self.roll(Stream::Comeback);
                comeback.spot = self.world.find_place(dice);

                if comeback.spot.is_some() {
                    comeback.steps_left = comeback.steps_left.max(Comeback::NOTICE);
                }
            }
        }

        self.world.snakes[seat.index()].comeback = Some(comeback);
    }

    fn bring_back(&mut self, seat: Seat, Spot { body, facing, .. }: Spot) {
        let world = &mut self.world;
        let growth = (world.rules.starting_length() - body.len()) as u32;
        body.iter().for_each(|&cell| world.occupancy.add(cell));

        let snake = &mut world.snakes[seat.index()];
        let (score, eaten) = (snake.score, snake.eaten);
        *snake = Snake::new(&Start { body, facing, growth }, FirstMove::AtOnce);
        (snake.score, snake.eaten) = (score, eaten);

        self.events.push(Event::CameBack { seat });
    }
}

impl World {
    /// The wait of the snake in `seat`, if it is out of a race.
    pub fn comeback(&self, seat: Seat) -> Option<&Comeback> {
        self.snake(seat).comeback.as_ref()
    }

    /// The spots at which snakes will come back.
    pub fn spots(&self) -> impl Iterator<Item = &Spot> {
        self.snakes.iter().filter_map(|snake| snake.comeback.as_ref()?.spot.as_ref())
    }

    pub(super) fn give_up_places(&mut self) {
        self.comebacks_mut().for_each(|comeback| comeback.spot = None);
    }

    fn comebacks_mut(&mut self) -> impl Iterator<Item = &mut Comeback> {
        self.snakes.iter_mut().filter_map(|snake| snake.comeback.as_mut())
    }

    fn threats(&self) -> impl Iterator<Item = Cell> {
        self.heads().chain(self.monster.map(|monster| monster.cell))
    }

    fn is_in_the_way(&self, cell: Cell) -> bool {
        self.is_occupied(cell)
            || self.is_monster_on(cell)
            || self.thing_at(cell).and_then(Thing::hazard).is_some()
    }

    fn is_fit(&self, spot: &Spot) -> bool {
        let near =
            self.board.distances_until(self.threats(), |_, steps| steps == Comeback::CLEARANCE);
        near.to(spot.head()).is_none() && !spot.cells().any(|cell| self.is_in_the_way(cell))
    }

    /// One at random, of those that are about as far from the others as any.
    fn find_place(&self, mut dice: Dice) -> Option<Spot> {
        let others = self.board.distances(self.threats().chain(self.spots().map(Spot::head)));
        let mut ways = Direction::ALL;
        ways.rotate_left(dice.below(Direction::ALL.len()));

        [self.rules.starting_length(), 1].into_iter().find_map(|length| {
            DISTANCES.into_iter().find_map(|distance| {
                let spot = |head| {
                    let is_far = others.to(head).is_none_or(|steps| steps >= distance);
                    if is_far { self.place_at(head, length, ways) } else { None }
                };
                dice.cell(self.board.size(), |head| spot(head).is_some()).and_then(spot)
            })
        })
    }

    fn place_at(&self, head: Cell, length: usize, ways: [Direction; 4]) -> Option<Spot> {
        let line = |way| {
            iter::successors(Some(head), move |&cell| self.board.neighbor(cell, way).ok())
                .take_while(|&cell| self.is_free(cell) && !self.is_in_the_way(cell))
        };

        let spots = ways.into_iter().filter_map(|facing| {
            let body: Vec<Cell> = line(facing.opposite()).take(length).collect();
            // Round a board that wraps, a line comes back to the body.
            let ahead = || line(facing).skip(1).take_while(|cell| !body.contains(cell));
            let (room, lane) = (ahead().take(SIGHT).count(), ahead().take(LANE).collect());

            (body.len() == length && room >= LANE).then_some((room, Spot { body, facing, lane }))
        });
        spots.max_by_key(|&(room, _)| room).map(|(_, spot)| spot)
    }
}
