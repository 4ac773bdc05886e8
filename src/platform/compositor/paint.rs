//! Turning marks into pixels. A pixel's colour never depends on the area that is being painted.

use super::frame::{Area, Content, Frame};
#[cfg(target_family = "wasm")]
use super::outlines::Outlines as Glyphs;
#[cfg(not(target_family = "wasm"))]
use iced::advanced::graphics::text::cosmic_text::SwashCache as Glyphs;
use iced::advanced::graphics::text::cosmic_text::SwashContent;
use iced::advanced::graphics::text::{Paragraph, font_system};
use iced::{Border, Color, Point, Transformation};
use iced_tiny_skia::Primitive;
use tiny_skia::{PixmapMut, Transform};

/// Row after row, each pixel as `0xAARRGGBB`.
pub struct Pixels<'a> {
    pub data: &'a mut [u32],
    pub width: usize,
}

pub struct Painter {
    glyphs: Glyphs,
    /// Where a canvas is painted.
    scratch: Vec<u32>,
}

impl Default for Painter {
    fn default() -> Self {
        Self { glyphs: Glyphs::new(), scratch: Vec::new() }
    }
}

impl Painter {
    pub fn paint(&mut self, frame: &Frame, area: Area, pixels: &mut Pixels<'_>) {
        pixels.fill(area, frame.background);

        for mark in &frame.marks {
            let Some(part) = mark.area.within(area) else { continue };

            match &mark.content {
                &Content::Quad(whole, color, border) => {
                    quad(whole, part, color, (border, frame.scale), pixels);
                }
                &Content::Canvas(place, to_pixels) => {
                    self.canvas(frame.shapes(place), to_pixels, (mark.area, part), pixels);
                }
                Content::Paragraph(text, at, color) => {
                    self.paragraph(text, (*at, frame.scale), *color, part, pixels);
                }
            }
        }
    }

    /// A curve comes out a little different wherever it is cut, so it is cut only by its canvas.
    fn canvas(
        &mut self,
        shapes: &[Primitive],
        to_pixels: Transformation,
        (whole, part): (Area, Area),
        pixels: &mut Pixels<'_>,
    ) {
        let (width, height) = (whole.width(), whole.height());
        self.scratch.resize(self.scratch.len().max(width * height), 0);

        let scratch = &mut Pixels { data: &mut self.scratch[..width * height], width };
        let inside = Area { left: part.left - whole.left, right: part.right - whole.left, ..part };
        for y in part.top..part.bottom {
            scratch.row(inside, y - whole.top).copy_from_slice(pixels.row(part, y));
        }

        let (scale, shift) = (to_pixels.scale_factor(), to_pixels.translation());
        let (x, y) = (shift.x - whole.left as f32, shift.y - whole.top as f32);
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        let bytes = bytemuck::cast_slice_mut(scratch.data);
        let Some(mut pixmap) = PixmapMut::from_bytes(bytes, width as u32, height as u32) else {
            return;
        };

        for shape in shapes {
            match shape {
                Primitive::Fill { path, paint, rule } => {
                    pixmap.fill_path(path, paint, *rule, transform, None);
                }
                Primitive::Stroke { path, paint, stroke } => {
                    pixmap.stroke_path(path, paint, stroke, transform, None);
                }
            }
        }

        for y in part.top..part.bottom {
            pixels.row(part, y).copy_from_slice(scratch.row(inside, y - whole.top));
        }
    }

    fn paragraph(
        &mut self,
        text: &Paragraph,
        (at, scale): (Point, f32),
        color: Color,
        part: Area,
        pixels: &mut Pixels<'_>,
    ) {
        /// Sizing the window makes glyphs of every size.
        const MOST_GLYPHS: usize = 1500;

        let Ok(mut fonts) = font_system().write() else { return };
        if self.glyphs.image_cache.len() > MOST_GLYPHS {
            self.glyphs.image_cache.clear();
        }

        for run in text.buffer().layout_runs() {
            for glyph in run.glyphs.iter().map(|glyph| glyph.physical((at.x, at.y), scale)) {
                let Some(image) = self.glyphs.get_image(fonts.raw(), glyph.cache_key) else {
                    continue;
                };
                let (width, height) = (image.placement.width as i32, image.placement.height as i32);
                let left = glyph.x + image.placement.left;
                let top = glyph.y - image.placement.top + (run.line_y * scale).round() as i32;

                let area = Area { left, top, right: left + width, bottom: top + height };
                let (Some(area), ink) = (area.within(part), pack(color)) else { continue };

                for y in area.top..area.bottom {
                    let first = ((y - top) * width + area.left - left) as usize;

                    for (index, pixel) in (first..).zip(pixels.row(area, y)) {
                        // An emoji has colours of its own.
                        let (ink, alpha) = if image.content == SwashContent::Mask {
                            (ink, image.data[index])
                        } else {
                            let [r, g, b, alpha] = image.data.as_chunks().0[index];
                            (u32::from_be_bytes([0xff, r, g, b]), alpha)
                        };
                        blend(pixel, ink, color.a * f32::from(alpha) / 255.0);
                    }
                }
            }
        }
    }
}

/// The game's quads have one radius for all four corners.
fn quad(
    whole: Area,
    part: Area,
    color: Color,
    (border, scale): (Border, f32),
    pixels: &mut Pixels<'_>,
) {
    let (half_width, half_height) = (whole.width() as f32 / 2.0, whole.height() as f32 / 2.0);
    let radius = (border.radius.top_left * scale).min(half_width).min(half_height);
    let (line, fill, edge) = ((border.width * scale).round(), pack(color), pack(border.color));

    // In a corner, each pixel goes by its distance from the outline. The rest is rectangles.
    let corner = radius.max(line).ceil() as i32;
    let columns = [
        whole.left,
        whole.left + corner,
        (whole.right - corner).max(whole.left + corner),
        whole.right,
    ];
    let rows = [
        whole.top,
        whole.top + corner,
        (whole.bottom - corner).max(whole.top + corner),
        whole.bottom,
    ];
    let line_width = line as i32;
    let inner = Area {
        left: whole.left + line_width,
        top: whole.top + line_width,
        right: whole.right - line_width,
        bottom: whole.bottom - line_width,
    };

    for (row, column) in (0..3).flat_map(|row| (0..3).map(move |column| (row, column))) {
        let (left, right) = (columns[column], columns[column + 1]);
        let piece = Area { left, right, top: rows[row], bottom: rows[row + 1] };
        let Some(piece) = piece.within(part) else { continue };

        if row == 1 || column == 1 {
            pixels.fill(piece, color);

            let strips = [
                Area { right: inner.left, ..whole },
                Area { left: inner.right, ..whole },
                Area { bottom: inner.top, ..whole },
                Area { top: inner.bottom, ..whole },
            ];
            let strips = strips.into_iter().filter_map(|strip| strip.within(piece));
            strips.for_each(|strip| pixels.fill(strip, border.color));
            continue;
        }

        for y in piece.top..piece.bottom {
            let down = ((y - whole.top) as f32 + 0.5 - half_height).abs() - half_height + radius;

            for (x, pixel) in (piece.left..).zip(pixels.row(piece, y)) {
                let across =
                    ((x - whole.left) as f32 + 0.5 - half_width).abs() - half_width + radius;
                let outside =
                    across.max(0.0).hypot(down.max(0.0)) + across.max(down).min(0.0) - radius;
                let cover = |inset: f32| (0.5 - outside - inset).clamp(0.0, 1.0);

                blend(pixel, fill, color.a * cover(0.0));
                blend(pixel, edge, border.color.a * (cover(0.0) - cover(line)));
            }
        }
    }
}

impl Pixels<'_> {
    pub fn row(&mut self, area: Area, y: i32) -> &mut [u32] {
        &mut self.data[y as usize * self.width + area.left as usize..][..area.width()]
    }

    fn fill(&mut self, area: Area, color: Color) {
        let ink = pack(color);

        if color.a >= 1.0 {
            self.row(area, area.top).fill(ink);
            let first = area.top as usize * self.width + area.left as usize;
            for row in 1..area.height() {
                self.data.copy_within(first..first + area.width(), first + row * self.width);
            }
        } else if color.a > 0.0 {
            for y in area.top..area.bottom {
                self.row(area, y).iter_mut().for_each(|pixel| blend(pixel, ink, color.a));
            }
        }
    }
}

fn pack(color: Color) -> u32 {
    let [r, g, b, _] = color.into_rgba8();
    u32::from_be_bytes([0xff, r, g, b])
}

/// Red and blue are mixed in one multiplication, as there is room between them.
fn blend(pixel: &mut u32, ink: u32, amount: f32) {
    let share = (amount * 256.0 + 0.5) as u32;
    let mix = |mask: u32| ((ink & mask) * share + (*pixel & mask) * (256 - share)) >> 8 & mask;
    *pixel = 0xff00_0000 | mix(0x00ff_00ff) | mix(0x0000_ff00);
}
