//! Cells, directions and sizes.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the four ways in which a snake can move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    pub(crate) fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    pub(crate) fn anticlockwise(self) -> Self {
        self.opposite().clockwise()
    }

    /// The change in row and column.
    pub(crate) fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// Reads `U`, `D`, `L` or `R`, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'U' => Some(Self::Up),
            'D' => Some(Self::Down),
            'L' => Some(Self::Left),
            'R' => Some(Self::Right),
            _ => None,
        }
    }
}

/// A row and a column, from the top left. Signed, so that a crash into the
/// edge can name the cell beyond it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The next cell on an endless plane. To move on a board, use
    /// [`Board::neighbor`](super::Board::neighbor).
    #[inline]
    pub fn toward(self, direction: Direction) -> Self {
        let (rows, columns) = direction.offset();
        Self::new(self.row + rows, self.column + columns)
    }

    /// The steps to `other` on an endless plane.
    pub fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([row, column]: [i32; 2]) -> Self {
        Self::new(row, column)
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

/// The width and height of a board, in cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        (self.width as usize).saturating_mul(self.height as usize)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row.cast_unsigned() < self.height && cell.column.cast_unsigned() < self.width
    }

    /// The index of a cell of this board in reading order.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        (cell.row as u64 * u64::from(self.width) + cell.column as u64) as usize
    }

    /// The inverse of [`Size::index`].
    pub fn cell(self, index: usize) -> Cell {
        let width = self.width as usize;
        Cell::new((index / width) as i32, (index % width) as i32)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height as i32)
            .flat_map(move |row| (0..self.width as i32).map(move |column| Cell::new(row, column)))
    }

    /// The cell of this board that is nearest to `cell`.
    pub fn clamp(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.clamp(0, self.height as i32 - 1),
            cell.column.clamp(0, self.width as i32 - 1),
        )
    }

    /// The cell on which `cell` lands when the board is given half a turn.
    pub fn mirror(self, cell: Cell) -> Cell {
        Cell::new(self.height as i32 - 1 - cell.row, self.width as i32 - 1 - cell.column)
    }

    /// The number of cells between `cell` and the nearest edge.
    pub fn inset(self, cell: Cell) -> i32 {
        let far = self.mirror(cell);
        cell.row.min(cell.column).min(far.row).min(far.column)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
