//! One-way lanes, on which a snake can never be trapped.
//!
//! Rows run right and left by turns, and columns up and down, like the streets
//! of Manhattan:
//!
//! ```text
//! . > . > . > .
//! ^   v   ^   v
//! y < b < . < .
//! ^   v   ^   v
//! a > x > . > .
//! ^   v   ^   v
//! . < . < . < .
//! ```
//!
//! Cells pair up at *forks*: `a` and `b` both lead to `x` and `y`, and no other
//! cell does. With the head on `a`, the body can have come from `b` into only
//! one of the two. If it lies on the other one too, that is the tip of its tail,
//! which moves away in time. So the head always has somewhere to go.
//!
//! A side of odd length gets a *seam* as its second row or column. The lanes
//! cross it, and along it neighbours lead to each other in pairs, which keeps
//! the forks as they are. Where two seams meet, one cell is left over. It is
//! the *twin* of the corner: a snake may pass through either.

use crate::game::{Cell, Direction, Size};
use crate::pilot::graph::{CellId, Graph, Table};

/// Which way the lanes run round the edge of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    Clockwise,
    Anticlockwise,
}

/// One or two cells, padded with [`CellId::NOWHERE`].
pub type Pair = [CellId; 2];

const SEAM: i32 = 1;
const CORNER: Cell = Cell::new(0, 0);
const CROSSING: Cell = Cell::new(SEAM, SEAM);

#[derive(Debug)]
pub struct Lanes {
    exits: Table<Pair>,
    entries: Table<Pair>,
    twins: Option<Pair>,
    beside: Table<[CellId; 4]>,
}

impl Lanes {
    /// The lanes of a board that has no walls or portals.
    pub fn new(graph: &Graph, sense: Sense) -> Self {
        let size = graph.board().size();
        let none = graph.table([CellId::NOWHERE; 2]);
        let twins = has_twins(size).then(|| [CORNER, CROSSING].map(|cell| graph.id(cell)));
        let beside = graph.table([CellId::NOWHERE; 4]);
        let mut lanes = Self { exits: none.clone(), entries: none, twins, beside };

        for cell in size.cells() {
            lanes.beside[graph.id(cell)] = graph.neighbors(graph.id(cell));

            for way in ways(size, cell).into_iter().filter(|&way| is_lane(size, cell, way)) {
                lanes.link(graph.id(cell), graph.step(cell, way));
            }
        }

        if let Some([corner, crossing]) = twins {
            lanes.link(lanes.entries[corner][0], crossing);
            lanes.link(crossing, lanes.exits[corner][0]);
        }

        if sense == Sense::Anticlockwise {
            std::mem::swap(&mut lanes.exits, &mut lanes.entries);
        }

        lanes
    }

    /// The cells that `id` leads to. Partners list theirs in the same order,
    /// so the first one can stand for their fork.
    pub fn exits(&self, id: CellId) -> Pair {
        self.exits[id]
    }

    /// The cells that lead to `id`.
    pub fn entries(&self, id: CellId) -> Pair {
        self.entries[id]
    }

    /// The neighbours of `id`, whichever way the lanes run.
    pub fn beside(&self, id: CellId) -> [CellId; 4] {
        self.beside[id]
    }

    pub fn leads(&self, from: CellId, to: CellId) -> bool {
        self.exits[from].contains(&to)
    }

    pub fn are_twins(&self, one: CellId, other: CellId) -> bool {
        self.twins == Some([one, other]) || self.twins == Some([other, one])
    }

    fn link(&mut self, from: CellId, to: CellId) {
        let add = |pair: &mut Pair, id: CellId| *pair = [id.max(pair[0]), id.min(pair[0])];

        if to != CellId::NOWHERE {
            add(&mut self.exits[from], to);
            add(&mut self.entries[to], from);
        }
    }
}

fn has_twins(size: Size) -> bool {
    size.area() % 2 == 1
}

/// A row or a column.
#[derive(Debug, Clone, Copy)]
enum Line {
    Even,
    Odd,
    Seam,
}

impl Line {
    /// The line at `index` among `count`. Lines are numbered as if there were no seam.
    fn at(index: i32, count: u32) -> Self {
        let has_seam = count % 2 == 1;

        let number = index - i32::from(has_seam && index > SEAM);

        if has_seam && index == SEAM {
            Self::Seam
        } else if number % 2 == 0 {
            Self::Even
        } else {
            Self::Odd
        }
    }
}

/// The ways out of `cell` along its row and its column, going clockwise.
fn ways(size: Size, cell: Cell) -> impl IntoIterator<Item = Direction> {
    use Direction::{Down, Left, Right, Up};
    use Line::{Even, Odd, Seam};

    let row = Line::at(cell.row, size.height);
    let column = Line::at(cell.column, size.width);

    let along_row = match (row, column) {
        (Even, _) | (Seam, Odd) => Some(Right),
        (Odd, _) | (Seam, Even) => Some(Left),
        (Seam, Seam) => None,
    };
    let along_column = match (column, row) {
        (Even, _) | (Seam, Even) => Some(Up),
        (Odd, _) | (Seam, Odd) => Some(Down),
        (Seam, Seam) => None,
    };

    along_row.into_iter().chain(along_column)
}

/// Lanes wrap if the board does, except beside the twins, which must be left
/// with one way in and one way out.
fn is_lane(size: Size, cell: Cell, way: Direction) -> bool {
    let line = match way {
        Direction::Left | Direction::Right => cell.row,
        Direction::Up | Direction::Down => cell.column,
    };

    size.contains(cell.toward(way)) || !has_twins(size) || line > SEAM + 1
}
