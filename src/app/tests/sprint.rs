//! Sprint, and what all games with a finish share.

use super::*;
use crate::game::{self, Millis};
use crate::profile::ThemeName;
use crate::setup::Chapter;
use std::fs;

fn chosen() -> Rig {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Sprint");
    rig
}

fn seeded() -> Rig {
    let sprint = crate::setup::Sprint::default().setup();
    Rig::of(Setup { seeding: Seeding::Chosen(2), ..sprint })
}

/// After one finish, a slower try that has eaten so many.
pub fn second_try(foods: u32) -> Rig {
    let mut rig = seeded();
    rig.keys("Right").eat_foods(25);
    rig.keys("r Down Left Up").wait(6 * STEP).eat_foods(foods);
    rig
}

fn replays(rig: &Rig) -> usize {
    let files = fs::read_dir(rig.home().replays()).into_iter().flatten().flatten();
    files.filter(|it| it.path().extension().is_some_and(|it| it == "replay")).count()
}

#[test]
fn it_opens_on_standard_and_25_and_each_choice_is_a_table_of_the_command_line() {
    let rules = |rig: &Rig| rig.session().plan().setup().name();
    let mut rig = chosen();
    assert_eq!(rig.title(), "Sprint | Ready | Score 0 | Best 0 | Time 0 | Eaten 0/25");
    assert_eq!(rules(&rig), "Classic, 17x15, target 25");

    // A hundred do not fit on the small board.
    rig.keys("Tab Down Left Down Right Right Down Space");
    assert_eq!(rules(&rig), "Classic, 10x9, target 87");
    assert_eq!(rules(&rig.relaunch(Opening::AsLeft)), "Classic, 10x9, target 87");
}

#[test]
fn r_gives_a_still_board_at_any_moment_and_a_direction_starts_it() {
    // Ready, in play, paused, just crashed, and on the card.
    for (keys, millis, more) in [
        ("m", 0, "m"),
        ("Up", 300, "m"),
        ("Up", 300, "p"),
        ("Up", 8 * STEP + 20, "m"),
        ("Up", 2000, "m"),
    ] {
        let mut rig = chosen();
        let before = rig.keys(keys).wait(millis).keys(more).session().run().id();

        rig.keys("r").wait(1000);
        assert!(rig.title().starts_with("Sprint | Ready") && rig.session().run().id() != before);
        assert_eq!(rig.keys("Down").wait(STEP).turns(), "1D");
    }
}

#[test]
fn again_waits_where_there_is_a_finish_or_after_a_touch_and_otherwise_starts() {
    assert_eq!(chosen().keys("Up").wait(2000).keys("Space").state().1, Ready);
    assert_eq!(lost_run().keys("Space").state().1, Playing);
    assert_eq!(lost_run().hold(Size::new(390.0, 844.0)).tap("Again").state().1, Ready);
}

#[test]
fn a_run_given_up_in_its_first_seconds_leaves_no_replay_and_a_later_one_does() {
    let mut rig = seeded();
    rig.keys("Right").eat_foods(1);
    assert!(rig.session().time() < Millis(5000));
    rig.keys("r");
    assert_eq!(
        (replays(&rig), rig.saves().len(), rig.profile().scores.entries().count()),
        (0, 0, 0)
    );

    rig.keys("Right").eat_foods(8);
    assert_eq!(replays(rig.keys("r")), 1);
}

#[test]
fn the_clock_shows_tenths_and_the_result_hundredths() {
    let mut rig = seeded();
    assert!(rig.keys("Right").wait(750).shows("0.7"));

    rig.eat_foods(25);
    let Millis(time) = rig.wait(500).session().time();
    let result = format!("{}:{:02}.{:02}", time / 60_000, time / 1000 % 60, time % 1000 / 10);
    assert!(rig.shows(&result));

    let copied = sharing::copied(rig);
    assert!(
        copied.starts_with(&format!("iced-snake Sprint, 17x15, target 25 \u{b7} Beat {result}")),
        "{copied}"
    );
    let mut rival = sharing::pasted(&copied);
    assert!(rival.keys("Space").title().starts_with("Sprint") && rival.session().ghost().is_some());
}

#[test]
fn every_fifth_apple_is_split_against_the_best_finish_and_details_sums_the_best_laps() {
    let mut rig = second_try(5);
    let best = rig.session().baseline().unwrap().best.clone().unwrap().progress.unwrap();
    let gap = rig.session().game().time().0 as i64 - best.time_at(5).unwrap().0 as i64;
    assert!(rig.shows(&format!(
        "{}{}.{:02}",
        ["-", "", "+"][(gap.signum() + 1) as usize],
        gap.abs() / 1000,
        gap.abs() % 1000 / 10
    )));

    rig.eat_foods(25);
    let own = rig.session().run().progress().clone();
    let sum = own.lap_times().zip(best.lap_times()).map(|(one, other)| one.min(other).0).sum();
    let sum = words::time_in(rig.session().plan().setup(), Millis(sum));

    assert_eq!(Vec::from_iter(own.splits().map(|it| it.0)), [5, 10, 15, 20, 25]);
    assert!(rig.wait(500).keys("+").shows(&format!("Sum of your best splits: {sum}")));
}

#[test]
fn custom_reaches_any_size_and_target_by_arrows_or_by_typing() {
    let mut rig = Rig::plain();
    rig.keys("Esc")
        .click("Custom")
        .keys("Tab Down Down Right Right Down 9 7 Down Down Down 1 2 3 4");
    let setup = &rig.profile().state.custom;
    assert_eq!((setup.board_size(), setup.target), (game::Size::new(17, 97), Some(1234)));
}

#[test]
fn a_new_player_starts_in_the_garden_and_a_chosen_look_stays() {
    let look = |file: &str| {
        let rig = Rig::with_files(&[("settings.toml", file)]);
        (rig.settings().theme, rig.settings().scenery)
    };
    assert_eq!(look("volume = 3"), (ThemeName::Night, Some(Chapter::Garden)));
    assert_eq!(look("theme = 'night'"), (ThemeName::Night, None));
    assert_eq!(
        look("scenery = 'garden'\ntheme = 'candy'"),
        (ThemeName::Candy, Some(Chapter::Garden))
    );

    let mut rig = Rig::plain();
    rig.keys("Esc").click("Settings").keys("Right Right");
    let settings = rig.relaunch(Opening::AsLeft).settings().clone();
    assert_eq!((settings.theme, settings.scenery), (ThemeName::Candy, None));
}
