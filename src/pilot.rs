//! Computer players: the [`Pilot`] of a lone snake, and the [`Rival`]s of a match.
//!
//! They are handed the [`World`] and answer with a turn, as a person would.
//! `docs/autopilot.md` explains how they play, and how well.

mod bfs;
pub mod escape;
mod forager;
mod graph;
mod navigator;
mod person;
mod planner;
mod random;
mod rival;
mod room;
mod threat;
mod watchdog;

#[cfg(any(test, feature = "bench"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use graph::Graph;
pub use person::Person;
pub use rival::Rival;
pub use watchdog::Watchdog;

use crate::game::{Cell, Direction, World};
use forager::Forager;
use graph::CellId;
use navigator::Navigator;
use planner::Planner;

/// Steers a snake that plays alone. It may take over at any moment of a game.
#[derive(Debug, Default)]
pub struct Pilot {
    graph: Graph,
    navigator: Navigator,
    forager: Forager,
    planner: Planner,
    /// The cell to which the head goes on this step.
    next: Option<CellId>,
}

impl Pilot {
    pub fn new() -> Self {
        Self::default()
    }

    /// The way to go on the snake's next move, unless every way is fatal.
    pub fn steer(&mut self, world: &World) -> Option<Direction> {
        self.graph.update(world.board());

        // The navigator is sure to win wherever it can play at all.
        self.next = self.navigator.steer(world, &self.graph);

        let Some(next) = self.next else { return self.steer_without_lanes(world) };
        self.forager.forget();
        self.planner = Planner::default();
        world.board().direction(world.solo().head(), self.graph.cell(next))
    }

    /// Steers as a careful person would, who knows nothing of lanes.
    pub fn steer_without_lanes(&mut self, world: &World) -> Option<Direction> {
        self.graph.update(world.board());

        if !world.rules().guarantees().routes_hold {
            return self.planner.steer(world, &self.graph);
        }
        self.next = self.forager.steer(world, &self.graph);
        world.board().direction(world.solo().head(), self.graph.cell(self.next?))
    }

    /// The [work](escape::Work) that it has spent on playing games ahead.
    pub fn work(&self) -> usize {
        self.planner.work()
    }

    /// Whether it has circled for so long that it is unlikely to eat again.
    pub fn is_stuck(&self) -> bool {
        /// Times the open cells.
        const LAPS: usize = 4;
        self.forager.fast().max(self.planner.fast()) > LAPS * self.graph.board().open_count()
    }

    /// The cells that it means to visit, from the one that it last steered for.
    pub fn plan(&self) -> impl Iterator<Item = Cell> + '_ {
        let later = self.navigator.plan().chain(self.forager.plan());
        self.next.into_iter().chain(later).map(|id| self.graph.cell(id)).chain(self.planner.plan())
    }
}
