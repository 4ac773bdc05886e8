//! Races against rivals and against ghosts have a result.

use super::*;
use crate::session::Status;
use crate::setup::Skill;

#[test]
fn a_first_party_is_a_race_against_one_rival_with_three_apples() {
    let mut rig = Rig::plain();
    rig.click("Menu").click("Party").click("More\u{2026}").keys("Up Up Up");
    assert_eq!(rig.title(), "Party | Contest: Race to 10");
    rig.keys("Right");
    assert_eq!(rig.title(), "Party | Contest: Survival");

    rig.keys("Right Down Down Space");
    let setup = rig.session().plan().setup();
    assert_eq!(
        (setup.players, setup.rivals, setup.apples, setup.target),
        (1, 1, Some(3), Some(10))
    );
    assert!(rig.shows("Noodle"));
}

#[test]
fn the_bar_and_the_title_show_who_is_out_and_space_skips_to_the_result() {
    let setup =
        Setup { rivals: 2, skill: Skill::Normal, seeding: Seeding::Chosen(1), ..Setup::default() };
    let mut rig = Rig::of(setup);
    rig.keys("Space").wait(2400).keys("Up").wait(5 * STEP);
    assert!(
        rig.title().contains("Playing | Round 1 | P1 0/3, out | P2 0/3 | P3 0/3"),
        "{}",
        rig.title()
    );
    assert!(rig.shows("You: out"));

    rig.keys("Space").wait(50);
    assert!(matches!(rig.session().status(), Status::RoundOver { .. }));
}

#[test]
fn a_draw_shows() {
    let mut rig = Rig::of(Setup { players: 2, ..Setup::default() });
    rig.keys("Space").wait(2400 + WHOLE_RUN);
    assert!(rig.title().contains("Round 1 | Draw") && rig.shows("Round 1 is a draw"));
}

fn racing_a_ghost_of_five() -> Rig {
    let mut rig = Rig::plain();
    rig.keys("Space").eat(5);
    rig.keys("p");
    rig.play(play::Message::EndRun);
    rig.wait(500);
    assert!(rig.shows("Your first best!"));

    rig.keys("g Space");
    rig
}

#[test]
fn a_lost_race_is_no_record_on_any_try() {
    let mut rig = racing_a_ghost_of_five();

    for score in [1, 2] {
        rig.eat(score);
        assert!(rig.title().ends_with(&format!("Ghost {score}, lead 0")), "{}", rig.title());
        rig.play(play::Message::EndRun);
        rig.wait(500);

        assert!(rig.shows(&format!("The ghost wins, 5 to {score}")) && !rig.shows("New record!"));
        rig.keys("Space");
    }

    rig.eat(7);
    assert!(rig.title().ends_with("Ghost 5, lead +2"));
    rig.play(play::Message::EndRun);
    rig.wait(500);
    assert!(rig.shows("You beat it!") && rig.shows("You beat the ghost, 7 to 5"));
}

#[test]
fn the_tables_of_seeds_are_listed_only_on_request() {
    let mut rig = racing_a_ghost_of_five();
    rig.eat(1);
    let name = words::table(rig.session().plan().setup());
    rig.keys("Esc Esc").click("Arcade").keys("Esc").click("Scores");

    assert!(!rig.shows(&name));
    rig.keys("Tab");
    assert!(rig.shows(&name));
}

#[test]
fn in_a_race_a_crash_ends_nothing_and_the_snake_comes_back_where_it_was_shown() {
    use crate::game::Seat;

    let mut rig = snapshots::comeback();
    let place = rig.session().world().comeback(Seat::FIRST).unwrap().spot.clone().unwrap();
    assert!(rig.state().1 == Playing && rig.shows("You: out") && !rig.shows("Skip"));

    while !rig.session().world().solo().is_alive() {
        rig.wait(5);
    }
    assert_eq!(
        (rig.session().world().solo().head(), rig.session().game().round()),
        (place.head(), 1)
    );
}
