//! Stages and dailies, played slower.

use super::{Seeding, Setup, Speed};
use crate::game::Tempo;
use strum::VariantArray;

impl Setup {
    /// How slow it is, if it is a stage or a daily. Another game may claim the seed of one, as the
    /// dailies of earlier releases do, and has no tempo.
    pub fn tempo(&self) -> Option<Tempo> {
        let (original, own) = (self.original()?, self.normalized());
        let speed = |tempo: Tempo| Speed::Exact(tempo.stretch(original.step()));

        let tempo = Tempo::VARIANTS.iter().copied().find(|&tempo| speed(tempo) == own.speed)?;
        (Self { speed: own.speed, ..original }.normalized() == own).then_some(tempo)
    }

    /// This stage or daily at `tempo`. Any other game stays as it is.
    pub fn at(&self, tempo: Tempo) -> Self {
        match self.tempo().and_then(|_| self.original()) {
            Some(it) => Self { speed: Speed::Exact(tempo.stretch(it.step())), ..self.clone() },
            None => self.clone(),
        }
    }

    /// The key of its score table. The clock is real at every tempo, so a daily has one table for all.
    pub fn table_key(&self) -> Self {
        self.at(Tempo::Full).normalized()
    }

    /// The stage or the daily whose seed it claims.
    fn original(&self) -> Option<Self> {
        match self.seeding {
            Seeding::Stage(number) => Some(number.stage().plan.setup().clone()),
            Seeding::Daily(date) if self.target.is_some() => Some(Self::daily(date)),
            Seeding::Daily(_) | Seeding::Random | Seeding::Chosen(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Outcome;
    use crate::pilot::{Pilot, testing};
    use crate::setup::StageNumber;

    #[test]
    fn a_slower_stage_is_the_same_game_in_more_time() {
        for stage in StageNumber::all().map(StageNumber::stage) {
            let play = |tempo| {
                let (plan, mut pilot) = (stage.plan.setup().at(tempo).validate(), Pilot::new());
                let game = plan.unwrap().game(stage.seed);
                testing::play(game, |world, _| pilot.steer_without_lanes(world))
            };
            let (full, slowest) = (play(Tempo::Full), play(Tempo::Slowest));

            assert_eq!(slowest.world().solo().body(), full.world().solo().body(), "{}", stage.name);
            assert_eq!(slowest.time().0, 2 * full.time().0, "{}", stage.name);
            assert!(stage.number != StageNumber::FIRST || full.outcome() == Some(Outcome::Won));
        }
    }

    #[test]
    fn only_the_three_tempos_make_a_stage_or_a_daily() {
        let stage = StageNumber::FIRST.stage().plan.setup().clone();

        for setup in [stage, Setup::daily(jiff::civil::date(2027, 1, 4))] {
            for &tempo in Tempo::VARIANTS {
                assert_eq!(setup.at(Tempo::Slow).at(tempo).tempo(), Some(tempo));
                assert_eq!(setup.at(tempo).table_key(), setup.normalized());
            }
            assert_eq!(Setup { speed: Speed::Fast, ..setup.clone() }.tempo(), None);
            assert_eq!(Setup { apples: Some(9), ..setup }.tempo(), None);
        }
    }
}
