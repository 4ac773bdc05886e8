//! Snake for the desktop, and the scripted game as a library type.

mod cli;
mod format;
mod game;
mod pilot;
mod replay;
mod scripted;
mod setup;
mod store;
mod text;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;

pub use cli::run;
pub use game::Direction;
pub use scripted::*;
