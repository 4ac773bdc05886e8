use super::*;

fn peaceful(rules: &mut Rules) {
    (rules.wall_hit, rules.hazard_hit) = (Hit::Blocks, Hit::Blocks);
    (rules.self_hit, rules.goal) = (SelfHit::Crosses, Goal::GrowToBoard);
}

#[test]
fn wrap_leads_in_at_the_opposite_edge() {
    let drawing = ". t @
                   . * .
                   . . .";
    let mut game =
        board_with(drawing, |rules| rules.board = Board::new(Size::new(3, 3), Edge::Wrap));

    game.play(".");
    assert_eq!(head(&game), at(0, 0));
    game.play("U");
    assert_eq!(head(&game), at(2, 0));
}

#[test]
fn a_portal_keeps_the_heading() {
    let mut game = board(
        ". . . . . .
         t @ O . . .
         . . . . . .
         . . . . O .
         * . . . . .",
    );
    game.play(".");
    assert_eq!(game.world().solo().body(), &[at(3, 5), at(1, 1)]);
}

#[test]
fn every_second_apple_raises_a_harmless_wall_away_from_the_head() {
    for seed in 0..10 {
        let mut game = new_game(Mode::Classic, &[Twist::Walls, Twist::Wrap], seed);

        for meal in 1..=20 {
            let before = game.world().board().clone();
            feed(&mut game);

            let mut board = game.world().board().clone();
            board.close_dead_ends(head(&game));
            assert_eq!(board.open_count(), 225 - meal / 2);

            let distances = before.distances([head(&game)]);
            let mut new =
                board.size().cells().filter(|&it| board.terrain(it) != before.terrain(it));
            assert!(new.all(|wall| distances.to(wall) > Some(3)));
        }
    }
}

#[test]
fn no_wall_may_cut_the_board_or_make_a_dead_end() {
    let game = board(
        ". . . . # . . .
         . . . . . . . .
         . @ . . # . . .
         . . . . # . . *",
    );
    let spared =
        [at(1, 4), at(1, 3), at(0, 1), at(1, 1)].map(|it| game.world().board().can_spare(it));
    assert_eq!(spared, [false, false, false, true]);
}

#[test]
fn every_fifth_apple_brings_a_critter_for_a_while() {
    let mut game = new_game(Mode::Classic, &[Twist::Bonus, Twist::Wrap], 1);
    (0..4).for_each(|_| feed(&mut game));
    assert_eq!(critter(game.world()), None);

    feed(&mut game);
    let (cell, thing) = critter(game.world()).unwrap();
    assert_eq!(thing, Thing::Critter { steps_left: 30 });
    game.world.things.remove(&cell);

    let mut catcher = game.clone();
    catcher.world.things.insert(head(&game).toward(Direction::Right), thing);
    catcher.play(".");
    assert_eq!((catcher.world().solo().score(), catcher.world().solo().len()), (10, 8));

    game.world.things.insert(at(0, 0), thing);
    game.play(&".".repeat(29));
    assert!(critter(game.world()).is_some());
    game.play(".");
    assert_eq!(critter(game.world()), None);
}

#[test]
fn the_toadstool_kills() {
    let mut game = board("@ ! \n * .");
    game.play(".");
    assert_eq!(game.outcome(), lost(Cause::Toadstool, at(0, 1)));
}

#[test]
fn the_toadstool_moves_with_each_apple_and_never_in_front_of_the_head() {
    for seed in 0..20 {
        let mut game = new_game(Mode::Classic, &[Twist::Poison, Twist::Wrap], seed);

        for _ in 0..10 {
            let before = toadstool(game.world()).unwrap();
            feed(&mut game);

            let world = game.world();
            assert_ne!(toadstool(world).unwrap(), before);
            assert!(world.ahead(head(&game), world.solo().facing()).is_ok());
        }
    }
}

#[test]
fn the_toadstool_gives_up_the_last_cell() {
    let drawing = "t > v
                   ! * @";
    let mut game = board_with(drawing, |rules| rules.extras.push(Extra::Toadstool));
    game.play("L");

    assert_eq!((toadstool(game.world()), food_cells(&game)), (None, vec![at(1, 0)]));
}

#[test]
fn in_peace_what_would_kill_only_blocks() {
    for hazard in ["#", "!", "M"] {
        let mut game = board_with(&format!("t @ {hazard} \n . . . \n * . ."), peaceful);
        game.play("..");
        assert_eq!((head(&game), game.is_running()), (at(0, 1), true), "{hazard}");
    }

    let mut game = board_with("@ M \n * .", peaceful);
    game.let_monster_move();
    assert!(game.is_running());
}

#[test]
fn a_snake_blocked_on_three_sides_may_turn_back() {
    let drawing = ". . # #
                   * t @ #
                   . . # #";
    let mut game = board_with(drawing, peaceful);
    game.play("L");
    assert_eq!(head(&game), at(1, 1));
}

#[test]
fn peace_is_won_by_length_alone() {
    let mut game = board_with("t v \n * @", |rules| {
        peaceful(rules);
        rules.starts[0].body.insert(1, at(0, 1));
    });
    game.play("L");
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_monster_finds_its_way_round_walls() {
    let mut game = board(
        "M # @
         . # *
         . . .",
    );
    (0..6).for_each(|_| game.let_monster_move());
    assert_eq!(game.outcome(), lost(Cause::Monster, at(0, 2)));
}
