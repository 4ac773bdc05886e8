use super::*;
use crate::game::{Size, Terrain};
use crate::job::finish;
use crate::puzzle::bits::{Bits, Ground};
use crate::puzzle::{Answer, Hint, hint, search};
use crate::setup::Maze;
use crate::setup::testing::config;
use proptest::collection::vec;
use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

/// Two dead ends off a ring, of which the top one has an apple.
const FORK: &str = "body=L\n###*###\n#.@...#\n#.###.#\n#..*..#\n###.###\n#######";

/// A patch of up to 5 by 4 cells, anywhere on any board, and across its edges if they are joined.
fn small_puzzle() -> impl Strategy<Value = Puzzle> {
    let side = || prop_oneof![Just(6u32), Just(7), Just(16)];
    let board = (side(), side(), any::<bool>(), 0..16i32, 0..16i32);
    let content = (vec(0..100u8, 20), 0..40u8, 5..90u8, 0..20usize, vec(0..12usize, 1..12));

    (board, content).prop_filter_map("not well formed", |(board, content)| {
        let ((width, height, wraps, top, left), (dice, walls, apples, head, turns)) =
            (board, content);
        let (size, rows, columns) = (Size::new(width, height), height as i32, width as i32);
        let (top, left) =
            if wraps { (top, left) } else { (top % (rows - 3), left % (columns - 4)) };
        let cell =
            |at: usize| Cell::new((top + at as i32 / 5) % rows, (left + at as i32 % 5) % columns);

        let mut maze = Maze::blank(size).wrapping(wraps);
        maze.move_start(cell(head));
        size.cells().for_each(|cell| maze.paint(cell, Terrain::Wall));
        (0..20).filter(|&at| dice[at] >= walls).for_each(|at| maze.paint(cell(at), Terrain::Open));

        let (board, mut snake, mut body) = (maze.board(), vec![cell(head)], Vec::new());
        for turn in turns {
            let free = board.neighbors(snake[body.len()]).filter(|it| !snake.contains(&it.1));
            let free: Vec<_> = free.collect();
            let Some(&(way, cell)) = free.get(turn % free.len().max(1)) else { break };
            snake.push(cell);
            body.push(way);
        }

        let apples = (0..20).filter(|&at| dice[at] >= 100 - apples).map(cell);
        let apples = apples.filter(|it| !snake.contains(it) && board.is_floor(*it));
        Puzzle::new(maze, body, apples).ok()
    })
}

fn fewest(puzzle: &Puzzle, moves: &[Direction]) -> Option<usize> {
    let position = puzzle.start().clone().after_all(moves).unwrap();
    nearest(&position, Position::is_solved).map(|(moves, _)| moves)
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_search_agrees_with_plain_breadth_first_search(puzzle in small_puzzle()) {
        match finish(puzzle.solve()) {
            Answer::Solved(moves) => {
                prop_assert_eq!(Some(moves.len()), fewest(&puzzle, &[]));
                prop_assert_eq!(fewest(&puzzle, &moves), Some(0));
            }
            answer => prop_assert_eq!((answer, fewest(&puzzle, &[])), (Answer::NoSolution, None)),
        }
    }

    #[test]
    fn a_flood_steps_as_the_board_does(width in 6..=16u32, height in 6..=16u32, wraps: bool) {
        let board = Maze::blank(Size::new(width, height)).wrapping(wraps).board();
        let ground = Ground::of(&board);

        for cell in board.size().cells() {
            let neighbors = Bits::of(board.neighbors(cell).map(|(_, cell)| cell));
            prop_assert_eq!(ground.around(Bits::of([cell])), neighbors);
        }
    }
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn a_hint_is_true_however_soon_the_search_gives_up(
        puzzle in small_puzzle(),
        count in 0..12usize,
        seed: u64,
        work in prop_oneof![Just(search::MOST_WORK), 0..3000u64],
    ) {
        let moves = puzzle.wander(count, &mut StdRng::seed_from_u64(seed));
        let after_undoing = |count: usize| fewest(&puzzle, &moves[..moves.len() - count]);

        match finish(hint::find(puzzle.start(), &moves, work)) {
            Hint::Move { way, left } => {
                prop_assert_eq!(after_undoing(0), Some(left));
                prop_assert_eq!(fewest(&puzzle, &[&moves[..], &[way]].concat()), Some(left - 1));
            }
            Hint::Undo(count) => {
                prop_assert!(after_undoing(count).is_some() && after_undoing(count - 1).is_none());
            }
            Hint::UndoAtMost(count) => prop_assert!(after_undoing(count).is_some()),
            Hint::NoSolution => prop_assert_eq!(fewest(&puzzle, &[]), None),
            Hint::Unknown => prop_assert!(work < search::MOST_WORK),
        }
    }
}

#[test]
fn the_example_has_par_21() {
    assert_eq!(finish(puzzle(EXAMPLE).solve()).par(), Some(21));
}

#[test]
fn a_hint_gives_the_next_move_or_the_moves_to_undo() {
    let hint = |moves| finish(puzzle(FORK).hint(&ways(moves)));

    assert_eq!(hint(""), Hint::Move { way: Direction::Right, left: 14 });
    assert_eq!(hint("RU"), Hint::Undo(1));
    assert_eq!(hint("RRRDDLLD"), Hint::Undo(1));
    // Backwards, and after the last apple.
    assert_eq!([hint("L"), hint("RRRDDLLLLUURRU")], [Hint::Unknown; 2]);
}

#[test]
fn a_snake_of_two_cells_cannot_turn_back_and_a_longer_one_may_follow_its_tail() {
    let walls = "######\n".repeat(4);
    let answer = |top: &str| finish(puzzle(&format!("{top}\n{walls}")).solve());

    assert_eq!(answer("body=L\n*.@###\n######"), Answer::NoSolution);
    assert_eq!(answer("body=RDL\n#@.###\n*..###"), Answer::Solved(ways("DL")));
}

#[test]
fn apples_in_two_dead_ends_are_refuted_at_once_on_a_large_board() {
    let field = "..*.....*....*..\n................\n".repeat(7);
    let puzzle = puzzle(&format!("body=LLLLLLLL\n*#............#*\n...........@....\n{field}"));
    assert_eq!(finish(search::solve(puzzle.start(), 1000)), Answer::NoSolution);
}

#[test]
fn a_search_gives_up_when_its_work_is_done() {
    assert_eq!(finish(search::solve(puzzle(EXAMPLE).start(), 100)), Answer::TooHard);
}
