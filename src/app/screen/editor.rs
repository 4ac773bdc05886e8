//! The maze editor.

mod keys;
mod picture;
mod sketch;
mod tools;

pub use keys::Message;

use super::action::{Action, Context, Response};
use super::mazes;
use super::route::Route;
use crate::app::board::{Stroke, drawing_board};
use crate::app::input::{Key, Keymap, Role};
use crate::app::notice::Notice;
use crate::app::theme::Element;
use crate::app::widget::list::Focus;
use crate::app::widget::scroll::{FOCUSED, scroll};
use crate::app::widget::{List, Row, Ui, hint, page};
use crate::platform::{self, display};
use crate::profile::{Drawing, Profile};
use crate::setup::{Maze, Setup, levels};
use crate::store::levels::{Existing, Saved};
use iced::widget::{column, container, operation, row};
use keys::Tool;
use sketch::Sketch;

const HEADING: &str = "Editor";

#[derive(Debug)]
pub struct Editor {
    sketch: Sketch,
    /// The drawing as it was begun. None if it was taken up unsaved.
    begun: Option<Drawing>,
    /// The drawing as the state has it.
    remembered: Option<Drawing>,
    /// The state's other unsaved drawings.
    others: Vec<Drawing>,
    mode: Mode,
    /// Those that are in files, to begin from.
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

impl Editor {
    /// A drawing that was left unsaved comes first, and makes way for `maze` only after asking.
    pub fn new(maze: Option<Maze>, context: Context<'_>) -> Self {
        let mut others = context.state().drawings.clone();
        let (sketch, remembered) = (Sketch::beginning_from(maze.clone()), others.pop());
        let (begun, mazes) = (Some(sketch.drawing().clone()), levels::built_in().collect());
        let mut editor = Self { sketch, begun, remembered, others, mode: Mode::Drawing, mazes };

        if let Some(drawing) = editor.remembered.clone() {
            (editor.sketch, editor.begun) = (Sketch::new(drawing), None);
            editor.mode = maze.map_or(Mode::Drawing, |maze| Mode::AskingToDiscard(Some(maze)));
        }
        editor
    }

    pub fn appear(&self, context: Context<'_>) -> Response<Message> {
        mazes::list(context).map(|(mazes, _)| Message::Listed(mazes)).into()
    }

    /// The drawing, if it has been worked on and is in no file.
    fn unsaved(&self) -> Option<&Drawing> {
        let (drawing, maze) = (self.sketch.drawing(), self.sketch.maze());
        let is_in_file = self.mazes.iter().any(|it| it.name() == maze.name() && *it == maze);
        (!is_in_file && Some(drawing) != self.begun.as_ref()).then_some(drawing)
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        self.others.clone_from(&context.state().drawings);
        self.others.retain(|drawing| Some(drawing) != self.remembered.as_ref());
        let (is_unsaved, sketch) = (self.unsaved().is_some(), &mut self.sketch);

        match message {
            Message::Stroke(stroke) => {
                sketch.follow(stroke);

                // Another mode has another layout, which must not shift under the pointer.
                if stroke != Stroke::End {
                    return Response::default();
                }
                self.mode = Mode::Drawing;
            }
            Message::MoveCursor(direction) => sketch.move_cursor(direction),
            Message::ToggleWall => sketch.toggle_wall(),
            Message::ToggleBrush => sketch.toggle_brush(),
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
            // A field that is only drawn would raise no keyboard there.
            Message::StartNaming if display::IS_PAGE && context.ui.is_touch() => {
                if let Some(name) = platform::ask_for_text("Name", &sketch.drawing().name) {
                    sketch.rename(&name);
                }
            }
            Message::StartNaming => {
                self.mode = Mode::Naming;
                return operation::focus(tools::NAME_FIELD).into();
            }
            Message::Focus(tool) => self.mode = tool.map_or(Mode::Drawing, Mode::Tools),
            Message::Choose(index) => self.mode = Mode::Choosing(index),
            Message::BeginFrom(maze) if is_unsaved => self.mode = Mode::AskingToDiscard(maze),
            Message::BeginFrom(maze) | Message::Discard(maze) => {
                (self.sketch, self.mode) = (Sketch::beginning_from(maze), Mode::Drawing);
                self.begun = Some(self.sketch.drawing().clone());
            }
            Message::TakeUp(drawing) => {
                self.others.retain(|other| *other != drawing);
                self.others.extend(self.remembered.replace(drawing.clone()));
                (self.sketch, self.begun, self.mode) = (Sketch::new(drawing), None, Mode::Drawing);
            }
            Message::Try(tester) => {
                let setup =
                    Setup { speed: context.settings().speed, ..Setup::of_maze(sketch.maze()) };
                let route = setup.validate().map(|plan| Route::Trial(plan, tester));
                return route.map_or_else(Action::notify, Action::open).into();
            }
            Message::Save(existing) => {
                self.mode = Mode::Drawing;
                return mazes::save(sketch.maze(), existing, context).map(Message::Saved);
            }
            Message::Saved(Saved::As(file)) => {
                return self.appear(context).and(Action::notify(Notice::MazeSaved(file)));
            }
            Message::Saved(Saved::NotOver(file)) => self.mode = Mode::AskingToReplace(file),
            Message::Listed(mazes) => self.mazes = mazes,
            Message::Copy => return mazes::copy(sketch.maze()).into(),
            Message::Nothing => return Response::default(),
            Message::Back => return Action::BACK.into(),
        }

        // A drawing is remembered for as long as it is in no file of its own.
        self.remembered = self.unsaved().cloned();
        let drawings = self.others.iter().chain(&self.remembered).cloned().collect();
        context.remember(|state| state.drawings = drawings).into()
    }

    pub fn keys(&self) -> Keymap<Message> {
        let to_board = Message::Focus(None);

        match &self.mode {
            Mode::Drawing | Mode::Tools(_) => self.mode_keys().and(keys::always()),
            // The field takes the keys, and none of them may do anything else.
            Mode::Naming => {
                Keymap::new().key(Role::Back, "Done", to_board).hidden(Key::Any, Message::Nothing)
            }
            Mode::Choosing(index) => {
                self.choices(*index).keys("Choose").key(Role::Back, "Back", to_board)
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

        let mut tools = match &self.mode {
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
            Mode::Drawing if !ui.is_tall() && !ui.is_wide() && !ui.is_touch() => Vec::new(),
            Mode::Drawing => tools::list(&self.sketch, Tool::Name).without_focus().into_rows(ui),
            Mode::Tools(tool) => tools::list(&self.sketch, *tool).into_rows(ui),
            Mode::Naming => tools::while_naming(ui, &self.sketch),
        };

        let has_cursor = matches!(self.mode, Mode::Drawing) && !ui.is_touch();
        let scene = picture::scene(&self.sketch, has_cursor, &profile.settings);
        let gap = ui.px(4.0);
        let work = column![
            drawing_board(ui, scene, Message::Stroke),
            picture::legend(ui, self.sketch.survey())
        ];
        let list = |tools| scroll(ui, FOCUSED, column(tools).spacing(gap));

        let content: Element<'_, Message> = if ui.window.width > 1.25 * ui.window.height {
            row![work, container(list(tools)).width(ui.px(300.0))].spacing(3.0 * gap).into()
        } else if ui.is_narrow() {
            let height = (ui.window.height - ui.window.width - ui.px(200.0)).max(2.5 * ui.target());
            column![work, container(list(tools)).max_height(height)].spacing(gap).into()
        } else {
            let right = tools.split_off(tools.len() / 2);
            let tools = row![column(tools).spacing(gap), column(right).spacing(gap)].spacing(gap);
            column![tools, work].spacing(gap).into()
        };

        // What changes with the mode has a line of its own, so that the buttons stay put.
        let hints = (!ui.is_touch())
            .then(|| container(hint::all(ui, self.mode_keys())).height(ui.target()));
        let mut buttons = keys::always();
        if let Mode::Naming = self.mode {
            buttons.take(Role::Back);
            buttons = buttons.key(Role::Back, "Done", Message::Focus(None));
        }
        page::wide_view(ui, HEADING, column![content, hints], buttons)
    }

    fn mode_keys(&self) -> Keymap<Message> {
        match self.mode {
            Mode::Drawing => keys::drawing(),
            Mode::Tools(tool) => tools::list(&self.sketch, tool).keys("Choose").key(
                Key::Tab,
                "Draw",
                Message::Focus(None),
            ),
            _ => Keymap::new(),
        }
    }

    fn choices(&self, focus: usize) -> List<Message> {
        let unsaved = self.others.iter().rev().map(|drawing| {
            let name = Sketch::new(drawing.clone()).maze().name().to_owned();
            Row::link(name, Message::TakeUp(drawing.clone())).value("Unsaved")
        });
        let saved = self.mazes.iter().map(|maze| {
            Row::link(maze.name(), Message::BeginFrom(Some(maze.clone()))).value(maze.size())
        });
        let rows: Vec<_> =
            unsaved.chain([Row::link("Nothing", Message::BeginFrom(None))]).chain(saved).collect();

        List::new(&Vec::from_iter(0..rows.len()), focus, Message::Choose, |index| {
            rows[index].clone()
        })
    }
}
