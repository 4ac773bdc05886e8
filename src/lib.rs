//! Snake for the desktop and the browser, and the scripted game as a library type.

// Much of the inside is there for the window alone, or for the subcommands.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
mod code;
mod course;
mod disk;
mod format;
mod game;
mod job;
#[cfg(target_family = "wasm")]
mod page;
mod pilot;
mod platform;
mod profile;
mod puzzle;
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

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use game::Direction;
#[cfg(target_family = "wasm")]
pub use page::run;
pub use scripted::{Scripted, ScriptedError};
