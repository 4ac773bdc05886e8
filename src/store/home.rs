use crate::disk::{Disk, Files, Overlay};
use crate::replay::RunId;
use directories::{ProjectDirs, UserDirs};
use jiff::Timestamp;
use jiff::tz::Offset;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The folders in which everything is kept, and the disk that they are on.
#[derive(Debug, Clone)]
pub struct Home {
    disk: Arc<dyn Disk>,
    config: PathBuf,
    data: PathBuf,
    downloads: PathBuf,
}

impl Home {
    /// Names one folder for everything, in place of the system's.
    pub const VARIABLE: &str = "ICED_SNAKE_HOME";

    /// Finds the game's folder, or returns `None` if the user has no home folder.
    pub fn find() -> Option<Self> {
        if let Some(folder) = std::env::var_os(Self::VARIABLE).filter(|it| !it.is_empty()) {
            return Some(Self::at(folder));
        }

        let folders = ProjectDirs::from("", "", "iced-snake")?;
        let user = UserDirs::new()?;
        let downloads = user.download_dir().unwrap_or(user.home_dir()).into();
        Some(Self { data: folders.data_dir().into(), downloads, ..Self::at(folders.config_dir()) })
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::on(Arc::new(Files), folder.into())
    }

    pub fn on(disk: Arc<dyn Disk>, folder: PathBuf) -> Self {
        Self { disk, config: folder.clone(), downloads: folder.clone(), data: folder }
    }

    #[cfg(test)]
    pub fn downloading_to(self, downloads: PathBuf) -> Self {
        Self { downloads, ..self }
    }

    pub fn disk(&self) -> &dyn Disk {
        &*self.disk
    }

    /// This home on a disk that keeps every change to itself.
    pub fn overlaid(&self) -> Self {
        Self { disk: Arc::new(Overlay::on(self.disk.clone())), ..self.clone() }
    }

    /// Clears away what a killed process left in the folders that the game writes in.
    pub fn sweep(&self) {
        let folders = [self.config.clone(), self.levels(), self.replays(), self.saves()];
        folders.iter().for_each(|folder| self.disk.sweep(folder));
    }

    /// The folder to which backups go.
    pub fn downloads(&self) -> &Path {
        &self.downloads
    }

    pub fn scores(&self) -> PathBuf {
        self.config.join("scores.json")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn state(&self) -> PathBuf {
        self.config.join("state.json")
    }

    pub fn levels(&self) -> PathBuf {
        self.config.join("levels")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn replay(&self, id: RunId, date: Timestamp) -> PathBuf {
        // `strftime` would add 10 kB to a browser's download.
        let utc = Offset::UTC.to_datetime(date);
        let day = format!("{:04}{:02}{:02}", utc.year(), utc.month(), utc.day());
        let time = format!("{:02}{:02}{:02}", utc.hour(), utc.minute(), utc.second());
        self.replays().join(format!("{day}-{time}-{id}.replay"))
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn save(&self, id: RunId) -> PathBuf {
        self.saves().join(format!("{id}.run"))
    }

    /// `STEM.EXTENSION` in `folder`, or if that is taken, the same with a number.
    pub fn unused(&self, folder: &Path, stem: &str, extension: &str) -> PathBuf {
        let first = folder.join(format!("{stem}.{extension}"));
        let others = (2..10_000).map(|number| folder.join(format!("{stem}-{number}.{extension}")));
        [first.clone()].into_iter().chain(others).find(|path| !self.disk.has(path)).unwrap_or(first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replay_is_named_after_its_start_in_utc_and_its_id() {
        let path =
            Home::at("home").replay(255.into(), "2027-01-02T04:04:05+01:00".parse().unwrap());
        assert_eq!(path.file_name().unwrap(), "20270102-030405-00000000000000ff.replay");
    }
}
