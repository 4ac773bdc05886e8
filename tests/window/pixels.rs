//! The compositor paints only what has changed, and the window must show no trace of that.

use crate::rig::{Desktop, Picture, Window, wait_until};
use crate::{ONE_APPLE, records};
use std::fs;
use std::time::{Duration, Instant};

/// The same picture painted from nothing, as it is after any change of size.
fn repaint(game: &Window) -> Picture {
    let (width, height) = game.size();
    game.resize((width + 40, height + 20));
    game.resize((width, height));
    game.picture_at_rest()
}

#[track_caller]
fn assert_same(built_up: &Picture, repainted: &Picture) {
    let stale = built_up.differences(repainted, 0);

    if let Some(first) = stale.first() {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap().keep();
        fs::write(folder.join("built-up.ppm"), built_up.to_ppm()).unwrap();
        fs::write(folder.join("repainted.ppm"), repainted.to_ppm()).unwrap();
        panic!("{} stale pixels, the first at {first:?}; see {}", stale.len(), folder.display());
    }
}

/// Watches the autopilot until it has scored, and pauses it in mid-glide.
fn assert_replay_leaves_no_trail(theme: &str, scale: &str, options: &str) {
    let desktop = Desktop::start();
    desktop.write_settings(&format!("theme = {theme:?}"));
    let replay = records::solve(&desktop, &format!("--size 8x8 --speed 60 {options}"));

    let viewer =
        desktop.open(desktop.game("watch").arg(replay).env("WINIT_X11_SCALE_FACTOR", scale));
    wait_until("the snake has eaten its fill", || score(&viewer) >= 12);
    viewer.press("space");
    viewer.wait_for("Paused");

    assert_same(&viewer.picture_at_rest(), &repaint(&viewer));
}

fn score(game: &Window) -> u32 {
    let title = game.title();
    title.split(" — ").find_map(|part| part.strip_prefix("Score ")?.parse().ok()).unwrap()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn play_leaves_no_stale_pixels() {
    let desktop = Desktop::start();
    let game = desktop.launch(&format!("{ONE_APPLE} --with peaceful"));

    // A peaceful snake comes to rest against the wall, with the game still on.
    game.start();
    game.play_until("Playing — Score 1");
    game.press("Up Left");

    // Should a stall bring up the pause panel, the two pictures are not of one state.
    let is_compared = (0..5).any(|_| {
        game.play_until("Playing");
        let built_up = game.picture_at_rest();
        let repainted = repaint(&game);

        let is_playing = game.title().contains("Playing");
        if is_playing {
            assert_same(&built_up, &repainted);
        }
        is_playing
    });
    assert!(is_compared, "the game kept stalling");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_screen_that_follows_another_is_painted_whole() {
    let desktop = Desktop::start();
    let game = desktop.launch(&format!("{ONE_APPLE} --target 9"));
    game.press("space");
    game.play_until("Game over");

    game.press_until("x", "Practice");
    assert_same(&game.picture_at_rest(), &repaint(&game));

    game.press("Escape Escape Right Right Down Down space");
    game.wait_for("Editor");
    game.press("Tab");
    assert_same(&game.picture_at_rest(), &repaint(&game));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn no_line_stays_of_a_card_or_a_countdown_in_a_tall_window() {
    let desktop = Desktop::start();
    let game = desktop.launch(ONE_APPLE);
    game.resize((390, 844));
    game.press("space");
    game.play_until("Game over");

    game.press_until("x", "Practice");
    game.press("v space");
    game.play_until("Game over");
    assert_same(&game.picture_at_rest(), &repaint(&game));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn wrap_leaves_no_stale_pixels() {
    assert_replay_leaves_no_trail("night", "1", "--with wrap,bonus --seed 1");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn portals_leave_no_stale_pixels_at_a_fractional_scale() {
    assert_replay_leaves_no_trail("candy", "1.25", "--with portals,speedup --seed 1");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_monster_leaves_no_stale_pixels() {
    assert_replay_leaves_no_trail("contrast", "1.1", "--with monster,wrap --seed 1");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn square_pixels_leave_no_stale_ones() {
    assert_replay_leaves_no_trail("lcd", "1.25", "--with wrap,portals,poison --seed 1");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn nothing_is_redrawn_when_idle_paused_or_ended() {
    let desktop = Desktop::start();
    let game = desktop.launch(ONE_APPLE);
    let redraws = game.redraws();

    let wait_for_quiet = || {
        let mut since = Instant::now();
        wait_until("the redraws stop", || {
            if redraws.take() > 0 {
                since = Instant::now();
            }
            since.elapsed() > Duration::from_secs(2)
        });
    };

    wait_for_quiet();

    game.press_together("space p");
    game.wait_for("Paused");
    wait_for_quiet();

    game.play_until("Game over");
    assert!(redraws.take() > 0, "play is seen to redraw");
    wait_for_quiet();
}
