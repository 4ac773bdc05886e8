//! What a daily is called, and what is said of it.

use super::dates;
use crate::app::language::{self, t};
use crate::profile::Tries;
use crate::setup::{Setup, Twist, daily};
use jiff::civil::Date;
use std::time::Duration;

/// `Daily #359`. A day before the first has its date instead.
pub fn number(date: Date) -> String {
    match daily::number(date) {
        Some(number) => t!("daily-number", number = number),
        None => t!("daily-of", date = dates::numeric(date)),
    }
}

/// After its fiercest twist and its maze: `Poison in the Orchard`.
pub fn name(date: Date) -> String {
    let setup = Setup::daily(date);
    let maze = setup.maze.as_ref().map_or_else(String::new, |maze| maze.name().to_lowercase());
    let place = language::find(&format!("maze-{maze}-place")).unwrap_or_default();

    match setup.twists.last() {
        Some(Twist::Wrap) => t!("daily-wrap", place = place),
        Some(Twist::Walls) => t!("daily-walls", place = place),
        Some(Twist::Portals) => t!("daily-portals", place = place),
        Some(Twist::Bonus) => t!("daily-bonus", place = place),
        Some(Twist::Poison) => t!("daily-poison", place = place),
        Some(Twist::Speedup) => t!("daily-speedup", place = place),
        _ => t!("daily-monster", place = place),
    }
}

pub fn tries(tries: Tries) -> String {
    match tries.first {
        Some(first) => t!("daily-tries", first = first, best = tries.best),
        None => t!("your-best", best = tries.best),
    }
}

/// In hours, and in the last hour in minutes.
pub fn next_in(left: Duration) -> String {
    match left.as_secs() / 60 + 1 {
        minutes @ ..=60 => t!("daily-next-minutes", count = minutes),
        _ => t!("daily-next-hours", count = (left.as_secs() + 1800) / 3600),
    }
}

/// How long [`next_in`] stays true.
pub fn next_in_lasts(left: Duration) -> Duration {
    Duration::from_secs(1 + left.as_secs() % if left.as_secs() < 3600 { 60 } else { 1800 })
}
