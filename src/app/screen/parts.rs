//! What several screens are made of. None of these is a screen.

pub mod dashboard;
pub mod figures;
pub mod map;
pub mod mazes;
pub mod medals;
pub mod samples;
pub mod search;
pub mod sounds;
pub mod start;
pub mod steering;
