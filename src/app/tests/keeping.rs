//! What the player has done is not lost: to a demonstration, a late reply or a kill.

use super::*;
use crate::game::Millis;
use crate::profile::Entry;
use crate::setup::Plan;

#[test]
fn a_demonstration_never_comes_up_in_place_of_the_run() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space");
    rig.wait(3 * STEP);
    rig.send(Message::Quit);

    let mut rig = rig.relaunch(Opening::Autopilot(Plan::default()));
    rig.wait(5 * STEP);
    rig.keys("p Space");
    rig.send(Message::Quit);

    let rig = rig.relaunch(Opening::AsLeft);
    assert_eq!(rig.title(), "Classic | Paused | Score 1 | Best 1");
    assert_eq!(rig.saves().len(), 1);
}

#[test]
fn a_late_race_does_not_replace_the_next_run() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space");
    rig.wait(WHOLE_RUN);

    rig.delay_replies();
    rig.keys("g Space");
    rig.wait(3 * STEP);
    rig.deliver_replies();
    assert_eq!(rig.title(), "Classic | Playing | Score 1 | Best 1");
    assert!(rig.model.session().ghost().is_none());
}

#[test]
fn a_save_that_was_backed_out_of_is_not_resumed_and_stays_on_offer() {
    let mut rig = Rig::plain();
    rig.keys("Space p Esc");
    rig.click("Arcade");
    rig.keys("Esc");
    rig.click("Saved runs");

    rig.delay_replies();
    rig.keys("Space Esc Esc Space");
    rig.deliver_replies();
    assert!(rig.title().starts_with("Arcade | Playing"), "{}", rig.title());

    rig.keys("p Esc");
    rig.click("Saved runs");
    rig.keys("Space");
    assert!(rig.title().starts_with("Classic | Paused"), "{}", rig.title());
}

#[test]
fn a_late_report_of_the_scores_does_not_undo_a_newer_change() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.delay_replies();
    rig.keys("Space");

    rig.is_disk_stalled = true;
    rig.wait(WHOLE_RUN);
    rig.deliver_replies();
    assert_eq!(rig.model.profile().scores.best(&Rig::one_apple()).unwrap().score, 1);
}

#[test]
fn a_run_that_ties_sooner_and_ends_later_leaves_the_best_as_it_was() {
    let best = |rig: &Rig| rig.model.profile().scores.best(&Rig::one_apple()).cloned().unwrap();
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space");
    rig.wait(WHOLE_RUN);
    let first: Entry = best(&rig);
    assert!(first.progress.is_some() && first.ms == Millis(10 * STEP));

    rig.keys("Space");
    rig.wait(4 * STEP);
    rig.keys("p");
    assert_eq!(best(&rig), first);

    rig.keys("p Up");
    rig.wait(900 + WHOLE_RUN);
    assert_eq!(rig.title(), "Classic | Game over | Score 1 | Best 1");
    assert_eq!(best(&rig.relaunch(Opening::AsLeft)), first);
}

#[test]
fn a_kill_with_work_still_queued_leaves_what_was_stored_before() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space");
    rig.wait(3 * STEP);
    rig.keys("p");

    rig.is_disk_stalled = true;
    rig.keys("p");
    rig.wait(900 + WHOLE_RUN);
    assert_eq!(rig.relaunch(Opening::AsLeft).title(), "Classic | Paused | Score 1 | Best 1");
}

#[test]
fn quitting_waits_for_the_disk() {
    let mut rig = Rig::plain();
    rig.is_disk_stalled = true;
    rig.keys("Space");

    let (result, folder) = rig.quit();
    assert!(result.is_ok() && Rig::open_in(folder, Opening::AsLeft).shows("Paused"));
}
