//! Copying a run or a maze, and pasting it into another window.

use super::*;
use crate::code::Shared;
use crate::setup::levels;

pub fn pasted(text: &str) -> Rig {
    let mut rig = Rig::plain();
    rig.clipboard = Some(format!("Beat this!\n{text}\nSee you"));
    rig.keys("Ctrl+v");
    rig
}

pub fn copied(mut rig: Rig) -> String {
    rig.keys("Ctrl+c");
    rig.clipboard.unwrap()
}

#[test]
fn a_run_says_what_to_beat_and_opens_as_a_challenge_to_watch_or_race() {
    let code = copied(lost_run());
    let mut rig = pasted(&code);
    assert!(
        code.starts_with("iced-snake Classic \u{b7} Beat 1\n")
            && code
                .lines()
                .last()
                .is_some_and(|it| it.starts_with("icedsnake1r") && it.ends_with('0'))
            && rig.title().starts_with("Challenge")
            && rig.title().ends_with("Score 1")
    );

    assert!(rig.shows("Beat 1") && rig.shows("Classic"));

    rig.keys("v");
    assert!(matches!(rig.screen(), Screen::Watch(_)));
    rig.keys("Esc Space");
    assert_eq!(rig.session().ghost().unwrap().result.score, 1);
}

#[test]
fn a_stage_has_its_result_above_the_code() {
    let mut rig = journey::on_first_stage();
    journey::finish(&mut rig);
    let (time, text) = (rig.session().time(), copied(rig));

    assert_eq!(
        text.lines().next().unwrap(),
        format!("iced-snake Stage 1, First Bites · 🥇 Beat {time}")
    );
    assert!(pasted(&text).title().starts_with("Challenge | Stage 1, First Bites"));
}

#[test]
fn a_maze_is_copied_from_the_form_and_is_ready_to_keep_or_play() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Custom").keys("Tab Down Right");

    let mut rig = pasted(&copied(rig));
    assert_eq!(rig.title(), "Maze | Pillars");
    rig.keys("Ctrl+s");
    assert!(rig.home().levels().join("pillars.txt").exists());
    rig.keys("Ctrl+s");
    assert!(
        rig.shows("Saved as pillars.txt.") && !rig.home().levels().join("pillars-2.txt").exists()
    );

    rig.keys("Space");
    assert_eq!(rig.session().plan().setup().maze, levels::built_in().next());
}

#[test]
fn a_run_in_progress_is_saved_before_a_code_opens() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.clipboard = Some(copied(lost_run()));
    rig.keys("Space").wait(8 * STEP).keys("Ctrl+v").keys("Space");

    let mut rig = rig.relaunch(Opening::AsLeft);
    rig.keys("Esc").click("Saved runs").keys("Space");
    assert_eq!(rig.standing(), (CLASSIC, Paused, 1, 1));
}

#[test]
fn a_false_result_is_never_shown_and_other_text_is_refused() {
    let mut replay = lost_run().session().run().replay();
    replay.result.score = 99;

    assert!(pasted(&Shared::Run(Box::new(replay)).encode()).state() == (CLASSIC, Ready));
    assert!(
        pasted("icedsnake1rabc").shows("What was pasted cannot be opened: the code is cut short.")
    );
}

#[test]
fn an_old_run_is_copied_from_its_table() {
    let mut rig = lost_run();
    rig.keys("Ctrl+c Esc");
    let code = rig.clipboard.take();
    rig.click("Scores");
    assert_eq!(Some(copied(rig)), code);
}

#[test]
fn a_pasted_maze_plays_whatever_custom_was_and_nothing_invalid_is_stored() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Custom").keys("Tab Up 2 0 0");
    rig.keys("Up Up Up Up 1 0");
    assert!(rig.shows("This cannot be played: this board has room for a target of 147 at most."));
    assert_eq!(rig.profile().state.custom.validate().unwrap().setup().target, Some(200));

    rig.clipboard = Some("......\n.@....\n".to_owned() + &"......\n".repeat(4));
    rig.keys("Ctrl+v").keys("Space");
    assert_eq!((rig.state().1, rig.session().world().board().size().width), (Ready, 6));
    assert!(rig.relaunch(Opening::AsLeft).profile().state.custom.validate().is_ok());
}

#[test]
fn of_a_run_and_a_maze_the_one_that_the_screen_is_about_opens() {
    let maze = Shared::Maze(levels::built_in().next().unwrap()).encode();
    let run = copied(lost_run());

    for text in [format!("{maze}\n\n{run}"), format!("{run}\n\n{maze}")] {
        let mut rig = pasted(&text);
        assert!(rig.title().starts_with("Challenge"));

        rig.keys("Esc Esc").click("Custom").keys("Ctrl+v");
        assert_eq!(rig.title(), "Maze | Pillars");
    }
}

#[test]
fn a_nibbles_level_with_an_open_edge_brings_wrap_to_custom() {
    let mut rig = Rig::plain();
    rig.clipboard = Some(format!(".▶..┃...\n{}", "....┃...\n".repeat(5)));
    rig.keys("Ctrl+v").keys("Space");

    assert_eq!(rig.session().world().board().open_count(), 42);
}
