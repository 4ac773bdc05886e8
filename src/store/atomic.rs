//! The one way in which files are written: whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const DRAFT_PREFIX: &str = ".iced-snake-draft-";

/// Replaces the file at `path`. Whenever the process dies, the old content or
/// the new is there.
pub fn write(path: &Path, content: &str) -> io::Result<()> {
    write_with(path, content, |_| Ok(())).map(drop)
}

/// Like [`write()`], but the file is locked from before it appears until the
/// handle is dropped.
pub fn write_locked(path: &Path, content: &str) -> io::Result<File> {
    write_with(path, content, File::lock)
}

fn write_with(
    path: &Path,
    content: &str,
    prepare: fn(&File) -> io::Result<()>,
) -> io::Result<File> {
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
    draft.as_file().sync_all()?;
    prepare(draft.as_file())?;
    let file = draft.persist(&path)?;

    // Makes the rename outlast a power cut, where folders can be synced at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(file)
}

/// Waits until no other window is changing `path`, and keeps them waiting
/// until the handle is dropped.
///
/// The lock is on a file of its own, since a rename would take it off this one.
pub fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    let file = File::options().append(true).create(true).open(folder_of(path).join(".lock"))?;
    file.lock()?;
    Ok(file)
}

/// Moves a damaged file out of the way, to a name that nothing else has.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(aside)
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
