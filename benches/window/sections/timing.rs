//! How soon a key shows, and how well the steps keep time, judged by pixels alone.

use super::samples::{millis, moment_when, percentile};
use super::{ENDLESS, row};
use crate::tests::rig::{Area, Desktop, Picture, Window};
use std::iter;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt;

/// Of Classic.
const STEP: Duration = Duration::from_millis(135);
const COLUMNS: u32 = 15;

/// A peaceful snake is parked in a corner. The game runs on at its full frame
/// rate, but nothing glides, so only a key can change the picture: it turns the eyes.
pub fn keys() {
    const KEYS: usize = 120;
    const UP: u8 = 111;
    const RIGHT: u8 = 114;
    /// Each key waits for a spell this long in which nothing moves.
    const CONTROL: Duration = Duration::from_millis(40);

    let desktop = Desktop::start();
    let game = desktop.launch("--seed 2 --with peaceful");
    for key in ["Up", "Right"] {
        game.press(key);
        game.picture_at_rest();
    }

    let (width, height) = game.size();
    let corner = Area { x: (width - width / 4) as i16, y: 0, width: width / 4, height: height / 4 };
    let (mut delays, mut unprompted) = (Vec::new(), 0);

    for (index, key) in (0..KEYS).zip([UP, RIGHT].into_iter().cycle()) {
        // The step takes the last turn, and the keys fall at every phase of a frame.
        sleep(STEP + Duration::from_millis(20 + index as u64 % 17));
        while next_change(&desktop, &game, corner, CONTROL, || {}).is_some() {
            unprompted += 1;
        }

        let press = || tap(&desktop, key);
        let delay = next_change(&desktop, &game, corner, Duration::from_secs(2), press);
        delays.push(delay.unwrap_or_else(|| panic!("a key did not show in {:?}", game.title())));
    }

    let [median, high, most] = [50, 95, 100].map(|percent| percentile(&delays, percent));
    row(
        &format!("key to changed pixel, {KEYS} keys"),
        format!("p50 {median:.1} ms, p95 {high:.1} ms, most {most:.1} ms"),
    );
    row("changes with no key", format!("{unprompted}, each waited out"));
}

/// A snake circles a wrapped board, and is timed as it enters the middle column of pixels.
pub fn drift() {
    const LAPS: u32 = 10;

    let desktop = Desktop::start();
    let game = desktop.launch(ENDLESS);
    game.start();

    let (width, height) = game.size();
    let line = Area { x: width as i16 / 2, y: 0, width: 1, height };
    let lap = STEP * COLUMNS;
    let crossing = || {
        // The snake has gone by once the line has been still for a few steps.
        while next_change(&desktop, &game, line, STEP * 4, || {}).is_some() {}
        next_change(&desktop, &game, line, lap, || {}).expect("the snake comes round");
        Instant::now()
    };

    let (crossings, hitches): (Vec<Instant>, _) = thread::scope(|scope| {
        let hitches = scope.spawn(|| hitches_in(lap * (LAPS + 1)));
        ((0..=LAPS).map(|_| crossing()).collect(), hitches.join().unwrap())
    });
    let laps: Vec<Duration> = crossings.array_windows().map(|[from, to]| *to - *from).collect();
    let (total, steps) = (laps.iter().sum::<Duration>(), LAPS * COLUMNS);

    row(&format!("mean step, set to {STEP:?}"), format!("{:.2} ms", millis(total / steps)));
    row(
        &format!("drift in {steps} steps"),
        format!("{:+.1} ms", millis(total) - millis(lap * LAPS)),
    );
    let [least, median, most] = [0, 50, 100].map(|percent| percentile(&laps, percent));
    row(
        &format!("laps, set to {lap:?}"),
        format!("median {median:.1} ms, {least:.1} to {most:.1}"),
    );
    row("hitches of the machine", hitches);
}

/// How often a thread that only sleeps is woken late. The game drops the time
/// that such a hitch takes from a step, on purpose, and that would pass for drift.
fn hitches_in(span: Duration) -> usize {
    const NAP: Duration = Duration::from_millis(5);
    const LATE: Duration = Duration::from_millis(135 / 2);

    let end = Instant::now() + span;
    let naps = iter::repeat_with(Instant::now).take_while(|&now| now < end);
    naps.filter(|start| {
        sleep(NAP);
        start.elapsed() > NAP + LATE
    })
    .count()
}

/// The time from `cause` until a change in `area` has been read back from the server.
fn next_change(
    desktop: &Desktop,
    game: &Window,
    area: Area,
    limit: Duration,
    cause: impl FnOnce(),
) -> Option<Duration> {
    let look = || Picture::take(desktop, game.id, area).expect("the window is on the screen");
    let (redraws, before) = (game.redraws(), look());

    let start = Instant::now();
    cause();
    Some(moment_when(limit, || redraws.take() > 0 && look() != before)? - start)
}

/// Straight through the server, since starting xdotool would take longer than the game does.
fn tap(desktop: &Desktop, key: u8) {
    for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
        desktop.x.xtest_fake_input(event, key, x11rb::CURRENT_TIME, x11rb::NONE, 0, 0, 0).unwrap();
    }
    desktop.x.flush().unwrap();
}
