//! Telling a maze's drawing from what typing or pasting has put around it.
//!
//! Spaces and empty rows are floor, so a margin is dropped only where the drawing
//! shows its own outline. An open maze keeps all that it has.

use crate::setup::SIDES;
use std::collections::BTreeSet;
use std::ops::Range;

pub const APPLE: char = '*';

#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    /// The line's number in the file, from 1.
    pub number: usize,
    pub text: &'a str,
    /// The characters that were taken off its start.
    pub margin: usize,
}

impl<'a> Line<'a> {
    pub fn all(source: &'a str) -> Vec<Self> {
        (1..)
            .zip(source.split('\n'))
            .map(|(number, text)| Self { number, text, margin: 0 })
            .collect()
    }

    /// The width of the line up to its last mark.
    pub fn width(self) -> usize {
        self.text.trim_end().chars().count()
    }

    /// Its indentation, with the marks that chat programs put before a quote.
    pub fn indent(self) -> usize {
        self.text.chars().take_while(|&it| it.is_whitespace() || it == '>').count()
    }

    fn is_empty(self) -> bool {
        self.indent() >= self.width()
    }

    /// Whether it is words, or the fence of a code block, and no row with a slip in it.
    fn is_words(self) -> bool {
        let text = self.text.trim();
        let comment = text.strip_prefix('#').unwrap_or(text).trim_start();
        let letters = comment.chars().filter(|it| it.is_alphabetic()).count();
        let is_wall = |it| it == '#' || is_box_drawing(it);
        let is_drawn = comment.starts_with(['.', '@'])
            || comment.starts_with(is_wall)
            || comment.ends_with(is_wall);

        text.starts_with("```") || (letters >= 2 && !is_drawn)
    }

    /// Whether it has only dashes, as a row of floor may, or a line that sets a drawing off.
    fn is_dashes(self) -> bool {
        let text = self.without_margin(self.indent()).text;
        let text = text.strip_prefix("# ").unwrap_or(text);
        !text.is_empty() && text.chars().all(|it| it == '-')
    }

    /// Returns the line without its margin, and without the spaces at its end.
    fn without_margin(self, margin: usize) -> Self {
        let margin = margin.min(self.indent());
        let start = self.text.char_indices().nth(margin).map_or(self.text.len(), |(at, _)| at);
        Self { text: self.text[start..].trim_end_matches(is_blank), margin, ..self }
    }
}

/// Editors and web pages have other spaces than the plain one.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() && !character.is_control()
}

pub fn is_start(character: char) -> bool {
    matches!(character, '@' | 'S' | 's')
}

pub fn is_box_drawing(character: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&character)
}

/// The lines that are left between the words above a drawing and those below it.
pub fn find_among_words(lines: &[Line]) -> Range<usize> {
    // Dashes alone are a row only if they fit among other rows that have dashes.
    let dashed =
        lines.iter().filter(|it| it.text.contains('-') && !it.is_dashes() && !it.is_words());
    let widths: BTreeSet<usize> = dashed.map(|line| line.width()).collect();
    let fits = |width| widths.first() <= Some(&width) && Some(&width) <= widths.last();

    let is_words = |line: &Line| line.is_words() || (line.is_dashes() && !fits(line.width()));
    let is_drawn = |line: &Line| !line.is_empty() && !is_words(line);
    let (Some(first), Some(last)) =
        (lines.iter().position(is_drawn), lines.iter().rposition(is_drawn))
    else {
        // A field of nothing but dashes is a drawing too.
        return 0..lines.len();
    };

    let start = lines[..first].iter().rposition(is_words).map_or(0, |at| at + 1);
    let end = lines[last..].iter().position(is_words);
    start..end.map_or(lines.len(), |at| last + at)
}

/// Finds a grid with apples among words. Stars alone, as in `***`, set it off from the words if all its
/// other rows are of one width, and they are not.
pub fn find_among_words_and_stars(lines: &[Line]) -> Range<usize> {
    const FENCE: &str = "```";

    let has_only =
        |line: &Line, marks: &str| line.text.chars().all(|it| marks.contains(it) || is_blank(it));
    let is_stars = |line: &Line| has_only(line, "*>") && line.text.matches(APPLE).count() >= 3;

    let rows = lines.iter().filter(|it| !has_only(it, "*>-") && !it.is_words());
    let widths: BTreeSet<usize> = rows.map(|row| row.width()).collect();
    let is_rule = |it: &Line| widths.len() == 1 && is_stars(it) && !widths.contains(&it.width());
    // A row with a slip in it may begin with an apple.
    let is_row = |line: &Line| line.text.trim().trim_start_matches(APPLE).starts_with("..");

    let plain = |line: &Line<'_>| match (is_rule(line), is_row(line) && line.is_words()) {
        (true, _) => Some(FENCE),
        (_, true) => Some("."),
        _ => None,
    };
    let lines: Vec<Line> =
        lines.iter().map(|it| Line { text: plain(it).unwrap_or(it.text), ..*it }).collect();
    find_among_words(&lines)
}

/// Drops the empty lines before and after a grid. A line of spaces counts as
/// empty, unless it is as wide as the grid, which makes it a row of floor.
pub fn trim<'a>(grid: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let width = grid.iter().map(|line| line.width()).max().unwrap_or(0);
    let is_row =
        |line: &Line| line.width() > 0 || (width > 0 && line.text.chars().count() >= width);

    match (grid.iter().position(is_row), grid.iter().rposition(is_row)) {
        (Some(first), Some(last)) => &grid[first..=last],
        _ => &[],
    }
}

/// The grid with no margin and no empty line after each row, if it then has an outline.
pub fn without_paste_marks<'a>(grid: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_drawn = |line: &Line| !line.is_empty();
    let (Some(first), Some(last)) =
        (grid.iter().position(is_drawn), grid.iter().rposition(is_drawn))
    else {
        return grid.to_vec();
    };
    let (above, drawing, below) = (&grid[..first], &grid[first..=last], &grid[last + 1..]);

    for rows in single_spaced(drawing).into_iter().chain([drawing.to_vec()]) {
        // A selection often begins at the first wall, and so leaves out that row's indentation.
        let is_cut = matches!(&rows[..], [top, .., bottom]
            if top.indent() == 0 && top.width() + bottom.indent() == bottom.width());
        let indented = rows.iter().skip(usize::from(is_cut));
        let margin = indented.filter(|row| !row.is_empty()).map(|row| row.indent()).min();

        let rows: Vec<Line> =
            rows.iter().map(|row| row.without_margin(margin.unwrap_or(0))).collect();
        let has_yard = rows.len() == drawing.len() && opens_on_yard(above, &rows, below);

        if (is_framed(&rows) && !has_yard) || is_head_walled_in(&rows) {
            return rows;
        }
    }

    grid.to_vec()
}

/// Whether the empty rows above and below a frame are floor that its doorways lead to. They are if
/// the margin goes all the way round, or if they are cut to the frame's width and a doorway faces them.
fn opens_on_yard(above: &[Line], rows: &[Line], below: &[Line]) -> bool {
    let [top, .., bottom] = rows else { return false };
    let has_doorway = |row: &Line| row.text.contains(is_blank);
    let has_side_doorway = rows.iter().any(|row| row.indent() > 0 || row.width() < top.width());

    let is_floor = |yard: &[Line]| yard.iter().any(|row| row.width() == 0);
    let is_all_round = is_floor(above) && is_floor(below) && top.margin > 0;
    let is_faced = |yard: &[Line], side: &Line| {
        let is_cut = |row: &Line| row.text.chars().count() <= side.margin + side.width();
        is_floor(yard) && yard.iter().all(is_cut) && has_doorway(side)
    };

    (is_all_round && (has_doorway(top) || has_doorway(bottom) || has_side_doorway))
        || is_faced(above, top)
        || is_faced(below, bottom)
}

/// The rows, if there are as many empty lines after each.
fn single_spaced<'a>(grid: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let rows: Vec<Line> = grid.iter().copied().filter(|line| !line.is_empty()).collect();
    let gaps: BTreeSet<usize> =
        rows.windows(2).map(|pair| pair[1].number - pair[0].number).collect();

    (gaps.len() == 1 && !gaps.contains(&1)).then_some(rows)
}

/// Whether the top, the bottom and both sides are drawn, but for some doorways.
fn is_framed(rows: &[Line]) -> bool {
    let [top, .., bottom] = rows else { return false };
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);

    let spans = |row: &Line| row.indent() == 0 && row.width() == width;
    let is_solid =
        |row: &Line| 2 * row.text.chars().filter(|it| !it.is_whitespace()).count() > width;

    [top, bottom].into_iter().all(|row| spans(row) && is_solid(row))
        && 2 * rows.iter().filter(|row| spans(row)).count() > rows.len()
}

/// Whether the snake could never get outside the drawing, whatever its shape.
fn is_head_walled_in(rows: &[Line]) -> bool {
    let most = *SIDES.end() as usize;
    if rows.len() > most || rows.iter().any(|row| row.width() > most) {
        return false;
    }

    let grid: Vec<Vec<char>> =
        rows.iter().map(|row| row.text.trim_end().chars().collect()).collect();
    let head = grid
        .iter()
        .enumerate()
        .find_map(|(y, row)| Some((y, row.iter().position(|&it| is_start(it))?)));
    let (mut seen, mut to_visit) = (BTreeSet::new(), Vec::from_iter(head));

    while let Some((y, x)) = to_visit.pop() {
        let Some(&character) = grid.get(y).and_then(|row| row.get(x)) else { return false };

        if character != '#' && seen.insert((y, x)) {
            to_visit.extend([
                (y.wrapping_sub(1), x),
                (y + 1, x),
                (y, x.wrapping_sub(1)),
                (y, x + 1),
            ]);
        }
    }

    head.is_some()
}
