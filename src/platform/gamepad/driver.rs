//! Gamepads, read through gilrs.

use super::reading::{Button, Change, Reading};
use crate::game::Direction;
use gilrs::{Axis, Event, EventType, Gilrs, GilrsBuilder};
use iced::futures::Stream;
use iced::futures::channel::mpsc::{self, UnboundedSender};
use std::collections::BTreeMap;
use std::iter;
use web_time::Instant;

/// A thread sleeps until the system has something to report.
#[cfg(not(target_family = "wasm"))]
pub fn readings() -> impl Stream<Item = Reading> {
    let (sender, receiver) = mpsc::unbounded();

    std::thread::spawn(move || {
        let Some(mut gilrs) = open(&sender) else { return };
        while !sender.is_closed() {
            let first = gilrs.next_event_blocking(None);
            pass_on(first, &mut gilrs, &sender);
        }
    });
    receiver
}

/// A browser has to be asked. While no gamepad is plugged in, that is done once a second.
#[cfg(target_family = "wasm")]
pub fn readings() -> impl Stream<Item = Reading> {
    let (sender, receiver) = mpsc::unbounded();

    wasm_bindgen_futures::spawn_local(async move {
        let Some(mut gilrs) = open(&sender) else { return };
        while !sender.is_closed() {
            pass_on(None, &mut gilrs, &sender);
            let millis = if gilrs.gamepads().next().is_some() { 4 } else { 1000 };
            wasmtimer::tokio::sleep(std::time::Duration::from_millis(millis)).await;
        }
    });
    receiver
}

/// On a system that lets no gamepad be read, the game goes on without.
fn open(sender: &UnboundedSender<Reading>) -> Option<Gilrs> {
    let gilrs = GilrsBuilder::new().with_force_feedback(false).build().ok()?;
    gilrs.gamepads().for_each(|(id, _)| send(sender, id.into(), Change::Plugged));
    Some(gilrs)
}

/// A stick is reported once all events are in, since each of its axes has an event of its own.
fn pass_on(first: Option<Event>, gilrs: &mut Gilrs, sender: &UnboundedSender<Reading>) {
    let mut moved = BTreeMap::new();

    for Event { id, event, .. } in first.into_iter().chain(iter::from_fn(|| gilrs.next_event())) {
        match event {
            EventType::Connected => send(sender, id.into(), Change::Plugged),
            EventType::Disconnected => send(sender, id.into(), Change::Unplugged),
            EventType::ButtonPressed(pressed, _) if let Some(button) = button(pressed) => {
                send(sender, id.into(), Change::Pressed(button));
            }
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                moved.insert(usize::from(id), id);
            }
            _ => {}
        }
    }

    for (number, gamepad) in
        moved.into_iter().filter_map(|(it, id)| Some((it, gilrs.connected_gamepad(id)?)))
    {
        let [right, up] = [Axis::LeftStickX, Axis::LeftStickY].map(|axis| gamepad.value(axis));
        send(sender, number, Change::Stick(right, up));
    }
}

fn send(sender: &UnboundedSender<Reading>, gamepad: usize, change: Change) {
    // Sending fails only once the window has closed.
    let _ = sender.unbounded_send(Reading { gamepad, time: Instant::now(), change });
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;

    Some(match button {
        South => Button::A,
        East => Button::B,
        West => Button::X,
        North => Button::Y,
        LeftTrigger => Button::LB,
        RightTrigger => Button::RB,
        LeftTrigger2 => Button::LT,
        RightTrigger2 => Button::RT,
        LeftThumb => Button::LS,
        RightThumb => Button::RS,
        Select => Button::Select,
        Start => Button::Start,
        DPadUp => Button::Toward(Direction::Up),
        DPadDown => Button::Toward(Direction::Down),
        DPadLeft => Button::Toward(Direction::Left),
        DPadRight => Button::Toward(Direction::Right),
        C | Z | Mode | Unknown => return None,
    })
}
