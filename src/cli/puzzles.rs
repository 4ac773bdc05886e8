//! `iced-snake puzzles`

use super::input;
use super::output::{Failure, print_json};
use crate::game::Cell;
use crate::job;
use crate::puzzle::{self, Answer, BuiltIn, Puzzle};
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;

/// List the built-in puzzles, or solve one of your own
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A puzzle's file, code or link, or - for standard input
    file: Option<PathBuf>,

    /// Print the board, par and solution of each as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Printed<'a> {
    name: &'a str,
    width: u32,
    height: u32,
    wrap: bool,
    walls: Vec<Cell>,
    snake: Vec<Cell>,
    apples: Vec<Cell>,
    par: Option<usize>,
    solution: Option<String>,
    proved: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let given = args.file.as_deref().map(input::puzzle).transpose()?;
    let mut output = io::stdout().lock();

    match (&given, args.json) {
        (Some(puzzle), true) => print_json(&mut output, &[printed(puzzle)])?,
        (None, true) => {
            let all: Vec<_> = BuiltIn::all().map(|it| printed(&it.puzzle)).collect();
            print_json(&mut output, &all)?;
        }
        (Some(puzzle), false) => {
            let verdict = match job::finish(puzzle.solve()) {
                Answer::Solved(moves) => {
                    format!("Par {}: {}", moves.len(), puzzle::letters(&moves))
                }
                Answer::NoSolution => "There is no solution.".into(),
                Answer::TooHard => "It is too hard to prove: the search gave up.".into(),
            };
            let (name, size, grid) = (puzzle.name(), puzzle.maze().size(), puzzle.grid());
            writeln!(output, "{name}, {size}\n{grid}\n\n{verdict}")?;
        }
        (None, false) => {
            for BuiltIn { number, puzzle, idea, par } in BuiltIn::all() {
                writeln!(output, "{number:>2} {:<18} par {par:>3}  {idea}", puzzle.name())?;
            }
        }
    }
    Ok(())
}

fn printed(puzzle: &Puzzle) -> Printed<'_> {
    let (maze, answer) = (puzzle.maze(), job::finish(puzzle.solve()));

    Printed {
        name: puzzle.name(),
        width: maze.size().width,
        height: maze.size().height,
        wrap: maze.wraps(),
        walls: maze.walls().collect(),
        snake: puzzle.snake().collect(),
        apples: puzzle.apples().collect(),
        par: answer.par(),
        proved: answer != Answer::TooHard,
        solution: match answer {
            Answer::Solved(moves) => Some(puzzle::letters(&moves)),
            Answer::NoSolution | Answer::TooHard => None,
        },
    }
}
