//! `iced-snake scores`

use super::input::refuse;
use super::output::{Failure, print_json};
use crate::game::Millis;
use crate::profile::{Entry, Scores, Table};
use crate::store::{self, Home, document};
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
                    remarks(entry)
                )?;
            }
        }
    }

    Ok(output.flush()?)
}

/// Only the game sets a damaged file aside: looking changes nothing.
pub(super) fn read() -> Result<(Scores, Home), Failure> {
    let home = Home::find().ok_or_else(|| Failure::Failed(store::Error::NoHome.to_string()))?;

    let scores = document::read_or_empty(home.disk(), &home.scores());
    let scores = scores.map_err(refuse(&home.scores()))?;
    Ok((scores, home))
}

fn remarks(entry: &Entry) -> String {
    let won = if entry.won { ", won" } else { "" };

    match entry.contacts {
        0 => won.into(),
        1 => format!("{won}, 1 contact"),
        contacts => format!("{won}, {contacts} contacts"),
    }
}

fn printed(table: &Table, home: &Home) -> PrintedTable {
    let entry = |&Entry { id, score, ms, contacts, won, date, .. }: &Entry| {
        let replay = Some(home.replay(id, date)).filter(|path| home.disk().has(path));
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
