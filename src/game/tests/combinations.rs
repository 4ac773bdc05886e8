//! What holds for any two twists together.

use super::*;
use crate::pilot::{Pilot, Watchdog};
use crate::setup::{Error, levels, testing};
use proptest::prelude::*;
use strum::VariantArray;

/// Whether a head could get to some food, or to a crate and its mark, once the body has made way.
fn can_reach_food(world: &World) -> bool {
    let mut board = world.board().clone();
    world.hazards().for_each(|cell| board.raise_wall(cell));
    let distances = board.distances([world.solo().head()]);
    let can_reach = |cell: Cell| distances.to(cell).is_some();

    world.foods().any(|food| can_reach(food.cell))
        || (world.cells_of(Thing::Crate).any(can_reach)
            && world.cells_of(Thing::Mark).any(can_reach))
}

#[test]
fn all_but_ten_pairs_of_twists_combine_and_those_are_refused_by_name() {
    let mut refused = 0;

    for (index, &one) in Twist::VARIANTS.iter().enumerate() {
        for &other in &Twist::VARIANTS[..index] {
            let setup = Setup { twists: [one, other].into(), ..Setup::default() };
            let Err(error) = setup.validate() else { continue };
            let names_both =
                [one, other].iter().all(|it| error.to_string().contains(&it.to_string()));

            assert!(matches!(error, Error::Clash(_)) && names_both, "{error}");
            refused += 1;
        }
    }
    assert_eq!(refused, 10);
}

proptest! {
    #![proptest_config(testing::config(200))]

    #[test]
    fn with_two_twists_and_a_target_food_can_always_be_reached_and_the_game_ends(
        twists in prop::sample::subsequence(Twist::VARIANTS, 2),
        maze in prop::option::weighted(0.2, prop::sample::select(Vec::from_iter(levels::built_in()))),
        (width, height) in (7..12u32, 7..12u32),
        target in 4..14u32,
        seed: u64,
    ) {
        let size = maze.is_none().then_some(Size::new(width, height));
        let setup = Setup { size, maze, twists: twists.into_iter().collect(), target: Some(target), ..Setup::default() };
        let plan = setup.validate();
        prop_assume!(plan.is_ok());
        let (mut game, mut pilot, mut watchdog) = (plan.unwrap().game(seed), Pilot::new(), Watchdog::default());

        while let Some(turns) = watchdog.turns(&game, |world, _| pilot.steer(world)) {
            if !game.step(turns).is_empty() && game.is_running() {
                properties::check(game.world());
                prop_assert!(can_reach_food(game.world()), "{}, step {}", setup.name(), game.steps());
            }
        }
        prop_assert!(game.outcome().is_some(), "{} goes on for ever", setup.name());
    }
}
