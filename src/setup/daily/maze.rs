//! The mazes of the dailies. Each family is a sketch whose lengths are left to the dice.

use crate::game::{Cell, Dice, Size, Terrain};
use crate::setup::Maze;
use strum::{Display, VariantArray};

/// A sketch that has a dead end or a gap is drawn again, so many times at most.
const TRIES: usize = 40;
/// A twist that needs room gets the roomiest of so many mazes.
const OPEN_TRIES: usize = 6;

/// The dailies go through them in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
pub enum Family {
    Pillars,
    Gates,
    Islands,
    Cross,
    Lanes,
    Citadel,
    Orchard,
    Pinwheel,
    Corners,
    Rooms,
    Spiral,
}

/// Every wall is put down twice, half a turn apart. Most families are then mirrored as well.
struct Sketch {
    size: Size,
    walls: Vec<Cell>,
    dice: Dice,
}

/// How much room a day's twists need.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Room {
    Any,
    /// Enough cells that a snake can circle, push a crate round or dodge on.
    Open,
}

pub fn generate(family: Family, size: Size, room: Room, dice: Dice) -> Maze {
    let mut sketch = Sketch { size, walls: Vec::new(), dice };
    let mut mazes = (0..TRIES).map(|_| sketch.draw(family)).filter(is_sound);

    let maze = match room {
        Room::Any => mazes.next(),
        Room::Open => mazes.take(OPEN_TRIES).max_by_key(clear_cells).map(with_clearing),
    };
    maze.unwrap_or_else(|| Maze::of_walls(size, [])).named(&family.to_string())
}

/// The cells off the rim that have no wall next to them.
fn clear_cells(maze: &Maze) -> usize {
    let is_clear = |&Cell { row, column }: &Cell| {
        let mut around = (row - 1..=row + 1)
            .flat_map(|row| (column - 1..=column + 1).map(move |it| Cell::new(row, it)));
        around.all(|cell| maze.size().contains(cell) && !maze.is_wall(cell))
    };
    maze.size().cells().filter(is_clear).count()
}

/// Takes walls away from the middle outward, until a seventh of the board is clear.
fn with_clearing(maze: Maze) -> Maze {
    let size = maze.size();
    let cleared = (3..=8)
        .rev()
        .map(|inset| Maze::of_walls(size, maze.walls().filter(|&it| size.inset(it) < inset)));
    let mut cleared =
        Vec::from_iter(cleared.filter(|it| is_sound(it) && it.walls().next().is_some()));

    let enough = cleared.iter().position(|it| 7 * clear_cells(it) >= size.area());
    cleared.truncate(enough.map_or(usize::MAX, |index| index + 1));
    cleared.pop().unwrap_or(maze)
}

/// Whether a snake can get to every cell and back.
fn is_sound(maze: &Maze) -> bool {
    let (mut board, size) = (maze.board(), maze.size());
    let Some(origin) = size.cells().find(|&cell| board.is_floor(cell)) else { return false };

    board.close_dead_ends(origin);
    size.cells().all(|cell| board.terrain(cell) != Terrain::Closed) && board.gaps().is_empty()
}

impl Sketch {
    fn draw(&mut self, family: Family) -> Maze {
        let (height, width) = (self.size.height as i32, self.size.width as i32);
        // The middle row and column, or the first of two.
        let (row, column) = ((height - 1) / 2, (width - 1) / 2);
        self.walls.clear();

        match family {
            Family::Pillars => {
                let (top, left) = (self.roll(2, row - 3), self.roll(2, column - 3));
                let (down, across) =
                    (self.roll(1, 2).min(row - 2 - top), self.roll(1, 2).min(column - 2 - left));
                self.block([top, top + down], [left, left + across]);
                self.trim();
            }
            Family::Gates => {
                let (line, post) = (self.roll(3, row - 2), self.roll(1, 2));
                let door = self.roll(2, 3);
                self.block([line, line], [0, post]);
                self.block([line, line], [post + door + 1, column]);
                self.block([line - 1, line + 1], [post + door + 1; 2]);
            }
            Family::Islands => {
                let top = self.roll(3, row - 2);
                let left = self.roll(3, 4);
                self.island(top, left);
                let top = self.roll(3, row - 2);
                self.island(top, width - 4);
                self.cut_corners();
            }
            Family::Cross => {
                let (inset, hub) = (self.roll(2, 3), self.roll(0, 1) * 2);
                self.block([inset, row - hub], [column, column]);
                self.block([row, row], [inset, column - hub]);
                self.cut_corners();
            }
            Family::Lanes => {
                let (inset, first, gap) = (self.roll(2, 3), self.roll(2, 3), self.roll(0, 1));
                for line in (first..row).step_by(3).filter(|line| height - 1 - 2 * line > 2) {
                    let is_broken = (line / 3 + gap) % 2 == 0;
                    self.block([line, line], [inset, if is_broken { column - 2 } else { column }]);
                }
            }
            Family::Citadel => {
                let (top, left) = (self.roll(3, row - 2), self.roll(3, column - 2));
                let is_shut = self.roll(0, 1) == 1;
                self.block([top - 1, top], [left - 1, left]);
                self.block([top, top], [left, column - 1 - width % 2]);
                self.block([top, if is_shut { row } else { row - 2 }], [left, left]);
            }
            Family::Orchard => {
                let (first, shift) = (self.roll(2, 3), self.roll(0, 1));
                for (line, nth) in (first..=row).step_by(3).zip(0..) {
                    let places = (2 + (nth * shift) % 2..=column).step_by(3);
                    places.for_each(|place| self.block([line, line], [place, place]));
                }
                self.trim();
            }
            Family::Pinwheel => {
                let (inset, offset) = (self.roll(0, 1) * 2, self.roll(1, 2));
                self.block([inset, row - 2], [width - 1 - column + offset; 2]);
                self.block([row - offset; 2], [inset, column - 2]);
                if inset > 0 {
                    let blade = self.roll(1, 2);
                    self.block(
                        [inset; 2],
                        [width - 1 - column + offset, width - 1 - column + offset + blade - 1],
                    );
                    self.block([row - offset - blade + 1, row - offset], [inset; 2]);
                }
            }
            Family::Corners => {
                let (top, left) = (self.roll(2, 3), self.roll(2, 3));
                let (bottom, right) =
                    (self.roll(top + 1, row - 1), self.roll(left + 1, column - 1));
                self.block([top, top], [left, right]);
                self.block([top, bottom], [left, left]);
                if self.roll(0, 1) == 1 {
                    self.block([row, row], [column, column]);
                }
            }
            Family::Rooms => {
                let (down, across) = (self.roll(1, row - 3), self.roll(1, column - 3));
                self.block([0, down], [column, column]);
                self.block([row, row], [0, across]);
                if row - down > 3 && column - across > 3 {
                    self.block([row, row], [column, column]);
                }
                self.cut_corners();
            }
            Family::Spiral => {
                let (top, left, hook) = (self.roll(2, 3), self.roll(2, 3), self.roll(1, 2));
                let bottom = (height - 4 - top).max(row);
                let right = width - 1 - left - self.roll(0, 2);
                self.block([top, top], [left, right]);
                self.block([top, bottom], [left, left]);
                self.block([bottom, bottom], [left, left + hook]);
            }
        }

        if !matches!(family, Family::Islands | Family::Pinwheel | Family::Spiral) {
            let mirrored = self.walls.iter().map(|it| Cell::new(it.row, width - 1 - it.column));
            self.walls.extend(Vec::from_iter(mirrored));
        }
        Maze::of_walls(self.size, self.walls.iter().flat_map(|&it| [it, self.size.mirror(it)]))
    }

    /// A number from `least` to `most`, or `least` if there is nothing between.
    fn roll(&mut self, least: i32, most: i32) -> i32 {
        least + self.dice.below((most - least + 1).max(1) as usize) as i32
    }

    /// Walls on these rows and columns, with both ends.
    fn block(&mut self, [top, bottom]: [i32; 2], [left, right]: [i32; 2]) {
        for row in top..=bottom {
            self.walls.extend((left..=right).map(|column| Cell::new(row, column)));
        }
    }

    /// A plus, with some of its corners filled in.
    fn island(&mut self, row: i32, column: i32) {
        self.block([row - 1, row + 1], [column, column]);
        self.block([row, row], [column - 1, column + 1]);

        for (down, across) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            if self.roll(0, 2) == 0 {
                self.block([row + down; 2], [column + across; 2]);
            }
        }
    }

    /// Steps in all four corners, or none.
    fn cut_corners(&mut self) {
        let (steps, last) = (self.roll(0, 2), self.size.width as i32 - 1);

        for row in 0..steps {
            self.block([row, row], [0, steps - 1 - row]);
            self.block([row, row], [last + 1 + row - steps, last]);
        }
    }

    /// Either cuts the corners, or makes a bay in the top and the bottom edge.
    fn trim(&mut self) {
        let column = (self.size.width as i32 - 1) / 2;

        match self.roll(0, 1) {
            0 => self.cut_corners(),
            _ => self.block([0, 0], [column - 1, column]),
        }
    }
}
