//! What differs by system and is needed below the store: decoding, local time and background work.
//!
//! This is the lowest layer of all, and imports nothing of the game's.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
