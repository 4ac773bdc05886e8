use super::{Cell, Size};

/// Which cells have a body on them. Each has a count, since a snake may cross itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Occupancy {
    size: Size,
    counts: Vec<u16>,
}

impl Occupancy {
    pub(super) fn new(size: Size) -> Self {
        Self { size, counts: vec![0; size.area()] }
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.count(cell) > 0
    }

    pub(super) fn count(&self, cell: Cell) -> u16 {
        self.counts[self.size.index(cell)]
    }

    pub(super) fn add(&mut self, cell: Cell) {
        self.counts[self.size.index(cell)] += 1;
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.counts[self.size.index(cell)] -= 1;
    }
}
