use super::pen::Pen;
use super::sprite::Shape;
use crate::app::look::Look;
use crate::app::widget::{Keyed, Ui};
use iced::widget::canvas::{self, Geometry};
use iced::{Element, Point, Rectangle, Renderer, Theme, mouse};

#[derive(Clone, Copy, PartialEq)]
pub struct Icon {
    shape: Shape,
    look: &'static Look,
}

/// A shape from the board, as a picture among widgets.
pub fn icon<'a, Message: 'a>(ui: Ui, shape: Shape, size: f32) -> Element<'a, Message> {
    iced::widget::canvas(Icon { shape, look: ui.look })
        .width(ui.px(size))
        .height(ui.px(size))
        .into()
}

impl<Message> canvas::Program<Message> for Icon {
    type State = Keyed<Self>;

    fn draw(
        &self,
        cache: &Self::State,
        renderer: &Renderer,
        _theme: &Theme,
        bounds: Rectangle,
        _cursor: mouse::Cursor,
    ) -> Vec<Geometry> {
        cache.draw(self, renderer, bounds, |frame| {
            let cells = if matches!(self.shape, Shape::Monster { .. } | Shape::Critter { .. }) {
                1.55
            } else {
                1.2
            };
            let mut pen = Pen::new(frame, frame.center(), bounds.width / cells);
            super::paint(&mut pen, self.look, &[self.shape.at(Point::ORIGIN)]);
        })
    }
}
