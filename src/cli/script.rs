//! `iced-snake script`: scripted games in, scores out.

mod calls;
mod json;
pub mod reader;

use super::output::Failure;
use crate::game::Direction;
use crate::scripted::Scripted;
use crate::text;
use reader::Reader;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// Play scripted games from JSON, and print the score after each move
///
/// Each game is a JSON object, on one line or indented:
///
///   {"width":3,"height":2,"food":[[1,2],[0,1]],"moves":"RDRULU"}
///
/// Or it is a list of calls and a list of their arguments:
///
///   ["SnakeGame","move","move"] [[3,2,[[1,2]]],["R"],["D"]]
///
/// The snake starts at [0,0], the top left, and each food is [row,column].
/// The answer is one array a game, with -1 from the move that ends it:
///
///   [0,0,1,1,2,-1]
#[derive(Debug, clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Args {
    /// The file of games [default: standard input]
    file: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    match args.file.filter(|path| path != Path::new("-")) {
        Some(path) => {
            let name = text::path(&path);
            play_all(File::open(&path).map_err(|error| unreadable(&name, error))?, &name)
        }
        None => play_all(io::stdin().lock(), "standard input"),
    }
}

fn play_all(input: impl Read, name: &str) -> Result<(), Failure> {
    let mut reader = Reader::new(text::decoder(input));
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());

    while let Some(line) = reader.find_game().map_err(|error| unreadable(name, error))? {
        let refuse = |cause: String| Failure::Failed(format!("{name}, line {line}: {cause}"));

        let script = reader.read_game().map_err(refuse)?;
        let game = Scripted::new(script.width, script.height, script.food)
            .map_err(|error| refuse(error.to_string()))?;

        play(game, &script.moves, &mut output)?;
        // Whoever sends games down a pipe may wait for each answer before the next.
        output.flush()?;
    }

    Ok(())
}

fn unreadable(name: &str, error: io::Error) -> Failure {
    Failure::Failed(format!("cannot read {name}: {error}"))
}

/// Prints the answers a batch at a time, so that a long game's are never all held.
fn play(mut game: Scripted, moves: &[Direction], output: &mut impl Write) -> io::Result<()> {
    const BATCH: usize = 4096;
    const GAME_OVER: i32 = -1;

    let mut digits = itoa::Buffer::new();
    let mut separator = "";
    output.write_all(b"[")?;

    for batch in moves.chunks(BATCH) {
        let answers: Vec<i32> =
            batch.iter().map(|&way| game.step(way).map_or(GAME_OVER, u32::cast_signed)).collect();

        // The score seldom changes, and to spell it anew would take as long as the move.
        for run in answers.chunk_by(PartialEq::eq) {
            let answer = digits.format(run[0]);
            let repeats = [",", answer].concat().repeat(run.len() - 1);
            write!(output, "{separator}{answer}{repeats}")?;
            separator = ",";
        }
    }

    output.write_all(b"]\n")
}
