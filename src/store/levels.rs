//! Mazes in files: the user's folder of them, and any other.

use super::home::Home;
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
    #[error("there is no maze or file called {0:?}; `iced-snake levels` lists the mazes")]
    Unknown(String),
}

pub fn read(path: &Path) -> Result<Maze, Error> {
    let source = text::read(path, maze::LIMIT).map_err(|error| Error::Read(path.into(), error))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();

    Maze::parse(&source, &stem).map_err(|error| Error::Parse(path.into(), error))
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
    if wanted.exists() && !wanted.is_dir() {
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
