use crate::game::{Game, Millis};
use serde::{Deserialize, Serialize};

/// How a run's score rose over time, in a form whose size does not grow with it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The game time at each of [`Progress::SPLITS`] that was reached.
    splits: Vec<Millis>,
    /// Times and scores, thinned out as the run goes on.
    curve: Vec<(Millis, u32)>,
}

impl Progress {
    /// The numbers of foods at which a split is taken.
    pub const SPLITS: [u32; 4] = [10, 25, 50, 100];
    const POINTS: usize = 32;

    /// Takes note of the game after a step.
    pub fn note(&mut self, game: &Game) {
        let snake = game.world().solo();

        if snake.score() == self.curve.last().map_or(0, |&(_, score)| score) {
            return;
        }
        if Self::SPLITS.get(self.splits.len()).is_some_and(|&foods| snake.eaten() >= foods) {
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
        Self::SPLITS.into_iter().zip(self.splits.iter().copied())
    }

    pub fn curve(&self) -> &[(Millis, u32)] {
        &self.curve
    }
}
