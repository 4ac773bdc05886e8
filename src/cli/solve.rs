//! `iced-snake solve`: the autopilot plays many games, and reports how it did.

use super::options::GameOptions;
use super::output::Failure;
use crate::disk::{Disk, Files};
use crate::pilot::{Pilot, Watchdog};
use crate::replay::{Driver, Ending, Run, Summary};
use crate::setup::{Plan, Seeding};
use crate::{format, text};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use std::fmt;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Let the autopilot play, with no window, and report its wins and steps
///
/// The games are played on successive seeds, from --seed or from a random one.
/// A game in which the snake stops finding food counts as lost.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// How many games to play
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        value_parser = value_parser!(u32).range(1..=1_000_000),
        allow_negative_numbers = true,
    )]
    games: u32,

    /// Write a replay of each game into this folder, as SEED.replay
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameOptions,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let plan = args.game.plan()?;
    if plan.rules().is_match() {
        return Err(Failure::Usage("--players, --rivals: solve plays one snake alone".into()));
    }

    // The folder is made before the games, which may take minutes, so that a failure comes at once.
    if let Some(folder) = &args.record {
        fs::create_dir_all(folder).map_err(|error| cannot_record(folder, &error))?;
    }

    let first_seed = plan.setup().seeding.draw();
    let bar = progress_bar(args.games);

    let results: Result<Vec<Summary>, Failure> = (0..args.games)
        .into_par_iter()
        .map(|index| {
            let run = play(&plan, first_seed.wrapping_add(index.into()));
            args.record.iter().try_for_each(|folder| record(&run, folder))?;
            bar.inc(1);
            Ok(Summary::of(run.game()))
        })
        .collect();

    drop(bar);
    let report = Report::new(first_seed, &results?);
    let mut out = io::stdout().lock();

    if args.json {
        serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        writeln!(out, "{}\n{report}", plan.reseeded(Seeding::Random).setup().name())?;
    }

    Ok(())
}

fn play(plan: &Plan, seed: u64) -> Run {
    let is_own_seed = plan.setup().seeding.fixed() == Some(seed);
    let plan = if is_own_seed { plan.clone() } else { plan.reseeded(Seeding::Chosen(seed)) };

    let mut run = Run::fresh(plan);
    let mut pilot = Pilot::new();
    let mut watchdog = Watchdog::default();
    run.set_driver(Driver::Autopilot);

    while let Some(turns) = watchdog.turns(run.game(), |world, _| pilot.steer(world)) {
        run.step(turns);
    }

    run.end();
    run
}

fn record(run: &Run, folder: &Path) -> Result<(), Failure> {
    let path = folder.join(format!("{}.replay", run.seed()));
    Files
        .write(&path, &format::encode(&run.replay()), None)
        .map_err(|error| cannot_record(&path, &error))
}

fn cannot_record(path: &Path, error: &impl fmt::Display) -> Failure {
    Failure::Failed(format!("--record: cannot write to {}: {error}", text::path(path)))
}

/// Makes a bar that draws on standard error, and only if that is a terminal.
fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {elapsed}")
        .expect("the template is valid");
    let bar =
        ProgressBar::new(games.into()).with_style(style).with_finish(ProgressFinish::AndClear);

    // One game on a large board is long enough to look like a hang.
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }

    bar
}

/// What `--json` prints. Its fields are a promise.
#[derive(Debug, PartialEq, Serialize)]
struct Report {
    /// The seed of the first game.
    seed: u64,
    games: usize,
    wins: usize,
    mean_score: f64,
    /// The mean over all games, won or lost.
    mean_steps: f64,
    /// The standard deviation of one game's steps.
    sd_steps: f64,
    min_steps: u64,
    max_steps: u64,
}

impl Report {
    fn new(seed: u64, results: &[Summary]) -> Self {
        let games = results.len();
        let steps = || results.iter().map(|result| result.steps);
        let mean_steps = steps().sum::<u64>() as f64 / games as f64;
        let squares: f64 = steps().map(|steps| (steps as f64 - mean_steps).powi(2)).sum();
        let scores: f64 = results.iter().map(|result| f64::from(result.score)).sum();

        Self {
            seed,
            games,
            wins: results.iter().filter(|result| result.outcome == Ending::Won).count(),
            mean_score: scores / games as f64,
            mean_steps,
            sd_steps: (squares / (games - 1).max(1) as f64).sqrt(),
            min_steps: steps().min().unwrap_or(0),
            max_steps: steps().max().unwrap_or(0),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, games, wins, mean_score, mean_steps, sd_steps, min_steps, max_steps } =
            self;

        writeln!(f, "Won    {wins} of {games}, from seed {seed}")?;
        writeln!(f, "Score  {mean_score:.1} on average")?;
        write!(
            f,
            "Steps  {mean_steps:.1} on average, {min_steps} to {max_steps}, standard deviation {sd_steps:.1}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Millis;

    #[test]
    fn the_report_covers_lost_games_too() {
        let game = |outcome, score, steps| Summary {
            outcome,
            winner: None,
            score,
            steps,
            ms: Millis::ZERO,
        };
        let results =
            [game(Ending::Won, 9, 30), game(Ending::Lost, 1, 10), game(Ending::Ended, 2, 20)];

        let expected = Report {
            seed: 7,
            games: 3,
            wins: 1,
            mean_score: 4.0,
            mean_steps: 20.0,
            sd_steps: 10.0,
            min_steps: 10,
            max_steps: 30,
        };
        assert_eq!(Report::new(7, &results), expected);
    }
}
