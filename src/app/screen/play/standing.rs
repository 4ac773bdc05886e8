//! How a run stands against the best one.

use crate::app::art::{Face, Shape};
use crate::app::board::{Look, Occasion};
use crate::app::language::t;
use crate::app::screen::figures::{self, Figure};
use crate::app::theme::Ink;
use crate::app::words;
use crate::game::{Direction, Millis, World};
use crate::profile::Entry;
use crate::replay::{Ending, Summary};
use crate::session::{Origin, Session};
use crate::setup::{Choice, Kind, Medal, Seeding, Stage};
use std::cmp::{Ordering, Reverse};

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
    pub fn stage(self) -> Option<&'static Stage> {
        self.session.plan().setup().stage()
    }

    /// Whether it tops its table, or is a stage's fastest finish.
    pub fn is_record(self) -> bool {
        let run = Entry::of(self.session.run());
        let is_best = match self.stage() {
            Some(_) => run.won && self.best.is_none_or(|best| run.ms < best.ms),
            None => run.beats(self.best),
        };
        self.session.is_ranked() && is_best
    }

    /// A known seed has a table of its own, so its first run is no record to speak of. Nor is a lost race.
    pub fn is_celebrated(self) -> bool {
        let has_rivals =
            self.best.is_some() || self.session.plan().setup().seeding == Seeding::Random;
        self.is_record() && has_rivals && self.against_ghost().is_none_or(Ordering::is_gt)
    }

    /// Whether the score has just passed an earlier best, and all that a ghost will get.
    pub fn has_passed_best_since(self, score_before: u32) -> bool {
        let ghost = self.session.ghost().map_or(0, |ghost| ghost.replay().result.score);
        let is_passed =
            |best: &Entry| (score_before..self.session.score()).contains(&best.score.max(ghost));
        self.best.is_some_and(is_passed) && self.session.is_ranked() && self.stage().is_none()
    }

    /// How the run ranks beside the whole of its ghost's.
    pub fn against_ghost(self) -> Option<Ordering> {
        let has_target = self.session.plan().rules().target.is_some();
        let rank = |result: Summary| {
            let finish =
                (has_target && result.outcome == Ending::Won).then_some(Reverse(result.ms));
            (finish, result.score, Reverse(result.ms))
        };
        Some(
            rank(Summary::of(self.session.game()))
                .cmp(&rank(self.session.ghost()?.replay().result)),
        )
    }

    /// The ghost's score at this moment, and the player's lead over it.
    pub fn ghost_figure(self, look: Look<'_>) -> Option<Figure> {
        let score = self.session.ghost()?.game().world().solo().score();
        let count = |world: &World| {
            let is_in_foods = matches!(self.session.plan().setup().seeding, Seeding::Daily(_));
            let snake = world.solo();
            i64::from(if is_in_foods || world.rules().target.is_some() {
                snake.eaten()
            } else {
                snake.score()
            })
        };
        let lead = count(self.session.world()) - count(self.session.ghost()?.game().world());
        let (value, ink) = match lead.cmp(&0) {
            Ordering::Less => (lead.to_string(), Ink::Alarm),
            Ordering::Equal => (lead.to_string(), Ink::Plain),
            Ordering::Greater => (format!("+{lead}"), Ink::Accent),
        };

        let head = Shape::Head(Face::new(look.fill().faint(), Direction::Right));
        Some(Figure {
            title: t!("title-ghost", score = score, lead = &value),
            ink,
            ..Figure::new(head, t!("figure-ghost"), value)
        })
    }

    /// What there is to celebrate, once the run has ended.
    pub fn occasion(self) -> Option<Occasion> {
        /// To beat a best of an apple or two is no feat.
        const FEWEST_FOODS: u32 = 5;

        if self.session.is_won() {
            let is_small =
                self.stage().is_some_and(|it| it.medal(self.session.time()) != Medal::Gold);
            return Some(if is_small { Occasion::Record } else { Occasion::Win });
        }

        let is_feat = self.best.is_some() && self.session.world().solo().eaten() >= FEWEST_FOODS;
        (self.is_celebrated() && is_feat).then_some(Occasion::Record)
    }

    /// Options name their own mode.
    pub fn kind(self) -> Kind {
        let setup = self.session.plan().setup();
        let is_custom = match self.session.origin() {
            Origin::Menu(choice) => choice == Choice::Custom,
            Origin::Resumed | Origin::Race | Origin::Practice => setup.is_custom(),
            Origin::Direct | Origin::Demonstration | Origin::Puzzle => false,
        };

        if is_custom { Kind::Custom } else { setup.kind() }
    }

    /// The best, which is this run once it has overtaken the others.
    pub fn best_text(self) -> String {
        let setup = self.session.plan().setup();

        if self.is_record() {
            figures::best_text(&Entry::of(self.session.run()), setup)
        } else {
            self.best.map_or("0".into(), |best| figures::best_text(best, setup))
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
    /// `25 eaten in 0:41.2, 1.3 s ahead`, in the ink of being ahead or behind.
    pub fn text(self) -> (String, Ink) {
        let (foods, time) = (self.foods, words::time(self.time));
        let Some(best) = self.best_time else {
            return (t!("split", foods = foods, time = time), Ink::Muted);
        };

        let gap = words::decimal(format!("{:.1}", self.time.0.abs_diff(best.0) as f32 / 1000.0));
        if self.time > best {
            (t!("split-behind", foods = foods, time = time, gap = gap), Ink::Alarm)
        } else {
            (t!("split-ahead", foods = foods, time = time, gap = gap), Ink::Accent)
        }
    }
}
