//! Painting only what has changed.
//!
//! The compositor paints a cached geometry again only if it is a new one. So the board is cut
//! into tiles, each with a cache that is cleared when its sprites change. Heads, and what is over
//! them, move on every frame: each is a geometry of its own, so that it is built only once.

use super::grid::{Grid, Ground};
use super::scene::Scene;
use super::{ground, surroundings};
use crate::app::art::{self, Pen, Shape, Sprite};
use crate::app::theme::Theme;
use crate::game::{Cell, Size};
use crate::platform::display;
use iced::widget::canvas::{Cache, Geometry};
use iced::{Point, Rectangle, Renderer};

#[derive(Default)]
pub struct Tiles {
    layout: Option<Layout>,
    tiles: Vec<Tile>,
    rims: [Cache; 4],
    floating: Vec<(Option<Sprite>, Cache)>,
}

struct Tile {
    /// The cell at its corner, and how many cells it has.
    block: (Cell, Size),
    bounds: Rectangle,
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
    board.width.max(board.height).div_ceil(if repaints_everything { 1 } else { 24 })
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
        let counts = layout.counts();

        if self.layout != Some(layout) {
            let tiles = counts.cells().map(|index| layout.tile(index)).collect();
            *self = Self { layout: Some(layout), tiles, ..Self::default() };
        }

        let (lower, floating) = scene.sprites.split_at(first_floating(&scene.sprites));
        for sprite in scene.markers(grid.apparent_cell).chain(lower.iter().copied()) {
            let (first, last) = layout.tiles_under(sprite.bounds());
            for row in first.row..last.row + 1 {
                for column in first.column..last.column + 1 {
                    self.tiles[counts.index(Cell::new(row, column))].wanted.push(sprite);
                }
            }
        }

        let tiles = self.tiles.iter_mut().map(|tile| {
            if tile.wanted != tile.painted {
                std::mem::swap(&mut tile.wanted, &mut tile.painted);
                tile.cache.clear();
            }
            tile.wanted.clear();
            layout.draw(renderer, tile)
        });

        let strips = |outer| ground::strips(grid.board(), outer);
        let sides = strips(grid.outer()).into_iter().zip(strips(grid.board().expand(grid.rim)));
        let rims = sides.zip(&self.rims).map(|((side, rim), cache)| {
            cache.draw_with_bounds(renderer, side, |frame| {
                surroundings::paint(frame, theme, scene.ground.edge, grid, side);
                scene.ground.paint_rim(frame, theme, grid, rim);
            })
        });

        self.floating.resize_with(floating.len(), Default::default);
        let floating =
            floating.iter().zip(&mut self.floating).filter_map(|(sprite, (painted, cache))| {
                if painted.replace(*sprite) != Some(*sprite) {
                    cache.clear();
                }
                layout.draw_floating(renderer, cache, *sprite)
            });

        tiles.chain(floating).chain(rims).collect()
    }
}

/// The first head that no body lies over.
fn first_floating(sprites: &[Sprite]) -> usize {
    let bodies = sprites.iter().rposition(|it| it.body_fill().is_some()).unwrap_or(0);
    let is_head = |&index: &usize| matches!(sprites[index].shape, Shape::Head(_));
    (bodies..sprites.len()).find(is_head).unwrap_or(sprites.len())
}

impl Layout {
    /// How many tiles there are across and down.
    fn counts(&self) -> Size {
        let Size { width, height } = self.ground.size;
        Size::new(width.div_ceil(self.span), height.div_ceil(self.span))
    }

    /// The first and the last of the tiles under `bounds`, which are in cells.
    fn tiles_under(&self, Rectangle { x, y, width, height }: Rectangle) -> (Cell, Cell) {
        let counts = self.counts();
        let tile = |at: f32, count: u32| ((at / self.span as f32) as u32).min(count - 1) as i32;
        let index = |x, y| Cell::new(tile(y, counts.height), tile(x, counts.width));
        (index(x, y), index(x + width, y + height))
    }

    fn tile(&self, index: Cell) -> Tile {
        let Self { ground, grid, span, .. } = *self;
        let first = Cell::new(index.row * span as i32, index.column * span as i32);
        let cells = Size::new(
            (ground.size.width - first.column as u32).min(span),
            (ground.size.height - first.row as u32).min(span),
        );

        let (block, bounds) = ((first, cells), grid.bounds_of_block(first, cells));
        Tile { block, bounds, cache: Cache::new(), painted: Vec::new(), wanted: Vec::new() }
    }

    fn draw_floating(
        &self,
        renderer: &Renderer,
        cache: &Cache,
        sprite: Sprite,
    ) -> Option<Geometry> {
        let Self { theme, grid, .. } = self;
        let bounds = sprite.bounds() * grid.cell + (grid.origin - Point::ORIGIN);
        let bounds = bounds.expand(grid.pixel).intersection(&grid.board())?;

        Some(cache.draw_with_bounds(renderer, bounds, |frame| {
            art::paint(&mut Pen::new(frame, bounds, grid.origin, grid.cell), theme, &[sprite]);
        }))
    }

    fn draw(&self, renderer: &Renderer, tile: &Tile) -> Geometry {
        let (Self { ground, theme, grid, .. }, &Tile { block: (first, cells), bounds, .. }) =
            (self, tile);

        tile.cache.draw_with_bounds(renderer, bounds, |frame| {
            ground.paint_floor(frame, theme, *grid, first, cells);
            art::paint(&mut Pen::new(frame, bounds, grid.origin, grid.cell), theme, &tile.painted);
        })
    }
}
