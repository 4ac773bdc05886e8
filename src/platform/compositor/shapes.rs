//! The shapes of a canvas, as pixels.
//!
//! They are recorded as tiny-skia's paths, and filled by zeno, which takes the exact area that an
//! outline covers in one pass. That is several times as fast on shapes of this size.

use super::frame::Area;
use super::paint::{Ink, Pixels};
use iced::{Color, Rectangle, Vector};
use iced_tiny_skia::Primitive;
use tiny_skia::{Path, PathSegment, Shader, Stroke};
use zeno::{Command, Mask, PathBuilder, Scratch};

/// What is kept from one shape to the next, to save allocating it.
#[derive(Default)]
pub struct Shapes {
    scratch: Scratch,
    outline: Vec<Command>,
    coverage: Vec<u8>,
}

impl Shapes {
    /// Paints what lies in `part` of a shape whose canvas is `whole`. An outline is cut only by
    /// its canvas, so it comes out the same whichever part is painted.
    pub fn paint(
        &mut self,
        shape: &Primitive,
        (scale, shift): (f32, Vector),
        (whole, part): (Area, Area),
        pixels: &mut Pixels<'_>,
    ) {
        let stroked;
        let (path, paint) = match shape {
            Primitive::Fill { path, paint, .. } => (path, paint),
            Primitive::Stroke { path, paint, stroke } => {
                stroked = outline(path, stroke, scale);
                let Some(path) = &stroked else { return };
                (path, paint)
            }
        };
        let Shader::SolidColor(color) = paint.shader else { return };
        // iced records red and blue the other way round.
        let color = Color::from_rgba(color.blue(), color.green(), color.red(), color.alpha());

        let bounds = path.bounds();
        let bounds = Rectangle {
            x: bounds.x() * scale + shift.x,
            y: bounds.y() * scale + shift.y,
            width: bounds.width() * scale,
            height: bounds.height() * scale,
        };

        // Only rectangles have hard edges, and the game turns them by quarters alone.
        if !paint.anti_alias {
            return Area::of(bounds).within(part).into_iter().for_each(|it| pixels.fill(it, color));
        }

        let Some(area) = Area::of(bounds.expand(0.5)).within(whole) else { return };
        let Some(part) = area.within(part) else { return };

        let (x, y) = (shift.x - area.left as f32, shift.y - area.top as f32);
        let to_pixels = |point: tiny_skia::Point| (point.x * scale + x, point.y * scale + y);
        self.outline.clear();
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => self.outline.move_to(to_pixels(to)),
                PathSegment::LineTo(to) => self.outline.line_to(to_pixels(to)),
                PathSegment::QuadTo(by, to) => self.outline.quad_to(to_pixels(by), to_pixels(to)),
                PathSegment::CubicTo(first, second, to) => {
                    self.outline.curve_to(to_pixels(first), to_pixels(second), to_pixels(to))
                }
                PathSegment::Close => self.outline.close(),
            };
        }

        self.coverage.clear();
        self.coverage.resize(area.width() * area.height(), 0);
        Mask::with_scratch(&self.outline[..], &mut self.scratch)
            .size(area.width() as u32, area.height() as u32)
            .render_into(&mut self.coverage, None);
        pixels.cover(part, Ink::of(color), (&self.coverage, area));
    }
}

/// The outline of a stroke. zeno's own would leave out a line of no length, which is how a dot is drawn.
fn outline(path: &Path, stroke: &Stroke, scale: f32) -> Option<Path> {
    match &stroke.dash {
        Some(dash) => path.dash(dash, scale)?.stroke(stroke, scale),
        None => path.stroke(stroke, scale),
    }
}
