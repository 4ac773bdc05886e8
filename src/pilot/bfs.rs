//! Breadth-first search in all four directions, on any board.

use super::graph::{CellId, Graph, Table};
use crate::game::{Seat, Snake, World};

/// A number of steps from now.
pub type Steps = u32;

pub const NEVER: Steps = Steps::MAX;

/// Where a head is, and the cell behind it, to which it may not turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pose {
    pub head: CellId,
    pub behind: CellId,
}

impl Pose {
    pub fn of(snake: &Snake, graph: &Graph) -> Self {
        let behind = match snake.heading() {
            Some(_) => graph.step(snake.head(), snake.facing().opposite()),
            None => CellId::NOWHERE,
        };

        Self { head: graph.id(snake.head()), behind }
    }

    pub fn after(self, next: CellId) -> Self {
        Self { head: next, behind: self.head }
    }

    /// The cells to which it could step, if nothing lay on them.
    pub fn moves(self, graph: &Graph) -> impl Iterator<Item = CellId> + use<> {
        let neighbors = graph.neighbors(self.head).into_iter();
        neighbors.filter(move |&id| id != self.behind && id != CellId::NOWHERE)
    }
}

/// The first step on which the snake in `seat` may enter each cell, if it eats nothing.
pub fn free_times(world: &World, graph: &Graph, seat: Seat) -> Table<Steps> {
    let mut free_at = graph.table(0);
    free_at[CellId::NOWHERE] = NEVER;

    for (owner, snake) in world.living() {
        // Another's tail is not to be trusted while its head is next to food.
        let beside = graph.neighbors(graph.id(snake.head()));
        let may_eat = world.foods().any(|food| beside.contains(&graph.id(food.cell)));
        let delay = snake.growth() + snake.rest() + Steps::from(owner != seat && may_eat);

        for (&cell, steps) in snake.body().iter().rev().zip(1..) {
            if world.is_body_solid_on(cell) {
                // The second of these is the cell of its reflection, if it has one.
                world.mouths(cell).for_each(|cell| free_at[graph.id(cell)] = steps + delay);
            }
        }
    }

    for cell in world.hazards().chain(world.monster().map(|monster| monster.cell)) {
        free_at[graph.id(cell)] = NEVER;
    }

    free_at
}

/// How many cells the snake in `seat` could get to.
pub fn room(world: &World, graph: &Graph, seat: Seat) -> usize {
    let (snake, free_at) = (world.snake(seat), free_times(world, graph, seat));
    let may_enter = |id, steps| free_at[id] <= steps + snake.rest();
    Bfs::spread(graph, Pose::of(snake, graph), may_enter).reached().len()
}

/// The cells that a head can reach, and how.
#[derive(Debug)]
pub struct Bfs {
    steps: Table<Steps>,
    came_from: Table<CellId>,
    /// The cells that the search has reached, nearest first.
    reached: Vec<CellId>,
    found: Option<CellId>,
}

impl Bfs {
    /// Spreads as far as it can. `may_enter` is asked about a cell and a step.
    pub fn spread(graph: &Graph, from: Pose, may_enter: impl Fn(CellId, Steps) -> bool) -> Self {
        Self::seek(graph, from, may_enter, |_, _| false)
    }

    /// Spreads until it enters a cell that `is_goal`.
    pub fn seek(
        graph: &Graph,
        from: Pose,
        may_enter: impl Fn(CellId, Steps) -> bool,
        is_goal: impl Fn(CellId, Steps) -> bool,
    ) -> Self {
        let mut bfs = Self {
            steps: graph.table(NEVER),
            came_from: graph.table(CellId::NOWHERE),
            reached: Vec::with_capacity(graph.area()),
            found: None,
        };
        bfs.steps[from.head] = 0;
        bfs.came_from[from.head] = from.behind;
        bfs.reached.push(from.head);

        let mut next = 0;
        while let Some(&head) = bfs.reached.get(next) {
            let steps = bfs.steps[head] + 1;
            next += 1;

            for id in (Pose { head, behind: bfs.came_from[head] }).moves(graph) {
                if bfs.steps[id] == NEVER && may_enter(id, steps) {
                    bfs.steps[id] = steps;
                    bfs.came_from[id] = head;
                    bfs.reached.push(id);

                    if is_goal(id, steps) {
                        return Self { found: Some(id), ..bfs };
                    }
                }
            }
        }

        bfs
    }

    /// The steps to `id`, or [`NEVER`].
    pub fn steps(&self, id: CellId) -> Steps {
        self.steps[id]
    }

    pub fn reached(&self) -> &[CellId] {
        &self.reached
    }

    /// The steps to the goal, if one was found.
    pub fn distance(&self) -> Option<Steps> {
        self.found.map(|goal| self.steps[goal])
    }

    /// The way to the goal, last step first.
    pub fn route(&self) -> Option<Vec<CellId>> {
        let back = std::iter::successors(self.found, |&id| Some(self.came_from[id]));
        Some(back.take(self.distance()? as usize).collect())
    }
}
