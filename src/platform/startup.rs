//! Why the window did not open.
//!
//! Without a display or a library, the toolkit panics while it starts. Checking
//! beforehand would slow every launch, so the panic is caught and explained.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

/// Once the window is open, a panic is a bug, and is left to say so.
static IS_OPEN: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[cfg_attr(
    any(windows, target_os = "macos"),
    expect(dead_code, reason = "only X11 and Wayland fail so")
)]
pub enum Error {
    #[error("there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set")]
    NoDisplay,
    #[error("the system library {library} is missing; on Debian and Ubuntu, install {package}")]
    Library { library: &'static str, package: &'static str },
    #[error("cannot connect to the display that {variable}={value} names")]
    Unreachable { variable: &'static str, value: String },
    #[error("cannot open a window: {0}")]
    Other(String),
}

/// Called on the main thread, once the window is there.
pub fn window_opened() {
    IS_OPEN.store(true, Ordering::Relaxed);

    #[cfg(target_os = "macos")]
    super::macos::intercept_quit();
}

pub fn catch_failure(run: impl FnOnce() -> iced::Result) -> Result<(), Error> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) {
            report(panic);
        }
    }));

    let message = match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(panic) if IS_OPEN.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => {
            panic.downcast_ref::<String>().cloned().unwrap_or_else(|| "no reason was given".into())
        }
    };

    Err(diagnose(&message).unwrap_or(Error::Other(message)))
}

#[cfg(all(unix, not(target_os = "macos")))]
fn diagnose(message: &str) -> Option<Error> {
    const WAYLAND: &[(&str, &str)] =
        &[("libwayland-client.so.0", "libwayland-client0"), ("libxkbcommon.so.0", "libxkbcommon0")];
    const X11: &[(&str, &str)] = &[
        ("libxcb.so.1", "libxcb1"),
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon.so.0", "libxkbcommon0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];

    // The displays are listed in the order in which winit tries them.
    let displays = [("WAYLAND_DISPLAY", WAYLAND), ("WAYLAND_SOCKET", WAYLAND), ("DISPLAY", X11)];
    let Some((variable, value, libraries)) =
        displays.into_iter().find_map(|(variable, libraries)| {
            Some((
                variable,
                std::env::var(variable).ok().filter(|value| !value.is_empty())?,
                libraries,
            ))
        })
    else {
        return Some(Error::NoDisplay);
    };

    #[expect(unsafe_code, reason = "these are the libraries that the toolkit itself loads")]
    let is_missing = |library| unsafe { libloading::Library::new(library) }.is_err();

    match libraries.iter().find(|(library, _)| is_missing(library)) {
        Some(&(library, package)) => Some(Error::Library { library, package }),
        None if message.starts_with("Create event loop") => {
            Some(Error::Unreachable { variable, value: crate::text::plain(&value, 100) })
        }
        None => None,
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn diagnose(_message: &str) -> Option<Error> {
    None
}
