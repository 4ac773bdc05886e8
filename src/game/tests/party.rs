use super::*;
use Direction::{Down, Left, Up};

fn causes(game: &Game) -> Vec<Option<Cause>> {
    game.world().snakes().map(|(_, snake)| snake.crash().map(|crash| crash.cause)).collect()
}

#[test]
fn heads_that_meet_on_a_cell_both_die_and_the_round_is_drawn() {
    let mut game = board(
        "t @ * @ t
         . . . . .",
    );
    game.step([None; 4]);

    assert_eq!(causes(&game), [Some(Cause::HeadOn); 2]);
    assert_eq!(game.phase(), Phase::BetweenRounds { winner: None });
}

#[test]
fn heads_that_swap_cells_both_die() {
    let mut game = board_with("@ @ \n * .", |rules| rules.starts[1].facing = Left);
    game.step([None; 4]);
    assert_eq!(causes(&game), [Some(Cause::HeadOn); 2]);
}

#[test]
fn a_head_may_follow_another_tail_unless_its_owner_crashes() {
    let drawing = "> @ .
                   . . .
                   @ . *";
    let start = || board_with(drawing, |rules| rules.starts[1].body = vec![at(1, 0)]);

    let mut game = start();
    game.step([None, Some(Up), None, None]);
    assert_eq!(causes(&game), [None, None]);

    let mut game = start();
    game.step([Some(Up), Some(Up), None, None]);
    assert_eq!(causes(&game), [Some(Cause::Edge), Some(Cause::OtherBody)]);
}

#[test]
fn a_crashed_snake_is_in_nobodys_way() {
    let mut game = board(
        ". > @ .
         @ . . .
         @ . . .
         . . . *",
    );
    game.step([Some(Up), None, None, None]);
    game.step([None, Some(Up), Some(Down), None]);

    assert_eq!(causes(&game), [Some(Cause::Edge), None, None]);
    assert_eq!(game.world().snake(Seat::ALL[1]).head(), at(0, 1));
}

#[test]
fn three_rounds_take_the_match_and_the_starts_change_hands() {
    let mut game = Setup { players: 2, ..Setup::default() }.validate().unwrap().game(1);
    let heads = |game: &Game| game.world().heads().collect::<Vec<_>>();
    let mut starts = Vec::new();

    while game.outcome().is_none() {
        starts.push(heads(&game));
        while game.is_running() {
            // The first snake circles, while the second runs into the edge.
            let turn = game.world().solo().facing().clockwise();
            game.step([Some(turn), None, None, None]);
        }
        game.step([None; 4]);
    }

    let (top, bottom) = (at(3, 5), at(11, 9));
    assert_eq!(starts, [[top, bottom], [bottom, top], [top, bottom]]);
    assert_eq!(game.outcome(), Some(Outcome::Decided { winner: Seat::FIRST }));
}
