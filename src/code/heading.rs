//! What a code begins with.

pub const PREFIX: &str = "icedsnake";
pub const VERSION: u64 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    Run = b'r',
    Maze = b'm',
}

impl Kind {
    /// The one whose letter `text` begins with.
    pub(super) fn at(text: &str) -> Option<Self> {
        [Self::Run, Self::Maze].into_iter().find(|&kind| text.starts_with(char::from(kind as u8)))
    }
}
