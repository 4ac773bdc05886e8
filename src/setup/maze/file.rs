//! The lines of a maze file: which are its grid, which names it, and writing round the others.

use super::drawing::{self, Line};
use super::{Error, Fault, Maze};
use crate::text;
use std::ops::Range;

/// Those between `start` and `end`, or else those that are not words.
pub fn grid_lines(lines: &[Line]) -> Result<Range<usize>, Error> {
    let Some(start) = find(lines, "start", 0) else { return Ok(drawing::find_among_words(lines)) };
    let end = find(lines, "end", start).ok_or(Fault::NoEnd.on(start + 1))?;

    match find(lines, "start", start + 1) {
        Some(again) => Err(Fault::SecondStart.on(again + 1)),
        None => Ok(start + 1..end),
    }
}

pub fn name_in(line: &str) -> Option<&str> {
    value_in(line, "name")
}

pub fn asks_for_wrap(line: &str) -> bool {
    value_in(line, "wrap").is_some_and(|value| value.trim().eq_ignore_ascii_case("yes"))
}

fn value_in<'a>(line: &'a str, wanted: &str) -> Option<&'a str> {
    let (key, value) = line.split_once(['=', ':'])?;
    key.trim().eq_ignore_ascii_case(wanted).then_some(value)
}

fn find(lines: &[Line], word: &str, from: usize) -> Option<usize> {
    (from..lines.len()).find(|&index| lines[index].text.trim().eq_ignore_ascii_case(word))
}

impl Maze {
    /// The file `old` with this maze and its name in place of its own. All its other lines stay.
    pub fn write_over(&self, old: &str) -> Result<String, Error> {
        let source = text::with_line_feeds(old);
        let lines = Line::all(source.trim_end_matches('\n'));
        let texts = |range: Range<usize>| lines[range].iter().map(|line| line.text.to_owned());

        let rows = grid_lines(&lines)?;
        let replaced = if find(&lines, "start", 0).is_some() {
            rows.start - 1..rows.end + 1
        } else if Self::parse(old, "").is_ok() || old.trim().is_empty() {
            rows
        } else {
            // What is no maze is somebody's notes.
            lines.len()..lines.len()
        };

        let grid = format!("start\n{self}\nend");
        let mut file: Vec<String> = texts(0..replaced.start)
            .chain([grid])
            .chain(texts(replaced.end..lines.len()))
            .collect();
        let name = format!("name={}", self.name());

        if self.wraps() && !file.iter().any(|line| asks_for_wrap(line)) {
            file.insert(replaced.start, "wrap=yes".into());
        }
        match file.iter_mut().find(|line| name_in(line).is_some()) {
            Some(line) => *line = name,
            None => file.insert(0, name),
        }

        let file = file.join("\n") + "\n";
        Ok(if old.contains("\r\n") { file.replace('\n', "\r\n") } else { file })
    }
}
