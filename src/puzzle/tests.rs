mod built_in;
mod files;
mod solving;

use super::Puzzle;
use super::position::Position;
use crate::game::{Cell, Direction};
use std::collections::{BTreeSet, VecDeque};

const EXAMPLE: &str =
    "name=Example\nbody=DLLDLD\n\n.....#.\n.#*#@*.\n.#....#\n*..##.#\n#......\n....#*.\n##.#..#\n";

fn puzzle(source: &str) -> Puzzle {
    Puzzle::parse(source, "").unwrap()
}

fn ways(letters: &str) -> Vec<Direction> {
    letters.chars().map(|it| Direction::from_letter(it).unwrap()).collect()
}

fn next(position: &Position) -> impl Iterator<Item = Position> {
    Direction::ALL.into_iter().filter_map(|way| position.clone().after(way))
}

fn key(position: &Position) -> (VecDeque<Cell>, BTreeSet<Cell>) {
    (position.snake.clone(), position.apples.clone())
}

/// Plain breadth-first search: the fewest moves to a goal, and all the goals that are so near.
fn nearest(
    start: &Position,
    is_goal: impl Fn(&Position) -> bool,
) -> Option<(usize, Vec<Position>)> {
    let (mut seen, mut layer, mut moves) = (BTreeSet::new(), vec![start.clone()], 0);

    while !layer.iter().any(&is_goal) {
        let after = layer.iter().flat_map(next);
        layer = after.filter(|position| seen.insert(key(position))).collect();
        moves += 1;
        layer.first()?;
    }
    layer.retain(is_goal);
    Some((moves, layer))
}
