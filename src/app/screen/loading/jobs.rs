//! Reading and verifying what was asked for.

use crate::app::notice::Notice;
use crate::app::queue::Queue;
use crate::app::screen::route::{Content, Recording, Request, Route, Use};
use crate::app::screen::{Action, backups, start};
use crate::app::words;
use crate::code::{self, Shared};
use crate::disk::{self, Files};
use crate::format::Error::{Empty, Foreign};
use crate::puzzle::{self, Level, Puzzle};
use crate::replay::{Replay, VerifiedReplay};
use crate::session::Session;
use crate::setup::{Maze, maze};
use crate::store::backup::Backup;
use crate::store::saves::Claim;
use crate::store::{self, Cause, levels, replays, saves};
use std::path::Path;

#[derive(Debug)]
pub enum Loaded {
    Actions(Vec<Action>),
    Maze(Maze),
    Save(Box<Session>, Claim),
}

pub async fn load(
    request: Request,
    store: Queue,
    on_percent: impl FnMut(u8),
) -> Result<Loaded, Notice> {
    let open = |route| vec![Action::open(route)];

    Ok(Loaded::Actions(match request {
        Request::Run(recording, wanted) => {
            let replay = verify(recording, store, on_percent).await?;

            match wanted {
                Use::Watch => open(Route::Watch(replay)),
                Use::Race => start::race(&replay),
                Use::Copy => vec![Action::CopyRun(replay), Action::CLICK],
            }
        }
        Request::Save(file) | Request::FirstSave(file) => {
            let home = store.home().await.ok_or(store::Error::NoHome)?;
            let (save, claim) = saves::read(&home, &file)?;
            let restored = Session::restore(save, on_percent).await;
            let session = restored.map_err(|error| claim.reject(error.into()))?;
            return Ok(Loaded::Save(Box::new(session), claim));
        }
        Request::File(path) => {
            let is_replay = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));

            match replays::read(&Files, &path) {
                Err(_) if !is_replay => match Backup::read(&Files, &path) {
                    Ok(backup) => vec![Action::Notify(backups::load(backup, store).await)],
                    Err(Cause::Format(Foreign(_) | Empty) | Cause::Disk(_)) => {
                        match levels::read_level(&Files, &path).map_err(unopened(&path))? {
                            Level::Maze(maze) => return Ok(Loaded::Maze(maze)),
                            Level::Puzzle(puzzle) => open(Route::puzzle(puzzle)),
                        }
                    }
                    Err(cause) => return Err(unopened(&path)(cause)),
                },
                replay => open(Route::Watch(verify_file(replay, &path, on_percent).await?)),
            }
        }
        Request::Pasted(text, kind) => open(unpack(&text, kind, on_percent).await?),
        Request::Argument(replay, path) => {
            match VerifiedReplay::verify(*replay, on_percent).await {
                Ok(replay) => open(Route::Watch(replay)),
                // The program has nothing to show.
                Err(error) => {
                    let error = store::Error::Unopened(path, error.into());
                    store.run(|store| store.fail_at_close(error)).await;
                    vec![Action::Quit]
                }
            }
        }
    }))
}

pub async fn verify(
    recording: Recording,
    store: Queue,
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

async fn unpack(text: &str, kind: code::Kind, on_percent: impl FnMut(u8)) -> Result<Route, Notice> {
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
