//! Taps and swipes, by mouse or by finger.

use crate::game::Direction;
use iced::{Event, Point, mouse, touch};

/// How far a pointer must travel to swipe, in iced's pixels.
const SWIPE: f32 = 22.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    Tap(Point),
    Swipe(Direction),
}

/// Follows the pointer from the moment that it goes down.
#[derive(Debug, Default)]
pub struct Tracker {
    /// Where the current stroke began.
    origin: Option<Point>,
    last_swipe: Option<Direction>,
}

impl Tracker {
    /// One drag can swipe several times, as it turns corners. `cursor` is None off the board.
    pub fn update(&mut self, event: &Event, cursor: Option<Point>) -> Option<Gesture> {
        match *event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                *self = Self { origin: cursor, last_swipe: None };
                None
            }
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(touch::Event::FingerMoved { position, .. }) => {
                let stroke = position - self.origin.take_if(|it| it.distance(position) > SWIPE)?;
                let direction = if stroke.x.abs() > stroke.y.abs() {
                    if stroke.x < 0.0 { Direction::Left } else { Direction::Right }
                } else if stroke.y < 0.0 {
                    Direction::Up
                } else {
                    Direction::Down
                };

                self.origin = Some(position);
                let is_new = self.last_swipe.replace(direction) != Some(direction);
                is_new.then_some(Gesture::Swipe(direction))
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => {
                let origin = self.origin.take()?;
                self.last_swipe.is_none().then_some(Gesture::Tap(origin))
            }
            Event::Touch(touch::Event::FingerLost { .. }) => {
                self.origin = None;
                None
            }
            _ => None,
        }
    }
}
