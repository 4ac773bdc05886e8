//! Breadth-first search in all four directions, on any board.

use super::atlas::{Atlas, Spot, Table};
use crate::game::{Seat, SelfHit, Snake, World};

/// A number of steps from now.
pub type Steps = u32;

pub const NEVER: Steps = Steps::MAX;

/// Where a head is, and the spot behind it, to which it may not turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pose {
    pub head: Spot,
    pub behind: Spot,
}

impl Pose {
    pub fn of(snake: &Snake, atlas: &Atlas) -> Self {
        let behind = match snake.heading() {
            Some(_) => atlas.step(snake.head(), snake.facing().opposite()),
            None => Spot::NOWHERE,
        };

        Self { head: atlas.spot(snake.head()), behind }
    }

    pub fn after(self, next: Spot) -> Self {
        Self { head: next, behind: self.head }
    }

    /// The spots to which it could step, if nothing lay on them.
    pub fn moves(self, atlas: &Atlas) -> impl Iterator<Item = Spot> + use<> {
        let neighbors = atlas.neighbors(self.head).into_iter();
        neighbors.filter(move |&spot| spot != self.behind && spot != Spot::NOWHERE)
    }
}

/// The first step on which the snake in `seat` may enter each spot, if it eats nothing.
pub fn openings(world: &World, atlas: &Atlas, seat: Seat) -> Table<Steps> {
    let mut opens = atlas.table(0);
    opens[Spot::NOWHERE] = NEVER;

    if world.rules().self_hit == SelfHit::Kills {
        for (owner, snake) in world.living() {
            // Another's tail is not to be trusted while its head is next to food.
            let beside = atlas.neighbors(atlas.spot(snake.head()));
            let may_eat = world.foods().any(|food| beside.contains(&atlas.spot(food.cell)));
            let delay = snake.growth() + Steps::from(owner != seat && may_eat);

            for (&cell, steps) in snake.body().iter().rev().zip(1..) {
                opens[atlas.spot(cell)] = steps + delay;
            }
        }
    }

    for cell in world.toadstool().into_iter().chain(world.monster().map(|monster| monster.cell)) {
        opens[atlas.spot(cell)] = NEVER;
    }

    opens
}

/// The spots that a head can reach, and how.
#[derive(Debug)]
pub struct Ripple {
    steps: Table<Steps>,
    came_from: Table<Spot>,
    /// Nearest first.
    reached: Vec<Spot>,
    found: Option<Spot>,
}

impl Ripple {
    /// Spreads as far as it can. `may_enter` is asked about a spot and a step.
    pub fn spread(atlas: &Atlas, from: Pose, may_enter: impl Fn(Spot, Steps) -> bool) -> Self {
        Self::seek(atlas, from, may_enter, |_, _| false)
    }

    /// Spreads until it enters a spot that `is_goal`.
    pub fn seek(
        atlas: &Atlas,
        from: Pose,
        may_enter: impl Fn(Spot, Steps) -> bool,
        is_goal: impl Fn(Spot, Steps) -> bool,
    ) -> Self {
        let mut ripple = Self {
            steps: atlas.table(NEVER),
            came_from: atlas.table(Spot::NOWHERE),
            reached: Vec::with_capacity(atlas.area()),
            found: None,
        };
        ripple.steps[from.head] = 0;
        ripple.came_from[from.head] = from.behind;
        ripple.reached.push(from.head);

        let mut next = 0;
        while let Some(&head) = ripple.reached.get(next) {
            let steps = ripple.steps[head] + 1;
            next += 1;

            for spot in (Pose { head, behind: ripple.came_from[head] }).moves(atlas) {
                if ripple.steps[spot] == NEVER && may_enter(spot, steps) {
                    ripple.steps[spot] = steps;
                    ripple.came_from[spot] = head;
                    ripple.reached.push(spot);

                    if is_goal(spot, steps) {
                        return Self { found: Some(spot), ..ripple };
                    }
                }
            }
        }

        ripple
    }

    /// The steps to `spot`, or [`NEVER`].
    pub fn steps(&self, spot: Spot) -> Steps {
        self.steps[spot]
    }

    pub fn reached(&self) -> &[Spot] {
        &self.reached
    }

    /// The steps to the goal, if one was found.
    pub fn distance(&self) -> Option<Steps> {
        self.found.map(|goal| self.steps[goal])
    }

    /// The way to the goal, last step first.
    pub fn route(&self) -> Option<Vec<Spot>> {
        let back = std::iter::successors(self.found, |&spot| Some(self.came_from[spot]));
        Some(back.take(self.distance()? as usize).collect())
    }
}
