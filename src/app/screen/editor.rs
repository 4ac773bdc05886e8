//! The maze editor.

mod keys;
mod picture;
mod sketch;
mod tools;

pub use keys::Message;
pub use tools::NAME_FIELD;

use super::practice::Trial;
use crate::app::board::{Stroke, easel};
use crate::app::input::{Key, Keymap};
use crate::app::theme::Element;
use crate::app::widget::list::Focus;
use crate::app::widget::{List, Row, Ui, page};
use crate::profile::{Drawing, Profile};
use crate::setup::{Maze, levels};
use crate::store::levels::Existing;
use iced::widget::{column, container, row};
use keys::Tool;
use sketch::Sketch;

const HEADING: &str = "Editor";

#[derive(Debug)]
pub struct Editor {
    sketch: Sketch,
    /// The drawing as it was begun or last saved. None if it was taken up unsaved.
    saved: Option<Drawing>,
    mode: Mode,
    /// To begin from.
    mazes: Vec<Maze>,
}

/// What the keys are for just now.
#[derive(Debug)]
enum Mode {
    Drawing,
    Tools(Tool),
    Naming,
    /// The place in the list of what there is to begin from.
    Choosing(usize),
    AskingToDiscard(Option<Maze>),
    /// The name of the file.
    AskingToReplace(String),
}

#[derive(Debug)]
pub enum Action {
    None,
    /// The drawing may be different, and must outlive the window.
    Keep,
    FocusName,
    Try(Maze, Trial),
    Save(Maze, Existing),
    Copy(Maze),
    Close,
}

impl Editor {
    /// A drawing that was left unsaved comes first, and makes way for `maze` only after asking.
    pub fn new(unsaved: Option<Drawing>, maze: Option<Maze>) -> Self {
        let (sketch, saved, mode) = match unsaved {
            Some(drawing) => {
                let mode = maze.map_or(Mode::Drawing, |maze| Mode::AskingToDiscard(Some(maze)));
                (Sketch::new(drawing), None, mode)
            }
            None => {
                let sketch = Sketch::beginning_from(maze);
                let saved = sketch.drawing().clone();
                (sketch, Some(saved), Mode::Drawing)
            }
        };
        Self { sketch, saved, mode, mazes: levels::built_in().collect() }
    }

    pub fn set_mazes(&mut self, mazes: Vec<Maze>) {
        self.mazes = mazes;
    }

    pub fn unsaved(&self) -> Option<&Drawing> {
        Some(self.sketch.drawing()).filter(|&drawing| Some(drawing) != self.saved.as_ref())
    }

    /// The drawing may have moved on while the disk was busy.
    pub fn mark_saved(&mut self, maze: &Maze) {
        if *maze == self.sketch.maze() && maze.name() == self.sketch.maze().name() {
            self.saved = Some(self.sketch.drawing().clone());
        }
    }

    pub fn ask_to_replace(&mut self, file: String) {
        self.mode = Mode::AskingToReplace(file);
    }

    pub fn update(&mut self, message: Message) -> Action {
        let (is_unsaved, sketch) = (self.unsaved().is_some(), &mut self.sketch);

        match message {
            Message::Stroke(stroke) => {
                sketch.follow(stroke);

                // Another mode has another layout, which must not shift under the pointer.
                if stroke != Stroke::End {
                    return Action::None;
                }
                self.mode = Mode::Drawing;
            }
            Message::MoveCursor(direction) => sketch.move_cursor(direction),
            Message::ToggleWall => sketch.toggle_wall(),
            Message::TogglePen => sketch.toggle_pen(),
            Message::MoveStart => sketch.move_start(),
            Message::Undo => sketch.undo(),
            Message::Redo => sketch.redo(),
            Message::Resize(tool, size) => {
                self.mode = Mode::Tools(tool);
                sketch.resize(size);
            }
            Message::ToggleMirror(axis) => {
                self.mode = Mode::Tools(Tool::Mirror(axis));
                sketch.toggle_mirror(axis);
            }
            Message::Rename(name) => sketch.rename(&name),
            Message::StartNaming => {
                self.mode = Mode::Naming;
                return Action::FocusName;
            }
            Message::Focus(tool) => self.mode = tool.map_or(Mode::Drawing, Mode::Tools),
            Message::Choose(index) => self.mode = Mode::Choosing(index),
            Message::BeginFrom(maze) if is_unsaved => self.mode = Mode::AskingToDiscard(maze),
            Message::BeginFrom(maze) | Message::Discard(maze) => {
                *self = Self { mazes: std::mem::take(&mut self.mazes), ..Self::new(None, maze) };
            }
            Message::Try(trial) => return Action::Try(sketch.maze(), trial),
            Message::Save(existing) => {
                self.mode = Mode::Drawing;
                return Action::Save(sketch.maze(), existing);
            }
            Message::Copy => return Action::Copy(sketch.maze()),
            Message::Nothing => return Action::None,
            Message::Back => return Action::Close,
        }

        Action::Keep
    }

    pub fn keys(&self) -> Keymap<Message> {
        let to_board = Message::Focus(None);

        match &self.mode {
            Mode::Drawing => keys::drawing().and(keys::always()),
            Mode::Tools(tool) => (tools::list(&self.sketch, *tool).keys("Choose"))
                .key(Key::Tab, "Draw", to_board)
                .and(keys::always()),
            // The field takes the keys, and none of them may do anything else.
            Mode::Naming => {
                Keymap::new().key(Key::Escape, "Done", to_board).hidden(Key::Any, Message::Nothing)
            }
            Mode::Choosing(index) => {
                self.choices(*index).keys("Choose").key(Key::Escape, "Back", to_board)
            }
            Mode::AskingToDiscard(maze) => {
                page::answers("Discard", Message::Discard(maze.clone()), to_board)
            }
            Mode::AskingToReplace(_) => {
                page::answers("Replace", Message::Save(Existing::Replace), to_board)
            }
        }
    }

    pub fn focus(&self) -> Option<Focus> {
        match self.mode {
            Mode::Tools(tool) => tools::list(&self.sketch, tool).focus(),
            Mode::Choosing(index) => self.choices(index).focus(),
            _ => None,
        }
    }

    pub fn title(&self) -> Vec<String> {
        let (maze, cursor) = (self.sketch.maze(), self.sketch.cursor());
        let tile = if maze.is_wall(cursor) { "wall" } else { "floor" };

        let place = match &self.mode {
            Mode::Naming => "Naming".into(),
            Mode::AskingToDiscard(_) => "Discard the drawing?".into(),
            Mode::AskingToReplace(file) => format!("Replace {file}?"),
            _ => self.focus().map_or_else(
                || format!("Row {}, column {}: {tile}", cursor.row, cursor.column),
                |it| it.title,
            ),
        };
        let unsaved = self.unsaved().map(|_| "Unsaved".into());
        [HEADING.into(), maze.name().into(), place].into_iter().chain(unsaved).collect()
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let keys = self.keys();

        let tools = match &self.mode {
            Mode::Choosing(index) => {
                return page::view(ui, "Begin from", self.choices(*index).view(ui), keys);
            }
            Mode::AskingToDiscard(_) => {
                return page::question(
                    ui,
                    HEADING,
                    format!("{} is not saved. Discard it?", self.sketch.maze().name()),
                    keys,
                );
            }
            Mode::AskingToReplace(file) => {
                return page::question(ui, HEADING, format!("Replace the maze in {file}?"), keys);
            }
            // A small window has no room for them beside the work.
            Mode::Drawing if !ui.is_tall() && !ui.is_wide() => None,
            Mode::Drawing => {
                Some(tools::list(&self.sketch, Tool::Name).without_focus().into_rows(ui))
            }
            Mode::Tools(tool) => Some(tools::list(&self.sketch, *tool).into_rows(ui)),
            Mode::Naming => Some(tools::while_naming(ui, &self.sketch)),
        };

        let has_cursor = matches!(self.mode, Mode::Drawing);
        let board =
            easel(ui, picture::scene(&self.sketch, has_cursor, &profile.settings), Message::Stroke);
        let work = column![board, picture::legend(ui, self.sketch.survey())].spacing(ui.px(4.0));
        let gap = ui.px(4.0);

        let content: Element<'_, Message> = if ui.window.width > 1.25 * ui.window.height {
            let tools =
                container(column(tools.unwrap_or_default()).spacing(gap)).width(ui.px(270.0));
            row![work, tools].spacing(3.0 * gap).into()
        } else {
            let mut left = tools.unwrap_or_default();
            let right = left.split_off(left.len() / 2);
            column![row![column(left).spacing(gap), column(right).spacing(gap)].spacing(gap), work]
                .spacing(gap)
                .into()
        };
        page::wide_view(ui, HEADING, content, keys)
    }

    fn choices(&self, focus: usize) -> List<Message> {
        let indices: Vec<usize> = (0..=self.mazes.len()).collect();

        List::new(&indices, focus, Message::Choose, |index| match index.checked_sub(1) {
            None => Row::link("Nothing", Message::BeginFrom(None)),
            Some(index) => {
                let maze = &self.mazes[index];
                Row::link(maze.name(), Message::BeginFrom(Some(maze.clone()))).value(maze.size())
            }
        })
    }
}
