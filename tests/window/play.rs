//! Playing, from launch to quit.

use crate::rig::{Desktop, wait_until};
use crate::{ENDLESS, ONE_APPLE, records};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_plain_launch_opens_on_classic() {
    let desktop = Desktop::start();

    assert_eq!(desktop.launch("").title(), "Snake — Classic — Ready — Score 0 — Best 0");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn start_eat_die_restart_and_relaunch_to_see_the_best() {
    let desktop = Desktop::start();
    let game = desktop.launch(ONE_APPLE);
    game.wait_for("Ready — Score 0 — Best 0");

    game.press("space");
    game.play_until("Game over — Score 1 — Best 1");
    game.press_until("space", "Playing — Score 0 — Best 1");
    game.quit();

    desktop.launch(ONE_APPLE).wait_for("Ready — Score 0 — Best 1");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn chase_starts_on_a_click() {
    let desktop = Desktop::start();
    let game = desktop.launch("--mode chase");
    game.wait_for("Chase — Ready");

    game.click_middle();
    game.play_until("Chase — Playing");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_run_goes_on_through_a_resize() {
    let desktop = Desktop::start();
    let game = desktop.launch(ENDLESS);
    game.start();

    // A busy machine may stall, and so pause, one attempt. A fault would pause them all.
    let goes_on =
        [(700, 500), (400, 700), (500, 420), (380, 500), (460, 400)].iter().any(|&size| {
            game.play_until("Playing");
            game.resize(size);

            let resized = game.picture();
            wait_until("the game moves", || {
                game.picture() != resized || game.title().contains("Paused")
            });
            game.title().contains("Playing")
        });
    assert!(goes_on);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn watch_plays_a_replay_to_its_end() {
    let desktop = Desktop::start();
    let game = desktop.launch(&format!("{ONE_APPLE} --speed fast"));
    game.press("space");
    game.play_until("Game over — Score 1");
    game.quit();

    let viewer = desktop.open(desktop.game("watch").arg(records::replay(&desktop)));
    viewer.wait_for("Replay — Finished — Score 1");
    viewer.press("0 Right");
    viewer.wait_for("Replay — Paused — Step 1 of");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_speaks_the_systems_language_and_the_command_line_does_not() {
    let desktop = Desktop::start();

    for (variable, value, title) in [
        ("LANG", "de_AT.UTF-8", "Bereit"),
        ("LANGUAGE", "ja:pt_PT:en", "Clássico"),
        ("LC_ALL", "ja_JP.UTF-8", "Classic — Ready"),
    ] {
        let game = desktop.open(desktop.game("").env(variable, value));
        game.wait_for(title);
        game.quit();
    }

    let refusal = |locale| desktop.game("--size 2x2").env("LANG", locale).output().unwrap().stderr;
    assert_eq!(refusal("ru_RU.UTF-8"), refusal("C"));
}
