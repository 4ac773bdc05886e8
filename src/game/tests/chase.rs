use super::*;

fn chase(drawing: &str) -> Game {
    board_with(drawing, |rules| {
        let chase = Setup::of(Mode::Chase).validate().unwrap().rules().clone();
        let (board, starts) = (rules.board.clone(), rules.starts.clone());
        *rules = Rules { board, starts, first_move: FirstMove::AtOnce, ..chase };
    })
}

fn monster(game: &Game) -> Cell {
    game.world().monster().unwrap().cell
}

#[test]
fn chase_lays_out_nine_numbers_and_a_distant_monster() {
    for seed in 0..50 {
        let game = new_game(Mode::Chase, &[], seed);
        let mut cells = food_cells(&game);
        cells.sort();
        cells.dedup();

        assert_eq!(cells.len(), 9);
        assert!(cells.iter().all(|&cell| Size::new(24, 24).inset(cell) >= 2));
        assert!(game.world().foods().map(Food::value).eq(1..=9));
        assert!(monster(&game).distance(at(12, 12)) >= 8);
    }
}

#[test]
fn the_head_waits_for_a_key_in_any_direction_while_the_monster_comes() {
    let mut game = new_game(Mode::Chase, &[], 1);
    let distance = monster(&game).distance(at(12, 12));

    game.play("...");
    assert_eq!(game.world().solo().body(), &[at(12, 12)]);
    assert!(monster(&game).distance(at(12, 12)) < distance);

    game.play("L");
    assert_eq!((head(&game), game.world().solo().growth()), (at(12, 11), 4));
}

#[test]
fn a_number_scores_and_grows_a_slow_segment_a_step() {
    let mut game = chase(
        "@ 3 . . . .
         1 . . . . .",
    );
    let steps = [(); 4].map(|()| {
        game.play(".");
        (game.world().solo().len(), game.time().0)
    });

    assert_eq!(steps, [(2, 200), (3, 600), (4, 1000), (4, 1200)]);
    assert_eq!(game.world().solo().score(), 3);
}

#[test]
fn the_edge_stops_the_snake_and_still_it_cannot_turn_back() {
    let mut game = chase(
        "t > @
         1 . .",
    );
    game.play(".UL");
    assert_eq!((head(&game), game.is_running()), (at(0, 2), true));

    game.play("D");
    assert_eq!(head(&game), at(1, 2));
}

#[test]
fn the_snake_may_cross_itself() {
    let mut game = chase(
        ". . . 1
         t > > v
         . . @ <",
    );
    game.play("U.");

    assert_eq!((head(&game), game.is_running()), (at(0, 2), true));
    assert!(game.world().is_occupied(at(1, 2)));
}

#[test]
fn the_monster_closes_the_longer_gap_and_goes_vertically_on_a_tie() {
    let mut game = chase(
        "M . . .
         . . . .
         1 . . @",
    );
    let path = [(); 3].map(|()| {
        game.let_monster_move();
        monster(&game)
    });

    assert_eq!(path, [at(0, 1), at(1, 1), at(1, 2)]);
}

#[test]
fn a_move_onto_the_body_is_a_contact_and_onto_the_head_the_end() {
    let mut game = chase(
        "M t @
         1 . .",
    );
    game.let_monster_move();
    assert_eq!((game.world().contacts(), game.is_running()), (1, true));

    game.let_monster_move();
    assert_eq!(game.outcome(), lost(Cause::Monster, at(0, 2)));
}

#[test]
fn the_last_food_wins_unless_the_monster_stands_on_it() {
    let mut game = chase("@ 1 \n . M");
    let mut ambushed = game.clone();
    ambushed.world.monster = Some(Monster { cell: at(0, 1), last_move: None });

    game.play(".");
    ambushed.play(".");
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(ambushed.outcome(), lost(Cause::Monster, at(0, 1)));
}

#[test]
fn the_monster_and_the_food_keep_their_own_time() {
    // Peaceful, so that the waiting snake outlives the test.
    let mut game = new_game(Mode::Chase, &[Twist::Peaceful], 3);
    let mut stages = vec![(Presence::Here, Millis::ZERO, food_cells(&game))];

    while game.time() < Millis(60_000) {
        let due = game.due.monster;
        game.step([None; 4]);
        if game.time() == due {
            assert!((200..=600).contains(&(game.due.monster - due).0));
        }

        let mut presences = game.world.foods.iter().map(|food| food.presence);
        let stage = presences.find(|&it| it != Presence::Here).unwrap_or(Presence::Here);
        if stage != stages[stages.len() - 1].0 {
            stages.push((stage, game.time(), food_cells(&game)));
        }
    }

    assert!(stages.len() > 15);
    for cycle in stages[1..].windows(4).step_by(3) {
        let [blink, away, back, next] = cycle else { unreachable!() };
        assert_eq!((blink.0, away.0), (Presence::Blinking, Presence::Away));
        assert_eq!((away.1 - blink.1, back.1 - away.1), (Millis(1000), Millis(1000)));
        assert!((5000..=10_000).contains(&(next.1 - blink.1).0));
        assert_eq!((away.2.len(), back.2.len()), (8, 9));
        assert_ne!(back.2, blink.2);
    }
}

#[test]
fn a_simple_bot_both_wins_and_loses() {
    // Makes for the smallest number, and keeps two steps from the monster if it can.
    let steer = |game: &Game| {
        let world = game.world();
        let target = world.foods().next().map_or(at(12, 12), |food| food.cell);

        (world.board().neighbors(head(game)))
            .filter(|&(way, _)| way != world.solo().facing().opposite())
            .min_by_key(|&(_, cell)| {
                (3u32.saturating_sub(cell.distance(monster(game))), cell.distance(target))
            })
            .map(|(way, _)| way)
    };

    let outcomes: Vec<_> = (0..60)
        .map(|seed| {
            let mut game = new_game(Mode::Chase, &[], seed);
            while game.is_running() {
                game.step([steer(&game), None, None, None]);
            }
            (game.outcome(), game.world().solo().score())
        })
        .collect();

    assert!(outcomes.contains(&(Some(Outcome::Won), 45)));
    assert!(outcomes.iter().any(|(outcome, _)| matches!(outcome, Some(Outcome::Lost(_)))));
}
