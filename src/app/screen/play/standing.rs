//! How a run stands against the best one.

use crate::app::board::Occasion;
use crate::app::screen::figures;
use crate::app::theme::Ink;
use crate::game::Millis;
use crate::profile::Entry;
use crate::session::{Origin, Session};
use crate::setup::Choice;

#[derive(Debug, Clone, Copy)]
pub struct Standing<'a> {
    pub session: &'a Session,
    /// The best of the other runs under these rules.
    pub best: Option<&'a Entry>,
}

/// The time at which a number of foods was reached.
#[derive(Debug, Clone, Copy)]
pub struct Split {
    pub foods: u32,
    pub time: Millis,
    best_time: Option<Millis>,
}

impl Standing<'_> {
    pub fn is_record(self) -> bool {
        self.session.is_ranked() && Entry::of(self.session.run()).beats(self.best)
    }

    /// What there is to celebrate, once the run has ended.
    pub fn occasion(self) -> Option<Occasion> {
        /// To beat a best of an apple or two is no feat.
        const FEWEST_FOODS: u32 = 5;

        if self.session.is_won() {
            return Some(Occasion::Win);
        }

        let is_feat = self.best.is_some() && self.session.world().solo().eaten() >= FEWEST_FOODS;
        (self.is_record() && is_feat).then_some(Occasion::Record)
    }

    /// The kind of game, in a word. Options name their own mode.
    pub fn kind(self) -> String {
        let setup = self.session.plan().setup();
        let is_custom = match self.session.origin() {
            Origin::Menu(choice) => choice == Choice::Custom,
            Origin::Resumed | Origin::Race => setup.is_custom(),
            Origin::Direct | Origin::Demonstration => false,
        };

        if is_custom { "Custom".into() } else { setup.kind() }
    }

    /// The best, which is this run once it has overtaken the others.
    pub fn best_text(self) -> String {
        let mode = self.session.plan().setup().mode;

        if self.is_record() {
            figures::best_text(&Entry::of(self.session.run()), mode)
        } else {
            self.best.map_or("0".into(), |best| figures::best_text(best, mode))
        }
    }

    pub fn splits(self) -> Vec<Split> {
        let best = self.best.and_then(|best| best.progress.as_ref());
        let best_time = |foods| Some(best?.splits().find(|&(count, _)| count == foods)?.1);
        let splits = self.session.run().progress().splits();

        splits.map(|(foods, time)| Split { foods, time, best_time: best_time(foods) }).collect()
    }
}

impl Split {
    /// `25 eaten in 0:41.2, 1.3 s ahead of your best`, in the ink of being ahead or behind.
    pub fn text(self) -> (String, Ink) {
        let (words, ink) = self.short_text();
        let of_what = match self.best_time {
            None => "",
            Some(best) if self.time > best => " your best",
            Some(_) => " of your best",
        };
        (words + of_what, ink)
    }

    pub fn short_text(self) -> (String, Ink) {
        let words = format!("{} eaten in {}", self.foods, self.time);
        let Some(best) = self.best_time else { return (words, Ink::Muted) };

        let (side, ink) =
            if self.time > best { ("behind", Ink::Alarm) } else { ("ahead", Ink::Accent) };
        let gap = self.time.0.abs_diff(best.0) as f32 / 1000.0;
        (format!("{words}, {gap:.1} s {side}"), ink)
    }
}
