//! Stages, from the map to the medal.

use super::*;
use crate::app::board::Look;
use crate::game::{Game, Millis};
use crate::job;
use crate::profile::{Change, Entry, Skin};
use crate::replay::Run;
use crate::session::{Save, Session};
use crate::setup::{Chapter, Medal, Plan, Stage, StageNumber};
use crate::tests::journey::gold_run;
use std::path::PathBuf;

fn medal(rig: &Rig, number: u8) -> Option<Medal> {
    rig.profile().scores.medals().of_stage(number.try_into().unwrap())
}

fn stage(number: u8) -> GameKind {
    GameKind::Stage(number.try_into().unwrap())
}

pub fn on_first_stage() -> Rig {
    let mut rig = Rig::plain();
    rig.click("Menu").click("Journey").keys("Space");
    rig
}

pub fn finish(rig: &mut Rig) {
    rig.keys("Space");
    rig.eat(rig.session().plan().rules().target.unwrap());
    rig.wait(500);
}

/// Medals for the first stages, each so many seconds slower than its gold.
pub fn award(rig: &mut Rig, delays: &[u64]) {
    for (number, delay) in StageNumber::all().zip(delays) {
        let ms = number.stage().course.gold + Millis(1000 * delay);
        let entry = Entry { ms, won: true, ..Entry::of(&Run::fresh(Plan::default())) };
        rig.app.autosave.change_scores(Change::Stage(number, entry));
    }
    rig.settle();
}

/// Just after this stage has been finished, with a medal for each before it.
pub fn finished(number: u8) -> Rig {
    let mut rig = Rig::plain();
    award(&mut rig, &[0, 3, 0, 30, 0].repeat(6)[..usize::from(number) - 1]);
    play_through(&mut rig, number);
    rig
}

/// Puts the run that earns gold on the board, paused where it `is_far_enough`.
pub fn take_up(rig: &mut Rig, stage: &Stage, is_far_enough: impl Fn(&Game) -> bool) {
    let (run, _) = gold_run(stage, is_far_enough);
    let save = Save {
        run: run.replay(),
        ms: run.game().time(),
        ghost: None,
        attempt: None,
        queued: Default::default(),
    };
    let session = job::finish(Session::restore(save, |_| {})).unwrap();
    rig.perform(|_| start::session(session));
}

fn play_through(rig: &mut Rig, number: u8) {
    let stage = StageNumber::try_from(number).unwrap().stage();
    let whole = gold_run(stage, |_| false).0.game().clone();

    take_up(rig, stage, |game| game.steps() + 1 == whole.steps());
    rig.keys("Space").steer(whole.world().solo().facing());
    rig.wait(1600);
}

#[test]
fn a_finish_earns_a_medal_opens_two_stages_and_becomes_the_ghost() {
    let (mut rig, first) = (on_first_stage(), StageNumber::FIRST.stage());
    assert!(
        rig.shows(&first.idea)
            && rig.title().ends_with(&format!("Eaten 0/{}", first.course.target))
    );

    finish(&mut rig);
    let time = rig.session().time();
    assert!(rig.state() == (stage(1), Won) && rig.shows("Gold medal!"));
    assert!(rig.profile().scores.tables().is_empty());

    rig.keys("r");
    assert_eq!(rig.state(), (stage(1), Ready));
    rig.keys("Space");
    assert_eq!(rig.session().ghost().unwrap().result.ms, time);

    let mut rig = rig.relaunch(Opening::AsLeft);
    assert_eq!(medal(&rig, 1), Some(first.course.medal(time)));
    assert_eq!(rig.state(), (stage(2), Ready));

    rig.keys("Esc Space Right");
    assert_eq!(rig.title(), "Journey | 3. Windfall: Open");
    rig.keys("Right Space");
    assert_eq!(rig.title(), "Journey | 4. Flower Beds: Locked");
    assert!(rig.shows("Stage 4 is not open yet. Finish one of the two before it."));
}

#[test]
fn one_key_retries_in_mid_run_and_after_a_loss() {
    let mut rig = on_first_stage();
    finish(&mut rig);
    rig.keys("Space Space");

    for (key, wait) in [("r", 300), ("Space", 5000)] {
        rig.wait(wait).keys(key);
        assert_eq!((rig.state(), rig.session().game().steps()), ((stage(2), Ready), 0));
        rig.keys("Space");
    }
    assert_eq!(medal(&rig, 2), None);
}

#[test]
fn show_me_earns_nothing_and_hands_the_stage_back() {
    let mut rig = on_first_stage();
    rig.keys("Tab").wait(40_000);
    assert!(rig.shows("Autopilot wins") && medal(&rig, 1).is_none());

    rig.keys("Space");
    assert!(rig.state() == (stage(1), Ready) && rig.session().is_ranked());
}

#[test]
fn two_windows_keep_each_others_medals() {
    let mut one = on_first_stage();
    finish(&mut one);
    let mut other = Rig::open_in(PathBuf::from(one.path()), Opening::AsLeft);

    finish(&mut other);
    one.perform(|context| start::stage(3.try_into().unwrap(), context));
    finish(&mut one);

    let rig = one.relaunch(Opening::AsLeft);
    assert!([1, 2, 3].iter().all(|&number| medal(&rig, number).is_some()));
}

#[test]
fn a_chapter_ends_with_its_skin_once_and_then_leads_on() {
    let mut rig = finished(6);
    assert!(rig.shows("Chapter done!") && rig.shows("New skin: Blossom"));

    rig.keys("Space").click("Wear it");
    assert!(rig.shows("The Garden") && rig.shows("Take it off"));
    assert_eq!(rig.keys("Space").state(), (stage(7), Ready));

    let mut rig = rig.relaunch(Opening::AsLeft);
    assert_eq!(Look::of(rig.profile()).skin, Some(Skin::Blossom));
    play_through(&mut rig, 6);
    assert!(rig.shows("Gold medal!") && rig.keys("Space").state() == (stage(7), Ready));
}

#[test]
fn the_last_stage_has_a_finale_every_time_and_the_last_gold_its_own() {
    let mut rig = finished(30);
    for _ in 0..2 {
        assert!(rig.shows("You made it!") && rig.keys("Space").shows("Journey's end"));
        play_through(&mut rig, 30);
    }

    let mut rig = Rig::plain();
    award(&mut rig, &[[0, 30].as_slice(), &[0; 28]].concat());
    assert!(!rig.profile().scores.medals().has_earned(Skin::Golden));
    play_through(&mut rig, 2);
    assert!(rig.shows("All gold!") && rig.keys("Space").shows("New skin: Golden"));
}

#[test]
fn a_skin_or_a_scenery_that_is_typed_waits_for_its_medal() {
    let mut rig = Rig::with_files(&[("settings.toml", "skin = 'Coral'\nscenery = 'wood'")]);
    let look = |rig: &Rig| (Look::of(rig.profile()).skin, Look::of(rig.profile()).place);
    assert_eq!(look(&rig), (None, None));

    award(&mut rig, &[30; 11]);
    assert_eq!(look(&rig), (None, Some(Chapter::Wood)));
    award(&mut rig, &[30; 12]);
    assert_eq!(look(&rig), (Some(Skin::Coral), Some(Chapter::Wood)));

    let first = StageNumber::FIRST.stage().plan.setup();
    assert_eq!(Look::of(rig.profile()).on(first).place, Some(Chapter::Garden));

    // The next place is not reached, so the choice comes round to none.
    rig.keys("Esc").click("Settings").click("Scenery");
    assert_eq!(rig.relaunch(Opening::AsLeft).settings().scenery, None);
}
