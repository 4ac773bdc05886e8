//! What a daily is called, and what is said of it.

use crate::profile::Tries;
use crate::setup::{Setup, Twist, daily, levels};
use jiff::civil::Date;
use std::time::Duration;

/// `Daily #359`. A day before the first has its date instead.
pub fn number(date: Date) -> String {
    daily::number(date).map_or_else(|| format!("Daily {date}"), |number| format!("Daily #{number}"))
}

/// After its fiercest twist and its maze: `Poison in the Orchard`.
pub fn name(date: Date) -> String {
    let setup = Setup::daily(date);
    let what = match setup.twists.last() {
        Some(Twist::Wrap) => "Round Trip",
        Some(Twist::Walls) => "Rising Walls",
        Some(Twist::Portals) => "Shortcuts",
        Some(Twist::Bonus) => "Beetles",
        Some(Twist::Poison) => "Poison",
        Some(Twist::Speedup) => "Rush Hour",
        Some(Twist::Monster | Twist::Peaceful) | None => "The Hunt",
    };
    let place = [
        "among the Pillars",
        "round the Corners",
        "down the Lanes",
        "at the Crossroads",
        "at the Gates",
        "through the Rooms",
        "in the Orchard",
        "in the Pinwheel",
        "on the Islands",
        "in the Citadel",
        "in the Spiral",
        "in the Labyrinth",
    ][levels::built_in().position(|maze| Some(maze) == setup.maze).unwrap_or(0)];
    format!("{what} {place}")
}

pub fn tries(tries: Tries) -> String {
    format!("First try {} \u{b7} Best {}", tries.first, tries.best)
}

/// In hours, and in the last hour in minutes.
pub fn next_in(left: Duration) -> String {
    match left.as_secs() / 60 + 1 {
        minutes @ ..=60 => format!("Next daily in {}", super::count(minutes, "minute")),
        _ => format!("Next daily in {}", super::count((left.as_secs() + 1800) / 3600, "hour")),
    }
}

/// How long [`next_in`] stays true.
pub fn next_in_lasts(left: Duration) -> Duration {
    Duration::from_secs(1 + left.as_secs() % if left.as_secs() < 3600 { 60 } else { 1800 })
}
