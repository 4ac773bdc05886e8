//! Things from the board, as pictures among widgets.

use super::pen::Pen;
use super::sprite::{Coat, Face, GIRTH, Mood, Shape, Sprite};
use crate::app::look::Look;
use crate::app::widget::{Keyed, Ui};
use crate::game::{Direction, Seat};
use iced::widget::canvas::{self, Geometry};
use iced::{Element, Point, Rectangle, Renderer, Size, Theme, Vector, mouse};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Picture {
    Shape(Shape),
    /// A short snake, which shows its pattern as well as its colours.
    Snake(Seat),
}

impl From<Shape> for Picture {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Icon {
    picture: Picture,
    look: &'static Look,
}

pub fn icon<'a, Message: 'a>(
    ui: Ui,
    picture: impl Into<Picture>,
    height: f32,
) -> Element<'a, Message> {
    let picture = picture.into();
    let (_, cells) = picture.frame();

    iced::widget::canvas(Icon { picture, look: ui.look })
        .width(ui.px(height * cells.width / cells.height))
        .height(ui.px(height))
        .into()
}

impl Picture {
    /// The middle and the size of the picture, in cells.
    fn frame(self) -> (Vector, Size) {
        let middle = Vector::new(0.5, 0.5);

        match self {
            Self::Shape(Shape::Monster { .. } | Shape::Critter { .. }) => {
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
            Self::Snake(seat) => {
                let coat = Coat::Solid(seat);
                let limb = |x| Shape::Limb { coat, to: at(x + 1.0), radii: [GIRTH; 2] }.at(at(x));
                let face = Face { coat, angle: 0.0, gaze: Direction::Right, mood: Mood::Calm };
                vec![limb(0.5), limb(1.5), Shape::Head(face).at(at(2.5))]
            }
        }
    }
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
            let (middle, cells) = self.picture.frame();
            let cell = bounds.height / cells.height;
            let mut pen = Pen::new(
                frame,
                Rectangle::with_size(bounds.size()),
                frame.center() - middle * cell,
                cell,
            );
            super::paint(&mut pen, self.look, &self.picture.sprites());
        })
    }
}
