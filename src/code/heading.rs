//! What a code begins with.

use strum::VariantArray;

pub const PREFIX: &str = "icedsnake";
pub const VERSION: u64 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[repr(u8)]
pub enum CodeKind {
    Run = b'r',
    Maze = b'm',
    Puzzle = b'p',
}

impl CodeKind {
    /// The one whose letter `text` begins with.
    pub(super) fn at(text: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&kind| text.starts_with(char::from(kind as u8)))
    }
}
