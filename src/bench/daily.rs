//! How the dailies of some years turn out.

use crate::course;
use crate::game::{Game, Outcome};
use crate::pilot::{Person, Pilot, testing};
use crate::setup::{Daily, Setup};
use jiff::ToSpan;
use jiff::civil::Date;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// The simulated player has so many tries at each day.
const TRIES: u64 = 20;

struct Day {
    date: Date,
    ready: Duration,
    has_pilot_finished: bool,
    /// The seconds of each try that finished, and whether that is gold.
    finishes: Vec<(f64, bool)>,
}

/// Prints a row for each weekday's recipes, for each weekday, and for all days.
pub fn run(days: usize) {
    let dates = Vec::from_iter(Date::constant(2026, 1, 1).series(1.day()).take(days));
    // Timed one at a time, before the cores get busy.
    let times = Vec::from_iter(dates.iter().map(|&date| {
        let start = Instant::now();
        course::of_daily(date);
        start.elapsed()
    }));
    let days: Vec<Day> =
        dates.par_iter().zip(times).map(|(&date, ready)| play(date, ready)).collect();

    let mut groups = BTreeMap::<String, Vec<&Day>>::new();
    for day in &days {
        let weekday =
            format!("{} {:?}", day.date.weekday().to_monday_one_offset(), day.date.weekday());
        for name in [format!("{weekday} {:?}", Daily::of(day.date).twists), weekday, "All".into()] {
            groups.entry(name).or_default().push(day);
        }
    }

    println!(
        "Days                          Autopilot  Finished  Seconds  In 40 to 100  Gold  Days with 5 to 50% gold  Slowest ready"
    );
    groups.iter().for_each(|(name, days)| report(name, days));

    let mazes = Vec::from_iter(dates.iter().map(|&date| Setup::daily(date).maze));
    let repeats =
        (0..mazes.len()).filter(|&day| mazes[day.saturating_sub(366)..day].contains(&mazes[day]));
    println!("Mazes that came within a year before: {}", repeats.count());
}

fn play(date: Date, ready: Duration) -> Day {
    let plan = Setup::daily(date).validate().expect("a daily is valid");
    let (game, gold) = (plan.game(plan.setup().seeding.draw()), course::of_daily(date).gold);
    let is_won = |game: &Game| game.outcome() == Some(Outcome::Won);

    let tries = (0..TRIES).map(|seed| {
        let mut person = Person::new(plan.setup().seeding.draw() * TRIES + seed);
        testing::play(game.clone(), |world, _| person.steer(world))
    });
    let finishes =
        tries.filter(is_won).map(|it| (it.time().0 as f64 / 1000.0, it.time() <= gold)).collect();

    let mut pilot = Pilot::new();
    let has_pilot_finished = is_won(&testing::play(game, |world, _| pilot.steer(world)));
    Day { date, ready, has_pilot_finished, finishes }
}

fn report(name: &str, days: &[&Day]) {
    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole.max(1) as f64;
    let golds = |finishes: &[(f64, bool)]| {
        percent(finishes.iter().filter(|it| it.1).count(), finishes.len())
    };
    let finishes = Vec::from_iter(days.iter().flat_map(|day| day.finishes.iter().copied()));
    let usual = finishes.iter().filter(|it| (40.0..=100.0).contains(&it.0));

    println!(
        "{name:<30}{:>8.1}%{:>9.0}%{:>9.0}{:>13.1}%{:>5.0}%{:>24.0}%{:>15.1?}",
        percent(days.iter().filter(|day| day.has_pilot_finished).count(), days.len()),
        percent(finishes.len(), TRIES as usize * days.len()),
        finishes.iter().map(|it| it.0).sum::<f64>() / finishes.len() as f64,
        percent(usual.count(), finishes.len()),
        golds(&finishes),
        percent(
            days.iter().filter(|day| (5.0..=50.0).contains(&golds(&day.finishes))).count(),
            days.len()
        ),
        days.iter().map(|day| day.ready).max().unwrap_or_default(),
    );
}
