//! The daily's medals, its calendar, and midnight.

use super::*;
use crate::setup::{Choice, Medal};
use jiff::civil::{Date, date};

/// Past for good, so that the real date cannot matter.
const DAY: Date = date(2026, 1, 2);
const NEXT_DAY: Date = date(2026, 1, 3);

fn on_the_daily() -> Rig {
    let mut rig = Rig::plain();
    rig.app.today = || DAY;
    rig.perform(|context| start::choice(Choice::Daily, context));
    rig
}

fn day(rig: &Rig) -> Date {
    rig.session().plan().setup().daily_date().unwrap()
}

#[test]
fn the_tenth_food_is_a_medal_at_once_and_starts_a_streak() {
    let mut rig = on_the_daily();
    assert!(rig.title().ends_with("2026-01-02") && rig.shows("0/10"));
    rig.keys("Space").eat_foods(10);

    let rig = rig.relaunch(Opening::AsLeft);
    let medals = rig.profile().scores.medals();
    assert_eq!((medals.of_day(DAY), medals.streak(NEXT_DAY)), (Some(Medal::Bronze), 1));
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_mends_no_streak() {
    let mut rig = on_the_daily();
    rig.app.today = || NEXT_DAY;
    rig.keys("Tab Right Down");
    assert_eq!(rig.title(), "Calendar | 2026-01-03: No medal | Streak 0");

    rig.keys("Left Space Space").eat_foods(10);
    rig.wait(10_000).keys("Space");
    assert!(day(&rig) == DAY);

    let medals = rig.profile().scores.medals();
    assert_eq!((medals.of_day(DAY), medals.streak(NEXT_DAY)), (Some(Medal::Bronze), 0));
}

#[test]
fn after_midnight_nothing_offers_yesterdays_game_as_todays() {
    let mut rig = on_the_daily();
    rig.keys("Space").eat_foods(1);
    rig.wait(10_000).keys("Space").wait(10_000);
    assert!(rig.session().ghost().is_some());

    rig.app.today = || NEXT_DAY;
    rig.click("Again");
    assert!(day(&rig) == NEXT_DAY && rig.session().ghost().is_none());

    let mut rig = on_the_daily();
    rig.keys("Esc");
    rig.app.today = || NEXT_DAY;
    rig.send(Message::NewDay);
    assert!(rig.shows(&format!("#3: {}.", words::daily::name(NEXT_DAY))));

    rig.click("Back");
    assert!(rig.state() == (Kind::Daily, Ready) && day(&rig) == NEXT_DAY);
}

#[test]
fn the_headline_names_a_new_medal_or_a_longer_streak() {
    let mut rig = on_the_daily();

    for (today, headline) in
        [((|| DAY) as fn() -> Date, "Bronze medal!"), (|| NEXT_DAY, "2-day streak!")]
    {
        rig.app.today = today;
        // Another day's game waits to be started.
        if today() == NEXT_DAY {
            assert_eq!(rig.keys("Space").state().1, Ready);
        }
        rig.keys("Space").eat_foods(10);
        rig.play(play::Message::EndRun);
        assert!(rig.wait(500).shows(headline) && !rig.shows("Game over"));
    }
}

#[test]
fn the_first_try_is_kept_beside_the_best_and_both_are_posted() {
    let mut rig = on_the_daily();
    assert!(rig.shows("Daily #2") && rig.shows(&words::daily::name(DAY)));

    for foods in [3, 10, 1] {
        rig.keys("Space").eat_foods(foods);
        rig.play(play::Message::EndRun);
        rig.wait(500);
    }
    assert!(rig.shows("First try 3 \u{b7} Best 10"));

    rig.keys("Ctrl+c");
    let post = Vec::from_iter(rig.clipboard.as_ref().unwrap().lines().map(String::from));
    assert_eq!(post[0], format!("iced-snake Daily #2 \u{b7} {}", words::daily::name(DAY)));
    assert_eq!(post[1..3], ["1 eaten · first try 3 · 🔥 1 day", "🟩🏁"]);
    assert!(post.last().unwrap().starts_with("icedsnake1r"));

    let tries = rig.relaunch(Opening::AsLeft).profile().scores.medals().tries(DAY).unwrap();
    assert_eq!((tries.first, tries.best), (Some(3), 10));
}

#[test]
fn only_todays_daily_counts_down_to_the_next_and_seldom_wakes_for_it() {
    use std::time::Duration;

    let mut rig = on_the_daily();
    assert!(
        rig.keys("Space").wait(10_000).frame_delay().is_some_and(|it| it >= Duration::from_secs(1))
    );
    rig.app.today = || NEXT_DAY;
    rig.send(Message::NewDay);
    assert_eq!(rig.frame_delay(), None);

    for (seconds, words) in
        [(0, "1 minute"), (3599, "60 minutes"), (3600, "1 hour"), (19_900, "6 hours")]
    {
        let left = Duration::from_secs(seconds);
        let last = (left + Duration::from_secs(1)) - words::daily::next_in_lasts(left);
        assert_eq!(
            [left, last].map(words::daily::next_in),
            [(); 2].map(|()| format!("Next daily in {words}"))
        );
    }
}
