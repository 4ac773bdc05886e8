//! Benchmarks of the computer players. Each prints the rows of a table.

use crate::game::{Game, Outcome, Size};
use crate::pilot::{Pilot, testing};
use crate::setup::{Mode, Plan, Setup, Skill, Twist};
use std::time::{Duration, Instant};
use strum::VariantArray;

/// The first of the seeds for Chase and for duels, on which nothing was tuned.
const FIRST_SEED: u64 = 5000;

/// How long the pilot thinks for a move, over whole games on one core.
pub fn move_times() {
    println!("Board      Games   Mean steps   Mean move   Slowest move");

    for (side, games) in [(10, 100), (15, 40), (30, 10), (100, 1)] {
        let size = Size::new(side, side);
        let plan = plan(Setup { size: Some(size), ..Setup::default() });
        let (ends, times): (Vec<_>, Vec<_>) =
            (0..games).map(|seed| time_moves(&plan, seed)).unzip();
        assert!(ends.iter().all(|game| game.outcome() == Some(Outcome::Won)));

        let times = times.concat();
        let (mean, slowest) = mean_and_slowest(&times);
        let steps = times.len() as u64 / games;
        println!("{:<10} {games:>5} {steps:>12} {mean:>11.1?} {slowest:>14.1?}", size.to_string());
    }
}

/// How far the pilot gets toward a target of 40 with each twist, and how long it thinks.
/// Beside it stands the simulated player.
pub fn twists() {
    const GAMES: u64 = 100;
    println!(
        "Twist      Mean meals   Finished   Mean move   Slowest move   A person's meals   Seconds each"
    );

    for &twist in Twist::VARIANTS {
        let plan = plan(Setup { twists: [twist].into(), target: Some(40), ..Setup::default() });
        let (games, times): (Vec<_>, Vec<_>) =
            (FIRST_SEED..FIRST_SEED + GAMES).map(|seed| time_moves(&plan, seed)).unzip();

        let meals = games.iter().map(|game| game.world().meals().min(40)).sum::<u32>();
        let won = games.iter().filter(|game| game.outcome() == Some(Outcome::Won)).count();
        let (mean, slowest) = mean_and_slowest(&times.concat());
        let meals = f64::from(meals) / GAMES as f64;
        print!("{:<10} {meals:>10.1} {won:>10} {mean:>11.1?} {slowest:>14.1?}", twist.to_string());

        let (meals, millis) =
            (FIRST_SEED..FIRST_SEED + GAMES).fold((0, 0), |(meals, millis), seed| {
                let mut person = testing::Person::new(seed);
                let game = testing::play(plan.game(seed), |world, _| person.steer(world));
                (meals + game.world().meals(), millis + game.time().0)
            });
        let seconds = millis as f64 / 1000.0 / f64::from(meals);
        println!("{:>19.1} {seconds:>14.1}", f64::from(meals) / GAMES as f64);
    }
}

/// How often the pilot wins Chase.
pub fn chase() {
    const GAMES: u64 = 1000;

    let plan = plan(Setup::of(Mode::Chase));
    let is_won = |&seed: &u64| {
        let mut pilot = Pilot::new();
        let game = testing::play(plan.game(seed), |world, _| pilot.steer(world));
        game.outcome() == Some(Outcome::Won)
    };

    println!("Chase: won {} of {GAMES}", (FIRST_SEED..FIRST_SEED + GAMES).filter(is_won).count());
}

/// How each skill fares against the one below it, and the simulated player against Easy.
pub fn ladder() {
    const DUELS: u64 = 500;

    let report = |who: String, wins: &dyn Fn(u64) -> Option<bool>| {
        let rounds: Vec<bool> = (FIRST_SEED..FIRST_SEED + DUELS).filter_map(wins).collect();
        let (wins, decided) = (rounds.iter().filter(|&&won| won).count(), rounds.len());
        let share = 100.0 * wins as f64 / decided as f64;
        println!("{who}: {wins} of {decided} decided in {DUELS} duels, {share:.1}%");
    };

    for (kind, setup) in testing::contests() {
        report(format!("{kind}, a person against Easy"), &|seed| {
            testing::person_beats(&setup, Skill::Easy, seed)
        });

        for skills @ [weaker, stronger] in
            [[Skill::Easy, Skill::Normal], [Skill::Normal, Skill::Hard]]
        {
            report(format!("{kind}, {stronger} against {weaker}"), &|seed| {
                Some(testing::duel(&setup, skills, seed)? == stronger)
            });
        }
    }
}

fn plan(setup: Setup) -> Plan {
    setup.validate().expect("the benchmarks' setups are valid")
}

fn mean_and_slowest(times: &[Duration]) -> (Duration, Duration) {
    (
        times.iter().sum::<Duration>() / times.len() as u32,
        times.iter().max().copied().unwrap_or_default(),
    )
}

/// A game goes the same way each time. So it is played twice, and each move
/// counts at its quicker time, which leaves out what other programs took.
fn time_moves(plan: &Plan, seed: u64) -> (Game, Vec<Duration>) {
    let time = |game: Game| {
        let (mut pilot, mut times) = (Pilot::new(), Vec::new());

        let game = testing::play(game, |world, _| {
            let start = Instant::now();
            let turn = pilot.steer(world);
            times.push(start.elapsed());
            turn
        });

        (game, times)
    };

    let [(game, first), (_, second)] = [plan.game(seed), plan.game(seed)].map(time);
    (game, first.into_iter().zip(second).map(|(one, other)| one.min(other)).collect())
}
