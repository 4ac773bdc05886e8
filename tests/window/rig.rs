//! A private desktop to run programs on. The benchmark of the window uses it too.

pub mod desktop;
mod picture;
mod process;
mod window;

pub use desktop::Desktop;
pub use picture::{Area, Picture, Redraws};
pub use process::{Process, Signal};
pub use window::Window;

use std::thread::sleep;
use std::time::{Duration, Instant};

/// Only a failure takes this long, so it can allow for a very busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until there is an answer, or until patience runs out.
pub fn poll<T>(mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();

    while start.elapsed() < PATIENCE {
        if let Some(answer) = ask() {
            return Some(answer);
        }
        sleep(Duration::from_millis(10));
    }
    None
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    assert!(poll(|| is_so().then_some(())).is_some(), "gave up waiting until {what}");
}
