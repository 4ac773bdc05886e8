//! Things from the board, as pictures among widgets.

use super::still::{Painting, still};
use super::ui::Ui;
use crate::app::art::{self, BODY_RADIUS, Face, Fill, Pen, Shape, Sprite, Symbol};
use crate::app::theme::{Element, Theme};
use crate::game::Direction;
use iced::widget::canvas::Frame;
use iced::{Point, Rectangle, Size, Vector};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Picture {
    Shape(Shape),
    /// A short snake, which shows its pattern as well as its colours.
    Snake(Fill),
}

impl From<Shape> for Picture {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl From<Symbol> for Picture {
    fn from(symbol: Symbol) -> Self {
        Self::Shape(symbol.into())
    }
}

pub fn icon<'a, Message: 'a>(
    ui: Ui,
    picture: impl Into<Picture>,
    height: f32,
) -> Element<'a, Message> {
    let picture = picture.into();
    let (_, cells) = picture.frame();

    still(picture).width(ui.px(height * cells.width / cells.height)).height(ui.px(height)).into()
}

impl Picture {
    /// Cuts the picture of a snake down to its head. Any other picture stays as it is.
    pub fn head(self) -> Self {
        match self {
            Self::Snake(fill) => Shape::Head(Face::new(fill, Direction::Right)).into(),
            shape => shape,
        }
    }

    /// The middle and the size of the picture, in cells.
    fn frame(self) -> (Vector, Size) {
        let middle = Vector::new(0.5, 0.5);

        match self {
            Self::Shape(Shape::Monster { .. } | Shape::Critter { .. } | Shape::Head(_)) => {
                (middle, Size::new(1.55, 1.55))
            }
            Self::Shape(_) => (middle, Size::new(1.2, 1.2)),
            Self::Snake(_) => (Vector::new(1.6, 0.5), Size::new(3.1, 1.8)),
        }
    }

    fn sprites(self) -> Vec<Sprite> {
        let at = |x| Point::new(x, 0.5);

        match self {
            Self::Shape(shape) => vec![shape.at(at(0.5))],
            Self::Snake(fill) => {
                let segment =
                    |x| Shape::Segment { fill, to: at(x + 1.0), radii: [BODY_RADIUS; 2] }.at(at(x));
                let face = Face::new(fill, Direction::Right);
                vec![segment(0.5), segment(1.5), Shape::Head(face).at(at(2.5))]
            }
        }
    }
}

impl Painting for Picture {
    fn paint(&self, frame: &mut Frame, theme: &Theme) {
        let bounds = Rectangle::with_size(frame.size());
        let (middle, cells) = self.frame();
        let cell = bounds.height / cells.height;
        let mut pen = Pen::new(frame, bounds, frame.center() - middle * cell, cell);
        art::paint(&mut pen, theme, &self.sprites());
    }
}
