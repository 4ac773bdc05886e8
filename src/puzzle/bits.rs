//! Sets of cells as 256 bits, sixteen to a row, so that a flood takes a step in a few shifts.

use crate::game::{Board, Cell, Edge};
use std::iter;
use std::ops::{BitAnd, BitOr, Sub};

/// A cell, as the number of its bit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spot(u8);

impl Spot {
    pub const COUNT: usize = 256;

    pub fn of(cell: Cell) -> Self {
        Self((cell.row * 16 + cell.column) as u8)
    }

    pub fn cell(self) -> Cell {
        Cell::new(i32::from(self.0 / 16), i32::from(self.0 % 16))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The upper eight rows, and the lower.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bits(u128, u128);

impl Bits {
    pub const NONE: Self = Self(0, 0);

    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::NONE, |bits, cell| bits | Self::only(Spot::of(cell)))
    }

    #[inline(always)]
    pub fn only(spot: Spot) -> Self {
        if spot.0 < 128 { Self(1 << spot.0, 0) } else { Self(0, 1 << (spot.0 - 128)) }
    }

    #[inline(always)]
    pub fn has(self, spot: Spot) -> bool {
        !(self & Self::only(spot)).is_empty()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 | self.1 == 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.count_ones() + self.1.count_ones()
    }

    pub fn spots(mut self) -> impl Iterator<Item = Spot> {
        iter::from_fn(move || {
            let spot = match self {
                Self(0, 0) => return None,
                Self(0, lower) => Spot(128 + lower.trailing_zeros() as u8),
                Self(upper, _) => Spot(upper.trailing_zeros() as u8),
            };
            self = self - Self::only(spot);
            Some(spot)
        })
    }

    pub fn words(self) -> [u64; 4] {
        [self.0 as u64, (self.0 >> 64) as u64, self.1 as u64, (self.1 >> 64) as u64]
    }

    /// Moves the cells on in reading order, by 1 to 255 bits.
    #[inline(always)]
    fn later(self, by: u32) -> Self {
        match by {
            ..128 => Self(self.0 << by, self.1 << by | self.0 >> (128 - by)),
            _ => Self(0, self.0 << (by - 128)),
        }
    }

    #[inline(always)]
    fn earlier(self, by: u32) -> Self {
        match by {
            ..128 => Self(self.0 >> by | self.1 << (128 - by), self.1 >> by),
            _ => Self(self.1 >> (by - 128), 0),
        }
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl Sub for Bits {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1)
    }
}

/// A board of 2 to 16 cells a side.
pub struct Ground {
    pub floor: Bits,
    left: Bits,
    right: Bits,
    /// If the edges are joined, the bits from the left one to the right, and from top to bottom.
    wrap: Option<(u32, u32)>,
}

impl Ground {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let column = |at: u32| Bits::of(size.cells().filter(|cell| cell.column == at as i32));

        Self {
            floor: Bits::of(size.cells().filter(|&cell| board.is_floor(cell))),
            left: column(0),
            right: column(size.width - 1),
            wrap: (board.edge() == Edge::Wrap).then_some((size.width - 1, 16 * (size.height - 1))),
        }
    }

    /// The floor that is one step from any of `cells`.
    #[inline(always)]
    pub fn around(&self, cells: Bits) -> Bits {
        let sideways = (cells - self.right).later(1) | (cells - self.left).earlier(1);
        let mut around = sideways | cells.later(16) | cells.earlier(16);

        if let Some((across, down)) = self.wrap {
            around = around | (cells & self.left).later(across) | cells.later(down);
            around = around | (cells & self.right).earlier(across) | cells.earlier(down);
        }
        around & self.floor
    }
}
