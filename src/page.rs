//! How the game starts in a web page, where there is no command line.

use crate::app::{self, Launch, Opening};
use crate::platform;
use crate::store::{Home, Store};
use std::process::ExitCode;

/// Starts the game in the page that has loaded it, and returns at once.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| platform::report_failure(&panic.to_string())));
    platform::fonts::load_bundled();

    // Every key in the browser's storage begins so, which makes this a part of the stored format.
    let mut store = Store::new(Some(Home::at("iced-snake")));
    let settings = store.settings();
    let (launch, worker) = Launch::new(store, settings, Opening::AsLeft);
    worker.start();

    match app::run(launch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            platform::report_failure(&error.to_string());
            ExitCode::FAILURE
        }
    }
}
