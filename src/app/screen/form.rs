//! Setting up a sprint, a custom game or a party, beside a preview of its board.

mod field;
mod pickers;

use super::action::{Action, Context, Response};
use super::parts::{mazes, start};
use super::route::{FormKind, Route};
use crate::app::board::{self, Look, Scene};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::{FOCUSED, scroll};
use crate::app::widget::{ButtonKind, List, Row, Step, Ui, lettering, page};
use crate::app::words;
use crate::game::Game;
use crate::profile::Profile;
use crate::puzzle::Level;
use crate::setup::{self, Maze, Setup};
use crate::store::levels::{self, Listed, Listing};
use field::Field;
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use pickers::MazeOption;

#[derive(Debug)]
pub struct Form {
    focus: Item,
    kind: FormKind,
    /// A party shows only who plays, until more is asked for.
    shows_all: bool,
    /// The figures that have just been typed into the row in focus.
    typed: u32,
    setup: Setup,
    preview: Result<Game, setup::Error>,
    mazes: Vec<MazeOption>,
    /// The index of the setup's maze in `mazes`.
    chosen: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Play,
    Maze,
    Number(Field),
    Twists,
    More,
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(Item),
    Change(Field, Step),
    Type(Field, u8),
    ChooseMaze(usize),
    ShowAll,
    ChooseTwists,
    Play,
    Edit,
    Copy(Maze),
    Back,
    Listed(Listing),
}

impl Form {
    pub fn new(kind: FormKind, context: Context<'_>) -> Self {
        let setup = context.profile.setup(kind.choice(), context.today);
        let (focus, preview) = (Item::Play, preview(&setup));
        let mut form = Self {
            focus,
            kind,
            shows_all: kind == FormKind::Custom,
            typed: 0,
            preview,
            setup,
            mazes: Vec::new(),
            chosen: 0,
        };

        form.set_mazes(levels::list(None).levels);
        form
    }

    /// The gallery may have changed the twists.
    pub fn appear(&mut self, context: Context<'_>) -> Response<Message> {
        if self.focus == Item::Twists {
            self.setup.twists = context.state().party.twists.clone();
            self.preview = preview(&self.setup);
        }
        mazes::list(context).map(|it| Message::Listed(it.mazes())).into()
    }

    /// The open board comes first. A maze that was dropped on the window is in no folder, and comes last.
    fn set_mazes(&mut self, mut levels: Vec<Listed>) {
        let source = self.mazes.get(self.chosen).and_then(|it| it.listed.as_ref()?.source.clone());
        let maze = self.setup.maze.clone();

        // The file that was chosen may have been edited since. A stored setup has only a name and a shape.
        let is_in_file = |it: &Listed| {
            it.source
                .as_ref()
                .zip(source.as_ref())
                .is_some_and(|(one, other)| one.file == other.file)
        };
        let is_alike = |it: &Listed| {
            maze.as_ref()
                .is_some_and(|own| own == it.level.maze() && own.name() == it.level.maze().name())
        };
        let index = levels.iter().position(is_in_file).or_else(|| levels.iter().position(is_alike));

        if let Some(listed) = index.map(|index| &levels[index]).filter(|it| !is_alike(it)) {
            self.setup = self.setup.clone().with_maze(Some(listed.level.maze().clone()));
            self.preview = preview(&self.setup);
        }
        self.chosen = maze.as_ref().map_or(0, |_| 1 + index.unwrap_or(levels.len()));
        levels.extend(
            maze.filter(|_| index.is_none())
                .map(|it| Listed { level: Level::Maze(it), source: None }),
        );

        self.mazes =
            [None].into_iter().chain(levels.into_iter().map(Some)).map(MazeOption::new).collect();
    }

    pub fn name(&self) -> &'static str {
        match self.kind {
            FormKind::Sprint => t!("sprint"),
            FormKind::Custom => t!("custom"),
            FormKind::Party => t!("party"),
        }
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let typed = std::mem::take(&mut self.typed);

        match message {
            Message::Change(field, step) => {
                self.focus = Item::Number(field);
                field.adjust(&mut self.setup, step);
            }
            Message::Type(field, digit) => {
                // A figure too many begins the number again.
                let most = if field == Field::Target { 9999 } else { *setup::SIDES.end() };
                self.typed = Some(10 * typed + u32::from(digit))
                    .filter(|&it| it <= most)
                    .unwrap_or(digit.into());
                field.set_number(&mut self.setup, self.typed);
            }
            Message::ChooseMaze(index) => {
                let maze = self.mazes.get(index).and_then(MazeOption::maze).cloned();
                (self.focus, self.chosen, self.setup) =
                    (Item::Maze, index, self.setup.clone().with_maze(maze));
            }
            Message::Focus(item) => {
                self.focus = item;
                return Action::CLICK.into();
            }
            Message::ShowAll => {
                (self.shows_all, self.focus) = (true, Item::Maze);
                return Action::CLICK.into();
            }
            Message::ChooseTwists => {
                self.focus = Item::Twists;
                return Action::open(Route::Twists(self.kind)).into();
            }
            Message::Play if self.preview.is_ok() => {
                return start::own(self.kind, &self.setup, context).into();
            }
            Message::Play => return Action::CLICK.into(),
            Message::Edit => {
                let drawing = self
                    .mazes
                    .get(self.chosen)
                    .and_then(|it| it.listed.as_ref())
                    .map(Listed::drawing);
                return Action::open(Route::Editor(drawing)).into();
            }
            Message::Copy(maze) => return mazes::copy(Level::Maze(maze)).into(),
            Message::Back => return Action::BACK.into(),
            Message::Listed(Listing { levels, faults }) => {
                self.set_mazes(levels);
                return faults.into_iter().map(Action::notify).collect::<Vec<_>>().into();
            }
        }

        self.preview = preview(&self.setup);
        let remember = context.remember(|state| self.kind.store(&self.setup, state));
        // What cannot be played is never stored.
        if self.preview.is_ok() {
            vec![remember, Action::CLICK].into()
        } else {
            Action::CLICK.into()
        }
    }

    pub fn keys(&self) -> Keymap<Message> {
        let mut keys = self.list().keys(t!("choose"));
        if let Item::Number(field) = self.focus
            && field.number(&self.setup).is_some()
        {
            for digit in 0..=9 {
                let (key, message) = (Key::Digit(digit), Message::Type(field, digit));
                keys = if digit % 9 == 0 {
                    keys.key(key, t!("form-type"), message)
                } else {
                    keys.hidden(key, message)
                };
            }
            keys = keys.for_keyboard();
        }
        let keys =
            if self.shows_all { keys.key(Key::Tab, t!("editor"), Message::Edit) } else { keys };
        let keys = match &self.setup.maze {
            Some(maze) => keys.key(Key::Chord('c'), t!("copy"), Message::Copy(maze.clone())),
            None => keys,
        };
        keys.key(Role::Back, t!("back"), Message::Back)
    }

    /// Everything but Play scrolls, though only a small window needs it to.
    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let (gap, items) = (ui.px(4.0), self.items());
        let (mut maze, mut fields) = (None, Vec::new());

        for (item, row) in items.iter().zip(self.list().into_rows(ui)) {
            match item {
                Item::Maze => maze = Some(row),
                Item::Number(_) | Item::More | Item::Twists => fields.push(row),
                Item::Play => {}
            }
        }

        // A party has more rows to find room for.
        let height = match self.kind {
            FormKind::Custom if ui.is_tall() => ui.px(if ui.is_wide() { 74.0 } else { 60.0 }),
            _ => ui.target() + ui.px(3.0),
        };
        let mazes = maze.is_some().then(|| {
            pickers::mazes(
                ui,
                &self.mazes,
                self.chosen,
                height,
                Look::of(profile),
                Message::ChooseMaze,
            )
        });

        let height = (ui.target() + gap) * fields.len().max(6) as f32;
        let preview = self
            .preview
            .as_ref()
            .ok()
            .map(|game| board::view(ui, Scene::still(game, Look::of(profile))));
        let fields = column(fields).spacing(gap).width(Fill);

        // A party's few rows leave room for a large picture of who plays.
        let form: Element<'_, Message> = if maze.is_none() && !ui.is_low() {
            column![container(preview).height(Fill), fields].spacing(2.0 * gap).into()
        } else {
            let preview = (ui.is_wide() && (!ui.is_touch() || ui.window.width >= ui.px(660.0)))
                .then(|| {
                    container(preview).width(Fill).height(if ui.is_tall() {
                        ui.px(300.0)
                    } else {
                        height.min(ui.px(240.0))
                    })
                });
            let middle = row![preview, fields].spacing(2.0 * gap).align_y(Center);
            scroll(ui, FOCUSED, column![maze, mazes, middle].spacing(2.0 * gap))
        };

        let content = column![container(form).height(Fill), self.footer(ui, profile)];
        page::view(ui, self.name(), content.spacing(2.0 * gap), self.keys())
    }

    fn items(&self) -> Vec<Item> {
        use Field::*;

        let is_party = self.kind == FormKind::Party;
        let who = if is_party { &[Players, Rivals, Skill][..] } else { &[] };
        let mut items = vec![Item::Play];

        if self.kind == FormKind::Sprint {
            return vec![Item::Play, Item::Number(SprintBoard), Item::Number(SprintGoal)];
        }
        if !self.shows_all {
            return [items, who.iter().copied().map(Item::Number).collect(), vec![Item::More]]
                .concat();
        }

        let last = if is_party { Contest } else { Target };
        items.push(Item::Maze);
        items.extend(
            who.iter().chain(&[Width, Height, Speed, Apples, last]).copied().map(Item::Number),
        );
        // A custom game's twists are on the screen that this one is behind.
        items.extend(is_party.then_some(Item::Twists));
        items
    }

    pub fn list(&self) -> List<Message> {
        List::new(&self.items(), self.focus, Message::Focus, |item| match item {
            Item::Play => Row::link(t!("play"), Message::Play),
            Item::More => Row::link(t!("form-more"), Message::ShowAll),
            Item::Maze => {
                let indices = Vec::from_iter(0..self.mazes.len());
                let all = self.mazes.iter().filter_map(|it| it.listed.as_ref());
                let chosen = self.mazes.get(self.chosen).and_then(|it| it.listed.as_ref());
                let name = chosen.map_or(t!("form-open-board").into(), |it| mazes::name(it, all));
                Row::choice(t!("maze"), name, |step| {
                    Message::ChooseMaze(step.among(&indices, &self.chosen))
                })
            }
            Item::Number(field) => match field.words(&self.setup) {
                (label, cells) if field.is_fixed(&self.setup) => {
                    Row::link(label, Message::Focus(item))
                        .value(t!("form-set-by-maze", cells = cells))
                }
                (label, value) => Row::choice(label, value, |step| Message::Change(field, step)),
            },
            Item::Twists => {
                Row::link(t!("twists"), Message::ChooseTwists).value(self.setup.twists.len())
            }
        })
    }

    /// The Play button, and beside it what there is to say of this game.
    fn footer(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let words = match (&self.preview, profile.scores.best(&self.setup)) {
            (Err(error), _) => {
                ui.muted(t!("unplayable", cause = words::faults::setup(error))).class(Ink::Alarm)
            }
            (Ok(_), Some(best)) if self.setup.is_custom() => ui
                .text(t!("your-best", best = words::figure(best, &self.setup)), 16.0)
                .class(Ink::Gold),
            (Ok(_), _) => ui.muted(words::rules(&self.setup)),
        };

        let (kind, ink) = if self.focus == Item::Play || ui.is_touch() {
            (ButtonKind::Primary, Ink::OnAccent)
        } else {
            (ButtonKind::Chosen, Ink::Accent)
        };
        let play = ui
            .button(
                lettering(ui, t!("play"), if ui.is_cramped() { 20.0 } else { 28.0 }).class(ink),
                kind,
            )
            .padding(ui.inset(10.0, if ui.is_cramped() { 14.0 } else { 32.0 }));
        row![words.width(Fill), play.on_press(Message::Play)]
            .spacing(ui.px(10.0))
            .align_y(Center)
            .into()
    }
}

/// The game that the form shows. Its seed is fixed, so that the picture changes only with the rules.
fn preview(setup: &Setup) -> Result<Game, setup::Error> {
    Ok(setup.validate()?.game(1))
}
