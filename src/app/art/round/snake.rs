//! The body in the smooth style.

use super::parts::{add_petals, star};
use super::tube::{Segment, Tube};
use crate::app::art::pen::{Pen, Xy, add_oval, add_polygon};
use crate::app::art::sprite::{Fill, Shape, Sprite};
use crate::app::theme::{Theme, mix};
use crate::profile::{Pattern, Skin};
use iced::widget::canvas::Path;
use iced::widget::canvas::path::Builder;
use iced::{Color, Vector};

pub const FAINT: f32 = 0.3;
const SHADOW: Vector = Vector::new(0.0, 0.1);
/// With cells smaller than this, shadows and patterns are only noise.
pub const DETAIL: f32 = 8.0;

pub fn segments(pen: &mut Pen<'_>, theme: &Theme, fill: Fill, sprites: &[Sprite]) {
    let segments: Vec<Segment> = (sprites.iter())
        .filter_map(|sprite| match sprite.shape {
            Shape::Segment { to, radii, .. } => Some(Segment { from: sprite.at, to, radii }),
            _ => None,
        })
        .collect();

    let body = Tube::new(&segments, pen);
    let tube = |offset: Vector, width: &dyn Fn(f32) -> f32| body.outline(offset, width);
    let body_shape = tube(Vector::ZERO, &|radius| radius);

    let (skin, has_detail) = (theme.snake(fill.colors), pen.unit() >= DETAIL);

    if fill.is_faint {
        return pen.fill(&body_shape, skin.body.scale_alpha(FAINT));
    }

    if theme.outline_width > 0.0 {
        pen.fill(&tube(Vector::ZERO, &|radius| radius + theme.outline_width), theme.board.outline);
    } else if has_detail && shows_shadow(theme) {
        pen.fill(&tube(SHADOW, &|radius| radius), shadow_color(theme));
    }

    pen.fill(&body_shape, skin.body);

    let spine = match (fill.skin, fill.pattern) {
        (None, Pattern::Stripe) => Some(0.24),
        (Some(Skin::Bones), _) => Some(0.16),
        _ => None,
    };
    if let Some(width) = spine.filter(|_| has_detail) {
        pen.fill(&tube(Vector::ZERO, &|radius| radius * width), skin.pattern);
    }
    if fill.skin.is_some() || !matches!(fill.pattern, Pattern::Stripe | Pattern::Plain) {
        let marks = Path::new(|path| segments.iter().for_each(|&it| add_mark(path, fill, it)));
        pen.fill(&marks, skin.pattern);
    }
}

/// On a dark floor it could hardly be seen, and would cost as much as the body.
fn shows_shadow(theme: &Theme) -> bool {
    shadow_color(theme).relative_contrast(theme.board.light) > 1.3
}

/// Mixed with the floor beforehand, since a fill that covers is far quicker than one that blends.
fn shadow_color(theme: &Theme) -> Color {
    mix(theme.board.dark, theme.board.shadow, theme.board.shadow.a)
}

/// A spot, a band or the like, where a segment crosses from one cell into the next.
fn add_mark(path: &mut Builder, fill: Fill, Segment { from, to, radii }: Segment) {
    let is_level = (to.x - from.x).abs() > (to.y - from.y).abs();
    let (start, end) = if is_level { (from.x, to.x) } else { (from.y, to.y) };
    let border = ((start + end) / 2.0).round();

    if !(start.min(end)..start.max(end)).contains(&border) {
        return;
    }

    let radius = radii[0] + (radii[1] - radii[0]) * (border - start) / (end - start);
    let at = |along: f32, across: f32| {
        if is_level {
            (border + along * radius, from.y.floor() + 0.5 + across * radius)
        } else {
            (from.x.floor() + 0.5 + across * radius, border + along * radius)
        }
    };

    let mut add = |corners: &[Xy]| {
        add_polygon(path, &Vec::from_iter(corners.iter().map(|&(along, across)| at(along, across))))
    };
    let mut bar = |from: Xy, to: Xy| add(&[from, (to.0, from.1), to, (from.0, to.1)]);

    match (fill.skin, fill.pattern) {
        (Some(Skin::Blossom), _) => add_petals(path, at(0.0, 0.0), 0.72 * radius),
        (Some(Skin::Coral), _) => {
            add(&[(-0.5, -1.0), (0.1, -1.0), (0.5, 0.0), (0.1, 1.0), (-0.5, 1.0), (-0.1, 0.0)])
        }
        (Some(Skin::Birch), _) => {
            add(&[(-0.7, -1.0), (-0.25, -1.0), (-0.5, 0.3)]);
            add(&[(0.3, 1.0), (0.7, 1.0), (0.55, -0.1)]);
        }
        (Some(Skin::Bones), _) => {
            bar((-0.72, -0.75), (-0.44, 0.75));
            bar((0.44, -0.75), (0.72, 0.75));
        }
        (Some(Skin::Frost), _) => {
            add(&Vec::from_iter(star(6, 0.34).map(|(x, y)| (0.85 * x, 0.85 * y))))
        }
        (Some(Skin::Golden), _) => {
            add(&Vec::from_iter(star(5, 0.45).map(|(x, y)| (0.78 * x, 0.78 * y))))
        }
        (Some(Skin::Ember), _) => add(&[
            (-0.9, -0.6),
            (0.3, -0.55),
            (0.9, 0.0),
            (0.3, 0.55),
            (-0.9, 0.6),
            (-0.3, 0.25),
            (-1.1, 0.0),
            (-0.3, -0.25),
        ]),
        (Some(Skin::Moon), _) => add(&[
            (0.4, -0.7),
            (-0.25, -0.65),
            (-0.65, -0.25),
            (-0.65, 0.25),
            (-0.25, 0.65),
            (0.4, 0.7),
            (-0.05, 0.3),
            (-0.05, -0.3),
        ]),
        (None, Pattern::Stripe | Pattern::Plain) => {}
        (None, Pattern::Spots) => add_oval(path, at(0.0, 0.0).into(), radius * 0.48, radius * 0.48),
        (None, Pattern::Bands) => bar((-0.3, -1.0), (0.3, 1.0)),
        (None, Pattern::Diamonds) => add(&[(-1.1, 0.0), (0.0, -0.65), (1.1, 0.0), (0.0, 0.65)]),
    }
}
