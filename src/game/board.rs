use super::{Cause, Cell, Crash, Direction, Size};

/// The ground: its walls, its portals, and what happens at its edge.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    size: Size,
    edge: Edge,
    terrain: Vec<Terrain>,
    portals: Option<[Cell; 2]>,
    open_count: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Solid,
    Wrap,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    /// Floor on which food may lie.
    Open,
    /// Floor that walls seal off or put in a dead end.
    Closed,
    Wall,
    /// A head passes through it and never rests on it.
    Portal,
}

impl Board {
    /// A board of open floor.
    pub fn new(size: Size, edge: Edge) -> Self {
        Self {
            size,
            edge,
            terrain: vec![Terrain::Open; size.area()],
            portals: None,
            open_count: size.area(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn edge(&self) -> Edge {
        self.edge
    }

    pub fn open_count(&self) -> usize {
        self.open_count
    }

    /// Whether this is a bare rectangle: no walls, wrap or portals.
    pub fn is_plain(&self) -> bool {
        self.edge == Edge::Solid && self.open_count == self.size.area()
    }

    /// The tile at a cell of this board.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.terrain[self.size.index(cell)]
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.terrain(cell) == Terrain::Open
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        matches!(self.terrain(cell), Terrain::Open | Terrain::Closed)
    }

    /// Where a step from `cell` leads, or what stands in its way.
    ///
    /// Walls, wrap and portals live here and nowhere else. Every step can be
    /// retraced by a step in the opposite direction.
    #[inline(always)]
    pub fn neighbor(&self, cell: Cell, direction: Direction) -> Result<Cell, Crash> {
        let mut next = self.adjacent(cell, direction)?;

        if let Some([one, other]) = self.portals
            && (next == one || next == other)
        {
            next = self.adjacent(if next == one { other } else { one }, direction)?;
        }

        if self.is_floor(next) { Ok(next) } else { Err(Crash { cause: Cause::Wall, cell: next }) }
    }

    /// Every step that can be taken from `cell`.
    pub fn neighbors(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> + '_ {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| Some((way, self.neighbor(cell, way).ok()?)))
    }

    /// The direction of the step that leads from one cell to the other.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.neighbors(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    /// Raises a wall. [`Board::close_dead_ends`] then finds what it shuts off.
    pub fn raise_wall(&mut self, cell: Cell) {
        self.set(cell, Terrain::Wall);
    }

    pub fn link_portals(&mut self, portals: [Cell; 2]) {
        self.portals = Some(portals);

        for cell in portals {
            self.set(cell, Terrain::Portal);
        }
    }

    pub(super) fn set(&mut self, cell: Cell, tile: Terrain) {
        self.open_count -= usize::from(self.is_open(cell));
        self.open_count += usize::from(tile == Terrain::Open);
        self.terrain[self.size.index(cell)] = tile;
    }

    #[inline(always)]
    fn adjacent(&self, cell: Cell, direction: Direction) -> Result<Cell, Crash> {
        let next = cell.toward(direction);

        if self.size.contains(next) {
            return Ok(next);
        }

        match self.edge {
            Edge::Solid => Err(Crash { cause: Cause::Edge, cell: next }),
            Edge::Wrap => Ok(Cell::new(
                next.row.rem_euclid(self.size.height as i32),
                next.column.rem_euclid(self.size.width as i32),
            )),
        }
    }
}
