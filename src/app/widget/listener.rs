//! Turns the window's events into messages, and asks
//! for the next frame.
//!
//! Subscriptions would be the usual way. But their queue drops keys in a burst,
//! `window::frames` is uncapped on the software renderer, and `time::every`
//! makes up for a stall with a volley of ticks. A widget sees every event, in order.

use super::wrapper::{Input, Wrapper};
use crate::app::input::KeyPress;
use crate::platform::display;
use iced::advanced::Shell;
use iced::advanced::widget::Tree;
use iced::{Event, Rectangle, window};
use std::time::{Duration, Instant};

/// Frames that are wanted more often than this follow the display, where it sets a pace.
const SMOOTH: Duration = Duration::from_millis(25);

pub struct Listener<Message> {
    pub on_key: fn(KeyPress) -> Message,
    pub on_window: fn(&window::Event) -> Option<Message>,
    pub on_frame: fn(Instant) -> Message,
    /// The time until the next frame. With none, the window sleeps.
    pub frame_delay: Option<Duration>,
}

impl<Message> Wrapper<Message> for Listener<Message> {
    /// The time of the latest frame.
    type State = Option<Instant>;

    fn update(
        &self,
        last_frame: &mut Self::State,
        input: Input,
        _: (&Tree, Rectangle),
        shell: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        let message = match (&input.event, self.frame_delay) {
            (Event::Keyboard(event), _) => KeyPress::of(event).map(self.on_key),
            (&Event::Window(window::Event::RedrawRequested(now)), Some(delay)) => {
                // After a message, iced sends the same event again before it draws.
                if last_frame.replace(now) != Some(now) {
                    shell.publish((self.on_frame)(now));
                } else if delay < SMOOTH && display::is_wayland() {
                    shell.request_redraw();
                } else {
                    shell.request_redraw_at(now + delay);
                }
                None
            }
            (Event::Window(event), _) => (self.on_window)(event),
            _ => None,
        };

        message.into_iter().for_each(|message| shell.publish(message));
        Some(input)
    }
}
