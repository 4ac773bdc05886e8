//! Neither a raised wall nor the toadstool puts any cell out of a snake's reach.

use super::*;
use crate::game::gaps::ObstacleCheck;
use crate::pilot::Pilot;
use crate::setup::testing::config;
use crate::setup::{Maze, Plan, Revision};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// The open cells whose loss would split the others, found by trying each.
fn gaps(board: &Board) -> BTreeSet<Cell> {
    let open: Vec<Cell> = board.size().cells().filter(|&cell| board.is_open(cell)).collect();

    let splits = |lost: &Cell| {
        let mut board = board.clone();
        board.raise_wall(*lost);
        let mut rest = open.iter().copied().filter(|cell| cell != lost);
        let reach = board.distances(rest.next());
        rest.any(|cell| reach.to(cell).is_none())
    };
    open.iter().copied().filter(splits).collect()
}

/// The board with the toadstool as a wall.
fn obstacles(world: &World) -> Board {
    let mut board = world.board().clone();
    world.hazards().for_each(|cell| board.raise_wall(cell));
    board
}

/// Has the autopilot play, and says whether any obstacle did harm, and how many there were.
fn play(plan: &Plan, seed: u64) -> (bool, usize) {
    let (mut game, mut pilot) = (plan.game(seed), Pilot::new());
    let first = &plan.rules().board;
    let (first_gaps, mut checked) = (gaps(first), first.clone());

    while game.is_running() && game.steps() < 500 {
        let board = obstacles(game.world());

        if board != checked {
            let mut surveyed = board.clone();
            surveyed.close_dead_ends(game.world().foods().next().unwrap().cell);

            if surveyed != board || !gaps(&board).is_subset(&first_gaps) {
                return (true, 0);
            }
            checked = board;
        }

        let turn = game.snakes_are_due().then(|| pilot.steer(game.world())).flatten();
        game.step([turn, None, None, None]);
    }

    (false, first.open_count() - checked.open_count())
}

fn random_plan() -> impl Strategy<Value = Plan> {
    let others = [Twist::Wrap, Twist::Portals, Twist::Bonus, Twist::Peaceful, Twist::Monster];
    let obstacles = prop::sample::subsequence(vec![Twist::Walls, Twist::Poison], 1..=2);
    let others = prop::sample::subsequence(others.to_vec(), 0..=3);
    let walls = prop::collection::vec(prop::bool::weighted(0.1), 100);

    (6..=10usize, walls, obstacles, others, 1..=4u8).prop_filter_map(
        "does not fit",
        |(width, walls, obstacles, others, apples)| {
            let row = |row: &[bool]| row.iter().map(|&it| if it { '#' } else { '.' }).collect();
            let rows: Vec<String> = walls.chunks_exact(width).take(9).map(row).collect();
            let maze = Maze::parse(&rows.join("\n"), "random").ok()?;
            let twists = obstacles.into_iter().chain(others).collect();

            Setup { maze: Some(maze), twists, apples: Some(apples), ..Setup::default() }
                .validate()
                .ok()
        },
    )
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn no_obstacle_cuts_floor_off_or_makes_a_dead_end_or_a_gap(plan in random_plan(), seed: u64) {
        prop_assert!(!play(&plan, seed).0);
    }
}

#[test]
fn the_first_revision_made_gaps_and_the_second_raises_walls_all_the_same() {
    let setup =
        Setup { size: Some(Size::new(8, 8)), twists: [Twist::Walls].into(), ..Setup::default() };
    let plan = |revision| Setup { revision, ..setup.clone() }.validate_as_recorded().unwrap();

    assert!((0..10).any(|seed| play(&plan(Revision::First), seed).0));
    assert!((0..10).all(|seed| matches!(play(&plan(Revision::Second), seed), (false, 5..))));
}

#[test]
fn an_obstacle_may_narrow_a_way_only_while_there_is_another() {
    let rooms = |middle: &str| {
        let drawing =
            format!(". . . # . . . \n . . . . . . . \n * . . . . . . \n . . . # . . . \n {middle}");
        ObstacleCheck::new(board(&drawing).world()).allows(at(1, 3))
    };

    assert!(!rooms("t @ . # . . ."));
    assert!(rooms("t @ . . . . ."));
}
