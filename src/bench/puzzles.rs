//! How long the search takes to prove a par, to give a hint, and to give up.

use super::measure;
use crate::game::{Cell, Direction, Size, Terrain};
use crate::job;
use crate::puzzle::{Answer, BuiltIn, Hint, Puzzle};
use crate::setup::Maze;
use rand::prelude::*;
use std::time::{Duration, Instant};

const HINTS_EACH: usize = 100;

pub fn run() {
    for BuiltIn { number, puzzle, par, .. } in BuiltIn::all() {
        let start = Instant::now();
        assert_eq!(job::finish(puzzle.solve()).par(), Some(*par));
        println!("{number:>2} {:<18} par {par:>2}: {:.1?}", puzzle.name(), start.elapsed());
    }
    report_hints();
    measure::print_memory();

    for (name, length, walls, apples, wraps) in [
        ("Scattered apples", 2, 0.0, 0.15, false),
        ("Scattered apples, wrapped", 2, 0.0, 0.15, true),
        ("Full of apples", 3, 0.0, 1.0, false),
        ("Full of apples, with walls", 3, 0.06, 1.0, false),
        ("Full of apples, with walls, wrapped", 3, 0.1, 1.0, true),
        ("A dozen apples among walls", 40, 0.15, 0.06, false),
        ("Long body", 120, 0.0, 0.3, false),
        ("Very long body", 200, 0.0, 0.5, true),
    ] {
        let searches = (0..3).map(|seed| large(seed, length, walls, apples, wraps));
        let searches = searches.map(|puzzle| measure::slices(puzzle.solve()));
        let slowest = searches.max_by_key(|(_, slices)| slices.iter().sum::<Duration>());
        let (answer, slices) = slowest.expect("there are three");

        let verdict = match answer {
            Answer::Solved(moves) => format!("par {}", moves.len()),
            other => format!("{other:?}"),
        };
        println!("{name}, 16x16: {verdict}. {}", measure::describe(&slices));
    }
    measure::print_memory();
}

/// Each after random play, of up to twice as many moves as par.
fn report_hints() {
    let (mut dice, mut times, mut exact) = (StdRng::seed_from_u64(1), Vec::new(), 0);

    for BuiltIn { puzzle, par, .. } in BuiltIn::all() {
        for _ in 0..HINTS_EACH {
            let count = dice.random_range(0..2 * par);
            let (moves, start) = (puzzle.wander(count, &mut dice), Instant::now());
            let hint = job::finish(puzzle.hint(&moves));

            times.push(start.elapsed());
            exact += usize::from(matches!(hint, Hint::Move { .. } | Hint::Undo(_)));
        }
    }

    times.sort();
    let (count, median, slowest) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    println!("{count} hints, {exact} exact: median {median:.1?}, slowest {slowest:.1?}");
}

/// The snake lies in rows along the top. The rest has walls and apples by these chances.
fn large(seed: u64, length: usize, walls: f64, apples: f64, wraps: bool) -> Puzzle {
    let (size, mut dice) = (Size::new(16, 16), StdRng::seed_from_u64(seed));
    let mut cells: Vec<Cell> = size.cells().collect();
    cells.chunks_mut(16).skip(1).step_by(2).for_each(<[Cell]>::reverse);
    let (snake, rest) = cells.split_at(length);

    let mut maze = Maze::blank(size).wrapping(wraps);
    maze.move_start(snake[length - 1]);
    let board = maze.board();
    let body: Vec<Direction> =
        snake.windows(2).rev().filter_map(|pair| board.direction(pair[1], pair[0])).collect();

    let (walls, floor): (Vec<Cell>, Vec<Cell>) = rest.iter().partition(|_| dice.random_bool(walls));
    walls.into_iter().for_each(|cell| maze.paint(cell, Terrain::Wall));
    let apples = floor.into_iter().filter(|_| dice.random_bool(apples));
    Puzzle::new(maze, body, apples).expect("nothing lies on the snake")
}
