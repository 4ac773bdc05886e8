//! Saving a backup and loading one. The desktop uses the Downloads folder, and a browser asks.

use super::action::Context;
use crate::app::notice::Notice;
use crate::app::queue::Queue;
use crate::platform::{self, display};
use crate::store;
use crate::store::backup::{self, Backup};
use iced::Task;

/// The task gives what there is to tell.
pub fn save(context: Context<'_>) -> Task<Notice> {
    let name = backup::file_name(context.today);

    // On the store's own thread, so that it is written even if the player moves on.
    let saved = context.store.run(move |store| {
        store.home().map(|home| platform::keep_backup(&Backup::of(home)?, home, name))
    });
    Task::perform(saved, |saved| match saved.unwrap_or(Err(store::Error::NoHome)) {
        Ok(path) => Notice::BackupSaved(path),
        Err(error) => error.into(),
    })
}

pub fn choose_and_load(context: Context<'_>) -> Task<Notice> {
    let store = context.store.clone();

    let told = Task::future(async move {
        let Some(home) = store.home().await else { return Some(store::Error::NoHome.into()) };
        let Some(path) = platform::choose_backup(&home).await else {
            // One who has closed the browser's picker needs no telling.
            return (!display::IS_PAGE).then(|| Notice::NoBackup(home.downloads().into()));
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
