//! Reading and verifying what was asked for.

use crate::app::notice::Notice;
use crate::app::queue::Reader;
use crate::app::screen::parts::start;
use crate::app::screen::route::{Content, Recording, Request, Route, RunAction};
use crate::app::screen::{Action, Navigation};
use crate::app::words;
use crate::code::{self, Shared};
use crate::disk::{self, Files};
use crate::format::Error::{Empty, Foreign};
use crate::profile::Bookmark;
use crate::puzzle::{self, Level, Number, Puzzle};
use crate::replay::{Replay, RunId, VerifiedReplay};
use crate::session::Session;
use crate::setup::{Maze, daily, maze};
use crate::store::backup::{self, Backup};
use crate::store::saves::SaveFile;
use crate::store::{self, Cause, Errand, Write, levels, replays, saves};
use jiff::civil::Date;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub enum Loaded {
    Actions(Vec<Action>),
    /// A maze, with any warning about its file.
    Maze(Maze, Option<store::Error>),
    Daily(Date),
}

pub async fn load(
    request: Request,
    store: Reader,
    on_percent: impl FnMut(u8),
) -> Result<Loaded, Notice> {
    let open = |route| vec![Action::open(route)];

    Ok(Loaded::Actions(match request {
        Request::Run(recording, wanted) => {
            let replay = verify(recording, store, on_percent).await?;

            match wanted {
                RunAction::Watch => open(Route::Watch(replay)),
                RunAction::Challenge => start::challenge(&replay),
                RunAction::Copy => vec![Action::CopyRun(replay), Action::CLICK],
                RunAction::Post => vec![Action::CopyResult(replay), Action::CLICK],
            }
        }
        Request::Save(file) => {
            let (_, mut actions) = resume(&file, store, on_percent).await?;
            actions.insert(0, Action::Navigate(Navigation::ToBoard));
            actions
        }
        Request::AfterBackup(id) => {
            let file = SaveFile::of(&store.clone().home().await.ok_or(store::Error::NoHome)?, id);
            match resume(&file, store, on_percent).await {
                Err(store::Error::Taken) => Vec::new(),
                resumed => resumed?.1,
            }
        }
        Request::AsLeft(save, bookmark) => as_left(save, bookmark, store, on_percent).await,
        Request::File(path) => return open_file(path, on_percent).await,
        Request::Pasted(text, _)
            if let Some(date) = daily::linked_in(&text)
                && !code::is_in(&text) =>
        {
            return Ok(Loaded::Daily(date));
        }
        Request::Pasted(text, kind) => open(unpack(&text, kind, on_percent).await?),
        Request::Argument(replay, path) => {
            match VerifiedReplay::verify(*replay, on_percent).await {
                Ok(replay) => open(Route::Watch(replay)),
                // The program has nothing to show.
                Err(error) => {
                    let error = store::Error::Unopened(path, error.into());
                    vec![Action::write(Write::Once(Errand::FailAtClose(error))), Action::Quit]
                }
            }
        }
    }))
}

/// Returns the id of the saved run's ghost, and the actions that put that run on the board.
async fn resume(
    file: &SaveFile,
    store: Reader,
    on_percent: impl FnMut(u8),
) -> Result<(Option<RunId>, Vec<Action>), store::Error> {
    let (save, claim) = saves::read(&store.home().await.ok_or(store::Error::NoHome)?, file)?;
    let ghost = save.ghost.as_ref().map(|ghost| ghost.id);
    let session =
        Session::restore(save, on_percent).await.map_err(|error| claim.reject(error.into()))?;

    let hold = Action::write(Write::Once(Errand::HoldSave(session.run().id(), claim)));
    Ok((ghost, vec![hold, Action::Play(Box::new(session))]))
}

/// A part of the bookmark that no longer opens is passed over.
async fn as_left(
    save: Option<SaveFile>,
    Bookmark { challenge, open }: Bookmark,
    store: Reader,
    mut on_percent: impl FnMut(u8),
) -> Vec<Action> {
    let (ghost, mut actions) = match &save {
        Some(file) => resume(file, store, &mut on_percent)
            .await
            .unwrap_or_else(|error| (None, vec![Action::notify(error)])),
        None => (None, Vec::new()),
    };

    // Between two tries of a challenge, the newest save is of some earlier game.
    if let Ok(Route::Pasted(Content::Run(raced))) =
        unpack(&challenge.unwrap_or_default(), code::CodeKind::Run, &mut on_percent).await
        && ghost != Some(raced.replay().id)
    {
        actions.retain(|action| matches!(action, Action::Notify(_)));
        actions.extend(start::challenge(&raced));
    }
    if let Ok(route) = unpack(&open.unwrap_or_default(), code::CodeKind::Run, on_percent).await {
        let is_listed = matches!(&route, Route::Puzzle(puzzle, _) if Number::of(puzzle).is_some());
        actions.extend(
            is_listed.then_some(Route::Puzzles(None)).into_iter().chain([route]).map(Action::open),
        );
    }
    actions
}

async fn open_file(path: PathBuf, on_percent: impl FnMut(u8)) -> Result<Loaded, Notice> {
    let replay = replays::read(&Files, &path);
    if replay.is_ok() || replays::has_extension(&path) {
        let replay = verify_file(replay, &path, on_percent).await?;
        return Ok(Loaded::Actions(vec![Action::open(Route::Watch(replay))]));
    }

    match Backup::read(&Files, &path) {
        Ok(backup) => Ok(Loaded::Actions(vec![Action::Restore(Box::new(Errand::Restore(
            Box::new(backup),
            path,
        )))])),
        Err(cause) if backup::has_name(&path) => Err(unopened(&path)(cause)),
        Err(Cause::Format(Foreign(_) | Empty) | Cause::Disk(_)) => {
            Ok(match levels::read(&Files, &path).map_err(unopened(&path))? {
                (Level::Maze(maze), warning) => Loaded::Maze(maze, warning),
                (Level::Puzzle(puzzle), warning) => {
                    let open = Action::open(Route::puzzle(puzzle));
                    Loaded::Actions([open].into_iter().chain(warning.map(Action::notify)).collect())
                }
            })
        }
        Err(cause) => Err(unopened(&path)(cause)),
    }
}

pub async fn verify(
    recording: Recording,
    store: Reader,
    on_percent: impl FnMut(u8),
) -> Result<VerifiedReplay, Notice> {
    match recording {
        Recording::Verified(replay) => Ok(replay),
        Recording::InMemory(replay) => Ok(VerifiedReplay::verify(*replay, on_percent).await?),
        Recording::Of(entry) => {
            let home = store.home().await.ok_or(Notice::NoReplay)?;
            let path = home.replay(entry.id, entry.date);

            match replays::read(home.disk(), &path) {
                Err(Cause::Disk(disk::Error::Absent)) => Err(Notice::NoReplay),
                replay => verify_file(replay, &path, on_percent).await,
            }
        }
    }
}

async fn verify_file(
    replay: Result<Replay, Cause>,
    path: &Path,
    on_percent: impl FnMut(u8),
) -> Result<VerifiedReplay, Notice> {
    let verified = VerifiedReplay::verify(replay.map_err(unopened(path))?, on_percent).await;
    verified.map_err(Cause::from).map_err(unopened(path))
}

async fn unpack(
    text: &str,
    kind: code::CodeKind,
    on_percent: impl FnMut(u8),
) -> Result<Route, Notice> {
    let content = match Shared::find_preferring(text, kind) {
        Ok(Shared::Run(run)) => Content::Run(VerifiedReplay::verify(*run, on_percent).await?),
        Ok(Shared::Maze(maze)) => Content::Maze(maze),
        Ok(Shared::Puzzle(puzzle)) => return Ok(Route::puzzle(puzzle)),
        Err(error) if text.len() as u64 > maze::LIMIT.bytes() => return Err(error.into()),
        Err(error) => match Maze::parse(text, words::PASTED_MAZE) {
            Ok(maze) => Content::Maze(maze),
            Err(_) if puzzle::is_file(text) => {
                let puzzle =
                    Puzzle::parse(text, words::puzzles::PASTED).map_err(Notice::BadPuzzle)?;
                return Ok(Route::puzzle(puzzle));
            }
            Err(_) => return Err(error.into()),
        },
    };
    Ok(Route::Pasted(content))
}

fn unopened(path: &Path) -> impl FnOnce(Cause) -> Notice {
    |cause| store::Error::Unopened(path.into(), cause).into()
}
