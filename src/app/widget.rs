//! The parts that screens are built from. Each is generic over the message.

pub mod buttons;
mod chart;
mod field;
pub mod fit;
pub mod hint;
mod icon;
pub mod lettering;
pub mod list;
mod listener;
mod logo;
mod meter;
pub mod page;
pub mod scroll;
mod still;
mod target;
mod ui;
mod wrapper;

pub use buttons::buttons;
pub use chart::Chart;
pub use field::ShortText;
pub use icon::{Picture, icon};
pub use lettering::lettering;
pub use list::{List, Row, Step};
pub use listener::Listener;
pub use logo::logo;
pub use meter::meter;
pub use still::{Painting, still};
pub use ui::{ButtonKind, Device, Ui};
pub use wrapper::{Input, Wrapper};
