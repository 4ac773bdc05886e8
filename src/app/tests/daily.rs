//! The daily's medals, its calendar, and midnight.

use super::*;
use crate::setup::{Choice, Medal};
use jiff::civil::{Date, date};

/// Past for good, so that the real date cannot matter.
const DAY: Date = date(2026, 1, 2);
const NEXT_DAY: Date = date(2026, 1, 3);

fn on_the_daily() -> Rig {
    let mut rig = Rig::plain();
    rig.model.today = || DAY;
    drop(rig.model.choose(Choice::Daily));
    rig
}

#[test]
fn the_tenth_food_is_a_medal_at_once_and_starts_a_streak() {
    let mut rig = on_the_daily();
    assert!(rig.shows("Fri 2 Jan 2026"));
    rig.keys("Space");
    rig.eat_foods(10);

    let rig = rig.relaunch(Opening::AsLeft);
    let medals = rig.model.profile().scores.medals();
    assert_eq!((medals.of_day(DAY), medals.streak(NEXT_DAY)), (Some(Medal::Bronze), 1));
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_mends_no_streak() {
    let mut rig = on_the_daily();
    rig.model.today = || NEXT_DAY;
    rig.keys("Tab Right Down");
    assert_eq!(rig.title(), "Calendar | 2026-01-03: No medal | Streak 0");

    rig.keys("Left Space Space");
    rig.eat_foods(10);
    rig.wait(10_000);
    rig.keys("Space");
    assert!(rig.title().ends_with("2026-01-02"));

    let medals = rig.model.profile().scores.medals();
    assert_eq!((medals.of_day(DAY), medals.streak(NEXT_DAY)), (Some(Medal::Bronze), 0));
}

#[test]
fn after_midnight_nothing_offers_yesterdays_game_as_todays() {
    let mut rig = on_the_daily();
    rig.keys("Space");
    rig.eat_foods(1);
    rig.wait(10_000);
    rig.keys("Space");
    rig.wait(10_000);
    assert!(rig.model.session().ghost().is_some());

    rig.model.today = || NEXT_DAY;
    rig.click("Play again");
    assert!(rig.title().ends_with("2026-01-03") && rig.model.session().ghost().is_none());

    let mut rig = on_the_daily();
    rig.keys("Esc");
    rig.model.today = || NEXT_DAY;
    rig.send(Message::NewDay);
    assert!(rig.shows(&format!("3 Jan: {}.", Setup::daily(NEXT_DAY).details())));

    rig.click("Back");
    assert!(rig.title().starts_with("Daily | Ready") && rig.title().ends_with("2026-01-03"));
}
