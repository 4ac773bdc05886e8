//! The whole application, driven through its real view with no window.

mod clarity;
mod coach;
mod contests;
mod daily;
mod editor;
mod gamepads;
mod journey;
mod keyboard;
mod kills;
mod languages;
mod mazes;
mod phones;
#[cfg(not(feature = "gpu"))]
mod pixels;
mod places;
mod playing;
mod presses;
mod puzzles;
mod races;
mod resuming;
mod rig;
mod saving;
mod screens;
mod sharing;
mod slower;
mod snapshots;
mod speech;
mod sprint;
mod steering;
mod survey;
mod touch;
mod twists;
mod windows;

use super::screen::parts::start;
use super::screen::play::Situation::{Lost, Paused, Playing, Ready, Won};
use super::screen::{self, Action, Screen, play};
use super::{Message, Opening, words};
use crate::setup::{GameKind, Mode, Seeding, Setup};
use iced::keyboard::key::{Code, Named};
use iced::keyboard::{Key, Modifiers};
use iced::{Event, Size, window};
use keyboard::{key, letter};
use rig::Rig;
use std::time::Duration;

const CLASSIC: GameKind = GameKind::Mode(Mode::Classic);
const ARCADE: GameKind = GameKind::Mode(Mode::Arcade);
const STEP: u64 = 135;
/// Long enough to run into the wall and for the keys to unlock.
const WHOLE_RUN: u64 = 10 * STEP + 400;

/// After a run that scored 1.
fn lost_run() -> Rig {
    let mut rig = Rig::of(Rig::one_apple());
    rig.keys("Space").wait(WHOLE_RUN);
    rig
}

fn again() -> Opening {
    Opening::Game(Rig::one_apple().validate().unwrap())
}
