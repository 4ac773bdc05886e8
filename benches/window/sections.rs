//! Choosing and running the sections.

mod editor;
mod frames;
mod home;
mod launch;
mod neighbours;
mod samples;
mod timing;
mod usage;

use std::process::ExitCode;
use std::{env, fs, thread};

/// Left alone, the snake circles for ever and eats nothing.
const ENDLESS: &str = "--seed 2 --with wrap";
/// Classic, with one apple between the snake and the wall that it faces.
const ONE_APPLE: &str = "--seed 13";

type Section = (&'static str, fn());

const USUAL: [Section; 9] = [
    ("launch", launch::run),
    ("fonts", launch::fonts),
    ("rest", usage::at_rest),
    ("play", usage::in_play),
    ("keys", timing::keys),
    ("drift", timing::drift),
    ("frames", frames::run),
    ("editor", editor::run),
    ("home", home::run),
];
const ON_REQUEST: [Section; 1] = [("soak", usage::soak)];

pub fn run() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|it| it.starts_with('-'));

    // `cargo test --all-targets` runs this too, without the flag and on a debug build.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }

    let all = || USUAL.into_iter().chain(ON_REQUEST);
    if let Some(unknown) = names.iter().find(|&name| all().all(|(known, _)| known != name)) {
        let known: Vec<_> = all().map(|(name, _)| name).collect();
        eprintln!("There is no section {unknown:?}; choose from {}.", known.join(", "));
        return ExitCode::FAILURE;
    }

    let chosen = if names.is_empty() {
        USUAL.into()
    } else {
        all().filter(|(name, _)| names.iter().any(|it| it == name)).collect::<Vec<_>>()
    };

    for (name, section) in chosen {
        println!("\n{name} ({})", load());
        section();
    }
    ExitCode::SUCCESS
}

/// Figures from a busy machine should say so.
fn load() -> String {
    let averages = fs::read_to_string("/proc/loadavg").unwrap();
    let cores = thread::available_parallelism().unwrap();
    format!("load {} on {cores} cores", averages.split(' ').next().unwrap())
}

fn row(label: &str, figures: impl std::fmt::Display) {
    println!("  {label:<34}{figures}");
}
