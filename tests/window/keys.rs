//! Real keys, through real keyboard layouts.

use crate::records;
use crate::records::Heading::{self, Down, Left, Right, Up};
use crate::rig::Desktop;
use x11rb::protocol::xproto::ConnectionExt;

// X's codes for the keys that a US keyboard calls W, A, S and D.
const W: u8 = 25;
const A: u8 = 38;
const S: u8 = 39;
const D: u8 = 40;

/// Plays a game with a burst of `keys`, and says where the snake went.
fn steer(desktop: &Desktop, keys: &str) -> Vec<Heading> {
    let game = desktop.launch("--size 6x6 --speed slow --seed 1");
    game.press_together(keys);
    game.play_until("Game over");

    let replay = records::replay(desktop);
    let path = records::path(desktop, &replay);
    std::fs::remove_file(replay).unwrap();
    records::headings(&path)
}

fn assert_wasd_steers(desktop: &Desktop) {
    assert_eq!(steer(desktop, &format!("{W} {A} {S}")), [Up, Left, Down]);
    assert_eq!(steer(desktop, &format!("{S} {D}")), [Down, Right]);
}

/// `symbol` is what the key in W's place types, which shows that the layout was in force.
fn assert_wasd_steers_on(layout: &str, symbol: u32) {
    let desktop = Desktop::start();
    desktop.run("setxkbmap", layout);

    assert_wasd_steers(&desktop);
    assert_eq!(desktop.x.get_keyboard_mapping(W, 1).unwrap().reply().unwrap().keysyms[0], symbol);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn arrows_pressed_inside_one_step_are_taken_in_turn() {
    assert_eq!(steer(&Desktop::start(), "Up Left Down"), [Up, Left, Down]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn azerty_steers_by_position_even_with_q() {
    assert_wasd_steers_on("fr", 'z'.into());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn dvorak_steers_by_position() {
    assert_wasd_steers_on("us -variant dvorak", ','.into());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn russian_steers_by_position() {
    const CYRILLIC_TSE: u32 = 0x6c3;
    assert_wasd_steers_on("ru", CYRILLIC_TSE);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn caps_lock_changes_nothing() {
    let desktop = Desktop::start();
    desktop.run("xdotool", "key Caps_Lock");

    assert_wasd_steers(&desktop);
    let modifiers = desktop.x.query_pointer(desktop.root()).unwrap().reply().unwrap().mask;
    assert!(modifiers.contains(x11rb::protocol::xproto::KeyButMask::LOCK));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn chords_never_steer() {
    assert_eq!(steer(&Desktop::start(), "ctrl+w alt+w super+w ctrl+Up Down ctrl+a"), [Down]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_burst_of_keys_loses_none() {
    const KEYS: usize = 150;

    let desktop = Desktop::start();
    let replay = records::solve(&desktop, "--size 8x8 --seed 1");
    let viewer = desktop.open(desktop.game("watch").arg(replay));

    // The viewer counts them: each is one step on.
    viewer.press(&format!("0 {}", "Right ".repeat(KEYS)));
    viewer.wait_for(&format!("Step {KEYS} of"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_keys_on_offer_work_on_real_layouts() {
    // The key codes of R, and of 6 with any Shift that it takes.
    for (layout, restart, six) in [("us -variant colemak", "39", "15"), ("fr", "27", "shift+15")] {
        let desktop = Desktop::start();
        desktop.run("setxkbmap", layout);

        let game = desktop.launch("--size 30x6 --seed 1");
        game.press_together("space Escape");
        game.wait_for("Paused");
        game.press(restart);
        game.play_until("Game over");

        game.press_until("55", "Replay");
        game.press(six);
        game.wait_for("Step 12 of 20");
    }
}
