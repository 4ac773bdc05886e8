//! Work, counted in cells looked at, so that it runs out alike on every machine.

use crate::game::{Event, Game, World};
use crate::job;

/// The work of about a millisecond.
const SLICE: usize = 60_000;

#[derive(Debug, Clone, Copy)]
pub struct Work {
    limit: usize,
    spent: usize,
    /// What had been spent when this slice began.
    slice_start: usize,
}

impl Work {
    pub fn new(limit: usize) -> Self {
        Self { limit, spent: 0, slice_start: 0 }
    }

    pub fn left(self) -> usize {
        self.limit.saturating_sub(self.spent)
    }

    pub fn spent(self) -> usize {
        self.spent
    }

    pub fn spend(&mut self, work: usize) {
        self.spent += work;
    }

    /// Ends the [job]'s slice, if that is full.
    pub async fn pace(&mut self) {
        if self.spent - self.slice_start >= SLICE {
            self.slice_start = self.spent;
            job::end_slice().await;
        }
    }

    pub fn of_copy(world: &World) -> usize {
        /// What a position costs besides its cells.
        const POSITION: usize = 60;

        POSITION + world.board().size().area() / 8 + world.solo().len() + world.things().count() / 2
    }

    /// What the latest step of `game` may have cost.
    pub fn of_step(game: &Game) -> usize {
        const STEP: usize = 4;

        let world = game.world();
        let monster_move = world.monster().and_then(|monster| monster.last_move);
        // The monster finds its way by a search of its own, which counts as work too.
        let has_hunted =
            monster_move.is_some_and(|(_, time)| time == game.time()) && !world.board().is_plain();
        let has_eaten = game.events().iter().any(|event| matches!(event, Event::Ate { .. }));

        STEP + if has_hunted { world.board().size().area() } else { 0 }
            + if has_eaten { Self::of_meal(world) } else { 0 }
    }

    /// The work of finding cells for the next apple and for what comes with it.
    fn of_meal(world: &World) -> usize {
        /// The engine gives an obstacle up after surveying so many cells.
        const MOST_SURVEYED: usize = 200_000;

        let (area, open) = (world.board().size().area(), world.board().open_count());
        let free = open.saturating_sub(world.solo().len());
        let apple = if free < area / 8 { 2 * area } else { 0 };
        // Among walls, every free cell may be tried in vain.
        let surveyed = if open == area { 3 * area } else { MOST_SURVEYED.min(free * open) };

        apple + 2 * surveyed * world.rules().guarantees().surveys_per_meal as usize
    }
}
