//! Painting only what has changed.
//!
//! The software renderer repaints the bounds of each cached geometry that is not
//! the one it had in that place of the list before. It misjudges the bounds of uncached
//! shapes, and leaves trails behind them, so everything here is cached.
//!
//! For each geometry that it touches, it clears a mask of the whole window twice, and paints
//! all of every shape that reaches in. So neighbouring tiles that change are painted as one.

use super::grid::Grid;
use super::ground::{self, Ground};
use super::scene::Scene;
use crate::app::art::{self, Pen, Sprite};
use crate::app::theme::Theme;
use crate::app::widget::Ui;
use crate::game::{Cell, Size};
use crate::platform::display;
use iced::widget::canvas::{Cache, Geometry};
use iced::{Rectangle, Renderer};

#[derive(Default)]
pub struct Tiles {
    layout: Option<Layout>,
    tiles: Vec<Tile>,
    /// The tiles that changed last. Each patch stands in the list in place of its first tile.
    patches: Vec<(Block, Cache)>,
    /// Stands in place of a patch's other tiles.
    nothing: Cache,
    rims: [Cache; 4],
}

#[derive(Default)]
struct Tile {
    cache: Cache,
    painted: Vec<Sprite>,
    /// The indices of the sprites that now reach into it.
    wanted: Vec<usize>,
}

/// When any of this changes, everything is painted again.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Layout {
    ground: Ground,
    theme: Theme,
    grid: Grid,
    span: u32,
}

/// A rectangle of tiles, by its corners.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Block {
    pub first: Cell,
    pub last: Cell,
}

/// The cells along the side of a tile. Small tiles mean less to paint on each frame,
/// and more masks to clear when all are painted, which in a large window is slow.
pub fn span(board: Size, window_pixels: f32, repaints_everything: bool) -> u32 {
    /// The pixels of mask that may be cleared for a whole board.
    const BUDGET: f32 = 5e8;

    let tiles =
        if repaints_everything { 1 } else { ((BUDGET / window_pixels).sqrt() as u32).clamp(6, 10) };
    board.width.max(board.height).div_ceil(tiles)
}

impl Tiles {
    /// The scene, as large as it fits in `bounds`.
    pub fn draw(
        &mut self,
        renderer: &Renderer,
        scene: &Scene,
        theme: &Theme,
        ui: Ui,
        bounds: Rectangle,
    ) -> Vec<Geometry> {
        let grid = Grid::fit(scene.ground.size, ui, bounds);
        let span = span(scene.ground.size, ui.pixels(), display::REPAINTS_EVERYTHING);
        let layout = Layout { ground: scene.ground, theme: *theme, grid, span };
        let (places, sprites) =
            (layout.places(), scene.sprites_at(grid.apparent_cell).collect::<Vec<_>>());
        let is_new = self.layout != Some(layout);

        if is_new {
            let tiles = places.cells().map(|_| Tile::default()).collect();
            *self = Self { layout: Some(layout), tiles, ..Self::default() };
        }

        let changed = self.sort(&sprites, &layout);
        if !is_new && !changed.is_empty() {
            self.patches = blocks(changed).into_iter().map(|block| (block, Cache::new())).collect();
        }

        let tiles = places.cells().zip(&self.tiles).map(|(place, tile)| {
            match self.patches.iter().find(|(block, _)| block.contains(place)) {
                None => {
                    layout.draw(renderer, &tile.cache, Block::of(place), || tile.painted.clone())
                }
                Some((block, cache)) if block.first == place => {
                    layout.draw(renderer, cache, *block, || {
                        let tiles = block.places().map(|place| &self.tiles[places.index(place)]);
                        let mut indices: Vec<usize> =
                            tiles.flat_map(|tile| tile.wanted.iter().copied()).collect();
                        indices.sort_unstable();
                        indices.dedup();
                        indices.into_iter().map(|index| sprites[index]).collect()
                    })
                }
                Some(_) => self.nothing.draw_with_bounds(renderer, Rectangle::default(), |_| {}),
            }
        });

        let rims = ground::rim_strips(grid).into_iter().zip(&self.rims).map(|(strip, cache)| {
            cache.draw_with_bounds(renderer, strip, |frame| {
                scene.ground.paint_rim(frame, theme, grid, strip)
            })
        });

        tiles.chain(rims).collect()
    }

    /// Hands each tile its sprites, and returns the tiles for which those are new.
    fn sort(&mut self, sprites: &[Sprite], layout: &Layout) -> Vec<Cell> {
        let places = layout.places();
        self.tiles.iter_mut().for_each(|tile| tile.wanted.clear());

        for (index, sprite) in sprites.iter().enumerate() {
            for place in layout.block_under(sprite.bounds()).places() {
                self.tiles[places.index(place)].wanted.push(index);
            }
        }

        let mut changed = Vec::new();
        for (place, tile) in places.cells().zip(&mut self.tiles) {
            let wanted = tile.wanted.iter().map(|&index| sprites[index]);

            if !wanted.clone().eq(tile.painted.iter().copied()) {
                tile.painted.clear();
                tile.painted.extend(wanted);
                tile.cache.clear();
                changed.push(place);
            }
        }
        changed
    }
}

impl Layout {
    /// How many tiles there are across and down.
    fn places(&self) -> Size {
        Size::new(
            self.ground.size.width.div_ceil(self.span),
            self.ground.size.height.div_ceil(self.span),
        )
    }

    /// `bounds` are in cells.
    fn block_under(&self, bounds: Rectangle) -> Block {
        let places = self.places();
        let tile = |at: f32, count: u32| ((at / self.span as f32) as u32).min(count - 1) as i32;
        let place = |x, y| Cell::new(tile(y, places.height), tile(x, places.width));

        Block {
            first: place(bounds.x, bounds.y),
            last: place(bounds.x + bounds.width, bounds.y + bounds.height),
        }
    }

    fn draw(
        &self,
        renderer: &Renderer,
        cache: &Cache,
        block: Block,
        sprites: impl FnOnce() -> Vec<Sprite>,
    ) -> Geometry {
        let Self { ground, theme, grid, span } = self;
        let first = Cell::new(block.first.row * *span as i32, block.first.column * *span as i32);
        let cells = Size::new(
            ((block.last.column as u32 + 1) * span).min(ground.size.width) - first.column as u32,
            ((block.last.row as u32 + 1) * span).min(ground.size.height) - first.row as u32,
        );
        let bounds = grid.bounds_of_block(first, cells);

        cache.draw_with_bounds(renderer, bounds, |frame| {
            ground.paint_floor(frame, theme, *grid, first, cells);
            art::paint(&mut Pen::new(frame, bounds, grid.origin, grid.cell), theme, &sprites());
        })
    }
}

impl Block {
    fn of(place: Cell) -> Self {
        Self { first: place, last: place }
    }

    pub fn contains(self, place: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&place.row)
            && (self.first.column..=self.last.column).contains(&place.column)
    }

    fn places(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        (first.row..=last.row).flat_map(move |row| {
            (first.column..=last.column).map(move |column| Cell::new(row, column))
        })
    }

    /// Whether they overlap, or share part of a side.
    fn touches(self, other: Self) -> bool {
        let rows = (other.first.row - self.last.row).max(self.first.row - other.last.row);
        let columns =
            (other.first.column - self.last.column).max(self.first.column - other.last.column);
        rows.max(0) + columns.max(0) <= 1
    }

    fn joined(self, other: Self) -> Self {
        Self {
            first: Cell::new(
                self.first.row.min(other.first.row),
                self.first.column.min(other.first.column),
            ),
            last: Cell::new(
                self.last.row.max(other.last.row),
                self.last.column.max(other.last.column),
            ),
        }
    }
}

/// Blocks that cover all of `places`, and of which no two touch.
pub fn blocks(places: Vec<Cell>) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();

    for mut block in places.into_iter().map(Block::of) {
        while let Some(index) = blocks.iter().position(|other| other.touches(block)) {
            block = block.joined(blocks.swap_remove(index));
        }
        blocks.push(block);
    }

    blocks
}
