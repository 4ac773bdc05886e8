//! Listing, saving and copying mazes, for the screens that have one.

use super::action::{Action, Context, Response};
use crate::app::share;
use crate::setup::{Maze, Setup};
use crate::store::levels::{self, Existing, Saved};
use crate::store::{self};
use iced::Task;

/// The built-in mazes and the player's, with the faults of those that are left out.
pub fn list(context: Context<'_>) -> Task<(Vec<Maze>, Vec<store::Error>)> {
    Task::perform(context.store.home(), |home| levels::all(home.as_ref()))
}

/// A file that no game could open is never written. If the disk fails, the store says so itself.
pub fn save(maze: Maze, existing: Existing, context: Context<'_>) -> Response<Saved> {
    if let Err(error) = Setup::of_maze(maze.clone()).validate() {
        return Action::notify(error).into();
    }

    let saved = context.store.run(move |store| store.save_maze(&maze, existing));
    Task::future(saved).and_then(Task::done).into()
}

pub fn copy(maze: Maze) -> Vec<Action> {
    match Setup::of_maze(maze.clone()).validate() {
        Ok(_) => vec![Action::Copy(share::maze(maze)), Action::CLICK],
        Err(error) => vec![Action::notify(error)],
    }
}
