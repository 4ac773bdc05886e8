//! A title or a figure, in the display face.

use super::fit::fit;
use super::still::{Kept, Painting};
use super::ui::Ui;
use crate::app::art::{Pen, lettering};
use crate::app::language;
use crate::app::theme::{Element, Ink, Theme};
use crate::platform::fonts;
use iced::advanced::graphics::geometry::Renderer as _;
use iced::advanced::layout::{Limits, Node};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Layout, Renderer as _, Widget, renderer};
use iced::widget::canvas::Frame;
use iced::widget::text::{self, Wrapping};
use iced::{Length, Point, Rectangle, Renderer, Shrink, Size, mouse};

/// Room for the soft edges of the strokes.
const MARGIN: f32 = 1.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Lettering {
    text: String,
    /// They change with the language, even where the text does not.
    capitals: String,
    height: f32,
    ink: Ink,
}

/// One line, which shrinks where it would not fit. If the face lacks any of its letters,
/// it is all shown in the text font.
pub fn lettering(ui: Ui, text: impl ToString, height: f32) -> Lettering {
    let height = if ui.is_touch() { height.max(14.0) } else { height };
    let text = text.to_string();
    Lettering { capitals: language::capitals(&text), text, height: ui.px(height), ink: Ink::Plain }
}

impl Lettering {
    pub fn class(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }
}

impl Painting for Lettering {
    fn paint(&self, frame: &mut Frame, theme: &Theme) {
        let (size, middle, color) = (frame.size(), frame.center(), self.ink.color(theme));
        let (above, below) = lettering::reach(&self.capitals);
        let height = (size.height - 2.0 * MARGIN) / (1.0 + above + below);

        let pen = &mut Pen::new(frame, Rectangle::with_size(size), middle, height);
        let middle = (0.0, (above - below) / 2.0);
        lettering::write(pen, theme.style, &self.capitals, middle, 1.0, 1.0, color);
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Lettering {
    fn size(&self) -> Size<Length> {
        Size::new(Shrink, Shrink)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Kept<Self>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Kept::<Self>::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &Limits) -> Node {
        let (above, below) = lettering::reach(&self.capitals);
        let shape = Size::new(lettering::width(&self.capitals), 1.0 + above + below);
        let room = limits.max() - Size::new(2.0 * MARGIN + 1.0, 2.0 * MARGIN);

        let scale = self.height.min(room.width / shape.width).min(room.height / shape.height);
        let size = shape * scale.max(1.0);
        Node::new(Size::new(size.width.ceil(), size.height.floor()).expand([2.0 * MARGIN; 2]))
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (kept, bounds) = (tree.state.downcast_ref::<Kept<Self>>(), layout.bounds());

        let geometry = kept.draw(self, renderer, theme, bounds.size());
        renderer
            .with_translation(bounds.position() - Point::ORIGIN, |it| it.draw_geometry(geometry));
    }

    /// To whoever searches the window, it is text.
    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.text(None, layout.bounds(), &self.text);
    }
}

impl<'a, Message> From<Lettering> for Element<'a, Message> {
    fn from(heading: Lettering) -> Self {
        if lettering::has(&heading.capitals) {
            return Self::new(heading);
        }

        fonts::prepare_for(&heading.text);
        let text = text::Text::new(heading.text).size(heading.height).class(heading.ink);
        fit(text.line_height(1.15).wrapping(Wrapping::WordOrGlyph))
    }
}
