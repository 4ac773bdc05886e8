use super::{Cell, Size};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// Which cells have a body on them, answered in constant time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Occupancy {
    /// A count for each cell, since a snake may cross itself.
    Dense { size: Size, counts: Vec<u16> },
    /// For boards too large for that. No rules let bodies overlap on such a board.
    Sparse(Blocks),
}

impl Occupancy {
    const DENSE_AREA: usize = 128 * 128;

    pub(super) fn new(size: Size) -> Self {
        if size.area() <= Self::DENSE_AREA {
            Self::Dense { size, counts: vec![0; size.area()] }
        } else {
            Self::Sparse(Blocks::default())
        }
    }

    #[inline]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        match self {
            Self::Dense { size, counts } => counts[size.index(cell)] > 0,
            Self::Sparse(blocks) => blocks.contains(cell),
        }
    }

    #[inline]
    pub(super) fn add(&mut self, cell: Cell) {
        match self {
            Self::Dense { size, counts } => counts[size.index(cell)] += 1,
            Self::Sparse(blocks) => blocks.add(cell),
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: Cell) {
        match self {
            Self::Dense { size, counts } => counts[size.index(cell)] -= 1,
            Self::Sparse(blocks) => blocks.remove(cell),
        }
    }
}

/// A bit for each cell of the 8x8 blocks that a body touches.
///
/// Its methods stay out of line, so that a step on a small board carries no hash table's code.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Blocks(FxHashMap<Cell, u64>);

impl Blocks {
    #[inline(never)]
    fn contains(&self, cell: Cell) -> bool {
        self.0.get(&block(cell)).is_some_and(|bits| bits & bit(cell) != 0)
    }

    #[inline(never)]
    fn add(&mut self, cell: Cell) {
        *self.0.entry(block(cell)).or_default() |= bit(cell);
    }

    #[inline(never)]
    fn remove(&mut self, cell: Cell) {
        if let Entry::Occupied(mut bits) = self.0.entry(block(cell)) {
            *bits.get_mut() &= !bit(cell);

            if *bits.get() == 0 {
                bits.remove();
            }
        }
    }
}

fn block(cell: Cell) -> Cell {
    Cell::new(cell.row >> 3, cell.column >> 3)
}

fn bit(cell: Cell) -> u64 {
    1 << ((cell.row & 7) * 8 + (cell.column & 7))
}
