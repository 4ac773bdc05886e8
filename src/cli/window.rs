//! The commands that open the window, and what they open it on.

use super::options::GameOptions;
use super::output::Failure;
use crate::app::{Launch, Opening};
use crate::format;
use crate::profile::Settings;
use crate::replay::{VerifiedReplay, unmonitored};
use crate::store::{Home, Store};
use std::path::Path;

pub fn play(options: &GameOptions) -> Result<Launch, Failure> {
    if *options == GameOptions::default() {
        return launch(|_| Ok(Opening::AsLeft));
    }
    launch(|settings| options.plan_at(settings.speed).map(Opening::Game))
}

pub fn demonstrate(options: &GameOptions) -> Result<Launch, Failure> {
    launch(|settings| options.plan_at(settings.speed).map(Opening::Autopilot))
}

pub fn watch(file: &Path) -> Result<Launch, Failure> {
    let verify = || VerifiedReplay::new(format::read(file)?, &mut unmonitored);
    launch(|_| verify().map(Opening::Replay).map_err(|error| Failure::in_file(file, error)))
}

fn launch(opening: impl FnOnce(&Settings) -> Result<Opening, Failure>) -> Result<Launch, Failure> {
    let mut store = Store::new(Home::find());
    let settings = store.settings();
    let opening = opening(&settings.0)?;

    let (launch, worker) = Launch::new(store, settings, opening);
    worker.start();
    Ok(launch)
}
