//! The rows beside the drawing.

use super::Message;
use super::keys::Tool;
use super::sketch::Sketch;
use crate::app::language::t;
use crate::app::theme::Element;
use crate::app::widget::{List, Row, ShortText, Step, Ui, Wrapper};
use crate::game::Size;
use crate::platform::fonts;
use crate::puzzle;
use crate::setup::SIDES;
use crate::setup::maze::{Axis, NAME_LENGTH};
use iced::widget::{Id, text_input};

pub const NAME_FIELD: Id = Id::new("name");

const TOOLS: [Tool; 9] = [
    Tool::Name,
    Tool::Width,
    Tool::Height,
    Tool::BeginFrom,
    Tool::Mirror(Axis::Vertical),
    Tool::Mirror(Axis::Horizontal),
    Tool::Wrap,
    Tool::Puzzle,
    Tool::Remove,
];

pub fn list(sketch: &Sketch, focus: Tool, is_in_file: bool) -> List<Message> {
    /// The characters of a name that its row has room for.
    const SHOWN: usize = 14;

    let sides = Vec::from_iter(if sketch.is_puzzle() { puzzle::SIDES } else { SIDES });
    let size = sketch.drawing().maze.size();

    List::new(
        &TOOLS[..TOOLS.len() - usize::from(!is_in_file)],
        focus,
        |tool| Message::Focus(Some(tool)),
        |tool| {
            let width = |step: Step| {
                Message::Resize(tool, Size { width: step.along(&sides, size.width), ..size })
            };
            let height = |step: Step| {
                Message::Resize(tool, Size { height: step.along(&sides, size.height), ..size })
            };

            match tool {
                Tool::Name => Row::link(t!("editor-name"), Message::StartNaming)
                    .value(sketch.name().chars().take(SHOWN).collect::<String>()),
                Tool::Width => Row::choice(t!("form-width"), size.width, width),
                Tool::Height => Row::choice(t!("form-height"), size.height, height),
                Tool::BeginFrom => Row::link(t!("editor-begin"), Message::Choose(0)),
                Tool::Remove => Row::link(t!("editor-remove-row"), Message::AskToRemove),
                Tool::Wrap => {
                    Row::switch(t!("twist-wrap"), sketch.drawing().wraps, Message::ToggleWrap)
                }
                Tool::Puzzle => {
                    Row::switch(t!("puzzle"), sketch.is_puzzle(), Message::TogglePuzzle)
                }
                Tool::Mirror(axis) => {
                    let label = if axis == Axis::Vertical {
                        t!("editor-mirror-across")
                    } else {
                        t!("editor-mirror-down")
                    };
                    Row::switch(label, sketch.is_mirrored(axis), Message::ToggleMirror(axis))
                }
            }
        },
    )
}

/// The rows, with a field in place of the name's.
pub fn while_naming(ui: Ui, sketch: &Sketch, tools: List<Message>) -> Vec<Element<'_, Message>> {
    let name = &sketch.drawing().name;
    fonts::prepare_for(name);

    let field = text_input(t!("editor-name"), name)
        .id(NAME_FIELD)
        .size(ui.px(16.0))
        .padding([ui.px(if ui.is_touch() { 12.0 } else { 6.0 }), ui.px(12.0)])
        .class(ui.px(10.0))
        .on_input(Message::Rename)
        .on_submit(Message::Focus(None));

    let mut rows = tools.into_rows(ui);
    rows[0] = ShortText { characters: NAME_LENGTH }.around(field);
    rows
}
