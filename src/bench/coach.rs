//! How often the coach proves its answer, and how long it takes.

use crate::coach::{self, Kind, testing};
use crate::replay::VerifiedReplay;
use crate::setup::Plan;
use std::fs;
use std::time::{Duration, Instant};

const GAMES: u64 = 1000;

pub fn run() {
    let (mut times, mut proved, mut traps) = (Vec::new(), 0, 0);

    for index in 0..GAMES {
        let (replay, start) = (lost_run(index), Instant::now());
        let review = coach::review(&replay).expect("an open board has an escape");

        times.push(start.elapsed());
        proved += u32::from(review.is_proved);
        traps += u32::from(review.kind == Kind::Trap);
    }

    times.sort();
    let in_time = times.iter().filter(|&&time| time <= Duration::from_millis(50)).count();
    let [median, most, slowest] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);

    println!("{GAMES} games: {traps} traps, {proved} proved, {in_time} answered within 50 ms");
    println!("Median {median:.1?}, 95% within {most:.1?}, slowest {slowest:.1?}");

    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("Most memory: {}", peak.trim());
    }
}

/// Every third has a snake of 50 to 150, spread evenly.
fn lost_run(index: u64) -> VerifiedReplay {
    let length = if index.is_multiple_of(3) { 50 + (index * 100 / GAMES) as usize } else { 0 };
    let is_long_enough = |replay: &VerifiedReplay| {
        length == 0 || (length..=150).contains(&replay.seek(u64::MAX).game().world().solo().len())
    };

    let mut runs = (0..)
        .filter_map(|again| testing::careless_run(&Plan::default(), index + again * GAMES, length));
    runs.find(is_long_enough).expect("the seeds never run out")
}
