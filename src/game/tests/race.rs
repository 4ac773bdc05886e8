//! Races, in which a snake that crashes comes back.

use super::*;
use crate::setup::Revision;
use Direction::Up;

const SECOND: Seat = Seat::ALL[1];

/// The first snake is about to hit the edge. The second is short enough to circle on the spot.
const FIELD: &str = ". . . . . . . . . . . . . .
                     . . . . . . . . . . . > > @
                     . . . . . . . . . . . . . .
                     . . . . . . . . . . . . . .
                     . . . . . . . . . . . . . .
                     . > @ . . . . . . . . . . .
                     . . . . . . . . . . . . . .
                     . . . . . . . . . . . . . *";

fn race(drawing: &str) -> Game {
    race_with(drawing, |_| {})
}

fn race_with(drawing: &str, change: impl FnOnce(&mut Rules)) -> Game {
    board_with(drawing, |rules| {
        (rules.goal, rules.target) = (Goal::Race, Some(10));
        change(rules);
    })
}

/// Moves on which the first snake goes straight and the second circles.
fn wait(game: &mut Game, moves: u32) {
    for _ in 0..moves {
        game.step([None, Some(game.world().snake(SECOND).facing().clockwise()), None, None]);
    }
}

fn comeback(game: &Game) -> &Comeback {
    game.world().comeback(Seat::FIRST).unwrap()
}

fn spot(game: &Game) -> Spot {
    comeback(game).spot.clone().unwrap()
}

/// Puts a head that stands still on `cell`, in place of the second snake.
fn park(game: &mut Game, cell: Cell) {
    let world = &mut game.world;
    world.snakes[1].body.iter().for_each(|&cell| world.occupancy.remove(cell));
    world.snakes[1] =
        Snake::new(&Start { body: vec![cell], facing: Up, growth: 0 }, FirstMove::OnFirstTurn);
    world.occupancy.add(cell);
}

#[test]
fn a_crash_costs_three_of_the_count_and_ends_nothing() {
    for (before, after) in [(5, 2), (3, 0), (1, 0), (0, 0)] {
        let mut game = race(FIELD);
        game.world.snakes[0].eaten = before;
        wait(&mut game, 1);

        assert!(game.is_running());
        assert_eq!((game.world().solo().eaten(), comeback(&game).lost), (after, before - after));
    }
}

#[test]
fn after_fifteen_steps_it_is_back_where_it_was_shown_at_its_starting_length() {
    let mut game = race(FIELD);
    (game.world.snakes[0].eaten, game.world.snakes[0].growth) = (5, 2);
    wait(&mut game, 1);
    let shown = spot(&game);

    for steps_left in (1..=15).rev() {
        assert_eq!((comeback(&game).steps_left, &spot(&game)), (steps_left, &shown));
        wait(&mut game, 1);
    }

    let snake = game.world().solo();
    assert_eq!(game.events(), [Event::CameBack { seat: Seat::FIRST }]);
    assert_eq!(snake.body(), &shown.body);
    assert_eq!((snake.len(), snake.growth(), snake.eaten()), (3, 0, 2));
    assert!(shown.head().distance(at(5, 2)) >= 9);

    wait(&mut game, 4);
    assert_eq!((head(&game), game.world().solo().is_alive()), (shown.lane[3], true));
}

#[test]
fn a_place_moves_only_if_it_is_unfit_at_the_end_and_the_new_one_is_shown_first() {
    let mut game = race(FIELD);
    wait(&mut game, 1);
    let shown = spot(&game);

    park(&mut game, shown.head());
    game.play(&".".repeat(11));
    park(&mut game, at(5, 2));
    game.play("...");
    assert_eq!((comeback(&game).steps_left, &spot(&game)), (1, &shown));

    park(&mut game, shown.lane[3]);
    game.play(".");
    assert_eq!(comeback(&game).steps_left, 3);
    assert_ne!(spot(&game), shown);

    game.play("...");
    assert!(game.world().solo().is_alive());
}

#[test]
fn with_no_place_it_waits_for_one() {
    let mut game = race(
        ". . . . .
         . . . . @
         . . # # #
         @ * # # #",
    );
    park(&mut game, at(0, 2));
    game.play(&".".repeat(30));
    assert_eq!(comeback(&game), &Comeback { lost: 0, steps_left: 0, spot: None });

    park(&mut game, at(3, 0));
    game.play("....");
    assert!(game.world().solo().is_alive());
}

#[test]
fn two_that_meet_head_on_come_back_together_and_apart() {
    for seed in 0..20 {
        let mut game = race(&FIELD.replace("> @ . . . .", "> @ . @ < <").replace("> > @", ". . ."));
        game.seed = seed;
        game.play(&".".repeat(15));
        assert_eq!((game.is_running(), game.world().living().count()), (true, 0));

        game.play(".");
        assert_eq!(game.world().living().count(), 2);
        assert!(head(&game).distance(game.world().snake(SECOND).head()) >= 7);
    }
}

#[test]
fn where_its_body_has_no_room_it_comes_back_as_a_head_and_grows() {
    for twists in [[].into(), [Twist::Wrap].into()] {
        let size = Some(Size::new(6, 6));
        let setup = Setup { size, twists, players: 2, target: Some(10), ..Setup::default() };
        let mut game = setup.validate().unwrap().game(1);
        park(&mut game, at(5, 5));
        game.kill(Seat::FIRST, Crash { cause: Cause::Edge, cell: at(0, -1) });
        game.play(&".".repeat(15));

        let snake = game.world().solo();
        assert_eq!((snake.is_alive(), snake.len(), snake.growth()), (true, 1, 2));
    }
}

#[test]
fn when_nobody_can_ever_come_back_the_highest_count_takes_the_round() {
    let mut game = race(". . t @ \n t @ . . \n * . . .");
    game.world.snakes[0].eaten = 4;
    game.play("..");
    assert!(game.is_running());

    game.play(".");
    assert_eq!(game.phase(), Phase::BetweenRounds { winner: Some(Seat::FIRST) });
}

#[test]
fn on_a_full_board_the_highest_count_takes_the_round_however_short() {
    let mut game = race("t @ * \n v < < \n @ . #");
    game.world.snakes[0].eaten = 4;
    game.world.snakes[1].growth = 1;
    game.step([None, Some(Direction::Right), None, None]);

    assert_eq!(game.world().living().count(), 2);
    assert_eq!(game.phase(), Phase::BetweenRounds { winner: Some(Seat::FIRST) });
}

#[test]
fn a_place_gives_way_to_the_last_apple() {
    let mut game = race(FIELD);
    wait(&mut game, 1);
    let kept: Vec<Cell> = spot(&game).cells().collect();
    let world = &mut game.world;
    world.foods.clear();
    let free = Vec::from_iter(world.board.size().cells().filter(|&cell| world.is_free(cell)));
    free.into_iter().for_each(|cell| world.board.raise_wall(cell));

    game.furnish();
    assert!(kept.contains(&food_cells(&game)[0]));
    assert_eq!(comeback(&game).spot, None);
}

#[test]
fn a_crash_neither_slows_the_game_nor_puts_off_the_critter() {
    let drawing = ". . . . . . . . . . . .
                   . . . . . > > @ * * * *
                   . . . . . . . . . . . .
                   > @ . . . . . * . . . .";
    let mut game = race_with(drawing, |rules| {
        (rules.pace, rules.extras) = (Pace::Quickening(Millis(200)), vec![Extra::Critter]);
    });
    game.play(".....");
    assert_eq!((game.world().solo().eaten(), game.world().pace()), (1, Millis(180)));

    game.play(".");
    assert!(critter(game.world()).is_some());
}

#[test]
fn the_monsters_prey_comes_back_far_from_it() {
    let mut game = race(&FIELD.replace(". > > @\n", "M @ < <\n"));
    game.let_monster_move();
    let monster = game.world().monster().unwrap().cell;

    assert_eq!((game.is_running(), comeback(&game).steps_left), (true, 15));
    assert!(spot(&game).head().distance(monster) >= 7);
}

#[test]
fn only_races_since_the_third_revision_have_comebacks() {
    let race = Setup { players: 2, target: Some(10), ..Setup::default() };
    let second = Setup { revision: Revision::Second, ..race.clone() }.validate_as_recorded();
    let survival = Setup { target: None, ..race.clone() }.validate().unwrap();
    let second = second.unwrap();

    for (plan, revision, goes_on) in [
        (race.validate().unwrap(), Revision::NEWEST, true),
        (second.newest(), Revision::NEWEST, true),
        (second, Revision::Second, false),
        (survival, Revision::NEWEST, false),
    ] {
        let mut game = plan.game(1);
        game.play("U...");
        assert_eq!((plan.setup().revision, game.is_running()), (revision, goes_on));
        assert_eq!(plan.setup().normalized().revision, Revision::First);
    }
}

#[test]
fn a_round_in_which_nobody_gets_any_further_ends_since_the_fourth_revision() {
    for target in [None, Some(10)] {
        let twists = [crate::setup::Twist::Wrap].into();
        let setup = Setup { players: 2, target, twists, ..Setup::default() };

        for (revision, ends) in [(Revision::Third, false), (Revision::Fourth, true)] {
            // Both go straight round the board for ever.
            let mut game =
                Setup { revision, ..setup.clone() }.validate_as_recorded().unwrap().game(1);
            game.play(&".".repeat(949));
            assert!(game.is_running());
            for _ in 0..1000 {
                if game.is_running() {
                    game.play(".");
                }
            }
            assert_eq!(matches!(game.phase(), Phase::BetweenRounds { .. }), ends);
        }
    }
}
