//! From a loss to the move that lost it, and practice from there.

use super::*;
use crate::app::notice::Notice;
use crate::coach::Lesson;
use crate::coach::testing::{careless_run, lesson};
use crate::code::Shared;
use crate::format;
use crate::game::{self, Seat};
use crate::setup::{Maze, Plan, Speed};

/// A run that was lost some moves before its crash.
pub fn trap() -> Lesson {
    let runs = (0..).filter_map(|seed| careless_run(&Plan::default(), seed, 30));
    runs.map(|replay| lesson(&replay)).find(|it| it.review.moves_before_crash > 6).unwrap()
}

/// That run, played on the board by the player's keys.
pub fn trapped() -> Rig {
    let replay = trap().replay;
    let replay = replay.replay();
    let mut rig = Rig::of(Setup { seeding: Seeding::Chosen(replay.seed), ..Setup::default() });
    rig.keys("Space");

    for (step, turn) in replay.turns[&Seat::FIRST].iter() {
        rig.wait(STEP * (step - 1 - rig.session().game().steps()));
        rig.steer(turn);
    }
    rig.wait(WHOLE_RUN + 1000);
    rig
}

#[test]
fn a_slip_is_wound_back_and_tried_again_and_the_result_stands() {
    let mut rig = lost_run();
    let scores = rig.profile().scores.clone();
    assert!(rig.keys("+").shows("Turning down would have saved you"));

    rig.keys("Esc x");
    assert_eq!(rig.title(), "Practice | Rewinding | Score 1 | From step 7");
    assert_eq!(rig.wait(1500).practice(), Ready);

    assert_eq!(rig.keys("Space").wait(900 + 3 * STEP).practice(), Playing);
    assert_eq!(rig.wait(STEP + 400).practice(), Lost);

    // At half speed, the seven steps to the top take twice as long.
    rig.keys("- Space").wait(900 + 7 * STEP).keys("Up").wait(12 * STEP);
    assert!(rig.practice() == Playing && rig.shows("You escaped. Play on if you like."));
    rig.event(Event::Window(window::Event::Unfocused));
    assert_eq!(rig.practice(), Paused);

    rig.keys("Esc");
    assert_eq!(rig.standing(), (CLASSIC, Lost, 1, 1));
    assert!(rig.saves().is_empty() && rig.relaunch(again()).profile().scores == scores);
}

#[test]
fn a_fatal_turn_is_named_as_it_looked_on_the_screen() {
    let mut rig = Rig::of(Setup { size: Some(game::Size::new(30, 6)), ..Setup::default() });
    rig.keys("Down").wait(2 * STEP).keys("Right").wait(STEP).keys("Down").wait(1000).keys("+");

    assert!(rig.shows("Turning down was the mistake"));
    assert!(rig.hold(touch::UPRIGHT).shows("Turning right was the mistake"));
}

#[test]
fn a_trap_is_counted_in_moves_and_its_escape_can_be_followed() {
    let (mut rig, Lesson { review, way_out, .. }) = (trapped(), trap());
    let verdict =
        format!("You were trapped {} moves before the crash: ", review.moves_before_crash);
    assert!(rig.texts().iter().any(|it| it.starts_with(&verdict)));

    rig.keys("x v Space").wait(905);
    let (mut line, mut careful) = (way_out.moves.iter(), crate::pilot::testing::Careful::default());
    while rig.live().session().game().steps() < review.escaped_at {
        let way =
            line.next().map(|it| it.1).or_else(|| careful.steer(rig.live().session().world()));
        rig.steer(way.unwrap());
        assert_eq!(rig.wait(STEP).practice(), Playing);
    }
    assert!(rig.shows("You escaped. Play on if you like."));

    rig.wait(5000);
    assert_eq!(rig.practice(), Lost);
    assert!(rig.shows("That crash came after your escape."));
}

#[test]
fn practice_and_trials_lock_the_keys_after_a_crash_and_put_notices_away() {
    for (mut rig, keys) in [(lost_run(), "x Space"), (editor::editor_of(Rig::plain()), "g")] {
        rig.keys("Ctrl+c").keys(keys);
        while rig.practice() != Lost {
            assert!(!rig.shows(&Notice::Copied.to_string()));
            rig.wait(100);
        }

        rig.keys("q m Esc Space");
        assert!(rig.practice() == Lost && !rig.has_exited() && !rig.settings().muted);
        rig.wait(400).keys("q");
        assert!(rig.has_exited());
    }
}

#[test]
fn a_review_goes_in_slices_and_stops_when_the_player_leaves() {
    let replay = format::decode(include_str!("../../../tests/data/hard-trap.replay")).unwrap();
    let mut rig = sharing::pasted(&Shared::Run(Box::new(replay)).encode());

    rig.slices = 10;
    rig.keys("v");
    assert!(!rig.settle() && !rig.shows("Lost here"));
    rig.keys("Esc");
    assert!(rig.settle());
}

#[test]
fn a_late_verdict_delays_no_restart_and_is_dropped() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space");
    rig.delay_replies();
    assert!(!rig.wait(WHOLE_RUN).keys("+").shows("Rewind"));

    rig.keys("Space");
    rig.deliver_replies();
    assert!(rig.state().1 == Playing);
    rig.keys("p x");
    assert_eq!(rig.state().1, Paused);
}

#[test]
fn a_replay_is_taken_over_at_any_step() {
    let mut rig = lost_run();
    rig.keys("v x");
    assert_eq!(rig.title(), "Replay | Paused | Step 9 of 10 | Score 1");

    rig.keys("5 Tab");
    assert_eq!(rig.title(), "Practice | Ready | Score 1 | From step 6");
    rig.keys("Esc").keys("Space").wait(WHOLE_RUN).keys("Tab");
    assert!(rig.title().ends_with("From step 7") && rig.shows("Way out"));
}

#[test]
fn an_autopilot_that_can_get_no_further_says_so_and_stops() {
    // Whoever goes into the small room cannot get out again.
    let maze =
        Maze::parse("......#..\n.@.......\n......###\n......###\n......###\n......###", "").ok();
    let setup = Setup {
        maze,
        seeding: Seeding::Chosen(1),
        speed: Speed::Exact(game::Millis(30)),
        ..Setup::default()
    };
    let mut rig =
        Rig::open_in(tempfile::tempdir().unwrap(), Opening::Autopilot(setup.validate().unwrap()));

    rig.wait(40_000);
    assert!(
        rig.title().ends_with("Stuck | Autopilot")
            && rig.shows("The autopilot can get no further."),
        "{}",
        rig.title()
    );
}
