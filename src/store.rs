//! What the game keeps on disk.

pub mod atomic;
mod home;
pub mod levels;

pub use home::Home;
