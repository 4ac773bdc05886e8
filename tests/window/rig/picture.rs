//! What a window shows, and when that changes.

use super::Desktop;
use std::collections::HashSet;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat};

pub type Area = x11rb::protocol::xproto::Rectangle;
type Color = [u8; 3];

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    pixels: Vec<Color>,
}

impl Picture {
    /// `None` unless all of `area` is on the screen.
    pub fn take(desktop: &Desktop, window: u32, area: Area) -> Option<Self> {
        let Area { x, y, width, height } = area;
        let request = desktop.x.get_image(ImageFormat::Z_PIXMAP, window, x, y, width, height, !0);
        let bytes = request.unwrap().reply().ok()?.data;
        let pixels = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);

        Some(Self { width: width.into(), pixels: pixels.collect() })
    }

    /// Until its first frame, a window is a blank in the frame's or the screen's colours.
    pub fn is_drawn(&self) -> bool {
        let mut colors = HashSet::new();
        self.pixels.chunk_by(PartialEq::eq).any(|run| colors.insert(run[0]) && colors.len() > 3)
    }

    /// The first and last corners show the background, unless one is yet to be painted.
    pub fn is_filled(&self) -> bool {
        self.is_drawn() && self.pixels.first() == self.pixels.last()
    }

    pub fn to_ppm(&self) -> Vec<u8> {
        let header = format!("P6 {} {} 255\n", self.width, self.pixels.len() / self.width);
        [header.as_bytes(), self.pixels.as_flattened()].concat()
    }

    /// The `(x, y)` of each pixel that has a channel more than `tolerance` from `other`'s.
    pub fn differences(&self, other: &Self, tolerance: u8) -> Vec<(usize, usize)> {
        assert_eq!((self.width, self.pixels.len()), (other.width, other.pixels.len()));
        let differ =
            |a: &Color, b: &Color| a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > tolerance);

        (self.pixels.iter().zip(&other.pixels).enumerate())
            .filter(|(_, (own, other))| own != other && differ(own, other))
            .map(|(index, _)| (index % self.width, index / self.width))
            .collect()
    }
}

/// The server's reports of drawing on a window, even drawing that changes nothing.
pub struct Redraws<'a> {
    desktop: &'a Desktop,
    damage: u32,
}

impl<'a> Redraws<'a> {
    pub(super) fn watch(desktop: &'a Desktop, window: u32) -> Self {
        let x = &desktop.x;
        let damage = x.generate_id().unwrap();

        x.damage_query_version(1, 1).unwrap().reply().unwrap();
        x.damage_create(damage, window, ReportLevel::RAW_RECTANGLES).unwrap().check().unwrap();

        // The first report is of the whole window, whether or not it was drawn on.
        let redraws = Self { desktop, damage };
        redraws.take();
        redraws
    }

    /// How many there have been since the last call.
    pub fn take(&self) -> usize {
        let x = &self.desktop.x;

        // A round trip brings in every report that the server has made so far.
        x.get_input_focus().unwrap().reply().unwrap();
        std::iter::from_fn(|| x.poll_for_event().unwrap())
            .filter(|it| matches!(it, Event::DamageNotify(it) if it.damage == self.damage))
            .count()
    }
}

impl Drop for Redraws<'_> {
    fn drop(&mut self) {
        let _ = self.desktop.x.damage_destroy(self.damage);
    }
}
