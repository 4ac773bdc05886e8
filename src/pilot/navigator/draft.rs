//! A route in the making, and a finished one.

use super::lanes::Lanes;
use super::trail::{Time, Trail};
use crate::pilot::graph::CellId;

#[derive(Debug, Clone, Copy)]
struct Step {
    id: CellId,
    /// The exit that it passed by, if that was open.
    other: Option<CellId>,
    /// The effort of all the steps so far.
    effort: f32,
}

/// A way to an apple, from where the snake stood when that appeared.
#[derive(Debug)]
pub struct Route {
    steps: Vec<Step>,
    /// The steps at which it had a choice.
    choices: Vec<usize>,
    pub mealtime: Time,
    /// What the state that it leaves is expected to cost.
    pub outlook: f32,
    /// The sum of the draft's effort and its outlook.
    pub cost: f32,
}

impl Route {
    /// The cells that remain after `taken` steps.
    pub fn cells(&self, taken: usize) -> impl Iterator<Item = CellId> + '_ {
        self.steps[taken..].iter().map(|step| step.id)
    }

    /// The choices that remain after `taken` steps.
    pub fn choices(&self, taken: usize) -> &[usize] {
        &self.choices[self.choices.partition_point(|&at| at < taken)..]
    }
}

/// The steps that the snake has taken, and then some that are being tried.
#[derive(Debug)]
pub struct Draft {
    /// The snake after all of them.
    trail: Trail,
    steps: Vec<Step>,
    taken: usize,
    /// The effort that a step is let off for each thing that it hugs.
    tidiness: f32,
}

impl Draft {
    pub fn new(trail: Trail, tidiness: f32) -> Self {
        Self { trail, steps: Vec::new(), taken: 0, tidiness }
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn taken(&self) -> usize {
        self.taken
    }

    /// The steps, each counted as less the more it hugs. A body that hugs
    /// leaves the free cells in one piece, now and again when the tail passes.
    pub fn effort(&self) -> f32 {
        self.steps.last().map_or(0.0, |step| step.effort)
    }

    /// Tries a step to `id`, where it could also have gone to `other`.
    pub fn extend(&mut self, id: CellId, other: Option<CellId>, lanes: &Lanes) {
        // The neck is beside every step.
        let hugged = self.trail.adjacency(id, lanes) - 1.0;
        self.push(Step { id, other, effort: self.effort() + 1.0 - self.tidiness * hugged });
    }

    /// Takes a step for good. None may be on trial.
    pub fn take(&mut self, id: CellId, lanes: &Lanes) {
        self.extend(id, None, lanes);
        self.taken += 1;
    }

    /// Takes back every step that was only tried.
    pub fn reset(&mut self) {
        self.truncate(self.taken);
    }

    /// Follows `route` up to its choice `at`, and takes the other exit there.
    pub fn branch(&mut self, route: &Route, at: usize, lanes: &Lanes) {
        let both = self.steps.iter().zip(&route.steps[..at]).skip(self.taken);
        let shared = self.taken + both.take_while(|(own, its)| own.id == its.id).count();

        self.truncate(shared);
        route.steps[shared..at].iter().for_each(|&step| self.push(step));

        if let Step { id, other: Some(other), .. } = route.steps[at] {
            self.extend(other, Some(id), lanes);
        }
    }

    pub fn to_route(&self, outlook: f32) -> Route {
        let has_choice = |&at: &usize| self.steps[at].other.is_some();

        Route {
            steps: self.steps.clone(),
            choices: (0..self.steps.len()).filter(has_choice).collect(),
            mealtime: self.trail.now(),
            outlook,
            cost: self.effort() + outlook,
        }
    }

    fn push(&mut self, step: Step) {
        self.trail.advance(step.id);
        self.steps.push(step);
    }

    fn truncate(&mut self, steps: usize) {
        self.trail.rewind(self.trail.now() - (self.steps.len() - steps) as Time);
        self.steps.truncate(steps);
    }
}
