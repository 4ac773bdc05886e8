//! The game's sounds, from notes to samples. `platform::Speaker` plays them.

mod mixer;
mod notes;
mod synth;

pub use mixer::{Cue, Mixer, QUEUE_LENGTH};
pub use notes::Sound;
pub use synth::RATE;
#[cfg(all(test, unix, not(target_os = "macos")))]
pub use synth::testing;
#[cfg(target_family = "wasm")]
pub use {mixer::room_for, notes::notes, synth::Voice};
