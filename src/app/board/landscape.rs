//! A chapter's stretch of the journey's map: its place, the path through it, and the snake so far.

use super::grid::{Grid, Ground};
use super::surroundings;
use crate::app::art::{self, Fill, Pen, Shape, Sprite, Symbol, center};
use crate::app::theme::{Theme, mix};
use crate::app::widget::Painting;
use crate::game::{self, Cell, Edge};
use crate::setup::{Chapter, Medal};
use iced::widget::canvas::Frame;
use iced::{Point, Rectangle, Size, Vector};
use std::cmp::Ordering;

/// The floor begins this many rows above the path.
const FIRST_ROW: i32 = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Landscape {
    pub chapter: Chapter,
    pub stops: [Stop; Chapter::STAGES],
    /// The number of stages that lie behind the snake's head.
    pub passed: usize,
    pub fill: Fill,
    /// The place of the stop that is in focus.
    pub focus: Option<usize>,
    /// The radius of a stage's disc.
    pub radius: f32,
    /// The side of the square that a stop takes presses in. No two of those overlap.
    pub target: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Closed,
    Open,
    Won(Medal),
}

/// How a landscape is laid out in its room.
struct Lie {
    grid: Grid,
    horizon: Rectangle,
    columns: i32,
    /// The rows between the upper stops and the lower.
    swing: i32,
}

impl Landscape {
    /// The middle of each stop, on a canvas of this size.
    pub fn stop_places(&self, room: Size) -> [Point; Chapter::STAGES] {
        let lie = self.lie(room);
        self.stop_cells(&lie).map(|cell| lie.grid.bounds_of(cell).center())
    }

    /// The height of the strip along its top, where its name goes.
    pub fn horizon(&self, room: Size) -> f32 {
        (0.27 * room.height).min(2.0 * self.radius).round()
    }

    fn lie(&self, room: Size) -> Lie {
        let horizon = Rectangle::with_size(Size::new(room.width, self.horizon(room)));
        let mut cell = (room.width / 22.0).min(1.55 * self.radius).floor();
        let between_stops = |cell: f32| (((room.width / cell).floor() - 7.0) / 5.0).floor() * cell;
        while between_stops(cell) < self.target && cell > 8.0 {
            cell -= 1.0;
        }
        let (columns, floor) = ((room.width / cell).floor(), room.height - horizon.height);
        let swing = ((floor - self.target.max(2.25 * self.radius)) / cell).floor().clamp(0.0, 3.0);

        let rows_above = FIRST_ROW as f32 + swing / 2.0 + 0.5;
        let origin = Point::new(
            ((room.width - columns * cell) / 2.0).round(),
            (horizon.height + floor / 2.0 - rows_above * cell).round(),
        );
        let grid = Grid::new(game::Size::new(columns as u32, 3 * FIRST_ROW as u32), origin, cell);
        Lie { grid, horizon, columns: columns as i32, swing: swing as i32 }
    }

    /// Every other chapter runs from the right.
    fn column(&self, lie: &Lie, from_start: i32) -> i32 {
        if self.chapter as usize % 2 == 1 { lie.columns - 1 - from_start } else { from_start }
    }

    fn stop_cells(&self, lie: &Lie) -> [Cell; Chapter::STAGES] {
        std::array::from_fn(|place| {
            let (place, gaps) = (place as i32, Chapter::STAGES as i32 - 1);
            let column = 3 + (place * (lie.columns - 7) + gaps / 2) / gaps;
            Cell::new(FIRST_ROW + place % 2 * lie.swing, self.column(lie, column))
        })
    }

    /// The path's cells, from above the top to below the bottom. The journey's two ends lie within.
    fn path(&self, lie: &Lie) -> Vec<Cell> {
        let (stops, last) = (self.stop_cells(lie), self.column(lie, lie.columns - 2));
        let first = match self.chapter {
            Chapter::Garden => Cell::new(FIRST_ROW, self.column(lie, -2)),
            _ => Cell::new(0, self.column(lie, 1)),
        };
        let exit = match self.chapter {
            Chapter::Summit => Cell::new(FIRST_ROW + lie.swing, last),
            _ => Cell::new(3 * FIRST_ROW, last),
        };

        let mut path = vec![first];
        for goal in [Cell::new(FIRST_ROW, first.column)].into_iter().chain(stops).chain([exit]) {
            while let Some(&at) = path.last().filter(|&&at| at != goal) {
                let across = (goal.column - at.column).signum();
                let down = if across == 0 { (goal.row - at.row).signum() } else { 0 };
                path.push(Cell::new(at.row + down, at.column + across));
            }
        }
        path
    }

    fn snake(&self, lie: &Lie, path: &[Cell]) -> Vec<Sprite> {
        let mut line: Vec<Point> = path.iter().copied().map(center).collect();

        match (self.passed / Chapter::STAGES).cmp(&(self.chapter as usize)) {
            Ordering::Less => return Vec::new(),
            Ordering::Greater => {}
            // Its nose is at the next stop.
            Ordering::Equal => {
                let next = self.stop_cells(lie)[self.passed % Chapter::STAGES];
                line.truncate(path.iter().take_while(|&&cell| cell != next).count());

                if let [.., before, head] = &mut line[..] {
                    *head +=
                        (*before - *head) * (self.radius / lie.grid.cell - 0.25).clamp(0.0, 0.9);
                }
            }
        }
        art::snake(self.fill, &line)
    }

    /// Something of the place, in each bend of the path that has room.
    fn sights(&self, lie: &Lie) -> Vec<Sprite> {
        let wall = Shape::Wall { joins: [false; 4] };
        let last = match self.chapter {
            Chapter::Garden => Shape::Critter { steps_left: 0, steps: 1 },
            Chapter::Edge => Shape::Portal,
            Chapter::Wood => Shape::Toadstool,
            Chapter::Haunt | Chapter::Summit => Shape::Monster { gaze: Vector::ZERO },
        };

        let stops = self.stop_cells(lie);
        let sights = stops.windows(2).zip([wall, Shape::Apple, wall, last, Shape::Apple]);
        let sights = sights.filter(|_| lie.swing > 0).map(|(stops, shape)| {
            let (from, to) = (center(stops[0]), center(stops[1]));
            shape.at(Point::new(from.x + 0.36 * (to.x - from.x), to.y)).scaled(0.85)
        });
        sights.collect()
    }

    fn paint_stop(&self, pen: &mut Pen<'_>, theme: &Theme, place: usize) {
        let (ui, is_focused) = (&theme.ui, self.focus == Some(place));
        let (size, edge) = match self.stops[place] {
            _ if is_focused => (1.12, ui.accent),
            Stop::Closed => (0.82, ui.panel),
            Stop::Open => (1.0, ui.text),
            Stop::Won(_) => (1.0, ui.raised),
        };

        if is_focused {
            pen.dot((0.0, 0.0), size + 0.12, ui.panel);
        }
        pen.dot((0.0, 0.0), size, edge);
        pen.dot((0.0, 0.0), size - if is_focused { 0.22 } else { 0.12 }, ui.panel);

        if let Stop::Won(medal) = self.stops[place] {
            let medal = Shape::from(Symbol::Medal(medal)).at(Point::new(1.12, 0.62));
            art::paint(pen, theme, &[medal.scaled(1.15)]);
        }
    }
}

impl Painting for Landscape {
    fn paint(&self, frame: &mut Frame, theme: &Theme) {
        let (theme, bounds) = (&theme.at(Some(self.chapter)), Rectangle::with_size(frame.size()));
        let lie = self.lie(bounds.size());
        let (grid, path) = (lie.grid, self.path(&lie));

        let first = Cell::new((-grid.origin.y / grid.cell) as i32, -1);
        let size = game::Size::new(lie.columns as u32 + 2, (bounds.height / grid.cell) as u32 + 2);
        let ground = Ground { size, edge: Edge::Solid, is_checkered: true, place: theme.chapter() };
        ground.paint_floor(frame, theme, grid, first, size);

        let sky = theme.place.map_or(theme.ui.raised, |place| place.outside);
        frame.fill_rectangle(Point::ORIGIN, lie.horizon.size(), sky);
        frame.with_save(|frame| surroundings::line_with_props(frame, theme, lie.horizon, 1));

        frame.with_save(|frame| {
            let pen = &mut Pen::new(frame, bounds, grid.origin, grid.cell);
            for Point { x, y } in path.iter().copied().map(center) {
                pen.dot((x, y), 0.15, mix(theme.board.light, theme.ui.text, 0.55));
            }
            art::paint(pen, theme, &[self.sights(&lie), self.snake(&lie, &path)].concat());
        });

        if self.stops == [Stop::Closed; _] {
            frame.fill_rectangle(
                Point::ORIGIN,
                bounds.size(),
                theme.ui.background.scale_alpha(0.4),
            );
        }
        let pen = &mut Pen::new(frame, bounds, Point::ORIGIN, 1.0);
        for (place, at) in self.stop_places(bounds.size()).into_iter().enumerate() {
            pen.within(at, self.radius, 0.0, |pen| self.paint_stop(pen, theme, place));
        }
    }
}
