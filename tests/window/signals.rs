//! A signal quits the game in order, unless whoever started it said to ignore that signal.

use crate::rig::{Desktop, Signal, Window};
use crate::{ONE_APPLE, records};

/// A running game with a score, which `starter` has started. Each starter turns into the game, keeping its id.
fn playing<'a>(desktop: &'a Desktop, starter: &str, options: &[&str]) -> Window<'a> {
    let mut command = desktop.command(starter);
    command.args(options).arg(env!("CARGO_BIN_EXE_iced-snake"));
    command.args(ONE_APPLE.split(' ')).args(["--with", "peaceful"]);

    let game = desktop.open(command.env("ICED_SNAKE_HOME", desktop.home()));
    game.start();
    game.play_until("Playing — Score 1");
    game
}

fn assert_is_ignored(signal: Signal, starter: &str, options: &[&str]) {
    let desktop = Desktop::start();
    let mut game = playing(&desktop, starter, options);

    game.process.signal(signal);

    // A game that was quitting would be gone before it had come to rest.
    game.press("Escape");
    game.picture_at_rest();
    assert!(game.process.is_running());

    game.process.signal(Signal::Terminate);
    assert!(game.process.wait_for_exit().success());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn sighup_saves_the_run_and_quits() {
    let desktop = Desktop::start();
    // The tests may themselves be running under nohup.
    let mut game = playing(&desktop, "env", &["--default-signal=HUP"]);

    game.process.signal(Signal::HangUp);

    assert!(game.process.wait_for_exit().success());
    assert!(records::has_save(&desktop));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn under_nohup_sighup_is_ignored() {
    assert_is_ignored(Signal::HangUp, "nohup", &[]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn an_ignored_sigint_stays_ignored() {
    assert_is_ignored(Signal::Interrupt, "env", &["--ignore-signal=INT"]);
}
