//! The snake in the smooth style.

use super::tube::{Segment, Tube};
use crate::app::art::pen::{Pen, add_oval, add_polygon, curves};
use crate::app::art::sprite::{Expression, Face, Fill, Shape, Sprite, angle};
use crate::app::theme::Theme;
use crate::game::Seat;
use iced::widget::canvas::Path;
use iced::widget::canvas::path::Builder;
use iced::{Point, Vector};

const FAINT: f32 = 0.3;
const SHADOW: Vector = Vector::new(0.0, 0.1);
/// With cells smaller than this, shadows and patterns are only noise.
const DETAIL: f32 = 8.0;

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

    let seat = match fill {
        Fill::Faint(seat) => {
            return pen.fill(&body_shape, theme.skin(seat).body.scale_alpha(FAINT));
        }
        Fill::Solid(seat) => seat,
    };
    let (skin, has_detail) = (theme.skin(seat), pen.unit() >= DETAIL);

    if theme.outline_width > 0.0 {
        pen.fill(&tube(Vector::ZERO, &|radius| radius + theme.outline_width), theme.board.outline);
    } else if has_detail {
        pen.fill(&tube(SHADOW, &|radius| radius), theme.board.shadow);
    }

    pen.fill(&body_shape, skin.body);

    if seat != Seat::FIRST {
        pen.fill(
            &Path::new(|path| segments.iter().for_each(|&segment| add_mark(path, seat, segment))),
            skin.pattern,
        );
    } else if has_detail {
        pen.fill(&tube(Vector::ZERO, &|radius| radius * 0.24), skin.pattern);
    }
}

/// Spots, bands or diamonds, where a segment crosses from one cell into the next.
fn add_mark(path: &mut Builder, seat: Seat, Segment { from, to, radii }: Segment) {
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

    match seat.number() {
        2 => add_oval(path, at(0.0, 0.0).into(), radius * 0.48, radius * 0.48),
        3 => add_polygon(path, &[at(-0.3, -1.0), at(0.3, -1.0), at(0.3, 1.0), at(-0.3, 1.0)]),
        _ => add_polygon(path, &[at(-1.1, 0.0), at(0.0, -0.65), at(1.1, 0.0), at(0.0, 0.65)]),
    }
}

/// Drawn with the nose along +x.
pub fn head(pen: &mut Pen<'_>, theme: &Theme, face: Face) {
    let (seat, alpha) = match face.fill {
        Fill::Solid(seat) => (seat, 1.0),
        Fill::Faint(seat) => (seat, FAINT * 1.5),
    };
    let colors = &theme.board;
    let [color, white, ink] =
        [theme.skin(seat).head, colors.white, colors.ink].map(|it| it.scale_alpha(alpha));

    let skull = curves(
        (0.54, 0.0),
        &[
            [(0.54, 0.25), (0.22, 0.46), (-0.1, 0.46)],
            [(-0.37, 0.46), (-0.52, 0.26), (-0.52, 0.0)],
            [(-0.52, -0.26), (-0.37, -0.46), (-0.1, -0.46)],
            [(0.22, -0.46), (0.54, -0.25), (0.54, 0.0)],
        ],
    );

    pen.within(Point::ORIGIN + SHADOW, 1.0, face.angle, |pen| {
        pen.fill(&skull, colors.shadow.scale_alpha(alpha * 0.7))
    });

    pen.within(Point::ORIGIN, 1.0, face.angle, |pen| {
        if face.expression == Expression::Hungry {
            for side in [-1.0, 1.0] {
                pen.line(
                    &[(0.4, 0.0), (0.7, 0.0), (0.83, 0.09 * side)],
                    0.06,
                    colors.apple.scale_alpha(alpha),
                );
            }
        }

        pen.stroke(&skull, theme.outline_width * 2.0, colors.outline.scale_alpha(alpha));
        pen.fill(&skull, color);

        let turn = angle(face.gaze) - face.angle;
        let glance = Vector::new(turn.cos(), turn.sin()) * 0.075;

        for side in [-1.0, 1.0] {
            let (x, y) = (-0.02, 0.27 * side);
            pen.dot((0.39, 0.09 * side), 0.028, ink.scale_alpha(0.7));
            pen.dot(
                (x, y),
                0.205,
                ink.scale_alpha(if theme.outline_width > 0.0 { 1.0 } else { 0.3 }),
            );
            pen.dot((x, y), 0.18, white);

            if face.expression == Expression::Dazed {
                pen.line(&[(x - 0.09, y - 0.09), (x + 0.09, y + 0.09)], 0.06, ink);
                pen.line(&[(x - 0.09, y + 0.09), (x + 0.09, y - 0.09)], 0.06, ink);
            } else {
                pen.dot((x + glance.x, y + glance.y), 0.1, ink);
            }
        }
    });
}
