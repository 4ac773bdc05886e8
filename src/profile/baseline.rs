//! What a run is measured against.

use super::entry::Entry;
use super::scores::Scores;
use super::skin::{Price, Skin};
use crate::replay::Run;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What the scores held before a run. The run changes them, so it keeps this copy.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Baseline {
    /// The run's number among the attempts under its rules.
    pub attempt: u64,
    /// The best of the other runs under its rules.
    pub best: Option<Entry>,
    /// The skins that its stage or its daily might earn.
    pub unearned: Vec<Skin>,
}

impl Baseline {
    pub fn of(run: &Run, scores: &Scores) -> Self {
        let (setup, medals) = (run.plan().setup(), scores.medals());
        let attempts = scores.table(setup).map_or(0, |table| table.attempts);
        let is_unearned = |skin: &Skin| {
            let is_on_offer = match skin.price() {
                Price::Chapter(_) | Price::AllGold => setup.stage().is_some(),
                Price::Streak(_) => setup.daily_date().is_some(),
            };
            is_on_offer && !medals.has_earned(*skin)
        };

        Self {
            // A run that has begun is counted already.
            attempt: attempts.saturating_add((run.game().steps() == 0).into()),
            best: scores.best_besides(setup, run.id()).cloned(),
            unearned: Skin::VARIANTS.iter().copied().filter(is_unearned).collect(),
        }
    }

    /// Takes in a best that another run has set since this one began.
    pub fn follow(&mut self, run: &Run, scores: &Scores) {
        let (setup, id) = (run.plan().setup(), |best: Option<&Entry>| best.map(|it| it.id));
        let best = scores.best_besides(setup, run.id());

        // A best that this run has overtaken has lost its curve, or on a stage its place.
        if id(best) != id(self.best.as_ref()) && (best.is_some() || setup.stage().is_none()) {
            self.best = best.cloned();
        }
    }
}
