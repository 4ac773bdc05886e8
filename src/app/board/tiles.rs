//! Fitting the board to the window, and painting only what has changed.
//!
//! The software renderer repaints the bounds of each cached geometry that is
//! not the one it had before. It misjudges the bounds of uncached shapes, and
//! leaves trails behind them, so everything here is cached.

use super::scene::{Ground, Scene};
use crate::app::art::Sprite;
use crate::app::art::{self, Pen, pen};
use crate::app::theme::{Style, Theme};
use crate::app::widget::Ui;
use crate::game::{Cell, Edge};
use iced::widget::canvas::{Cache, Frame, Geometry, Path};
use iced::{Point, Rectangle, Renderer, Size, Vector};

#[derive(Default)]
pub struct Tiles {
    layout: Option<Layout>,
    tiles: Vec<Tile>,
    /// Top, bottom, left and right. A single frame would overlap every tile.
    rims: [Cache; 4],
}

#[derive(Default)]
struct Tile {
    cache: Cache,
    painted: Vec<Sprite>,
    wanted: Vec<Sprite>,
}

/// When any of this changes, everything is painted again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Layout {
    ground: Ground,
    theme: Theme,
    /// The corner of the board on the canvas.
    pub origin: Point,
    /// The side of a cell.
    pub cell: f32,
    rim: f32,
    /// One pixel of the screen.
    pixel: f32,
}

impl Layout {
    /// Cells are square, and begin and end on whole pixels of the screen.
    pub fn fit(ground: Ground, theme: &Theme, ui: Ui, bounds: Rectangle) -> Self {
        let snap = |length: f32| (length * ui.density).floor() / ui.density;
        let pixel = ui.density.recip();
        let (columns, rows) = (ground.size.width as f32, ground.size.height as f32);

        let rim = snap(ui.px(4.0)).max(pixel);
        let room = bounds.shrink(rim + pixel);
        let cell = snap((room.width / columns).min(room.height / rows)).max(pixel);
        let origin = Point::new(
            snap(bounds.center_x() - cell * columns / 2.0) - bounds.x,
            snap(bounds.center_y() - cell * rows / 2.0) - bounds.y,
        );

        Self { ground, theme: *theme, origin, cell, rim, pixel }
    }

    /// The cells along the side of a tile. Smaller tiles mean less to paint,
    /// but the renderer clears a mask of the whole window for each that it touches.
    fn span(self) -> u32 {
        (self.ground.size.width.max(self.ground.size.height) / 6).clamp(2, 10)
    }

    fn board(self) -> Rectangle {
        let size = self.ground.size;
        Rectangle::new(self.origin, Size::new(size.width as f32, size.height as f32) * self.cell)
    }
}

impl Tiles {
    pub fn draw(
        &mut self,
        renderer: &Renderer,
        scene: &Scene,
        theme: &Theme,
        ui: Ui,
        bounds: Rectangle,
    ) -> Vec<Geometry> {
        let layout = Layout::fit(scene.ground, theme, ui, bounds);
        let (size, span) = (scene.ground.size, layout.span());
        let grid = crate::game::Size::new(size.width.div_ceil(span), size.height.div_ceil(span));

        if self.layout != Some(layout) {
            let tiles = grid.cells().map(|_| Tile::default()).collect();
            *self = Self { layout: Some(layout), tiles, rims: Default::default() };
        }

        for sprite in &scene.sprites {
            let bounds = sprite.bounds();
            let range = |from: f32, length: f32, count: u32| {
                let tile = |place: f32| ((place / span as f32) as u32).min(count - 1) as i32;
                tile(from)..=tile(from + length)
            };

            for row in range(bounds.y, bounds.height, grid.height) {
                for column in range(bounds.x, bounds.width, grid.width) {
                    self.tiles[grid.index(Cell::new(row, column))].wanted.push(*sprite);
                }
            }
        }

        let tiles = grid.cells().zip(&mut self.tiles).map(|(place, tile)| {
            let first = Cell::new(place.row * span as i32, place.column * span as i32);
            let cells = crate::game::Size::new(
                span.min(size.width - first.column as u32),
                span.min(size.height - first.row as u32),
            );
            tile.draw(renderer, layout, first, cells)
        });

        let rims = rim_strips(layout).into_iter().zip(&self.rims).map(|(strip, cache)| {
            cache.draw_with_bounds(renderer, strip, |frame| paint_rim(frame, layout, strip))
        });

        tiles.chain(rims).collect()
    }
}

impl Tile {
    fn draw(
        &mut self,
        renderer: &Renderer,
        layout: Layout,
        first: Cell,
        cells: crate::game::Size,
    ) -> Geometry {
        if self.wanted != self.painted {
            std::mem::swap(&mut self.wanted, &mut self.painted);
            self.cache.clear();
        }
        self.wanted.clear();

        let corner = |row: i32, column: i32| {
            layout.origin + Vector::new(column as f32, row as f32) * layout.cell
        };
        let size = Size::new(cells.width as f32, cells.height as f32) * layout.cell;
        let bounds = Rectangle::new(corner(first.row, first.column), size);

        self.cache.draw_with_bounds(renderer, bounds, |frame| {
            let colors = &layout.theme.board;
            frame.fill_rectangle(bounds.position(), size, colors.light);

            for cell in cells.cells() {
                let (row, column) = (first.row + cell.row, first.column + cell.column);
                if layout.ground.is_checkered && (row + column) % 2 == 1 {
                    frame.fill_rectangle(
                        corner(row, column),
                        Size::new(layout.cell, layout.cell),
                        colors.dark,
                    );
                }
            }

            art::paint(
                &mut Pen::new(frame, bounds, layout.origin, layout.cell),
                &layout.theme,
                &self.painted,
            );
        })
    }
}

fn rim_strips(layout: Layout) -> [Rectangle; 4] {
    let (board, rim) = (layout.board(), layout.rim);
    let outer = board.expand(rim);

    [
        Rectangle { height: rim, ..outer },
        Rectangle { y: board.y + board.height, height: rim, ..outer },
        Rectangle { x: outer.x, width: rim, ..board },
        Rectangle { x: board.x + board.width, width: rim, ..board },
    ]
}

/// A solid edge is a solid line, and one that wraps is a row of dashes.
fn paint_rim(frame: &mut Frame, layout: Layout, strip: Rectangle) {
    let (board, color) = (layout.board(), layout.theme.board.rim);

    match layout.ground.edge {
        Edge::Solid => {
            let radius = if layout.theme.style == Style::Round { layout.rim * 1.5 } else { 0.0 };
            let outer = board.expand(layout.rim);
            frame.fill(&Path::new(|path| pen::rounded(path, outer, [radius; 4])), color);
        }
        Edge::Wrap => {
            let period = layout.cell * (layout.rim * 3.0 / layout.cell).ceil();
            let dash = (period / 3.0).max(layout.pixel);

            for index in 0..(board.width.max(board.height) / period) as u32 {
                let along = (index as f32 + 0.5) * period - dash / 2.0;
                let mark = if strip.width > strip.height {
                    Rectangle { x: board.x + along, width: dash, ..strip }
                } else {
                    Rectangle { y: board.y + along, height: dash, ..strip }
                };

                if mark.intersects(&board.expand(layout.rim))
                    && along < strip.width.max(strip.height) - layout.rim * 2.0
                {
                    frame.fill_rectangle(mark.position(), mark.size(), color);
                }
            }
        }
    }
}
