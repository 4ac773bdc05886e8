//! Changing a maze, and what is wrong with one. A maze that is being drawn need not be playable.

use super::{Maze, NAME_LENGTH};
use crate::game::{Cell, Direction, Size, Terrain};
use crate::setup::{self, Setup};
use crate::text;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    /// Left and right change places.
    Vertical,
    Horizontal,
}

/// What the walls do to the floor.
#[derive(Debug)]
pub struct Survey {
    pub sealed: Vec<Cell>,
    pub dead_ends: Vec<Cell>,
    pub gaps: Vec<Cell>,
    /// Which way the snake starts, if it can.
    pub heading: Result<Direction, setup::Error>,
}

impl Axis {
    pub fn mirror(self, cell: Cell, size: Size) -> Cell {
        match self {
            Self::Vertical => Cell { column: size.mirror(cell).column, ..cell },
            Self::Horizontal => Cell { row: size.mirror(cell).row, ..cell },
        }
    }
}

impl Maze {
    /// Makes a maze with no name, and the start that the game picks.
    pub fn of_walls(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut walls = vec![false; size.area()];
        cells.into_iter().for_each(|cell| walls[size.index(cell)] = true);
        Self { name: "".into(), size, walls: walls.into(), head: None, wraps: false }
    }

    pub fn blank(size: Size) -> Self {
        let walls = vec![false; size.area()].into();
        Self { name: "".into(), size, walls, head: None, wraps: false }.with_start()
    }

    /// Gives the maze the start that the game would pick, if it has none.
    pub fn with_start(self) -> Self {
        let picked =
            || Some(Setup::of_maze(self.clone()).validate().ok()?.rules().starts[0].body[0]);
        let mut maze = Self { head: self.head.or_else(picked), ..self };

        maze.move_start(maze.start());
        maze
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: text::plain(name, NAME_LENGTH).into(), ..self }
    }

    pub fn start(&self) -> Cell {
        self.head.unwrap_or(Cell::new(0, 0))
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.walls[self.size.index(cell)]
    }

    /// Paints one cell. No wall goes on the start.
    pub fn paint(&mut self, cell: Cell, tile: Terrain) {
        if self.size.contains(cell) {
            Arc::make_mut(&mut self.walls)[self.size.index(cell)] =
                tile == Terrain::Wall && self.head != Some(cell);
        }
    }

    pub fn move_start(&mut self, cell: Cell) {
        self.head = Some(self.size.clamp(cell));
        self.paint(self.start(), Terrain::Open);
    }

    /// Gives each wall its mirror image.
    pub fn mirror(&mut self, axis: Axis) {
        for cell in self.walls().collect::<Vec<_>>() {
            self.paint(axis.mirror(cell, self.size), Terrain::Wall);
        }
    }

    /// Changes the size by adding or cutting cells at the right and the bottom.
    pub fn resize(&mut self, size: Size) {
        self.walls = size.cells().map(|cell| self.is_wall(cell)).collect();
        self.size = size;
        self.move_start(self.start());
    }

    pub fn survey(&self) -> Survey {
        let mut board = self.board();
        let reach = board.distances([self.start()]);
        board.close_dead_ends(self.start());
        let closed = self.size.cells().filter(|&cell| board.terrain(cell) == Terrain::Closed);
        let (dead_ends, sealed) = closed.partition(|&cell| reach.to(cell).is_some());

        let heading =
            Setup::of_maze(self.clone()).validate().map(|plan| plan.rules().starts[0].facing);
        Survey { sealed, dead_ends, gaps: board.gaps(), heading }
    }
}
