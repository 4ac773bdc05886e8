//! The body in the smooth style.

use super::tube::{Segment, Tube};
use crate::app::art::pen::{Pen, add_oval, add_polygon};
use crate::app::art::sprite::{Fill, Shape, Sprite};
use crate::app::theme::{Theme, mix};
use crate::profile::Pattern;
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

    let (skin, has_detail) = (theme.skin(fill.colors), pen.unit() >= DETAIL);

    if fill.is_faint {
        return pen.fill(&body_shape, skin.body.scale_alpha(FAINT));
    }

    if theme.outline_width > 0.0 {
        pen.fill(&tube(Vector::ZERO, &|radius| radius + theme.outline_width), theme.board.outline);
    } else if has_detail && shows_shadow(theme) {
        pen.fill(&tube(SHADOW, &|radius| radius), shadow_color(theme));
    }

    pen.fill(&body_shape, skin.body);

    match fill.pattern {
        Pattern::Stripe if has_detail => {
            pen.fill(&tube(Vector::ZERO, &|radius| radius * 0.24), skin.pattern)
        }
        Pattern::Stripe | Pattern::Plain => {}
        Pattern::Spots | Pattern::Bands | Pattern::Diamonds => {
            let marks =
                Path::new(|path| segments.iter().for_each(|&it| add_mark(path, fill.pattern, it)));
            pen.fill(&marks, skin.pattern);
        }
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

/// Spots, bands or diamonds, where a segment crosses from one cell into the next.
fn add_mark(path: &mut Builder, pattern: Pattern, Segment { from, to, radii }: Segment) {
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

    match pattern {
        Pattern::Stripe | Pattern::Plain => {}
        Pattern::Spots => add_oval(path, at(0.0, 0.0).into(), radius * 0.48, radius * 0.48),
        Pattern::Bands => {
            add_polygon(path, &[at(-0.3, -1.0), at(0.3, -1.0), at(0.3, 1.0), at(-0.3, 1.0)])
        }
        Pattern::Diamonds => {
            add_polygon(path, &[at(-1.1, 0.0), at(0.0, -0.65), at(1.1, 0.0), at(0.0, 0.65)])
        }
    }
}
