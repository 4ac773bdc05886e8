//! An area that scrolls by the wheel, by its bar, and by dragging what is in it.

use super::ui::Ui;
use super::wrapper::{Input, Wrapper};
use crate::app::theme::Element;
use iced::advanced::Shell;
use iced::widget::scrollable::{Direction, RelativeOffset, Scrollbar};
use iced::widget::{Id, operation, scrollable};
use iced::{Event, Rectangle, Task, mouse, touch};

/// The area that holds the focus.
pub const FOCUSED: Id = Id::new("focused");
/// A pointer that moves less than this is still clicking.
const SLOP: f32 = 8.0;

/// How far down that area the focus is, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Depth(f32);

impl Depth {
    pub fn of(row: usize, rows: usize) -> Self {
        Self(row as f32 / (rows - 1).max(1) as f32)
    }

    /// Scrolls just as far through the area, which brings the focus into view.
    pub fn reveal<Message>(self) -> Task<Message> {
        operation::snap_to(FOCUSED, RelativeOffset { x: 0.0, y: self.0 })
    }
}

pub fn scroll<'a, Message: 'a>(
    ui: Ui,
    id: Id,
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    let bar = Scrollbar::new().width(ui.px(6.0)).scroller_width(ui.px(6.0));
    // A finger drags what is in the area, so its bar only has to be seen.
    let (bar, bar_width) = if ui.is_touch() {
        let bar = bar.width(ui.px(3.0)).scroller_width(ui.px(3.0));
        (if ui.margin() < ui.px(10.0) { bar.width(0) } else { bar.spacing(ui.px(3.0)) }, 0.0)
    } else {
        (bar.spacing(ui.px(6.0)), ui.px(9.0))
    };
    let area = scrollable(content).id(id).class(ui.px(3.0)).direction(Direction::Vertical(bar));

    Draggable { bar_width }.around(area)
}

/// Turns a drag into turns of the wheel. Left alone, the button under the pointer would keep it.
struct Draggable {
    bar_width: f32,
}

#[derive(Debug, Clone, Copy, Default)]
enum Drag {
    #[default]
    None,
    /// The pointer went down at this height.
    Pressed(f32),
    /// The pointer is dragging, and was last at this height.
    Moving(f32),
}

impl<Message> Wrapper<Message> for Draggable {
    type State = Drag;

    fn update(
        &self,
        drag: &mut Self::State,
        Input { mut event, mut cursor }: Input,
        bounds: Rectangle,
        _: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                let content = Rectangle { width: bounds.width - self.bar_width, ..bounds };
                *drag = cursor.position_over(content).map_or(Drag::None, |at| Drag::Pressed(at.y));
            }
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(touch::Event::FingerMoved { position, .. }) => match *drag {
                Drag::None => {}
                Drag::Pressed(y) if (position.y - y).abs() < SLOP => return None,
                Drag::Pressed(y) | Drag::Moving(y) => {
                    *drag = Drag::Moving(position.y);
                    let delta = mouse::ScrollDelta::Pixels { x: 0.0, y: position.y - y };
                    event = Event::Mouse(mouse::Event::WheelScrolled { delta });
                    cursor = mouse::Cursor::Available(bounds.center());
                }
            },
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. } | touch::Event::FingerLost { .. }) => {
                // A button that is let go of with the pointer elsewhere does nothing.
                if let Drag::Moving(_) = std::mem::take(drag) {
                    cursor = mouse::Cursor::Unavailable;
                }
            }
            _ => {}
        }

        Some(Input { event, cursor })
    }
}
