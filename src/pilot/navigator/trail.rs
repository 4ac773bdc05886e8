//! A snake that can be moved in the imagination, and moved back.

use super::lanes::Lanes;
use crate::game::World;
use crate::pilot::graph::{CellId, Graph, Table};

/// A step, counted from a little before the tail's.
pub type Time = i32;

/// Far enough from zero for any game, and near enough not to overflow.
pub const NEVER: Time = 1 << 28;

/// Where the head has been. The body is the last `length` cells of it, so a
/// step need not move the tail: it is enough to note when a cell was entered.
#[derive(Debug)]
pub struct Trail {
    prints: Vec<Visit>,
    entered: Table<Time>,
    is_apple: Table<bool>,
    apples: Vec<CellId>,
    length: Time,
    area: Time,
}

#[derive(Debug, Clone, Copy)]
struct Visit {
    id: CellId,
    /// When the cell was entered before, so that the step can be taken back.
    earlier: Time,
}

impl Trail {
    pub fn new(world: &World, graph: &Graph) -> Self {
        let snake = world.solo();
        let mut trail = Self {
            prints: Vec::new(),
            entered: graph.table(-NEVER),
            is_apple: graph.table(false),
            apples: world.foods().map(|food| graph.id(food.cell)).collect(),
            length: snake.len() as Time,
            area: graph.area() as Time,
        };

        // Even a lone head has a cell behind it, to which it may not turn.
        if snake.len() == 1 {
            trail.advance(graph.step(snake.head(), snake.facing().opposite()));
        }
        for &cell in snake.body().iter().rev() {
            trail.advance(graph.id(cell));
        }
        for &apple in &trail.apples {
            trail.is_apple[apple] = true;
        }

        trail.entered[CellId::NOWHERE] = NEVER;
        trail
    }

    /// Whether the game has gone as imagined, with no apple eaten.
    pub fn matches(&self, world: &World, graph: &Graph) -> bool {
        let snake = world.solo();

        snake.len() as Time == self.length
            && graph.id(snake.head()) == self.head()
            && graph.id(snake.tail()) == self.tail()
            && graph.step(snake.head(), snake.facing().opposite()) == self.at(self.now() - 1)
            && world.foods().map(|food| graph.id(food.cell)).eq(self.apples.iter().copied())
    }

    pub fn now(&self) -> Time {
        self.prints.len() as Time - 1
    }

    pub fn length(&self) -> Time {
        self.length
    }

    /// The number of cells that the body leaves free.
    pub fn room(&self) -> Time {
        self.area - self.length
    }

    /// The cell that the head was on at `time`.
    pub fn at(&self, time: Time) -> CellId {
        self.prints[time as usize].id
    }

    /// The cells that the head has been on after `time`.
    pub fn since(&self, time: Time) -> impl DoubleEndedIterator<Item = CellId> + '_ {
        self.prints[time as usize + 1..].iter().map(|print| print.id)
    }

    pub fn head(&self) -> CellId {
        self.at(self.now())
    }

    pub fn tail(&self) -> CellId {
        self.at(self.now() + 1 - self.length)
    }

    pub fn apples(&self) -> &[CellId] {
        &self.apples
    }

    pub fn is_apple(&self, id: CellId) -> bool {
        self.is_apple[id]
    }

    /// The first step on which the head may enter `id`, if it eats nothing.
    pub fn free_at(&self, id: CellId) -> Time {
        self.entered[id] + self.length
    }

    /// The head's exits that the next step may take. There is always one for a
    /// snake that lies on the lanes.
    pub fn open_exits(&self, lanes: &Lanes) -> [Option<CellId>; 2] {
        let now = self.now();
        // Head and tail would then share their one exit, with the body on it.
        let fills_both_twins =
            |id| self.is_apple[id] && self.room() > 1 && lanes.are_twins(id, self.tail());
        let is_open =
            |id| self.free_at(id) <= now + 1 && id != self.at(now - 1) && !fills_both_twins(id);

        lanes.exits(self.head()).map(|id| is_open(id).then_some(id))
    }

    /// The open exit that was entered longest ago. A snake that always takes it
    /// comes to every cell of the board.
    pub fn stalest_exit(&self, lanes: &Lanes) -> Option<CellId> {
        self.open_exits(lanes).into_iter().flatten().min_by_key(|&id| self.entered[id])
    }

    /// How closely the next step would hug things by going to `id`: 1 for each
    /// edge beside it, and for each segment from 1 at the neck to 0 near the tail.
    pub fn adjacency(&self, id: CellId, lanes: &Lanes) -> f32 {
        let memory = 1 + self.length * 3 / 4;
        let youth = |beside| (self.entered[beside] + memory - self.now() - 1).clamp(0, memory);
        lanes.beside(id).into_iter().map(youth).sum::<Time>() as f32 / memory as f32
    }

    /// The steps that must still be taken before the whole body lies on `lanes`.
    pub fn steps_off(&self, lanes: &Lanes) -> Time {
        let tail = self.now() + 1 - self.length;
        let last_off =
            (tail..self.now()).rfind(|&time| !lanes.leads(self.at(time), self.at(time + 1)));

        last_off.map_or(0, |time| time + 1 - tail)
    }

    pub fn advance(&mut self, id: CellId) {
        self.prints.push(Visit { id, earlier: self.entered[id] });
        self.entered[id] = self.now();
    }

    pub fn rewind(&mut self, time: Time) {
        for print in self.prints.drain(time as usize + 1..).rev() {
            self.entered[print.id] = print.earlier;
        }
    }
}
