//! All of a player's things as one file.
//!
//! Loading one only adds. Where both sides have chosen something, this side's choice stays.

mod files;
mod runs;

use super::error::{Cause, Error};
use super::home::Home;
use super::{document, levels, replays, saves, settings};
use crate::disk::{self, Disk};
use crate::format::{self, Format};
use crate::profile::{Scores, State};
use crate::replay::{Playback, Replay};
use crate::session::Save;
use crate::setup::maze;
use crate::text::{self, Limit};
use files::Content;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const FILE_PREFIX: &str = "iced-snake-backup";

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Backup {
    /// The file as it was typed, if there is one.
    settings: Option<Content>,
    state: State,
    scores: Scores,
    /// Each file, by its name.
    levels: BTreeMap<String, Content>,
    replays: Vec<Replay>,
    saves: Vec<Save>,
    /// `scores.json` or `state.json`, if it has bad bytes.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    unread: BTreeMap<String, Content>,
}

impl Format for Backup {
    const NAME: &str = "iced-snake backup";
    const VERSION: u64 = 2;
    const LIMIT: Limit = Limit::mebibytes(128);
}

impl Backup {
    /// Returns the files that it had to leave out as well. It fails rather than leave out the
    /// scores, the state or the settings.
    pub fn of(home: &Home) -> Result<(Self, Vec<Error>), Error> {
        Self::of_written(home, |_| {})
    }

    /// A backup of the files as they would be after `write`, which is given a copy of the home.
    pub(super) fn of_written(
        home: &Home,
        write: impl FnOnce(&Home),
    ) -> Result<(Self, Vec<Error>), Error> {
        let (home, mut backup, mut left_out) = (&home.overlaid(), Self::default(), Vec::new());
        let disk = home.disk();

        backup.take_if_unread::<Scores>(disk, home.scores())?;
        backup.take_if_unread::<State>(disk, home.state())?;
        write(home);

        backup.settings = settings::read_bytes(home)?.map(Content);
        (backup.state, backup.scores) = (whole(disk, home.state())?, whole(disk, home.scores())?);

        for path in levels::files(home) {
            match disk.read(&path, maze::LIMIT) {
                Ok(bytes) => files::add(&mut backup.levels, &path, bytes),
                Err(error) => left_out.push(Error::LeftOut(path, error.into())),
            }
        }

        let mut paths = disk.list(&home.replays());
        paths.sort_unstable();
        for (path, _) in paths {
            match replays::read(disk, &path).and_then(|it| check(&it).map(|()| it)) {
                Ok(replay) => backup.replays.push(replay),
                Err(cause) if replays::has_extension(&path) => {
                    left_out.push(Error::LeftOut(path, cause))
                }
                Err(_) => {}
            }
        }

        let mut paths = Vec::from_iter(saves::files(home));
        paths.sort_by_key(|&(_, modified)| modified);
        for (path, _) in paths {
            match document::read(disk, &path).and_then(|it: Save| check(&it.run).map(|()| it)) {
                Ok(save) => backup.saves.push(save),
                Err(cause) => left_out.push(Error::LeftOut(path, cause)),
            }
        }
        Ok((backup, left_out))
    }

    /// Moves a file with bad bytes into the backup as it is.
    fn take_if_unread<T: Format + Default>(
        &mut self,
        disk: &dyn Disk,
        path: PathBuf,
    ) -> Result<(), Error> {
        match (whole::<T>(disk, path.clone()), disk.read(&path, T::LIMIT)) {
            (Err(Error::Unopened(_, Cause::Encoding)), Ok(bytes)) => {
                self.unread.insert(levels::file_name(&path), Content(bytes));
                disk.remove(&path).map_err(Error::unwritable(&path))
            }
            (result, _) => result.map(drop),
        }
    }

    /// All of it is checked here, so that a bad one changes nothing.
    pub fn read(disk: &dyn Disk, path: &Path) -> Result<Self, Cause> {
        let backup: Self = document::read(disk, path)?;
        let runs = backup.saves.iter().map(|save| &save.run);
        backup.replays.iter().chain(runs).try_for_each(check)?;
        Ok(backup)
    }

    /// Writes the backup, and replaces no file but another backup.
    pub fn write(&self, disk: &dyn Disk, path: &Path) -> Result<(), Error> {
        match Self::read(disk, path) {
            Ok(_) | Err(Cause::Disk(disk::Error::Absent)) => {
                document::write(disk, path, self, None)
            }
            Err(cause @ Cause::Disk(_)) => Err(Error::Unwritable(path.into(), cause)),
            Err(_) => {
                Err(Error::Unwritable(path.into(), format::Error::Foreign(Self::NAME).into()))
            }
        }
    }

    /// What matters most goes first, in case the disk fills up. It returns all that went wrong.
    pub fn merge_into(mut self, home: &Home) -> Vec<Error> {
        let (disk, mut errors) = (home.disk(), Vec::new());
        let runs = runs::Merge::new(home, &mut self.scores, self.replays, self.saves);

        let scores = document::update(disk, &home.scores(), &mut errors, |it: &mut Scores| {
            it.absorb(&self.scores)
        });
        let state = document::update(disk, &home.state(), &mut errors, |it: &mut State| {
            it.absorb(&self.state)
        });

        let mut results = vec![scores.map(drop), state.map(drop)];
        results.extend(self.settings.map(|file| settings::absorb(home, &file.0)));
        results.extend(files::absorb_levels(home, &self.levels));
        results.extend(runs.write());
        for path in [home.scores(), home.state()] {
            results.extend(
                self.unread
                    .get(&levels::file_name(&path))
                    .map(|it| files::set_aside(disk, path, it)),
            );
        }

        errors.extend(results.into_iter().filter_map(Result::err));
        errors
    }
}

/// A name among the downloads that no other file has.
pub fn unused_path(home: &Home, date: Date) -> PathBuf {
    home.unused(home.downloads(), &format!("{FILE_PREFIX}-{date}"), "json")
}

/// The newest backup that the game or a browser has put among the downloads.
pub fn newest(home: &Home) -> Option<PathBuf> {
    let mut files = home.disk().list(home.downloads());
    files.retain(|(path, _)| has_name(path));
    files.into_iter().max_by_key(|&(_, modified)| modified).map(|(path, _)| path)
}

pub fn has_name(path: &Path) -> bool {
    text::file(path).starts_with(FILE_PREFIX)
}

fn whole<T: Format + Default>(disk: &dyn Disk, path: PathBuf) -> Result<T, Error> {
    document::read_or_empty(disk, &path).map_err(|cause| Error::Unopened(path, cause))
}

/// Checks a replay, as far as that can be done without playing it.
fn check(replay: &Replay) -> Result<(), Cause> {
    Ok(Playback::new(replay.clone()).map(drop)?)
}
