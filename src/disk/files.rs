//! The file system.

use crate::disk::{Disk, Error, Lock};
use crate::text::Limit;
use jiff::{SignedDuration, Timestamp};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const DRAFT_PREFIX: &str = ".iced-snake-draft-";

#[derive(Debug)]
pub struct Files;

#[derive(Debug)]
struct LockedFile(File);

impl Disk for Files {
    fn read(&self, path: &Path, limit: Limit) -> Result<Vec<u8>, Error> {
        let file = File::open(path).or_else(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => {
                check_links(path).and(Err(Error::Absent))
            }
            _ => Err(error.into()),
        })?;
        let mut bytes = Vec::new();

        // A pipe or a device gives no length beforehand.
        if file.metadata()?.len() > limit.bytes()
            || file.take(limit.bytes() + 1).read_to_end(&mut bytes)? as u64 > limit.bytes()
        {
            return Err(Error::TooLarge(limit));
        }
        Ok(bytes)
    }

    fn write_bytes(
        &self,
        path: &Path,
        content: &[u8],
        modified: Option<Timestamp>,
    ) -> Result<(), Error> {
        // People link their settings to a folder of dotfiles. The link must stay one.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = make_folder_for(&path)?;

        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| {
            File::options().read(true).write(true).create_new(true).open(path)
        })?;

        if let Ok(old) = fs::metadata(&path) {
            // A rename would take no notice of the mark.
            if old.permissions().readonly() {
                return Err(Error::ReadOnly);
            }
            draft.as_file().set_permissions(old.permissions())?;
        }

        draft.as_file_mut().write_all(content)?;
        if let Some(Ok(time)) = modified.map(SystemTime::try_from) {
            // Some file systems refuse, which is no reason to lose the content.
            let _ = draft.as_file().set_modified(time);
        }
        draft.as_file().sync_all()?;
        // On Windows, tempfile's own rename fails while anything reads the file.
        fs::rename(draft.into_temp_path(), &path)?;

        // Makes the rename outlast a power cut, where folders can be synced at all.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, Timestamp)> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());

        let files = paths.filter_map(|path| {
            let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
            let modified = metadata.modified().ok().and_then(|time| time.try_into().ok());
            Some((path, modified.unwrap_or_default()))
        });
        files.collect()
    }

    fn remove(&self, path: &Path) -> Result<(), Error> {
        match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn rename(&self, from: &Path, to: &Path, blank: Option<&str>) -> Result<(), Error> {
        match blank {
            Some(blank) if from.is_symlink() => fs::copy(from, to)
                .map_err(Error::from)
                .and_then(|_| self.write(from, blank, None))
                .inspect_err(|_| drop(self.remove(to))),
            _ => Ok(fs::rename(from, to)?),
        }
    }

    fn lock(&self, path: &Path, patience: Duration) -> Result<Lock, Error> {
        make_folder_for(path)?;
        // On Windows a lock takes more than the right to append.
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let start = Instant::now();

        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(LockedFile(file))),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(_) if start.elapsed() >= patience => return Err(Error::Locked),
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    fn sweep(&self, folder: &Path) {
        let abandoned = Timestamp::now() - SignedDuration::from_hours(1);

        for (path, modified) in self.list(folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with(DRAFT_PREFIX) && modified < abandoned {
                let _ = self.remove(&path);
            }
        }
    }
}

impl Drop for LockedFile {
    /// Closing the file is not enough while a child process has a copy of its handle.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl From<io::Error> for Error {
    /// Keeps the system's words for the error, and drops its number.
    fn from(error: io::Error) -> Self {
        let report = match error.to_string().split_once(" (os error") {
            Some((words, _)) => words.trim_end_matches('.').to_lowercase(),
            None => error.to_string(),
        };
        Self::System(error.kind(), report)
    }
}

fn make_folder_for(path: &Path) -> Result<&Path, Error> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    check_links(path)?;
    fs::create_dir_all(folder)?;
    Ok(folder)
}

fn check_links(path: &Path) -> Result<(), Error> {
    match path.ancestors().find(|it| it.is_symlink() && !it.exists()) {
        Some(link) => Err(Error::DeadLink(link.read_link()?)),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_written_while_something_reads_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        Files.write(&path, "old", None).unwrap();

        let reader = File::open(&path).unwrap();
        Files.write(&path, "new", None).unwrap();
        assert_eq!(io::read_to_string(reader).unwrap(), "old");
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let (file, limit) = (tempfile::NamedTempFile::new().unwrap(), Limit::mebibytes(1));

        file.as_file().set_len(limit.bytes() + 1).unwrap();
        assert_eq!(Files.read(file.path(), limit), Err(Error::TooLarge(limit)));
        file.as_file().set_len(limit.bytes()).unwrap();
        assert!(Files.read(file.path(), limit).is_ok());
    }
}
