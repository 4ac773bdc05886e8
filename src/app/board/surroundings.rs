//! What lies round the board in a place.

use super::grid::Grid;
use crate::app::art::{self, Pen};
use crate::app::theme::{Theme, mix};
use crate::game::Edge;
use iced::widget::canvas::{Frame, Path};
use iced::{Point, Rectangle, Size};

/// Paints one of the four strips round the board. Where the edge wraps, the floor seems to run on.
pub fn paint(frame: &mut Frame, theme: &Theme, edge: Edge, grid: Grid, strip: Rectangle) {
    let Some(place) = theme.place else { return };
    let (inner, outer) = (grid.board().expand(grid.rim), grid.outer());
    let color = match edge {
        Edge::Solid => place.outside,
        Edge::Wrap => mix(theme.board.dark, place.outside, 0.14),
    };
    frame.fill(&Path::new(|path| art::pen::rounded(path, outer, [2.5 * grid.rim; 4])), color);

    let is_level = strip.width >= outer.width;
    let band = if is_level {
        let y = if strip.y < inner.y { outer.y } else { inner.y + inner.height };
        Rectangle { y, height: inner.y - outer.y, ..outer }.shrink([0.0, grid.rim])
    } else {
        let x = if strip.x < inner.x { outer.x } else { inner.x + inner.width };
        Rectangle { x, width: inner.x - outer.x, ..grid.board() }
    };
    let every = if edge == Edge::Solid { 1 } else { 2 };
    frame.with_save(|frame| line_with_props(frame, theme, band, every));
}

/// A row or a column of props, as large as `band` is thick, on every `every`th of its places.
pub fn line_with_props(frame: &mut Frame, theme: &Theme, band: Rectangle, every: usize) {
    let (length, thickness) = (band.width.max(band.height), band.width.min(band.height));
    let count = (length / thickness).ceil();
    let step = length / count;
    let size = if band.width > band.height {
        Size::new(step, thickness)
    } else {
        Size::new(thickness, step)
    };

    let pen = &mut Pen::new(frame, band, Point::ORIGIN, 1.0);
    for index in (0..count as u16).step_by(every).map(f32::from) {
        let shift = if band.width > band.height { (step, 0.0) } else { (0.0, step) };
        let corner = Point::new(band.x + index * shift.0, band.y + index * shift.1);
        // By its number and its side, so that it stays what it is while the window is sized.
        let variety = 7 * index as u32 + if band.x + band.y > 3.0 * thickness { 11 } else { 3 };
        art::prop(pen, theme, Rectangle::new(corner, size).center(), step, variety);
    }
}
