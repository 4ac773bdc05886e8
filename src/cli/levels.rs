//! `iced-snake levels`

use super::input;
use super::output::{Failure, print_json};
use crate::setup::Maze;
use crate::store::{Home, levels};
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;

/// List the known mazes, or check and draw maze files
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Maze files or codes, or the names of known mazes
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print the name, size and number of walls of each as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Printed<'a> {
    name: &'a str,
    width: u32,
    height: u32,
    walls: usize,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let (mut mazes, mut warnings, mut errors) = (Vec::new(), Vec::new(), Vec::new());

    if args.files.is_empty() {
        let listed = levels::list(Home::find().as_ref()).mazes();
        mazes = listed.levels.iter().map(|it| it.level.maze().clone()).collect();
        warnings = listed.faults;
    }
    for file in &args.files {
        match input::maze(file) {
            Ok(maze) => mazes.push(maze),
            Err(error) => errors.push(error.to_string()),
        }
    }

    let mut output = io::stdout().lock();

    if args.json {
        print_json(&mut output, &mazes.iter().map(printed).collect::<Vec<_>>())?;
    } else {
        for maze in &mazes {
            let (size, walls) = (maze.size().to_string(), maze.walls().count());
            writeln!(output, "{:<24} {size:>7} {walls:>5} walls", maze.name())?;

            if !args.files.is_empty() {
                writeln!(output, "{maze}\n")?;
            }
        }
    }

    // A bad file in the folder is no failure of the listing.
    input::warn(&warnings)?;
    if errors.is_empty() { Ok(()) } else { Err(Failure::Failed(errors.join("\nerror: "))) }
}

fn printed(maze: &Maze) -> Printed<'_> {
    Printed {
        name: maze.name(),
        width: maze.size().width,
        height: maze.size().height,
        walls: maze.walls().count(),
    }
}
