//! The daily's medals, its calendar, and midnight.

use super::*;
use crate::course;
use crate::profile::{Change, Day, Skin};
use crate::setup::{Choice, Daily, Medal};
use jiff::ToSpan;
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

/// Starts the run that waits, and plays it to the finish.
pub fn finish(rig: &mut Rig) -> &mut Rig {
    let target = rig.session().plan().setup().target.unwrap();
    rig.keys("Space").eat_foods(target);
    rig.wait(500)
}

/// Gives the run up after so many foods, and after the first seconds.
fn give_up(rig: &mut Rig, foods: u32) {
    rig.keys("Space").eat_foods(foods);
    assert!(!rig.session().is_false_start());
    rig.keys("r");
}

fn earn_days(rig: &mut Rig, last: Date, count: usize) {
    for date in last.series((-1).day()).take(count) {
        rig.app
            .autosave
            .change_scores(Change::Daily(date, Day { medal: Medal::Bronze, on_time: true }));
    }
}

#[test]
fn a_finish_earns_the_medal_of_its_time_which_is_stored_and_keeps_the_streak() {
    let mut rig = on_the_daily();
    earn_days(&mut rig, DAY.yesterday().unwrap(), 1);
    assert!(
        rig.title().ends_with("2026-01-02") && rig.shows(&format!("0/{}", Daily::of(DAY).target()))
    );

    let time = finish(&mut rig).session().time();
    let medal = course::of_daily(DAY).medal(time);
    assert!(rig.shows(&format!("{medal} medal!")) && rig.shows(&words::time(time)));
    assert!(rig.shows(&format!("Streak: 2 days \u{b7} First try: {}", words::time(time))));

    let rig = rig.relaunch(Opening::AsLeft);
    let medals = rig.profile().scores.medals();
    assert_eq!((medals.of_day(DAY), medals.streak(NEXT_DAY)), (Some(medal), 2));
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_mends_no_streak() {
    let mut rig = on_the_daily();
    rig.app.today = || NEXT_DAY;
    rig.keys("Tab Right Down");
    assert_eq!(rig.title(), "Calendar | 2026-01-03: No medal | Streak 0");

    finish(rig.keys("Left Space")).keys("Space");
    let medals = rig.profile().scores.medals();
    assert!(day(&rig) == DAY && medals.of_day(DAY).is_some() && medals.streak(NEXT_DAY) == 0);
}

#[test]
fn after_midnight_nothing_offers_yesterdays_game_as_todays() {
    let mut rig = on_the_daily();
    rig.keys("Space").eat_foods(1);
    rig.wait(10_000).keys("Space Space").wait(10_000);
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
    assert!(rig.state() == (GameKind::Daily, Ready) && day(&rig) == NEXT_DAY);
}

#[test]
fn a_week_and_a_month_in_a_row_each_earn_a_skin() {
    for (days, skin) in [(7, Skin::Ember), (30, Skin::Moon)] {
        let mut rig = on_the_daily();
        earn_days(&mut rig, DAY.yesterday().unwrap(), days - 1);
        assert!(!rig.keys("r").profile().scores.medals().has_earned(skin));

        assert!(finish(&mut rig).shows(&format!("{days}-day streak!")));
        assert_eq!(rig.keys("Space Tab").settings().skin, Some(skin));
    }
}

#[test]
fn slips_and_reloads_do_not_spend_the_first_try() {
    let tries = |rig: &Rig| rig.profile().scores.medals().tries(DAY).map(|it| (it.first, it.best));
    let mut rig = on_the_daily();

    // A start that nobody steers, and one that is taken back at once.
    rig.keys("Space").wait(10_000).keys("r Space").wait(1500).keys("r");
    assert_eq!(tries(&rig), None);

    rig.keys("Space").eat_foods(3);
    rig.keys("p");
    let mut rig = rig.relaunch(Opening::AsLeft);
    rig.app.today = || DAY;
    rig.keys("Space").wait(900).eat_foods(4);
    rig.keys("r");

    give_up(&mut rig, 6);
    assert_eq!(tries(&rig), Some((Some(4), 6)));
}

#[test]
fn the_result_is_posted_with_a_link_to_its_day_and_only_a_challenge_has_the_run() {
    let mut rig = on_the_daily();
    give_up(&mut rig, 4);
    let time = words::time(finish(&mut rig).session().time());

    let post = rig.keys("Ctrl+c").clipboard.take().unwrap();
    let lines = Vec::from_iter(post.lines());
    assert_eq!(lines[0], format!("iced-snake Daily #2 \u{b7} {}", words::daily::name(DAY)));
    assert!(lines[1].ends_with(&format!(" {time} · 2 tries · 🔥 1 day")), "{post}");
    assert!(lines[2].chars().count() == 11 && lines[2].ends_with('👑'), "{post}");
    assert!(post.ends_with("#daily-2026-01-02") && !post.contains("icedsnake"));

    let friend = sharing::pasted(&post);
    assert!(day(&friend) == DAY && friend.session().ghost().is_none());

    let challenge = rig.keys("+").click("Challenge").clipboard.take().unwrap();
    assert!(sharing::pasted(&challenge).shows(&format!("Beat {time}")));
}

#[test]
fn the_first_screen_says_that_the_daily_waits_to_someone_who_played_one_this_week() {
    const WAITING: &str = "Today's daily is waiting.";

    for (days_ago, waits) in [(0, false), (1, true), (7, true), (8, false)] {
        let mut rig = Rig::plain();
        rig.app.today = || DAY;
        earn_days(&mut rig, DAY - days_ago.days(), 1);
        assert_eq!(rig.shows(WAITING), waits, "{days_ago}");
    }

    let mut rig = Rig::plain();
    rig.app.today = || DAY;
    earn_days(&mut rig, DAY - 1.day(), 1);
    assert!(day(rig.keys("t")) == DAY && !rig.shows(WAITING));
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
