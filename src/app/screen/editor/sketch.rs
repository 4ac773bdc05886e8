//! A maze that is being drawn, with its brush, its mirrors and its history.

use crate::app::board::Stroke;
use crate::game::{Cell, Direction, Size, Tile};
use crate::profile::Drawing;
use crate::setup::maze::{Axis, NAME_LENGTH, Survey};
use crate::setup::{Maze, Mode, levels};
use std::cell::OnceCell;
use std::collections::{BTreeSet, VecDeque};
use std::mem;

const UNDO_STEPS: usize = 500;
const UNNAMED: &str = "My maze";

#[derive(Debug)]
pub struct Sketch {
    drawing: Drawing,
    /// Made when it is first asked for, so that a drag pays for one a frame.
    survey: OnceCell<Survey>,
    cursor: Cell,
    brush: Brush,
    mirrors: BTreeSet<Axis>,
    /// Oldest first.
    undo: VecDeque<Maze>,
    redo: Vec<Maze>,
    /// Whether the stroke under way has its place in `undo`.
    is_recorded: bool,
    /// The maze as it was when the resizing under way began.
    uncut: Option<Maze>,
}

/// What moving the cursor does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Brush {
    Up,
    Paints(Tile),
    CarriesStart,
}

impl Sketch {
    pub fn new(Drawing { name, maze }: Drawing) -> Self {
        let maze = maze.with_start();
        let mut sketch = Self {
            cursor: maze.size().clamp(Cell::new(maze.start().row - 2, maze.start().column + 2)),
            drawing: Drawing { name: String::new(), maze },
            survey: OnceCell::new(),
            brush: Brush::Up,
            mirrors: BTreeSet::new(),
            undo: VecDeque::new(),
            redo: Vec::new(),
            is_recorded: false,
            uncut: None,
        };

        sketch.rename(&name);
        sketch
    }

    /// A copy of a built-in maze gets another name, or it could not be told from it.
    pub fn beginning_from(maze: Option<Maze>) -> Self {
        let name = match &maze {
            None => String::new(),
            Some(maze) if levels::built_in().any(|it| it.name() == maze.name()) => {
                format!("My {}", maze.name())
            }
            Some(maze) => maze.name().into(),
        };
        Self::new(Drawing { name, maze: maze.unwrap_or_else(|| Maze::blank(Mode::Classic.size())) })
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// With its name.
    pub fn maze(&self) -> Maze {
        let maze = self.drawing.maze.clone().named(&self.drawing.name);
        if maze.name().is_empty() { maze.named(UNNAMED) } else { maze }
    }

    pub fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| self.drawing.maze.survey())
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn is_mirrored(&self, axis: Axis) -> bool {
        self.mirrors.contains(&axis)
    }

    pub fn rename(&mut self, name: &str) {
        self.drawing.name = name.chars().filter(|it| !it.is_control()).take(NAME_LENGTH).collect();
    }

    /// A stroke that begins on floor paints, one on a wall erases, and one on the start carries that.
    pub fn follow(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Begin(cell) if cell == self.drawing.maze.start() => {
                self.put_down(cell, Brush::CarriesStart)
            }
            Stroke::Begin(cell) => self.put_down(cell, self.opposite_of(cell)),
            Stroke::BeginErasing(cell) => self.put_down(cell, Brush::Paints(Tile::Open)),
            Stroke::Move(cell) => self.draw_to(cell),
            Stroke::End => self.brush = Brush::Up,
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        self.draw_to(self.cursor.toward(direction));
    }

    pub fn toggle_wall(&mut self) {
        self.put_down(self.cursor, self.opposite_of(self.cursor));
        self.brush = Brush::Up;
    }

    pub fn toggle_brush(&mut self) {
        self.follow(if self.brush == Brush::Up { Stroke::Begin(self.cursor) } else { Stroke::End });
    }

    pub fn move_start(&mut self) {
        let cell = self.cursor;
        self.change_once(|maze| maze.move_start(cell));
    }

    /// However many steps it takes, it is one to undo, and gives back what it cut.
    pub fn resize(&mut self, size: Size) {
        let uncut = self.uncut.take();
        (self.brush, self.is_recorded) = (Brush::Up, uncut.is_some());

        let uncut = uncut.unwrap_or_else(|| self.drawing.maze.clone());
        self.change(|maze| {
            *maze = uncut.clone();
            maze.resize(size);
        });
        self.uncut = self.is_recorded.then_some(uncut);
    }

    /// Turning it on mirrors what is there, and from then on each stroke.
    pub fn toggle_mirror(&mut self, axis: Axis) {
        if !self.mirrors.remove(&axis) {
            self.mirrors.insert(axis);
            self.change_once(|maze| maze.mirror(axis));
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop_back() {
            let later = self.replace(earlier);
            self.redo.push(later);
        }
        self.brush = Brush::Up;
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            let earlier = self.replace(later);
            self.undo.push_back(earlier);
        }
        self.brush = Brush::Up;
    }

    fn opposite_of(&self, cell: Cell) -> Brush {
        Brush::Paints(if self.drawing.maze.is_wall(cell) { Tile::Open } else { Tile::Wall })
    }

    fn put_down(&mut self, cell: Cell, brush: Brush) {
        (self.cursor, self.brush, self.is_recorded) = (cell, brush, false);
        self.draw_to(cell);
    }

    fn draw_to(&mut self, cell: Cell) {
        let size = self.drawing.maze.size();
        let (from, to) = (self.cursor, size.clamp(cell));
        self.cursor = to;

        match self.brush {
            Brush::Up => {}
            // It rubs out no wall that it is carried over.
            Brush::CarriesStart if self.drawing.maze.is_wall(to) => {}
            Brush::CarriesStart => self.change(|maze| maze.move_start(to)),
            Brush::Paints(tile) => {
                let mut cells = line(from, to);
                for axis in &self.mirrors {
                    cells.extend(cells.clone().into_iter().map(|cell| axis.mirror(cell, size)));
                }
                self.change(|maze| cells.into_iter().for_each(|cell| maze.paint(cell, tile)));
            }
        }
    }

    fn change_once(&mut self, change: impl FnOnce(&mut Maze)) {
        (self.brush, self.is_recorded) = (Brush::Up, false);
        self.change(change);
    }

    /// A whole stroke is undone at once, and one that changes nothing takes no step to undo.
    fn change(&mut self, change: impl FnOnce(&mut Maze)) {
        let mut maze = self.drawing.maze.clone();
        change(&mut maze);

        if maze == self.drawing.maze {
            return;
        }

        let earlier = self.replace(maze);
        if !mem::replace(&mut self.is_recorded, true) {
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS - 1));
            self.undo.push_back(earlier);
            self.redo.clear();
        }
    }

    fn replace(&mut self, maze: Maze) -> Maze {
        (self.survey, self.cursor) = (OnceCell::new(), maze.size().clamp(self.cursor));
        self.uncut = None;
        mem::replace(&mut self.drawing.maze, maze)
    }
}

/// The cells from one to the other, since a quick pointer jumps.
fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (rows, columns) = (to.row - from.row, to.column - from.column);
    let steps = rows.abs().max(columns.abs()).max(1);
    let part = |length: i32, step: i32| ((length * step) as f32 / steps as f32).round() as i32;

    (0..=steps)
        .map(|step| Cell::new(from.row + part(rows, step), from.column + part(columns, step)))
        .collect()
}
