//! What a frame costs while a wall is dragged across the largest maze.

use super::frames;
use crate::tests::rig::Desktop;
use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConnectionExt, MOTION_NOTIFY_EVENT,
};
use x11rb::protocol::xtest::ConnectionExt as _;

/// The pointer comes to a new cell this often, and each asks for a frame.
const MOVE_EVERY: Duration = Duration::from_micros(8_333);

pub fn run() {
    let desktop = Desktop::with_screen((2000, 1200));
    write_drawing(&desktop);

    let game = desktop.launch("");
    game.press("Escape");
    game.wait_for("Menu");
    game.press("Right Right Down Down space");
    game.wait_for("Editor \u{2014} Large");

    for size @ (width, height) in [(600, 660), (1920, 1080)] {
        game.resize(size);
        thread::sleep(Duration::from_secs(1));

        let corner = desktop
            .x
            .translate_coordinates(game.id, desktop.root(), 0, 0)
            .unwrap()
            .reply()
            .unwrap();
        let middle = (
            f32::from(corner.dst_x) + 0.45 * f32::from(width),
            f32::from(corner.dst_y) + 0.45 * f32::from(height),
        );
        let is_done = AtomicBool::new(false);

        thread::scope(|scope| {
            scope.spawn(|| drag(&desktop, middle, 0.2 * f32::from(height), &is_done));
            frames::measure(&format!("{width}x{height}, 100x100"), &game);
            is_done.store(true, Ordering::Relaxed);
        });
    }
}

/// A pillar on every fourth row and column.
fn write_drawing(desktop: &Desktop) {
    let row = |row| if row % 4 == 2 { "..#.".repeat(25) } else { ".".repeat(100) };
    let grid = (0..100).map(row).collect::<Vec<_>>().join("\n");
    let state = serde_json::json!({
        "format": "iced-snake state",
        "version": 2,
        "drawing": {"name": "Large", "maze": {"name": "", "grid": grid}},
    });

    fs::create_dir_all(desktop.home()).unwrap();
    fs::write(desktop.home().join("state.json"), state.to_string()).unwrap();
}

/// Loops that cross each other, and so keep sealing floor off.
fn drag(desktop: &Desktop, (x, y): (f32, f32), radius: f32, is_done: &AtomicBool) {
    let send = |event, detail, (x, y): (f32, f32)| {
        desktop
            .x
            .xtest_fake_input(event, detail, 0, desktop.root(), x as i16, y as i16, 0)
            .unwrap();
        desktop.x.flush().unwrap();
    };
    let start = Instant::now();

    for step in (0..).take_while(|_| !is_done.load(Ordering::Relaxed)) {
        let angle = step as f32 * 0.06;
        send(MOTION_NOTIFY_EVENT, 0, (x + radius * angle.cos(), y + radius * (0.93 * angle).sin()));

        if step == 2 {
            send(BUTTON_PRESS_EVENT, 1, (0.0, 0.0));
        }
        thread::sleep((start + MOVE_EVERY * step).saturating_duration_since(Instant::now()));
    }
    send(BUTTON_RELEASE_EVENT, 1, (0.0, 0.0));
}
