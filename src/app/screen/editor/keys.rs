//! What the player can mean in the editor, and the keys that say it.
//!
//! The letters are those that nobody can have bound to steering, which here moves the cursor.

use crate::app::board::Stroke;
use crate::app::input::{Key, Keymap, Role};
use crate::app::screen::route::Tester;
use crate::game::{Direction, Size};
use crate::profile::Drawing;
use crate::setup::Maze;
use crate::setup::maze::Axis;
use crate::store::levels::{Existing, Saved};

#[derive(Debug, Clone)]
pub enum Message {
    Stroke(Stroke),
    MoveCursor(Direction),
    ToggleWall,
    ToggleBrush,
    MoveStart,
    Undo,
    Redo,
    /// On a tool, or else on the board.
    Focus(Option<Tool>),
    Resize(Tool, Size),
    ToggleMirror(Axis),
    StartNaming,
    Rename(String),
    /// In the list of what there is to begin from.
    Choose(usize),
    BeginFrom(Option<Maze>),
    /// The same, though the drawing is not saved.
    Discard(Option<Maze>),
    /// Another unsaved one. This one stays.
    TakeUp(Drawing),
    Try(Tester),
    Save(Existing),
    Copy,
    Nothing,
    Back,
    Saved(Saved),
    Listed(Vec<Maze>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Name,
    Width,
    Height,
    BeginFrom,
    Mirror(Axis),
}

pub fn drawing() -> Keymap<Message> {
    let mut keys = Keymap::new();

    for direction in Direction::ALL {
        keys = keys.key(Key::Arrow(direction), "", Message::MoveCursor(direction));
    }
    keys.key(Role::Confirm, "Wall", Message::ToggleWall)
        .key(Key::Letter('x'), "Pen", Message::ToggleBrush)
        .key(Key::Letter('r'), "Start here", Message::MoveStart)
        .key(Key::Tab, "Tools", Message::Focus(Some(Tool::Name)))
}

pub fn always() -> Keymap<Message> {
    Keymap::new()
        .key(Key::Letter('g'), "Test", Message::Try(Tester::Player))
        .key(Key::Letter('p'), "Autopilot", Message::Try(Tester::Autopilot))
        .hidden(Key::ShiftChord('z'), Message::Redo)
        .key(Key::Chord('z'), "Undo", Message::Undo)
        .key(Key::Chord('y'), "Redo", Message::Redo)
        .key(Key::Chord('s'), "Save", Message::Save(Existing::Ask))
        .key(Key::Chord('c'), "Copy", Message::Copy)
        .key(Role::Back, "Back", Message::Back)
}
