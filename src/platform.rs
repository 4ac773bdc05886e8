//! What differs from one system to another.

mod calendar;
#[cfg(all(feature = "gui", not(feature = "gpu")))]
pub mod compositor;
#[cfg(all(feature = "gui", windows))]
pub mod console;
#[cfg(feature = "gui")]
pub mod display;
#[cfg(feature = "gui")]
pub mod fonts;
#[cfg(all(feature = "gui", target_os = "macos"))]
mod macos;
#[cfg(feature = "gui")]
mod signals;
#[cfg(feature = "gui")]
mod speaker;
#[cfg(feature = "gui")]
pub mod startup;

#[cfg(feature = "gui")]
pub use calendar::new_days;
pub use calendar::today;
#[cfg(all(feature = "gui", not(feature = "gpu")))]
pub use compositor::Renderer;
#[cfg(feature = "gpu")]
pub use iced::Renderer;
#[cfg(feature = "gui")]
pub use {signals::quit_signals, speaker::Speaker};
