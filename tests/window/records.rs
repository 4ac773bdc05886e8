//! What the game has stored, as its own subcommands tell it.

use crate::rig::{Desktop, poll};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

/// Every score, table by table.
pub fn scores(desktop: &Desktop) -> Vec<Vec<u64>> {
    let tables: Vec<Value> =
        serde_json::from_str(&output(&mut desktop.game("scores --json"))).unwrap();
    let scores = |table: &Value| {
        let entries = table["entries"].as_array().unwrap();
        entries.iter().map(|entry| entry["score"].as_u64().unwrap()).collect()
    };

    tables.iter().map(scores).collect()
}

pub fn has_save(desktop: &Desktop) -> bool {
    let files = fs::read_dir(desktop.home().join("saves")).into_iter().flatten().flatten();
    files.map(|file| file.path()).any(|path| path.extension().is_some_and(|it| it == "run"))
}

/// Waits for the replay of the only run that has ended.
pub fn replay(desktop: &Desktop) -> PathBuf {
    let replay = poll(|| {
        let files = fs::read_dir(desktop.home().join("replays")).ok()?;
        let mut paths = files.flatten().map(|file| file.path());
        let path = paths.find(|path| path.extension().is_some_and(|it| it == "replay"))?;

        // A record has a replay before its run is over.
        (!has_save(desktop)).then_some(path)
    });
    replay.expect("a replay is saved")
}

/// Has the autopilot play a game, and returns its replay.
pub fn solve(desktop: &Desktop, options: &str) -> PathBuf {
    output(&mut desktop.game(&format!("solve --record solved {options}")));
    let mut files = fs::read_dir(desktop.folder().join("solved")).unwrap();
    files.next().expect("a replay is recorded").unwrap().path()
}

/// The `[row, column]` of the head, at the start and after each step.
pub fn path(desktop: &Desktop, replay: &Path) -> Vec<[i64; 2]> {
    let head = |line| {
        let step: Value = serde_json::from_str(line).unwrap();
        serde_json::from_value(step["snakes"][0]["head"].clone()).unwrap()
    };

    output(desktop.game("verify --trace").arg(replay)).lines().map(head).collect()
}

/// Each straight stretch of a path.
pub fn headings(path: &[[i64; 2]]) -> Vec<Heading> {
    let heading = |[from, to]: &[[i64; 2]; 2]| match (to[0] - from[0], to[1] - from[1]) {
        (-1, 0) => Some(Heading::Up),
        (1, 0) => Some(Heading::Down),
        (0, -1) => Some(Heading::Left),
        (0, 1) => Some(Heading::Right),
        _ => None,
    };

    let mut headings: Vec<Heading> = path.array_windows().filter_map(heading).collect();
    headings.dedup();
    headings
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
