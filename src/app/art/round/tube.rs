//! The outline of a body, which is most of what a frame has to fill.

use crate::app::art::pen::Pen;
use iced::widget::canvas::Path;
use iced::{Point, Rectangle, Vector};
use std::f32::consts::PI;

#[derive(Clone, Copy)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
    pub radii: [f32; 2],
}

/// A point on the middle line of a body.
#[derive(Debug, Clone, Copy)]
struct Joint {
    at: Point,
    /// The way that the body runs here, of length 1.
    along: Vector,
    radius: f32,
}

pub struct Tube {
    chains: Vec<Vec<Joint>>,
    /// What shows of the body.
    view: Rectangle,
    /// The steps round an end.
    steps: u8,
}

impl Tube {
    pub fn new(segments: &[Segment], pen: &Pen<'_>) -> Self {
        let steps = (pen.unit() / 3.0).clamp(4.0, 24.0) as u8;
        Self { chains: chain(segments), view: pen.view(), steps }
    }

    /// The body, moved by `offset` and with each radius changed by `width`.
    pub fn outline(&self, offset: Vector, width: &dyn Fn(f32) -> f32) -> Path {
        Path::new(|path| {
            for chain in &self.chains {
                let there = chain.iter().map(|joint| (joint, 1.0));
                let back = chain.iter().rev().map(|joint| (joint, -1.0));

                // The outline goes up one side and round the end, and then back along the other
                // side.
                for (index, (joint, sense)) in there.chain(back).enumerate() {
                    let ahead = joint.along * (sense * width(joint.radius));
                    let (middle, side) = (joint.at + offset, Vector::new(ahead.y, -ahead.x));
                    if index == 0 {
                        path.move_to(middle + side);
                    } else {
                        path.line_to(middle + side);
                    }

                    // Most ends are only where a tile's part of the body stops, out of sight.
                    if (index + 1) % chain.len() == 0
                        && self.view.expand(width(joint.radius)).contains(middle)
                    {
                        let (sin, cos) = (PI / f32::from(self.steps)).sin_cos();
                        let mut spoke = side;

                        for _ in 1..self.steps {
                            spoke = spoke * cos + Vector::new(-spoke.y, spoke.x) * sin;
                            path.line_to(middle + spoke);
                        }
                    }
                }
                path.close();
            }
        })
    }
}

/// Strings segments together for as long as they run on smoothly. One outline round
/// many segments fills several times faster than an outline round each. At a sharp
/// corner a new chain begins, and the round ends of the two make the join.
fn chain(segments: &[Segment]) -> Vec<Vec<Joint>> {
    /// The cosine of the sharpest bend within a chain.
    const SMOOTH: f32 = 0.85;

    let unit = |vector: Vector| vector * vector.x.hypot(vector.y).recip();
    let mut chains: Vec<Vec<Joint>> = Vec::new();

    for &Segment { from, to, radii: [rear, fore] } in
        segments.iter().filter(|it| it.from.distance(it.to) > 1e-4)
    {
        let along = unit(to - from);
        let next = Joint { at: to, along, radius: fore };
        let runs_on = |end: &Joint| {
            end.at.distance(from) < 1e-3 && end.along.x * along.x + end.along.y * along.y > SMOOTH
        };

        match chains.last_mut().filter(|chain| chain.last().is_some_and(runs_on)) {
            None => chains.push(vec![Joint { at: from, along, radius: rear }, next]),
            Some(chain) => match &mut chain[..] {
                [.., before, end]
                    if before.along == along
                        && end.along == along
                        && [before.radius, end.radius] == [fore; 2] =>
                {
                    *end = next
                }
                [.., end] => {
                    end.along = unit(end.along + along);
                    chain.push(next);
                }
                [] => {}
            },
        }
    }

    chains
}
