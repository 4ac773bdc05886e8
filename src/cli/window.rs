//! The commands that open the window, and what they open it on.

use super::input::{self, refuse};
use super::options::GameOptions;
use super::output::Failure;
use crate::app::{Launch, Opening};
use crate::job;
use crate::platform::fonts;
use crate::profile::Settings;
use crate::replay::VerifiedReplay;
use crate::setup::Plan;
use crate::store::{Home, Store};
use std::path::Path;
use std::time::Duration;

pub fn play(options: &GameOptions) -> Result<Launch, Failure> {
    if *options == GameOptions::default() {
        return launch(|_| Ok(Opening::AsLeft));
    }
    open_game(options, Opening::Game)
}

pub fn demonstrate(options: &GameOptions) -> Result<Launch, Failure> {
    open_game(options, Opening::Autopilot)
}

pub fn watch(file: &Path) -> Result<Launch, Failure> {
    /// A replay that takes longer to check is checked in the window, which shows how far it is.
    const TIME_TO_CHECK: Duration = Duration::from_millis(100);

    let replay = input::replay(file).map_err(refuse(file))?;
    let verifying = VerifiedReplay::verify(replay.clone(), |_| {});

    let opening = match job::finish_within(TIME_TO_CHECK, verifying) {
        Some(verified) => Opening::Replay(verified.map_err(refuse(file))?),
        None => Opening::LongReplay(Box::new(replay), file.into()),
    };
    launch(|_| Ok(opening))
}

fn open_game(options: &GameOptions, opening: fn(Plan) -> Opening) -> Result<Launch, Failure> {
    let launch = launch(|settings| options.plan_at(settings.speed).map(opening))?;
    let medals = launch.profile.scores.medals();

    match options.stage {
        Some(number) if !medals.is_open(number) => Err(Failure::Failed(format!(
            "--stage: stage {number} is not open yet. Finishing a stage opens the next two, and yours to play is {}",
            medals.next_stage()
        ))),
        _ => Ok(launch),
    }
}

fn launch(opening: impl FnOnce(&Settings) -> Result<Opening, Failure>) -> Result<Launch, Failure> {
    fonts::put_off();

    let mut store = Store::new(Home::find());
    let settings = store.settings();
    let opening = opening(&settings.0)?;

    let (launch, worker) = Launch::new(store, settings, opening);
    worker.start();
    Ok(launch)
}
