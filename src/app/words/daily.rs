//! What a daily is called, and what is said of it.

use super::dates;
use crate::app::language::{self, t};
use crate::app::words;
use crate::profile::Medals;
use crate::setup::{Daily, daily};
use jiff::civil::Date;
use std::time::Duration;

/// Names a day by its number: `Daily #359`. A day before the first has its date instead.
pub fn number(date: Date) -> String {
    match daily::number(date) {
        Some(number) => t!("daily-number", number = number),
        None => t!("daily-of", date = dates::numeric(date)),
    }
}

/// Names a day after its twists and its maze: `Poison in the Orchard`.
pub fn name(date: Date) -> String {
    let Daily { twists, family, .. } = Daily::of(date);
    let place = language::find(&format!("maze-{}-place", family.to_string().to_lowercase()));
    let (place, name) = (place.unwrap_or_default(), |twist| words::twist(twist).0);

    match *twists {
        [one, other, ..] => {
            t!("daily-two-twists", one = name(one), other = name(other), place = place)
        }
        _ => t!(
            "daily-one-twist",
            twist = String::from_iter(twists.iter().copied().map(name)),
            place = place
        ),
    }
}

/// Tells the first try's time, or how many foods it got to. There is none if the day was watched
/// first.
pub fn first_try(medals: &Medals, date: Date) -> Option<String> {
    let tries = medals.tries(date)?;
    let result = tries.first_time.map_or(t!("share-eaten", count = tries.first?), words::time);
    Some(t!("daily-first-try", result = result))
}

/// The streak that this day is a part of, and its first try.
pub fn standing(medals: &Medals, date: Date) -> String {
    let counts = medals.day(date).is_some_and(|day| day.on_time);
    let streak = counts.then(|| t!("streak", count = medals.streak(date)));
    words::facts(streak.into_iter().chain(first_try(medals, date)))
}

/// Says how long it is until the next daily: in hours, and in the last hour in minutes.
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
