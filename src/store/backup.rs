//! All of a player's things as one file.
//!
//! Loading one only adds. Where both sides have chosen something, this side's choice stays.

use super::error::{Cause, Error};
use super::home::Home;
use super::{document, levels, replays, saves, settings};
use crate::disk::Disk;
use crate::format::{self, Format};
use crate::profile::{Scores, State};
use crate::replay::{Playback, Replay};
use crate::session::Save;
use crate::text::Limit;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const FILE_PREFIX: &str = "iced-snake-backup";

#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    /// The file as it was typed, if there is one.
    settings: Option<String>,
    state: State,
    scores: Scores,
    /// The text of each file, by its name.
    levels: BTreeMap<String, String>,
    replays: Vec<Replay>,
    saves: Vec<Save>,
}

impl Format for Backup {
    const NAME: &str = "iced-snake backup";
    const VERSION: u64 = 1;
    const LIMIT: Limit = Limit::mebibytes(128);
}

impl Backup {
    /// It fails rather than leave out the scores, the state or the settings.
    pub fn of(home: &Home) -> Result<Self, Error> {
        fn whole<T: Format + Default>(home: &Home, path: PathBuf) -> Result<T, Error> {
            document::read_or_empty(home.disk(), &path)
                .map_err(|cause| Error::Unopened(path, cause))
        }

        let mut replays = replays::all(home);
        let mut saves = saves::all(home);
        replays.retain(|replay| check(replay).is_ok());
        saves.retain(|save| check(&save.run).is_ok());

        Ok(Self {
            settings: settings::text(home)?,
            state: whole(home, home.state())?,
            scores: whole(home, home.scores())?,
            levels: levels::texts(home),
            replays,
            saves,
        })
    }

    /// All of it is checked here, so that a bad one changes nothing.
    pub fn parse(text: &str) -> Result<Self, Cause> {
        let backup: Self = format::decode(text)?;
        let runs = backup.saves.iter().map(|save| &save.run);
        backup.replays.iter().chain(runs).try_for_each(check)?;
        Ok(backup)
    }

    pub fn read(disk: &dyn Disk, path: &Path) -> Result<Self, Cause> {
        Self::parse(&crate::text::decode(&disk.read(path, Self::LIMIT)?))
    }

    /// It replaces no file but another backup.
    pub fn write(&self, disk: &dyn Disk, path: &Path) -> Result<(), Error> {
        if disk.has(path) && Self::read(disk, path).is_err() {
            return Err(Error::Unwritable(path.into(), format::Error::Foreign(Self::NAME).into()));
        }
        document::write(disk, path, self, None)
    }

    /// What matters most goes first, in case the disk fills up. It gives all that went wrong.
    pub fn merge_into(&self, home: &Home) -> Vec<Error> {
        let (disk, mut errors) = (home.disk(), Vec::new());

        let mut results = vec![
            document::update(disk, &home.scores(), &mut errors, |it: &mut Scores| {
                it.absorb(&self.scores)
            })
            .map(drop),
            document::update(disk, &home.state(), &mut errors, |it: &mut State| {
                it.absorb(&self.state)
            })
            .map(drop),
        ];
        results.extend(self.settings.iter().map(|text| settings::absorb(home, text)));
        results.extend(levels::absorb(home, &self.levels));
        results.extend(self.saves.iter().map(|save| saves::absorb(home, save)));
        results.extend(self.replays.iter().map(|replay| replays::absorb(home, replay)));

        errors.extend(results.into_iter().filter_map(Result::err));
        errors
    }
}

pub fn file_name(date: Date) -> String {
    format!("{FILE_PREFIX}-{date}.json")
}

/// Of those that the game or a browser has put among the downloads.
pub fn newest(home: &Home) -> Option<PathBuf> {
    let mut files = home.disk().list(home.downloads());
    files.retain(|(path, _)| crate::text::file(path).starts_with(FILE_PREFIX));
    files.into_iter().max_by_key(|&(_, modified)| modified).map(|(path, _)| path)
}

/// As far as that can be done without playing it.
fn check(replay: &Replay) -> Result<(), Cause> {
    Ok(Playback::new(replay.clone()).map(drop)?)
}
