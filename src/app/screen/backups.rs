//! Saving a backup among the downloads, and loading one.

use super::action::Context;
use crate::app::notice::Notice;
use crate::app::queue::Queue;
use crate::store::backup::{self, Backup};
use crate::store::{self, Home};
use iced::Task;

/// The task gives what there is to tell.
pub fn save(context: Context<'_>) -> Task<Notice> {
    let name = backup::file_name(context.today);

    // On the store's own thread, so that it is written even if the player moves on.
    let saved = context.store.run(move |store| {
        let write = |home: &Home| {
            let path = home.downloads().join(name);
            Backup::of(home)?.write(home.disk(), &path).map(|()| path)
        };
        store.home().map(write)
    });
    Task::perform(saved, |saved| match saved.unwrap_or(Err(store::Error::NoHome)) {
        Ok(path) => Notice::BackupSaved(path),
        Err(error) => error.into(),
    })
}

pub fn load_newest(context: Context<'_>) -> Task<Notice> {
    let store = context.store.clone();

    Task::future(async move {
        let Some(home) = store.home().await else { return store::Error::NoHome.into() };
        let Some(path) = backup::newest(&home) else {
            return Notice::NoBackup(home.downloads().into());
        };

        match Backup::read(home.disk(), &path) {
            Ok(backup) => load(backup, store).await,
            Err(cause) => store::Error::Unopened(path, cause).into(),
        }
    })
}

pub async fn load(backup: Backup, store: Queue) -> Notice {
    let is_whole = store.run(move |store| store.restore(&backup)).await;
    if is_whole { Notice::BackupLoaded } else { Notice::BackupPartlyLoaded }
}
