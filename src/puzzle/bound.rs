//! The fewest moves that a position could still need. It is never too many, so the search is exact.

use super::bits::{Bits, Ground, Spot};
use super::position::Position;
use crate::game::Edge;

/// The most apples among which every order is tried.
const MOST_STOPS: usize = 12;
/// A distance where there is no way.
const NEVER: u16 = u16::MAX;

pub struct Bound {
    pub ground: Ground,
    /// The apples of the tour, which is all of them if they are few.
    stops: Bits,
    stop_numbers: [u8; Spot::COUNT],
    /// For each set of stops and the first of them, the shortest way through the others.
    tours: Vec<[u16; MOST_STOPS]>,
    /// The dark squares of a chessboard, unless joined edges put two of them side by side.
    dark: Option<Bits>,
}

impl Bound {
    pub fn new(position: &Position) -> Self {
        let (ground, size) = (Ground::of(&position.board), position.board.size());
        let head = Spot::of(position.snake[0]);
        let from_head = distances(&ground, head);
        let stops = far_apart(&ground, Bits::of(position.apples.iter().copied()), from_head);
        let dead_ends = dead_ends(&ground, head);

        let leg = |from: usize, to: usize| {
            let (from, distances) = &stops[from];
            let to = stops[to].0.index();
            let leads_deeper =
                from_head[from.index()].saturating_add(distances[to]) == from_head[to];
            if dead_ends.has(*from) && !leads_deeper { NEVER } else { distances[to] }
        };

        let (mut stop_bits, mut stop_numbers) = (Bits::NONE, [0; Spot::COUNT]);
        for (number, &(stop, _)) in (0..).zip(&stops) {
            stop_bits = stop_bits | Bits::only(stop);
            stop_numbers[stop.index()] = number;
        }

        let is_chequered =
            position.board.edge() == Edge::Solid || (size.width | size.height).is_multiple_of(2);
        let dark = Bits::of(size.cells().filter(|cell| (cell.row + cell.column) % 2 == 0));
        let tours = tours(stops.len(), leg);
        Self { ground, stops: stop_bits, stop_numbers, tours, dark: is_chequered.then_some(dark) }
    }

    /// None if the apples cannot all be eaten. `snake` is tail first, and covers `body`.
    ///
    /// A flood spreads from the head, a step for each move, while the tail draws back. The tail
    /// stays put on a move that eats, and the head enters no cell twice while any of the present
    /// body is left. So the tail draws back only as far as the flood has found bare floor.
    pub fn moves(
        &self,
        snake: &[Spot],
        mut body: Bits,
        apples: Bits,
        work: &mut u64,
    ) -> Option<u32> {
        let head = snake[snake.len() - 1];
        let number = |stop: Spot| usize::from(self.stop_numbers[stop.index()]);
        let stops = (apples & self.stops).spots().fold(0, |set, stop| set | 1 << number(stop));

        let (mut flood, mut unmet) = (Bits::only(head), apples);
        let (mut moves, mut drawn_back, mut nearest) = (0, 0, None);
        let mut tour = if stops == 0 { 0 } else { u32::from(NEVER) };

        while !unmet.is_empty() {
            moves += 1;
            *work += 1;

            let draws_back =
                drawn_back < snake.len() && drawn_back < (flood - apples).count() as usize;
            if draws_back {
                body = body - Bits::only(snake[drawn_back]);
                drawn_back += 1;
            }

            let new = self.ground.around(flood) - body - flood;
            if new.is_empty() && !draws_back {
                return None;
            }
            flood = flood | new;

            if !(new & unmet).is_empty() {
                nearest.get_or_insert(moves);
                for stop in (new & unmet & self.stops).spots() {
                    tour = tour.min(moves + u32::from(self.tours[stops][number(stop)]));
                }
                unmet = unmet - new;
            }
        }

        let one_by_one = nearest.map_or(0, |nearest| nearest + apples.count() - 1);
        let most = tour.max(moves).max(one_by_one).max(self.by_colour(head, apples));
        (tour < u32::from(NEVER)).then_some(most)
    }

    /// Each move changes the colour of the head's square.
    fn by_colour(&self, head: Spot, apples: Bits) -> u32 {
        let Some(dark) = self.dark else { return 0 };
        let alike = if dark.has(head) { apples & dark } else { apples - dark };
        (2 * alike.count()).max((2 * (apples - alike).count()).saturating_sub(1))
    }
}

type Distances = [u16; Spot::COUNT];

/// The steps from one spot to every other, with only the walls in the way.
fn distances(ground: &Ground, from: Spot) -> Distances {
    let mut distances = [NEVER; Spot::COUNT];
    let (mut seen, mut front, mut steps) = (Bits::NONE, Bits::only(from), 0);

    while !front.is_empty() {
        front.spots().for_each(|spot| distances[spot.index()] = steps);
        seen = seen | front;
        (front, steps) = (ground.around(front) - seen, steps + 1);
    }
    distances
}

/// Each is the apple that is farthest from the head and from those before it.
fn far_apart(ground: &Ground, mut apples: Bits, mut nearest: Distances) -> Vec<(Spot, Distances)> {
    let mut stops = Vec::new();

    while stops.len() < MOST_STOPS
        && let Some(stop) = apples.spots().max_by_key(|apple| nearest[apple.index()])
    {
        let distances = distances(ground, stop);
        apples = apples - Bits::only(stop);
        for apple in apples.spots().map(Spot::index) {
            nearest[apple] = nearest[apple].min(distances[apple]);
        }
        stops.push((stop, distances));
    }
    stops
}

/// The passages that the head can enter, and never leave.
fn dead_ends(ground: &Ground, head: Spot) -> Bits {
    let (mut ends, mut to_check) = (Bits::NONE, ground.floor);

    while let Some(spot) = to_check.spots().next() {
        let exits = ground.around(Bits::only(spot)) - ends;
        to_check = to_check - Bits::only(spot);

        if spot != head && exits.count() <= 1 {
            ends = ends | Bits::only(spot);
            to_check = to_check | exits;
        }
    }
    ends
}

/// Held and Karp's table: each set's tours from those of the sets with one stop less.
fn tours(count: usize, leg: impl Fn(usize, usize) -> u16) -> Vec<[u16; MOST_STOPS]> {
    let legs: Vec<Vec<u16>> =
        (0..count).map(|from| (0..count).map(|to| leg(from, to)).collect()).collect();
    let mut tours = vec![[NEVER; MOST_STOPS]; 1 << count];

    for set in 1..tours.len() {
        for first in (0..count).filter(|first| set >> first & 1 == 1) {
            let rest = set & !(1 << first);
            let ways =
                legs[first].iter().zip(tours[rest]).map(|(leg, tour)| leg.saturating_add(tour));
            tours[set][first] = if rest == 0 { 0 } else { ways.fold(NEVER, u16::min) };
        }
    }
    tours
}
