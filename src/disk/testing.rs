//! A disk with no files behind it, for one window.

use super::{Disk, Error, Lock};
use crate::text::Limit;
use jiff::Timestamp;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

#[derive(Debug, Default)]
pub struct Memory(Mutex<BTreeMap<PathBuf, (String, Timestamp)>>);

impl Disk for Memory {
    fn read(&self, path: &Path, _: Limit) -> Result<Vec<u8>, Error> {
        Ok(self.0.lock().unwrap().get(path).ok_or(Error::Absent)?.0.clone().into())
    }

    fn write(&self, path: &Path, content: &str, modified: Option<Timestamp>) -> Result<(), Error> {
        self.0.lock().unwrap().insert(path.into(), (content.into(), modified.unwrap_or_default()));
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, Timestamp)> {
        let files = self.0.lock().unwrap();
        let inside = files.iter().filter(|(path, _)| path.parent() == Some(folder));
        inside.map(|(path, &(_, modified))| (path.clone(), modified)).collect()
    }

    fn remove(&self, path: &Path) -> Result<(), Error> {
        self.0.lock().unwrap().remove(path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path, _: Option<&str>) -> Result<(), Error> {
        let (content, modified) = self.0.lock().unwrap().remove(from).ok_or(Error::Absent)?;
        self.write(to, &content, Some(modified))
    }

    fn lock(&self, _: &Path, _: Duration) -> Result<Lock, Error> {
        Ok(Box::new(()))
    }
}
