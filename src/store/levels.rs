//! Mazes in files: the user's folder of them, and any other.

use super::atomic;
use super::error::Error as StoreError;
use super::home::Home;
use super::input::Input;
use crate::code::{self, Shared};
use crate::setup::{Maze, levels, maze};
use crate::text;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{path}: {1}", path = text::path(.0))]
    Read(PathBuf, text::Error),
    #[error("{path}: {1}", path = text::path(.0))]
    Parse(PathBuf, maze::Error),
    #[error("{input}: {1}", input = Input::of(.0))]
    Code(PathBuf, code::Error),
    #[error("there is no maze or file called {0:?}; `iced-snake levels` lists the mazes")]
    Unknown(String),
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("You have a maze file called {0} already.")]
    Exists(String),
    #[error("{0} is left as it is, since its other lines could not be kept: {1}.")]
    Unmergeable(String, String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// What to do about a file that is in the way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Ask,
    Replace,
}

/// Reads a maze's file, a file with a maze's code in it, or such a code itself.
pub fn read(path: &Path) -> Result<Maze, Error> {
    let source =
        Input::of(path).read(maze::LIMIT).map_err(|error| Error::Read(path.into(), error))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();

    Maze::parse(&source, &stem).or_else(|error| match Shared::find(&source) {
        Err(code::Error::Absent) => Err(Error::Parse(path.into(), error)),
        shared => {
            shared.and_then(Shared::into_maze).map_err(|error| Error::Code(path.into(), error))
        }
    })
}

/// Writes `maze` into the user's folder, and gives the name of its file. That is the file
/// of the maze of this name, if there is one.
pub fn save(home: Option<&Home>, maze: &Maze, existing: Existing) -> Result<String, SaveError> {
    let folder = home.ok_or(StoreError::NoHome)?.levels();
    let is_own = |path: &PathBuf| {
        // Another game could not read it again.
        let is_foreign = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gnl"));
        !is_foreign
            && read(path)
                .is_ok_and(|other| other.name().to_lowercase() == maze.name().to_lowercase())
    };

    let path = user_files(home)
        .into_iter()
        .find(is_own)
        .unwrap_or_else(|| folder.join(file_name(maze.name())));
    let name = text::path(Path::new(path.file_name().unwrap_or_default()));
    let refuse = |cause: String| SaveError::Unmergeable(name.clone(), cause);

    let old = match text::read_bytes(&path, maze::LIMIT) {
        Err(error) if error.is_absent() => String::new(),
        Err(error) => return Err(refuse(error.to_string())),
        Ok(_) if existing == Existing::Ask => return Err(SaveError::Exists(name)),
        Ok(bytes) => text::decode_checked(&bytes)
            .map_err(|_| refuse("it is in neither UTF-8 nor UTF-16".into()))?,
    };

    let new = maze.write_over(&old).map_err(|error| refuse(error.to_string()))?;
    atomic::write(&path, &new).map_err(StoreError::unwritable(&path))?;
    Ok(name)
}

/// Letters and figures with hyphens between them, which every file system takes.
fn file_name(name: &str) -> String {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
    // These are devices on Windows, whatever their extension.
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));

    if stem.is_empty() {
        "maze.txt".into()
    } else if is_device {
        format!("{stem}-maze.txt")
    } else {
        format!("{stem}.txt")
    }
}

/// The built-in mazes and then the user's, with the faults of those that are left out.
pub fn all(home: Option<&Home>) -> (Vec<Maze>, Vec<Error>) {
    let mut mazes: Vec<Maze> = levels::built_in().collect();
    let mut errors = Vec::new();

    for path in user_files(home) {
        match read(&path) {
            Ok(maze) => mazes.push(maze),
            Err(error) => errors.push(error),
        }
    }

    (mazes, errors)
}

/// The maze in the file `wanted`, or else the one of that name, in any letter case.
pub fn find(wanted: &Path, home: Option<&Home>) -> Result<Maze, Error> {
    if (wanted.exists() && !wanted.is_dir()) || matches!(Input::of(wanted), Input::Code(_)) {
        return read(wanted);
    }

    let name = wanted.to_string_lossy().to_lowercase();
    let is_named = |maze: &Maze| maze.name().to_lowercase() == name;
    let is_file_named = |path: &PathBuf| {
        [path.file_name(), path.file_stem()]
            .into_iter()
            .flatten()
            .any(|it| it.to_string_lossy().to_lowercase() == name)
    };

    if let Some(maze) = levels::built_in().find(is_named) {
        return Ok(maze);
    }

    let files = user_files(home);
    match files.iter().find(|path| is_file_named(path)) {
        Some(path) => read(path),
        None => files
            .iter()
            .filter_map(|path| read(path).ok())
            .find(is_named)
            .ok_or_else(|| Error::Unknown(text::path(wanted))),
    }
}

fn user_files(home: Option<&Home>) -> Vec<PathBuf> {
    let entries =
        home.and_then(|home| fs::read_dir(home.levels()).ok()).into_iter().flatten().flatten();

    // Hidden files and backups are what editors and file managers leave behind.
    let is_ignored = |name: &str| name.starts_with('.') || name.ends_with('~');
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| !is_ignored(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();

    paths.sort();
    paths
}
