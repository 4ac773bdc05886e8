//! Where the monster may be by the time that the head gets there.

use super::atlas::{Atlas, Spot};
use super::ripple::{Pose, Ripple, Steps};
use crate::game::{Cause, Hit, Millis, Pace, Snake, World};

/// The monster's shortest and mean wait between moves, as the rules give them.
const SHORTEST_WAIT: Millis = Millis(200);
const MEAN_WAIT: Millis = Millis(400);

/// The steps to keep ahead of it.
const LEAD: Steps = 1;
/// A growing snake is no faster than the monster, and cannot win a lost lead back.
const LEAD_WHILE_SLOW: Steps = 3;
/// The monster makes for the head and not for the route. So a route that keeps
/// this far from where it is now will do, however long that takes.
const BERTH: Steps = 4;

#[derive(Debug)]
pub struct Threat {
    /// From the monster, which walks over everything but walls.
    reach: Ripple,
    step: Millis,
    /// The steps to come that take twice as long, in a game where growing does that.
    slow_steps: Option<Steps>,
}

impl Threat {
    /// The threat to `snake`, if there is a monster that kills.
    pub fn to(snake: &Snake, world: &World, atlas: &Atlas) -> Option<Self> {
        let monster = world.monster().filter(|_| world.hit(Cause::Monster) == Hit::Kills)?;
        let lair = Pose { head: atlas.spot(monster.cell), behind: Spot::NOWHERE };

        let (step, slow_steps) = match world.rules().pace {
            Pace::SlowWhileGrowing(step) => (step, Some(snake.growth().saturating_sub(1))),
            Pace::Steady(_) | Pace::Quickening(_) => (world.pace(), None),
        };

        Some(Self { reach: Ripple::spread(atlas, lair, |_, _| true), step, slow_steps })
    }

    /// The monster's steps from `spot`.
    pub fn distance(&self, spot: Spot) -> Steps {
        self.reach.steps(spot)
    }

    /// Whether the head could stay on `spot` for the whole of the next step,
    /// however the monster hurries.
    pub fn spares(&self, spot: Spot) -> bool {
        self.distance(spot) > self.time_for(1).div_ceil(SHORTEST_WAIT.0) as Steps
    }

    /// Whether a head that comes to `spot` in `steps` is likely to be there first.
    pub fn is_outrun(&self, spot: Spot, steps: Steps) -> bool {
        self.distance(spot) > self.moves_during(steps) + LEAD
    }

    /// Whether a route may come by `spot` after `steps`.
    pub fn lets_pass(&self, spot: Spot, steps: Steps) -> bool {
        let lead = if self.slow_steps >= Some(steps) { LEAD_WHILE_SLOW } else { LEAD };
        let is_ahead = self.spares(spot) && self.distance(spot) > self.moves_during(steps) + lead;

        is_ahead || self.distance(spot) > BERTH
    }

    /// Whether a meal of `value` on `spot` would leave a lead that outlasts its slowness.
    pub fn lets_eat(&self, spot: Spot, steps: Steps, value: Steps) -> bool {
        let slow_steps = self.slow_steps.map_or(0, |slow| slow.saturating_sub(steps) + value);
        let lead = if slow_steps > 1 { LEAD_WHILE_SLOW + slow_steps * 2 / 5 } else { LEAD };

        self.distance(spot) > self.moves_during(steps).min(BERTH - LEAD) + lead
    }

    fn moves_during(&self, steps: Steps) -> Steps {
        (self.time_for(steps) / MEAN_WAIT.0) as Steps
    }

    /// The milliseconds for which the next `steps` moves of the head last.
    fn time_for(&self, steps: Steps) -> u64 {
        self.step.0 * u64::from(steps + steps.min(self.slow_steps.unwrap_or(0)))
    }
}
