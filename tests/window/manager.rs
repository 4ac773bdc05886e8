//! The window follows its manager, and fits its monitor.

use crate::records::{self, Heading};
use crate::rig::desktop::SCREEN;
use crate::rig::{Desktop, Window, wait_until};
use std::fs;
use x11rb::protocol::xproto::ConnectionExt;

fn is_on_screen(desktop: &Desktop, window: &Window, (width, height): (u16, u16)) -> bool {
    let corner = desktop.x.translate_coordinates(window.id, desktop.root(), 0, 0);
    let (corner, size) = (corner.unwrap().reply().unwrap(), window.size());

    (0..=width as i16 - size.0 as i16).contains(&corner.dst_x)
        && (0..=height as i16 - size.1 as i16).contains(&corner.dst_y)
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn at_any_scale_the_window_fits() {
    let screen = (1920, 1080);
    let desktop = Desktop::with_screen(screen);

    for scale in ["2", "3"] {
        let game = desktop.open(desktop.game("").env("WINIT_X11_SCALE_FACTOR", scale));
        wait_until("it fits", || is_on_screen(&desktop, &game, screen));
        game.quit();
    }
    assert_eq!(desktop.launch("").size(), (600, 660));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_size_from_a_larger_monitor_is_cut_down() {
    let desktop = Desktop::start();
    let state =
        r#"{"format":"iced-snake state","version":1,"window":{"width":3000,"height":1800}}"#;
    desktop.write_settings("");
    fs::write(desktop.home().join("state.json"), state).unwrap();

    let game = desktop.launch("");
    wait_until("it fits", || is_on_screen(&desktop, &game, SCREEN));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn full_screen_by_the_manager_is_followed() {
    let desktop = Desktop::start();
    let game = desktop.launch("");
    let manage = |change: &str| desktop.run("wmctrl", &format!("-i -r {} -b {change}", game.id));
    let wait_for_size = |size| wait_until("the size changes", || game.size() == size);
    game.resize((812, 734));

    manage("add,fullscreen");
    wait_for_size(SCREEN);
    game.press("F11");
    wait_for_size((812, 734));

    game.press("F11");
    wait_for_size(SCREEN);
    manage("remove,fullscreen");
    wait_for_size((812, 734));
    game.press("F11");
    wait_for_size(SCREEN);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn a_maximised_window_comes_back_so_and_keeps_its_size_before() {
    let desktop = Desktop::start();
    let manage = |game: &Window, change: &str| {
        desktop
            .run("wmctrl", &format!("-i -r {} -b {change},maximized_vert,maximized_horz", game.id));
    };

    let game = desktop.launch("");
    game.resize((812, 734));
    manage(&game, "add");
    wait_until("it is maximised", || game.size().0 == SCREEN.0);
    game.picture_at_rest();
    game.quit();

    let game = desktop.launch("");
    wait_until("it is maximised again", || game.size().0 == SCREEN.0);
    manage(&game, "remove");
    wait_until("it is back to its size", || game.size() == (812, 734));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_mouse_starts_and_steers() {
    let desktop = Desktop::start();
    let game = desktop.launch("--speed 500 --size 10x10 --seed 1");
    let click = format!("mousemove --window {} 300 470 click 1", game.id);

    desktop.run("xdotool", &format!("{click} {click}"));
    game.play_until("Game over");

    let path = records::path(&desktop, &records::replay(&desktop));
    assert_eq!(records::headings(&path).last(), Some(&Heading::Down));
}
