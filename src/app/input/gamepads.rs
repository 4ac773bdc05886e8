//! From what gamepads report to key presses, which then go the way of any other.

use super::press::KeyPress;
use crate::game::{Direction, Seat};
use crate::platform::gamepad::{self, Button, Change, Reading};
use iced::futures::{Stream, StreamExt, future};
use std::time::Duration;
use web_time::Instant;

/// A second direction that comes this soon after the first is a thumb on a corner of the pad.
const DIAGONAL: Duration = Duration::from_millis(50);
/// A stick points somewhere once it is pushed this far, and until it is back within the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;
/// A stick changes direction only once it leans the new way so many times as far as the old way.
const LEAN: f32 = 1.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    Pressed(KeyPress),
    Unplugged,
}

/// The gamepads by seat. Each takes the first seat that is free when it is plugged in.
#[derive(Debug, Default)]
pub struct Gamepads([Option<Gamepad>; Seat::MAX]);

#[derive(Debug, Default)]
struct Gamepad {
    number: usize,
    stick: Option<Direction>,
    last_direction: Option<Instant>,
}

pub fn signals() -> impl Stream<Item = Signal> {
    let mut gamepads = Gamepads::default();
    gamepad::readings().filter_map(move |reading| future::ready(gamepads.follow(reading)))
}

impl Gamepads {
    pub fn follow(&mut self, Reading { gamepad: number, time, change }: Reading) -> Option<Signal> {
        let own = self.0.iter().position(|it| it.as_ref().is_some_and(|it| it.number == number));
        let index = own.or_else(|| self.0.iter().position(Option::is_none))?;
        let gamepad = self.0[index].get_or_insert(Gamepad { number, ..Gamepad::default() });

        let button = match change {
            Change::Plugged => return None,
            Change::Unplugged => {
                self.0[index] = None;
                return own.map(|_| Signal::Unplugged);
            }
            Change::Pressed(button @ Button::Toward(_)) => {
                let last = gamepad.last_direction.replace(time);
                last.is_none_or(|last| time - last >= DIAGONAL).then_some(button)?
            }
            Change::Pressed(button) => button,
            Change::Stick(right, up) => Button::Toward(gamepad.move_stick(right, up)?),
        };
        Some(Signal::Pressed(KeyPress::on_gamepad(Seat::ALL[index], button)))
    }
}

impl Gamepad {
    /// Returns the direction in which the stick has only now come to point.
    fn move_stick(&mut self, right: f32, up: f32) -> Option<Direction> {
        let lean = |direction: Direction| {
            let (down, across) = direction.offset();
            across as f32 * right - down as f32 * up
        };
        if right.hypot(up) < LET_GO {
            self.stick = None;
        }

        let new =
            Direction::ALL.into_iter().max_by(|&one, &other| lean(one).total_cmp(&lean(other)))?;
        let is_clear = self.stick.is_none_or(|old| lean(new) > LEAN * lean(old));
        (is_clear && right.hypot(up) >= PUSHED).then(|| *self.stick.insert(new))
    }
}
