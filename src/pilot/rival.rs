//! The computer snakes of a match.
//!
//! Each gives its few moves a mark and takes the best. The skills differ in what
//! they look at: the next cell, the room behind it, or what the others will do.

mod contest;
mod patience;

use super::atlas::{Atlas, Spot, Table};
use super::chance::Chance;
use super::ripple::{self, NEVER, Pose, Ripple, Steps};
use super::threat::Threat;
use crate::game::{Direction, Seat, Snake, World};
use crate::setup::Skill;
use contest::{Contender, Contest};
use patience::{Mood, Patience};

/// Easy misses one turn in this many, as a person does whose key comes late.
const EASY_LAPSE: usize = 12;
/// The spots of room beyond which Easy sees no difference.
const EASY_SIGHT: usize = 2;
/// Between equal moves a rival goes straight, except one time in this many. That
/// looks more purposeful than a zigzag, and no two rounds go alike.
const SWERVE: usize = 8;

/// Steers one snake of a match.
#[derive(Debug)]
pub struct Rival {
    skill: Skill,
    chance: Chance,
    patience: Patience,
    atlas: Atlas,
}

impl Rival {
    /// The `seed` is for its own whims and mistakes.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            chance: Chance::new(seed),
            patience: Patience::default(),
            atlas: Atlas::default(),
        }
    }

    /// The way for the snake in `seat` to go on its next move.
    pub fn steer(&mut self, world: &World, seat: Seat) -> Option<Direction> {
        let (_, snake) = world.living().find(|&(other, _)| other == seat)?;
        let mood = self.patience.wait(world, &mut self.chance);
        self.atlas.update(world.board());

        if self.skill == Skill::Easy && self.chance.one_in(EASY_LAPSE) {
            return None;
        }

        let view = View::new(world, &self.atlas, seat);
        let ahead = self.atlas.step(snake.head(), snake.facing());

        let next = view.moves(view.own.pose).max_by_key(|&next| {
            let mark = match self.skill {
                Skill::Easy => view.glance(next),
                Skill::Hard if mood == Mood::Calm => view.study(next),
                Skill::Normal | Skill::Hard => view.look(next),
            };
            let mark = Mark { avoids_heads: mark.avoids_heads || mood == Mood::Reckless, ..mark };

            (mark, next == ahead && !self.chance.one_in(SWERVE), self.chance.below(256))
        })?;

        world.board().direction(snake.head(), self.atlas.cell(next))
    }
}

/// What a move is worth. Each field outweighs all those after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mark {
    /// The spots to move about in, up to as many as it needs.
    room: usize,
    avoids_monster: bool,
    /// No other head can get there on the same step.
    avoids_heads: bool,
    gain: i32,
}

/// The match as one snake sees it.
struct View<'a> {
    atlas: &'a Atlas,
    own: Contender,
    /// Nearest first.
    others: Vec<Contender>,
    opens: Table<Steps>,
    foods: Vec<Spot>,
    threat: Option<Threat>,
}

impl<'a> View<'a> {
    fn new(world: &World, atlas: &'a Atlas, seat: Seat) -> Self {
        let snake = world.snake(seat);
        let contender = |snake: &Snake| Contender {
            pose: Pose::of(snake, atlas),
            length: snake.len() as Steps,
        };

        let mut others: Vec<_> = world.living().filter(|&(other, _)| other != seat).collect();
        others.sort_by_key(|(_, other)| (other.head().distance(snake.head()), other.head()));

        Self {
            atlas,
            own: contender(snake),
            others: others.into_iter().map(|(_, other)| contender(other)).collect(),
            opens: ripple::openings(world, atlas, seat),
            foods: world.foods().map(|food| atlas.spot(food.cell)).collect(),
            threat: Threat::to(snake, world, atlas),
        }
    }

    /// The moves from `pose` that run into nothing that is there now.
    fn moves(&self, pose: Pose) -> impl Iterator<Item = Spot> {
        pose.moves(self.atlas).filter(|&spot| self.opens[spot] <= 1)
    }

    /// Where its head could go after a move to `next`.
    fn reach(&self, next: Spot) -> Ripple {
        Ripple::spread(self.atlas, self.own.pose.after(next), |spot, steps| {
            self.opens[spot] <= steps + 1
        })
    }

    fn avoids_heads(&self, next: Spot) -> bool {
        self.others.iter().all(|other| self.moves(other.pose).all(|spot| spot != next))
    }

    /// Easy makes for the food, and sees a trap only if it is a small one.
    fn glance(&self, next: Spot) -> Mark {
        let mark = self.look(next);
        Mark { room: mark.room.min(EASY_SIGHT), ..mark }
    }

    /// Normal makes for the food too, but only where its body would fit.
    fn look(&self, next: Spot) -> Mark {
        let reach = self.reach(next);
        let to_food = self.foods.iter().map(|&food| reach.steps(food)).min().unwrap_or(NEVER);

        Mark {
            room: reach.reached().len().min(self.own.length as usize + 2),
            avoids_monster: self.threat.as_ref().is_none_or(|threat| threat.spares(next)),
            avoids_heads: self.avoids_heads(next),
            gain: -(to_food.min(self.atlas.area() as Steps) as i32),
        }
    }

    /// Hard weighs the food against the space that it would win or lose.
    fn study(&self, next: Spot) -> Mark {
        let mark = self.look(next);
        let Some((&foe, bystanders)) = self.others.split_first() else { return mark };

        let space =
            Contest::new(self.atlas, self.opens.clone(), bystanders).worth(self.own, next, foe);
        // On a larger board a step shifts a longer border, and food must weigh
        // more to match. Food that is far off or out of reach is all the same.
        let side = self.atlas.area().isqrt() as i32;
        Mark { gain: space + side / 2 * mark.gain.max(-4 * side), ..mark }
    }
}
