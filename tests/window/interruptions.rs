//! Whatever takes the player away pauses the game.

use crate::ENDLESS;
use crate::rig::{Desktop, Signal, Window};
use std::thread::sleep;
use std::time::Duration;

fn playing(desktop: &Desktop) -> Window<'_> {
    let game = desktop.launch(ENDLESS);
    game.start();
    game
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn losing_the_focus_pauses() {
    let desktop = Desktop::start();
    let other = desktop.launch("");
    let game = playing(&desktop);

    desktop.run("xdotool", &format!("windowactivate {}", other.id));
    game.wait_for("Paused");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn minimising_pauses() {
    let desktop = Desktop::start();
    let game = playing(&desktop);

    desktop.run("xdotool", &format!("windowminimize {}", game.id));
    game.wait_for("Paused");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_stall_pauses() {
    let desktop = Desktop::start();
    let game = playing(&desktop);

    game.process.signal(Signal::Stop);
    sleep(Duration::from_secs(1));
    game.process.signal(Signal::Continue);
    game.wait_for("Paused");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn q_pauses_first_and_then_quits() {
    let desktop = Desktop::start();
    let mut game = desktop.launch(ENDLESS);

    game.press_together("space q");
    game.wait_for("Paused");
    game.picture_at_rest();
    assert!(game.process.is_running());

    game.press("q");
    assert!(game.process.wait_for_exit().success());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn ctrl_q_quits_a_running_game_at_once() {
    let desktop = Desktop::start();
    let mut game = playing(&desktop);

    game.press("ctrl+q");
    assert!(game.process.wait_for_exit().success());
}
