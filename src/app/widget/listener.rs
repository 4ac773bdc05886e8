//! An invisible canvas that turns the window's events into messages, and asks
//! for the next frame.
//!
//! Subscriptions would be the usual way. But their queue drops keys in a burst,
//! `window::frames` is uncapped on the software renderer, and `time::every`
//! makes up for a stall with a volley of ticks. A widget sees every event, in order.

use crate::app::input::KeyPress;
use crate::app::theme::{Element, Theme};
use crate::platform::display;
use iced::widget::canvas::{self, Action, Geometry};
use iced::{Event, Fill, Rectangle, Renderer, Shrink, mouse, window};
use std::time::{Duration, Instant};

/// Frames that are wanted more often than this follow the display, where it sets a pace.
const SMOOTH: Duration = Duration::from_millis(25);

pub struct Listener<Message> {
    pub on_key: fn(KeyPress) -> Message,
    pub on_window: fn(&window::Event) -> Option<Message>,
    /// With none, the window sleeps.
    pub frames: Option<Frames<Message>>,
}

/// Asks for a message on every frame, and for a frame after each `delay`.
pub struct Frames<Message> {
    pub delay: Duration,
    pub on_frame: fn(Instant) -> Message,
}

impl<'a, Message: 'a> Listener<Message> {
    pub fn view(self) -> Element<'a, Message> {
        iced::widget::canvas(self).width(Fill).height(Shrink).into()
    }
}

impl<Message> canvas::Program<Message, Theme> for Listener<Message> {
    /// The time of the latest frame.
    type State = Option<Instant>;

    fn update(
        &self,
        last_frame: &mut Self::State,
        event: &Event,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Option<Action<Message>> {
        let message = match *event {
            Event::Keyboard(ref event) => (self.on_key)(KeyPress::of(event)?),
            Event::Window(window::Event::RedrawRequested(now)) => {
                let Frames { delay, on_frame } = *self.frames.as_ref()?;

                // After a message, iced sends the same event again before it draws.
                if last_frame.replace(now) == Some(now) {
                    return Some(if delay < SMOOTH && display::is_wayland() {
                        Action::request_redraw()
                    } else {
                        Action::request_redraw_at(now + delay)
                    });
                }
                on_frame(now)
            }
            Event::Window(ref event) => (self.on_window)(event)?,
            _ => return None,
        };

        Some(Action::publish(message))
    }

    fn draw(
        &self,
        _: &Self::State,
        _: &Renderer,
        _: &Theme,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        Vec::new()
    }
}
