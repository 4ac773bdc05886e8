//! A browser's stand-in for `SwashCache`. It fills TrueType outlines, with no hinting.
//!
//! That is all that the bundled font needs, and it keeps swash's hinter out of the download.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use iced::advanced::graphics::text::cosmic_text::{CacheKey, FontSystem, Placement, SwashImage};
use rustc_hash::FxHashMap;
use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, glyf, head, loca, maxp};

pub struct Outlines {
    pub image_cache: FxHashMap<CacheKey, Option<SwashImage>>,
}

impl Outlines {
    pub fn new() -> Self {
        Self { image_cache: FxHashMap::default() }
    }

    pub fn get_image(&mut self, fonts: &FontSystem, key: CacheKey) -> &Option<SwashImage> {
        self.image_cache.entry(key).or_insert_with(|| {
            fonts.db().with_face_data(key.font_id, |font, index| {
                image(RawFace::parse(font, index).ok()?, key)
            })?
        })
    }
}

fn image(face: RawFace<'_>, key: CacheKey) -> Option<SwashImage> {
    let table = |name| face.table(Tag::from_bytes(name));
    let head = head::Table::parse(table(b"head")?)?;
    let count = maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs;
    let places = loca::Table::parse(count, head.index_to_location_format, table(b"loca")?)?;
    let glyphs = glyf::Table::parse(places, table(b"glyf")?)?;

    let scale = f32::from_bits(key.font_size_bits) / f32::from(head.units_per_em);
    let shift = point(key.x_bin.as_float(), key.y_bin.as_float());

    let mut path = Path::default();
    let bounds = glyphs.outline(GlyphId(key.glyph_id), &mut path)?;

    // Bounds come in whole units of the font, and a point may lie a fraction beyond them.
    let edge = |bound: i16, margin: f32| (f32::from(bound) + margin) * scale;
    let left = (edge(bounds.x_min, -1.0) + shift.x).floor();
    let right = (edge(bounds.x_max, 1.0) + shift.x).ceil();
    let bottom = (edge(bounds.y_min, -1.0) + shift.y).floor();
    let top = (edge(bounds.y_max, 1.0) + shift.y).ceil();
    let (width, height) = ((right - left) as usize, (top - bottom) as usize);

    let pixel = |at: Point| point(at.x * scale + shift.x - left, top - at.y * scale - shift.y);
    let mut ink = Rasterizer::new(width, height);
    for curve in path.curves {
        let [from, control, to] = curve.map(pixel);
        ink.draw_quad(from, control, to);
    }

    let mut data = vec![0; width * height];
    ink.for_each_pixel(|index, cover| data[index] = (cover * 255.0 + 0.5) as u8);

    let placement = Placement {
        left: left as i32,
        top: top as i32,
        width: width as u32,
        height: height as u32,
    };
    Some(SwashImage { placement, data, ..SwashImage::default() })
}

#[derive(Default)]
struct Path {
    curves: Vec<[Point; 3]>,
    end: Point,
}

/// TrueType has no cubic curves, and its contours come closed.
impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.end = point(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.quad_to(self.end.x.midpoint(x), self.end.y.midpoint(y), x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curves.push([self.end, point(x1, y1), point(x, y)]);
        self.move_to(x, y);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}

    fn close(&mut self) {}
}
