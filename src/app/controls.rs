//! An invisible canvas that turns the window's events into messages, and asks
//! for the next frame.
//!
//! Subscriptions would be the usual way. But their queue drops keys in a burst,
//! `window::frames` is uncapped on the software renderer, and `time::every`
//! makes up for a stall with a volley of ticks. A widget sees every event, in order.

use super::Message;
use super::input::Press;
use iced::widget::canvas::{self, Action, Geometry};
use iced::{Element, Event, Fill, Rectangle, Renderer, Shrink, Theme, keyboard, mouse, window};
use std::time::{Duration, Instant};

pub struct Controls {
    /// The time of the latest [`Message::Tick`].
    pub last_tick: Option<Instant>,
    /// How long after it the next is wanted. With none, the window sleeps.
    pub wait: Option<Duration>,
}

impl Controls {
    pub fn view<'a>(self) -> Element<'a, Message> {
        iced::widget::canvas(self).width(Fill).height(Shrink).into()
    }
}

impl canvas::Program<Message> for Controls {
    type State = ();

    fn update(
        &self,
        _: &mut (),
        event: &Event,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Option<Action<Message>> {
        let message = match event {
            Event::Keyboard(keyboard::Event::KeyPressed {
                key,
                physical_key,
                modifiers,
                repeat,
                ..
            }) => Message::Key(Press::new(key, *physical_key, *modifiers, *repeat)),
            Event::Window(window::Event::RedrawRequested(now)) => {
                let wait = self.wait?;

                // After a message, iced sends the same event again before it draws.
                match self.last_tick {
                    Some(last) if last >= *now => {
                        return Some(Action::request_redraw_at(last + wait));
                    }
                    _ => Message::Tick(*now),
                }
            }
            Event::Window(window::Event::Unfocused) => Message::Unfocused,
            Event::Window(window::Event::CloseRequested) => Message::Quit,
            Event::Window(window::Event::Resized(size)) => Message::Resized(*size),
            Event::Window(window::Event::Rescaled(density)) => Message::Rescaled(*density),
            Event::Window(window::Event::FileDropped(path)) => Message::Dropped(path.clone()),
            _ => return None,
        };

        Some(Action::publish(message))
    }

    fn draw(
        &self,
        _: &(),
        _: &Renderer,
        _: &Theme,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        Vec::new()
    }
}
