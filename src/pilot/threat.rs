//! Where the monster may be by the time that the head gets there.

use super::atlas::{Atlas, Spot};
use super::ripple::{Pose, Ripple, Steps};
use crate::game::{Cause, Hit, Millis, Pace, Snake, World};

/// The monster's shortest and mean wait between moves, as the rules give them.
const SHORTEST_WAIT: u64 = 200;
const MEAN_WAIT: u64 = 400;

#[derive(Debug)]
pub struct Threat {
    /// From the monster, which walks over everything but walls.
    reach: Ripple,
    step: Millis,
    /// The steps to come that take twice as long.
    slow_steps: Steps,
    slows_when_fed: bool,
}

impl Threat {
    /// The threat to `snake`, if there is a monster that kills.
    pub fn to(snake: &Snake, world: &World, atlas: &Atlas) -> Option<Self> {
        let monster = world.monster().filter(|_| world.hit(Cause::Monster) == Hit::Kills)?;
        let lair = Pose { head: atlas.spot(monster.cell), behind: Spot::NOWHERE };
        let reach = Ripple::spread(atlas, lair, |_, _| true);

        Some(match world.rules().pace {
            Pace::SlowWhileGrowing(step) => Self {
                reach,
                step,
                slow_steps: snake.growth().saturating_sub(1),
                slows_when_fed: true,
            },
            Pace::Steady(_) | Pace::Quickening(_) => {
                Self { reach, step: world.pace(), slow_steps: 0, slows_when_fed: false }
            }
        })
    }

    /// The monster's steps from `spot`.
    pub fn distance(&self, spot: Spot) -> Steps {
        self.reach.steps(spot)
    }

    /// Whether the head could stay on `spot` for the whole of the next step,
    /// however the monster hurries.
    pub fn spares_now(&self, spot: Spot) -> bool {
        u64::from(self.distance(spot)) > self.time_after(1).div_ceil(SHORTEST_WAIT)
    }

    /// Whether the head is likely to be on `spot` and off again before the monster.
    pub fn spares(&self, spot: Spot, steps: Steps) -> bool {
        self.spares_now(spot) && u64::from(self.distance(spot)) > 1 + self.moves_by(steps)
    }

    /// Like [`Threat::spares`], for a route. The monster makes for the head and
    /// not for the route, so a wide berth is enough however long that takes.
    pub fn lets_pass(&self, spot: Spot, steps: Steps) -> bool {
        self.distance(spot) > 4 || self.spares(spot, steps)
    }

    /// Whether a meal of `value` on `spot` would leave a lead that outlasts its slowness.
    pub fn lets_eat(&self, spot: Spot, steps: Steps, value: Steps) -> bool {
        let slow =
            if self.slows_when_fed { value + self.slow_steps.saturating_sub(steps) } else { 0 };
        let lead = if slow > 1 { 3 + (slow as f32 * 0.2) as u64 } else { 1 };

        u64::from(self.distance(spot)) > lead + self.moves_by(steps).min(3)
    }

    fn moves_by(&self, steps: Steps) -> u64 {
        self.time_after(steps) / MEAN_WAIT
    }

    /// The milliseconds for which the next `steps` moves of the head last.
    fn time_after(&self, steps: Steps) -> u64 {
        self.step.0 * u64::from(steps + steps.min(self.slow_steps))
    }
}
