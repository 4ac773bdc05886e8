//! `iced-snake share`

use super::input::{self, refuse};
use super::output::Failure;
use crate::code::{self, Shared};
use crate::format::Error::Foreign;
use crate::replay::VerifiedReplay;
use crate::store::Cause;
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
    match input::replay(file) {
        Ok(replay) => {
            let verified = VerifiedReplay::new(replay).map_err(refuse(file))?;
            Ok(Shared::Run(Box::new(verified.replay().clone())))
        }
        Err(Cause::Disk(_) | Cause::Format(Foreign(_)) | Cause::Code(code::Error::NotRun)) => {
            input::maze(file).map(Shared::Maze)
        }
        Err(cause) => Err(refuse(file)(cause)),
    }
}
