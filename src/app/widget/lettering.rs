//! A title or a figure, in the display face.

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
/// The height of a font's capitals, for a size of 1.
pub const CAPITALS: f32 = 0.7;
/// The distance from one line to the next, for capitals of height 1.
const LEADING: f32 = 1.4;

#[derive(Debug, Clone, PartialEq)]
pub struct Lettering {
    text: String,
    /// The text in capitals, which change with the language even where the text does not.
    capitals: String,
    height: f32,
    ink: Ink,
    ui: Ui,
}

/// One line, which shrinks where it would not fit, and becomes two where it would be hard to read.
/// If the face lacks any of its letters, it is all shown in the text font.
pub fn lettering(ui: Ui, text: impl ToString, height: f32) -> Lettering {
    let height = if ui.is_touch() { height.max(14.0) } else { height };
    let text = text.to_string();
    Lettering {
        capitals: language::capitals(&text),
        text,
        height: ui.px(height),
        ink: Ink::Plain,
        ui,
    }
}

impl Lettering {
    pub fn class(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }
}

/// The room that some lines take, where their capitals are 1 high.
fn shape(capitals: &str) -> Size {
    let (above, below) = lettering::reach(&capitals.replace('\n', " "));
    let width = capitals.lines().map(lettering::width).fold(0.0, f32::max);
    Size::new(width, 1.0 + above + below + LEADING * capitals.matches('\n').count() as f32)
}

/// Breaks the text at the space that leaves it narrowest.
fn in_two_lines(capitals: &str) -> Option<String> {
    let breaks = capitals
        .match_indices(' ')
        .map(|(at, _)| format!("{}\n{}", &capitals[..at], &capitals[at + 1..]));
    breaks.min_by_key(|lines| (100.0 * shape(lines).width) as u32)
}

impl Painting for Lettering {
    fn paint(&self, frame: &mut Frame, theme: &Theme) {
        let (size, middle, color) = (frame.size(), frame.center(), self.ink.color(theme));
        let ((above, _), shape) =
            (lettering::reach(&self.capitals.replace('\n', " ")), shape(&self.capitals));
        let height = (size.height - 2.0 * MARGIN) / shape.height;

        let pen = &mut Pen::new(frame, Rectangle::with_size(size), middle, height);
        for (index, line) in (0u8..).zip(self.capitals.lines()) {
            let y = above + 0.5 - shape.height / 2.0 + LEADING * f32::from(index);
            lettering::write(pen, theme.style, line, (0.0, y), 1.0, 1.0, color);
        }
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
        let (room, floor) =
            (limits.max() - Size::new(2.0 * MARGIN + 1.0, 2.0 * MARGIN), self.ui.least_text());
        let most = |capitals: &str| {
            let Size { width, height } = shape(capitals);
            (room.width / width).min(room.height / height)
        };

        if most(&self.capitals) < floor
            && !self.capitals.contains('\n')
            && let Some(lines) = in_two_lines(&self.capitals)
            && most(&lines) > 1.15 * most(&self.capitals)
        {
            (self.capitals, self.height) = (lines, self.height.min(1.25 * floor));
        }

        // The least is one more than the floor's, since the height is rounded down.
        let scale = most(&self.capitals).max(CAPITALS * floor + 1.0).min(self.height);
        let size = shape(&self.capitals) * scale;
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

    /// To whoever searches the window, it is text, and then the height of its capitals.
    fn operate(
        &mut self,
        _: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let mut height = (layout.bounds().height - 2.0 * MARGIN) / shape(&self.capitals).height;
        operation.text(None, layout.bounds(), &self.text);
        operation.custom(None, layout.bounds(), &mut height);
    }
}

impl<'a, Message> From<Lettering> for Element<'a, Message> {
    fn from(heading: Lettering) -> Self {
        if lettering::has(&heading.capitals) {
            return Self::new(heading);
        }

        fonts::prepare_for(&heading.text);
        let text = text::Text::new(heading.text).size(heading.height).class(heading.ink);
        heading.ui.fit(text.line_height(1.15).wrapping(Wrapping::WordOrGlyph))
    }
}
