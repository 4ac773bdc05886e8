//! What the player has done is not lost: to a demonstration, a late reply or a kill.

use super::*;
use crate::disk::Overlay;
use crate::game::Millis;
use crate::profile::Entry;
use crate::replay::Run;
use crate::setup::{Plan, Twist};
use crate::store::testing::verified;
use crate::store::{Home, Store};
use std::fs;
use std::rc::Rc;
use std::sync::Arc;

#[test]
fn a_demonstration_never_comes_up_in_place_of_the_run() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space").wait(3 * STEP);
    rig.send(Message::Perform(Action::Quit));

    let mut rig = rig.relaunch(Opening::Autopilot(Plan::default()));
    rig.wait(5 * STEP).keys("p Space");
    rig.send(Message::Perform(Action::Quit));

    let rig = rig.relaunch(Opening::AsLeft);
    assert_eq!(rig.standing(), (CLASSIC, Paused, 1, 1));
    assert_eq!(rig.saves().len(), 1);
}

#[test]
fn a_late_race_does_not_replace_the_next_run() {
    let mut rig = lost_run();

    rig.delay_replies();
    rig.keys("g Space").wait(3 * STEP);
    rig.deliver_replies();
    assert_eq!(rig.standing(), (CLASSIC, Playing, 1, 1));
    assert!(rig.session().ghost().is_none());
}

#[test]
fn a_save_that_was_backed_out_of_is_not_resumed_and_stays_on_offer() {
    let mut rig = Rig::plain();
    rig.keys("Space").wait(1000).keys("p Esc").click("Arcade").keys("Esc").click("Saved runs");

    rig.delay_replies();
    rig.keys("Space Esc Esc Space");
    rig.deliver_replies();
    assert_eq!(rig.state(), (ARCADE, Playing));

    rig.keys("p Esc").click("Saved runs").keys("Space");
    assert_eq!(rig.state(), (CLASSIC, Paused));
}

#[test]
fn a_late_report_of_the_scores_does_not_undo_a_newer_change() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.delay_replies();
    rig.keys("Space");

    rig.is_disk_stalled = true;
    rig.wait(WHOLE_RUN);
    rig.deliver_replies();
    assert_eq!(rig.profile().scores.best(&Rig::one_apple()).unwrap().score, 1);
}

#[test]
fn a_run_that_ties_sooner_and_ends_later_leaves_the_best_as_it_was() {
    let best = |rig: &Rig| rig.profile().scores.best(&Rig::one_apple()).cloned().unwrap();
    let mut rig = lost_run();
    let first: Entry = best(&rig);
    assert!(first.progress.is_some() && first.ms == Millis(10 * STEP));

    rig.keys("Space").wait(4 * STEP).keys("p");
    assert_eq!(best(&rig), first);

    rig.keys("p Up").wait(900 + WHOLE_RUN);
    assert_eq!(rig.standing(), (CLASSIC, Lost, 1, 1));
    assert_eq!(best(&rig.relaunch(Opening::AsLeft)), first);
}

#[test]
fn a_kill_with_work_still_queued_leaves_what_was_stored_before() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space").wait(3 * STEP).keys("p");

    rig.is_disk_stalled = true;
    rig.keys("p").wait(900 + WHOLE_RUN);
    assert_eq!(rig.relaunch(Opening::AsLeft).standing(), (CLASSIC, Paused, 1, 1));
}

#[test]
fn quitting_waits_for_the_disk() {
    let mut rig = Rig::plain();
    rig.is_disk_stalled = true;
    rig.keys("Space").wait(1000);

    let (result, folder) = rig.quit();
    assert!(result.is_ok() && Rig::reopen(folder, Opening::AsLeft).shows("Paused"));
}

fn endless() -> Setup {
    Setup { twists: [Twist::Wrap].into(), ..Rig::one_apple() }
}

#[test]
fn a_kill_in_play_costs_two_seconds_and_one_in_the_countdown_nothing() {
    let mut rig = Rig::of(endless());
    rig.keys("Space").wait(11_900);

    let mut rig = rig.relaunch(Opening::AsLeft);
    assert!(rig.shows("Paused"));
    let time = rig.session().time();
    assert!(time >= Millis(9_900), "{time}");

    rig.keys("Space").wait(500);
    assert_eq!(rig.relaunch(Opening::AsLeft).session().time(), time);
}

#[test]
fn any_disk_can_stand_in_for_the_files() {
    let (disk, folder) = (Arc::new(Overlay::default()), Rc::new(tempfile::tempdir().unwrap()));
    let open = |opening| {
        let home = Home::on(disk.clone(), folder.path().into());
        Rig::open_with(Store::new(Some(home)), folder.clone(), opening)
    };

    let mut rig = open(again());
    rig.keys("m Space").wait(3 * STEP);

    let mut rig = open(Opening::AsLeft);
    assert!(rig.standing() == (CLASSIC, Paused, 1, 1) && rig.settings().muted);
    rig.keys("Esc").click("Scores").keys("v");
    assert!(matches!(rig.screen(), Screen::Watch(_)));
    assert_eq!(fs::read_dir(rig.path()).unwrap().count(), 0);
}

#[test]
fn a_killed_record_has_its_replay() {
    let mut rig = Rig::of(endless());
    rig.keys("Space").wait(3 * STEP);

    let rig = rig.relaunch(again());
    let best = rig.profile().scores.best(&endless()).unwrap();
    let replay = verified(&rig.home().replay(best.id, best.date));
    assert_eq!((best.score, replay.replay().result.score), (1, 1));
}

#[test]
fn a_pause_that_could_not_be_saved_is_saved_at_exit_or_else_named() {
    for is_mended in [true, false] {
        let mut rig = Rig::with_files(&[("saves", "in the way")]);
        rig.keys("Space").wait(1000).keys("p");
        if is_mended {
            fs::remove_file(rig.home().saves()).unwrap();
        }

        let (result, folder) = rig.quit();
        let errors: Vec<_> = result.err().iter().flatten().map(ToString::to_string).collect();
        assert_eq!(
            matches!(&errors[..], [only] if only.contains(".run")),
            !is_mended,
            "{errors:?}"
        );
        assert_eq!(errors.is_empty(), is_mended);
        assert_eq!(Rig::reopen(folder, Opening::AsLeft).shows("Paused"), is_mended);
    }
}

#[test]
fn a_slow_replay_shows_its_progress_and_can_be_called_off() {
    let mut rig = lost_run();

    rig.delay_replies();
    rig.keys("v");
    rig.tell(screen::Message::Loading(screen::loading::Message::Progress(42)));
    assert!(rig.title() == "Opening | 42%" && rig.shows("42%"));

    rig.click("Cancel");
    rig.deliver_replies();
    assert!(rig.shows("Game over"));
}

#[test]
fn a_long_replay_that_turns_out_bad_fails_the_program() {
    let mut replay = Run::fresh(Plan::default()).replay();
    replay.result.score = 9;

    let opening = Opening::LongReplay(Box::new(replay), "a.replay".into());
    let rig = Rig::open_in(tempfile::tempdir().unwrap(), opening);
    assert!(rig.has_exited());
    assert!(rig.quit().0.unwrap_err()[0].to_string().contains("a.replay: its result differs"));
}

#[test]
fn a_backup_is_saved_in_one_window_and_shows_at_once_in_another() {
    let mut one = lost_run();
    one.keys("m Esc").click("Settings").keys("Up Up Space");
    let name = format!("iced-snake-backup-{}.json", (one.app.today)());

    let mut other = Rig::of(Rig::one_apple());
    other.keys("Esc").click("Settings").keys("Up Space");
    assert!(other.app.notices.has_failure());

    fs::copy(one.path().join(&name), other.path().join(&name)).unwrap();
    assert!(other.keys("Esc Space").shows(&format!("Loaded {name}.")) && other.settings().muted);
    assert_eq!(other.keys("Esc Esc").standing(), (CLASSIC, Ready, 0, 1));

    let mut third = Rig::of(Rig::one_apple());
    third.event(Event::Window(window::Event::FileDropped(one.path().join(name))));
    assert_eq!(third.standing(), (CLASSIC, Ready, 0, 1));
}
