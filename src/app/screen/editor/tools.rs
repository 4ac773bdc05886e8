//! The rows beside the drawing.

use super::keys::{Message, Tool};
use super::sketch::Sketch;
use crate::app::theme::Element;
use crate::app::widget::{List, Row, ShortText, Step, Ui, Wrapper};
use crate::game::Size;
use crate::platform::fonts;
use crate::setup::SIDES;
use crate::setup::maze::{Axis, NAME_LENGTH};
use iced::widget::{Id, text_input};

pub const NAME_FIELD: Id = Id::new("name");

const TOOLS: [Tool; 6] = [
    Tool::Name,
    Tool::Width,
    Tool::Height,
    Tool::BeginFrom,
    Tool::Mirror(Axis::Vertical),
    Tool::Mirror(Axis::Horizontal),
];

pub fn list(sketch: &Sketch, focus: Tool) -> List<Message> {
    /// The characters of a name that its row has room for.
    const SHOWN: usize = 14;

    let (maze, sides) = (sketch.maze(), SIDES.collect::<Vec<_>>());
    let size = maze.size();

    List::new(
        &TOOLS,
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
                Tool::Name => Row::link("Name", Message::StartNaming)
                    .value(maze.name().chars().take(SHOWN).collect::<String>()),
                Tool::Width => Row::choice("Width", size.width, width),
                Tool::Height => Row::choice("Height", size.height, height),
                Tool::BeginFrom => Row::link("Begin from\u{2026}", Message::Choose(0)),
                Tool::Mirror(axis) => {
                    let label = if axis == Axis::Vertical {
                        "Mirror left, right"
                    } else {
                        "Mirror up, down"
                    };
                    Row::switch(label, sketch.is_mirrored(axis), Message::ToggleMirror(axis))
                }
            }
        },
    )
}

/// The rows, with a field in place of the name's.
pub fn while_naming(ui: Ui, sketch: &Sketch) -> Vec<Element<'_, Message>> {
    let name = &sketch.drawing().name;
    fonts::prepare_for(name);

    let field = text_input("Name", name)
        .id(NAME_FIELD)
        .size(ui.px(16.0))
        .padding([ui.px(if ui.is_touch() { 12.0 } else { 6.0 }), ui.px(12.0)])
        .class(ui.px(10.0))
        .on_input(Message::Rename)
        .on_submit(Message::Focus(None));

    let mut rows = list(sketch, Tool::Name).into_rows(ui);
    rows[0] = ShortText { characters: NAME_LENGTH }.around(field);
    rows
}
