//! `iced-snake share`

use super::input::{self, refuse};
use super::output::Failure;
use crate::code::{CodeKind, Error::OtherKind, Shared};
use crate::disk::{Disk, Files};
use crate::format::Error::Foreign;
use crate::replay::VerifiedReplay;
use crate::store::Cause;
use crate::{puzzle, text};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Print a replay, a maze or a puzzle as a code, to paste into a chat
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A .replay file, a maze's or a puzzle's file, or the name of a known maze
    file: PathBuf,
}

pub(super) fn run(Args { file }: Args) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", read(&file)?.encode())?)
}

fn read(file: &Path) -> Result<Shared, Failure> {
    match input::replay(file) {
        Ok(replay) => {
            let verified = VerifiedReplay::new(replay).map_err(refuse(file))?;
            Ok(Shared::Run(Box::new(verified.replay().clone())))
        }
        Err(Cause::Code(OtherKind { found: CodeKind::Puzzle, .. })) => {
            input::puzzle(file).map(Shared::Puzzle)
        }
        Err(_) if is_puzzle(file) => input::puzzle(file).map(Shared::Puzzle),
        Err(Cause::Disk(_) | Cause::Format(Foreign(_)) | Cause::Code(OtherKind { .. })) => {
            input::maze(file).map(Shared::Maze)
        }
        Err(cause) => Err(refuse(file)(cause)),
    }
}

fn is_puzzle(file: &Path) -> bool {
    Files.read(file, puzzle::LIMIT).is_ok_and(|bytes| puzzle::is_file(&text::readable(&bytes)))
}
