//! `iced-snake scores`

use super::output::{Failure, print_json};
use crate::format;
use crate::game::Millis;
use crate::profile::{Entry, Scores, Table};
use crate::store::{self, Home};
use serde::Serialize;
use std::io::{self, BufWriter, Write};

/// Print the score tables
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print them as JSON
    #[arg(long)]
    json: bool,
}

/// What `--json` prints. It is apart from the stored types, which may then change without it.
#[derive(Serialize)]
struct PrintedTable {
    name: String,
    attempts: u64,
    entries: Vec<PrintedEntry>,
}

#[derive(Serialize)]
struct PrintedEntry {
    score: u32,
    ms: Millis,
    contacts: u32,
    won: bool,
    date: jiff::Timestamp,
    /// The path of its replay, if that was kept.
    replay: Option<String>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let (scores, home) = read()?;
    let tables = scores.tables();
    let mut output = BufWriter::new(io::stdout().lock());

    if args.json {
        print_json(
            &mut output,
            &tables.iter().map(|table| printed(table, &home)).collect::<Vec<_>>(),
        )?;
    } else if tables.is_empty() {
        writeln!(output, "No scores yet.")?;
    } else {
        for (index, table) in tables.iter().enumerate() {
            writeln!(
                output,
                "{}{} (attempts: {})",
                if index > 0 { "\n" } else { "" },
                table.setup.name(),
                table.attempts
            )?;

            for (rank, entry) in (1..).zip(&table.entries) {
                writeln!(
                    output,
                    "{rank:>3}. {:>6} {:>9}  {}{}",
                    entry.score,
                    entry.ms,
                    entry.day(),
                    entry.remarks()
                )?;
            }
        }
    }

    Ok(output.flush()?)
}

/// Only the game sets a damaged file aside: looking changes nothing.
pub(super) fn read() -> Result<(Scores, Home), Failure> {
    let home = Home::find().ok_or_else(|| Failure::Failed(store::Error::NoHome.to_string()))?;

    let scores = match format::read(&home.scores()) {
        Err(format::Error::Read(error)) if error.is_absent() => Scores::default(),
        result => result.map_err(|error| Failure::in_file(&home.scores(), error))?,
    };
    Ok((scores, home))
}

fn printed(table: &Table, home: &Home) -> PrintedTable {
    let entry = |&Entry { id, score, ms, contacts, won, date, .. }: &Entry| {
        let replay = Some(home.replay(id, date)).filter(|path| path.exists());
        PrintedEntry {
            score,
            ms,
            contacts,
            won,
            date,
            replay: replay.map(|path| path.to_string_lossy().into()),
        }
    };

    PrintedTable {
        name: table.setup.name(),
        attempts: table.attempts,
        entries: table.entries.iter().map(entry).collect(),
    }
}
