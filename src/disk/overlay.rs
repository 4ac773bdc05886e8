//! A disk that keeps every change in memory, over another that it only reads.

use crate::disk::{Disk, Error, Lock};
use crate::text::Limit;
use jiff::Timestamp;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A file that has been removed has no content.
type Changes = BTreeMap<PathBuf, Option<(Vec<u8>, Timestamp)>>;

/// A disk in memory that lies over another. By default there is nothing under it.
#[derive(Debug, Default)]
pub struct Overlay {
    under: Option<Arc<dyn Disk>>,
    changes: Mutex<Changes>,
}

impl Overlay {
    pub fn on(under: Arc<dyn Disk>) -> Self {
        Self { under: Some(under), ..Self::default() }
    }

    fn changes(&self) -> MutexGuard<'_, Changes> {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Disk for Overlay {
    fn read(&self, path: &Path, limit: Limit) -> Result<Vec<u8>, Error> {
        match (self.changes().get(path), &self.under) {
            (Some(Some((content, _))), _) => Ok(content.clone()),
            (None, Some(under)) => under.read(path, limit),
            _ => Err(Error::Absent),
        }
    }

    fn write_bytes(
        &self,
        path: &Path,
        content: &[u8],
        modified: Option<Timestamp>,
    ) -> Result<(), Error> {
        self.changes().insert(path.into(), Some((content.into(), modified.unwrap_or_default())));
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, Timestamp)> {
        let changes = self.changes();
        let old = self.under.iter().flat_map(|under| under.list(folder));
        let new = changes.iter().filter(|(path, _)| path.parent() == Some(folder));
        let new = new.filter_map(|(path, file)| Some((path.clone(), file.as_ref()?.1)));
        old.filter(|(path, _)| !changes.contains_key(path)).chain(new).collect()
    }

    fn remove(&self, path: &Path) -> Result<(), Error> {
        self.changes().insert(path.into(), None);
        Ok(())
    }

    fn rename(&self, from: &Path, _: &Path, _: Option<&str>) -> Result<(), Error> {
        // Only damaged files are renamed, and nothing reads them afterwards.
        self.remove(from)
    }

    fn lock(&self, _: &Path, _: Duration) -> Result<Lock, Error> {
        Ok(Box::new(()))
    }
}
