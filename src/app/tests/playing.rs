//! The board, from launch to relaunch.

use super::*;
use crate::game::Direction;
use crate::setup::Twist;

const STORED_SCORES: &str = include_str!("../../../tests/compat/1/scores.json");

#[test]
fn launch_press_space_and_see_your_best() {
    let mut rig = Rig::of(Rig::one_apple());
    assert_eq!(crate::app::title(&rig.app), "Snake — Classic — Ready — Score 0 — Best 0");

    rig.keys("Space").wait(3 * STEP).keys("Space");
    assert_eq!(rig.title(), "Classic | Playing | Score 1 | Best 1");

    rig.wait(WHOLE_RUN);
    assert_eq!(rig.title(), "Classic | Game over | Score 1 | Best 1");
    assert!(rig.keys("+").shows("You hit the wall."));

    rig.keys("Space");
    assert_eq!(rig.title(), "Classic | Playing | Score 0 | Best 1");
    rig.wait(WHOLE_RUN);
    assert!(rig.shows("Game over") && !rig.shows("New record!"));
    let rig = rig.relaunch(again());
    assert!(rig.shows("Best") && rig.shows("1") && rig.standing() == (CLASSIC, Ready, 0, 1));
}

#[test]
fn a_redraw_drives_the_clock_and_only_while_something_moves() {
    let mut rig = Rig::plain();
    let ticks = |rig: &Rig, millis| {
        let mut view = rig.view();
        let time = rig.now + Duration::from_millis(millis);
        view.simulate([Event::Window(window::Event::RedrawRequested(time))]);
        view.into_messages().count()
    };

    assert_eq!(ticks(&rig, STEP), 0);
    rig.keys("Space");
    assert_eq!([ticks(&rig, STEP - 1), ticks(&rig, STEP)], [0, 1]);
    rig.keys("p");
    assert_eq!(ticks(&rig, STEP), 0);
    rig.keys("p").wait(900 + 10 * STEP + 1500);
    assert_eq!(ticks(&rig, STEP), 0);
}

#[test]
fn a_pause_between_two_steps_stops_the_snake_where_it_was_last_drawn() {
    let mut rig = Rig::plain();
    let drawn = rig.keys("Space").wait(STEP).now + Duration::from_millis(50);

    let frame = Event::Window(window::Event::RedrawRequested(drawn));
    rig.interact(|view| drop(view.simulate([frame, keyboard::us_key("p")])));
    assert_eq!((rig.state().1, rig.session().time().0), (Paused, STEP + 50));
}

#[test]
fn a_stall_before_the_first_frame_pauses_however_play_began() {
    let starts: [fn(&mut Rig); 4] = [
        |rig| rig.play(play::Message::Proceed),
        |rig| rig.steer(Direction::Up),
        |rig| rig.keys("Space").wait(STEP).keys("p").play(play::Message::Proceed),
        |rig| rig.keys("Space").wait(WHOLE_RUN).play(play::Message::Restart),
    ];

    for start in starts {
        for (stall, expected) in [(500, Playing), (501, Paused)] {
            let mut rig = Rig::plain();
            start(&mut rig);
            rig.now += Duration::from_millis(stall);
            assert_eq!(rig.wait(0).state(), (CLASSIC, expected));
        }
    }
}

#[test]
fn a_record_is_on_disk_as_soon_as_it_rises() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space").wait(3 * STEP);
    assert_eq!(rig.relaunch(again()).standing(), (CLASSIC, Ready, 0, 1));
}

#[test]
fn keys_do_nothing_just_after_the_end_and_steering_never_restarts() {
    let mut rig = Rig::plain();
    rig.keys("Right").wait(10 * STEP + 395).keys("Space q Esc");
    assert!(rig.state().1 == Lost && !rig.has_exited());

    rig.wait(5).keys("Up w p r");
    assert_eq!(rig.state().1, Lost);
}

#[test]
fn a_restart_leaves_no_turn_or_speed_over() {
    let mut rig = Rig::of(Setup { mode: Mode::Arcade, ..Rig::one_apple() });
    rig.keys("Space Up Left p r");
    assert_eq!(rig.title(), "Arcade | Playing | Score 0 | Best 0 | Level 1");

    rig.wait(400);
    assert_eq!(rig.turns(), "");
}

#[test]
fn losing_the_focus_pauses_but_not_at_start_up() {
    let mut rig = Rig::plain();
    rig.event(Event::Window(window::Event::Unfocused));
    assert_eq!(rig.state().1, Ready);

    rig.keys("Space");
    rig.event(Event::Window(window::Event::Unfocused));
    assert!(rig.shows("Paused"));
}

#[test]
fn steering_goes_by_position_on_any_layout() {
    for (up, left) in [("z", "q"), (",", "a"), ("\u{446}", "\u{444}"), ("W", "A")] {
        let mut rig = Rig::plain();
        rig.event(letter(up, Code::KeyW));
        rig.event(letter(left, Code::KeyA));
        rig.wait(2 * STEP);
        assert_eq!(rig.turns(), "1U1L", "{up} {left}");
    }
}

#[test]
fn chords_and_held_keys_never_steer() {
    let mut rig = Rig::plain();
    rig.keys("Space");

    for modifiers in [Modifiers::CTRL, Modifiers::ALT, Modifiers::LOGO] {
        rig.event(key(Key::Character("w".into()), Code::KeyW, modifiers, false));
    }
    rig.event(key(Key::Named(Named::ArrowUp), Code::ArrowUp, Modifiers::NONE, true));
    rig.wait(STEP);
    assert_eq!(rig.turns(), "");
}

#[test]
fn two_key_steering_turns_left_and_right() {
    let mut rig = Rig::with_files(&[("settings.toml", "steering = 'two-key'")]);
    rig.keys("Space Up Right Right").wait(2 * STEP);
    assert_eq!(rig.turns(), "1D1L");
}

#[test]
fn q_pauses_first_and_ctrl_q_quits_at_once() {
    let mut rig = Rig::plain();
    rig.keys("Space q");
    assert!(rig.shows("Paused") && !rig.has_exited());
    rig.keys("q");
    assert!(rig.has_exited());

    let mut rig = Rig::plain();
    rig.keys("Space");
    rig.event(key(Key::Character("q".into()), Code::KeyQ, Modifiers::CTRL, false));
    assert!(rig.has_exited());
}

#[test]
fn a_bare_q_quits_only_from_a_live_board() {
    let mut rig = lost_run();
    rig.keys("v").keys("q Esc Esc q").click("Editor").keys("q");
    assert!(matches!(rig.screen(), Screen::Editor(_)) && !rig.has_exited());
}

#[test]
fn a_second_signal_does_not_cut_the_saving_short() {
    let mut rig = Rig::plain();
    rig.keys("Space").wait(1000);
    rig.is_disk_stalled = true;
    rig.send(Message::Perform(Action::Quit));

    rig.send(Message::Perform(Action::Quit));
    rig.keys("Space");
    assert!(!rig.has_exited());

    rig.is_disk_stalled = false;
    rig.settle();
    assert!(rig.has_exited() && rig.relaunch(Opening::AsLeft).shows("Paused"));
}

#[test]
fn a_run_resumes_where_it_was_once_and_holds_one_place() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space").wait(3 * STEP + 50);
    rig.event(Event::Window(window::Event::CloseRequested));

    let rig = rig.relaunch(again());
    assert!(rig.state().1 == Ready, "options start afresh");

    let mut rig = rig.relaunch(Opening::AsLeft);
    assert_eq!(rig.standing(), (CLASSIC, Paused, 1, 1));
    rig.keys("Space").wait(900 + 7 * STEP - 55);
    assert_eq!(rig.state().1, Playing);
    rig.wait(5);
    assert_eq!(rig.state().1, Lost);

    let rig = rig.relaunch(Opening::AsLeft);
    let table = rig.profile().scores.table(&Rig::one_apple()).unwrap();
    assert_eq!((table.entries.len(), table.attempts), (1, 1));
    assert_eq!(rig.state().1, Ready);
}

#[test]
fn chase_starts_on_a_click_and_pauses_on_space() {
    let mut rig = Rig::of(Setup { seeding: Seeding::Chosen(1), ..Setup::of(Mode::Chase) });
    rig.interact(|view| {
        view.point_at((300.0, 350.0));
        view.simulate(iced_test::simulator::click());
    });

    rig.wait(1000).keys("Space").wait(5000);
    assert_eq!(rig.title(), "Chase | Paused | Score 0 | Best 0 | Contacts 0 | Time 1");
}

#[test]
fn once_chase_is_won_its_best_is_the_fastest_win() {
    let mut rig = Rig::with_files(&[("scores.json", STORED_SCORES)]);
    rig.keys("Esc Down Down Space");
    assert_eq!(rig.title(), "Chase | Ready | Score 0 | Best 0:31.4 | Contacts 0 | Time 0");
}

#[test]
fn a_split_is_shown_against_the_best_run() {
    // A stored run, saved one step before its end.
    let replay =
        include_str!("../../../tests/compat/1/replays/20261225-120000-0000000000000001.replay");
    let mut run: serde_json::Value = serde_json::from_str(replay).unwrap();
    run["id"] = "00000000000000ff".into();
    run["result"] = serde_json::json!({"outcome": "ended", "score": 31, "steps": 404, "ms": 54540});
    let save = serde_json::json!({"format": "iced-snake saved run", "version": 1, "run": run, "ms": 54540});

    let scores = STORED_SCORES.replace("[15525,41310]", "[17025,41000]");
    let mut rig = Rig::with_files(&[("scores.json", &scores), ("saves/a.run", &save.to_string())]);
    rig.keys("Space").wait(900 + WHOLE_RUN).keys("+");

    assert!(["0:15.5", "-1.50", "0:41.3", "+0.31"].iter().all(|it| rig.shows(it)));
}

#[test]
fn a_peaceful_run_is_ended_from_the_pause_panel() {
    let mut rig = Rig::of(Setup { twists: [Twist::Peaceful].into(), ..Rig::one_apple() });
    rig.keys("Space").wait(WHOLE_RUN).click("Pause").click("End run").wait(400);

    assert!(rig.keys("+").shows("You ended the run.") && rig.standing() == (CLASSIC, Lost, 1, 1));
}

#[test]
fn a_full_board_is_a_win_and_its_score_is_saved() {
    let ring =
        crate::setup::Maze::parse(&format!("..@.##\n....##\n{}", "######\n".repeat(4)), "ring")
            .unwrap();
    let setup = Setup { maze: Some(ring), ..Setup::default() };
    let mut rig = Rig::of(setup.clone());
    rig.keys("Space");

    while rig.state().1 == Playing {
        rig.wait(STEP).keys("Down Left").wait(4 * STEP).keys("Up Right").wait(3 * STEP);
    }

    assert_eq!(rig.standing(), (CLASSIC, Won, 5, 5));
    let rig = rig.relaunch(Opening::AsLeft);
    assert!(rig.profile().scores.best(&setup).unwrap().won);
}

#[test]
fn a_run_that_the_autopilot_touched_sets_no_record() {
    let plan = Rig::one_apple().validate().unwrap();
    let mut rig = Rig::open_in(tempfile::tempdir().unwrap(), Opening::Autopilot(plan));
    rig.wait(5 * STEP);
    assert_eq!(rig.title(), "Classic | Playing | Score 1 | Best 0 | Autopilot");

    rig.keys("Tab p");
    let mut rig = rig.relaunch(Opening::AsLeft);
    rig.keys("Space").wait(3000 + WHOLE_RUN);
    assert!(rig.shows("Autopilot: no record") && rig.profile().scores.tables().is_empty());
}

#[test]
fn a_party_counts_down_and_keeps_a_scoreboard() {
    let mut rig = Rig::of(Setup { players: 2, ..Setup::default() });
    rig.keys("Space w");
    assert!(rig.shows("3") && rig.shows("2 \u{b7} WASD"));

    rig.wait(2400 + WHOLE_RUN);
    assert!(rig.shows("Player 2 takes round 1"));
}

#[test]
fn trouble_with_files_is_a_notice_and_the_game_plays() {
    let mut rig = Rig::with_files(&[("scores.json", "{"), ("settings.toml", "\nvolume = 'loud'")]);
    assert!(
        rig.shows("scores.json was set aside as scores.json.damaged-1, because it is cut short.")
    );
    assert!(
        rig.keys("Esc")
            .shows("settings.toml, line 2: volume: expected a whole number from 0 to 100.")
    );

    rig = Rig::without_home(again());
    assert!(rig.shows(&words::faults::store(&crate::store::Error::NoHome)));

    rig.keys("Space").wait(WHOLE_RUN).keys("Space");
    assert_eq!(rig.standing(), (CLASSIC, Playing, 0, 1));
}
