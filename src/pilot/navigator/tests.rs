//! The invariant, apart from the search that relies on it.

use super::lanes::{Lanes, Sense};
use super::trail::Trail;
use crate::game::{Board, Edge, Outcome, Size};
use crate::pilot::atlas::{Atlas, Spot};
use crate::pilot::chance::Chance;
use crate::pilot::tests::open_board;
use crate::pilot::trial;
use crate::setup::arbitrary::config;
use proptest::prelude::*;

const SENSES: [Sense; 2] = [Sense::Clockwise, Sense::Anticlockwise];

fn count(pair: [Spot; 2]) -> usize {
    pair.into_iter().filter(|&spot| spot != Spot::NOWHERE).count()
}

/// Every fork has as many ways in as out, and all of them lead to all of those.
fn check_forks(atlas: &Atlas, lanes: &Lanes) {
    for spot in atlas.board().size().cells().map(|cell| atlas.spot(cell)) {
        let exits = lanes.exits(spot);
        let entries = lanes.entries(exits[0]);
        let ways =
            |pair @ [one, other]: [Spot; 2]| count(pair) - usize::from(lanes.are_twins(one, other));

        assert!(entries.contains(&spot));
        assert_eq!(ways(exits), ways(entries));

        for &exit in &exits[..count(exits)] {
            assert!(atlas.neighbors(spot).contains(&exit));
            assert_eq!(lanes.entries(exit), entries);
        }
    }
}

#[test]
fn the_lanes_of_every_shape_are_made_of_forks() {
    let sides = [6, 7, 8, 9, 10, 11, 40, 41];

    for size in sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height))) {
        for edge in [Edge::Solid, Edge::Wrap] {
            let atlas = Atlas::new(&Board::new(size, edge));
            SENSES.into_iter().for_each(|sense| check_forks(&atlas, &Lanes::new(&atlas, sense)));
        }
    }
}

proptest! {
    #![proptest_config(config(96))]

    /// A snake that takes exits at random for as long as it likes is never
    /// trapped, and the stalest exits then lead it to the apple.
    #[test]
    fn any_walk_along_the_lanes_can_be_won(
        plan in open_board(6..=9),
        seed: u64,
        wandering in 0..60usize,
    ) {
        let game = plan.game(seed);
        let atlas = Atlas::new(game.world().board());
        let mut trail = Trail::new(game.world(), &atlas);
        let senses = SENSES.map(|sense| Lanes::new(&atlas, sense));
        let lanes = senses.iter().find(|lanes| trail.steps_off(lanes) == 0);
        let lanes = lanes.expect("every start lies on the lanes");
        let (mut chance, mut hungry) = (Chance::new(seed), 0);

        let game = trial::play(game, |world, _| {
            if !trail.matches(world, &atlas) {
                (trail, hungry) = (Trail::new(world, &atlas), 0);
            }

            let at_random = trail.open_exits(lanes)[chance.below(2)].filter(|_| hungry < wandering);
            let next = at_random.or(trail.stalest_exit(lanes)).expect("an exit is always open");
            trail.advance(next);
            hungry += 1;
            world.board().direction(world.solo().head(), atlas.cell(next))
        });

        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}
