//! One-cell gaps: cells whose loss would split the floor.
//!
//! A snake that has gone through one lies across its own way back.

use super::{Board, Cell, Direction, Terrain, World};
use std::borrow::Cow;

/// Tells where an obstacle would do no harm, on the board and on what the rules have left of it.
pub struct ObstacleCheck<'a>(Vec<GapCheck<'a>>);

impl<'a> ObstacleCheck<'a> {
    pub fn new(world: &'a World) -> Self {
        let narrowed = world.narrowed_boards().map(Cow::Owned);
        Self([Cow::Borrowed(&world.board)].into_iter().chain(narrowed).map(GapCheck::new).collect())
    }

    pub fn allows(&mut self, cell: Cell) -> bool {
        self.0.iter_mut().all(|check| check.board.is_open(cell) && check.allows(cell))
    }
}

/// The check for gaps on one board.
struct GapCheck<'a> {
    board: Cow<'a, Board>,
    /// The shape of the floor as it is, once that has been needed.
    before: Option<Shape>,
    surveys_left: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Shape {
    cells: usize,
    /// The parts that gaps divide the floor into: its biconnected components.
    parts: usize,
}

impl<'a> GapCheck<'a> {
    fn new(board: Cow<'a, Board>) -> Self {
        /// The cells that may be surveyed for one obstacle. On a large and crowded
        /// board it is better to go without than to hold up a step.
        const WORK: usize = 200_000;

        Self { surveys_left: WORK / board.size().area(), board, before: None }
    }

    /// Whether an obstacle on the open `cell` would cut nothing off, and make no dead end or gap.
    fn allows(&mut self, cell: Cell) -> bool {
        let board = &*self.board;
        let Some((_, origin)) = board.neighbors(cell).next() else { return false };

        if self.surveys_left == 0 || !board.leaves_two_exits_around(cell) {
            return false;
        }
        self.surveys_left -= 1;

        let before = *self.before.get_or_insert_with(|| survey(board, origin, None, drop));
        survey(board, origin, Some(cell), drop) == Shape { cells: before.cells - 1, ..before }
    }
}

impl Board {
    /// The one-cell gaps among the open cells.
    pub fn gaps(&self) -> Vec<Cell> {
        let Some(origin) = self.size().cells().find(|&cell| self.is_open(cell)) else {
            return Vec::new();
        };
        let mut doors = Vec::new();
        survey(self, origin, None, |door| doors.push(door));

        // The origin is the door of the last part, which alone does not make it a gap.
        doors.pop();
        doors.sort_unstable();
        doors.dedup();
        doors
    }

    /// Closes all the floor but the largest room that gaps divide it into.
    pub(super) fn close_side_rooms(&mut self) {
        let mut rooms = self.clone();
        let closed = self.size().cells().filter(|&cell| self.terrain(cell) == Terrain::Closed);
        closed.chain(self.gaps()).for_each(|cell| rooms.raise_wall(cell));
        let largest = rooms.largest_part();

        for cell in self.size().cells() {
            if self.is_open(cell) && !largest.as_ref().is_some_and(|room| room.is_open(cell)) {
                self.set(cell, Terrain::Closed);
            }
        }
    }
}

/// Hopcroft and Tarjan's depth-first search, over the open cells but `obstacle`.
/// `on_part` is told the cell by which each part is entered.
fn survey(
    board: &Board,
    origin: Cell,
    obstacle: Option<Cell>,
    mut on_part: impl FnMut(Cell),
) -> Shape {
    struct Visit {
        cell: Cell,
        /// The order in which the search first reached the cell, from 1.
        order: usize,
        /// The earliest cell that is next to this one, or to any that was reached through it.
        earliest: usize,
        ways_tried: usize,
    }

    let size = board.size();
    let mut orders = vec![0; size.area()];
    let mut shape = Shape { cells: 1, parts: 0 };
    let mut path = vec![Visit { cell: origin, order: 1, earliest: 1, ways_tried: 0 }];
    orders[size.index(origin)] = 1;

    while let Some(visit) = path.last_mut() {
        let Some(&way) = Direction::ALL.get(visit.ways_tried) else {
            let earliest = visit.earliest;
            path.pop();

            if let Some(parent) = path.last_mut() {
                // Nothing beyond the parent can be reached except through it.
                if earliest >= parent.order {
                    shape.parts += 1;
                    on_part(parent.cell);
                }
                parent.earliest = parent.earliest.min(earliest);
            }
            continue;
        };
        visit.ways_tried += 1;

        if let Ok(cell) = board.neighbor(visit.cell, way)
            && board.is_open(cell)
            && Some(cell) != obstacle
        {
            let order = &mut orders[size.index(cell)];

            if *order == 0 {
                shape.cells += 1;
                *order = shape.cells;
                path.push(Visit { cell, order: *order, earliest: *order, ways_tried: 0 });
            } else {
                visit.earliest = visit.earliest.min(*order);
            }
        }
    }

    shape
}
