//! A page's picture, which is told the areas that have changed.

use super::frame::Area;
use super::paint::Pixels;
use iced::Size;
use iced::advanced::graphics::Error;
use iced::advanced::graphics::compositor::{self, SurfaceError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    /// Sizes the picture, and says whether it still shows the last frame.
    fn prepare(width: u32, height: u32) -> bool;
    fn mark(left: i32, top: i32, right: i32, bottom: i32);
    fn show(rgba: &[u8], width: usize);
}

pub struct Display;

pub struct Output {
    pixels: Vec<u32>,
    /// The same, in a browser's order of colours.
    rgba: Vec<u32>,
}

impl Display {
    pub fn new(_: impl compositor::Display) -> Result<Self, Error> {
        Ok(Self)
    }
}

impl Output {
    pub fn new(_: &Display, _: impl compositor::Window) -> Self {
        Self { pixels: Vec::new(), rgba: Vec::new() }
    }

    /// `paint` is given a buffer and its age.
    pub fn show(
        &mut self,
        size: Size<u32>,
        paint: impl FnOnce(&mut Pixels<'_>, usize) -> Vec<Area>,
    ) -> Result<(), SurfaceError> {
        let (width, age) = (size.width as usize, prepare(size.width, size.height).into());
        self.pixels.resize(width * size.height as usize, 0);
        self.rgba.resize(self.pixels.len(), 0);
        let pixels = &mut Pixels { data: &mut self.pixels, width };
        let rgba = &mut Pixels { data: &mut self.rgba, width };

        for area in paint(pixels, age) {
            for y in area.top..area.bottom {
                for (to, &mut from) in rgba.row(area, y).iter_mut().zip(pixels.row(area, y)) {
                    *to = from & 0xff00_ff00 | (from & 0x00ff_00ff).rotate_left(16);
                }
            }
            mark(area.left, area.top, area.right, area.bottom);
        }
        show(bytemuck::cast_slice(&self.rgba), width);
        Ok(())
    }
}
