//! The commands that open the window.

use super::Failure;
use super::options::GameOptions;
use std::path::PathBuf;

/// Watch a replay in the window
#[derive(Debug, clap::Args)]
pub struct WatchArgs {
    /// A .replay file
    file: PathBuf,
}

#[cfg(feature = "gui")]
pub(super) use with_gui::{play, watch};

#[cfg(feature = "gui")]
mod with_gui {
    use super::{Failure, GameOptions, WatchArgs};
    use crate::app::{self, Opening};
    use crate::format;
    use crate::replay::Reel;
    use crate::store::settings::Settings;
    use crate::store::{Home, Store};

    pub(in crate::cli) fn play(options: &GameOptions, autopilot: bool) -> Result<(), Failure> {
        open(|settings| {
            Ok(match autopilot {
                true => Opening::Autopilot(options.plan_at(settings.speed)?),
                false if *options == GameOptions::default() => Opening::AsLeft,
                false => Opening::Game(options.plan_at(settings.speed)?),
            })
        })
    }

    pub(in crate::cli) fn watch(WatchArgs { file }: WatchArgs) -> Result<(), Failure> {
        let reel = || Reel::new(format::read(&file)?);
        open(|_| reel().map(Opening::Replay).map_err(|error| Failure::in_file(&file, error)))
    }

    fn open(opening: impl FnOnce(&Settings) -> Result<Opening, Failure>) -> Result<(), Failure> {
        let mut store = Store::new(Home::find());
        let settings = store.settings();
        let opening = opening(&settings.0)?;

        app::run(store, settings, opening).map_err(|error| Failure::Failed(error.to_string()))
    }
}

#[cfg(not(feature = "gui"))]
pub(super) fn play(_: &GameOptions, _: bool) -> Result<(), Failure> {
    Err(Failure::Failed("this build has no window: build it with the `gui` feature".into()))
}

#[cfg(not(feature = "gui"))]
pub(super) fn watch(_: WatchArgs) -> Result<(), Failure> {
    play(&GameOptions::default(), false)
}
