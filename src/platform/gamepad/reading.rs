//! What a gamepad reports.

use crate::game::Direction;
use web_time::Instant;

#[derive(Debug, Clone, Copy)]
pub struct Reading {
    /// The system's number for the gamepad.
    pub gamepad: usize,
    pub time: Instant,
    pub change: Change,
}

#[derive(Debug, Clone, Copy)]
pub enum Change {
    Plugged,
    Unplugged,
    Pressed(Button),
    /// Where the left stick now is, from -1 to 1: to the right, and up.
    Stick(f32, f32),
}

/// The hints show these names, which are those of an Xbox pad.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    /// A press on a stick.
    LS,
    RS,
    Select,
    Start,
    Toward(Direction),
}
