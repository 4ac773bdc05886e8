//! The game's name, with a whole snake in it.

use super::still::{Painting, still};
use crate::app::art::{self, BODY_RADIUS, Expression, Face, Fill, Pen, Shape, Sprite, lettering};
use crate::app::theme::{Element, Style, Theme};
use crate::game::Direction;
use iced::widget::canvas::Frame;
use iced::{Point, Rectangle, Size};

/// The size of the logo, in cells.
const SIZE: Size = Size::new(15.2, 5.6);
/// The snake's corners, from its tail under the word to its head. The snake is the S.
const CORNERS: [(f32, f32); 8] = [
    (13.9, 4.6),
    (0.5, 4.6),
    (0.5, 3.5),
    (3.3, 3.5),
    (3.3, 2.0),
    (0.5, 2.0),
    (0.5, 0.5),
    (2.9, 0.5),
];

#[derive(Clone, PartialEq)]
struct Logo(Fill);

/// Draws the logo as large as fits.
pub fn logo<'a, Message: 'a>(fill: Fill) -> Element<'a, Message> {
    still(Logo(fill)).into()
}

impl Logo {
    fn sprites(&self, style: Style) -> Vec<Sprite> {
        let mut line = Vec::from(CORNERS.map(Point::from));

        if style == Style::Round {
            line = rounded(&line);
        }
        line = subdivided(&line);

        let (mut length, mut sprites) = (0.0_f32, Vec::new());
        let radius = |length: f32| 1.15 * BODY_RADIUS * (0.25 + length / 9.0).min(1.0);

        for &[from, to] in line.array_windows() {
            let radii = [radius(length), radius(length + from.distance(to))];
            length += from.distance(to);
            sprites.push(Shape::Segment { fill: self.0, to, radii }.at(from));
        }

        let face = Face { expression: Expression::Tasting, ..Face::new(self.0, Direction::Right) };
        sprites.extend(line.last().map(|&at| Shape::Head(face).at(at).scaled(1.3)));
        sprites.push(Shape::Apple.at(Point::new(5.3, 0.45)));
        sprites
    }
}

/// The line with a curve in place of each corner.
fn rounded(line: &[Point]) -> Vec<Point> {
    const RADIUS: f32 = 0.75;

    let curves = line.array_windows().flat_map(|&[before, corner, after]| {
        let arm = move |to: Point| (to - corner) * (RADIUS / corner.distance(to)).min(0.5);
        (0..=8u8).map(|step| f32::from(step) / 8.0).map(move |along| {
            corner + arm(before) * (1.0 - along).powi(2) + arm(after) * along.powi(2)
        })
    });
    line.first().copied().into_iter().chain(curves).chain(line.last().copied()).collect()
}

/// The line with a point in each cell, as a snake on the board has.
fn subdivided(line: &[Point]) -> Vec<Point> {
    let pieces = line.array_windows().flat_map(|&[from, to]| {
        let count = from.distance(to).ceil() as u8;
        (0..count).map(move |piece| from + (to - from) * (f32::from(piece) / f32::from(count)))
    });
    pieces.chain(line.last().copied()).collect()
}

impl Painting for Logo {
    fn paint(&self, frame: &mut Frame, theme: &Theme) {
        let bounds = Rectangle::with_size(frame.size());
        let cell = (bounds.width / SIZE.width).min(bounds.height / SIZE.height);
        let origin =
            frame.center() - iced::Vector::new(SIZE.width - 0.8, SIZE.height - 0.65) * (cell / 2.0);
        let pen = &mut Pen::new(frame, bounds, origin, cell);

        for (drop, color) in [(0.14, theme.board.rim), (0.0, theme.ui.text)] {
            lettering::write(pen, theme.style, "nake", (9.0, 2.45 + drop), 2.8, 1.0, color);
        }
        art::paint(pen, theme, &self.sprites(theme.style));
    }
}
