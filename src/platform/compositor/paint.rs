//! Turning marks into pixels. A pixel's colour never depends on the area that is being painted.

use super::frame::{Area, Content, Frame};
#[cfg(target_family = "wasm")]
use super::outlines::Outlines as Glyphs;
use super::shapes::Shapes;
#[cfg(not(target_family = "wasm"))]
use iced::advanced::graphics::text::cosmic_text::SwashCache as Glyphs;
use iced::advanced::graphics::text::cosmic_text::SwashContent;
use iced::advanced::graphics::text::{Paragraph, font_system};
use iced::{Border, Color, Point};

/// Row after row, each pixel as `0xAARRGGBB`, or in a browser as `0xAABBGGRR`.
pub struct Pixels<'a> {
    pub data: &'a mut [u32],
    pub width: usize,
}

pub struct Painter {
    glyphs: Glyphs,
    shapes: Shapes,
}

/// A colour as it is put into pixels.
#[derive(Clone, Copy)]
pub struct Ink {
    pixel: u32,
    /// The opacity, from 0 to 256.
    opacity: u32,
}

impl Default for Painter {
    fn default() -> Self {
        Self { glyphs: Glyphs::new(), shapes: Shapes::default() }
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
                Content::Canvas(canvas) => {
                    for shape in frame.shapes(canvas) {
                        self.shapes.paint(
                            shape,
                            (canvas.scale, canvas.shift),
                            (mark.area, part),
                            pixels,
                        );
                    }
                }
                Content::Paragraph(text, at, color) => {
                    self.paragraph(text, (*at, frame.scale), *color, part, pixels);
                }
            }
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
                let Some(part) = area.within(part) else { continue };

                if image.content == SwashContent::Mask {
                    pixels.cover(part, Ink::of(color), (&image.data, area));
                    continue;
                }

                // An emoji has colours of its own.
                for y in part.top..part.bottom {
                    let row = &image.data.as_chunks().0[area.index(part.left, y)..];
                    for (pixel, &[r, g, b, alpha]) in pixels.row(part, y).iter_mut().zip(row) {
                        Ink::of(Color::from_rgba8(r, g, b, color.a)).blend(pixel, alpha);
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
    let (line, fill, edge) =
        ((border.width * scale).round(), Ink::of(color), Ink::of(border.color));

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
                let outside = (across.max(0.0).powi(2) + down.max(0.0).powi(2)).sqrt()
                    + across.max(down).min(0.0)
                    - radius;
                let cover = |inset: f32| (255.0 * (0.5 - outside - inset) + 0.5) as u8;

                fill.blend(pixel, cover(0.0));
                edge.blend(pixel, cover(0.0) - cover(line));
            }
        }
    }
}

impl Pixels<'_> {
    pub fn row(&mut self, area: Area, y: i32) -> &mut [u32] {
        &mut self.data[y as usize * self.width + area.left as usize..][..area.width()]
    }

    pub fn fill(&mut self, area: Area, color: Color) {
        let ink = Ink::of(color);

        if color.a >= 1.0 {
            self.row(area, area.top).fill(ink.pixel);
            let first = area.top as usize * self.width + area.left as usize;
            for row in 1..area.height() {
                self.data.copy_within(first..first + area.width(), first + row * self.width);
            }
        } else if color.a > 0.0 {
            for y in area.top..area.bottom {
                self.row(area, y).iter_mut().for_each(|pixel| ink.blend(pixel, u8::MAX));
            }
        }
    }

    /// Paints `part` through a mask, which has a byte for each pixel of its own area.
    pub fn cover(&mut self, part: Area, ink: Ink, (mask, area): (&[u8], Area)) {
        for y in part.top..part.bottom {
            let mask = &mask[area.index(part.left, y)..][..part.width()];
            let ((pixels, last_pixels), (mask, last)) =
                (self.row(part, y).as_chunks_mut::<4>(), mask.as_chunks::<4>());

            // Most of a shape is all inside or all outside, which shows four pixels at a time.
            for (pixels, mask) in pixels.iter_mut().zip(mask) {
                match u32::from_ne_bytes(*mask) {
                    0 => {}
                    u32::MAX if ink.opacity == 256 => *pixels = [ink.pixel; 4],
                    _ => ink.blend_each(pixels, mask),
                }
            }
            ink.blend_each(last_pixels, last);
        }
    }
}

impl Ink {
    pub fn of(color: Color) -> Self {
        let [r, g, b, _] = color.into_rgba8();
        let bytes = if cfg!(target_family = "wasm") { [0xff, b, g, r] } else { [0xff, r, g, b] };
        Self { pixel: u32::from_be_bytes(bytes), opacity: (color.a * 256.0 + 0.5) as u32 }
    }

    #[inline(always)]
    fn blend_each(self, pixels: &mut [u32], mask: &[u8]) {
        for (pixel, &coverage) in pixels.iter_mut().zip(mask) {
            self.blend(pixel, coverage);
        }
    }

    /// Red and blue are mixed in one multiplication, as there is room between them.
    #[inline(always)]
    fn blend(self, pixel: &mut u32, coverage: u8) {
        let share = ((u32::from(coverage) + u32::from(coverage >> 7)) * self.opacity) >> 8;
        let mix =
            |mask: u32| ((self.pixel & mask) * share + (*pixel & mask) * (256 - share)) >> 8 & mask;
        *pixel = 0xff00_0000 | mix(0x00ff_00ff) | mix(0x0000_ff00);
    }
}
