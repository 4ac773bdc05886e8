//! The display face: heavy capitals and figures, each drawn in strokes of one width, as a snake would lie.

use super::pen::{Pen, Xy};
use crate::app::theme::Style;
use iced::widget::canvas::Path;
use iced::{Color, Point, Vector};

/// In units of the grid, which is 6 high.
const STROKE: f32 = 1.65;
const HEIGHT: f32 = 6.0 + STROKE;
const GAP: f32 = 0.8;
const RADIUS: f32 = 2.0;

/// Strokes with `|` between them. A point is its x and its y, and `~` makes it a round corner.
fn strokes(character: char) -> &'static str {
    match character.to_ascii_uppercase() {
        'A' => "06 ~00 ~40 46|04 44",
        'B' => "06 00 ~40 ~43 13|13 ~43 ~46 06",
        'C' => "40 ~00 ~06 46",
        'D' => "00 ~40 ~46 06 00",
        'E' => "40 00 06 46|03 33",
        'F' => "40 00 06|03 33",
        'G' => "40 ~00 ~06 46 43 33",
        'H' => "00 06|40 46|03 43",
        'I' => "00 06",
        'J' => "40 ~46 ~06 04",
        'K' => "00 06|40 13 46|03 13",
        'L' => "00 06 46",
        'M' => "06 00 34 60 66",
        'N' => "06 00 46 40",
        'O' | '0' => "03 ~00 ~40 ~46 ~06 03",
        'P' => "06 00 ~40 ~44 04",
        'Q' => "03 ~00 ~40 ~46 ~06 03|35 56",
        'R' => "06 00 ~40 ~43 03|23 46",
        'S' => "40 ~00 ~03 ~43 ~46 06",
        'T' => "00 40|20 26",
        'U' => "00 ~06 ~46 40",
        'V' => "00 26 40",
        'W' => "00 16 32 56 60",
        'X' => "00 46|40 06",
        'Y' => "00 23 40|23 26",
        'Z' => "00 40 06 46",
        '1' => "01 20 26",
        '2' => "00 ~40 ~43 ~03 06 46",
        '3' => "00 ~40 ~43 23|23 ~43 ~46 06",
        '4' => "00 ~04 44|41 46",
        '5' => "40 00 03 ~43 ~46 06",
        '6' => "30 ~00 ~06 ~46 ~43 03",
        '7' => "00 40 16",
        '8' => "23 ~03 ~00 ~40 ~43 23 ~03 ~06 ~46 ~43 23",
        '9' => "16 ~46 ~40 ~00 ~03 43",
        '!' => "00 03|06 06",
        '.' => "06 06",
        ':' => "02 02|05 05",
        '+' => "03 43|21 25",
        '-' => "03 23",
        '/' => "06 20",
        _ => "",
    }
}

/// The width of `text`, where its height is 1.
pub fn width(text: &str) -> f32 {
    (text.chars().map(advance).sum::<f32>() - GAP).max(0.0) / HEIGHT
}

/// Writes `text` about its middle. `weight` multiplies the width of its strokes, for an outline.
pub fn write(
    pen: &mut Pen<'_>,
    style: Style,
    text: &str,
    (x, y): Xy,
    height: f32,
    weight: f32,
    color: Color,
) {
    let corner = Point::new(x - width(text) * height / 2.0, y - height / 2.0);

    let path = Path::new(|path| {
        let mut origin = Vector::new(STROKE / 2.0, STROKE / 2.0);

        for character in text.chars() {
            for stroke in strokes(character).split_terminator('|') {
                let points: Vec<_> =
                    points(stroke).map(|(at, is_round)| (at + origin, is_round)).collect();
                path.move_to(points[0].0);

                for index in 1..points.len() {
                    match points[index - 1..] {
                        [before, (corner, true), after, ..] if style == Style::Round => {
                            path.line_to(toward(corner, before));
                            path.quadratic_curve_to(corner, toward(corner, after));
                        }
                        // A line of no length would not be drawn at all.
                        _ => path.line_to(points[index].0 + Vector::new(0.0, 0.001)),
                    }
                }
            }
            origin.x += advance(character);
        }
    });

    pen.within(corner, height / HEIGHT, 0.0, |pen| match style {
        Style::Round => pen.stroke(&path, STROKE * weight, color),
        Style::Pixel => pen.stroke_square(&path, STROKE * weight * 0.92, color),
    });
}

fn points(stroke: &str) -> impl Iterator<Item = (Point, bool)> {
    stroke.split(' ').map(|point| {
        let digits = point.trim_start_matches('~').as_bytes();
        (
            Point::new(f32::from(digits[0] - b'0'), f32::from(digits[1] - b'0')),
            point.starts_with('~'),
        )
    })
}

fn advance(character: char) -> f32 {
    let points = strokes(character).split_terminator('|').flat_map(points);
    points.map(|(point, _)| point.x).reduce(f32::max).unwrap_or(0.5) + STROKE + GAP
}

/// Where the rounding of `corner` begins, on its side toward a neighbour that may be round too.
fn toward(corner: Point, (neighbor, is_round): (Point, bool)) -> Point {
    let length = corner.distance(neighbor);
    let reach = RADIUS.min(if is_round { length / 2.0 } else { length });
    corner + (neighbor - corner) * (reach / length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_and_figure_is_drawn_and_keeps_to_the_grid() {
        for character in ('a'..='z').chain('0'..='9').chain("!.:+-/".chars()) {
            let points: Vec<_> =
                strokes(character).split_terminator('|').flat_map(points).collect();
            assert!(points.len() >= 2 && points.iter().all(|(it, _)| it.y <= 6.0), "{character}");
        }
    }
}
