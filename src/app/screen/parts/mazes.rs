//! Listing, saving and copying mazes and puzzles, for the screens that have one.

use crate::app::screen::action::{Action, Context};
use crate::app::{share, words};
use crate::profile::Source;
use crate::puzzle::Level;
use crate::setup::Setup;
use crate::store::Write;
use crate::store::levels::{self, Change, Listed, Listing};
use crate::text;
use iced::Task;

pub fn list(context: Context<'_>) -> Task<Listing> {
    Task::perform(context.files.clone().home(), |home| levels::list(home.as_ref()))
}

/// Where another of the list has the same name, one of the player's has its file's after it.
pub fn name<'a>(listed: &Listed, all: impl IntoIterator<Item = &'a Listed>) -> String {
    let name = |it: &Listed| match &it.level {
        Level::Maze(maze) => words::maze(maze).into(),
        Level::Puzzle(puzzle) => words::puzzles::name(puzzle),
    };
    let is_namesake = |it: &&Listed| it.level.maze().name() == listed.level.maze().name();

    match &listed.source {
        Some(source) if all.into_iter().filter(is_namesake).count() > 1 => {
            format!("{} ({})", name(listed), text::plain(source.file.trim_end_matches(".txt"), 40))
        }
        _ => name(listed),
    }
}

/// A file that no game could open is never written.
pub fn save(level: Level, source: Option<Source>) -> Action {
    refusal(&level).unwrap_or_else(|| Action::write(Write::Level(Change::Save(level, source))))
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
