//! A maze or a puzzle that is being drawn, with its brush, its mirrors and its history.

use super::body;
use crate::app::board::Stroke;
use crate::app::language::t;
use crate::app::words;
use crate::game::{Cell, Direction, Size, Terrain};
use crate::profile::{Drawing, Pieces};
use crate::puzzle::{self, BuiltIn, Level};
use crate::setup::maze::{Axis, NAME_LENGTH, Survey};
use crate::setup::{Maze, Mode, levels};
use std::cell::OnceCell;
use std::collections::{BTreeSet, VecDeque};
use std::mem;
use strum::VariantArray;

const UNDO_STEPS: usize = 500;

#[derive(Debug)]
pub struct Sketch {
    drawing: Drawing,
    /// Made when it is first asked for, so that a drag pays for one a frame.
    survey: OnceCell<Survey>,
    cursor: Cell,
    brush: Brush,
    pen: Pen,
    mirrors: BTreeSet<Axis>,
    /// The drawings that undoing goes back to, oldest first.
    undo: VecDeque<Drawing>,
    redo: Vec<Drawing>,
    /// Whether the stroke under way has its place in `undo`.
    is_recorded: bool,
    /// The drawing as it was when the resizing that is under way began.
    uncut: Option<Drawing>,
}

/// What a stroke puts into a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Pen {
    Walls,
    Apples,
    Snake,
}

/// What moving the cursor does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Brush {
    Up,
    Paints(Terrain),
    CarriesStart,
    LaysApples,
    TakesApples,
    DrawsBody,
}

impl Sketch {
    pub fn new(drawing: Drawing) -> Self {
        let (name, maze) = (drawing.name.clone(), drawing.maze.clone().with_start());
        let mut sketch = Self {
            cursor: maze.size().clamp(Cell::new(maze.start().row - 2, maze.start().column + 2)),
            drawing: Drawing { maze, source: None, ..drawing },
            survey: OnceCell::new(),
            brush: Brush::Up,
            pen: Pen::Walls,
            mirrors: BTreeSet::new(),
            undo: VecDeque::new(),
            redo: Vec::new(),
            is_recorded: false,
            uncut: None,
        };

        sketch.rename(&name);
        sketch.drawing.tidy();
        sketch
    }

    /// A copy of a built-in one gets another name, or it could not be told from it.
    pub fn beginning_from(drawing: Option<Drawing>) -> Self {
        let blank = || Drawing::of(&Level::Maze(Maze::blank(Mode::Classic.size())));
        let mut drawing = drawing.unwrap_or_else(blank);

        let built_in = match drawing.pieces {
            None => levels::built_in()
                .find(|it| it.name() == drawing.name)
                .map(|it| words::maze(&it).to_owned()),
            Some(_) => BuiltIn::all()
                .find(|it| it.puzzle.name() == drawing.name)
                .map(|it| words::puzzles::built_in(it.number).into()),
        };
        if let Some(name) = built_in.filter(|_| drawing.source.is_none()) {
            drawing.name = t!("editor-copy-of", name = name);
        }
        Self::new(drawing)
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// One that has no name is stored under the same one in every language.
    pub fn named(&self) -> Drawing {
        let name = match (self.drawing.maze().name(), self.is_puzzle()) {
            ("", false) => words::MY_MAZE.into(),
            ("", true) => words::puzzles::MINE.into(),
            (name, _) => name.into(),
        };
        Drawing { name, ..self.drawing.clone() }
    }

    /// The drawing's name, as the window shows it.
    pub fn name(&self) -> String {
        match (self.drawing.maze().name(), self.is_puzzle()) {
            ("" | words::MY_MAZE, false) => t!("editor-my-maze").into(),
            ("" | words::puzzles::MINE, true) => t!("editor-my-puzzle").into(),
            (name, _) => name.into(),
        }
    }

    pub fn level(&self) -> Result<Level, puzzle::Fault> {
        self.named().level()
    }

    pub fn is_puzzle(&self) -> bool {
        self.drawing.pieces.is_some()
    }

    pub fn pen(&self) -> Pen {
        if self.is_puzzle() { self.pen } else { Pen::Walls }
    }

    pub fn take_pen(&mut self, pen: Pen) {
        (self.pen, self.brush) = (pen, Brush::Up);
    }

    pub fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| self.drawing.maze().survey())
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

    /// A stroke that begins on floor paints, and one on a wall or an apple erases. One on the start
    /// carries that, unless the body is being drawn.
    pub fn follow(&mut self, stroke: Stroke) {
        match (stroke, self.pen()) {
            (Stroke::Begin(cell), Pen::Walls | Pen::Apples)
                if cell == self.drawing.maze.start() =>
            {
                self.put_down(cell, Brush::CarriesStart)
            }
            (Stroke::Begin(cell), _) => self.put_down(cell, self.brush_for(cell)),
            (Stroke::BeginErasing(cell), Pen::Apples) => self.put_down(cell, Brush::TakesApples),
            (Stroke::BeginErasing(cell), _) => self.put_down(cell, Brush::Paints(Terrain::Open)),
            (Stroke::Move(cell), _) => self.draw_to(cell),
            (Stroke::End, _) => self.brush = Brush::Up,
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        self.draw_to(self.cursor.toward(direction));
    }

    pub fn dab(&mut self) {
        self.put_down(self.cursor, self.brush_for(self.cursor));
        self.brush = Brush::Up;
    }

    pub fn toggle_brush(&mut self) {
        self.follow(if self.brush == Brush::Up { Stroke::Begin(self.cursor) } else { Stroke::End });
    }

    pub fn move_start(&mut self) {
        let cell = self.cursor;
        self.change_once(|it| it.maze.move_start(cell));
    }

    /// However many steps it takes, it is one to undo, and gives back what it cut.
    pub fn resize(&mut self, size: Size) {
        let uncut = self.uncut.take();
        (self.brush, self.is_recorded) = (Brush::Up, uncut.is_some());

        let uncut = uncut.unwrap_or_else(|| self.drawing.clone());
        self.change(|it| {
            *it = Drawing { name: it.name.clone(), ..uncut.clone() };
            it.maze.resize(size);
        });
        self.uncut = self.is_recorded.then_some(uncut);
    }

    /// Turning it on mirrors what is there, and from then on each stroke.
    pub fn toggle_mirror(&mut self, axis: Axis) {
        if !self.mirrors.remove(&axis) {
            self.mirrors.insert(axis);
            self.change_once(|it| it.maze.mirror(axis));
        }
    }

    pub fn toggle_wrap(&mut self) {
        self.change_once(|it| it.wraps = !it.wraps);
    }

    /// A maze that becomes a puzzle is cut to the size of one, and gets a body if there is room.
    pub fn toggle_puzzle(&mut self) {
        self.change_once(|it| {
            if it.pieces.take().is_none() {
                let (Size { width, height }, most) = (it.maze.size(), *puzzle::SIDES.end());
                it.maze.resize(Size::new(width.min(most), height.min(most)));
                it.pieces = Drawing::blank_puzzle().pieces;
            }
        });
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

    fn brush_for(&self, cell: Cell) -> Brush {
        let has_apple = self.drawing.pieces.as_ref().is_some_and(|it| it.apples.contains(&cell));

        match self.pen() {
            Pen::Walls if self.drawing.maze.is_wall(cell) => Brush::Paints(Terrain::Open),
            Pen::Walls => Brush::Paints(Terrain::Wall),
            Pen::Apples if has_apple => Brush::TakesApples,
            Pen::Apples => Brush::LaysApples,
            Pen::Snake => Brush::DrawsBody,
        }
    }

    fn put_down(&mut self, cell: Cell, brush: Brush) {
        (self.cursor, self.brush, self.is_recorded) = (cell, brush, false);
        self.draw_to(cell);
    }

    fn draw_to(&mut self, cell: Cell) {
        let size = self.drawing.maze.size();
        let (from, to) = (self.cursor, size.clamp(cell));
        self.cursor = to;

        let mut cells = line(from, to);
        for axis in &self.mirrors {
            cells.extend(cells.clone().into_iter().map(|cell| axis.mirror(cell, size)));
        }

        match self.brush {
            Brush::Up => {}
            // The start rubs out no wall that it is carried over.
            Brush::CarriesStart if self.drawing.maze.is_wall(to) => {}
            Brush::CarriesStart => self.change(|it| it.maze.move_start(to)),
            Brush::DrawsBody => self.change(|it| body::draw(it, from, to)),
            Brush::Paints(tile) => {
                self.change(|it| cells.into_iter().for_each(|cell| it.maze.paint(cell, tile)))
            }
            Brush::LaysApples => self.change_pieces(|it| it.apples.extend(cells)),
            Brush::TakesApples => {
                self.change_pieces(|it| it.apples.retain(|it| !cells.contains(it)))
            }
        }
    }

    fn change_pieces(&mut self, change: impl FnOnce(&mut Pieces)) {
        self.change(|it| change(it.pieces.get_or_insert_default()));
    }

    fn change_once(&mut self, change: impl FnOnce(&mut Drawing)) {
        (self.brush, self.is_recorded) = (Brush::Up, false);
        self.change(change);
    }

    /// A whole stroke is undone at once, and one that changes nothing takes no step to undo.
    fn change(&mut self, change: impl FnOnce(&mut Drawing)) {
        let mut drawing = self.drawing.clone();
        change(&mut drawing);
        drawing.tidy();

        if drawing == self.drawing {
            return;
        }

        let earlier = self.replace(drawing);
        if !mem::replace(&mut self.is_recorded, true) {
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS - 1));
            self.undo.push_back(earlier);
            self.redo.clear();
        }
    }

    /// The name is no part of the history.
    fn replace(&mut self, drawing: Drawing) -> Drawing {
        (self.survey, self.cursor) = (OnceCell::new(), drawing.maze.size().clamp(self.cursor));
        self.uncut = None;
        let name = self.drawing.name.clone();
        mem::replace(&mut self.drawing, Drawing { name, ..drawing })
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
