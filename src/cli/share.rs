//! `iced-snake share`

use super::output::Failure;
use crate::code::{self, Shared};
use crate::format;
use crate::replay::{Playback, unmonitored};
use crate::store::{Home, ReadError, levels, replays};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Print a replay or a maze as a code, to paste into a chat
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A .replay file, a maze file, or the name of a known maze
    file: PathBuf,
}

pub(super) fn run(Args { file }: Args) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", read(&file)?.encode())?)
}

fn read(file: &Path) -> Result<Shared, Failure> {
    match replays::read(file) {
        Ok(replay) => {
            let check = Playback::new(replay.clone())
                .and_then(|mut it| it.play_out(&mut unmonitored, |_| {}));
            check.map_err(|error| Failure::in_file(file, error))?;
            Ok(Shared::Run(Box::new(replay)))
        }
        Err(
            ReadError::Format(format::Error::Foreign(_) | format::Error::Read(_))
            | ReadError::Code(code::Error::NotRun),
        ) => {
            let maze = levels::find(file, Home::find().as_ref());
            maze.map(Shared::Maze).map_err(|error| Failure::Failed(error.to_string()))
        }
        Err(error) => Err(Failure::in_file(file, error)),
    }
}
