//! The fight for space: a few moves of minimax against the nearest opponent.
//!
//! A position is worth the cells that the snake would reach first, less those
//! that another would. Cutting an opponent off needs no rule of its own, since
//! nothing else changes that count so much.

use crate::pilot::bfs::{NEVER, Pose, Steps};
use crate::pilot::graph::{CellId, Graph, Table};
use std::collections::VecDeque;

/// Outweighs the cells of any board.
const VICTORY: i32 = 1_000_000;
/// The cells up to which there is time to look a second step ahead.
const SMALL_BOARD: usize = 900;
/// The cells that are counted, nearest first, so that a large board takes no longer.
const HORIZON: usize = 2500;

/// What crashes are worth, in cells.
#[derive(Debug, Clone, Copy)]
pub struct Stakes {
    pub own_crash: i32,
    pub opponents_crash: i32,
    pub head_on: i32,
}

impl Stakes {
    /// The stakes where a crash decides the round. Both dying is bad, but better than dying alone.
    pub const ROUND: Self =
        Self { own_crash: -VICTORY, opponents_crash: VICTORY, head_on: -VICTORY / 2 };
}

/// A snake, as far as the contest needs to know it.
#[derive(Debug, Clone, Copy)]
pub struct Contender {
    pub pose: Pose,
    pub length: Steps,
}

impl Contender {
    fn after(self, next: CellId) -> Self {
        Self { pose: self.pose.after(next), ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Side {
    Own,
    Other,
    /// Both snakes reach the cell at once.
    Neither,
}

pub struct Contest<'a> {
    graph: &'a Graph,
    free_at: Table<Steps>,
    /// The other opponents, which claim cells but are not played out.
    bystanders: &'a [Contender],
    stakes: Stakes,
    depth: Steps,
}

impl<'a> Contest<'a> {
    pub fn new(
        graph: &'a Graph,
        free_at: Table<Steps>,
        bystanders: &'a [Contender],
        stakes: Stakes,
    ) -> Self {
        let depth = if graph.area() <= SMALL_BOARD { 2 } else { 1 };
        Self { graph, free_at, bystanders, stakes, depth }
    }

    /// What `own` is sure of by moving to `next`, even if `opponent` sees it coming.
    pub fn worth(&mut self, own: Contender, next: CellId, opponent: Contender) -> i32 {
        self.worst_reply(own.after(next), opponent, 1, i32::MIN)
    }

    fn best_move(&mut self, own: Contender, opponent: Contender, step: Steps) -> i32 {
        // A later death is better, since the opponent may yet go wrong.
        let mut best = self.stakes.own_crash + step as i32;

        for next in own.pose.moves(self.graph) {
            if self.free_at[next] <= step {
                best = best.max(self.worst_reply(own.after(next), opponent, step, best));
            }
        }

        best
    }

    /// `own` has moved. The search stops once it is no better off than `to_beat`.
    fn worst_reply(
        &mut self,
        own: Contender,
        opponent: Contender,
        step: Steps,
        to_beat: i32,
    ) -> i32 {
        let mut worst = self.stakes.opponents_crash - step as i32;

        for reply in opponent.pose.moves(self.graph) {
            if self.free_at[reply] <= step && worst > to_beat {
                worst = worst.min(self.play_on(own, opponent.after(reply), step));
            }
        }

        worst
    }

    /// Goes on with the search once both snakes have moved.
    fn play_on(&mut self, own: Contender, opponent: Contender, step: Steps) -> i32 {
        let heads = [own.pose.head, opponent.pose.head];
        if heads[0] == heads[1] {
            return self.stakes.head_on + step as i32;
        }

        let before = heads.map(|head| self.free_at[head]);
        [self.free_at[heads[0]], self.free_at[heads[1]]] =
            [step + own.length, step + opponent.length];

        let worth = if step < self.depth {
            self.best_move(own, opponent, step + 1)
        } else {
            self.territory(own, opponent, step)
        };

        [self.free_at[heads[0]], self.free_at[heads[1]]] = before;
        worth
    }

    /// Spreads from all heads at once, and counts who gets where first.
    fn territory(&self, own: Contender, opponent: Contender, step: Steps) -> i32 {
        let mut claims = self.graph.table((NEVER, Side::Neither));
        let mut frontier = VecDeque::with_capacity(self.graph.area());
        let others = self.bystanders.iter().chain([&opponent]).map(|other| (other, Side::Other));

        for (snake, side) in others.chain([(&own, Side::Own)]) {
            claims[snake.pose.head] = (step, side);
            frontier.push_back(snake.pose.head);
        }

        let mut lead = 0;
        for _ in 0..HORIZON {
            let Some(from) = frontier.pop_front() else { break };
            let (steps, side) = claims[from];
            lead += i32::from(side == Side::Own) - i32::from(side == Side::Other);

            for id in self.graph.neighbors(from) {
                let (claimed_at, claimant) = claims[id];

                if claimed_at == NEVER && self.free_at[id] <= steps + 1 {
                    claims[id] = (steps + 1, side);
                    frontier.push_back(id);
                } else if claimed_at == steps + 1 && claimant != side {
                    claims[id].1 = Side::Neither;
                }
            }
        }

        lead
    }
}
