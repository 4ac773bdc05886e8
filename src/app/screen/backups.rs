//! Saving a backup and loading one. The desktop uses the Downloads folder, and a browser asks.

use super::action::Context;
use crate::app::notice::Notice;
use crate::app::queue::Queue;
use crate::store::backup::{self, Backup};
use crate::store::{self, Home};
use iced::Task;
use std::path::PathBuf;

/// The task gives what there is to tell.
pub fn save(context: Context<'_>) -> Task<Notice> {
    let name = backup::file_name(context.today);

    // On the store's own thread, so that it is written even if the player moves on.
    let saved = context
        .store
        .run(move |store| store.home().map(|home| hand_over(&Backup::of(home)?, home, name)));
    Task::perform(saved, |saved| match saved.unwrap_or(Err(store::Error::NoHome)) {
        Ok(path) => Notice::BackupSaved(path),
        Err(error) => error.into(),
    })
}

pub fn choose_and_load(context: Context<'_>) -> Task<Notice> {
    let store = context.store.clone();

    let told = Task::future(async move {
        let Some(home) = store.home().await else { return Some(store::Error::NoHome.into()) };
        let path = match choose(&home).await? {
            Ok(path) => path,
            Err(notice) => return Some(notice),
        };

        Some(match Backup::read(home.disk(), &path) {
            Ok(backup) => load(backup, store).await,
            Err(cause) => store::Error::Unopened(path, cause).into(),
        })
    });
    told.and_then(Task::done)
}

pub async fn load(backup: Backup, store: Queue) -> Notice {
    let is_whole = store.run(move |store| store.restore(&backup)).await;
    if is_whole { Notice::BackupLoaded } else { Notice::BackupPartlyLoaded }
}

#[cfg(not(target_family = "wasm"))]
fn hand_over(backup: &Backup, home: &Home, name: String) -> Result<PathBuf, store::Error> {
    let path = home.downloads().join(name);
    backup.write(home.disk(), &path).map(|()| path)
}

#[cfg(target_family = "wasm")]
fn hand_over(backup: &Backup, _: &Home, name: String) -> Result<PathBuf, store::Error> {
    crate::platform::download(&name, &crate::format::encode(backup));
    Ok(name.into())
}

#[cfg(not(target_family = "wasm"))]
async fn choose(home: &Home) -> Option<Result<PathBuf, Notice>> {
    Some(backup::newest(home).ok_or_else(|| Notice::NoBackup(home.downloads().into())))
}

/// None if the player thinks better of it.
#[cfg(target_family = "wasm")]
async fn choose(_: &Home) -> Option<Result<PathBuf, Notice>> {
    crate::platform::pick_file(".json").await.map(Ok)
}
