//! `iced-snake journey`

use super::output::{Failure, print_json};
use super::scores;
use crate::game::Millis;
use crate::profile::Medals;
use crate::setup::Chapter;
use crate::setup::{Course, Medal, Stage, StageNumber};
use serde::Serialize;
use std::io::{self, BufWriter, Write};
use strum::VariantArray;

/// List the journey's stages, and the medals won
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print them as JSON
    #[arg(long)]
    json: bool,
}

/// What `--json` prints. Its fields are a promise.
#[derive(Serialize)]
struct Printed {
    number: StageNumber,
    name: &'static str,
    target: u32,
    gold_ms: Millis,
    medal: Option<Medal>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let (scores, _) = scores::read()?;
    let stages: Vec<Printed> = StageNumber::all().map(|it| printed(it, scores.medals())).collect();
    let mut output = BufWriter::new(io::stdout().lock());

    if args.json {
        print_json(&mut output, &stages)?;
        return Ok(output.flush()?);
    }

    for (chapter, stages) in
        Chapter::VARIANTS.iter().map(|it| it.name()).zip(stages.chunks(Chapter::STAGES))
    {
        writeln!(output, "{chapter}")?;

        for &Printed { number, name, target, gold_ms, medal } in stages {
            let state = match medal {
                Some(medal) => medal.to_string().to_lowercase(),
                None if scores.medals().is_open(number) => "open".into(),
                None => "locked".into(),
            };
            writeln!(
                output,
                "{number:>4}. {name:<18} eat {target:>2}, gold in {gold_ms}  {state}"
            )?;
        }
    }
    Ok(output.flush()?)
}

fn printed(number: StageNumber, medals: &Medals) -> Printed {
    let Stage { name, course: Course { target, gold, .. }, .. } = number.stage();
    Printed { number, name, target: *target, gold_ms: *gold, medal: medals.of_stage(number) }
}
