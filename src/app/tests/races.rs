//! What is said of a race against a ghost.

use super::resuming::reload;
use super::*;
use crate::code::Shared;
use crate::game::Seat;
use crate::pilot::{Pilot, Watchdog};
use crate::profile::{Change, Entry};
use crate::replay::{Replay, Run};
use crate::session::Purpose;
use crate::setup::{StageNumber, Twist};
use crate::tests::journey::gold_run;

/// The autopilot's run, as a friend's, until it has eaten so many foods.
fn friend(setup: &Setup, foods: u32) -> Run {
    let (mut run, mut pilot, mut watchdog) =
        (Run::fresh(setup.validate().unwrap()), Pilot::new(), Watchdog::default());
    while run.game().world().solo().eaten() < foods
        && let Some(turns) = watchdog.turns(run.game(), |world, _| pilot.steer(world))
    {
        run.step(turns);
    }
    run
}

fn race(rig: &mut Rig, replay: Replay) {
    rig.clipboard = Some(Shared::Run(Box::new(replay)).encode());
    rig.keys("Ctrl+v").keys("Space");
}

/// Takes the turns of `replay`, by the player's keys.
fn follow(rig: &mut Rig, replay: &Replay) {
    rig.keys("Space");
    for (step, turn) in replay.turns[&Seat::FIRST].iter() {
        while rig.session().game().steps() + 1 < step {
            rig.wait(5);
        }
        rig.steer(turn);
    }
    rig.wait(6000);
}

#[test]
fn a_race_that_is_resumed_says_who_won_and_is_raced_again() {
    let mut rig = Rig::plain();
    race(&mut rig, friend(&Rig::one_apple(), 5).replay());
    rig.keys("Space").wait(4 * STEP);

    let mut rig = reload(rig);
    rig.keys("Space").wait(900 + WHOLE_RUN);
    assert!(rig.shows("The ghost wins") && rig.shows("The ghost wins, 5 to 1"));
    assert!(rig.title().ends_with("Ghost 5, lead -4") && rig.shows("5"), "{}", rig.title());

    rig.keys("Space");
    assert!(rig.session().purpose() == Purpose::Challenge && rig.session().ghost().is_some());
}

#[test]
fn the_bar_shows_the_ghosts_own_count() {
    let mut rig = Rig::plain();
    let mut ghost = Run::fresh(Rig::one_apple().validate().unwrap());
    ghost.step([Some(crate::game::Direction::Up), None, None, None]);
    race(&mut rig, ghost.replay());

    rig.keys("Space").wait(4 * STEP);
    assert!(rig.title().ends_with("Ghost 0, lead +1") && rig.shows("0") && !rig.shows("+1"));
}

#[test]
fn a_lost_race_on_a_stage_that_is_not_open_is_no_win_and_says_why_there_is_no_medal() {
    let stage = StageNumber::try_from(3).unwrap().stage();
    let (one, other) =
        (gold_run(stage, |_| false).0.replay(), friend(stage.plan.setup(), 99).replay());
    let (fast, slow) = if one.result.ms < other.result.ms { (one, other) } else { (other, one) };

    let mut rig = Rig::plain();
    race(&mut rig, fast);
    follow(&mut rig, &slow);
    assert!(rig.session().is_won() && rig.state().1 == Lost);
    assert!(rig.shows("The ghost wins") && rig.shows("No medal: stage 3 is not open yet"));
    assert_eq!(rig.keys("Space Space").state().1, Playing);
}

#[test]
fn a_race_and_a_chapter_that_are_won_at_once_are_both_named() {
    let stage = StageNumber::try_from(6).unwrap().stage();
    let mut rig = Rig::plain();
    journey::award(&mut rig, &[0; 5]);
    race(&mut rig, friend(stage.plan.setup(), 3).replay());
    follow(&mut rig, &gold_run(stage, |_| false).0.replay());

    assert!(rig.shows("Chapter done!") && rig.shows("New skin: Blossom"));
    assert!(rig.texts().iter().any(|it| it.starts_with("You beat the ghost")));
}

#[test]
fn a_run_that_was_won_is_measured_in_time() {
    let chase = Setup { seeding: Seeding::Chosen(2), ..Setup::of(Mode::Chase) };
    let (mut rig, won) = (Rig::of(Setup::of(Mode::Chase)), friend(&chase, 9));
    assert!(Entry::of(&won).won);

    for ms in [50_000, 40_000] {
        let entry = Entry { id: ms.into(), ms: crate::game::Millis(ms), ..Entry::of(&won) };
        rig.app.autosave.change_scores(Change::Score(Setup::of(Mode::Chase), entry));
    }
    rig.keys("Esc").click("Scores");
    assert!(rig.shows("\u{2014} Your wins, in seconds") && rig.shows("50"));

    race(&mut rig, won.replay());
    assert!(rig.shows(&format!("Beat {}", words::time(won.game().time()))));
}

#[test]
fn a_daily_has_one_name_and_one_figure_in_its_post_on_its_link_and_in_the_race() {
    let days = jiff::civil::date(2026, 1, 1).series(jiff::Span::new().days(1));
    let setup = days.map(Setup::daily).find(|it| it.twists == [Twist::Speedup].into()).unwrap();
    let mut rig = Rig::of(setup);
    rig.keys("Space").eat_foods(3);
    rig.play(play::Message::EndRun);
    assert!(rig.wait(500).session().score() > 3);

    let post = rig.keys("Ctrl+c").clipboard.take().unwrap();
    let name = post.lines().next().unwrap().strip_prefix("iced-snake ").unwrap();
    let mut rig = sharing::pasted(&rig.keys("c").clipboard.take().unwrap());
    assert!(post.contains("\n3/") && rig.shows("Beat 3") && rig.shows(name));
    assert!(rig.keys("Space").shows("Beat 3") && rig.shows(name));
}

#[test]
fn a_backup_that_was_made_during_a_race_is_restored_and_not_watched() {
    let mut one = Rig::plain();
    race(&mut one, friend(&Rig::one_apple(), 5).replay());
    one.keys("Space").wait(WHOLE_RUN);
    let backup = one.backup();
    assert!(std::fs::read_to_string(&backup).unwrap().contains("icedsnake"));

    let mut other = Rig::plain();
    other.drop_file(&backup);
    assert!(other.app.screens.is_board_shown(), "{}", other.title());
    assert_eq!(other.profile().scores, one.profile().scores);
}
