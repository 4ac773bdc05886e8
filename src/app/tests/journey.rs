//! Stages, from the map to the medal.

use super::*;
use crate::setup::{Medal, StageNumber};
use std::path::PathBuf;

fn medal(rig: &Rig, number: u8) -> Option<Medal> {
    rig.profile().scores.medals().of_stage(number.try_into().unwrap())
}

fn stage(number: u8) -> Kind {
    Kind::Stage(number.try_into().unwrap())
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

#[test]
fn a_finish_earns_a_medal_opens_two_stages_and_becomes_the_ghost() {
    let (mut rig, first) = (on_first_stage(), StageNumber::FIRST.stage());
    assert!(rig.shows(&first.idea) && rig.title().ends_with(&format!("Eaten 0/{}", first.target)));

    finish(&mut rig);
    let time = rig.session().time();
    assert!(rig.state() == (stage(1), Won) && rig.shows("Gold medal!"));
    assert!(rig.profile().scores.tables().is_empty());

    rig.keys("r");
    assert_eq!(rig.state(), (stage(1), Playing));
    assert_eq!(rig.session().ghost().unwrap().replay().result.ms, time);

    let mut rig = rig.relaunch(Opening::AsLeft);
    assert_eq!(medal(&rig, 1), Some(first.medal(time)));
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
        assert_eq!(rig.state(), (stage(2), Playing));
        assert_eq!(rig.session().game().steps(), 0);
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
