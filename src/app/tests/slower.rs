//! Stages and dailies at a slower tempo, and the help that losses bring.

use super::*;
use crate::game::{Millis, Tempo};
use crate::setup::{Medal, Speed, StageNumber};
use jiff::civil::date;

fn tempo(rig: &Rig) -> Option<Tempo> {
    rig.session().plan().setup().tempo()
}

/// Eats so many foods, and then runs on until it crashes.
fn lose(rig: &mut Rig, foods: u32) -> &mut Rig {
    if rig.state().1 != Ready {
        rig.keys("Space");
    }
    if rig.state().1 == Ready {
        rig.keys("Space");
    }
    rig.eat_foods(foods);
    while rig.state().1 == Playing {
        rig.wait(100);
    }
    rig.wait(500)
}

pub fn stuck() -> Rig {
    let mut rig = journey::finished(1);
    rig.keys("Space");
    lose(lose(lose(&mut rig, 4), 1), 2);
    rig
}

pub fn with_a_habit() -> Rig {
    let mut rig = journey::finished(1);
    rig.keys("Esc").click("Classic");
    lose(lose(lose(&mut rig, 0), 0), 0);
    rig
}

#[test]
fn a_slower_finish_earns_bronze_says_so_when_copied_and_the_tempo_stays() {
    let mut rig = journey::on_first_stage();
    let step = rig.session().world().pace();
    rig.click("Slower").click("Slowest");
    assert_eq!(rig.session().world().pace(), Millis(2 * step.0));

    journey::finish(&mut rig);
    assert_eq!(rig.profile().scores.medals().of_stage(StageNumber::FIRST), Some(Medal::Bronze));
    assert!(rig.keys("Ctrl+c").clipboard.as_ref().unwrap().contains("slower, at 50%"));
    assert_eq!(tempo(rig.keys("Space")), Some(Tempo::Slowest));

    let mut rig = rig.relaunch(Opening::AsLeft);
    assert_eq!(tempo(&rig), Some(Tempo::Slowest));
    assert_eq!(tempo(rig.click("Full speed")), Some(Tempo::Full));
}

#[test]
fn a_slower_daily_shares_the_days_table_tries_and_streak() {
    let (mut rig, today) = (Rig::plain(), || date(2027, 1, 4));
    rig.app.today = today;
    lose(rig.keys("Esc").click("Daily"), 2).keys("-");
    assert_eq!(tempo(&rig), Some(Tempo::Slow));

    daily::finish(&mut rig);
    let post = rig.keys("Ctrl+c").clipboard.clone().unwrap();
    assert!(post.contains("2 tries") && post.contains("slower, at 75%"), "{post}");
    assert_eq!(
        (rig.profile().scores.tables().len(), rig.profile().scores.medals().streak(today())),
        (1, 1)
    );
}

#[test]
fn only_a_slower_game_waits_for_a_late_key_and_its_clock_runs_on() {
    for (tempo, expected) in [(Tempo::Full, Lost), (Tempo::Slowest, Playing)] {
        let daily = Setup::daily(date(2027, 1, 11)).at(tempo);
        let crash = lose(&mut Rig::of(daily.clone()), 0).session().game().time();

        let mut rig = Rig::of(daily);
        let (step, turn) =
            (rig.session().world().pace().0, rig.session().world().solo().facing().clockwise());
        rig.keys("Space").wait(crash.0 + step / 3).steer(turn);
        assert_eq!(rig.wait(20).state().1, expected);
        assert!(expected == Lost || rig.session().time().0.abs_diff(crash.0 + step / 3 + 20) < 10);
    }
}

#[test]
fn the_third_loss_of_a_stage_offers_a_slower_pace_and_each_shows_the_farthest() {
    let mut rig = journey::finished(1);
    rig.keys("Space");
    assert!(lose(&mut rig, 4).texts().iter().any(|it| it.ends_with("Your farthest yet")));
    assert!(!lose(&mut rig, 1).shows("Slower"));

    let mut rig = rig.relaunch(Opening::AsLeft);
    assert!(lose(&mut rig, 2).texts().iter().any(|it| it.ends_with("Farthest yet: 4")));
    assert_eq!(tempo(rig.click("Slower")), Some(Tempo::Slow));
    assert_eq!(rig.state().1, Ready);
}

#[test]
fn three_losses_at_a_wall_are_a_habit_whose_remedy_is_a_slower_speed() {
    let mut rig = with_a_habit();
    assert!(rig.shows("Walls keep catching you. Try a slower pace"), "{:?}", rig.texts());
    assert_eq!(rig.click("Slower").settings().speed, Speed::Slow);

    // There is no slower speed to offer now.
    assert!(!lose(&mut rig, 0).shows("Slower"));
}

#[test]
fn three_traps_of_a_kind_lead_to_the_puzzles_that_drill_it() {
    let mut rig = coach::trapped();
    assert!(!rig.shows("Puzzles"));

    let loss = crate::profile::Loss { seeding: Seeding::Random, mistake: coach::trap().mistake };
    rig.perform(|context| {
        vec![context.remember(|state| (0..2).for_each(|_| state.losses.add(loss)))]
    });
    let title = rig.click("Puzzles").title();
    assert!(title.starts_with("Puzzles | 11. ") || title.starts_with("Puzzles | 21. "), "{title}");
}

#[test]
fn a_run_that_scored_nothing_has_the_coach() {
    let mut rig = Rig::of(Setup { seeding: Seeding::Chosen(2), ..Setup::default() });
    assert_eq!(lose(&mut rig, 0).session().score(), 0);
    assert!(rig.click("Rewind").title().starts_with("Practice"));
}
