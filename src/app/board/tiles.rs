//! Painting only what has changed.
//!
//! The compositor paints a cached geometry again only if it is a new one. So the board is cut
//! into tiles, each with a cache that is cleared when its sprites change.

use super::grid::{Grid, Ground};
use super::scene::Scene;
use super::{ground, surroundings};
use crate::app::art::{self, Pen, Sprite};
use crate::app::theme::Theme;
use crate::game::{Cell, Size};
use crate::platform::display;
use iced::widget::canvas::{Cache, Geometry};
use iced::{Rectangle, Renderer};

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
    /// The sprites that now reach into it.
    wanted: Vec<Sprite>,
}

/// When any of this changes, everything is painted again.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Layout {
    ground: Ground,
    theme: Theme,
    grid: Grid,
    span: u32,
}

/// The cells along the side of a tile. Small tiles mean less to paint on each frame, and more
/// shapes that are painted twice, since they lie in two.
pub fn span(board: Size, repaints_everything: bool) -> u32 {
    board.width.max(board.height).div_ceil(if repaints_everything { 1 } else { 12 })
}

impl Tiles {
    pub fn draw(
        &mut self,
        renderer: &Renderer,
        scene: &Scene,
        theme: &Theme,
        grid: Grid,
    ) -> Vec<Geometry> {
        let theme = &theme.at(scene.ground.place);
        let span = span(scene.ground.size, display::REPAINTS_EVERYTHING);
        let layout = Layout { ground: scene.ground, theme: *theme, grid, span };
        let places = layout.places();

        if self.layout != Some(layout) {
            let tiles = places.cells().map(|_| Tile::default()).collect();
            *self = Self { layout: Some(layout), tiles, ..Self::default() };
        }

        for sprite in scene.sprites_at(grid.apparent_cell) {
            for place in layout.places_under(sprite.bounds()) {
                self.tiles[places.index(place)].wanted.push(sprite);
            }
        }

        let tiles = places.cells().zip(&mut self.tiles).map(|(place, tile)| {
            if tile.wanted != tile.painted {
                std::mem::swap(&mut tile.wanted, &mut tile.painted);
                tile.cache.clear();
            }
            tile.wanted.clear();
            layout.draw(renderer, tile, place)
        });

        let strips = |outer| ground::strips(grid.board(), outer);
        let sides = strips(grid.outer()).into_iter().zip(strips(grid.board().expand(grid.rim)));
        let rims = sides.zip(&self.rims).map(|((side, rim), cache)| {
            cache.draw_with_bounds(renderer, side, |frame| {
                surroundings::paint(frame, theme, scene.ground.edge, grid, side);
                scene.ground.paint_rim(frame, theme, grid, rim);
            })
        });

        tiles.chain(rims).collect()
    }
}

impl Layout {
    /// How many tiles there are across and down.
    fn places(&self) -> Size {
        let Size { width, height } = self.ground.size;
        Size::new(width.div_ceil(self.span), height.div_ceil(self.span))
    }

    /// `bounds` are in cells.
    fn places_under(&self, bounds: Rectangle) -> impl Iterator<Item = Cell> {
        let places = self.places();
        let tile = |at: f32, count: u32| ((at / self.span as f32) as u32).min(count - 1) as i32;

        let rows = tile(bounds.y, places.height)..=tile(bounds.y + bounds.height, places.height);
        let columns = tile(bounds.x, places.width)..=tile(bounds.x + bounds.width, places.width);
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
    }

    fn draw(&self, renderer: &Renderer, tile: &Tile, place: Cell) -> Geometry {
        let Self { ground, theme, grid, span } = self;
        let first = Cell::new(place.row * *span as i32, place.column * *span as i32);
        let cells = Size::new(
            (ground.size.width - first.column as u32).min(*span),
            (ground.size.height - first.row as u32).min(*span),
        );
        let bounds = grid.bounds_of_block(first, cells);

        tile.cache.draw_with_bounds(renderer, bounds, |frame| {
            ground.paint_floor(frame, theme, *grid, first, cells);
            art::paint(&mut Pen::new(frame, bounds, grid.origin, grid.cell), theme, &tile.painted);
        })
    }
}
