//! The display face: heavy capitals and figures, each drawn in strokes of one width, as a snake would lie.

use super::pen::{Pen, Xy};
use crate::app::language;
use crate::app::theme::Style;
use iced::widget::canvas::Path;
use iced::widget::canvas::path::Builder;
use iced::{Color, Point, Vector};

/// The width of a stroke, in units of the letters' grid, which is 6 high.
const STROKE: f32 = 1.65;
const HEIGHT: f32 = 6.0 + STROKE;
const GAP: f32 = 0.8;
const RADIUS: f32 = 2.0;

/// Marks are drawn more lightly, on a finer grid that is 8 wide.
const MARK_STROKE: f32 = 1.15;
const MARK_UNIT: f32 = 0.4;
/// The top of the letters' grid.
const ABOVE: f32 = -3.1;
const BELOW: f32 = 6.6;

/// The letters that have a mark, the same without it, and the mark's strokes and height.
const MARKS: [(&str, &str, &str, f32); 9] = [
    ("ÁĆÉÍŃÓŚÚŹ", "ACEINOSUZ", "33 60", ABOVE),
    ("ÀÈÌÒÙ", "AEIOU", "20 53", ABOVE),
    ("ÂÊÎÔÛ", "AEIOU", "03 40 83", ABOVE),
    ("ÄËÏÖÜŸЁ", "AEIOUYE", "11 12|71 72", ABOVE),
    ("ÃÑÕ", "ANO", "03 ~20 ~63 80", ABOVE),
    ("ĞЙ", "GИ", "00 ~23 ~63 80", ABOVE),
    ("İŻ", "IZ", "41 42", ABOVE),
    ("ÇŞ", "CS", "40 ~63 35", BELOW),
    ("ĄĘ", "AE", "80 ~54 95", BELOW),
];

/// What stands for a character that the face lacks, so that none is left out.
const UNKNOWN: &str = "00 40 46 06 00 46";

/// Strokes with `|` between them. A point is its x and its y, and `~` makes it a round corner.
fn strokes(capital: char) -> Option<&'static str> {
    Some(match capital {
        'A' | 'А' => "06 ~00 ~40 46|04 44",
        'B' | 'В' => "06 00 ~40 ~43 13|13 ~43 ~46 06",
        'C' | 'С' => "40 ~00 ~06 46",
        'D' => "00 ~40 ~46 06 00",
        'E' | 'Е' => "40 00 06 46|03 33",
        'F' => "40 00 06|03 33",
        'G' => "40 ~00 ~06 46 43 33",
        'H' | 'Н' => "00 06|40 46|03 43",
        'I' => "00 06",
        'J' => "40 ~46 ~06 04",
        'K' | 'К' => "00 06|40 13 46|03 13",
        'L' => "00 06 46",
        'M' | 'М' => "06 00 34 60 66",
        'N' => "06 00 46 40",
        'O' | 'О' | '0' => "03 ~00 ~40 ~46 ~06 03",
        'P' | 'Р' => "06 00 ~40 ~44 04",
        'Q' => "03 ~00 ~40 ~46 ~06 03|35 56",
        'R' => "06 00 ~40 ~43 03|23 46",
        'S' => "40 ~00 ~03 ~43 ~46 06",
        'T' | 'Т' => "00 40|20 26",
        'U' => "00 ~06 ~46 40",
        'V' => "00 26 40",
        'W' => "00 16 32 56 60",
        'X' | 'Х' => "00 46|40 06",
        'Y' => "00 23 40|23 26",
        'Z' => "00 40 06 46",
        'Æ' => "06 ~00 70|40 46 76|04 44|43 63",
        'Œ' => "70 ~00 ~06 76|40 46|43 63",
        'Ł' => "10 16 56|04 32",
        'Б' => "40 00 06 ~46 ~43 03",
        'Г' => "40 00 06",
        'Д' => "08 06 66 68|16 20 50 56",
        'Ж' => "00 23 06|80 63 86|40 46|23 63",
        'З' => "00 ~40 ~42 23|13 23|23 ~44 ~46 06",
        'И' => "00 06 40 46",
        'Л' => "06 ~16 20 50 56",
        'П' => "06 00 40 46",
        'У' => "00 ~03 43|40 ~46 16",
        'Ф' => "30 36|31 ~01 ~05 35 ~65 ~61 31",
        'Ц' => "00 06 56 58|40 46",
        'Ч' => "00 ~03 43|40 46",
        'Ш' => "00 06 66 60|30 36",
        'Щ' => "00 06 76 78|30 36|60 66",
        'Ъ' => "00 20 26 ~66 ~62 22",
        'Ы' => "00 06 ~46 ~42 02|70 76",
        'Ь' => "00 06 ~46 ~42 02",
        'Э' => "00 ~40 ~46 06|13 43",
        'Ю' => "00 06|03 33|33 ~30 ~70 ~76 ~36 33",
        'Я' => "46 40 ~00 ~03 43|23 06",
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
        '-' | '\u{2011}' => "03 23",
        '/' => "06 20",
        '¡' => "00 00|03 06",
        '?' => "00 ~40 ~43 23|26 26",
        '¿' => "20 20|23 ~03 ~06 46",
        ',' => "16 08",
        '\'' | '’' => "00 01",
        '#' => "20 16|60 56|01 71|05 75",
        '№' => "06 00 46 40|71 ~70 ~90 ~93 ~73 71|76 96",
        '°' => "01 ~00 ~30 ~33 ~03 01",
        '%' => "00 10 11 01 00|65 75 76 66 65|60 16",
        '(' => "20 ~03 26",
        ')' => "00 ~23 06",
        '«' => "21 03 25|51 33 55",
        '»' => "01 23 05|31 53 35",
        '–' | '−' => "03 33",
        '—' => "03 63",
        '…' => "06 06|36 36|66 66",
        '×' => "01 45|41 05",
        '·' => "03 03",
        ' ' | '\u{a0}' | '\u{202f}' => "",
        _ => return None,
    })
}

struct Glyph {
    strokes: &'static str,
    /// The strokes of a mark, and its height.
    mark: Option<(&'static str, f32)>,
}

impl Glyph {
    fn of(capital: char) -> Option<Self> {
        if let Some(strokes) = strokes(capital) {
            return Some(Self { strokes, mark: None });
        }
        MARKS.iter().find_map(|&(marked, plain, mark, top)| {
            let (_, plain) = marked.chars().zip(plain.chars()).find(|it| it.0 == capital)?;
            Some(Self { strokes: strokes(plain)?, mark: Some((mark, top)) })
        })
    }

    /// The letter's own width, from the middle of its first stroke to the middle of its last.
    fn width(&self) -> f32 {
        points(self.strokes).map(|(point, _)| point.x).reduce(f32::max).unwrap_or(0.5)
    }

    /// How far the mark of a narrow letter stands out on either side.
    fn overhang(&self) -> f32 {
        let reach = points(self.mark.map_or("", |it| it.0)).map(|(it, _)| (it.x - 4.0).abs());
        let reach = reach.fold(0.0, f32::max) * MARK_UNIT + MARK_STROKE / 2.0;
        (reach - (self.width() + STROKE) / 2.0).max(0.0)
    }

    fn advance(&self) -> f32 {
        self.width() + 2.0 * self.overhang() + STROKE + GAP
    }
}

fn glyphs(text: &str) -> Vec<Glyph> {
    let glyph = |capital| Glyph::of(capital).unwrap_or(Glyph { strokes: UNKNOWN, mark: None });
    language::capitals(text).chars().map(glyph).collect()
}

/// Whether the face has every character of `text`.
pub fn has(text: &str) -> bool {
    language::capitals(text).chars().all(|capital| Glyph::of(capital).is_some())
}

/// The width of `text`, where its height is 1.
pub fn width(text: &str) -> f32 {
    (glyphs(text).iter().map(Glyph::advance).sum::<f32>() - GAP).max(0.0) / HEIGHT
}

/// Each capital of `text` with the position of its middle, and the width of them all.
pub fn middles(text: &str) -> (Vec<(char, f32)>, f32) {
    let mut end = 0.0;
    let capitals = language::capitals(text);
    let middles = capitals.chars().filter_map(|capital| {
        let advance = Glyph::of(capital)?.advance();
        end += advance;
        Some((capital, (end - (advance + GAP) / 2.0) / HEIGHT))
    });
    (middles.collect(), (end - GAP).max(0.0) / HEIGHT)
}

/// How far marks and tails reach above that height, and below it.
pub fn reach(text: &str) -> (f32, f32) {
    let (mut top, mut bottom) = (0.0_f32, 6.0_f32);

    for Glyph { strokes, mark } in glyphs(text) {
        let (mark, position) = mark.unwrap_or_default();
        let marks = points(mark).map(|(it, _)| position + it.y * MARK_UNIT);

        for y in points(strokes).map(|(it, _)| it.y).chain(marks) {
            (top, bottom) = (top.min(y), bottom.max(y));
        }
    }
    (-top / HEIGHT, (bottom - 6.0) / HEIGHT)
}

/// Writes `text` in capitals about its middle. `weight` multiplies the width of its strokes, for an outline.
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
    let (mut letters, mut marks) = (Builder::new(), None);
    let mut origin = Vector::new(STROKE / 2.0, STROKE / 2.0);

    for glyph in glyphs(text) {
        let left = origin + Vector::new(glyph.overhang(), 0.0);
        trace(&mut letters, style, glyph.strokes, left, 1.0);

        if let Some((mark, top)) = glyph.mark {
            let at = left + Vector::new(glyph.width() / 2.0 - 4.0 * MARK_UNIT, top);
            trace(marks.get_or_insert_with(Builder::new), style, mark, at, MARK_UNIT);
        }
        origin.x += glyph.advance();
    }

    pen.within(corner, height / HEIGHT, 0.0, |pen| {
        let mut stroke = |path: Path, width: f32| match style {
            Style::Round => pen.stroke(&path, width * weight, color),
            Style::Pixel => pen.stroke_square(&path, width * weight * 0.92, color),
        };
        stroke(letters.build(), STROKE);
        if let Some(marks) = marks {
            stroke(marks.build(), MARK_STROKE);
        }
    });
}

fn trace(path: &mut Builder, style: Style, strokes: &str, origin: Vector, unit: f32) {
    let position =
        |(at, is_round): (Point, bool)| (Point::new(at.x * unit, at.y * unit) + origin, is_round);

    for stroke in strokes.split_terminator('|') {
        let points: Vec<_> = points(stroke).map(position).collect();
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
}

fn points(strokes: &str) -> impl Iterator<Item = (Point, bool)> {
    strokes.split_terminator([' ', '|']).map(|point| {
        let digits = point.trim_start_matches('~').as_bytes();
        (
            Point::new(f32::from(digits[0] - b'0'), f32::from(digits[1] - b'0')),
            point.starts_with('~'),
        )
    })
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
    fn every_letter_of_the_eight_languages_has_a_shape_of_its_own() {
        let latin = "abcdefghijklmnopqrstuvwxyz123456789äöüáéíóúñàâæçèêëîïôœùûÿãõąćęłńśźżğİş";
        let marks = "!.:+-/¡?¿,'#%()«»–—№°";

        for alphabet in [latin, marks, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"]
        {
            let shapes: Vec<_> =
                glyphs(alphabet).iter().map(|it| (it.strokes, it.mark.map(|it| it.0))).collect();

            for (letter, shape) in alphabet.chars().zip(&shapes) {
                assert!(has(&letter.to_string()) && points(shape.0).count() >= 2, "{letter}");
                assert_eq!(shapes.iter().filter(|it| *it == shape).count(), 1, "{letter}");
            }
        }
    }

    #[test]
    fn a_character_that_the_face_lacks_is_told_of_and_leaves_no_gap() {
        assert!(has("Straße\u{a0}ı’") && !has("Ωmega"));
        assert_eq!(width("ß"), width("SS"));
        assert_eq!(glyphs("Ω")[0].strokes, UNKNOWN);
    }

    #[test]
    fn marks_and_tails_have_room() {
        assert_eq!(reach("Quay 1!"), (0.0, 0.0));
        assert!(matches!(reach("é"), (0.3.., 0.0)));
        assert!(matches!([reach("ç"), reach("щ")], [(0.0, 0.2..), (0.0, 0.2..)]));
        assert!(width("Î") > width("I"));
    }
}
