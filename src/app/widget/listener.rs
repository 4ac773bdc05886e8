//! Turns the window's events into messages, and asks
//! for the next frame.
//!
//! Subscriptions would be the usual way. But their queue drops keys in a burst,
//! `window::frames` is uncapped on the software renderer, and `time::every`
//! makes up for a stall with a volley of ticks. A widget sees every event, in order.

use super::ui::Device;
use super::wrapper::{Input, Wrapper};
use crate::app::input::KeyPress;
use crate::platform::display;
use iced::advanced::Shell;
use iced::{Event, Point, Rectangle, keyboard, mouse, touch, window};
use std::time::Duration;
use web_time::Instant;

/// Frames that are wanted more often than this follow the display, where it sets a pace.
const SMOOTH: Duration = Duration::from_millis(25);

pub struct Listener<'a, Message> {
    pub on_key: fn(KeyPress) -> Message,
    pub on_window: fn(&window::Event) -> Option<Message>,
    /// The one that was last used, and the message for when that changes.
    pub device: (Device, fn(Device) -> Message),
    pub on_frame: fn(Instant) -> Message,
    /// The time until the next frame. With none, the window sleeps.
    pub frame_delay: Option<Duration>,
    /// Frames before this are drawn with no message.
    pub next_tick: Option<Instant>,
    /// Whether what is at a point has only just appeared, so that a tap was not meant for it.
    pub is_too_soon: Box<dyn Fn(Point) -> bool + 'a>,
    /// The pad of arrows, on which a second finger may press too.
    pub pad: Option<Rectangle>,
}

#[derive(Debug, Default)]
pub struct State {
    last_frame: Option<Instant>,
    /// The time of the latest frame, if the app has not been told of it.
    untold_frame: Option<Instant>,
    /// The cursor as of the event in hand. iced gives a whole batch of events the cursor of its last.
    cursor: Option<mouse::Cursor>,
    /// The one that went down first, until it lifts.
    finger: Option<touch::Finger>,
    /// Where the pointer last went down, and whether that was too soon.
    press: Option<(Point, bool)>,
}

impl State {
    /// Returns where the pointer was when `input` happened, or none for any finger but the first.
    fn follow_pointer(&mut self, input: &Input) -> Option<mouse::Cursor> {
        use mouse::Cursor::{Available, Unavailable};
        use touch::Event::{FingerLifted, FingerLost, FingerMoved, FingerPressed};

        match input.event {
            Event::Mouse(mouse::Event::CursorMoved { position }) if self.finger.is_none() => {
                self.cursor = Some(Available(position));
            }
            // Some systems move the mouse along with a finger.
            Event::Mouse(_) if self.finger.is_some() => return None,
            Event::Mouse(mouse::Event::CursorLeft) => self.cursor = None,
            Event::Touch(FingerPressed { id, position } | FingerMoved { id, position }) => {
                let is_press = matches!(input.event, Event::Touch(FingerPressed { .. }));
                if !self.finger.map_or(is_press, |first| first == id) {
                    return None;
                }
                (self.finger, self.cursor) = (Some(id), Some(Available(position)));
            }
            Event::Touch(FingerLifted { id, position } | FingerLost { id, position }) => {
                self.finger.take_if(|first| *first == id)?;
                // Nothing stays lit under a finger that has gone.
                self.cursor = Some(Unavailable);
                return Some(Available(position));
            }
            Event::Window(window::Event::Unfocused) => self.finger = None,
            _ => {}
        }
        Some(self.cursor.unwrap_or(input.cursor))
    }
}

impl<Message> Listener<'_, Message> {
    /// Takes the end off a tap or a double click that came too soon. Swipes and the pad act before that.
    fn hold_back(&self, state: &mut State, input: &mut Input) {
        /// The two clicks of a double click are no farther apart.
        const SLOP: f32 = 4.0;

        let Some(point) = input.cursor.position() else { return };

        match input.event {
            Event::Touch(touch::Event::FingerPressed { .. }) => {
                state.press = Some((point, (self.is_too_soon)(point)))
            }
            Event::Mouse(mouse::Event::ButtonPressed(_)) => {
                let is_double = state.press.is_some_and(|(last, _)| last.distance(point) < SLOP);
                state.press = Some((point, is_double && (self.is_too_soon)(point)));
                if let Some((_, true)) = state.press {
                    input.cursor = mouse::Cursor::Unavailable;
                }
            }
            Event::Touch(touch::Event::FingerLifted { id, position })
                if state.press.is_some_and(|it| it.1) || (self.is_too_soon)(point) =>
            {
                input.event = Event::Touch(touch::Event::FingerLost { id, position });
            }
            _ => {}
        }
    }

    fn follow_frame(&self, state: &mut State, now: Instant, shell: &mut Shell<'_, Message>) {
        // After a message, iced sends the same event again before it draws.
        if state.last_frame.replace(now) != Some(now) {
            state.untold_frame = self.next_tick.filter(|&tick| now < tick).map(|_| now);

            if self.frame_delay.is_some() && state.untold_frame.is_none() {
                return shell.publish((self.on_frame)(now));
            }
        }

        match (self.frame_delay, self.next_tick) {
            (None, _) => {}
            (Some(delay), _) if delay < SMOOTH && display::paces_frames() => shell.request_redraw(),
            (Some(delay), None) => shell.request_redraw_at(now + delay),
            // Evenly spaced frames, of which the last falls exactly on the tick.
            (Some(delay), Some(tick)) => {
                let left = tick.saturating_duration_since(now);
                let frames = left.div_duration_f64(delay).round().max(1.0);
                shell.request_redraw_at(now + left.div_f64(frames));
            }
        }
    }
}

impl<Message> Wrapper<Message> for Listener<'_, Message> {
    type State = State;

    fn update(
        &self,
        state: &mut State,
        mut input: Input,
        _: Rectangle,
        shell: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        if let Event::Touch(touch::Event::FingerPressed { position, .. }) = input.event
            && state.finger.is_some()
            && self.pad.is_some_and(|pad| pad.contains(position))
        {
            return Some(Input { cursor: mouse::Cursor::Available(position), ..input });
        }
        input.cursor = state.follow_pointer(&input)?;

        match input.event {
            Event::Window(window::Event::RedrawRequested(now)) => {
                self.follow_frame(state, now, shell)
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) => {}
            // The game catches up with its picture first, so that a pause stops it where it is seen.
            _ => state
                .untold_frame
                .take()
                .into_iter()
                .for_each(|it| shell.publish((self.on_frame)(it))),
        }

        // A touch counts only once the finger lifts, or a button could move from under it.
        let used = match input.event {
            Event::Touch(touch::Event::FingerLifted { .. }) => Device::Touch,
            Event::Keyboard(keyboard::Event::KeyPressed { .. })
            | Event::Mouse(mouse::Event::ButtonReleased(_)) => Device::Keyboard,
            _ => self.device.0,
        };
        if used != self.device.0 {
            shell.publish(self.device.1(used));
        }

        let message = match &input.event {
            Event::Keyboard(event) => KeyPress::of(event).map(self.on_key),
            Event::Window(event) => (self.on_window)(event),
            _ => None,
        };

        message.into_iter().for_each(|message| shell.publish(message));
        self.hold_back(state, &mut input);
        Some(input)
    }
}
