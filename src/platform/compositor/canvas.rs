//! A page's picture, which is made of tiles. Each that has changed is handed its own pixels alone.

use super::frame::Area;
use super::paint::Pixels;
use iced::Size;
use iced::advanced::graphics::Error;
use iced::advanced::graphics::compositor::{self, SurfaceError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    /// Whether the picture has this size, and still shows the last frame.
    #[wasm_bindgen(js_name = isKept)]
    fn is_kept(width: u32, height: u32) -> bool;
    /// Leaves no tile, and gives the page the colour of a pixel.
    fn clear(rgba: &[u8]);
    fn show(left: i32, top: i32, width: usize, rgba: &[u8]);
}

/// The side of a tile, in the screen's pixels.
const TILE: i32 = 256;

pub struct Display;

pub struct Output {
    pixels: Vec<u32>,
    tiles: Vec<Patch>,
}

struct Patch {
    area: Area,
    /// The pixels that the page now shows.
    pixels: Vec<u32>,
}

impl Display {
    pub fn new(_: impl compositor::Display) -> Result<Self, Error> {
        Ok(Self)
    }
}

impl Output {
    pub fn new(_: &Display, _: impl compositor::Window) -> Self {
        Self { pixels: Vec::new(), tiles: Vec::new() }
    }

    /// `paint` is given a buffer and its age.
    pub fn show(
        &mut self,
        size: Size<u32>,
        paint: impl FnOnce(&mut Pixels<'_>, usize) -> Vec<Area>,
    ) -> Result<(), SurfaceError> {
        let (width, age) = (size.width as usize, is_kept(size.width, size.height).into());
        self.pixels.resize(width * size.height as usize, 0);
        let pixels = &mut Pixels { data: &mut self.pixels, width };
        let painted = paint(pixels, age);

        // A tile that has only the colour of the page is never made.
        if age == 0
            && let Some(&plain) = pixels.data.first()
        {
            clear(bytemuck::bytes_of(&plain));
            self.tiles = Patch::all(size.width as i32, size.height as i32, plain).collect();
        }
        for tile in &mut self.tiles {
            if tile.take(&painted, pixels) {
                show(
                    tile.area.left,
                    tile.area.top,
                    tile.area.width(),
                    bytemuck::cast_slice(&tile.pixels),
                );
            }
        }
        Ok(())
    }
}

impl Patch {
    fn all(width: i32, height: i32, plain: u32) -> impl Iterator<Item = Self> {
        let cuts = |side| (0..side).step_by(TILE as usize).map(move |at| (at, side.min(at + TILE)));
        let areas = cuts(height).flat_map(move |(top, bottom)| {
            cuts(width).map(move |(left, right)| Area { left, top, right, bottom })
        });
        areas.map(move |area| Self { area, pixels: vec![plain; area.width() * area.height()] })
    }

    /// Copies its part of what was painted. Returns true if any pixel differs.
    fn take(&mut self, painted: &[Area], window: &mut Pixels<'_>) -> bool {
        let mut has_changed = false;

        for part in painted.iter().filter_map(|area| area.within(self.area)) {
            for y in part.top..part.bottom {
                let new = window.row(part, y);
                let old = &mut self.pixels[self.area.index(part.left, y)..][..new.len()];

                // `!=` on slices would go byte by byte here.
                has_changed = has_changed || old.iter().zip(&*new).any(|(old, new)| old != new);
                if has_changed {
                    old.copy_from_slice(new);
                }
            }
        }
        has_changed
    }
}
