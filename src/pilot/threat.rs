//! Where the monster may be by the time that the head gets there.

use super::bfs::{Bfs, Pose, Steps};
use super::graph::{CellId, Graph};
use crate::game::{Cause, Hit, Millis, Pace, Snake, Tempo, World};

/// The monster's shortest and mean wait between moves, as the rules give them.
const SHORTEST_WAIT: Millis = Millis(200);
const MEAN_WAIT: Millis = Millis(400);

/// The steps to keep ahead of it.
const LEAD: Steps = 1;
/// A growing snake is no faster than the monster, and cannot win a lost lead back.
const LEAD_WHILE_SLOW: Steps = 3;
/// The monster makes for the head and not for the route. So a route that keeps
/// this far from where it is now will do, however long that takes.
const SAFE_DISTANCE: Steps = 4;

#[derive(Debug)]
pub struct Threat {
    /// A search from the monster, which walks over everything but walls.
    reach: Bfs,
    step: Millis,
    tempo: Tempo,
    /// The steps to come that take twice as long, in a game where growing does that.
    slow_steps: Option<Steps>,
}

impl Threat {
    /// The threat to `snake`, if there is a monster that kills.
    pub fn to(snake: &Snake, world: &World, graph: &Graph) -> Option<Self> {
        let monster = world.monster().filter(|_| world.hit(Cause::Monster) == Hit::Kills)?;
        let start = Pose { head: graph.id(monster.cell), behind: CellId::NOWHERE };

        let (step, slow_steps) = match world.rules().pace {
            Pace::SlowWhileGrowing(step) => (step, Some(snake.growth().saturating_sub(1))),
            Pace::Steady(_) | Pace::Quickening(_) => (world.pace(), None),
        };

        Some(Self {
            reach: Bfs::spread(graph, start, |_, _| true),
            step,
            tempo: world.rules().tempo,
            slow_steps,
        })
    }

    /// The monster's steps from `id`.
    pub fn distance(&self, id: CellId) -> Steps {
        self.reach.steps(id)
    }

    /// Whether the head could stay on `id` for the whole of the next step,
    /// however the monster hurries.
    pub fn is_safe(&self, id: CellId) -> bool {
        self.distance(id) > self.time_for(1).div_ceil(self.tempo.stretch(SHORTEST_WAIT).0) as Steps
    }

    /// Whether a head that comes to `id` in `steps` is likely to be there first.
    pub fn is_outrun(&self, id: CellId, steps: Steps) -> bool {
        self.distance(id) > self.moves_during(steps) + LEAD
    }

    /// Whether a route may come by `id` after `steps`.
    pub fn lets_pass(&self, id: CellId, steps: Steps) -> bool {
        let lead = if self.slow_steps >= Some(steps) { LEAD_WHILE_SLOW } else { LEAD };
        let is_ahead = self.is_safe(id) && self.distance(id) > self.moves_during(steps) + lead;

        is_ahead || self.distance(id) > SAFE_DISTANCE
    }

    /// Whether a meal of `value` on `id` would leave a lead that outlasts its slowness.
    pub fn lets_eat(&self, id: CellId, steps: Steps, value: Steps) -> bool {
        let slow_steps = self.slow_steps.map_or(0, |slow| slow.saturating_sub(steps) + value);
        let lead = if slow_steps > 1 { LEAD_WHILE_SLOW + slow_steps * 2 / 5 } else { LEAD };

        self.distance(id) > self.moves_during(steps).min(SAFE_DISTANCE - LEAD) + lead
    }

    fn moves_during(&self, steps: Steps) -> Steps {
        (self.time_for(steps) / self.tempo.stretch(MEAN_WAIT).0) as Steps
    }

    /// The milliseconds for which the next `steps` moves of the head last.
    fn time_for(&self, steps: Steps) -> u64 {
        self.step.0 * u64::from(steps + steps.min(self.slow_steps.unwrap_or(0)))
    }
}
