use super::*;
use crate::setup;

fn race(drawing: &str) -> Game {
    let mut game = board_with(drawing, |rules| rules.target = Some(1));
    game.step([None; 4]);
    game
}

#[test]
fn the_nth_food_wins() {
    let mut game = board_with("t @ * * * \n . . . . .", |rules| rules.target = Some(2));

    game.play(".");
    assert!(game.is_running());
    game.play(".");
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_first_to_the_target_takes_the_round_however_short() {
    let game = race("t @ * . . . \n > > > @ . .");
    assert_eq!(game.phase(), Phase::BetweenRounds { winner: Some(Seat::FIRST) });
}

#[test]
fn two_who_reach_the_target_on_one_step_draw() {
    assert_eq!(race("t @ * . . \n > > @ * .").phase(), Phase::BetweenRounds { winner: None });
}

#[test]
fn before_the_third_revision_the_last_one_alive_took_a_race_too() {
    let game = race(". . t @ \n t @ . . \n * . . .");
    assert_eq!(game.phase(), Phase::BetweenRounds { winner: Some(Seat::ALL[1]) });
}

#[test]
fn a_target_needs_room() {
    let small = Setup { size: Some(Size::new(6, 6)), ..Setup::default() };
    let party = Setup { players: 2, ..small.clone() };

    for (setup, room) in [(small, 33), (party, 30), (Setup::of(Mode::Chase), 9)] {
        let error = |target| Setup { target: Some(target), ..setup.clone() }.validate().err();
        assert_eq!(error(room), None);

        for asked in [0, room + 1] {
            assert_eq!(error(asked), Some(setup::Error::Target { asked, room: room as usize }));
        }
    }
}
