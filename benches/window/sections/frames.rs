//! What one frame costs with a long snake: the processor time that the drawing
//! thread spends from one redraw to the next, while a replay of the autopilot plays.

use super::row;
use super::samples::{moment_when, percentile};
use crate::tests::rig::{Desktop, Window, wait_until};
use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

const FRAMES: usize = 600;

pub fn run() {
    let desktop = Desktop::with_screen((4000, 2300));

    let game = watch(&desktop, "--size 20x20", 200);
    for size in [(600, 660), (1920, 1080), (3840, 2160)] {
        game.resize(size);
        report("20x20", &game);
    }
    game.quit();

    // Of the places, its hedges and its flowers have the most curves.
    desktop.write_settings("scenery = 'garden'");
    let game = watch(&desktop, "--level orchard --apples 10 --with peaceful", 150);
    for size in [(600, 660), (3840, 2160)] {
        game.resize(size);
        report("a maze in the Garden", &game);
    }
    game.quit();
    desktop.write_settings("");

    // With nothing to kill it and ten apples, the snake is soon long, and lies in a tangle.
    let game = watch(&desktop, "--size 100x100 --apples 10 --with peaceful", 5000);
    game.resize((600, 660));
    report("100x100", &game);
}

/// Opens a replay of the game that `options` name, paused where the snake is at least `length` long.
fn watch<'a>(desktop: &'a Desktop, options: &str, length: u32) -> Window<'a> {
    let solved = desktop.game(&format!("solve --seed 1 --record . {options}")).output().unwrap();
    assert!(solved.status.success());

    let game = desktop.launch("watch 1.replay");
    for tenth in 1..=9 {
        let before = game.title();
        game.press(&tenth.to_string());
        wait_until("it has sought", || game.title() != before && game.title().contains("Step"));

        if snake_length(&game) >= length {
            break;
        }
    }
    game
}

fn snake_length(game: &Window) -> u32 {
    3 + game.title().rsplit_once("Score ").unwrap().1.parse::<u32>().unwrap()
}

fn report(board: &str, game: &Window) {
    let (width, height) = game.size();
    let label = format!("{width}x{height}, {board}, length {}", snake_length(game));

    game.press("space");
    game.wait_for("Playing");
    sleep(Duration::from_secs(1));

    measure(&label, game);

    game.press("space");
    game.wait_for("Paused");
}

/// Of the main thread, to the nanosecond as of its last sleep.
fn drawing_time(game: &Window) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{}/schedstat", game.process.id())).unwrap();
    Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap())
}

pub fn measure(label: &str, game: &Window) {
    let redraws = game.redraws();
    let (start, mut used) = (Instant::now(), drawing_time(game));
    let mut frames = Vec::new();

    while frames.len() < FRAMES {
        let mut count = 0;
        let redrawn = moment_when(Duration::from_secs(5), || {
            count = redraws.take();
            count > 0
        });
        assert!(redrawn.is_some(), "the picture has stopped");

        let before = std::mem::replace(&mut used, drawing_time(game));
        frames.extend(std::iter::repeat_n((used - before) / count as u32, count));
    }

    let rate = frames.len() as f64 / start.elapsed().as_secs_f64();
    let [median, high, most] = [50, 95, 100].map(|percent| percentile(&frames, percent));
    row(
        label,
        format!(
            "{median:4.1} ms median, {high:4.1} at 95%, {most:4.1} at most; {rate:.0} a second"
        ),
    );
}
