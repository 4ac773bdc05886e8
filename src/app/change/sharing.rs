//! Making mazes, and copying and pasting codes.

use crate::app::loader::Recording;
use crate::app::model::{Model, Reply};
use crate::app::notice::Notice;
use crate::app::screen::pasted::Content;
use crate::app::screen::practice::Trial;
use crate::app::screen::{Editor, Pasted, Practice, Screen};
use crate::code::Shared;
use crate::setup::{Maze, Setup};
use crate::store::levels::{Existing, SaveError};
use iced::Task;

impl Model {
    pub fn edit(&mut self, maze: Option<Maze>) -> Task<Reply> {
        self.screens.retain(|screen| {
            !matches!(screen, Screen::Editor(_) | Screen::Pasted(_) | Screen::Practice(_))
        });
        let editor = Editor::new(self.profile().state.drawing.clone(), maze);
        Task::batch([self.open(Screen::Editor(Box::new(editor))), self.list_mazes()])
    }

    /// A drawing is in `state.json` for as long as it is in no file of its own.
    pub fn keep_drawing(&mut self) -> Task<Reply> {
        for screen in &self.screens {
            if let Screen::Editor(editor) = screen {
                self.storage.state_mut().drawing = editor.unsaved().cloned();
                self.storage.save_state();
            }
        }
        Task::none()
    }

    pub fn try_maze(&mut self, maze: Maze, trial: Trial) -> Task<Reply> {
        let setup = Setup { speed: self.settings().speed, ..Setup::of_maze(maze) };
        let practice =
            || -> Result<_, Notice> { Ok(Practice::of_trial(setup.validate()?, trial)?) };

        match practice() {
            Ok(practice) => self.open(Screen::Practice(Box::new(practice))),
            Err(notice) => self.show_failure(notice),
        }
    }

    /// A file that no game could open is never written.
    pub fn save_maze(&mut self, maze: Maze, existing: Existing) -> Task<Reply> {
        if let Err(error) = Setup::of_maze(maze.clone()).validate() {
            return self.show_failure(error.into());
        }

        let saved = Task::future(self.storage.save_maze(maze.clone(), existing));
        saved.and_then(move |result| Task::done(Reply::MazeSaved(maze.clone(), result)))
    }

    pub fn finish_saving(&mut self, maze: &Maze, result: Result<String, SaveError>) -> Task<Reply> {
        self.notices.clear();

        match (result, self.screens.last_mut()) {
            (Err(SaveError::Exists(file)), Some(Screen::Editor(editor))) => {
                editor.ask_to_replace(file)
            }
            (Err(error), _) => self.notices.push(error),
            (Ok(file), top) => {
                if let Some(Screen::Editor(editor)) = top {
                    editor.mark_saved(maze);
                }
                self.notices.push(Notice::MazeSaved(file));
            }
        }
        Task::batch([self.keep_drawing(), self.list_mazes()])
    }

    pub fn copy_run(&self, recording: Recording) -> Task<Reply> {
        self.loader.shared_text(recording).map(Reply::SharedText)
    }

    pub fn copy_maze(&mut self, maze: Maze) -> Task<Reply> {
        let checked = Setup::of_maze(maze.clone()).validate().map_err(Notice::from);
        self.copy(checked.map(|_| Shared::Maze(maze).encode()))
    }

    pub fn copy(&mut self, text: Result<String, Notice>) -> Task<Reply> {
        match text {
            Ok(text) => {
                self.notices.push(Notice::Copied);
                Task::batch([iced::clipboard::write(text), self.click()])
            }
            Err(notice) => self.show_failure(notice),
        }
    }

    /// The run on the board is paused, and so saved, before the clipboard is even read.
    pub fn paste(&mut self) -> Task<Reply> {
        self.pause();
        self.notices.clear();
        iced::clipboard::read().map(Reply::Clipboard)
    }

    pub fn show_pasted(&mut self, content: Content) -> Task<Reply> {
        self.screens.retain(|screen| !matches!(screen, Screen::Pasted(_)));
        self.open(Screen::Pasted(Box::new(Pasted::new(content))))
    }
}
