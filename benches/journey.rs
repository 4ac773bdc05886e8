//! How hard each stage of the journey is, for a simulated player.
//!
//! With `record` after `--`, it also stores the fastest runs, which the tests play for gold.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let fastest_runs = iced_snake::bench::journey::run(&root.join("resources/journey"))?;

    if env::args().any(|arg| arg == "record") {
        fs::write(root.join("tests/data/gold-runs.txt"), fastest_runs)?;
    }
    Ok(())
}
