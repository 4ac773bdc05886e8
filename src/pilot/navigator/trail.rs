//! A snake that can be moved in the imagination, and moved back.

use super::lanes::Lanes;
use crate::game::World;
use crate::pilot::atlas::{Atlas, Spot, Table};

/// A step, counted from a little before the tail's.
pub type Time = i32;

/// Far enough from zero for any game, and near enough not to overflow.
pub const NEVER: Time = 1 << 28;

/// Where the head has been. The body is the last `length` spots of it, so a
/// step need not move the tail: it is enough to note when a spot was entered.
#[derive(Debug)]
pub struct Trail {
    prints: Vec<Print>,
    entered: Table<Time>,
    is_apple: Table<bool>,
    apples: Vec<Spot>,
    length: Time,
    area: Time,
}

#[derive(Debug, Clone, Copy)]
struct Print {
    spot: Spot,
    /// When the spot was entered before, so that the step can be taken back.
    earlier: Time,
}

impl Trail {
    pub fn new(world: &World, atlas: &Atlas) -> Self {
        let snake = world.solo();
        let mut trail = Self {
            prints: Vec::new(),
            entered: atlas.table(-NEVER),
            is_apple: atlas.table(false),
            apples: world.foods().map(|food| atlas.spot(food.cell)).collect(),
            length: snake.len() as Time,
            area: atlas.area() as Time,
        };

        // Even a lone head has a spot behind it, to which it may not turn.
        if snake.len() == 1 {
            trail.advance(atlas.step(snake.head(), snake.facing().opposite()));
        }
        for &cell in snake.body().iter().rev() {
            trail.advance(atlas.spot(cell));
        }
        for &apple in &trail.apples {
            trail.is_apple[apple] = true;
        }

        trail.entered[Spot::NOWHERE] = NEVER;
        trail
    }

    /// Whether the game has gone as imagined, with no apple eaten.
    pub fn matches(&self, world: &World, atlas: &Atlas) -> bool {
        let snake = world.solo();

        snake.len() as Time == self.length
            && atlas.spot(snake.head()) == self.head()
            && atlas.spot(snake.tail()) == self.tail()
            && atlas.step(snake.head(), snake.facing().opposite()) == self.at(self.now() - 1)
            && world.foods().map(|food| atlas.spot(food.cell)).eq(self.apples.iter().copied())
    }

    pub fn now(&self) -> Time {
        self.prints.len() as Time - 1
    }

    pub fn length(&self) -> Time {
        self.length
    }

    /// The number of spots that the body leaves free.
    pub fn room(&self) -> Time {
        self.area - self.length
    }

    /// Where the head was at `time`.
    pub fn at(&self, time: Time) -> Spot {
        self.prints[time as usize].spot
    }

    /// Where the head has been after `time`.
    pub fn since(&self, time: Time) -> impl DoubleEndedIterator<Item = Spot> + '_ {
        self.prints[time as usize + 1..].iter().map(|print| print.spot)
    }

    pub fn head(&self) -> Spot {
        self.at(self.now())
    }

    pub fn tail(&self) -> Spot {
        self.at(self.now() + 1 - self.length)
    }

    pub fn apples(&self) -> &[Spot] {
        &self.apples
    }

    pub fn is_apple(&self, spot: Spot) -> bool {
        self.is_apple[spot]
    }

    /// The first step on which the head may enter `spot`, if it eats nothing.
    pub fn opens(&self, spot: Spot) -> Time {
        self.entered[spot] + self.length
    }

    /// The head's exits that the next step may take. There is always one for a
    /// snake that lies on the lanes.
    pub fn open_exits(&self, lanes: &Lanes) -> [Option<Spot>; 2] {
        let now = self.now();
        // Head and tail would then share their one exit, with the body on it.
        let fills_both_twins =
            |spot| self.is_apple[spot] && self.room() > 1 && lanes.are_twins(spot, self.tail());
        let is_open = |spot| {
            self.opens(spot) <= now + 1 && spot != self.at(now - 1) && !fills_both_twins(spot)
        };

        lanes.exits(self.head()).map(|spot| is_open(spot).then_some(spot))
    }

    /// The open exit that was entered longest ago. A snake that always takes it
    /// comes to every spot of the board.
    pub fn stalest_exit(&self, lanes: &Lanes) -> Option<Spot> {
        self.open_exits(lanes).into_iter().flatten().min_by_key(|&spot| self.entered[spot])
    }

    /// How closely the next step would hug things by going to `spot`: 1 for each
    /// edge beside it, and for each segment from 1 at the neck to 0 near the tail.
    pub fn snugness(&self, spot: Spot, lanes: &Lanes) -> f32 {
        let memory = 1 + self.length * 3 / 4;
        let youth = |beside| (self.entered[beside] + memory - self.now() - 1).clamp(0, memory);
        lanes.beside(spot).into_iter().map(youth).sum::<Time>() as f32 / memory as f32
    }

    /// The steps that must still be taken before the whole body lies on `lanes`.
    pub fn steps_off(&self, lanes: &Lanes) -> Time {
        let tail = self.now() + 1 - self.length;
        let last_off =
            (tail..self.now()).rfind(|&time| !lanes.leads(self.at(time), self.at(time + 1)));

        last_off.map_or(0, |time| time + 1 - tail)
    }

    pub fn advance(&mut self, spot: Spot) {
        self.prints.push(Print { spot, earlier: self.entered[spot] });
        self.entered[spot] = self.now();
    }

    pub fn rewind(&mut self, time: Time) {
        for print in self.prints.drain(time as usize + 1..).rev() {
            self.entered[print.spot] = print.earlier;
        }
    }
}
