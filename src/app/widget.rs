//! The parts that screens are built from. Each is generic over the message.

mod backdrop;
mod cache;
mod chart;
pub mod hint;
mod icon;
pub mod list;
mod listener;
pub mod page;
pub mod scroll;
mod ui;

pub use backdrop::Backdrop;
pub use chart::Chart;
pub use icon::{Picture, icon};
pub use list::{List, Row, Step};
pub use listener::{Frames, Listener};
pub use ui::{ButtonKind, Ui};
