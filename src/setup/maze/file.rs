//! The lines of a maze's or a puzzle's file: which are its grid, what the others say, and writing
//! round them.

use super::drawing::{self, APPLE, Line};
use super::{Drawn, Error, Fault, Maze, NAME_LENGTH, nibbles};
use crate::text;
use std::ops::Range;

/// What a file is read as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Maze,
    /// A puzzle's file, whose grid may have apples.
    Puzzle,
}

/// A file whose grid has been found.
pub struct Sheet<'a> {
    lines: Vec<Line<'a>>,
    rows: Range<usize>,
    dialect: Dialect,
}

/// A line `key=value`.
#[derive(Debug, Clone, Copy)]
pub struct Entry<'a> {
    pub value: &'a str,
    pub line: usize,
    /// The column in which the value begins.
    pub column: usize,
}

/// The lines of a file that is being written.
pub struct Draft {
    lines: Vec<String>,
    grid_at: usize,
    dialect: Dialect,
}

impl<'a> Sheet<'a> {
    /// The grid is between `start` and `end`, or else it is the lines that are not words.
    pub fn new(source: &'a str, dialect: Dialect) -> Result<Self, Error> {
        let lines = Line::all(source);

        let rows = match (find(&lines, "start", 0), dialect) {
            (None, Dialect::Maze) => drawing::find_among_words(&lines),
            (None, Dialect::Puzzle) => drawing::find_among_words_and_stars(&lines),
            (Some(start), _) => {
                let end = find(&lines, "end", start).ok_or(Fault::NoEnd.on(start + 1))?;
                if let Some(again) = find(&lines, "start", start + 1) {
                    return Err(Fault::SecondStart.on(again + 1));
                }
                start + 1..end
            }
        };
        Ok(Self { lines, rows, dialect })
    }

    /// Whether it gives a body, and has an apple in its grid or no grid to be found.
    pub fn is_puzzle(source: &str) -> bool {
        let source = Dialect::Puzzle.tidy(source);
        let has_apple = |it: Sheet| it.lines[it.rows].iter().any(|row| row.text.contains(APPLE));

        source.lines().any(|line| Dialect::Puzzle.value_in(line, "body").is_some())
            && Sheet::new(&source, Dialect::Puzzle).map_or(source.contains(APPLE), has_apple)
    }

    pub fn entries(&self, key: &str) -> impl Iterator<Item = Entry<'a>> {
        let others = self.lines[..self.rows.start].iter().chain(&self.lines[self.rows.end..]);

        others.filter_map(move |line| {
            let value = self.dialect.value_in(line.text, key)?;
            let column = line.text.chars().count() - value.chars().count() + 1;
            Some(Entry { value, line: line.number, column })
        })
    }

    /// What `accept` makes of the grid. It is also given the line of the head, or else the first.
    pub fn read<T, E: From<Error>>(
        &self,
        fallback_name: &str,
        accept: impl Fn(Drawn, usize) -> Result<T, E>,
    ) -> Result<T, E> {
        let name = self.entries("name").next().map(|name| text::plain(name.value, NAME_LENGTH));
        let name = name.as_deref().filter(|name| !name.is_empty()).unwrap_or(fallback_name);

        let rows = &self.lines[self.rows.clone()];
        let asks_for_wrap = self.entries("wrap").any(|wrap| is_yes(wrap.value));
        let is_nibbles = nibbles::is_level(rows);

        let read = |grid: &[Line]| {
            let first_line = grid.first().ok_or(Fault::Empty.on(1))?.number;
            let Drawn { maze, apples } = Drawn::from_grid(name, grid, self.dialect)?;
            let wraps = asks_for_wrap || (is_nibbles && maze.has_open_edge());
            let line = maze.head.map_or(first_line, |head| grid[head.row as usize].number);

            accept(Drawn { maze: maze.wrapping(wraps), apples }, line)
        };

        let translated = nibbles::translate(rows, self.dialect);
        let grid: Vec<Line> = match &translated {
            Some(texts) => {
                rows.iter().zip(texts).map(|(line, text)| Line { text, ..*line }).collect()
            }
            None => rows.to_vec(),
        };

        let as_typed = drawing::trim(&grid);
        let as_meant = drawing::without_paste_marks(as_typed);

        // What plays only with its margin has that margin on purpose.
        read(&as_meant).or_else(|error| read(as_typed).or(Err(error)))
    }
}

impl Dialect {
    /// Undoes what other programs do to a drawing, as is needed before a [`Sheet`] is read.
    pub fn tidy(self, source: &str) -> String {
        // Word processors make one character of three dots.
        let source = text::with_line_feeds(source).replace('\u{2026}', "...");

        match self {
            Self::Maze => source,
            // Markdown's way to write a star that means nothing else.
            Self::Puzzle => source.replace("\\*", "*"),
        }
    }

    pub(super) fn is_apple(self, character: char) -> bool {
        self == Self::Puzzle && character == APPLE
    }

    fn value_in<'a>(self, line: &'a str, wanted: &str) -> Option<&'a str> {
        let (key, value) = line.split_once(['=', ':'])?;
        // A puzzle that was quoted in a chat is nothing without its body.
        let is_margin = |it: char| it.is_whitespace() || (self == Self::Puzzle && it == '>');
        key.trim_matches(is_margin).eq_ignore_ascii_case(wanted).then_some(value)
    }

    /// The file `old` with `grid` in place of its own, and then edited. All its other lines stay.
    pub fn write_over(
        self,
        old: &str,
        is_readable: bool,
        grid: &str,
        edit: impl FnOnce(&mut Draft),
    ) -> Result<String, Error> {
        let source = text::with_line_feeds(old);
        let Sheet { lines, rows, .. } = Sheet::new(source.trim_end_matches('\n'), self)?;
        let texts = |range: Range<usize>| lines[range].iter().map(|line| line.text.to_owned());

        let replaced = if find(&lines, "start", 0).is_some() {
            rows.start - 1..rows.end + 1
        } else if is_readable || old.trim().is_empty() {
            rows
        } else {
            // What cannot be read is somebody's notes.
            lines.len()..lines.len()
        };

        let lines = texts(0..replaced.start)
            .chain([format!("start\n{grid}\nend")])
            .chain(texts(replaced.end..lines.len()))
            .collect();
        let mut draft = Draft { lines, grid_at: replaced.start, dialect: self };
        edit(&mut draft);

        let file = draft.lines.join("\n") + "\n";
        Ok(if old.contains("\r\n") { file.replace('\n', "\r\n") } else { file })
    }
}

impl Draft {
    /// Sets a key, in place of the first line that has it, or else at the top.
    pub fn set(&mut self, key: &str, value: &str) {
        let entry = format!("{key}={value}");

        match self.lines.iter_mut().find(|line| self.dialect.value_in(line, key).is_some()) {
            Some(line) => *line = entry,
            None => self.lines.insert(0, entry),
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.lines.retain(|line| self.dialect.value_in(line, key).is_none());
    }
}

/// Empties a `name=` line that has a replacement character in it.
pub fn without_garbled_name(source: &str) -> String {
    let source = text::with_line_feeds(source);
    let is_garbled =
        |line| Dialect::Puzzle.value_in(line, "name").is_some_and(|it| it.contains('\u{fffd}'));
    Vec::from_iter(source.lines().map(|line| if is_garbled(line) { "name=" } else { line }))
        .join("\n")
}

fn is_yes(value: &str) -> bool {
    value.trim().eq_ignore_ascii_case("yes")
}

fn find(lines: &[Line], word: &str, from: usize) -> Option<usize> {
    (from..lines.len()).find(|&index| lines[index].text.trim().eq_ignore_ascii_case(word))
}

impl Maze {
    /// The file `old` with this maze and its name in place of its own. All its other lines stay.
    pub fn write_over(&self, old: &str) -> Result<String, Error> {
        let asks_for_wrap =
            |line: &String| Dialect::Maze.value_in(line, "wrap").is_some_and(is_yes);

        Dialect::Maze.write_over(old, Self::parse(old, "").is_ok(), &self.to_string(), |draft| {
            match (self.wraps(), draft.lines.iter().any(asks_for_wrap)) {
                (true, false) => draft.lines.insert(draft.grid_at, "wrap=yes".into()),
                (false, true) => draft.remove("wrap"),
                _ => {}
            }
            draft.set("name", self.name());
        })
    }
}
