//! How a run stands against the best one.

use crate::app::screen::bar;
use crate::app::theme::Ink;
use crate::game::Millis;
use crate::profile::Entry;
use crate::session::Session;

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

    /// The best, which is this run once it has overtaken the others.
    pub fn best_text(self) -> String {
        let mode = self.session.plan().setup().mode;

        if self.is_record() {
            bar::best_text(&Entry::of(self.session.run()), mode)
        } else {
            self.best.map_or("0".into(), |best| bar::best_text(best, mode))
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
    /// `25 in 0:41.2 −1.3`, in the ink of being ahead or behind.
    pub fn text(self) -> (String, Ink) {
        let Self { foods, time, best_time } = self;
        let Some(best) = best_time else { return (format!("{foods} in {time}"), Ink::Muted) };

        let (sign, ink) = if time > best { ('+', Ink::Alarm) } else { ('\u{2212}', Ink::Accent) };
        let gap = time.0.abs_diff(best.0) as f32 / 1000.0;
        (format!("{foods} in {time} {sign}{gap:.1}"), ink)
    }
}
