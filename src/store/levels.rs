//! Mazes and puzzles in files: the user's folder of them, and any other.

use super::error::{Cause, Error};
use super::home::Home;
use crate::code::{self, Shared};
use crate::disk::Disk;
use crate::profile::{Drawing, Source};
use crate::puzzle::{self, Level, Puzzle};
use crate::setup::{Maze, levels, maze};
use crate::text;
use std::path::{Path, PathBuf};

/// The built-in mazes, then the user's mazes and puzzles, and what is wrong with the user's files.
#[derive(Debug, Clone)]
pub struct Listing {
    pub levels: Vec<Listed>,
    pub faults: Vec<Error>,
}

#[derive(Debug, Clone)]
pub struct Listed {
    pub level: Level,
    /// The level's file, if it is in the user's folder.
    pub source: Option<Source>,
}

/// A change to the user's folder.
#[derive(Debug, Clone)]
pub enum Change {
    /// Saves a level over the one that it came from, or else in a file of its own.
    Save(Level, Option<Source>),
    Remove(Source),
}

/// What was read, with a warning if its file has bad bytes.
type Opened<T> = (T, Option<Error>);

impl Listing {
    pub fn mazes(self) -> Self {
        self.only(false)
    }

    pub fn puzzles(self) -> Self {
        self.only(true)
    }

    fn only(mut self, puzzles: bool) -> Self {
        self.levels.retain(|it| it.level.is_puzzle() == puzzles);
        self.faults.retain(|it| matches!(it, Error::Unopened(_, Cause::Puzzle(_))) == puzzles);
        self
    }
}

impl Listed {
    /// A drawing for the editor, which saves it to where it came from.
    pub fn drawing(&self) -> Drawing {
        Drawing { source: self.source.clone(), ..Drawing::of(&self.level) }
    }

    /// Whether `level` can be saved in its file. Nibbles could not read one of its own again.
    pub fn can_become(&self, level: &Level) -> bool {
        let is_ours = |source: &Source| !source.file.to_lowercase().ends_with(".gnl");
        self.source.as_ref().is_some_and(is_ours) && self.level.is_puzzle() == level.is_puzzle()
    }
}

/// Gives `read` the text of a file and its stem, for a level that has no name.
/// A name with bad bytes in it is no name.
pub fn parse<T>(
    bytes: &[u8],
    path: &Path,
    read: impl FnOnce(&str, &str) -> Result<T, Cause>,
) -> Result<Opened<T>, Cause> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();

    match text::decode(bytes) {
        Ok(source) => Ok((read(&source, &stem)?, None)),
        Err(bad) => {
            let level = read(&maze::without_garbled_name(&bad.readable), &stem).or(Err(bad))?;
            Ok((level, Some(Error::Garbled(path.into()))))
        }
    }
}

/// Reads a maze's file, or a file with a maze's code in it.
pub fn read_maze(disk: &dyn Disk, path: &Path) -> Result<Opened<Maze>, Cause> {
    parse(&disk.read(path, maze::LIMIT)?, path, maze_in)
}

/// Reads a file that holds a maze or a puzzle.
pub fn read(disk: &dyn Disk, path: &Path) -> Result<Opened<Level>, Cause> {
    parse(&disk.read(path, maze::LIMIT)?, path, level_in)
}

fn maze_in(source: &str, stem: &str) -> Result<Maze, Cause> {
    Maze::parse(source, stem).or_else(|error| {
        match Shared::find_preferring(source, code::CodeKind::Maze) {
            Err(code::Error::Absent) => Err(error.into()),
            shared => Ok(shared?.into_maze()?),
        }
    })
}

pub(super) fn level_in(source: &str, stem: &str) -> Result<Level, Cause> {
    maze_in(source, stem).map(Level::Maze).or_else(|error| {
        match Shared::find_preferring(source, code::CodeKind::Puzzle) {
            Ok(Shared::Puzzle(puzzle)) => Ok(Level::Puzzle(puzzle)),
            _ if puzzle::is_file(source) => Ok(Level::Puzzle(Puzzle::parse(source, stem)?)),
            _ => Err(error),
        }
    })
}

pub fn list(home: Option<&Home>) -> Listing {
    let built_in = levels::built_in().map(|maze| Listed { level: Level::Maze(maze), source: None });
    let mut listing = Listing { levels: built_in.collect(), faults: Vec::new() };

    for (path, opened) in home.into_iter().flat_map(read_all) {
        match opened {
            Ok((listed, warning)) => {
                listing.levels.push(listed);
                listing.faults.extend(warning);
            }
            Err(cause) => listing.faults.push(Error::Unopened(path, cause)),
        }
    }
    listing
}

/// A built-in maze, or one of the user's, by its name or its file's, in any letter case.
pub fn find(name: &str, home: Option<&Home>) -> Option<Result<Opened<Maze>, Error>> {
    let is_wanted = |other: &str| other.to_lowercase() == name.to_lowercase();
    let is_file_wanted = |path: &PathBuf| {
        [path.file_name(), path.file_stem()]
            .into_iter()
            .flatten()
            .any(|it| is_wanted(&it.to_string_lossy()))
    };
    let in_file = |home: &Home| {
        let path = files(home).into_iter().find(is_file_wanted)?;
        Some(read_maze(home.disk(), &path).map_err(|cause| Error::Unopened(path, cause)))
    };
    let by_name = |home| {
        let mut mazes = list(home).mazes().levels.into_iter().map(|it| it.level.maze().clone());
        Some(Ok((mazes.find(|maze| is_wanted(maze.name()))?, None)))
    };
    by_name(None).or_else(|| in_file(home?)).or_else(|| by_name(home))
}

/// Makes the change, and returns the file that it concerns. A level that is there already is not
/// saved twice. A file that has come to hold another level than its source's is never touched.
pub(super) fn apply(home: &Home, change: &Change) -> Result<PathBuf, Error> {
    let all = read_all(home).filter_map(|(path, opened)| Some((path, opened.ok()?.0)));
    let all: Vec<(PathBuf, Listed)> = all.collect();
    let file_of = |source| all.iter().find(|(_, it)| it.source.as_ref() == Some(source));

    let (level, source) = match change {
        Change::Save(level, source) => (level, source),
        Change::Remove(source) => {
            let (path, _) =
                file_of(source).ok_or_else(|| Error::Changed(source.file.clone().into()))?;
            return home
                .disk()
                .remove(path)
                .map(|()| path.clone())
                .map_err(Error::unwritable(path));
        }
    };

    let own = source.as_ref().and_then(file_of).filter(|(_, it)| it.can_become(level));
    let path = match (own, all.iter().find(|(_, it)| it.level.is_copy_of(level))) {
        (Some((path, _)), _) => path.clone(),
        (None, Some((path, _))) => return Ok(path.clone()),
        (None, None) => unused_path(home, level.maze().name()),
    };

    let write = || -> Result<(), Cause> {
        let old = match own {
            Some(_) => text::decode(&home.disk().read(&path, maze::LIMIT)?)?,
            None => String::new(),
        };
        let new = match level {
            Level::Maze(maze) => maze.write_over(&old)?,
            Level::Puzzle(puzzle) => puzzle.write_over(&old)?,
        };
        Ok(home.disk().write(&path, &new, None)?)
    };
    write().map_err(Error::unwritable(&path)).map(|()| path.clone())
}

/// Its name has letters and figures with hyphens between them, which every file system takes.
pub(super) fn unused_path(home: &Home, name: &str) -> PathBuf {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words
        .collect::<Vec<_>>()
        .join("-")
        .to_lowercase()
        .chars()
        .take(maze::NAME_LENGTH)
        .collect();

    let stem = match stem {
        _ if stem.is_empty() => "maze".into(),
        _ if is_device(&stem) => format!("{stem}-maze"),
        _ => stem,
    };
    home.unused(&home.levels(), &stem, "txt")
}

/// Whether Windows takes a file of this name for a device, whatever its extension.
pub(super) fn is_device(stem: &str) -> bool {
    let name = stem.trim_end_matches(char::is_numeric).to_lowercase();
    ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*name)
}

fn read_all(home: &Home) -> impl Iterator<Item = (PathBuf, Result<Opened<Listed>, Cause>)> {
    files(home).into_iter().map(|path| {
        let opened = read(home.disk(), &path).map(|(level, warning)| {
            (Listed { source: Some(Source::new(file_name(&path), &level)), level }, warning)
        });
        (path, opened)
    })
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Hidden files and backups are what editors and file managers leave behind.
pub(super) fn is_listed(file_name: &str) -> bool {
    !file_name.starts_with('.') && !file_name.ends_with('~')
}

pub(super) fn files(home: &Home) -> Vec<PathBuf> {
    let paths = home.disk().list(&home.levels()).into_iter().map(|(path, _)| path);
    let mut paths: Vec<PathBuf> = paths.filter(|path| is_listed(&file_name(path))).collect();
    paths.sort_unstable();
    paths
}
