//! Listing, saving and copying mazes and puzzles, for the screens that have one.

use super::action::{Action, Context, Response};
use crate::app::notice::Notice;
use crate::app::share;
use crate::puzzle::{Level, Puzzle};
use crate::setup::{Maze, Setup};
use crate::store::levels::{self, Existing, Saved};
use crate::store::{self};
use iced::Task;

/// The built-in mazes and the player's, with the faults of those that are left out.
pub fn list(context: Context<'_>) -> Task<(Vec<Maze>, Vec<store::Error>)> {
    Task::perform(context.store.home(), |home| levels::all(home.as_ref()))
}

/// The player's own, likewise.
pub fn puzzles(context: Context<'_>) -> Task<(Vec<Puzzle>, Vec<store::Error>)> {
    Task::perform(context.store.home(), |home| {
        home.as_ref().map(levels::puzzles).unwrap_or_default()
    })
}

/// Both, and no faults.
pub fn levels(context: Context<'_>) -> Task<Vec<Level>> {
    Task::perform(context.store.home(), |home| {
        let mazes = levels::all(home.as_ref()).0.into_iter().map(Level::Maze);
        mazes
            .chain(home.iter().flat_map(|home| levels::puzzles(home).0).map(Level::Puzzle))
            .collect()
    })
}

/// A file that no game could open is never written. If the disk fails, the store says so itself.
pub fn save(level: Level, existing: Existing, context: Context<'_>) -> Response<Saved> {
    if let Some(refusal) = refusal(&level) {
        return refusal.into();
    }

    let saved = context.store.run(move |store| store.save_level(&level, existing));
    Task::future(saved).and_then(Task::done).into()
}

/// What there is to say when a level is kept with no question asked.
pub fn kept(saved: Saved) -> Action {
    match saved {
        Saved::As(file) => Action::notify(Notice::LevelSaved(file)),
        Saved::NotOver(file) => Action::notify(Notice::LevelExists(file)),
    }
}

pub fn copy(level: Level) -> Vec<Action> {
    match refusal(&level) {
        None => vec![Action::Copy(share::level(level)), Action::CLICK],
        Some(refusal) => vec![refusal],
    }
}

fn refusal(level: &Level) -> Option<Action> {
    let Level::Maze(maze) = level else { return None };
    Setup::of_maze(maze.clone()).validate().err().map(Action::notify)
}
