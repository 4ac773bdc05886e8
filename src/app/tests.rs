//! The whole application, driven through its real view with no window.

mod clarity;
mod coach;
mod contests;
mod daily;
mod editor;
mod hands;
mod journey;
mod keeping;
mod keyboard;
mod kills;
mod playing;
mod rig;
mod screens;
mod sharing;
mod snapshots;
mod windows;

use super::{Message, Opening};
use crate::setup::{Seeding, Setup};
use iced::keyboard::key::{Code, Named};
use iced::keyboard::{Key, Modifiers};
use iced::{Event, Size, window};
use keyboard::{key, letter};
use rig::Rig;
use std::time::Duration;

const STEP: u64 = 135;
/// Long enough to run into the wall and for the keys to unlock.
const WHOLE_RUN: u64 = 10 * STEP + 400;

fn again() -> Opening {
    Opening::Game(Rig::one_apple().validate().unwrap())
}
