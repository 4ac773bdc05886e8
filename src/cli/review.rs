//! `iced-snake review`

use super::output::{Failure, print_json};
use crate::coach::{self, Kind};
use crate::replay::{VerifiedReplay, unmonitored};
use crate::store::{ReadError, replays};
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;

/// Find the move that lost a run, and an escape from there
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A .replay file, or the code of a run
    file: PathBuf,

    /// Print the step, the kind and the escape as JSON
    #[arg(long)]
    json: bool,
}

/// What `--json` prints. Its fields are a promise.
#[derive(Serialize)]
struct Printed {
    lost_at: u64,
    kind: Kind,
    proved: bool,
    escape: String,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let open = || -> Result<_, ReadError> {
        Ok(VerifiedReplay::new(replays::read(&args.file)?, &mut unmonitored)?)
    };
    let replay = open().map_err(|error| Failure::in_file(&args.file, error))?;
    let review = coach::review(&replay).map_err(|error| Failure::in_file(&args.file, error))?;

    let escape: String = review.escape.iter().map(|way| way.letter()).collect();
    let mut output = io::stdout().lock();

    if args.json {
        let printed = Printed {
            lost_at: review.lost_at,
            kind: review.kind,
            proved: review.is_proved,
            escape,
        };
        return Ok(print_json(&mut output, &printed)?);
    }

    writeln!(output, "{review}.")?;
    Ok(writeln!(
        output,
        "From step {} of {}, this escapes: {escape}",
        review.lost_at,
        replay.replay().result.steps
    )?)
}
