//! Bringing a buffer up to date.

use super::frame::{Area, Frame};
use super::paint::{Painter, Pixels};
use iced::Color;
use iced::advanced::graphics::Viewport;
use iced_tiny_skia::Layer;
use std::collections::VecDeque;

/// What has been shown lately.
#[derive(Default)]
pub struct Screen {
    painter: Painter,
    shown: Frame,
    /// What each of the latest frames changed, newest first.
    changes: VecDeque<Vec<Area>>,
}

impl Screen {
    /// Paints what `pixels` lack, which were last painted `age` frames ago, or with 0 never.
    /// It returns the areas that it painted.
    pub fn update(
        &mut self,
        layers: &[Layer],
        (viewport, background): (&Viewport, Color),
        pixels: &mut Pixels<'_>,
        age: usize,
    ) -> Vec<Area> {
        /// Wayland gives a window at most so many buffers. Other systems give it one.
        const MOST_BUFFERS: usize = 4;

        let frame = Frame::new(layers, viewport, background);
        self.changes.push_front(frame.changes_since(&self.shown));
        self.changes.truncate(MOST_BUFFERS);
        self.shown = frame;

        let areas = if (1..=self.changes.len()).contains(&age) {
            Area::merge(self.changes.iter().take(age).flatten().copied())
        } else {
            vec![self.shown.window]
        };
        areas.iter().for_each(|&area| self.painter.paint(&self.shown, area, pixels));
        areas
    }
}
