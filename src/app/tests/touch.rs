//! On a phone.

use super::steering::Pointer::Finger;
use super::*;
use crate::app::widget::Device;
use crate::app::widget::scroll::Depth;
use iced::widget::Id;

pub const UPRIGHT: Size = Size::new(390.0, 844.0);
pub const SIDEWAYS: Size = Size::new(844.0, 390.0);

#[test]
fn the_game_follows_the_device_that_was_last_used() {
    let mut rig = Rig::plain();
    assert!(rig.shows("Space") && rig.shows("Arrows or WASD to steer."));
    assert!(!rig.tap("Classic").shows("Space") && rig.shows("Swipe to steer."));
    assert!(rig.keys("m").shows("Space"));
}

#[test]
fn every_mode_screen_the_coach_and_the_editor_work_by_touch_alone() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut rig = Rig::of(Rig::one_apple());
        rig.hold(size)
            .tap("Play")
            .wait(WHOLE_RUN)
            .tap("Details")
            .tap("Rewind")
            .wait(1500)
            .tap("Try");
        assert_eq!(rig.wait(1100).tap("Pause").practice(), Paused);

        rig.tap("Back")
            .tap("Replay")
            .tap("Pause")
            .tap("Race it")
            .tap("Play")
            .tap("Pause")
            .tap("Menu");
        for screen in ["Journey", "Custom", "Party", "Scores", "Settings", "Editor"] {
            assert!(!matches!(rig.tap(screen).screen(), Screen::Menu(_)));
            assert!(matches!(rig.tap("Back").screen(), Screen::Menu(_)));
        }

        assert!(matches!(rig.tap("Daily").tap("Calendar").screen(), Screen::Calendar(_)));
        rig.tap("Back").tap("Menu");

        for way in [
            "Classic",
            "Arcade",
            "Chase",
            "Sprint",
            "Daily",
            "Journey Play",
            "Custom Lasso",
            "Party Play",
        ] {
            way.split(' ').for_each(|label| _ = rig.tap(label));
            assert_eq!(rig.tap("Play").state().1, Playing);
            rig.tap("Pause").tap("Menu");
        }

        rig.tap("Editor").point(&Finger.stroke(&[(250.0, 110.0), (290.0, 110.0)]));
        assert!(rig.tap("Undo").profile().state.drawings.is_empty());
        rig.tap("Redo").tap("Test").tap("Back").tap("Save");
        assert!(rig.home().levels().join("my-maze.txt").exists());
        assert_eq!(rig.app.window.ui().device, Device::Touch);
    }
}

#[test]
fn a_map_that_has_to_scroll_opens_at_the_next_stage() {
    let mut rig = Rig::plain();
    rig.hold(SIDEWAYS).tap("Menu").tap("Journey");
    assert_eq!(rig.screen().depth(rig.app.context()), Some(Depth::of(0, 5)));

    journey::award(rig.tap("Back"), &[0; 26]);
    rig.tap("Journey");
    assert_eq!(rig.screen().depth(rig.app.context()), Some(Depth::of(4, 5)));
}

#[test]
fn a_swipe_steers_from_anywhere_and_presses_no_button() {
    let mut rig = Rig::plain();
    rig.hold(UPRIGHT).tap("Play");
    let pause = rig.view().find("Pause").unwrap().bounds();

    rig.point(&Finger.stroke(&[(200.0, 30.0), (200.0, 5.0)]));
    let (right, y) = (pause.x + pause.width, pause.center_y());
    rig.point(&Finger.stroke(&[(right, y), (right - 30.0, y)]));
    assert_eq!(rig.wait(2 * STEP).turns(), "1U1L");
}

#[test]
fn a_wide_board_is_turned_on_a_tall_screen_and_steering_turns_with_it() {
    let mut rig = Rig::with_files(&[("settings.toml", "pad = true")]);
    rig.keys("Esc").click("Arcade").hold(UPRIGHT).tap("Play");
    let board = rig.view().find(Id::new("board")).unwrap().bounds();
    let [_, up, ..] = super::presses::pad(&rig);
    assert!(board.height > 1.4 * board.width);

    // It heads up the screen. Left, down, right and up there are these on the board.
    rig.keys("Left").wait(200).point(&Finger.stroke(&[(200.0, 300.0), (200.0, 340.0)]));
    rig.wait(200).point(&Finger.stroke(&[(380.0, board.center_y())]));
    rig.wait(200).point(&Finger.stroke(&[(up.center_x(), up.center_y())]));
    assert_eq!(rig.wait(200).turns(), "1U1L1D1R");
}
