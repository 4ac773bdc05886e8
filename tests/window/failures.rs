//! A window that cannot open says why, in one line.

use crate::rig::desktop::{Desktop, SCREEN, start_server};
use std::fs;
use std::process::Command;
use std::time::Duration;

#[track_caller]
fn assert_refuses(game: Command, cause: &str) {
    let output = assert_cmd::Command::from_std(game).timeout(Duration::from_secs(60)).output();
    let output = output.unwrap();
    let message = String::from_utf8(output.stderr).unwrap();

    assert_eq!(output.status.code(), Some(1), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    assert!(message.contains(cause) && !message.contains("panic"), "{message}");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn without_a_display() {
    let desktop = Desktop::start();
    let mut game = desktop.game("");
    game.env_remove("DISPLAY");

    assert_refuses(game, "no display");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn with_a_display_that_has_gone() {
    // Far above the numbers that servers pick, so that none takes its place.
    let (server, display) = start_server(Some(10_000 + std::process::id() % 10_000), SCREEN);
    drop(server);

    // Naming the transport keeps Xlib from trying TCP next.
    let display = format!("unix/{display}");
    let desktop = Desktop::start();
    let mut game = desktop.game("");
    game.env("DISPLAY", &display);

    assert_refuses(game, &format!("DISPLAY={display}"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn without_a_system_library() {
    for (library, package) in [
        ("libxkbcommon-x11.so", "libxkbcommon-x11-0"),
        ("libXcursor.so", "libxcursor1"),
        ("libXi.so", "libxi6"),
        ("libX11-xcb.so", "libx11-xcb1"),
    ] {
        // The loader gives up at an empty file, and never reaches the real one.
        let desktop = Desktop::start();
        for version in ["", ".0", ".1", ".6"] {
            fs::write(desktop.folder().join(format!("{library}{version}")), "").unwrap();
        }

        let mut game = desktop.game("");
        game.env("LD_LIBRARY_PATH", desktop.folder());
        assert_refuses(game, package);
    }
}
