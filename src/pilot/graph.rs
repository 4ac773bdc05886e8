//! The board as tables, since a search asks for the same neighbours many times over.

use crate::game::{Board, Cell, Direction, Edge, Size};
use std::ops::{Index, IndexMut};

/// A cell by its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellId(u16);

impl CellId {
    /// The cell to which a step into a wall or over the edge leads. Every [`Table`] has an entry
    /// for it, so that searches need no special case.
    pub const NOWHERE: Self = Self(0);
}

/// A value for each [`CellId`].
#[derive(Debug, Clone)]
pub struct Table<T>(Vec<T>);

impl<T: Clone> Table<T> {
    pub fn fill(&mut self, value: T) {
        self.0.fill(value);
    }
}

impl<T> Index<CellId> for Table<T> {
    type Output = T;

    fn index(&self, id: CellId) -> &T {
        &self.0[id.0 as usize]
    }
}

impl<T> IndexMut<CellId> for Table<T> {
    fn index_mut(&mut self, id: CellId) -> &mut T {
        &mut self.0[id.0 as usize]
    }
}

/// The answers of [`Board::neighbor`] for one board.
#[derive(Debug)]
pub struct Graph {
    board: Board,
    neighbors: Table<[CellId; 4]>,
}

impl Graph {
    pub fn new(board: &Board) -> Self {
        let mut graph = Self { board: board.clone(), neighbors: Table(Vec::new()) };
        graph.neighbors = graph.table([CellId::NOWHERE; 4]);

        for cell in board.size().cells().filter(|&cell| board.is_floor(cell)) {
            let id = graph.id(cell);
            graph.neighbors[id] = Direction::ALL.map(|way| graph.step(cell, way));
        }

        graph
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
    pub fn id(&self, cell: Cell) -> CellId {
        CellId(self.board.size().index(cell) as u16 + 1)
    }

    /// The inverse of [`Graph::id`].
    pub fn cell(&self, id: CellId) -> Cell {
        self.board.size().cell(usize::from(id.0) - 1)
    }

    pub fn neighbors(&self, id: CellId) -> [CellId; 4] {
        self.neighbors[id]
    }

    pub fn step(&self, from: Cell, way: Direction) -> CellId {
        self.board.neighbor(from, way).map_or(CellId::NOWHERE, |cell| self.id(cell))
    }
}

impl Default for Graph {
    fn default() -> Self {
        Self::new(&Board::new(Size::new(0, 0), Edge::Solid))
    }
}
