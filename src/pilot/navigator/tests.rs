//! The invariant, apart from the search that relies on it.

use super::lanes::{Lanes, Sense};
use super::trail::Trail;
use crate::game::{Board, Edge, Outcome, Size};
use crate::pilot::graph::{CellId, Graph};
use crate::pilot::random::Random;
use crate::pilot::testing;
use crate::pilot::tests::open_board;
use crate::setup::testing::config;
use proptest::prelude::*;

const SENSES: [Sense; 2] = [Sense::Clockwise, Sense::Anticlockwise];

fn count(pair: [CellId; 2]) -> usize {
    pair.into_iter().filter(|&id| id != CellId::NOWHERE).count()
}

/// Every fork has as many ways in as out, and all of them lead to all of those.
fn check_forks(graph: &Graph, lanes: &Lanes) {
    for id in graph.board().size().cells().map(|cell| graph.id(cell)) {
        let exits = lanes.exits(id);
        let entries = lanes.entries(exits[0]);
        let ways = |pair @ [one, other]: [CellId; 2]| {
            count(pair) - usize::from(lanes.are_twins(one, other))
        };

        assert!(entries.contains(&id));
        assert_eq!(ways(exits), ways(entries));

        for &exit in &exits[..count(exits)] {
            assert!(graph.neighbors(id).contains(&exit));
            assert_eq!(lanes.entries(exit), entries);
        }
    }
}

#[test]
fn the_lanes_of_every_shape_are_made_of_forks() {
    let sides = [6, 7, 8, 9, 10, 11, 40, 41];

    for size in sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height))) {
        for edge in [Edge::Solid, Edge::Wrap] {
            let graph = Graph::new(&Board::new(size, edge));
            SENSES.into_iter().for_each(|sense| check_forks(&graph, &Lanes::new(&graph, sense)));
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
        let graph = Graph::new(game.world().board());
        let mut trail = Trail::new(game.world(), &graph);
        let senses = SENSES.map(|sense| Lanes::new(&graph, sense));
        let lanes = senses.iter().find(|lanes| trail.steps_off(lanes) == 0);
        let lanes = lanes.expect("every start lies on the lanes");
        let (mut random, mut hungry) = (Random::new(seed), 0);

        let game = testing::play(game, |world, _| {
            if !trail.matches(world, &graph) {
                (trail, hungry) = (Trail::new(world, &graph), 0);
            }

            let at_random = trail.open_exits(lanes)[random.below(2)].filter(|_| hungry < wandering);
            let next = at_random.or(trail.stalest_exit(lanes)).expect("an exit is always open");
            trail.advance(next);
            hungry += 1;
            world.board().direction(world.solo().head(), graph.cell(next))
        });

        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}
