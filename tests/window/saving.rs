//! What outlasts the process.

use crate::rig::{Desktop, Signal, wait_until};
use crate::{ONE_APPLE, records};
use std::fs::{self, File};

/// With wrap the run never ends, so only a rising record can have been saved.
fn endless_with_an_apple() -> String {
    format!("{ONE_APPLE} --with wrap")
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_record_survives_sigkill_in_mid_run() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&endless_with_an_apple());
    game.start();
    game.play_until("Score 1");

    // The file is written off the drawing thread, a moment after the title.
    wait_until("the record is written", || records::scores(&desktop) == [[1]]);
    game.process.signal(Signal::Kill);
    assert!(!game.process.wait_for_exit().success());

    desktop.launch(&endless_with_an_apple()).wait_for("Ready — Score 0 — Best 1");
}

fn assert_run_is_resumed_after(signal: Signal) {
    let desktop = Desktop::start();
    let mut game = desktop.launch(&endless_with_an_apple());
    game.start();
    game.play_until("Playing — Score 1");

    game.process.signal(signal);
    assert!(game.process.wait_for_exit().success());

    let resumed = desktop.launch("");
    resumed.wait_for("Paused — Score 1");
    resumed.press("space");
    resumed.play_until("Playing — Score 1");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn sigterm_saves_the_run() {
    assert_run_is_resumed_after(Signal::Terminate);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn sigint_saves_the_run() {
    assert_run_is_resumed_after(Signal::Interrupt);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_windows_lose_none_of_each_others_scores() {
    // A desktop each, so that both have the focus and play at once.
    let (here, there) = (Desktop::start(), Desktop::start());
    let games = [&here, &there]
        .map(|desktop| desktop.open(desktop.game(ONE_APPLE).env("ICED_SNAKE_HOME", here.home())));

    games.iter().for_each(|game| game.press("space"));
    games.iter().for_each(|game| game.play_until("Game over — Score 1"));
    games.into_iter().for_each(|game| game.quit());

    assert_eq!(records::scores(&here), [[1, 1]]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_size_of_the_window_is_remembered() {
    let desktop = Desktop::start();
    let game = desktop.launch("");
    game.resize((812, 734));
    game.quit();

    assert_eq!(desktop.launch("").size(), (812, 734));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn full_screen_is_remembered_and_so_is_the_size_before_it() {
    let desktop = Desktop::start();
    let screen = x11rb::connection::Connection::setup(&desktop.x).roots[0].clone();
    let full = (screen.width_in_pixels, screen.height_in_pixels);

    let game = desktop.launch("");
    game.resize((812, 734));
    game.press("F11");
    wait_until("it fills the screen", || game.size() == full);
    game.quit();

    let game = desktop.launch("");
    wait_until("it fills the screen again", || game.size() == full);
    game.press("F11");
    wait_until("it is back to its size", || game.size() == (812, 734));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_run_survives_sigkill_in_play_and_again_in_its_countdown() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(crate::ENDLESS);
    game.start();
    wait_until("there is a checkpoint", || records::has_save(&desktop));

    for _ in 0..2 {
        game.process.signal(Signal::Kill);
        game.process.wait_for_exit();

        game = desktop.launch("");
        game.wait_for("Paused");
        game.start();
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn what_cannot_be_written_at_exit_is_named_and_fails() {
    let desktop = Desktop::start();
    let errors = desktop.folder().join("errors");
    desktop.write_settings("");
    let suspended = File::create(desktop.home().join(".lock")).unwrap();
    suspended.lock().unwrap();

    let mut game = desktop.open(desktop.game(ONE_APPLE).stderr(File::create(&errors).unwrap()));
    game.start();
    game.press("ctrl+q");

    assert_eq!(game.process.wait_for_exit().code(), Some(1));
    let errors = fs::read_to_string(errors).unwrap();
    assert!(errors.contains("scores.json") && errors.contains(".lock"), "{errors}");
}
