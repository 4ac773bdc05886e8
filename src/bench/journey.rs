//! How the simulated player fares on each stage.

use crate::game::{Millis, Outcome, Tempo};
use crate::pilot::Pilot;
use crate::pilot::testing::{self, Fingers};
use crate::replay::Run;
use crate::setup::Chapter;
use crate::setup::{Medal, Plan, Stage, StageNumber};
use rayon::prelude::*;
use std::error::Error;
use std::fs;
use std::path::Path;
use strum::VariantArray;

const TRIES: u64 = 400;

/// Prints a row for each stage, and returns the turns of its fastest run, a line each.
///
/// It reads the stages from `folder`, so that one can be tuned without a new build.
pub fn run(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    let (mut fastest_runs, mut finishes) = (String::new(), Vec::new());
    paths.sort();

    println!(
        "Stage                  Finished   Median  Fastest     Gold  Golds  Autopilot  Slow twin  Slowest"
    );

    for (number, path) in StageNumber::all().zip(paths) {
        let stage = Stage::parse(number, &fs::read_to_string(path)?)?;
        let wins = |plan: &Plan, fingers| -> Vec<Run> {
            let tries =
                (0..TRIES).into_par_iter().map(|seed| testing::attempt(plan, fingers, seed));
            tries.filter(|run| run.game().outcome() == Some(Outcome::Won)).collect()
        };
        let slowest = stage.plan.setup().at(Tempo::Slowest).validate()?;
        let twin = [&stage.plan, &slowest].map(|plan| percent(wins(plan, Fingers::SLOW).len()));
        let mut wins = wins(&stage.plan, Fingers::USUAL);
        wins.sort_by_key(|run| run.game().time());

        let time = |index: usize| wins.get(index).map_or(Millis::ZERO, |run| run.game().time());
        let golds =
            wins.iter().filter(|run| stage.course.medal(run.game().time()) == Medal::Gold).count();
        let mut pilot = Pilot::new();
        let flown = testing::play(stage.plan.game(stage.seed), |world, _| pilot.steer(world));
        let flown = if flown.outcome() == Some(Outcome::Won) {
            flown.time().to_string()
        } else {
            "fails".into()
        };

        println!(
            "{number:>2} {:<20} {:>6.0}% {:>8} {:>8} {:>8} {:>5.0}% {flown:>10} {:>9.0}% {:>7.0}%",
            stage.name,
            percent(wins.len()),
            time(wins.len() / 2),
            time(0),
            stage.course.gold,
            percent(golds),
            twin[0],
            twin[1],
        );

        let track = wins.first().and_then(|run| run.replay().turns.into_values().next());
        fastest_runs += serde_json::to_value(track)?.as_str().unwrap_or_default();
        fastest_runs += "\n";
        finishes.push(percent(wins.len()));
    }

    for (chapter, finishes) in
        Chapter::VARIANTS.iter().map(|it| it.name()).zip(finishes.chunks(Chapter::STAGES))
    {
        println!(
            "{chapter}: {:.0}% finished",
            finishes.iter().sum::<f64>() / finishes.len() as f64
        );
    }
    Ok(fastest_runs)
}

fn percent(count: usize) -> f64 {
    100.0 * count as f64 / TRIES as f64
}
