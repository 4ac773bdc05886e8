//! The board as tables, since a search asks for the same neighbours many times over.

use crate::game::{Board, Cell, Direction, Edge, Size};
use std::ops::{Index, IndexMut};

/// A cell by its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u16);

impl Spot {
    /// Where a step into a wall or over the edge leads. Every [`Table`] has an
    /// entry for it, so that searches need no special case.
    pub const NOWHERE: Self = Self(0);
}

/// A value for each [`Spot`].
#[derive(Debug, Clone)]
pub struct Table<T>(Vec<T>);

impl<T: Clone> Table<T> {
    pub fn fill(&mut self, value: T) {
        self.0.fill(value);
    }
}

impl<T> Index<Spot> for Table<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.0 as usize]
    }
}

impl<T> IndexMut<Spot> for Table<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.0 as usize]
    }
}

/// The answers of [`Board::neighbor`] for one board.
#[derive(Debug)]
pub struct Atlas {
    board: Board,
    neighbors: Table<[Spot; 4]>,
}

impl Atlas {
    pub fn new(board: &Board) -> Self {
        let mut atlas = Self { board: board.clone(), neighbors: Table(Vec::new()) };
        atlas.neighbors = atlas.table([Spot::NOWHERE; 4]);

        for cell in board.size().cells().filter(|&cell| board.is_floor(cell)) {
            let spot = atlas.spot(cell);
            atlas.neighbors[spot] = Direction::ALL.map(|way| atlas.step(cell, way));
        }

        atlas
    }

    /// Catches up with `board`, on which a wall may have risen.
    pub fn update(&mut self, board: &Board) {
        if self.board != *board {
            *self = Self::new(board);
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn area(&self) -> usize {
        self.board.size().area()
    }

    pub fn table<T: Clone>(&self, value: T) -> Table<T> {
        Table(vec![value; self.area() + 1])
    }

    /// The largest board has 10,000 cells, so the number always fits.
    pub fn spot(&self, cell: Cell) -> Spot {
        Spot(self.board.size().index(cell) as u16 + 1)
    }

    /// The inverse of [`Atlas::spot`].
    pub fn cell(&self, spot: Spot) -> Cell {
        self.board.size().cell(usize::from(spot.0) - 1)
    }

    pub fn neighbors(&self, spot: Spot) -> [Spot; 4] {
        self.neighbors[spot]
    }

    pub fn step(&self, from: Cell, way: Direction) -> Spot {
        self.board.neighbor(from, way).map_or(Spot::NOWHERE, |cell| self.spot(cell))
    }
}

impl Default for Atlas {
    fn default() -> Self {
        Self::new(&Board::new(Size::new(0, 0), Edge::Solid))
    }
}
