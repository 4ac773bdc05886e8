//! What the medals of a game take. A stage's times are written down, and a daily's are found by playing it.

use crate::game::Millis;
use crate::pilot::Person;
use crate::setup::{Course, Daily, Plan, Setup};
use jiff::civil::Date;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

/// What the runs for one day may spend together, as [`Person::work`] counts it.
const WORK: usize = 4_000_000;

/// A run that the work cut short after a few meals could stand for any time.
const GOLD: RangeInclusive<Millis> = Millis(36_000)..=Millis(85_000);

static KNOWN: Mutex<BTreeMap<Date, Course>> = Mutex::new(BTreeMap::new());

/// The course of a stage or of a daily. For a daily, the first call takes some milliseconds.
pub fn of(setup: &Setup) -> Option<Course> {
    setup.stage().map(|stage| stage.course).or_else(|| setup.daily_date().map(of_daily))
}

/// The course of a stage, or of a daily if that has been worked out already.
pub fn if_known(setup: &Setup) -> Option<Course> {
    setup.stage().map(|stage| stage.course).or_else(|| known(setup.daily_date()?))
}

/// Gold is the best of a few lucky runs by the simulated player.
pub fn of_daily(date: Date) -> Course {
    known(date).unwrap_or_else(|| {
        let plan = Setup::daily(date).validate().unwrap_or_default();
        let target = Daily::of(date).target();
        let Millis(gold) = best_time(&plan, target);

        let tenths = |millis: u64| Millis(millis.div_ceil(100) * 100);
        let course = Course { target, silver: tenths(gold * 23 / 20), gold: tenths(gold) };
        KNOWN.lock().unwrap_or_else(PoisonError::into_inner).insert(date, course);
        course
    })
}

fn known(date: Date) -> Option<Course> {
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner).get(&date).copied()
}

/// If the work runs out before any run has finished, the one that got farthest stands for a whole one.
fn best_time(plan: &Plan, target: u32) -> Millis {
    let (seed, mut games, mut work_left) = (plan.setup().seeding.draw(), Vec::new(), WORK);

    while work_left > 0 {
        let (mut game, mut person) = (plan.game(seed), Person::new(seed << 8 | games.len() as u64));

        while game.is_running() && person.work() < work_left {
            let turn = game.snakes_are_due().then(|| person.steer_with_luck(game.world()));
            game.step([turn.flatten(), None, None, None]);
        }
        work_left = work_left.saturating_sub(person.work().max(1));
        games.push((game.world().solo().eaten().clamp(1, target), Reverse(game.time())));
    }

    // The best of only a few runs is a less good one.
    let percent = match games.iter().filter(|&&(eaten, _)| eaten == target).count() {
        0 | 1 => 93,
        2 => 95,
        3 => 97,
        4 => 99,
        _ => 100,
    };
    let best = games.into_iter().max().map(|(eaten, Reverse(time))| time.0 / u64::from(eaten));
    Millis(best.unwrap_or(0) * u64::from(target) * percent / 100).clamp(*GOLD.start(), *GOLD.end())
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::ToSpan;

    #[test]
    fn every_day_of_a_week_has_times_of_about_a_minute_that_are_always_the_same() {
        for date in jiff::civil::date(2027, 1, 4).series(1.day()).take(7) {
            let (course, plan) = (of_daily(date), Setup::daily(date).validate().unwrap());

            assert!(Millis(35_000) < course.gold && course.gold < course.silver, "{date}");
            assert!(course.silver < Millis(100_000), "{date}");
            assert!(course.gold - best_time(&plan, course.target) < Millis(100), "{date}");
        }
    }
}
