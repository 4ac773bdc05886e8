//! What differs from one system to another.

#[cfg(feature = "gui")]
mod arrival;
pub mod base;
#[cfg(target_family = "wasm")]
mod browser;
mod calendar;
#[cfg(all(feature = "gui", not(feature = "gpu")))]
pub mod compositor;
#[cfg(all(feature = "gui", windows))]
pub mod console;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
mod desktop;
#[cfg(feature = "gui")]
pub mod display;
#[cfg(feature = "gui")]
pub mod fonts;
#[cfg(feature = "gui")]
pub mod gamepad;
#[cfg(all(feature = "gui", target_os = "macos"))]
mod macos;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
mod signals;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
mod speaker;
#[cfg(feature = "gui")]
pub mod startup;
#[cfg(target_family = "wasm")]
mod web_audio;

pub use calendar::today;
#[cfg(all(feature = "gui", not(feature = "gpu")))]
pub use compositor::Renderer;
#[cfg(feature = "gpu")]
pub use iced::Renderer;
#[cfg(feature = "gui")]
pub use {arrival::Arrival, calendar::new_days, calendar::until_tomorrow};
#[cfg(target_family = "wasm")]
pub use {browser::*, web_audio::Speaker};
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
pub use {desktop::*, signals::quit_signals, speaker::Speaker};
