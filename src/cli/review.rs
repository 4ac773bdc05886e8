//! `iced-snake review`

use super::input::{self, refuse};
use super::output::{Failure, print_json};
use crate::coach::{self, Verdict};
use crate::job;
use crate::replay::VerifiedReplay;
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
    kind: Verdict,
    proved: bool,
    escape: String,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let replay = input::replay(&args.file).map_err(refuse(&args.file))?;
    let replay = VerifiedReplay::new(replay).map_err(refuse(&args.file))?;
    let review = job::finish(coach::review(&replay)).map_err(refuse(&args.file))?;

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

    let moves = review.moves_before_crash;
    let moves = format!("{moves} move{} before the crash", if moves == 1 { "" } else { "s" });
    match (review.kind, review.is_proved) {
        (Verdict::Slip, _) => writeln!(output, "One key would have saved you.")?,
        (Verdict::Trap, true) => writeln!(output, "You were trapped {moves}.")?,
        (Verdict::Trap, false) => {
            writeln!(output, "You had a way out {moves}, and perhaps later.")?
        }
    }
    Ok(writeln!(
        output,
        "From step {} of {}, this escapes: {escape}",
        review.lost_at,
        replay.replay().result.steps
    )?)
}
