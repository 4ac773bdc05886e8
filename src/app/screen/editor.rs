//! The editor of mazes and puzzles.

mod body;
mod keys;
mod picture;
mod sketch;
mod tools;

use super::action::{Action, Context, Response};
use super::parts::mazes;
use super::parts::search::BackgroundSearch;
use super::route::{Route, Solver, Tester};
use crate::app::board::{Look, Stroke, drawing_board};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::notice::Notice;
use crate::app::theme::Element;
use crate::app::widget::list::Focus;
use crate::app::widget::scroll::{FOCUSED, scroll};
use crate::app::widget::{List, Row, Ui, hint, page};
use crate::app::words;
use crate::game::{Direction, Size};
use crate::platform::{self, display};
use crate::profile::{Drawing, Profile, Source};
use crate::puzzle::{Answer, Level, Puzzle};
use crate::setup::maze::Axis;
use crate::store::Write;
use crate::store::levels::{self, Change, Listed, Listing};
use crate::text;
use iced::widget::{column, container, operation, row};
use keys::Tool;
use sketch::{Pen, Sketch};

#[derive(Debug)]
pub struct Editor {
    sketch: Sketch,
    /// The file that the drawing came from, or was saved to.
    source: Option<Source>,
    /// The level that is being saved, until its file is known.
    saving: Option<Level>,
    /// The drawing as it was begun. None if it was taken up unsaved.
    begun: Option<Drawing>,
    /// The drawing as the state has it.
    remembered: Option<Drawing>,
    /// The state's other unsaved drawings.
    others: Vec<Drawing>,
    mode: Mode,
    /// The mazes and puzzles in the `levels` folder, which a drawing can begin from.
    levels: Vec<Listed>,
    /// The puzzle that is drawn, and its par.
    proof: Option<(Puzzle, BackgroundSearch<Answer>)>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Stroke(Stroke),
    MoveCursor(Direction),
    /// Draws on the cursor's cell alone.
    Dab,
    TakePen(Pen),
    ToggleBrush,
    MoveStart,
    Undo,
    Redo,
    /// Moves the focus to a tool, or else to the board.
    Focus(Option<Tool>),
    Resize(Tool, Size),
    ToggleMirror(Axis),
    ToggleWrap,
    TogglePuzzle,
    StartNaming,
    Rename(String),
    /// Moves the focus in the list of what there is to begin from.
    Choose(usize),
    BeginFrom(Option<Drawing>),
    /// Begins from another drawing, and throws away one that is not saved.
    Discard(Option<Drawing>),
    /// Goes on with another unsaved drawing, and keeps this one for later.
    TakeUp(Drawing),
    Try(Tester),
    /// Saves the drawing, after asking if that would change a level that is in a file.
    Save,
    /// Saves over the level of this source, or in a new file.
    SaveTo(Option<Source>),
    AskToRemove,
    Remove(Source),
    Copy,
    Nothing,
    Back,
    Listed(Listing),
    Solved(Puzzle, Answer),
}

/// What the keys are for just now.
#[derive(Debug)]
enum Mode {
    Drawing,
    Tools(Tool),
    Naming,
    /// The list of what there is to begin from is open, with the focus on this row.
    Choosing(usize),
    AskingToDiscard(Option<Drawing>),
    AskingToReplace(Source),
    AskingToRemove(Source),
}

impl Editor {
    /// A drawing that was left unsaved comes first, and makes way for `model` only after asking.
    pub fn new(model: Option<Drawing>, context: Context<'_>) -> Self {
        let (mut others, sketch) =
            (context.state().drawings.clone(), Sketch::beginning_from(model.clone()));
        let (source, begun) =
            (model.as_ref().and_then(|it| it.source.clone()), Some(sketch.drawing().clone()));
        let (remembered, levels, mode) = (others.pop(), levels::list(None).levels, Mode::Drawing);
        let mut editor = Self {
            sketch,
            source,
            saving: None,
            begun,
            remembered,
            others,
            mode,
            levels,
            proof: None,
        };

        if let Some(drawing) = editor.remembered.clone() {
            editor.take_up(drawing);
            editor.mode = model.map_or(Mode::Drawing, |it| Mode::AskingToDiscard(Some(it)));
        }
        editor
    }

    pub fn appear(&mut self, context: Context<'_>) -> Response<Message> {
        self.prove().and(mazes::list(context).map(Message::Listed))
    }

    fn take_up(&mut self, drawing: Drawing) {
        (self.source, self.saving, self.begun, self.mode) =
            (drawing.source.clone(), None, None, Mode::Drawing);
        self.sketch = Sketch::new(drawing);
    }

    /// The drawing, if it has been worked on and is in no file.
    fn unsaved(&self) -> Option<Drawing> {
        let (drawing, named) = (self.sketch.drawing(), self.sketch.named());
        let is_in_file = self.levels.iter().any(|it| Drawing::of(&it.level) == named);
        (!is_in_file && Some(drawing) != self.begun.as_ref())
            .then(|| Drawing { source: self.source.clone(), ..drawing.clone() })
    }

    /// The level in the drawing's file, unless that file has changed or gone.
    fn original(&self) -> Option<&Listed> {
        self.levels.iter().find(|it| it.source.is_some() && it.source == self.source)
    }

    /// A new name alone is saved without asking, since nothing is lost by it.
    fn save(&mut self, level: Level, context: Context<'_>) -> Response<Message> {
        let original = self.original().filter(|it| it.can_become(&level));
        let is_redrawn = |it: &Listed| {
            let old = Sketch::new(Drawing { name: level.maze().name().into(), ..it.drawing() });
            !old.level().is_ok_and(|old| old.is_copy_of(&level))
        };

        match original.and_then(|it| Some((it, it.source.clone()?))) {
            Some((it, source)) if is_redrawn(it) => {
                self.mode = Mode::AskingToReplace(source);
                Response::default()
            }
            original => self.save_to(level, original.map(|(_, source)| source), context),
        }
    }

    fn save_to(
        &mut self,
        level: Level,
        source: Option<Source>,
        context: Context<'_>,
    ) -> Response<Message> {
        (self.mode, self.saving) = (Mode::Drawing, Some(level.clone()));
        self.appear(context).and(mazes::save(level, source))
    }

    /// Starts the search for a puzzle's par, unless that has been done.
    fn prove(&mut self) -> Response<Message> {
        let puzzle = self.sketch.level().ok().and_then(Level::into_puzzle);
        self.proof.take_if(|(proved, _)| Some(&*proved) != puzzle.as_ref());
        let Some(puzzle) = puzzle.filter(|_| self.proof.is_none()) else {
            return Response::default();
        };

        let asked = puzzle.clone();
        let (search, task) = BackgroundSearch::start(async move { asked.solve().await });
        self.proof = Some((puzzle.clone(), search));
        task.map(move |answer| Message::Solved(puzzle.clone(), answer)).into()
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        self.others.clone_from(&context.state().drawings);
        self.others.retain(|drawing| Some(drawing) != self.remembered.as_ref());
        let (is_unsaved, sketch) = (self.unsaved().is_some(), &mut self.sketch);

        match message {
            Message::Stroke(stroke) => {
                sketch.follow(stroke);
                // No search runs beside a stroke.
                self.proof = None;

                // Another mode has another layout, which must not shift under the pointer.
                if stroke != Stroke::End {
                    return Response::default();
                }
                self.mode = Mode::Drawing;
            }
            Message::MoveCursor(direction) => sketch.move_cursor(direction),
            Message::Dab => sketch.dab(),
            Message::TakePen(pen) => sketch.take_pen(pen),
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
            Message::ToggleWrap => {
                self.mode = Mode::Tools(Tool::Wrap);
                sketch.toggle_wrap();
            }
            Message::TogglePuzzle => {
                self.mode = Mode::Tools(Tool::Puzzle);
                sketch.toggle_puzzle();
            }
            Message::Rename(name) => sketch.rename(&name),
            // A field that is only drawn would raise no keyboard there.
            Message::StartNaming if display::IS_PAGE && context.ui.is_touch() => {
                if let Some(name) =
                    platform::ask_for_text(t!("editor-name"), &sketch.drawing().name)
                {
                    sketch.rename(&name);
                }
            }
            Message::StartNaming => {
                self.mode = Mode::Naming;
                return operation::focus(tools::NAME_FIELD).into();
            }
            Message::Focus(tool) => self.mode = tool.map_or(Mode::Drawing, Mode::Tools),
            Message::Choose(index) => self.mode = Mode::Choosing(index),
            Message::BeginFrom(model) if is_unsaved => self.mode = Mode::AskingToDiscard(model),
            Message::BeginFrom(model) | Message::Discard(model) => {
                (self.source, self.saving) =
                    (model.as_ref().and_then(|it| it.source.clone()), None);
                (self.sketch, self.mode) = (Sketch::beginning_from(model), Mode::Drawing);
                self.begun = Some(self.sketch.drawing().clone());
            }
            Message::TakeUp(drawing) => {
                self.others.retain(|other| *other != drawing);
                self.others.extend(self.remembered.replace(drawing.clone()));
                self.take_up(drawing);
            }
            Message::Try(tester) => {
                let route = |level| match level {
                    Level::Puzzle(puzzle) => Ok(Route::Puzzle(Box::new(puzzle), Solver::Author)),
                    Level::Maze(maze) => context
                        .settings()
                        .game_in(maze)
                        .validate()
                        .map(|plan| Route::Trial(plan, tester)),
                };
                return self.with_level(|_, level| {
                    route(level).map_or_else(Action::notify, Action::open).into()
                });
            }
            Message::Save => return self.with_level(|it, level| it.save(level, context)),
            Message::SaveTo(source) => {
                return self.with_level(|it, level| it.save_to(level, source, context));
            }
            Message::AskToRemove => {
                self.mode = self.source.clone().map_or(Mode::Drawing, Mode::AskingToRemove)
            }
            Message::Remove(source) => {
                let remove = Action::write(Write::Level(Change::Remove(source)));
                return self
                    .update(Message::Discard(None), context)
                    .and(remove)
                    .and(self.appear(context));
            }
            Message::Listed(listing) => {
                self.levels = listing.levels;
                // The drawing belongs to the file that holds what was last saved of it.
                let saved = self.saving.clone().or(self.sketch.level().ok());
                let mut copies = self.levels.iter().filter(|it| {
                    it.source.is_some()
                        && saved.as_ref().is_some_and(|saved| it.level.is_copy_of(saved))
                });

                if !copies.clone().any(|it| it.source == self.source)
                    && let Some(copy) = copies.next()
                {
                    self.source = copy.source.clone();
                }
            }
            Message::Solved(puzzle, answer) => {
                if let Some((_, search)) = self.proof.as_mut().filter(|it| it.0 == puzzle) {
                    *search = BackgroundSearch::answered(answer);
                }
                return Response::default();
            }
            Message::Copy => return self.with_level(|_, level| mazes::copy(level).into()),
            Message::Nothing => return Response::default(),
            Message::Back => return Action::BACK.into(),
        }

        // A drawing is remembered for as long as it is in no file of its own.
        self.remembered = self.unsaved();
        let drawings = self.others.iter().chain(&self.remembered).cloned().collect();
        self.prove().and(context.remember(|state| state.drawings = drawings))
    }

    fn with_level(
        &mut self,
        act: impl FnOnce(&mut Self, Level) -> Response<Message>,
    ) -> Response<Message> {
        match self.sketch.level() {
            Ok(level) => act(self, level),
            Err(fault) => Action::notify(Notice::UnfinishedPuzzle(fault)).into(),
        }
    }

    pub fn keys(&self) -> Keymap<Message> {
        let to_board = Message::Focus(None);

        match &self.mode {
            Mode::Drawing | Mode::Tools(_) => self.mode_keys().and(keys::always(&self.sketch)),
            // The field takes the other keys, and none of them may do anything else.
            Mode::Naming => keys::while_naming()
                .key(Role::Back, t!("done"), to_board)
                .hidden(Key::Any, Message::Nothing),
            Mode::Choosing(index) => {
                self.choices(*index).keys(t!("choose")).key(Role::Back, t!("back"), to_board)
            }
            Mode::AskingToDiscard(model) => {
                page::answers(t!("discard"), Message::Discard(model.clone()), to_board)
            }
            Mode::AskingToReplace(source) => {
                page::answers(t!("editor-replace"), Message::SaveTo(Some(source.clone())), to_board)
                    .key(Key::Tab, t!("editor-keep-both"), Message::SaveTo(None))
            }
            Mode::AskingToRemove(source) => {
                page::answers(t!("editor-remove"), Message::Remove(source.clone()), to_board)
            }
        }
    }

    fn question(&self) -> Option<String> {
        Some(match &self.mode {
            Mode::AskingToDiscard(_) => t!("editor-discard-question", name = self.sketch.name()),
            Mode::AskingToReplace(source) => {
                t!("editor-replace-question", file = text::plain(&source.file, 80))
            }
            Mode::AskingToRemove(_) => {
                t!("editor-remove-question", name = mazes::name(self.original()?, &self.levels))
            }
            _ => return None,
        })
    }

    fn tools(&self, focus: Tool) -> List<Message> {
        tools::list(&self.sketch, focus, self.original().is_some())
    }

    pub fn focus(&self) -> Option<Focus> {
        match self.mode {
            Mode::Tools(tool) => self.tools(tool).focus(),
            Mode::Choosing(index) => self.choices(index).focus(),
            _ => None,
        }
    }

    pub fn title(&self) -> Vec<String> {
        let (drawing, cursor) = (self.sketch.drawing(), self.sketch.cursor());
        let tile = match &drawing.pieces {
            _ if drawing.maze.is_wall(cursor) => t!("editor-on-wall"),
            Some(pieces) if pieces.apples.contains(&cursor) => t!("editor-on-apple"),
            Some(_) if drawing.snake().contains(&cursor) => t!("editor-on-snake"),
            _ => t!("editor-on-floor"),
        };

        let position = match &self.mode {
            Mode::Naming => t!("editor-naming").into(),
            _ if let Some(question) = self.question() => question,
            _ => self.focus().map_or_else(
                || t!("editor-cell", row = cursor.row, column = cursor.column, tile = tile),
                |it| it.title,
            ),
        };
        let (par, unsaved) = (
            self.answer().map(words::puzzles::answer),
            self.unsaved().map(|_| t!("editor-unsaved").into()),
        );
        [t!("editor").into(), self.sketch.name(), position]
            .into_iter()
            .chain(par)
            .chain(unsaved)
            .collect()
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let keys = self.keys();

        let mut tools = match &self.mode {
            Mode::Choosing(index) => {
                return page::view(
                    ui,
                    t!("editor-begin-heading"),
                    self.choices(*index).view(ui),
                    keys,
                );
            }
            Mode::AskingToDiscard(_) | Mode::AskingToReplace(_) | Mode::AskingToRemove(_) => {
                return page::question(ui, t!("editor"), self.question().unwrap_or_default(), keys);
            }
            // A small window has no room for them beside the work.
            Mode::Drawing if !ui.is_tall() && !ui.is_wide() && !ui.is_touch() => Vec::new(),
            Mode::Drawing => self.tools(Tool::Name).without_focus().into_rows(ui),
            Mode::Tools(tool) => self.tools(*tool).into_rows(ui),
            Mode::Naming => tools::while_naming(ui, &self.sketch, self.tools(Tool::Name)),
        };

        let has_cursor = matches!(self.mode, Mode::Drawing) && !ui.is_touch();
        let scene = picture::scene(&self.sketch, has_cursor, Look::of(profile));
        let gap = ui.px(4.0);
        let legend = if self.sketch.is_puzzle() {
            picture::pens(ui, &self.sketch, self.answer(), Look::of(profile))
        } else {
            picture::legend(ui, self.sketch.survey())
        };
        let work = column![drawing_board(ui, scene, Message::Stroke), legend];
        let list = |tools| scroll(ui, FOCUSED, column(tools).spacing(gap));

        let content: Element<'_, Message> = if ui.window.width > 1.25 * ui.window.height {
            row![work, container(list(tools)).width(ui.px(300.0).min(0.45 * ui.window.width))]
                .spacing(3.0 * gap)
                .into()
        } else if ui.is_narrow() {
            let height = (ui.window.height - ui.window.width - ui.px(200.0)).max(2.5 * ui.target());
            column![work, container(list(tools)).max_height(height)].spacing(gap).into()
        } else {
            let right = tools.split_off(tools.len() / 2);
            let tools = row![column(tools).spacing(gap), column(right).spacing(gap)].spacing(gap);
            column![tools, work].spacing(gap).into()
        };

        // What changes with the mode has a line of its own, so that the buttons stay put.
        let hints = (!ui.is_touch()).then(|| {
            container(hint::all(ui, 1, self.mode_keys()))
                .height(ui.target() * if ui.is_wide() { 1.0 } else { 2.0 })
        });
        let mut buttons = keys::always(&self.sketch);
        if let Mode::Naming = self.mode {
            buttons.take(Role::Back);
            buttons = buttons.key(Role::Back, t!("done"), Message::Focus(None));
        }
        page::wide_view(ui, t!("editor"), column![content, hints], buttons)
    }

    fn answer(&self) -> Option<&Answer> {
        self.proof.as_ref()?.1.answer.as_ref()
    }

    fn mode_keys(&self) -> Keymap<Message> {
        match self.mode {
            Mode::Drawing => keys::drawing(&self.sketch),
            Mode::Tools(tool) => self.tools(tool).keys(t!("choose")).key(
                Key::Tab,
                t!("editor-draw"),
                Message::Focus(None),
            ),
            _ => Keymap::new(),
        }
    }

    fn choices(&self, focus: usize) -> List<Message> {
        let unsaved = self.others.iter().rev().map(|drawing| {
            let name = Sketch::new(drawing.clone()).name();
            Row::link(name, Message::TakeUp(drawing.clone())).value(t!("editor-unsaved"))
        });
        let saved = self.levels.iter().map(|level| {
            let row = Row::link(
                mazes::name(level, &self.levels),
                Message::BeginFrom(Some(level.drawing())),
            );
            match &level.level {
                Level::Maze(maze) => row.value(words::size(maze.size())),
                Level::Puzzle(_) => row.value(t!("puzzle")),
            }
        });
        let rows: Vec<_> = unsaved
            .chain([Row::link(t!("editor-blank"), Message::BeginFrom(None))])
            .chain(saved)
            .collect();

        List::new(&Vec::from_iter(0..rows.len()), focus, Message::Choose, |index| {
            rows[index].clone()
        })
    }
}
