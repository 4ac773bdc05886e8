//! How a run stands against its baseline and its ghost.

use crate::app::art::{Face, Shape};
use crate::app::board::{Celebration, Look};
use crate::app::language::t;
use crate::app::screen::parts::figures::Figure;
use crate::app::words;
use crate::course;
use crate::game::{Direction, Snake};
use crate::profile::{Entry, Measure, Medals, Price, Skin};
use crate::session::{Purpose, Session};
use crate::setup::{Chapter, Choice, Course, GameKind, Medal, Seeding, Setup, Stage};
use std::cmp::Ordering;

#[derive(Debug, Clone, Copy)]
pub struct Standing<'a>(pub &'a Session);

/// The best thing that happened in a run, from the best down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Achievement {
    Prize(Skin),
    Medal(Medal),
    GhostBeaten,
    Win,
    Record,
    FirstScore,
}

impl<'a> Standing<'a> {
    pub fn setup(self) -> &'a Setup {
        self.0.plan().setup()
    }

    pub fn stage(self) -> Option<&'static Stage> {
        self.setup().stage()
    }

    /// The best of the other runs under these rules.
    pub fn best(self) -> Option<&'a Entry> {
        self.0.baseline()?.best.as_ref()
    }

    pub fn entry(self) -> Entry {
        Entry::of(self.0.run())
    }

    /// Whether it tops its table, or is a stage's fastest finish.
    pub fn is_record(self) -> bool {
        let run = self.entry();
        let is_best = match self.stage() {
            Some(_) => run.won && self.best().is_none_or(|best| run.ms < best.ms),
            None => run.beats(self.best()),
        };
        self.0.is_ranked() && is_best
    }

    /// A known seed has a table of its own, so its first run is no record to speak of. Nor is a lost race.
    pub fn is_celebrated(self) -> bool {
        let has_rivals = self.best().is_some() || self.setup().seeding == Seeding::Random;
        self.is_record() && has_rivals && self.against_ghost().is_none_or(Ordering::is_gt)
    }

    /// Whether the score has just passed an earlier best, and all that a ghost will get.
    pub fn has_passed_best_since(self, score_before: u32) -> bool {
        let ghost = self.0.ghost().map_or(0, |ghost| ghost.result.score);
        let is_passed =
            |best: &Entry| (score_before..self.0.score()).contains(&best.score.max(ghost));
        self.best().is_some_and(is_passed) && self.0.is_ranked() && !self.setup().has_finish()
    }

    /// How the run ranks beside the whole of its ghost's.
    pub fn against_ghost(self) -> Option<Ordering> {
        self.0.ghost().map(|ghost| self.entry().rank_beside(&ghost.result, self.setup()))
    }

    /// How the run ranks beside its ghost, if it is a challenge.
    pub fn challenge(self) -> Option<Ordering> {
        self.against_ghost().filter(|_| self.0.purpose() == Purpose::Challenge)
    }

    /// Whether the game is won. A race has to be won too.
    pub fn is_victory(self) -> bool {
        self.0.is_won() && self.challenge().is_none_or(Ordering::is_gt)
    }

    /// Whether the next stage is the thing to do now. After a race, that is another race.
    pub fn leads_on(self, medals: &Medals) -> bool {
        self.0.is_won()
            && self.challenge().is_none()
            && self.stage().is_some_and(|it| medals.is_open(it.number))
    }

    /// What its medals take, if it is a stage or a daily.
    pub fn course(self) -> Option<Course> {
        course::of(self.setup())
    }

    /// The best medal that its stage or its day has brought.
    pub fn best_medal(self, medals: &Medals) -> Option<Medal> {
        match self.stage() {
            Some(stage) => medals.of_stage(stage.number),
            None => medals.of_day(self.setup().daily_date()?),
        }
    }

    /// The skin that this run has earned. The journey's end has its finale every time.
    pub fn prize(self, medals: &Medals) -> Option<Skin> {
        let baseline = self.0.baseline().filter(|_| self.0.is_ranked() && self.0.is_won())?;
        let ends =
            |chapter: Chapter| self.stage().is_some_and(|it| it.number == chapter.last_stage());

        let is_its_doing = |skin: &Skin| match skin.price() {
            Price::Chapter(chapter) => ends(chapter),
            Price::AllGold | Price::Streak(_) => true,
        };
        let unearned = baseline.unearned.iter().copied().filter(is_its_doing);
        let skins = ends(Chapter::Summit).then_some(Skin::Frost).into_iter().chain(unearned);
        skins.rev().find(|&skin| medals.has_earned(skin))
    }

    pub fn achievement(self, medals: &Medals) -> Option<Achievement> {
        let record =
            if self.best().is_some() { Achievement::Record } else { Achievement::FirstScore };

        (self.prize(medals).map(Achievement::Prize))
            .or(self.medal(medals).filter(|_| self.0.is_ranked()))
            .or((self.challenge() == Some(Ordering::Greater)).then_some(Achievement::GhostBeaten))
            .or(self.is_victory().then_some(Achievement::Win))
            .or(self.is_celebrated().then_some(record))
    }

    /// The medal of a finish. A race for a medal that is there already is only a race.
    fn medal(self, medals: &Medals) -> Option<Achievement> {
        let is_open = self.stage().is_none_or(|stage| medals.is_open(stage.number));
        let course = (self.0.is_won() && is_open).then(|| self.course())??;

        let medal = course.medal(self.0.time());
        let is_news = self.challenge().is_none()
            || self.best().is_none_or(|it| !it.won || course.medal(it.ms) < medal);
        is_news.then_some(Achievement::Medal(medal))
    }

    /// What there is to celebrate, once the run has ended.
    pub fn celebration(self, medals: &Medals) -> Option<Celebration> {
        /// To beat a best of an apple or two is not worth a fanfare.
        const FEWEST_FOODS: u32 = 5;

        let is_small = self.0.is_won()
            && self.course().is_some_and(|it| it.medal(self.0.time()) != Medal::Gold);
        match self.achievement(medals)? {
            Achievement::Prize(skin) => Some(match skin.price() {
                Price::Chapter(Chapter::Summit) | Price::AllGold => Celebration::Finale,
                Price::Chapter(chapter) => Celebration::Chapter(chapter),
                Price::Streak(_) => Celebration::Win,
            }),
            _ if self.is_victory() && !is_small => Some(Celebration::Win),
            Achievement::Medal(_) | Achievement::GhostBeaten | Achievement::Win => {
                Some(Celebration::Record)
            }
            Achievement::Record => {
                (self.0.world().solo().eaten() >= FEWEST_FOODS).then_some(Celebration::Record)
            }
            Achievement::FirstScore => None,
        }
    }

    /// What the ghost has by now, and once the run has ended, its result.
    pub fn ghost_figure(self, look: Look<'_>) -> Option<Figure> {
        let ghost = self.0.ghost()?;
        let is_in_foods = matches!(ghost.result.count(self.setup()), Measure::Foods(_));
        let count =
            |snake: &Snake| i64::from(if is_in_foods { snake.eaten() } else { snake.score() });

        let (score, theirs, value) = if self.0.game().outcome().is_some() {
            let theirs = ghost.result.foods.filter(|_| is_in_foods).unwrap_or(ghost.result.score);
            (ghost.result.score, theirs.into(), words::figure(&ghost.result, self.setup()))
        } else {
            let snake = ghost.playback.game().world().solo();
            (snake.score(), count(snake), count(snake).to_string())
        };
        let lead = count(self.0.world().solo()) - theirs;
        let lead = if lead > 0 { format!("+{lead}") } else { lead.to_string() };

        let head = Shape::Head(Face::new(look.fill().faint(), Direction::Right));
        Some(Figure {
            title: t!("title-ghost", score = score, lead = lead),
            ..Figure::new(head, t!("figure-ghost"), value)
        })
    }

    /// Options name their own mode.
    pub fn kind(self) -> GameKind {
        match self.0.purpose() {
            Purpose::Chosen(Choice::Custom) => GameKind::Custom,
            Purpose::Chosen(Choice::Sprint) => GameKind::Sprint,
            Purpose::Challenge | Purpose::Practice => self.setup().kind_on_menu(),
            _ => self.setup().kind(),
        }
    }

    /// The best, which is this run once it has overtaken the others.
    pub fn best_text(self) -> String {
        let best = if self.is_record() { Some(&self.entry()) } else { self.best() };
        best.map_or("0".into(), |best| words::figure(best, self.setup()))
    }
}
