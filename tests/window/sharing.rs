//! The editor, puzzles and the coach, with real keys and the real clipboard.

use crate::ONE_APPLE;
use crate::rig::{Desktop, Signal, wait_until};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_lost_run_is_wound_back_copied_and_pasted() {
    let desktop = Desktop::start();
    let game = desktop.launch(ONE_APPLE);
    game.press("space");
    game.play_until("Game over");

    game.press_until("x", "Practice");
    game.wait_for("Ready — Score 1 — From step 7");
    game.press("Escape");
    game.wait_for("Classic — Game over");

    game.press("ctrl+c");
    game.press_until("ctrl+v", "Challenge — Classic, seed 13 — Score 1");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_name_is_typed_and_a_drawing_survives_a_kill() {
    let desktop = Desktop::start();
    let open_editor = || {
        let game = desktop.launch("");
        game.press("Escape Right Right Down Down space");
        game.wait_for("Editor");
        game
    };

    let game = open_editor();
    game.press("space Tab space");
    game.wait_for("Naming");
    game.press_until("q", "Editor — q");
    game.press("Return");
    game.wait_for("wall — Unsaved");

    let state = || std::fs::read_to_string(desktop.home().join("state.json")).unwrap_or_default();
    wait_until("the drawing is kept", || state().contains(r#""name":"q"#));
    game.process.signal(Signal::Kill);
    drop(game);

    let game = open_editor();
    game.wait_for("Editor — q");
    game.wait_for("wall — Unsaved");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn quick_moves_of_a_puzzle_are_all_made_and_survive_a_kill() {
    let desktop = Desktop::start();
    let game = desktop.launch("");
    game.press("Escape Right Right Down space");
    game.wait_for("Puzzles — 1. First Fork");
    game.press("space");
    game.wait_for("Puzzle — Ready");
    game.press("Right x ".repeat(20).trim_end());
    game.press("Right Right");
    game.wait_for("Moves 2 — Par 9");

    let state = || std::fs::read_to_string(desktop.home().join("state.json")).unwrap_or_default();
    wait_until("the moves are kept", || state().contains(r#""moves":"RR""#));
    game.process.signal(Signal::Kill);
    drop(game);

    desktop.launch("").wait_for("Puzzle — Playing — 1. First Fork — Moves 2");
}
