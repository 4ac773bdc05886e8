//! Mazes and puzzles in files: the user's folder of them, and any other.

use super::error::{Cause, Error};
use super::home::Home;
use crate::code::{self, Shared};
use crate::disk::{self, Disk};
use crate::puzzle::{self, Level, Puzzle};
use crate::setup::{Maze, levels, maze};
use crate::text;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// What came of saving a maze, with the name of its file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Saved {
    As(String),
    NotOver(String),
}

/// What to do about a file that is in the way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Ask,
    Replace,
    /// The maze gets another file.
    Keep,
}

/// Reads a maze's file, or a file with a maze's code in it.
pub fn read(disk: &dyn Disk, path: &Path) -> Result<Maze, Cause> {
    let source = text::decode(&disk.read(path, maze::LIMIT)?);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();

    let shared = || Shared::find_preferring(&source, code::Kind::Maze);

    Maze::parse(&source, &stem).or_else(|error| match shared() {
        Err(code::Error::Absent) => Err(error.into()),
        shared => Ok(shared?.into_maze()?),
    })
}

/// The same, for a file that may be a puzzle's.
pub fn read_level(disk: &dyn Disk, path: &Path) -> Result<Level, Cause> {
    let source = text::decode(&disk.read(path, maze::LIMIT)?);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();

    match read(disk, path) {
        Ok(maze) => Ok(Level::Maze(maze)),
        Err(error) => match Shared::find_preferring(&source, code::Kind::Puzzle) {
            Ok(Shared::Puzzle(puzzle)) => Ok(Level::Puzzle(puzzle)),
            _ if puzzle::is_file(&source) => Ok(Level::Puzzle(Puzzle::parse(&source, &stem)?)),
            _ => Err(error),
        },
    }
}

/// Writes `level` into the user's folder: over the one of its name and kind, if there is one.
pub fn save(home: &Home, level: &Level, existing: Existing) -> Result<Saved, Error> {
    let is_own = |path: &PathBuf| {
        // Another game could not read it again.
        let is_foreign = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gnl"));
        !is_foreign && read_level(home.disk(), path).is_ok_and(|other| other.has_name_of(level))
    };
    let own = user_files(home).into_iter().find(|path| existing != Existing::Keep && is_own(path));
    let path = own.unwrap_or_else(|| unused_path(home, level.maze().name()));

    let write = || -> Result<Saved, Cause> {
        let old = match home.disk().read(&path, maze::LIMIT) {
            Err(disk::Error::Absent) => String::new(),
            Ok(_) if existing != Existing::Replace => return Ok(Saved::NotOver(text::file(&path))),
            bytes => text::decode_checked(&bytes?).map_err(|_| Cause::Encoding)?,
        };

        let new = match level {
            Level::Maze(maze) => maze.write_over(&old)?,
            Level::Puzzle(puzzle) => puzzle.write_over(&old)?,
        };
        home.disk().write(&path, &new, None)?;
        Ok(Saved::As(text::file(&path)))
    };
    write().map_err(Error::unwritable(&path))
}

/// Letters and figures with hyphens between them, which every file system takes.
fn file_stem(name: &str) -> String {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
    // These are devices on Windows, whatever their extension.
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));

    if stem.is_empty() {
        "maze".into()
    } else if is_device {
        format!("{stem}-maze")
    } else {
        stem
    }
}

fn unused_path(home: &Home, name: &str) -> PathBuf {
    let stem = file_stem(name);
    let first = home.levels().join(format!("{stem}.txt"));
    let others = (2..10_000).map(|number| home.levels().join(format!("{stem}-{number}.txt")));
    [first.clone()].into_iter().chain(others).find(|path| !home.disk().has(path)).unwrap_or(first)
}

/// The built-in mazes and then the user's, with the faults of those that are left out.
pub fn all(home: Option<&Home>) -> (Vec<Maze>, Vec<Error>) {
    let mut mazes: Vec<Maze> = levels::built_in().collect();
    let mut errors = Vec::new();

    for (path, level) in home.into_iter().flat_map(user_levels) {
        match level {
            Ok(Level::Maze(maze)) => mazes.push(maze),
            Ok(Level::Puzzle(_)) | Err(Cause::Puzzle(_)) => {}
            Err(cause) => errors.push(Error::Unopened(path, cause)),
        }
    }
    (mazes, errors)
}

/// The user's puzzles, likewise.
pub fn puzzles(home: &Home) -> (Vec<Puzzle>, Vec<Error>) {
    let (mut puzzles, mut errors) = (Vec::new(), Vec::new());

    for (path, level) in user_levels(home) {
        match level {
            Err(cause @ Cause::Puzzle(_)) => errors.push(Error::Unopened(path, cause)),
            level => puzzles.extend(level.ok().and_then(Level::into_puzzle)),
        }
    }
    (puzzles, errors)
}

/// A built-in maze, or one of the user's, by its name or its file's, in any letter case.
pub fn find(name: &str, home: Option<&Home>) -> Option<Result<Maze, Error>> {
    let is_file_named = |path: &PathBuf| {
        let mut names = [path.file_name(), path.file_stem()].into_iter().flatten();
        names.any(|it| it.to_string_lossy().to_lowercase() == name.to_lowercase())
    };
    let among = |mazes: Vec<Maze>| mazes.into_iter().find(|maze| is_named(maze, name)).map(Ok);

    among(levels::built_in().collect())
        .or_else(|| Some(open(home?, user_files(home?).into_iter().find(is_file_named)?)))
        .or_else(|| among(all(home).0))
}

/// The text of each of the user's files, by its name.
pub(super) fn texts(home: &Home) -> BTreeMap<String, String> {
    let read = |path: PathBuf| {
        Some((text::file(&path), text::decode(&home.disk().read(&path, maze::LIMIT).ok()?)))
    };
    user_files(home).into_iter().filter_map(read).collect()
}

/// Writes those of these files that are not here under any name. It replaces none.
pub(super) fn absorb(home: &Home, files: &BTreeMap<String, String>) -> Vec<Result<(), Error>> {
    let own: BTreeSet<String> = texts(home).into_values().collect();

    let write = |(name, content): (&String, &String)| {
        // A maze with no name of its own goes by its file's, which stays unless it could be a path.
        let stem = name.rsplit_once('.').map_or(&**name, |(stem, _)| stem);
        let is_plain = name.chars().all(|it| it.is_alphanumeric() || " -_.".contains(it))
            && file_stem(stem) == stem.to_lowercase().replace([' ', '_'], "-");

        let path = Some(home.levels().join(name)).filter(|path| is_plain && !home.disk().has(path));
        let path = path.unwrap_or_else(|| unused_path(home, stem));
        home.disk().write(&path, content, None).map_err(Error::unwritable(&path))
    };
    files.iter().filter(|(_, content)| !own.contains(*content)).map(write).collect()
}

fn open(home: &Home, path: PathBuf) -> Result<Maze, Error> {
    read(home.disk(), &path).map_err(|cause| Error::Unopened(path, cause))
}

fn is_named(maze: &Maze, name: &str) -> bool {
    maze.name().to_lowercase() == name.to_lowercase()
}

fn user_levels(home: &Home) -> impl Iterator<Item = (PathBuf, Result<Level, Cause>)> {
    user_files(home).into_iter().map(|path| (path.clone(), read_level(home.disk(), &path)))
}

fn user_files(home: &Home) -> Vec<PathBuf> {
    let files = home.disk().list(&home.levels());
    let mut paths: Vec<PathBuf> = files.into_iter().map(|(path, _)| path).collect();

    // Hidden files and backups are what editors and file managers leave behind.
    paths.retain(|path| !text::file(path).starts_with('.') && !text::file(path).ends_with('~'));
    paths.sort();
    paths
}
