//! A page's canvas, which is sent only the areas that have changed.

use super::frame::Area;
use super::paint::Pixels;
use iced::Size;
use iced::advanced::graphics::Error;
use iced::advanced::graphics::compositor::{self, SurfaceError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    /// Sizes the canvas, and says whether it still shows the last frame.
    fn prepare(width: u32, height: u32) -> bool;
    fn put(rgba: &[u8], left: i32, top: i32, width: usize);
}

pub struct Display;

pub struct Output {
    pixels: Vec<u32>,
    /// One area, in the canvas's order of colours.
    patch: Vec<u32>,
}

impl Display {
    pub fn new(_: impl compositor::Display) -> Result<Self, Error> {
        Ok(Self)
    }
}

impl Output {
    pub fn new(_: &Display, _: impl compositor::Window) -> Self {
        Self { pixels: Vec::new(), patch: Vec::new() }
    }

    /// `paint` is given a buffer and its age.
    pub fn show(
        &mut self,
        size: Size<u32>,
        paint: impl FnOnce(&mut Pixels<'_>, usize) -> Vec<Area>,
    ) -> Result<(), SurfaceError> {
        let (width, age) = (size.width as usize, prepare(size.width, size.height).into());
        self.pixels.resize(width * size.height as usize, 0);
        let pixels = &mut Pixels { data: &mut self.pixels, width };

        for area in paint(pixels, age) {
            self.patch.clear();
            for y in area.top..area.bottom {
                self.patch.extend(pixels.row(area, y).iter().map(|&it| swap_red_and_blue(it)));
            }
            put(bytemuck::cast_slice(&self.patch), area.left, area.top, area.width());
        }
        Ok(())
    }
}

fn swap_red_and_blue(pixel: u32) -> u32 {
    0xff00_0000 | (pixel & 0xff) << 16 | pixel & 0xff00 | pixel >> 16 & 0xff
}
