//! Painting only what has changed.
//!
//! The software renderer repaints the bounds of each cached geometry that is
//! not the one it had before. It misjudges the bounds of uncached shapes, and
//! leaves trails behind them, so everything here is cached.

use super::grid::Grid;
use super::ground::{self, Ground};
use super::scene::Scene;
use crate::app::art::{self, Pen, Sprite};
use crate::app::theme::Theme;
use crate::game::{Cell, Size};
use iced::Renderer;
use iced::widget::canvas::{Cache, Geometry};

#[derive(Default)]
pub struct Tiles {
    layout: Option<Layout>,
    tiles: Vec<Tile>,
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
struct Layout {
    ground: Ground,
    theme: Theme,
    grid: Grid,
}

/// The cells along the side of a tile. Smaller tiles mean less to paint, but the renderer clears
/// a mask of the whole window twice for each that it touches. Where it touches all, one is best.
pub fn span(board: Size, repaints_everything: bool) -> u32 {
    let side = board.width.max(board.height);
    if repaints_everything { side } else { (side / 6).clamp(2, 10) }
}

impl Tiles {
    pub fn draw(
        &mut self,
        renderer: &Renderer,
        scene: &Scene,
        theme: &Theme,
        grid: Grid,
        span: u32,
    ) -> Vec<Geometry> {
        let layout = Layout { ground: scene.ground, theme: *theme, grid };
        let size = scene.ground.size;
        let places = Size::new(size.width.div_ceil(span), size.height.div_ceil(span));

        if self.layout != Some(layout) {
            let tiles = places.cells().map(|_| Tile::default()).collect();
            *self = Self { layout: Some(layout), tiles, rims: Default::default() };
        }

        for sprite in scene.sprites_at(grid.cell) {
            let bounds = sprite.bounds();
            let range = |from: f32, length: f32, count: u32| {
                let tile = |place: f32| ((place / span as f32) as u32).min(count - 1) as i32;
                tile(from)..=tile(from + length)
            };

            for row in range(bounds.y, bounds.height, places.height) {
                for column in range(bounds.x, bounds.width, places.width) {
                    self.tiles[places.index(Cell::new(row, column))].wanted.push(sprite);
                }
            }
        }

        let tiles = places.cells().zip(&mut self.tiles).map(|(place, tile)| {
            let first = Cell::new(place.row * span as i32, place.column * span as i32);
            let cells = Size::new(
                span.min(size.width - first.column as u32),
                span.min(size.height - first.row as u32),
            );
            tile.draw(renderer, &layout, first, cells)
        });

        let rims = ground::rim_strips(grid).into_iter().zip(&self.rims).map(|(strip, cache)| {
            cache.draw_with_bounds(renderer, strip, |frame| {
                scene.ground.paint_rim(frame, theme, grid, strip)
            })
        });

        tiles.chain(rims).collect()
    }
}

impl Tile {
    fn draw(&mut self, renderer: &Renderer, layout: &Layout, first: Cell, cells: Size) -> Geometry {
        if self.wanted != self.painted {
            std::mem::swap(&mut self.wanted, &mut self.painted);
            self.cache.clear();
        }
        self.wanted.clear();

        let Layout { ground, theme, grid } = layout;
        let bounds = grid.bounds_of_block(first, cells);

        self.cache.draw_with_bounds(renderer, bounds, |frame| {
            ground.paint_floor(frame, theme, *grid, first, cells);
            art::paint(&mut Pen::new(frame, bounds, grid.origin, grid.cell), theme, &self.painted);
        })
    }
}
