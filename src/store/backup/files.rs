//! The files that people type, which a backup carries byte for byte.

use crate::disk::Disk;
use crate::setup::maze;
use crate::store::error::{Cause, Error};
use crate::store::home::Home;
use crate::store::{document, levels};
use crate::text::{self, Limit};
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Content(pub Vec<u8>);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Text(String),
    Bytes { base64: String },
}

impl From<Content> for Stored {
    fn from(Content(bytes): Content) -> Self {
        String::from_utf8(bytes)
            .map_or_else(|it| Self::Bytes { base64: BASE64.encode(it.as_bytes()) }, Self::Text)
    }
}

impl TryFrom<Stored> for Content {
    type Error = data_encoding::DecodeError;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        match stored {
            Stored::Text(text) => Ok(Self(text.into())),
            Stored::Bytes { base64 } => BASE64.decode(base64.as_bytes()).map(Self),
        }
    }
}

/// Two names that are no text can read alike. The later then gets a folder, which is dropped again.
pub fn add(files: &mut BTreeMap<String, Content>, path: &Path, bytes: Vec<u8>) {
    let name = levels::file_name(path);
    let name = if files.contains_key(&name) { format!("{}/{name}", files.len()) } else { name };
    files.insert(name, Content(bytes));
}

/// Writes those of these levels that are not here in any file. It replaces none.
pub fn absorb_levels(home: &Home, files: &BTreeMap<String, Content>) -> Vec<Result<(), Error>> {
    let disk = home.disk();
    let own = |path: PathBuf| Some(with_name(&path, &disk.read(&path, maze::LIMIT).ok()?));
    let mut known: BTreeSet<Vec<u8>> = levels::files(home).into_iter().filter_map(own).collect();

    let write = |(name, Content(bytes)): (&String, &Content)| {
        let path = home.levels().join(name.rsplit('/').next().unwrap_or(name));
        let named = with_name(&path, bytes);

        let (path, content) = if is_file_name(name) && !disk.has(&path) {
            (path, bytes)
        } else {
            (
                levels::unused_path(home, &path.file_stem().unwrap_or_default().to_string_lossy()),
                &named,
            )
        };
        known
            .insert(named.clone())
            .then(|| disk.write_bytes(&path, content, None).map_err(Error::unwritable(&path)))
    };
    files.iter().filter_map(write).collect()
}

/// The file, as it has to be for its level to keep its name under any other file's name.
fn with_name(path: &Path, bytes: &[u8]) -> Vec<u8> {
    let Ok(source) = text::decode(bytes) else { return bytes.into() };
    let stem =
        text::plain(&path.file_stem().unwrap_or_default().to_string_lossy(), maze::NAME_LENGTH);

    let is_nameless = levels::level_in(&source, "").is_ok_and(|it| it.maze().name().is_empty());
    if is_nameless { format!("name={stem}\n{source}") } else { source }.into()
}

/// Whether this system can have a file of that name, in the folder itself.
fn is_file_name(name: &str) -> bool {
    let forbidden = if cfg!(windows) { "/\\:*?\"<>|" } else { "/" };
    let is_odd =
        name.ends_with(['.', ' ']) || levels::is_device(name.split('.').next().unwrap_or(name));

    (1..=255).contains(&name.len())
        && levels::is_listed(name)
        && !name.contains(|it: char| it.is_control() || forbidden.contains(it))
        && !(cfg!(windows) && is_odd)
}

/// Puts a file that the game could not read beside the one of its name, and says so.
pub fn set_aside(disk: &dyn Disk, path: PathBuf, Content(bytes): &Content) -> Result<(), Error> {
    let holds_it = |path: &PathBuf| disk.read(path, Limit::mebibytes(64)).as_ref() == Ok(bytes);
    let mut names = [path.clone()].into_iter().chain(document::names_aside(&path));

    match names.find(|it| holds_it(it) || (*it != path && !disk.has(it))) {
        Some(aside) if !holds_it(&aside) => {
            disk.write_bytes(&aside, bytes, None).map_err(Error::unwritable(&aside))?;
            Err(Error::SetAside { path: path.clone(), aside, cause: Cause::Encoding })
        }
        _ => Ok(()),
    }
}
