//! A puzzle as a file, which is a maze's with apples and a body, and as a stored value.

use super::fault::{Error, Fault};
use super::layout::{Puzzle, letters};
use crate::game::Direction;
use crate::setup::maze::{Dialect, Drawn, Sheet};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Whether `source` is meant as a puzzle's file, good or bad, and not as a maze's.
pub fn is_file(source: &str) -> bool {
    Sheet::is_puzzle(source)
}

impl Puzzle {
    /// Reads a puzzle file. One that gives no name is called `fallback_name`.
    pub fn parse(source: &str, fallback_name: &str) -> Result<Self, Error> {
        let source = Dialect::Puzzle.tidy(source);
        let sheet = Sheet::new(&source, Dialect::Puzzle)?;

        let is_clear = |value: &str| ["yes", "no"].contains(&&*value.trim().to_lowercase());
        if let Some(wrap) = sheet.entries("wrap").find(|wrap| !is_clear(wrap.value)) {
            return Err(Fault::Wrap.on(wrap.line));
        }
        if let Some(second) = sheet.entries("body").nth(1) {
            return Err(Fault::SecondBody.on(second.line));
        }

        let entry = sheet.entries("body").next();
        let body = entry.map_or(Ok(Vec::new()), |entry| {
            ways(entry.value).map_err(|(at, fault)| Error {
                column: Some(entry.column + at),
                ..fault.on(entry.line)
            })
        })?;

        sheet.read(fallback_name, |Drawn { maze, apples }, grid_line| {
            Self::new(maze, body.clone(), apples).map_err(|fault| match (&fault, entry) {
                (Fault::Size | Fault::NoHead | Fault::NoApples, _) | (_, None) => {
                    fault.on(grid_line)
                }
                (_, Some(body)) => fault.on(body.line),
            })
        })
    }

    /// The file `old` with this puzzle in place of its own. All its other lines stay.
    /// For a new file, `old` is empty.
    pub fn write_over(&self, old: &str) -> Result<String, Error> {
        let is_puzzle = Self::parse(old, "").is_ok();

        Ok(Dialect::Puzzle.write_over(old, is_puzzle, &self.grid(), |draft| {
            if self.maze().wraps() {
                draft.set("wrap", "yes");
            } else {
                draft.remove("wrap");
            }
            draft.set("body", &letters(self.body()));
            draft.set("name", self.name());
        })?)
    }

    /// The puzzle's grid, as its file draws it.
    pub fn grid(&self) -> String {
        let mut grid = self.maze().to_string();
        let line_length = self.maze().size().width as usize + 1;

        for apple in self.apples() {
            let at = apple.row as usize * line_length + apple.column as usize;
            grid.replace_range(at..=at, "*");
        }
        grid
    }
}

/// A fault comes with the number of characters before it.
fn ways(letters: &str) -> Result<Vec<Direction>, (usize, Fault)> {
    let is_letter = |it: char| !it.is_whitespace() && !",\"'".contains(it);
    let letters = letters.chars().enumerate().filter(|&(_, it)| is_letter(it));
    letters.map(|(at, it)| Direction::from_letter(it).ok_or((at, Fault::Letter(it)))).collect()
}

/// A puzzle inside a code or the state.
#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    grid: String,
    body: String,
    wrap: bool,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (name, body) = (self.name().into(), letters(self.body()));
        Stored { name, grid: self.grid(), body, wrap: self.maze().wraps() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        stored.open().map_err(|fault| de::Error::custom(format!("in its puzzle, {fault}")))
    }
}

impl Stored {
    fn open(self) -> Result<Puzzle, Fault> {
        let drawn = Drawn::stored(&self.name, &self.grid, Dialect::Puzzle);
        let Drawn { maze, apples } = drawn.map_err(|error| Error::from(error).fault)?;
        let body = ways(&self.body).map_err(|(_, fault)| fault)?;
        Puzzle::new(maze.wrapping(self.wrap), body, apples)
    }
}
