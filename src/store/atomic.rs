//! The one way in which files are written: whole, or not at all.

use crate::text;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const DRAFT_PREFIX: &str = ".iced-snake-draft-";

/// Replaces the file at `path`. Whenever the process dies, the old content or
/// the new is there.
pub fn write(path: &Path, content: &str) -> io::Result<()> {
    write_with(path, content, None)
}

/// Like [`write()`], with the time that the file is to show.
pub fn write_dated(path: &Path, content: &str, modified: SystemTime) -> io::Result<()> {
    write_with(path, content, Some(modified))
}

fn write_with(path: &Path, content: &str, modified: Option<SystemTime>) -> io::Result<()> {
    text::check_links(path)?;

    // People link their settings to a folder of dotfiles. The link must stay one.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = folder_of(&path);
    fs::create_dir_all(folder)?;

    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| {
        File::options().read(true).write(true).create_new(true).open(path)
    })?;

    if let Ok(old) = fs::metadata(&path) {
        // A rename would take no notice of the mark.
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }

    draft.as_file_mut().write_all(content.as_bytes())?;
    if let Some(time) = modified {
        // Some file systems refuse, which is no reason to lose the content.
        let _ = draft.as_file().set_modified(time);
    }
    draft.as_file().sync_all()?;
    draft.into_temp_path().persist(&path)?;

    // Makes the rename outlast a power cut, where folders can be synced at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Waits until no other window is changing `path`, and keeps them waiting
/// until the handle is dropped.
///
/// The lock is on a file of its own, since a rename would take it off this one.
pub fn lock(path: &Path) -> io::Result<File> {
    /// No write takes this long, so whoever has the lock has been suspended.
    const TIMEOUT: Duration = Duration::from_secs(2);

    text::check_links(path)?;
    let (file, start) = (open_lock(&folder_of(path).join(".lock"))?, Instant::now());

    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() > TIMEOUT => {
                return Err(io::Error::other("another window holds the .lock file beside it"));
            }
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
        }
    }
}

/// Opens a file that is only there to be locked. On Windows that takes more than the right to append.
pub fn open_lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Moves a damaged file out of the way, to a name that nothing else has.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = unused_name(path);
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// Like [`set_aside`], for a link, which stays: its content is copied, and then replaced.
pub fn copy_aside(link: &Path, new_content: &str) -> io::Result<PathBuf> {
    let aside = unused_name(link);
    let replaced = fs::copy(link, &aside).and_then(|_| write(link, new_content));

    if replaced.is_err() {
        let _ = fs::remove_file(&aside);
    }
    replaced.map(|()| aside)
}

fn unused_name(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    names.find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_default()
}

/// Removes the drafts that a killed process left in `folder`.
pub fn sweep(folder: &Path) {
    const ABANDONED: Duration = Duration::from_secs(3600);

    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();

        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) && age() > Some(ABANDONED)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
