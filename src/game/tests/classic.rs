use super::*;

#[test]
fn classic_starts_with_three_cells_heading_right() {
    let mut game = new_game(Mode::Classic, &[], 1);
    assert_eq!(game.world().solo().body(), &[at(7, 5), at(7, 4), at(7, 3)]);

    game.play(".");
    assert_eq!((head(&game), game.time()), (at(7, 6), Millis(135)));
}

#[test]
fn growth_begins_on_the_step_that_eats() {
    let mut game = board(
        "t @ * .
         . . . .",
    );
    game.play(".");

    assert_eq!(game.world().solo().body(), &[at(0, 2), at(0, 1), at(0, 0)]);
    assert_eq!(game.world().solo().score(), 1);
    assert_eq!(food_cells(&game).len(), 1);
}

#[test]
fn the_head_may_follow_the_tail() {
    let mut game = board(
        "* v <
         . @ t",
    );
    game.play("R");

    assert!(game.is_running());
    assert_eq!(head(&game), at(1, 2));
}

#[test]
fn a_growing_tail_does_not_leave() {
    let drawing = "* v <
                   . @ t";
    let mut game = board_with(drawing, |rules| rules.starts[0].growth = 1);
    game.play("R");

    assert_eq!(game.outcome(), lost(Cause::OwnBody, at(1, 2)));
}

#[test]
fn a_reversal_is_rejected_at_any_length() {
    for row in [". . @ . .", ". t @ . .", "t > @ . ."] {
        let mut game = board(&format!("{row}\n * . . . ."));
        game.play("L");
        assert_eq!(head(&game), at(0, 3), "{row}");
    }
}

#[test]
fn a_fatal_step_leaves_the_body_and_names_its_cause() {
    let mut game = board(
        "t > @
         * . .",
    );
    game.play("..");

    assert_eq!(game.outcome(), lost(Cause::Edge, at(0, 3)));
    assert_eq!(game.world().solo().body(), &[at(0, 2), at(0, 1), at(0, 0)]);
    assert_eq!(game.steps(), 1);
}

#[test]
fn the_last_free_cell_gets_the_apple_and_then_the_game_is_won() {
    let mut game = board(
        "t > v
         . * @",
    );
    game.play("L");
    assert_eq!(food_cells(&game), [at(1, 0)]);

    game.play(".");
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn dead_ends_and_pockets_get_no_food_and_need_no_filling() {
    let mut game = board(
        "t v . . # .
         * @ # # # .",
    );
    assert_eq!(game.world().board().open_count(), 4);

    game.play("L");
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn food_falls_evenly_on_the_free_cells() {
    let plan = Setup { size: Some(Size::new(6, 6)), ..Setup::default() }.validate().unwrap();
    let mut counts = [0; 36];
    for seed in 0..6600 {
        counts[Size::new(6, 6).index(food_cells(&plan.game(seed))[0])] += 1;
    }

    // 200 on average, with a standard deviation of 14.
    assert_eq!(counts.iter().filter(|&&count| count == 0).count(), 3);
    assert!(counts.iter().all(|count| *count == 0 || (150..250).contains(count)), "{counts:?}");
}

#[test]
fn two_players_on_one_seed_meet_the_same_apples() {
    let apples = |detour| {
        let mut game = new_game(Mode::Classic, &[Twist::Wrap], 7);
        game.play(detour);
        [(); 3].map(|()| {
            feed(&mut game);
            food_cells(&game)
        })
    };

    assert_eq!(apples(""), apples("U.R"));
}

#[test]
fn the_dice_are_pinned() {
    let mut dice = Dice::new(353, Stream::Apple, 1);
    assert_eq!([(); 4].map(|()| dice.below(1000)), [413, 548, 778, 709]);
}

#[test]
fn arcade_quickens_with_length_and_pays_by_speed() {
    let mut game = new_game(Mode::Arcade, &[], 1);
    assert_eq!((game.world().solo().len(), game.world().pace()), (1, Millis(200)));

    feed(&mut game);
    assert_eq!(game.world().solo().score(), 10);
    assert_eq!((game.world().level(), game.world().pace()), (2, Millis(195)));

    (0..34).for_each(|_| feed(&mut game));
    let before = game.world().solo().score();
    feed(&mut game);
    assert_eq!(game.world().solo().score() - before, 33);
    assert_eq!(game.world().pace(), Millis(60));
    assert_eq!(game.world().level() as usize, game.world().solo().len());
}
