//! The gallery of twists, and each twist from there to its replay.

use super::*;
use crate::code::Shared;
use crate::game::{Direction, Seat};
use crate::profile::Settings;
use crate::replay::VerifiedReplay;
use crate::setup::Twist;
use std::collections::BTreeSet;
use strum::VariantArray;

fn gallery(mut rig: Rig) -> Rig {
    rig.keys("Esc");
    rig.click("Custom");
    rig
}

fn twists(rig: &Rig) -> BTreeSet<Twist> {
    rig.session().plan().setup().twists.clone()
}

fn seeded(twist: Twist) -> Setup {
    Setup { twists: [twist].into(), seeding: Seeding::Chosen(3), ..Setup::default() }
}

#[test]
fn one_press_plays_a_twist_and_the_next_press_plays_another() {
    let mut rig = gallery(Rig::plain());
    rig.click("Mirror");
    assert_eq!((twists(&rig), rig.state().1), ([Twist::Mirror].into(), Ready));
    assert!(rig.shows(words::twist(Twist::Mirror).1));

    let mut rig = gallery(rig);
    assert_eq!(rig.title(), "Twists | Mirror: off");
    rig.keys("Down Space");
    assert_eq!(twists(&rig), [Twist::Wings].into());
}

#[test]
fn ticked_twists_are_played_together_and_one_that_clashes_says_why() {
    let mut rig = gallery(Rig::plain());
    rig.keys("t Right t Right t");
    assert!(rig.shows("Mirror needs the apples that Lasso replaces."));

    rig.click("Mirror").click("Stone").click("Play");
    assert_eq!(twists(&rig), [Twist::Swap, Twist::Stone, Twist::Lasso].into());
}

#[test]
fn a_surprise_is_always_a_new_pair_that_can_be_played() {
    let mut rig = gallery(Rig::plain());

    for _ in 0..40 {
        let before = rig.profile().state.custom.twists.clone();
        let custom = rig.keys("r").profile().state.custom.clone();
        assert!(custom.twists.len() == 2 && custom.twists != before && custom.validate().is_ok());
    }
}

#[test]
fn what_is_set_behind_more_applies_to_a_twist_that_is_pressed() {
    let mut rig = gallery(Rig::plain());
    rig.keys("Tab Up Up Right Esc");
    assert!(rig.shows("Fireflies need the apples set to 1."));

    rig.click("Pairs");
    assert_eq!(rig.session().world().foods().count(), 4);
}

#[test]
fn a_party_ticks_its_twists_in_the_same_gallery() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Party").keys("Up Space Up Up Space");
    assert!(rig.shows("Lasso is for one snake."));

    rig.click("Swap").keys("Esc").click("Play");
    assert!(rig.session().plan().rules().is_match() && twists(&rig) == [Twist::Swap].into());
}

#[test]
fn only_the_picture_in_focus_moves_and_it_comes_to_rest() {
    let mut rig = gallery(Rig::plain());
    assert!(rig.wait(1000).frame_delay().is_some());
    assert!(rig.wait(4000).frame_delay().is_none());
    assert!(rig.keys("Right").frame_delay().is_some());

    rig.app.autosave.set_settings(Settings { reduced_motion: Some(true), ..Settings::default() });
    assert!(rig.keys("Right").frame_delay().is_none());
}

#[test]
fn ten_meals_with_a_twist_earn_it_bronze() {
    let mut rig = gallery(Rig::plain());
    rig.click("Beads").keys("Space").eat_foods(10);
    rig.play(play::Message::EndRun);
    rig.wait(500);

    assert_eq!(gallery(rig).title(), "Twists | Beads: off | Bronze");
}

#[test]
fn turns_made_while_a_swapped_snake_rests_wait_for_it_and_may_be_taken_back() {
    let mut rig = Rig::of(Setup { twists: [Twist::Swap].into(), ..Rig::one_apple() });
    rig.keys("Space");
    while rig.session().score() == 0 {
        rig.wait(5);
    }
    let head = rig.session().world().solo().head();

    rig.keys("Down Up Right").wait(5 * STEP + 10);
    let after_u_turn = head.toward(Direction::Up).toward(Direction::Right);
    assert_eq!(rig.session().world().solo().head(), after_u_turn);
}

#[test]
fn a_swap_drops_the_turns_that_were_queued_before_it() {
    let beside_the_start = |seed: &u64| {
        let game = seeded(Twist::Swap).validate().unwrap().game(*seed);
        game.world().foods().any(|it| it.cell == game.world().solo().head().toward(Direction::Up))
    };
    let seeding = Seeding::Chosen((0..).find(beside_the_start).unwrap());
    let mut rig = Rig::of(Setup { seeding, ..seeded(Twist::Swap) });

    rig.keys("Up Left Down").wait(STEP + 10);
    assert_eq!((rig.session().score(), rig.session().queued_turn(Seat::FIRST)), (1, None));
}

#[test]
fn each_twist_resumes_after_a_kill_and_is_raced_from_its_code() {
    for &twist in Twist::VARIANTS {
        let mut rig = Rig::of(seeded(twist));
        rig.keys("Space").eat_foods(3);
        let world = rig.keys("p").session().world().clone();

        let rig = rig.relaunch(Opening::AsLeft);
        assert_eq!(*rig.session().world(), world, "{twist}");

        let code = Shared::Run(Box::new(rig.session().run().replay())).encode();
        let replay = VerifiedReplay::new(Shared::find(&code).unwrap().into_run().unwrap()).unwrap();
        assert_eq!(*replay.end().world(), world, "{twist}");

        let mut rival = sharing::pasted(&code);
        rival.keys("Space");
        assert!(twists(&rival) == [twist].into() && rival.session().ghost().is_some(), "{twist}");
    }
}
