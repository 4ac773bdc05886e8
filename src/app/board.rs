//! The board on a canvas.
//!
//! Each frame, the game becomes a [`Scene`]: a list of small values that say
//! what is where. The board is cut into tiles, and a tile is painted again only
//! if its part of that list has changed. Between two steps that is a few tiles
//! at each end of a snake, however long the snake or large the window.

mod body;
mod confetti;
mod drawing;
mod effects;
mod gesture;
mod grid;
mod ground;
mod items;
mod landscape;
mod look;
mod picture;
mod playfield;
mod scene;
mod surroundings;
mod thumbnail;
mod tiles;

#[cfg(test)]
mod tests;

pub use drawing::{Stroke, drawing_board};
pub use effects::{Celebration, Effects};
pub use gesture::Gesture;
pub use landscape::{Landscape, Stop};
pub use look::Look;
pub use picture::{moving, view};
pub use playfield::Playfield;
pub use scene::{Motion, Scene, SceneBuilder};
pub use thumbnail::{Framing, thumbnail};
