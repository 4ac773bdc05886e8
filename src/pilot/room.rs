//! Whether a snake has room to wait until its body lets it out.
//!
//! Once the head gets to a segment that has just left, it can follow the body for ever. So
//! all depends on how long it can take to get there. The free cells fall into blocks that
//! single cells join, and a path cannot go back into a block that it has left. Within a
//! block it changes colour on a chessboard with each step. Those two facts bound every path.

use super::bfs::{NEVER, Steps};
use super::graph::{CellId, Graph, Table};
use crate::game::{Cell, Snake};
use std::iter;

/// What the free cells round a head allow, if the snake eats nothing.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    pub cells: usize,
    /// No path through the room's cells is longer than this.
    pub longest: Steps,
    /// The most steps that there can be to spare at any way out. Below 0, it is too late for all.
    pub most_to_spare: i32,
    /// The steps to spare along a path that was really found.
    pub sure_to_spare: i32,
}

/// Keeps its tables from one survey to the next.
#[derive(Debug)]
pub struct Surveyor {
    /// The first step on which each cell may be entered. It is 0 for a free one.
    free_at: Table<Steps>,
    /// A cell's index in `visits`, from 1.
    indices: Table<usize>,
    /// The cells in the order of a depth-first search from the head.
    visits: Vec<Visit>,
    blocks: Vec<Block>,
}

#[derive(Debug, Clone, Copy)]
struct Visit {
    id: CellId,
    parent: usize,
    depth: Steps,
    ways_tried: usize,
    /// The first visit that is next to this one, or to any that was reached through it.
    earliest: usize,
    /// The steps until the first of the segments beside the cell leaves.
    exit: Steps,
    block: usize,
    /// No path from the head gets here later.
    latest: Steps,
}

#[derive(Debug, Clone, Copy)]
struct Block {
    /// The visit through which it is entered.
    door: usize,
    /// Its cells of the door's colour and of the other, the door aside.
    counts: [Steps; 2],
}

impl Room {
    /// A room that is too large to need a survey.
    const AMPLE: Self =
        Self { cells: 0, longest: NEVER, most_to_spare: i32::MAX, sure_to_spare: i32::MAX };
}

impl Surveyor {
    pub fn new(graph: &Graph) -> Self {
        Self {
            free_at: graph.table(0),
            indices: graph.table(0),
            visits: Vec::new(),
            blocks: Vec::new(),
        }
    }

    /// The `avoided` cells count as walls.
    pub fn survey(
        &mut self,
        snake: &Snake,
        graph: &Graph,
        avoided: impl Iterator<Item = Cell>,
    ) -> Room {
        self.lay(snake, graph, avoided);

        let Some(has_colors) = self.walk(graph, graph.id(snake.head()), 3 * snake.len() + 32)
        else {
            return Room { cells: self.visits.len(), ..Room::AMPLE };
        };
        self.find_blocks();
        self.measure(has_colors)
    }

    /// The free cells that the last survey came to.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CellId> {
        self.visits.iter().skip(1).map(|visit| visit.id)
    }

    /// The cells of a loop that the snake can go round for ever: a path that keeps off the
    /// `avoided` cells until the body has made way, and then the body up to the head.
    /// It is empty if the walk comes upon none.
    pub fn lap(
        &mut self,
        snake: &Snake,
        graph: &Graph,
        avoided: impl Iterator<Item = Cell>,
    ) -> Vec<Cell> {
        self.lay(snake, graph, avoided);
        self.walk(graph, graph.id(snake.head()), usize::MAX);

        let to_spare = |visit: &Visit| (visit.depth + 1).checked_sub(visit.exit);
        let ways_out = self.visits.iter().zip(0..).filter_map(|(it, at)| Some((to_spare(it)?, at)));
        let Some((_, end)) = ways_out.max() else { return Vec::new() };
        let segments = snake.len() as Steps + snake.growth() + 1 - self.visits[end].exit;

        let path = iter::successors(Some(end), |&index| Some(self.visits[index].parent))
            .take_while(|&index| index > 0)
            .map(|index| graph.cell(self.visits[index].id));
        let mut lap: Vec<Cell> =
            snake.body().iter().copied().take(segments as usize).chain(path).collect();
        lap.reverse();
        lap
    }

    fn lay(&mut self, snake: &Snake, graph: &Graph, avoided: impl Iterator<Item = Cell>) {
        self.free_at.fill(0);
        self.free_at[CellId::NOWHERE] = NEVER;
        for (&cell, steps) in snake.body().iter().rev().zip(1..) {
            self.free_at[graph.id(cell)] = steps + snake.growth();
        }
        avoided.for_each(|cell| self.free_at[graph.id(cell)] = NEVER);
    }

    /// Visits the free cells, unless there are more than `enough`. Returns true if they alternate in
    /// colour, which a portal or an edge that wraps may spoil.
    fn walk(&mut self, graph: &Graph, head: CellId, enough: usize) -> Option<bool> {
        let (mut here, mut has_colors) = (0, true);

        self.visits.drain(..).for_each(|visit| self.indices[visit.id] = 0);
        self.visit(head, 0, 0);

        loop {
            let Visit { id, parent, depth, ways_tried, earliest, .. } = self.visits[here];

            let Some(&next) = graph.neighbors(id).get(ways_tried) else {
                if here == 0 {
                    return Some(has_colors);
                }
                self.visits[parent].earliest = self.visits[parent].earliest.min(earliest);
                here = parent;
                continue;
            };

            let visit = &mut self.visits[here];
            visit.ways_tried += 1;
            if self.free_at[next] > 0 {
                visit.exit = visit.exit.min(self.free_at[next]);
            }

            if let Some(seen) = self.indices[next].checked_sub(1) {
                visit.earliest = earliest.min(seen);
                has_colors &= self.visits[seen].depth % 2 != depth % 2;
            } else if self.free_at[next] == 0 {
                if self.visits.len() > enough {
                    return None;
                }
                here = self.visit(next, here, depth + 1);
            }
        }
    }

    fn visit(&mut self, id: CellId, parent: usize, depth: Steps) -> usize {
        let earliest = self.visits.len();
        self.visits.push(Visit {
            id,
            parent,
            depth,
            ways_tried: 0,
            earliest,
            exit: NEVER,
            block: 0,
            latest: 0,
        });
        self.indices[id] = self.visits.len();
        earliest
    }

    fn find_blocks(&mut self) {
        self.blocks.clear();

        for index in 1..self.visits.len() {
            let Visit { parent, earliest, depth, .. } = self.visits[index];

            let block = if earliest >= parent {
                self.blocks.push(Block { door: parent, counts: [0; 2] });
                self.blocks.len() - 1
            } else {
                self.visits[parent].block
            };

            let Block { door, counts } = &mut self.blocks[block];
            counts[(depth - self.visits[*door].depth) as usize % 2] += 1;
            self.visits[index].block = block;
        }
    }

    fn measure(&mut self, has_colors: bool) -> Room {
        let mut room = Room {
            cells: self.visits.len(),
            longest: 0,
            most_to_spare: i32::MIN,
            sure_to_spare: i32::MIN,
        };

        for index in 0..self.visits.len() {
            let Visit { depth, exit, block, .. } = self.visits[index];

            if index > 0 {
                let Block { door, counts: [same, other] } = self.blocks[block];
                let within = if !has_colors {
                    same + other
                } else if (depth - self.visits[door].depth).is_multiple_of(2) {
                    2 * same.min(other)
                } else {
                    2 * (same + 1).min(other) - 1
                };
                self.visits[index].latest = self.visits[door].latest + within;
            }

            let latest = self.visits[index].latest;
            room.longest = room.longest.max(latest);

            if exit != NEVER {
                room.most_to_spare = room.most_to_spare.max(latest as i32 + 1 - exit as i32);
                room.sure_to_spare = room.sure_to_spare.max(depth as i32 + 1 - exit as i32);
            }
        }
        room
    }
}
