//! `iced-snake verify`

use super::input;
use super::output::{Failure, print_json};
use crate::game::{Cell, Event, Game, Millis, Terrain};
use crate::replay::{Driver, Playback};
use serde::Serialize;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

/// Play a replay again with no display, and check the result that it claims
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A .replay file, or the code of a run
    file: PathBuf,

    /// Print the outcome, score, steps and milliseconds as JSON
    #[arg(long, conflicts_with = "trace")]
    json: bool,

    /// Print a line of JSON for the start, and one after each step
    #[arg(long)]
    trace: bool,
}

#[derive(Serialize)]
struct TraceLine<'a> {
    ms: Millis,
    snakes: Vec<TracedSnake>,
    food: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    monster: Option<Cell>,
    walls: &'a [Cell],
    things: Vec<TracedThing>,
}

#[derive(Serialize)]
struct TracedSnake {
    head: Cell,
    length: usize,
    score: u32,
    /// The whole body, which only the first line of a trace has.
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<Vec<Cell>>,
}

#[derive(Serialize)]
struct TracedThing {
    kind: &'static str,
    cell: Cell,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let replay = input::replay(&args.file).map_err(input::refuse(&args.file))?;
    let refuse = &input::refuse(&args.file);
    let mut playback = Playback::new(replay).map_err(refuse)?;
    let mut output = BufWriter::new(io::stdout().lock());
    let mut walls = Vec::new();

    loop {
        if args.trace {
            update_walls(&mut walls, playback.game());
            print_json(&mut output, &trace_line(playback.game(), &walls))?;
        }
        if playback.is_finished() {
            break;
        }
        playback.checked_step().map_err(refuse)?;
    }

    let summary = playback.check_result().map_err(refuse)?;

    if args.json {
        print_json(&mut output, &summary)?;
    } else if !args.trace {
        let replay = playback.replay();
        let pilot = if replay.driver == Driver::Autopilot { " (autopilot)" } else { "" };
        writeln!(output, "Verified. {}{pilot}: {summary}", replay.setup.name())?;
    }

    Ok(output.flush()?)
}

/// Keeps the list of raised walls, oldest first. A new round takes them all away.
fn update_walls(walls: &mut Vec<Cell>, game: &Game) {
    walls.extend(game.events().iter().filter_map(|event| match event {
        Event::Appeared(cell) => Some(cell),
        _ => None,
    }));
    walls.retain(|&cell| game.world().board().terrain(cell) == Terrain::Wall);
}

fn trace_line<'a>(game: &Game, walls: &'a [Cell]) -> TraceLine<'a> {
    let world = game.world();
    let snakes = world.snakes().map(|(_, it)| TracedSnake {
        head: it.head(),
        length: it.len(),
        score: it.score(),
        body: (game.steps() == 0).then(|| it.body().iter().copied().collect()),
    });

    TraceLine {
        ms: game.time(),
        snakes: snakes.collect(),
        food: world.foods().map(|food| food.cell).collect(),
        monster: world.monster().map(|monster| monster.cell),
        walls,
        things: world.things().map(|(cell, it)| TracedThing { kind: it.name(), cell }).collect(),
    }
}
