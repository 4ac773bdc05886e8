//! What walls do to a board as a whole: how far cells lie apart, and which
//! ones a snake could enter and leave again.

use super::{Board, Cell, Size, Terrain};
use std::collections::VecDeque;

/// The steps from the nearest source to each cell, round walls but through bodies.
#[derive(Debug, Clone)]
pub struct Distances {
    size: Size,
    steps: Vec<u32>,
}

impl Distances {
    const UNREACHED: u32 = u32::MAX;

    pub fn to(&self, cell: Cell) -> Option<u32> {
        Some(self.steps[self.size.index(cell)]).filter(|&steps| steps != Self::UNREACHED)
    }
}

impl Board {
    pub fn distances(&self, sources: impl IntoIterator<Item = Cell>) -> Distances {
        self.distances_until(sources, |_, _| false)
    }

    /// Like [`Board::distances`], but stops at the first cell that `is_enough`.
    /// Every cell that is no farther than that one has its distance.
    pub fn distances_until(
        &self,
        sources: impl IntoIterator<Item = Cell>,
        is_enough: impl Fn(Cell, u32) -> bool,
    ) -> Distances {
        let size = self.size();
        let mut steps = vec![Distances::UNREACHED; size.area()];
        let mut frontier: VecDeque<Cell> = sources.into_iter().collect();

        for &source in &frontier {
            steps[size.index(source)] = 0;
        }

        while let Some(cell) = frontier.pop_front() {
            let here = steps[size.index(cell)];
            if is_enough(cell, here) {
                break;
            }

            for (_, next) in self.neighbors(cell) {
                if steps[size.index(next)] == Distances::UNREACHED {
                    steps[size.index(next)] = here + 1;
                    frontier.push_back(next);
                }
            }
        }

        Distances { size, steps }
    }

    /// Sorts the floor into open and closed, as seen from `origin`.
    pub fn close_dead_ends(&mut self, origin: Cell) {
        let reach = self.distances([origin]);
        let mut suspects: Vec<Cell> =
            self.size().cells().filter(|&cell| self.is_floor(cell)).collect();

        for &cell in &suspects {
            self.set(cell, if reach.to(cell).is_some() { Terrain::Open } else { Terrain::Closed });
        }

        // Closing the tip of a dead end makes a tip of the cell before it.
        while let Some(cell) = suspects.pop() {
            if self.is_open(cell) && self.open_neighbors(cell).count() < 2 {
                self.set(cell, Terrain::Closed);
                suspects.extend(self.open_neighbors(cell));
            }
        }
    }

    /// This board as surveyed from whichever of its sealed parts has most open cells.
    pub fn largest_part(&self) -> Option<Self> {
        let mut unseen: Vec<Cell> =
            self.size().cells().filter(|&cell| self.is_floor(cell)).collect();
        let mut best: Option<Board> = None;

        while let Some(&origin) = unseen.first() {
            let (reach, before) = (self.distances([origin]), unseen.len());
            unseen.retain(|&cell| reach.to(cell).is_none());

            let to_beat = best.as_ref().map_or(3, Board::open_count);
            if before - unseen.len() > to_beat {
                let mut part = self.clone();
                part.close_dead_ends(origin);
                best = if part.open_count() > to_beat { Some(part) } else { best };
            }
        }

        best
    }

    /// This board as it would be with a wall on `cell`, seen from `origin`.
    pub fn with_wall(&self, cell: Cell, origin: Cell) -> Self {
        let mut board = self.clone();
        board.raise_wall(cell);
        board.close_dead_ends(origin);
        board
    }

    /// Whether a wall on the open `cell` would cut no floor off and make no dead end.
    pub fn can_spare(&self, cell: Cell) -> bool {
        // The look at the neighbours turns most cells down without a survey.
        self.neighbors(cell).next().is_some_and(|(_, origin)| {
            self.leaves_two_exits_around(cell)
                && self.with_wall(cell, origin).open_count() + 1 == self.open_count()
        })
    }

    /// Whether each neighbour of `cell` is open, and would be no dead end without it.
    pub(super) fn leaves_two_exits_around(&self, cell: Cell) -> bool {
        self.neighbors(cell)
            .all(|(_, next)| self.is_open(next) && self.open_neighbors(next).count() > 2)
    }

    fn open_neighbors(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.neighbors(cell).map(|(_, next)| next).filter(|&next| self.is_open(next))
    }
}
