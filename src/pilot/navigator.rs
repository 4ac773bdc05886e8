//! Fills an open board, surely and in few steps.
//!
//! It keeps to the [`lanes`], which makes it sure. The [`search`] makes it quick.

mod draft;
mod lanes;
mod merge;
mod search;
mod survey;
mod trail;
mod tuning;

#[cfg(test)]
mod tests;

use super::graph::{CellId, Graph};
use crate::game::{Board, Goal, World};
use lanes::{Lanes, Sense};
use search::RouteSearch;
use std::sync::Arc;
use trail::Trail;

#[derive(Debug, Default)]
pub struct Navigator {
    /// A board, and its lanes in both senses.
    lanes: Option<(Board, [Arc<Lanes>; 2])>,
    task: Task,
}

#[derive(Debug, Default)]
enum Task {
    #[default]
    None,
    Feeding(Box<RouteSearch>),
    /// The pilot is getting onto the lanes from where someone else left the snake. The route is
    /// stored with its last cell first.
    Merging {
        trail: Trail,
        route: Vec<CellId>,
    },
}

impl Navigator {
    /// The next cell, unless the game has no lanes or the snake cannot get onto them.
    pub fn steer(&mut self, world: &World, graph: &Graph) -> Option<CellId> {
        if !has_lanes(world) {
            self.task = Task::None;
            return None;
        }

        // After the last apple there is no need for a way out.
        if let Some(apple) = last_apple_beside_head(world, graph) {
            self.task = Task::None;
            return Some(apple);
        }

        let is_same_board = self.lanes.as_ref().is_some_and(|(board, _)| board == world.board());
        let is_current = match &self.task {
            Task::None => false,
            Task::Feeding(search) => search.trail().matches(world, graph),
            Task::Merging { trail, route } => !route.is_empty() && trail.matches(world, graph),
        };

        if !is_same_board || !is_current {
            self.task = self.choose_task(world, graph);
        }

        match &mut self.task {
            Task::None => None,
            Task::Feeding(search) => search.step(),
            Task::Merging { trail, route } => route.pop().inspect(|&id| trail.advance(id)),
        }
    }

    /// The cells after the one that it last steered for.
    pub fn plan(&self) -> Box<dyn Iterator<Item = CellId> + '_> {
        match &self.task {
            Task::None => Box::new(std::iter::empty()),
            Task::Feeding(search) => Box::new(search.plan()),
            Task::Merging { route, .. } => Box::new(route.iter().rev().copied()),
        }
    }

    fn choose_task(&mut self, world: &World, graph: &Graph) -> Task {
        self.lanes.take_if(|(board, _)| board != world.board());
        let (_, senses) = self.lanes.get_or_insert_with(|| {
            let lanes = |sense| Arc::new(Lanes::new(graph, sense));
            (world.board().clone(), [Sense::Clockwise, Sense::Anticlockwise].map(lanes))
        });

        let mut trail = Trail::new(world, graph);
        senses.sort_by_key(|lanes| trail.steps_off(lanes));

        if trail.steps_off(&senses[0]) == 0 {
            return Task::Feeding(Box::new(RouteSearch::new(trail, Arc::clone(&senses[0]), graph)));
        }

        let route = senses.iter().find_map(|lanes| merge::route(&mut trail, lanes));
        route.map_or(Task::None, |route| Task::Merging { trail, route })
    }
}

/// Whether the aim is to fill a whole rectangle, with nothing that could bar a lane.
fn has_lanes(world: &World) -> bool {
    let (rules, board) = (world.rules(), world.board());

    rules.goal == Goal::FillBoard
        && rules.guarantees().lanes_hold
        && board.open_count() == board.size().area()
        && world.solo().growth() == 0
}

fn last_apple_beside_head(world: &World, graph: &Graph) -> Option<CellId> {
    let snake = world.solo();
    let apple = world.foods().next().filter(|_| snake.len() + 1 == graph.area())?;
    let apple = graph.id(apple.cell);

    graph.neighbors(graph.id(snake.head())).contains(&apple).then_some(apple)
}
