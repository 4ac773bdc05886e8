//! The fight for space: a few moves of minimax against the nearest opponent.
//!
//! A position is worth the spots that the snake would reach first, less those
//! that another would. Cutting an opponent off needs no rule of its own, since
//! nothing else changes that count so much.

use crate::pilot::atlas::{Atlas, Spot, Table};
use crate::pilot::ripple::{NEVER, Pose, Steps};
use std::collections::VecDeque;

/// Outweighs the spots of any board.
const VICTORY: i32 = 1_000_000;
/// Heads that meet both die, which is bad, but better than dying alone.
const HEAD_ON: i32 = -VICTORY / 2;
/// The spots up to which there is time to look a second step ahead.
const SMALL_BOARD: usize = 900;
/// The spots that are counted, nearest first, so that a large board takes no longer.
const HORIZON: usize = 2500;

/// A snake, as far as the contest needs to know it.
#[derive(Debug, Clone, Copy)]
pub struct Contender {
    pub pose: Pose,
    pub length: Steps,
}

impl Contender {
    fn after(self, next: Spot) -> Self {
        Self { pose: self.pose.after(next), ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Side {
    Own,
    Other,
    /// Reached by both at once.
    Neither,
}

pub struct Contest<'a> {
    atlas: &'a Atlas,
    opens: Table<Steps>,
    /// The other opponents, which claim spots but are not played out.
    bystanders: &'a [Contender],
    depth: Steps,
}

impl<'a> Contest<'a> {
    pub fn new(atlas: &'a Atlas, opens: Table<Steps>, bystanders: &'a [Contender]) -> Self {
        let depth = if atlas.area() <= SMALL_BOARD { 2 } else { 1 };
        Self { atlas, opens, bystanders, depth }
    }

    /// What `own` is sure of by moving to `next`, even if `foe` sees it coming.
    pub fn worth(&mut self, own: Contender, next: Spot, foe: Contender) -> i32 {
        self.worst_reply(own.after(next), foe, 1, i32::MIN)
    }

    fn best_move(&mut self, own: Contender, foe: Contender, step: Steps) -> i32 {
        // A later death is better, since the foe may yet go wrong.
        let mut best = -VICTORY + step as i32;

        for next in own.pose.moves(self.atlas) {
            if self.opens[next] <= step {
                best = best.max(self.worst_reply(own.after(next), foe, step, best));
            }
        }

        best
    }

    /// `own` has moved. The search stops once it is no better off than `to_beat`.
    fn worst_reply(&mut self, own: Contender, foe: Contender, step: Steps, to_beat: i32) -> i32 {
        let mut worst = VICTORY - step as i32;

        for reply in foe.pose.moves(self.atlas) {
            if self.opens[reply] <= step && worst > to_beat {
                worst = worst.min(self.play_on(own, foe.after(reply), step));
            }
        }

        worst
    }

    /// Both have moved.
    fn play_on(&mut self, own: Contender, foe: Contender, step: Steps) -> i32 {
        let heads = [own.pose.head, foe.pose.head];
        if heads[0] == heads[1] {
            return HEAD_ON + step as i32;
        }

        let before = heads.map(|head| self.opens[head]);
        [self.opens[heads[0]], self.opens[heads[1]]] = [step + own.length, step + foe.length];

        let worth = if step < self.depth {
            self.best_move(own, foe, step + 1)
        } else {
            self.territory(own, foe, step)
        };

        [self.opens[heads[0]], self.opens[heads[1]]] = before;
        worth
    }

    /// Spreads from all heads at once, and counts who gets where first.
    fn territory(&self, own: Contender, foe: Contender, step: Steps) -> i32 {
        let mut claims = self.atlas.table((NEVER, Side::Neither));
        let mut frontier = VecDeque::with_capacity(self.atlas.area());
        let others = self.bystanders.iter().chain([&foe]).map(|other| (other, Side::Other));

        for (snake, side) in others.chain([(&own, Side::Own)]) {
            claims[snake.pose.head] = (step, side);
            frontier.push_back(snake.pose.head);
        }

        let mut lead = 0;
        for _ in 0..HORIZON {
            let Some(from) = frontier.pop_front() else { break };
            let (steps, side) = claims[from];
            lead += i32::from(side == Side::Own) - i32::from(side == Side::Other);

            for spot in self.atlas.neighbors(from) {
                let (claimed_at, claimant) = claims[spot];

                if claimed_at == NEVER && self.opens[spot] <= steps + 1 {
                    claims[spot] = (steps + 1, side);
                    frontier.push_back(spot);
                } else if claimed_at == steps + 1 && claimant != side {
                    claims[spot].1 = Side::Neither;
                }
            }
        }

        lead
    }
}
