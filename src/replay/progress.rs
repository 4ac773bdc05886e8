use crate::game::{Game, Millis};
use serde::{Deserialize, Serialize};
use std::mem;

/// How a run's score rose over time, in a form that stays small.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The game time at each of [`Progress::SPLITS`] that was reached.
    splits: Vec<Millis>,
    /// A game with a target has laps and no splits: every fifth food and the last, and its time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    laps: Vec<(u32, Millis)>,
    /// Times and scores, thinned out as the run goes on.
    curve: Vec<(Millis, u32)>,
}

impl Progress {
    /// The numbers of foods at which a split is taken.
    const SPLITS: [u32; 4] = [10, 25, 50, 100];
    const FOODS_PER_LAP: u32 = 5;
    const POINTS: usize = 32;

    /// The numbers of foods at which a game with this target takes its splits.
    pub fn counts(target: Option<u32>) -> Vec<u32> {
        let Some(target) = target else { return Self::SPLITS.into() };
        (Self::FOODS_PER_LAP..target)
            .step_by(Self::FOODS_PER_LAP as usize)
            .chain([target])
            .collect()
    }

    /// Takes note of the game after a step.
    pub fn note(&mut self, game: &Game) {
        let snake = game.world().solo();

        if snake.score() == self.curve.last().map_or(0, |&(_, score)| score) {
            return;
        }
        if let Some(target) = game.world().rules().target {
            let counts = Self::counts(Some(target)).into_iter().skip(self.laps.len());
            let reached = counts.take_while(|&foods| foods <= snake.eaten());
            self.laps.extend(reached.map(|foods| (foods, game.time())));
        } else if Self::SPLITS.get(self.splits.len()).is_some_and(|&foods| snake.eaten() >= foods) {
            self.splits.push(game.time());
        }

        self.curve.push((game.time(), snake.score()));

        // Drop the point whose neighbours lie closest together.
        if self.curve.len() > Self::POINTS {
            let gap = |&index: &usize| self.curve[index + 1].0 - self.curve[index - 1].0;
            if let Some(index) = (1..self.curve.len() - 1).min_by_key(gap) {
                self.curve.remove(index);
            }
        }
    }

    /// Each split reached: its number of foods, and its time.
    pub fn splits(&self) -> impl Iterator<Item = (u32, Millis)> + '_ {
        Self::SPLITS.into_iter().zip(self.splits.iter().copied()).chain(self.laps.iter().copied())
    }

    pub fn time_at(&self, foods: u32) -> Option<Millis> {
        self.splits().find(|&(count, _)| count == foods).map(|(_, time)| time)
    }

    /// How long each lap took, from the end of the one before.
    pub fn lap_times(&self) -> impl Iterator<Item = Millis> {
        self.laps
            .iter()
            .scan(Millis::ZERO, |before, &(_, end)| Some(end - mem::replace(before, end)))
    }

    pub fn curve(&self) -> &[(Millis, u32)] {
        &self.curve
    }
}
