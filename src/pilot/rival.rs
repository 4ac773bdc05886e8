//! The computer snakes of a match.
//!
//! Each gives its few moves a mark and takes the best. The skills differ in what
//! they look at: the next cell, the room behind it, or what the others will do.

use super::atlas::{Atlas, Spot, Table};
use super::chance::Chance;
use super::ripple::{self, NEVER, Pose, Ripple, Steps};
use super::threat::Threat;
use crate::game::{Direction, Seat, World};
use crate::setup::Skill;

/// Easy misses one turn in this many, as a person does whose key comes late.
const EASY_LAPSE: usize = 25;

/// Steers one snake of a match.
#[derive(Debug)]
pub struct Rival {
    skill: Skill,
    chance: Chance,
    atlas: Atlas,
}

impl Rival {
    /// The `seed` is for its own whims and mistakes.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, chance: Chance::new(seed), atlas: Atlas::default() }
    }

    /// The way for the snake in `seat` to go on its next move.
    pub fn steer(&mut self, world: &World, seat: Seat) -> Option<Direction> {
        let (_, snake) = world.living().find(|&(other, _)| other == seat)?;
        self.atlas.update(world.board());

        if self.skill == Skill::Easy && self.chance.one_in(EASY_LAPSE) {
            return None;
        }

        let view = View::new(world, &self.atlas, seat);
        let ahead = self.atlas.step(snake.head(), snake.facing());

        let next = view.moves(view.own).max_by_key(|&next| {
            let mark = match self.skill {
                Skill::Easy => view.glance(next),
                Skill::Normal => view.look(next),
                Skill::Hard => view.study(next),
            };

            // Going straight looks more purposeful than a zigzag.
            (mark, next == ahead && !self.chance.one_in(8), self.chance.below(256))
        })?;

        world.board().direction(snake.head(), self.atlas.cell(next))
    }
}

/// What a move is worth. Each field outweighs all those after it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Mark {
    /// The spots to move about in, up to as many as it needs.
    room: usize,
    /// No head and no monster can get there on the same step.
    is_clear: bool,
    gain: i64,
}

/// The match as one snake sees it.
struct View<'a> {
    atlas: &'a Atlas,
    own: Pose,
    length: usize,
    others: Vec<Pose>,
    opens: Table<Steps>,
    foods: Vec<Spot>,
    threat: Option<Threat>,
}

impl<'a> View<'a> {
    fn new(world: &World, atlas: &'a Atlas, seat: Seat) -> Self {
        let snake = world.snake(seat);
        let others = world.living().filter(|&(other, _)| other != seat);

        Self {
            atlas,
            own: Pose::of(snake, atlas),
            length: snake.len(),
            others: others.map(|(_, other)| Pose::of(other, atlas)).collect(),
            opens: ripple::openings(world, atlas),
            foods: world.foods().map(|food| atlas.spot(food.cell)).collect(),
            threat: Threat::to(snake, world, atlas),
        }
    }

    /// The moves from `pose` that run into nothing that is there now.
    fn moves(&self, pose: Pose) -> impl Iterator<Item = Spot> {
        pose.moves(self.atlas).filter(|&spot| self.opens[spot] <= 1)
    }

    /// Where a head could go after its move to `next`.
    fn reach(&self, pose: Pose, next: Spot) -> Ripple {
        Ripple::spread(self.atlas, pose.after(next), |spot, steps| self.opens[spot] <= steps + 1)
    }

    fn is_clear(&self, next: Spot) -> bool {
        self.others.iter().all(|&other| self.moves(other).all(|spot| spot != next))
            && self.threat.as_ref().is_none_or(|threat| threat.spares_now(next))
    }

    fn steps_to_food(&self, reach: &Ripple) -> i64 {
        let nearest = self.foods.iter().map(|&food| reach.steps(food)).min();
        nearest.unwrap_or(NEVER).min(self.atlas.area() as Steps).into()
    }

    /// Easy makes for the food, and sees a trap only if it is a small one.
    fn glance(&self, next: Spot) -> Mark {
        const SIGHT: usize = 3;

        let reach = self.reach(self.own, next);
        Mark {
            room: reach.reached().len().min(SIGHT),
            is_clear: self.is_clear(next),
            gain: -self.steps_to_food(&reach),
        }
    }

    /// Normal makes for the food too, but only where its body would fit.
    fn look(&self, next: Spot) -> Mark {
        let reach = self.reach(self.own, next);

        Mark {
            room: reach.reached().len().min(self.length + 2),
            is_clear: self.is_clear(next),
            gain: -self.steps_to_food(&reach),
        }
    }

    /// Hard claims the spots that it can reach first, whatever the others reply.
    fn study(&self, next: Spot) -> Mark {
        let reach = self.reach(self.own, next);
        let may_enter = |spot, steps| self.opens[spot] <= steps && (spot != next || steps == 1);
        let theirs: Vec<Ripple> =
            self.others.iter().map(|&other| Ripple::spread(self.atlas, other, may_enter)).collect();
        let their_steps =
            |spot| theirs.iter().map(|ripple| ripple.steps(spot)).min().unwrap_or(NEVER);
        let own_steps = |spot| reach.steps(spot).saturating_add(1);

        let own =
            reach.reached().iter().filter(|&&spot| own_steps(spot) < their_steps(spot)).count();
        let lost = self.atlas.spots().filter(|&spot| their_steps(spot) < own_steps(spot)).count();
        let side = self.atlas.area().isqrt() as f32;
        let hunger = side as i64;

        Mark {
            room: (own * 2).min(reach.reached().len()).min(self.length + 2),
            is_clear: self.is_clear(next),
            gain: own as i64 - lost as i64 - hunger * self.steps_to_food(&reach),
        }
    }
}
