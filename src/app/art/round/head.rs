//! The head in the smooth style. It is drawn with the nose along +x.

use super::snake::{DETAIL, FAINT};
use crate::app::art::pen::{Pen, Xy, add_oval, curves, oval, polygon};
use crate::app::art::sprite::{Expression, Face, angle};
use crate::app::theme::{Theme, mix};
use iced::widget::canvas::Path;
use iced::{Color, Point};

const SIDES: [f32; 2] = [-1.0, 1.0];

/// The colours of one head.
struct Paints {
    skin: Color,
    body: Color,
    white: Color,
    ink: Color,
    outline: Color,
    tongue: Color,
}

pub fn paint(pen: &mut Pen<'_>, theme: &Theme, face: Face) {
    let alpha = if face.fill.is_faint { FAINT * 1.5 } else { 1.0 };
    let (skin, colors) = (theme.snake(face.fill.colors), &theme.board);
    let paints = Paints {
        skin: skin.head.scale_alpha(alpha),
        body: skin.body.scale_alpha(alpha),
        white: colors.white.scale_alpha(alpha),
        ink: colors.ink.scale_alpha(alpha),
        outline: colors.outline.scale_alpha(alpha),
        tongue: colors.tongue.scale_alpha(alpha),
    };
    let skull = skull(face.jaw);

    pen.within(Point::ORIGIN, 1.0, face.angle, |pen| {
        if face.has_stub {
            pen.stroke(&stub(), theme.outline_width * 2.0, paints.outline);
            pen.fill(&stub(), paints.body);
        }
        if face.expression == Expression::Tasting && face.jaw == 0.0 {
            pen.line(
                &[(0.5, 0.0), (0.8, 0.0), (0.93, -0.09), (0.8, 0.0), (0.93, 0.09)],
                0.065,
                paints.tongue,
            );
        }

        pen.stroke(&skull, theme.outline_width * 2.0, paints.outline);
        pen.fill(&skull, paints.skin);

        if face.jaw > 0.0 {
            mouth(pen, &paints, face.jaw);
        }
        if pen.unit() >= 2.0 * DETAIL {
            let nostrils = pair(|side| (0.45 - 0.4 * face.jaw.sqrt(), 0.1 * side), 0.03);
            pen.fill(&nostrils, mix(paints.skin, paints.ink, 0.6));
        }
        eyes(pen, &paints, face);
    });
}

/// A blunt snout, which widens as the mouth opens.
fn skull(jaw: f32) -> Path {
    let mirror = |(x, y): Xy| (x, -y);
    let nose = (0.6 + 0.06 * jaw, 0.0);
    let snout = [(nose.0, 0.28 + 0.26 * jaw), (0.4, 0.37 + 0.2 * jaw), (-0.1, 0.43)];
    let cheek = [(-0.4, 0.46), (-0.56, 0.3), (-0.56, 0.0)];

    curves(
        nose,
        &[
            snout,
            cheek,
            [cheek[1], cheek[0], snout[2]].map(mirror),
            [snout[1], snout[0], nose].map(mirror),
        ],
    )
}

fn stub() -> Path {
    curves(
        (-0.2, -0.32),
        &[
            [(-0.65, -0.3), (-0.8, -0.04), (-1.08, -0.1)],
            [(-1.12, 0.14), (-0.7, 0.34), (-0.2, 0.32)],
        ],
    )
}

fn mouth(pen: &mut Pen<'_>, paints: &Paints, jaw: f32) {
    let (depth, width) = (0.25 * jaw, 0.16 + 0.21 * jaw);
    let middle = 0.5 + 0.08 * jaw - depth;

    pen.fill(&oval((middle, 0.0), depth, width), mix(paints.tongue, paints.ink, 0.72));
    pen.fill(&oval((middle + depth * 0.35, 0.0), depth * 0.55, width * 0.5), paints.tongue);

    for side in SIDES {
        let (root, y) = (middle - depth * 0.92, width * 0.45 * side);
        let fang = [
            (root, y - 0.075 * side),
            (root + depth * 1.05, y),
            (root + depth * 0.2, y + 0.075 * side),
        ];
        pen.fill(&polygon(&fang), paints.white);
    }
}

fn eyes(pen: &mut Pen<'_>, paints: &Paints, face: Face) {
    const RADIUS: f32 = 0.18;

    let middle = |side: f32| (-0.19, 0.28 * side);
    let rim =
        if paints.outline.a > 0.0 { paints.outline } else { mix(paints.skin, paints.ink, 0.4) };

    if face.expression != Expression::Blinking {
        pen.fill(&pair(middle, RADIUS + 0.035), rim);
        pen.fill(&pair(middle, RADIUS), paints.white);
    }

    match face.expression {
        Expression::Blinking => {
            for (x, y) in SIDES.map(middle) {
                pen.line(
                    &[(x - 0.02, y - 0.13), (x + 0.05, y), (x - 0.02, y + 0.13)],
                    0.06,
                    paints.ink,
                );
            }
        }
        Expression::Dazed => {
            for (x, y) in SIDES.map(middle) {
                pen.line(&[(x - 0.08, y - 0.08), (x + 0.08, y + 0.08)], 0.06, paints.ink);
                pen.line(&[(x - 0.08, y + 0.08), (x + 0.08, y - 0.08)], 0.06, paints.ink);
            }
        }
        Expression::Calm | Expression::Tasting => {
            let (down, across) = (angle(face.gaze) - face.angle).sin_cos();
            let pupil = |side| (middle(side).0 + 0.062 * across, middle(side).1 + 0.062 * down);
            pen.fill(&pair(pupil, 0.1), paints.ink);

            if pen.unit() >= 6.0 * DETAIL {
                pen.fill(
                    &pair(|side| (pupil(side).0 + 0.025, pupil(side).1 - 0.035), 0.028),
                    paints.white,
                );
            }
        }
    }
}

/// A dot on each side of the head, as one shape.
fn pair(place: impl Fn(f32) -> Xy, radius: f32) -> Path {
    Path::new(|path| {
        SIDES.into_iter().for_each(|side| add_oval(path, place(side).into(), radius, radius))
    })
}
