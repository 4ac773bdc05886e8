//! The screens that cover the board.

use super::*;
use std::fs;

const MAZE: &str =
    "name=Yard\nstart\n........\n..@.....\n........\n...##...\n........\n........\nend";

fn drop_file(rig: &mut Rig, name: &str, content: &str) {
    let path = rig.path().join(name);
    fs::write(&path, content).unwrap();
    rig.event(Event::Window(window::Event::FileDropped(path)));
}

#[test]
fn the_last_choice_is_remembered_and_space_starts_it() {
    let mut rig = Rig::plain();
    rig.keys("Esc Down");
    assert_eq!(rig.title(), "Menu | Arcade");
    rig.keys("Space");

    let mut rig = rig.relaunch(Opening::AsLeft);
    rig.keys("Space");
    assert_eq!(rig.standing(), (ARCADE, Playing, 0, 0));
}

#[test]
fn every_screen_is_reached_and_left_by_mouse() {
    let mut rig = Rig::plain();
    rig.click("Menu");

    for (screen, title) in
        [("Custom", "Twists"), ("Party", "Party"), ("Scores", "Scores"), ("Settings", "Settings")]
    {
        rig.click(screen);
        assert!(rig.title().starts_with(title));
        rig.click("Back");
    }

    rig.click("Autopilot");
    assert!(rig.state().1 == Playing && rig.session().is_piloted());
}

#[test]
fn a_table_is_cleared_only_after_asking() {
    let mut rig = lost_run();
    rig.keys("Esc").click("Scores").keys("x Esc x Space");
    assert_eq!(rig.profile().scores.tables().len(), 1);

    rig.click("Clear").click("Clear");
    assert!(rig.relaunch(Opening::AsLeft).profile().scores.tables().is_empty());
}

#[test]
fn a_replay_is_watched_stepped_and_raced() {
    let mut rig = lost_run();
    rig.keys("Esc").click("Scores").keys("Right Space");
    assert_eq!(rig.title(), "Replay | Playing | Score 0");

    rig.keys("5 Right Right Left");
    assert_eq!(rig.title(), "Replay | Paused | Step 6 of 10 | Score 1");

    rig.keys("g");
    assert!(rig.shows("Beat 1") && rig.state().1 == Ready && rig.session().ghost().is_some());
}

#[test]
fn the_end_panel_leads_to_the_replay_and_back() {
    let mut rig = lost_run();
    rig.keys("v").wait(3000);
    assert_eq!(rig.title(), "Replay | Finished | Score 1");

    rig.keys("Esc");
    assert!(rig.shows("Game over"));
}

#[test]
fn a_daily_is_raced_against_its_best() {
    let days = jiff::civil::date(2027, 1, 1).series(jiff::Span::new().days(1));
    let scores_unsteered = |setup: &Setup| {
        let mut game = setup.validate().unwrap().game(setup.seeding.draw());
        game.play(&".".repeat(30));
        game.world().solo().score() > 0 && game.outcome().is_some()
    };

    let mut rig = Rig::of(days.map(Setup::daily).find(scores_unsteered).unwrap());
    rig.keys("Space").wait(5000);
    assert!(!rig.shows("Daily \u{b7} ghost"));

    rig.keys("Space Space");
    assert!(rig.shows("Daily \u{b7} ghost"));
}

#[test]
fn a_custom_game_is_remembered_and_a_bad_maze_hides_no_other() {
    let mut rig = Rig::with_files(&[("levels/a.txt", "#\t#"), ("levels/b.txt", MAZE)]);
    rig.keys("Esc").click("Custom").keys("Tab Down Left Down Down Down Down Right");
    rig.keys("Esc Esc").click("Wrap");

    assert!(
        words::rules(rig.relaunch(Opening::AsLeft).session().plan().setup())
            == "Yard, 2 apples, wrap"
    );
}

#[test]
fn a_dropped_file_is_played_watched_or_refused() {
    let mut rig = lost_run();
    let replays = fs::read_dir(rig.home().replays()).unwrap().map(|entry| entry.unwrap().path());
    let replay = replays.into_iter().find(|path| path.extension().is_some_and(|it| it == "replay"));
    let replay = fs::read_to_string(replay.unwrap()).unwrap();

    drop_file(&mut rig, "cut.replay", &replay[..40]);
    assert!(rig.shows("Could not open cut.replay: it is cut short."));
    drop_file(rig.keys("Esc"), "renamed.txt", &replay);
    assert!(matches!(rig.screen(), Screen::Watch(_)));
    drop_file(&mut rig, "yard.txt", MAZE);
    assert!(rig.shows("Yard") && rig.state().1 == Ready);
}

#[test]
fn settings_apply_at_once_and_keep_the_comments() {
    let mut rig = Rig::with_files(&[("settings.toml", "# mine\ntheme = 'candy' # pink\n")]);
    rig.keys("m Esc")
        .click("Settings")
        .keys("Right Down Down Down Down Down Down Down Right Esc Esc");

    let saved = fs::read_to_string(rig.home().settings()).unwrap();
    assert_eq!(saved, "# mine\ntheme = \"lcd\" # pink\nmuted = true\nspeed = \"fast\"\n");
    assert!(rig.shows("Fast"));
}

#[test]
fn a_key_is_rebound_unless_it_clashes() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Settings").click("Keys\u{2026}").keys("Down Space w");
    assert!(rig.shows("W already steers player 2 up. Swap the two, or try another."));

    rig.keys("t");
    let mut rig = rig.relaunch(Opening::AsLeft);
    rig.keys("t").wait(135);
    assert_eq!(rig.turns(), "1U");
}

#[test]
fn the_menu_offers_other_saved_runs_to_resume_or_discard() {
    let mut rig = Rig::plain();
    for mode in ["Arcade", "Chase"] {
        rig.keys("Space").wait(1000).keys("p Esc").click(mode);
    }

    rig.keys("Esc").click("Saved runs");
    let first = rig.title();
    rig.keys("x x");
    assert_ne!(rig.title(), first);

    rig.keys("Space");
    assert!(rig.shows("Paused"));
    assert_eq!(rig.saves().len(), 1);
}

#[test]
fn when_the_last_saved_run_is_discarded_the_focus_moves_to_its_neighbour() {
    let mut rig = Rig::plain();
    rig.keys("Space").wait(1000).keys("p Esc").click("Arcade").keys("Esc").click("Saved runs");

    rig.keys("x x Esc").keys("Space");
    assert!(matches!(rig.screen(), Screen::Settings(_)));
}
