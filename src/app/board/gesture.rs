//! Taps and swipes, by mouse or by finger.

use crate::app::art::vector;
use crate::game::Direction;
use iced::{Event, Point, Vector, mouse, touch};

/// How far a pointer must travel to swipe, in iced's pixels.
const SWIPE: f32 = 22.0;
/// How far a drag must bend to swipe again, in degrees. A thumb's own arc bends less.
const CORNER: f32 = 66.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    Tap(Point),
    Swipe(Direction),
}

/// Follows the pointer from the moment that it goes down.
#[derive(Debug, Default)]
pub struct Tracker {
    /// The point at which the current stroke began.
    origin: Option<Point>,
    /// The latest swipe, and the stroke of it that went most nearly that way.
    swipe: Option<(Direction, Vector)>,
}

impl Tracker {
    /// One drag can swipe several times, as it turns corners. With no `cursor`, none begins.
    pub fn update(&mut self, event: &Event, cursor: Option<Point>) -> Option<Gesture> {
        match *event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                *self = Self { origin: cursor, swipe: None };
                None
            }
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(touch::Event::FingerMoved { position, .. }) => {
                let origin = self.origin.take_if(|it| it.distance(position) > SWIPE)?;
                self.origin = Some(position);
                self.stroke((position - origin) * origin.distance(position).recip())
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => match std::mem::take(self) {
                Self { origin, swipe: None } => origin.map(Gesture::Tap),
                _ => None,
            },
            Event::Touch(touch::Event::FingerLost { .. }) => {
                *self = Self::default();
                None
            }
            _ => None,
        }
    }

    pub fn is_swiping(&self) -> bool {
        self.swipe.is_some()
    }

    /// `stroke` has a length of 1.
    fn stroke(&mut self, stroke: Vector) -> Option<Gesture> {
        let likeness = |one: Vector, other: Vector| one.x * other.x + one.y * other.y;
        let toward = |way: Direction| likeness(vector(way), stroke);
        let way = Direction::ALL
            .into_iter()
            .max_by(|&one, &other| toward(one).total_cmp(&toward(other)))?;

        match &mut self.swipe {
            Some((last, truest)) if *last == way => {
                if toward(way) > likeness(vector(way), *truest) {
                    *truest = stroke;
                }
                None
            }
            Some((_, truest)) if likeness(*truest, stroke) > CORNER.to_radians().cos() => None,
            _ => {
                self.swipe = Some((way, stroke));
                Some(Gesture::Swipe(way))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The swipes of a drag of 160 pixels, whose heading in degrees depends on how far along it is.
    fn swipes(heading: impl Fn(f32) -> f32) -> usize {
        let (mut tracker, mut position) = (Tracker::default(), Point::ORIGIN);
        tracker.update(
            &Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)),
            Some(position),
        );

        let gestures = (0..40u8).filter_map(|step| {
            let (y, x) = heading(f32::from(step) / 39.0).to_radians().sin_cos();
            position += Vector::new(x, y) * 4.0;
            tracker.update(&Event::Mouse(mouse::Event::CursorMoved { position }), None)
        });
        gestures.count()
    }

    #[test]
    fn a_thumb_s_arc_is_one_turn_and_an_l_is_two() {
        for (start, side) in (0..360u16).map(f32::from).zip([1.0, -1.0].into_iter().cycle()) {
            assert_eq!(swipes(|along| start + side * 57.0 * along), 1, "an arc from {start}");
        }
        for (start, side) in [(0.0, 1.0), (80.0, -1.0), (195.0, 1.0), (270.0, -1.0)] {
            let corner = |along: f32| ((along - 0.4) * 5.0).clamp(0.0, 1.0);
            assert_eq!(swipes(|along| start + side * 90.0 * corner(along)), 2, "an L from {start}");
        }
    }
}
