//! Memory, processor time and redraws, as the kernel and the X server count them.

use super::neighbours::{Nibbles, sound_server};
use super::{ENDLESS, ONE_APPLE, row};
use crate::tests::rig::{Desktop, Window};
use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

const AT_REST: Duration = Duration::from_secs(3);
const IN_PLAY: Duration = Duration::from_secs(8);
/// Long enough for every effect to end.
const SETTLING: Duration = Duration::from_secs(2);
const NIBBLES_COUNTDOWN: Duration = Duration::from_secs(5);
const SOAK_MINUTES: u32 = 15;

pub fn at_rest() {
    let desktop = Desktop::start();
    let report_settled = |label, window: &Window| {
        sleep(SETTLING);
        report(label, window, AT_REST);
    };

    let game = desktop.launch(ONE_APPLE);
    report_settled("iced-snake, idle", &game);
    game.press("space p");
    game.wait_for("Paused");
    report_settled("iced-snake, paused", &game);
    game.play_until("Game over");
    report_settled("iced-snake, ended", &game);
    game.press_until("Tab", "Journey");
    report_settled("iced-snake, on the map", &game);
    game.quit();

    if let Some(nibbles) = Nibbles::find(&desktop) {
        report_settled("gnome-nibbles, idle", &desktop.open(&mut nibbles.command("")));

        let game = nibbles_in_play(&desktop, &nibbles);
        game.press("ctrl+p");
        report_settled("gnome-nibbles, paused", &game);
    }
}

pub fn in_play() {
    let desktop = Desktop::start();

    let game = desktop.launch(ENDLESS);
    game.start();
    report("iced-snake, gliding", &game, IN_PLAY);
    assert!(game.title().contains("Playing"), "the machine is too busy: the game stalled");
    game.quit();

    // The autopilot turns and eats as a player does, and the same on every run.
    let autopilot = |label| {
        let game = desktop.launch("--autopilot --seed 1");
        game.wait_for("Score 3");
        report(label, &game, IN_PLAY);
    };

    autopilot("iced-snake, autopilot");

    let game = desktop.launch("--autopilot --stage 1");
    game.wait_for("Eaten 1");
    report("iced-snake, in the Garden", &game, IN_PLAY);
    game.quit();
    if let Some(_server) = sound_server(&desktop) {
        autopilot("iced-snake, autopilot with sound");
    }

    if let Some(nibbles) = Nibbles::find(&desktop) {
        report("gnome-nibbles, muted", &nibbles_in_play(&desktop, &nibbles), IN_PLAY);
    }
}

pub fn soak() {
    let desktop = Desktop::start();
    let game = desktop.launch("--autopilot --size 30x30 --seed 1");

    for minute in 1..=SOAK_MINUTES {
        report(&format!("minute {minute}"), &game, Duration::from_secs(60));
    }
    row("at the end", game.title());
}

fn nibbles_in_play<'a>(desktop: &'a Desktop, nibbles: &Nibbles) -> Window<'a> {
    let game = desktop.open(&mut nibbles.command("--start --players=1"));
    sleep(NIBBLES_COUNTDOWN);
    game
}

fn report(label: &str, window: &Window, span: Duration) {
    let (redraws, process) = (window.redraws(), window.process.id());
    let (start, used) = (Instant::now(), processor_time(process));
    sleep(span);

    let share = 100.0 * (processor_time(process) - used).div_duration_f64(start.elapsed());
    let (memory, redraws) = (resident_mebibytes(process), redraws.take());
    row(label, format!("{memory:5.1} MiB {share:5.1}% of a core {redraws:5} redraws in {span:?}"));
}

/// Of all its threads, in user and kernel mode.
fn processor_time(process: u32) -> Duration {
    /// `USER_HZ`, which is part of the kernel's interface.
    const TICK: Duration = Duration::from_millis(10);

    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let (_, after_name) = stat.rsplit_once(") ").unwrap();
    let utime_and_stime = after_name.split(' ').skip(11).take(2);
    utime_and_stime.map(|ticks| TICK * ticks.parse().unwrap()).sum()
}

fn resident_mebibytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}
