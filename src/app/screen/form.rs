//! Setting up a custom game or a party, beside a preview of its board.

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
use crate::game::{Game, Millis, Seat};
use crate::profile::{Profile, State};
use crate::puzzle::Level;
use crate::setup::{self, APPLES, Maze, Setup, Skill, Speed};
use crate::store::levels::{self, Listed, Listing};
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use pickers::MazeOption;
use std::cmp::Reverse;
use strum::VariantArray;

const SIDES: [u32; 14] = [6, 8, 10, 12, 15, 18, 20, 24, 30, 40, 50, 60, 80, 100];
/// The first stands for none.
const TARGETS: [u32; 9] = [0, 5, 10, 15, 20, 30, 50, 100, 200];
/// From slow to fast.
const STEPS: [u64; 9] = [400, 300, 240, 180, 135, 110, 90, 60, 40];

#[derive(Debug)]
pub struct Form {
    focus: Item,
    kind: FormKind,
    /// A party shows only who plays, until more is asked for.
    shows_all: bool,
    setup: Setup,
    preview: Result<Game, setup::Error>,
    mazes: Vec<MazeOption>,
    /// The place of the setup's maze among those.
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Contest,
    Target,
    Players,
    Rivals,
    Skill,
    Width,
    Height,
    Speed,
    Apples,
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(Item),
    Change(Field, Step),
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
        let setup = kind.setup(context.state()).clone();
        let (focus, preview) = (Item::Play, preview(&setup));
        let mut form = Self {
            focus,
            kind,
            shows_all: kind == FormKind::Custom,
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
            self.setup.twists = self.kind.setup(context.state()).twists.clone();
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
        let place = levels.iter().position(is_in_file).or_else(|| levels.iter().position(is_alike));

        if let Some(listed) = place.map(|place| &levels[place]).filter(|it| !is_alike(it)) {
            self.setup = self.setup.clone().with_maze(Some(listed.level.maze().clone()));
            self.preview = preview(&self.setup);
        }
        self.chosen = maze.as_ref().map_or(0, |_| 1 + place.unwrap_or(levels.len()));
        levels.extend(
            maze.filter(|_| place.is_none())
                .map(|it| Listed { level: Level::Maze(it), source: None }),
        );

        self.mazes =
            [None].into_iter().chain(levels.into_iter().map(Some)).map(MazeOption::new).collect();
    }

    pub fn name(&self) -> &'static str {
        match self.kind {
            FormKind::Custom => t!("custom"),
            FormKind::Party => t!("party"),
        }
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Change(field, step) => {
                self.focus = Item::Number(field);
                self.adjust(field, step);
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
        let remember = context.remember(|state| *self.kind.setup_mut(state) = self.setup.clone());
        // What cannot be played is never stored.
        if self.preview.is_ok() {
            vec![remember, Action::CLICK].into()
        } else {
            Action::CLICK.into()
        }
    }

    pub fn keys(&self) -> Keymap<Message> {
        let keys = self.list().keys(t!("choose"));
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
                .then(|| container(preview).width(Fill).height(height.min(ui.px(240.0))));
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
                let places = Vec::from_iter(0..self.mazes.len());
                let all = self.mazes.iter().filter_map(|it| it.listed.as_ref());
                let chosen = self.mazes.get(self.chosen).and_then(|it| it.listed.as_ref());
                let name = chosen.map_or(t!("form-open-board").into(), |it| mazes::name(it, all));
                Row::choice(t!("maze"), name, |step| {
                    Message::ChooseMaze(step.among(&places, &self.chosen))
                })
            }
            Item::Number(field) => self.field_row(field),
            Item::Twists => {
                Row::link(t!("twists"), Message::ChooseTwists).value(self.setup.twists.len())
            }
        })
    }

    fn field_row(&self, field: Field) -> Row<Message> {
        let (setup, size) = (&self.setup, self.setup.board_size());
        let (label, value) = match field {
            Field::Contest => (
                t!("form-contest"),
                setup.target.map_or(t!("form-survival").into(), |it| t!("form-race", foods = it)),
            ),
            Field::Target => (
                t!("form-target"),
                setup.target.map_or(t!("form-no-target").into(), |it| t!("eat", foods = it)),
            ),
            Field::Players => (t!("form-players"), setup.players.to_string()),
            Field::Rivals => (t!("form-rivals"), setup.rivals.to_string()),
            Field::Skill => (t!("form-skill"), words::skill(setup.skill).into()),
            Field::Width => (t!("form-width"), size.width.to_string()),
            Field::Height => (t!("form-height"), size.height.to_string()),
            Field::Speed => (t!("speed"), words::speed(setup.speed)),
            Field::Apples => (t!("form-apples"), setup.apples.unwrap_or(1).to_string()),
        };

        if matches!(field, Field::Width | Field::Height) && setup.maze.is_some() {
            return Row::link(label, Message::Focus(Item::Number(field)))
                .value(t!("form-set-by-maze", cells = value));
        }
        Row::choice(label, value, |step| Message::Change(field, step))
    }

    /// Play, and beside it what there is to say of this game.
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

    fn adjust(&mut self, field: Field, step: Step) {
        const SEATS: u8 = Seat::MAX as u8;
        let setup = &mut self.setup;
        let mut size = setup.board_size();

        match field {
            Field::Contest => setup.target = step.among(&[Some(State::RACE), None], &setup.target),
            Field::Target => {
                setup.target =
                    Some(step.along(&TARGETS, setup.target.unwrap_or(0))).filter(|&it| it > 0);
            }
            // Either count makes way for the other, so that there are two to four snakes.
            Field::Players => {
                setup.players = step.along(&[1, 2, 3, 4], setup.players).clamp(1, SEATS);
                setup.rivals =
                    setup.rivals.clamp(u8::from(setup.players == 1), SEATS - setup.players);
            }
            Field::Rivals => {
                setup.rivals = step.along(&[0, 1, 2, 3], setup.rivals).min(SEATS - 1);
                setup.players =
                    setup.players.clamp(1 + u8::from(setup.rivals == 0), SEATS - setup.rivals);
            }
            Field::Skill => setup.skill = step.among(Skill::VARIANTS, &setup.skill),
            // A maze has its own size.
            Field::Width | Field::Height if setup.maze.is_some() => {}
            Field::Width | Field::Height => {
                let side = if field == Field::Width { &mut size.width } else { &mut size.height };
                *side = step.along(&SIDES, *side);
                setup.size = Some(size);
            }
            Field::Speed => {
                let millis = step.along(&STEPS.map(Reverse), Reverse(setup.step().0)).0;
                let named =
                    Speed::NAMED.into_iter().find(|speed| speed.step(setup.mode).0 == millis);
                setup.speed = named.unwrap_or(Speed::Exact(Millis(millis)));
            }
            Field::Apples => {
                setup.apples =
                    Some(step.along(&APPLES.collect::<Vec<_>>(), setup.apples.unwrap_or(1)));
            }
        }
    }
}

/// On a fixed seed, so that only what was changed changes.
fn preview(setup: &Setup) -> Result<Game, setup::Error> {
    Ok(setup.validate()?.game(1))
}
