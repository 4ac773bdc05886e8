//! The shortest way to eat every apple, by A*.
//!
//! Its work is counted, and never timed, so that every machine gives the same answer.

use super::bits::{Bits, Spot};
use super::bound::Bound;
use super::position::Position;
use crate::game::{Board, Direction};
use crate::job;
use std::iter;

/// The work after which a search gives up. A unit is about one step of a flood.
pub const MOST_WORK: u64 = 30_000_000;
const SLICE: u64 = 30_000;
/// What a position costs beside its flood and its length. So this limits their number too.
const POSITION_WORK: u64 = 32;
const BUCKET_BITS: u32 = 19;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// No way is shorter than these moves.
    Solved(Vec<Direction>),
    NoSolution,
    /// The search gave up.
    TooHard,
}

impl Answer {
    pub fn par(&self) -> Option<usize> {
        match self {
            Self::Solved(moves) => Some(moves.len()),
            Self::NoSolution | Self::TooHard => None,
        }
    }
}

/// A position. Its body is the heads of the nodes that led to it, so any length takes the same room.
#[derive(Clone, Copy)]
struct Node {
    apples: Bits,
    parent: u32,
    /// The node before it in its bucket, or 0.
    next: u32,
    moves: u32,
    hash: u16,
    head: Spot,
}

struct Tree {
    /// The first are the cells of the snake at the start, from its tail.
    nodes: Vec<Node>,
    buckets: Vec<u32>,
}

impl Tree {
    /// The spots that the head has been on, from the latest back.
    fn trail(&self, node: u32) -> impl Iterator<Item = Spot> {
        let parent = |node: &&Node| Some(&self.nodes[node.parent as usize]);
        iter::successors(Some(&self.nodes[node as usize]), parent).map(|node| node.head)
    }

    /// Whether this position has been reached in as few moves. No hash is taken on trust.
    fn has(&self, bucket: usize, node: &Node, snake: &[Spot]) -> bool {
        let mut index = self.buckets[bucket];

        while index != 0 {
            let other = &self.nodes[index as usize];
            if other.hash == node.hash
                && other.apples == node.apples
                && other.moves <= node.moves
                && self.trail(index).zip(snake.iter().rev()).all(|(one, &other)| one == other)
            {
                return true;
            }
            index = other.next;
        }
        false
    }

    fn add(&mut self, bucket: usize, node: Node) -> u32 {
        let index = self.nodes.len() as u32;
        self.nodes.push(Node { next: self.buckets[bucket], ..node });
        self.buckets[bucket] = index;
        index
    }

    /// The moves that lead to `last`, which is not in the tree.
    fn way_to(&self, last: Node, board: &Board) -> Vec<Direction> {
        let trail = iter::once(last.head).chain(self.trail(last.parent));
        let cells: Vec<_> = trail.take(last.moves as usize + 1).map(Spot::cell).collect();
        cells.windows(2).rev().filter_map(|pair| board.direction(pair[1], pair[0])).collect()
    }
}

/// The bucket of a position, and some more bits to tell it from the others there.
fn hash(snake: &[Spot], apples: Bits) -> (usize, u16) {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = apples.words().into_iter().fold(0, mix);
    let hash = snake.iter().fold(hash, |hash, spot| mix(hash, spot.index() as u64));
    ((hash >> (64 - BUCKET_BITS)) as usize, (hash >> 24) as u16)
}

pub async fn solve(start: &Position, most_work: u64) -> Answer {
    if start.is_solved() {
        return Answer::Solved(Vec::new());
    }

    let bound = Bound::new(start);
    let apples = Bits::of(start.apples.iter().copied());
    let longest = start.snake.len() + start.apples.len();

    let cells = (0u32..).zip(start.snake.iter().rev());
    let nodes = cells.map(|(index, &cell)| {
        let (parent, head) = (index.saturating_sub(1), Spot::of(cell));
        Node { apples, parent, next: 0, moves: 0, hash: 0, head }
    });
    let mut tree = Tree { nodes: nodes.collect(), buckets: vec![0; 1 << BUCKET_BITS] };

    // The nodes to go on from, by the fewest moves in which they could finish. The newest is first.
    let mut open = vec![vec![tree.nodes.len() as u32 - 1]];
    let (mut least, mut work, mut slice_end) = (0, 0, 0);
    let mut snake = Vec::new();

    while let Some(nodes) = open.get_mut(least) {
        let Some(parent) = nodes.pop() else {
            *nodes = Vec::new();
            least += 1;
            continue;
        };
        if work >= most_work {
            return Answer::TooHard;
        }
        if work >= slice_end {
            slice_end = work + SLICE;
            job::end_slice().await;
        }

        let from = tree.nodes[parent as usize];
        let length = longest - from.apples.count() as usize;
        snake.clear();
        snake.extend(tree.trail(parent).take(length));
        snake.reverse();
        work += length as u64 / 4;

        let (tail, neck) = (Bits::only(snake[0]), Bits::only(snake[length - 2]));
        let trunk = snake[1..].iter().fold(Bits::NONE, |bits, &spot| bits | Bits::only(spot));

        for head in (bound.ground.around(Bits::only(from.head)) - trunk - neck).spots() {
            let apples = from.apples - Bits::only(head);
            snake.truncate(length);
            snake.push(head);
            let (snake, body) = if from.apples.has(head) {
                (&snake[..], trunk | tail | Bits::only(head))
            } else {
                (&snake[1..], trunk | Bits::only(head))
            };

            let (bucket, hash) = hash(snake, apples);
            let node = Node { apples, parent, next: 0, moves: from.moves + 1, hash, head };
            work += POSITION_WORK + length as u64 / 4;

            if apples.is_empty() {
                return Answer::Solved(tree.way_to(node, &start.board));
            }
            if !tree.has(bucket, &node, snake)
                && let Some(left) = bound.moves(snake, body, apples, &mut work)
            {
                let total = least.max((node.moves + left) as usize);
                open.resize(open.len().max(total + 1), Vec::new());
                open[total].push(tree.add(bucket, node));
            }
        }
    }
    Answer::NoSolution
}
