//! What holds for any rules and any turns.

use super::*;
use crate::setup::testing;
use proptest::prelude::*;
use std::collections::BTreeSet;

/// Follows the turns, but swerves from certain death and, given no turn, makes
/// for the food, so that games go on long enough to meet their twists.
fn with_some_sense(world: &World, mut turns: Turns) -> Turns {
    for (seat, snake) in world.living() {
        let to_food = |cell: Cell| world.foods().map(|food| food.cell.distance(cell)).min();
        let wanted = turns[seat.index()];
        let safe = Direction::ALL.into_iter().filter_map(|way| {
            let cell = world.ahead(snake.head(), way).ok().filter(|&it| !world.is_occupied(it))?;
            Some((Some(way) != wanted, to_food(cell), way))
        });

        turns[seat.index()] =
            safe.min_by_key(|&(unwanted, far, _)| (unwanted, far)).map(|it| it.2).or(wanted);
    }
    turns
}

pub fn check(world: &World) {
    let board = world.board();
    let bodies: Vec<Cell> = world.living().flat_map(|(_, snake)| snake.body().clone()).collect();
    let covered: BTreeSet<Cell> = bodies.iter().copied().collect();

    assert!(board.size().cells().all(|cell| world.is_occupied(cell) == covered.contains(&cell)));
    assert!(bodies.iter().all(|&cell| board.is_floor(cell)));
    let solid = Vec::from_iter(bodies.iter().filter(|&&cell| world.is_body_solid_on(cell)));
    assert_eq!(BTreeSet::from_iter(&solid).len(), solid.len(), "bodies overlap");

    // A body may lie on stone and on a mark, and on nothing else.
    let raised = world.things().filter(|(_, it)| !matches!(it, Thing::Stone { .. } | Thing::Mark));
    let things: Vec<Cell> =
        world.foods().map(|food| food.cell).chain(raised.map(|it| it.0)).collect();
    assert!(world.foods().all(|food| world.thing_at(food.cell).is_none()));
    assert_eq!(things.iter().collect::<BTreeSet<_>>().len(), things.len(), "things share a cell");
    assert!(things.iter().all(|cell| board.is_open(*cell) && !covered.contains(cell)));

    let kept: Vec<Cell> = world.spots().flat_map(Spot::cells).collect();
    assert_eq!(kept.iter().collect::<BTreeSet<_>>().len(), kept.len(), "places overlap");
    assert!(kept.iter().all(|cell| board.is_open(*cell) && !things.contains(cell)));

    for head in world.heads().take(1) {
        let mut surveyed = board.clone();
        surveyed.close_dead_ends(head);
        assert_eq!(surveyed.open_count(), board.open_count(), "a wall shut floor off");
        assert!(world.foods().all(|food| surveyed.is_open(food.cell)), "food is out of reach");
    }
}

proptest! {
    #![proptest_config(testing::config(96))]

    #[test]
    fn bodies_and_food_keep_to_their_cells(
        plan in testing::plan(), seed: u64, turns in testing::turns(300),
    ) {
        let mut game = plan.game(seed);
        check(game.world());

        for turns in turns {
            let turns = with_some_sense(game.world(), turns);
            if !game.step(turns).is_empty() || game.steps().is_multiple_of(16) {
                check(game.world());
            }
        }
    }

    #[test]
    fn a_snake_comes_back_safely_and_where_it_was_shown(
        plan in testing::plan().prop_filter("no race", |plan| plan.setup().is_race()),
        seed: u64,
        turns in testing::turns(200),
    ) {
        let mut game = plan.game(seed);

        // With no sense, so that they crash often.
        for turns in turns {
            let before = game.world().clone();
            game.step(turns);
            let world = game.world();

            for &event in game.events() {
                let Event::CameBack { seat } = event else { continue };
                let (snake, comeback) = (world.snake(seat), before.comeback(seat).unwrap());
                let spot = comeback.spot.as_ref().unwrap();
                let distances = world.board().distances([snake.head()]);
                let is_near = |&head: &Cell| distances.to(head).is_some_and(|steps| steps <= 3);

                check(world);
                prop_assert_eq!((comeback.steps_left, spot.lane.len()), (1, 4));
                prop_assert_eq!(snake.body(), &spot.body);
                prop_assert_eq!(snake.len() + snake.growth() as usize, plan.rules().starting_length());
                prop_assert!(spot.lane.iter().all(|&cell| !world.is_occupied(cell)));
                prop_assert_eq!(world.heads().filter(is_near).count(), 1);
            }
        }
    }

    #[test]
    fn the_same_seed_and_turns_give_the_same_game(
        plan in testing::plan(), seed: u64, turns in testing::turns(200),
    ) {
        let (mut one, mut other) = (plan.game(seed), plan.game(seed));

        for turns in turns {
            let turns = with_some_sense(one.world(), turns);
            prop_assert_eq!(one.step(turns), other.step(turns));
        }
        prop_assert_eq!(one.world(), other.world());
    }

    #[test]
    fn renumbering_the_snakes_changes_no_collision(
        plan in testing::plan().prop_filter("solo", |plan| plan.rules().is_match()),
        seed: u64,
        turns in testing::turns(200),
    ) {
        let mut rules = plan.rules().clone();
        rules.starts.reverse();
        let count = rules.starts.len();
        let (mut game, mut renumbered) = (plan.game(seed), Game::new(Arc::new(rules), seed));

        for turns in turns {
            if !game.is_running() {
                break;
            }

            // A race goes on after a crash, so it can do with less.
            let is_careless = plan.setup().is_race() && game.steps() % 16 >= 8;
            let mut turns = if is_careless { turns } else { with_some_sense(game.world(), turns) };
            game.step(turns);
            turns[..count].reverse();
            renumbered.step(turns);

            prop_assert!(game.world.snakes.iter().eq(renumbered.world.snakes.iter().rev()));
        }
    }
}
