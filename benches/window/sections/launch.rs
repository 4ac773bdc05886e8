//! The time from starting the process to the first pixels in its window.

use super::neighbours::Nibbles;
use super::row;
use super::samples::{median_and_range, moment_when, percentile};
use crate::tests::rig::{Area, Desktop, Picture, Process};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};
use x11rb::protocol::xproto::ConnectionExt;

const LAUNCHES: usize = 11;

pub fn run() {
    let desktop = Desktop::start();
    let nibbles = Nibbles::find(&desktop);
    let mut commands = vec![desktop.game("")];
    commands.extend(nibbles.as_ref().map(|nibbles| nibbles.command("")));

    let times = compare(&desktop, &mut commands);
    row("iced-snake, first pixels", median_and_range(&times[0]));

    if let [own, peer] = &times[..] {
        row("gnome-nibbles, first pixels", median_and_range(peer));
        row("ratio", format!("{:.2}", percentile(own, 50) / percentile(peer, 50)));
    }
}

/// With many fonts installed, against none. `FONTS` names their folder.
pub fn fonts() {
    let many = env::var("FONTS").unwrap_or("/usr/share/fonts".into());
    let desktop = Desktop::start();
    let maze = format!("name=\u{8ff7}\u{8def}\n{}", "........\n".repeat(8));
    fs::write(desktop.folder().join("maze.txt"), maze).unwrap();

    let cases = [
        ("no fonts", "/dev/null", ""),
        ("fonts", &many, ""),
        ("fonts, and a Japanese name", &many, "--level maze.txt"),
    ];
    let mut commands = cases.map(|(label, folder, options)| {
        let config = desktop.folder().join(label);
        fs::write(&config, format!("<fontconfig><dir>{folder}</dir></fontconfig>")).unwrap();

        let mut game = desktop.game(options);
        game.env("FONTCONFIG_FILE", config);
        game
    });

    report(cases.map(|(label, ..)| label), &compare(&desktop, &mut commands));
}

fn report(labels: [&str; 3], times: &[Vec<Duration>]) {
    for (label, own) in labels.into_iter().zip(times) {
        let ratio = percentile(own, 50) / percentile(&times[0], 50);
        row(label, format!("{}, {ratio:.2} times the first", median_and_range(own)));
    }
}

/// The launch times of each command. They take turns, so that a change of load
/// falls on all alike, and a first round fills the caches.
pub fn compare(desktop: &Desktop, commands: &mut [Command]) -> Vec<Vec<Duration>> {
    let mut times = vec![Vec::new(); commands.len()];

    for round in 0..=LAUNCHES {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let time = first_pixels(desktop, command);
            times.extend((round > 0).then_some(time));
        }
    }
    times
}

fn first_pixels(desktop: &Desktop, command: &mut Command) -> Duration {
    let start = Instant::now();
    let process = Process::spawn(command);

    // One column is quick to read, and crosses enough of either program's picture.
    let middle = |window| {
        let size = desktop.x.get_geometry(window).unwrap().reply().ok()?;
        let column = Area { x: size.width as i16 / 2, y: 0, width: 1, height: size.height };
        Picture::take(desktop, window, column)
    };

    let drawn = moment_when(Duration::from_secs(60), || {
        desktop.window_of(&process).and_then(middle).is_some_and(|column| column.is_drawn())
    });
    drawn.expect("a window is drawn") - start
}
