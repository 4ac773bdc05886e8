//! Snake for the desktop, and the scripted game as a library type.

// Much of the inside is there for the window alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
mod cli;
mod coach;
mod code;
mod disk;
mod format;
mod game;
mod job;
mod pilot;
mod platform;
mod profile;
mod replay;
mod scripted;
mod session;
mod setup;
#[cfg(feature = "gui")]
mod sound;
mod store;
mod text;

#[cfg(test)]
mod tests;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;

pub use cli::run;
pub use game::Direction;
pub use scripted::{Scripted, ScriptedError};
