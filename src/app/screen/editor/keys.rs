//! The keys of the editor.
//!
//! The letters are those that nobody can have bound to steering, which here moves the cursor.

use super::Message;
use super::sketch::{Pen, Sketch};
use crate::app::input::{Key, Keymap, Role, Shortcut};
use crate::app::language::t;
use crate::app::screen::route::Tester;
use crate::app::widget::Step;
use crate::game::Direction;
use crate::setup::maze::Axis;
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Name,
    Width,
    Height,
    BeginFrom,
    Mirror(Axis),
    Wrap,
    Puzzle,
    Remove,
}

pub fn drawing(sketch: &Sketch) -> Keymap<Message> {
    let mut keys = Keymap::new();

    for direction in Direction::ALL {
        keys = keys.key(Key::Arrow(direction), "", Message::MoveCursor(direction));
    }
    if sketch.is_puzzle() {
        let next = Step::Cycle.among(Pen::VARIANTS, &sketch.pen());
        keys = keys.hidden(Key::Letter('v'), Message::TakePen(next));
    }
    keys.key(Role::Confirm, name(sketch.pen()), Message::Dab)
        .key(Key::Letter('x'), t!("editor-pen"), Message::ToggleBrush)
        .key(Key::Letter('r'), t!("editor-start"), Message::MoveStart)
        .key(Key::Tab, t!("editor-tools"), Message::Focus(Some(Tool::Name)))
        .for_keyboard()
}

pub fn name(pen: Pen) -> &'static str {
    match pen {
        Pen::Walls => t!("editor-wall"),
        Pen::Apples => t!("editor-apple"),
        Pen::Snake => t!("editor-snake"),
    }
}

pub fn always(sketch: &Sketch) -> Keymap<Message> {
    let autopilot =
        Shortcut::new(Key::Letter('p'), t!("autopilot"), Message::Try(Tester::Autopilot));

    Keymap::new()
        .key(Key::Letter('g'), t!("trial"), Message::Try(Tester::Player))
        .with((!sketch.is_puzzle()).then_some(autopilot))
        .and(while_naming())
        .key(Key::Chord('c'), t!("copy"), Message::Copy)
        .key(Role::Back, t!("back"), Message::Back)
}

/// The keys that still work while a name is being typed.
pub fn while_naming() -> Keymap<Message> {
    Keymap::new()
        .hidden(Key::ShiftChord('z'), Message::Redo)
        .key(Key::Chord('z'), t!("undo"), Message::Undo)
        .key(Key::Chord('y'), t!("editor-redo"), Message::Redo)
        .key(Key::Chord('s'), t!("editor-save"), Message::Save)
        .repeating(|message| matches!(message, Message::Undo | Message::Redo))
}
