//! A frame as a list of marks, each of which stays within its area, and how two frames differ.
//!
//! It has what the game draws: plain quads, canvases and paragraphs. Shadows, gradients and
//! images are left out.

use iced::advanced::graphics::text::Paragraph;
use iced::advanced::graphics::{Text, Viewport};
use iced::{Background, Border, Color, Point, Rectangle, Size, Transformation, Vector};
use iced_tiny_skia::{Layer, Primitive};
use std::ptr;

#[derive(Default)]
pub struct Frame {
    pub window: Area,
    pub scale: f32,
    pub background: Color,
    /// The marks, from back to front.
    pub marks: Vec<Mark>,
    /// They keep the canvases alive, so that no other can come to have the address of one.
    layers: Vec<Layer>,
}

/// Whole pixels, without the right and the bottom edge.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

pub struct Mark {
    pub area: Area,
    pub content: Content,
}

pub enum Content {
    /// All of it, even where it is cut off.
    Quad(Area, Color, Border),
    Canvas(Canvas),
    Paragraph(Paragraph, Point, Color),
}

pub struct Canvas {
    layer: usize,
    /// The item's index in that layer.
    index: usize,
    /// The address of the item's shapes, which a cached canvas keeps from frame to frame.
    address: usize,
    /// This scale and `shift` together turn the shapes' coordinates into pixels.
    pub scale: f32,
    pub shift: Vector,
}

impl Frame {
    pub fn new(layers: &[Layer], viewport: &Viewport, background: Color) -> Self {
        let (scale, Size { width, height }) = (viewport.scale_factor(), viewport.physical_size());
        let window = Area { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        let (to_pixels, mut marks) = (Transformation::scale(scale), Vec::with_capacity(512));

        for (depth, layer) in layers.iter().enumerate() {
            let mut add = |bounds: Rectangle, content| {
                let visible = bounds.intersection(&layer.bounds).map(|it| Area::of(it * scale));
                let area = visible.and_then(|area| area.within(window));
                marks.extend(area.map(|area| Mark { area, content }));
            };

            for (quad, fill) in &layer.quads {
                if let Background::Color(color) = *fill
                    && (color.a > 0.0 || quad.border.width > 0.0)
                {
                    add(
                        quad.bounds,
                        Content::Quad(Area::of(quad.bounds * scale), color, quad.border),
                    );
                }
            }
            for (index, item) in layer.primitives.iter().enumerate() {
                let (transform, address) = (item.transformation(), item.as_slice().as_ptr().addr());
                let (scale, shift) =
                    (transform.scale_factor() * scale, transform.translation() * scale);
                add(
                    item.clip_bounds(),
                    Content::Canvas(Canvas { layer: depth, index, address, scale, shift }),
                );
            }
            for item in &layer.text {
                for text in item.as_slice() {
                    if let Text::Paragraph {
                        paragraph,
                        position,
                        color,
                        clip_bounds,
                        transformation,
                    } = text
                        && let Some(text) = paragraph.upgrade()
                    {
                        // Tails and accents reach out of a tight line.
                        let overhang = text.buffer().metrics().font_size / 4.0;
                        let bounds =
                            Rectangle::new(*position, paragraph.min_bounds).expand(overhang);
                        let bounds = bounds.intersection(clip_bounds).unwrap_or_default();

                        let transform = item.transformation() * *transformation;
                        add(
                            bounds * transform,
                            Content::Paragraph(text, *position * (to_pixels * transform), *color),
                        );
                    }
                }
            }
        }

        let canvases =
            |layer: &Layer| Layer { primitives: layer.primitives.clone(), ..Layer::default() };
        Self { window, scale, background, marks, layers: layers.iter().map(canvases).collect() }
    }

    pub fn shapes(&self, canvas: &Canvas) -> &[Primitive] {
        self.layers[canvas.layer].primitives[canvas.index].as_slice()
    }

    /// The areas in which marks have come or gone. Those that stay keep their order, so nothing
    /// else can differ.
    pub fn changes_since(&self, old: &Self) -> Vec<Area> {
        if (self.window, self.scale, self.background) != (old.window, old.scale, old.background) {
            return vec![self.window];
        }

        let (mut changes, mut rest) = (Vec::new(), &old.marks[..]);

        for mark in &self.marks {
            // What has moved or changed would otherwise be looked for among all that follow.
            if let [gone, others @ ..] = rest
                && gone.area == mark.area
            {
                changes.extend((!mark.is_same(gone)).then_some(mark.area));
                rest = others;
                continue;
            }

            match rest.iter().position(|other| mark.is_same(other)) {
                Some(index) => {
                    changes.extend(rest[..index].iter().map(|gone| gone.area));
                    rest = &rest[index + 1..];
                }
                None => changes.push(mark.area),
            }
        }
        changes.extend(rest.iter().map(|gone| gone.area));
        changes
    }
}

impl Mark {
    fn is_same(&self, other: &Self) -> bool {
        use Content::{Canvas, Paragraph, Quad};

        self.area == other.area
            && match (&self.content, &other.content) {
                (Quad(a, b, c), Quad(x, y, z)) => (a, b, c) == (x, y, z),
                (Canvas(a), Canvas(b)) => {
                    (a.address, a.scale, a.shift) == (b.address, b.scale, b.shift)
                }
                (Paragraph(a, b, c), Paragraph(x, y, z)) => {
                    ptr::eq(a.buffer(), x.buffer()) && (b, c) == (y, z)
                }
                _ => false,
            }
    }
}

impl Area {
    pub fn of(Rectangle { x, y, width, height }: Rectangle) -> Self {
        let [left, top, right, bottom] = [x, y, x + width, y + height].map(|it| it.round() as i32);
        Self { left, top, right, bottom }
    }

    pub fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    /// The index of a pixel of the window among this area's pixels, row after row.
    pub fn index(self, x: i32, y: i32) -> usize {
        (y - self.top) as usize * self.width() + (x - self.left) as usize
    }

    pub fn within(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    /// Areas that cover all of these, and of which no two overlap.
    pub fn merge(areas: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut merged: Vec<Self> = Vec::new();

        for mut area in areas {
            while let Some(index) = merged.iter().position(|it| it.within(area).is_some()) {
                let Self { left, top, right, bottom } = merged.swap_remove(index);
                (area.left, area.top) = (area.left.min(left), area.top.min(top));
                (area.right, area.bottom) = (area.right.max(right), area.bottom.max(bottom));
            }
            merged.push(area);
        }
        merged
    }
}
