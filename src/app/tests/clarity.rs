//! What a first-time player has to be able to see and understand.

use super::*;
use crate::game;
use crate::profile::Pattern;
use crate::setup::Twist;

/// The menu, after a run of Classic that scored.
fn menu_with_a_best() -> Rig {
    let mut rig = Rig::plain();
    rig.keys("Space").eat(2);
    rig.keys("p r p Esc");
    rig
}

#[test]
fn after_a_change_of_speed_the_menu_says_where_the_best_is() {
    let mut rig = menu_with_a_best();
    rig.click("Settings").click("Speed").keys("Esc Down Down Down");
    assert!(rig.shows("Fast has its own bests. At normal speed yours is 2."));
}

#[test]
fn custom_has_no_best_of_classic_and_goes_by_its_own_name() {
    let mut rig = menu_with_a_best();
    rig.keys("Down");
    assert_eq!(rig.title(), "Menu | Journey");
    rig.keys("Down");
    assert_eq!(rig.title(), "Menu | Classic: Best 2");
    rig.keys("Left Up");
    assert_eq!(rig.title(), "Menu | Custom");

    rig.keys("Space").click("Wrap");
    assert_eq!(rig.title(), "Custom | Ready | Score 0 | Best 0");
    assert!(rig.shows(words::twist(Twist::Wrap).1));

    rig.keys("Space").wait(2500);
    assert!(rig.relaunch(Opening::AsLeft).title().starts_with("Custom | Paused"));
}

#[test]
fn the_custom_form_shows_all_at_once_and_the_width_leaves_the_maze_alone() {
    for form in ["Custom", "Party"] {
        let mut rig = Rig::plain();
        rig.keys("Esc").click(form);
        if form == "Party" {
            assert!(rig.shows("Rivals") && !rig.shows("Apples") && !rig.shows("Twists"));
        }
        rig.click("More\u{2026}");

        for label in ["Maze", "Apples", "Speed", "Play"] {
            let text = rig.view().find(label).unwrap();
            assert_eq!(
                text.visible_bounds().map(|it| it.height.round()),
                Some(text.bounds().height.round()),
                "{form}: {label}"
            );
        }
    }

    let mut rig = Rig::plain();
    rig.keys("Esc").click("Custom").keys("Tab Down Right Down Right Left Left Up");
    assert_eq!(rig.title(), "Custom | Maze: Pillars");
}

#[test]
fn the_autopilot_claims_its_own_win_and_leaves_no_dead_buttons() {
    let setup = Setup { size: Some(game::Size::new(6, 6)), ..Setup::default() };
    let mut rig =
        Rig::open_in(tempfile::tempdir().unwrap(), Opening::Autopilot(setup.validate().unwrap()));
    assert!(rig.shows("Take over"));

    while rig.session().is_under_way() {
        rig.wait(1000);
    }
    rig.wait(400);
    assert!(rig.shows("Autopilot wins") && !rig.shows("You win!"));
    assert!(!rig.shows("Take over") && !rig.shows("Route"));
}

#[test]
fn a_record_shows_the_best_that_it_beat_and_a_small_one_gets_no_confetti() {
    for (score, is_celebrated) in [(3, false), (7, true)] {
        let mut rig = menu_with_a_best();
        rig.keys("Esc Space").wait(900).eat(score);

        while rig.session().is_under_way() {
            rig.wait(5);
        }
        rig.wait(1000);
        assert!(rig.shows("New record!") && rig.shows("Beats your 2"));
        assert_eq!(rig.frame_delay().is_some(), is_celebrated);
    }
}

#[test]
fn a_run_of_under_a_second_with_no_score_is_not_kept_once_another_game_is_chosen() {
    for (millis, saves) in [(900, 0), (1000, 1)] {
        let mut rig = Rig::of(Setup { seeding: Seeding::Chosen(2), ..Setup::default() });
        rig.keys("Space").wait(millis).keys("p Esc").click("Arcade");
        assert_eq!(rig.saves().len(), saves);
    }
}

#[test]
fn the_first_card_and_early_losses_offer_the_journey() {
    let mut rig = Rig::plain();
    assert!(matches!(rig.click("Journey").screen(), Screen::Journey(_)));

    let mut rig = Rig::of(Rig::one_apple());
    for is_offered in [true, true, true, true, true, false] {
        assert_eq!(rig.keys("Space").wait(WHOLE_RUN).shows("Journey"), is_offered);
    }
}

#[test]
fn an_end_card_has_three_buttons_at_most_and_the_rest_is_behind_details() {
    const ALL: [&str; 7] = ["Again", "Details", "Journey", "Rewind", "Replay", "Race it", "Copy"];
    let shown = |rig: &Rig| Vec::from_iter(ALL.into_iter().filter(|label| rig.shows(label)));

    let mut rig = Rig::of(Rig::one_apple());
    assert!(shown(rig.keys("Up").wait(WHOLE_RUN)) == ["Again", "Rewind"] && rig.shows("Menu"));
    assert_eq!(shown(&coach::trapped()), ["Again", "Details", "Rewind"]);

    let mut rig = lost_run();
    assert_eq!(shown(&rig), ["Again", "Details", "Journey"]);
    assert_eq!(shown(rig.click("Details")), ALL);
    assert_eq!(shown(rig.keys("Esc")), ["Again", "Details", "Journey"]);
}

#[test]
fn the_bar_has_the_count_that_the_goal_is_in_and_contacts_only_in_chase() {
    let twists = [Twist::Speedup, Twist::Monster].into();
    let mut rig = Rig::of(Setup { target: Some(18), twists, ..Rig::one_apple() });
    rig.keys("Space").eat_foods(2);
    assert!(rig.session().score() > 2 && rig.shows("2/18"));
    assert!(!rig.shows(&rig.session().score().to_string()));

    assert!(
        !Rig::of(Setup { twists: [Twist::Monster].into(), ..Setup::default() }).shows("Contacts")
    );
    assert!(Rig::of(Setup::of(Mode::Chase)).shows("Contacts"));
}

#[test]
fn the_snake_s_colours_and_pattern_are_chosen_and_kept() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Settings").keys("Down Down Right Down Right Right");

    let rig = rig.relaunch(Opening::AsLeft);
    let settings = rig.settings();
    assert_eq!((settings.colors.number(), settings.pattern), (2, Pattern::Bands));
}
