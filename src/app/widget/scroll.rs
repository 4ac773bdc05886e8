//! An area that scrolls by the wheel, by its bar, and by dragging what is in it.

use super::ui::Ui;
use crate::app::theme::{Element, Theme};
use iced::advanced::layout::{Limits, Node};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, renderer};
use iced::widget::scrollable::{Direction, Scrollbar};
use iced::widget::{Id, scrollable};
use iced::{Event, Length, Rectangle, Renderer, Size, mouse, touch};

/// The area that holds the focus.
pub const FOCUSED: Id = Id::new("focused");
/// A pointer that moves less than this is still clicking.
const SLOP: f32 = 8.0;

pub fn scroll<'a, Message: 'a>(
    ui: Ui,
    id: Id,
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    let bar = Scrollbar::new().width(ui.px(6.0)).scroller_width(ui.px(6.0)).spacing(ui.px(6.0));
    let area = scrollable(content).id(id).class(ui.px(3.0)).direction(Direction::Vertical(bar));

    Element::new(Draggable { area: area.into(), bar_width: ui.px(9.0) })
}

/// Turns a drag into turns of the wheel. Left alone, the button under the pointer would keep it.
struct Draggable<'a, Message> {
    area: Element<'a, Message>,
    bar_width: f32,
}

#[derive(Debug, Clone, Copy, Default)]
enum Drag {
    #[default]
    None,
    /// The pointer went down at this height.
    Pressed(f32),
    /// It was last at this height.
    Moving(f32),
}

impl<Message> Widget<Message, Theme, Renderer> for Draggable<'_, Message> {
    fn size(&self) -> Size<Length> {
        self.area.as_widget().size()
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Drag>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Drag::None)
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.area)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.area));
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &Limits) -> Node {
        self.area.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        mut cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let (drag, bounds) = (tree.state.downcast_mut::<Drag>(), layout.bounds());
        let mut event = event.clone();

        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                let content = Rectangle { width: bounds.width - self.bar_width, ..bounds };
                *drag = cursor.position_over(content).map_or(Drag::None, |at| Drag::Pressed(at.y));
            }
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(touch::Event::FingerMoved { position, .. }) => match *drag {
                Drag::None => {}
                Drag::Pressed(y) if (position.y - y).abs() < SLOP => return,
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

        let tree = &mut tree.children[0];
        self.area
            .as_widget_mut()
            .update(tree, &event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.area.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.area.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.area.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }
}
