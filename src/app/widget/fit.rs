//! Text that shrinks where its room is too small, as it may be in another language. Where it
//! would become hard to read, it wraps.

use super::ui::Ui;
use crate::app::theme::{Element, Theme};
use iced::advanced::graphics::text::Paragraph;
use iced::advanced::layout::{Limits, Node};
use iced::advanced::text::Paragraph as _;
use iced::advanced::widget::{Operation, Tree, text, tree};
use iced::advanced::{Layout, Widget, renderer};
use iced::widget::Text;
use iced::{Length, Rectangle, Renderer, Size, mouse};

/// Text shrinks to no less than this share of its own size.
const LEAST: f32 = 0.65;

struct Fit<'a> {
    text: Text<'a, Theme>,
    /// The size that it had before it shrank.
    full_size: Option<f32>,
    floor: f32,
}

impl Ui {
    /// Shrinks text to fit its room. Text that may wrap does that first.
    pub fn fit<'a, Message>(self, text: Text<'a, Theme>) -> Element<'a, Message> {
        Element::new(Fit { text, full_size: None, floor: self.least_text() })
    }
}

/// The room that all its lines take, with those that are cut off.
pub fn extent(paragraph: &Paragraph) -> Size {
    let buffer = paragraph.buffer();
    let lines = buffer.lines.iter().flat_map(|line| line.layout_opt()).flatten();
    lines.fold(Size::ZERO, |size, line| {
        Size::new(size.width.max(line.w), size.height + buffer.metrics().line_height)
    })
}

impl Fit<'_> {
    fn inner(&self) -> &dyn Widget<(), Theme, Renderer> {
        &self.text
    }

    fn inner_mut(&mut self) -> &mut dyn Widget<(), Theme, Renderer> {
        &mut self.text
    }

    fn resize(&mut self, size: f32) {
        self.text = std::mem::replace(&mut self.text, Text::new("")).size(size);
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Fit<'_> {
    fn size(&self) -> Size<Length> {
        self.inner().size()
    }

    fn tag(&self) -> tree::Tag {
        self.inner().tag()
    }

    fn state(&self) -> tree::State {
        self.inner().state()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &Limits) -> Node {
        if let Some(size) = self.full_size {
            self.resize(size);
        }

        loop {
            let node = self.inner_mut().layout(tree, renderer, limits);
            let paragraph = tree.state.downcast_ref::<text::State<Paragraph>>().raw();
            let (needed, size) = (extent(paragraph), paragraph.size().0);
            let least = self.floor.max(LEAST * *self.full_size.get_or_insert(size));

            let room = node.size().expand([0.5; 2]);
            let fits = needed.width <= room.width && needed.height <= room.height;
            if fits {
                return node;
            }
            if size <= least {
                let text = std::mem::replace(&mut self.text, Text::new(""));
                self.text = text.wrapping(text::Wrapping::Word).line_height(1.1);
                return self.inner_mut().layout(tree, renderer, limits);
            }
            self.resize(least.max(size - (size / 16.0).max(0.5)));
        }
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
        self.inner().draw(tree, renderer, theme, style, layout, cursor, viewport);
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.inner_mut().operate(tree, layout, renderer, operation);
    }
}
