//! A browser's stand-in for `SwashCache`. It fills TrueType outlines, with no hinting.
//!
//! That is all that the bundled font needs, and it keeps swash's hinter out of the download.

use iced::advanced::graphics::text::cosmic_text::{CacheKey, FontSystem, Placement, SwashImage};
use rustc_hash::FxHashMap;
use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, glyf, head, loca, maxp};
use zeno::{Command, Mask, PathBuilder, Scratch, Transform};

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
    let offsets = loca::Table::parse(count, head.index_to_location_format, table(b"loca")?)?;
    let glyphs = glyf::Table::parse(offsets, table(b"glyf")?)?;

    let scale = f32::from_bits(key.font_size_bits) / f32::from(head.units_per_em);
    let to_pixels =
        Transform::scale(scale, -scale).then_translate(key.x_bin.as_float(), -key.y_bin.as_float());

    let mut path = Path(Vec::new());
    glyphs.outline(GlyphId(key.glyph_id), &mut path)?;
    let (data, placement) =
        Mask::with_scratch(&path.0[..], &mut Scratch::new()).transform(Some(to_pixels)).render();

    // A glyph's top is counted upwards from its line.
    let placement = Placement { top: -placement.top, ..placement };
    Some(SwashImage { placement, data, ..SwashImage::default() })
}

struct Path(Vec<Command>);

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close();
    }
}
