//! The game in a real window, played with real keys.
//!
//! Each test has an X server of its own. Run them with
//! `cargo test --test window -- --ignored`; `.ci/run` lists the packages they need.

#![cfg(all(target_os = "linux", feature = "gui"))]

mod failures;
mod interruptions;
mod keys;
mod manager;
mod pixels;
mod play;
mod records;
mod rig;
mod saving;
mod sharing;
mod signals;

/// Classic, with one apple between the snake and the wall that it faces.
const ONE_APPLE: &str = "--seed 13";
/// Left alone, the snake circles for ever and eats nothing.
const ENDLESS: &str = "--seed 2 --with wrap";
