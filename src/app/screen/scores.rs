//! The score tables: a list of them, and beside it the runs of the chosen one.

mod table;

use super::action::{Action, Context, Response};
use super::route::{Recording, Request, RunAction};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::{FOCUSED, scroll};
use crate::app::widget::{ButtonKind, List, Row, Step, Ui, lettering, page};
use crate::app::words::{self, dates};
use crate::game::Direction;
use crate::profile::{Change, Profile, Table};
use crate::setup::{Seeding, Setup};
use crate::store::Write;
use iced::widget::{Id, column, container, row};
use iced::{Center, Fill, FillPortion};

#[derive(Debug)]
pub struct Scores {
    /// The table to show, if it has any scores. Otherwise the first one shows.
    wanted: Setup,
    /// The run in focus. With none, the focus is in the list of tables.
    entry: Option<usize>,
    is_asking_to_clear: bool,
    /// Each daily and each raced seed has a table of its own, and they would crowd out the rest.
    lists_seeded: bool,
    /// The table of the game on the board, which is listed in any case.
    current: Setup,
}

#[derive(Debug, Clone)]
pub enum Message {
    ShowTable(usize),
    Focus(Option<usize>),
    WithRun(usize, RunAction),
    ToggleSeeded,
    AskToClear,
    ClearTable,
    KeepTable,
    Back,
}

impl Scores {
    pub fn new(setup: &Setup) -> Self {
        let current = setup.table_key();
        Self {
            wanted: current.clone(),
            entry: None,
            is_asking_to_clear: false,
            lists_seeded: false,
            current,
        }
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let (tables, shown) = self.tables(context.profile);
        let table = tables.get(shown);

        match message {
            Message::ShowTable(index) => {
                if let Some(table) = tables.get(index) {
                    (self.wanted, self.entry) = (table.setup.clone(), None);
                }
            }
            Message::Focus(entry) => self.entry = entry,
            Message::WithRun(index, wanted) => {
                if wanted == RunAction::Watch {
                    self.entry = Some(index);
                }
                if let Some(entry) = table.and_then(|table| table.entries.get(index)) {
                    return Action::load(Request::Run(Recording::Of(entry.clone()), wanted)).into();
                }
            }
            Message::ToggleSeeded => (self.lists_seeded, self.entry) = (!self.lists_seeded, None),
            Message::AskToClear => self.is_asking_to_clear = true,
            Message::KeepTable => self.is_asking_to_clear = false,
            Message::ClearTable => {
                (self.entry, self.is_asking_to_clear) = (None, false);
                return Vec::from_iter(
                    table.map(|it| Action::write(Write::Scores(Change::Clear(it.setup.clone())))),
                )
                .into();
            }
            Message::Back => return Action::BACK.into(),
        }

        Action::CLICK.into()
    }

    pub fn keys(&self, profile: &Profile) -> Keymap<Message> {
        let back = Keymap::new().key(Role::Back, t!("back"), Message::Back);
        let entry = self.entry.unwrap_or(0);

        if profile.scores.tables().is_empty() {
            return back;
        }
        if self.is_asking_to_clear {
            return page::answers(t!("scores-clear"), Message::ClearTable, Message::KeepTable);
        }

        let mut list = self.list(profile).keys(t!("choose"));
        let press = list.take(Role::Confirm).map_or(Message::Back, |it| it.message);

        let mut seeded = Keymap::new();
        if self.lists_seeded {
            seeded = seeded.key(Key::Tab, t!("scores-hide-seeds"), Message::ToggleSeeded);
        } else if self.tables(profile).0.len() < profile.scores.tables().len() {
            seeded = seeded.key(Key::Tab, t!("scores-show-seeds"), Message::ToggleSeeded);
        }

        Keymap::new()
            .key(Key::Arrow(Direction::Left), t!("move"), Message::Focus(None))
            .key(Key::Arrow(Direction::Right), t!("move"), Message::Focus(Some(entry)))
            .and(list)
            .for_keyboard()
            .hidden(Role::Confirm, press)
            .key(Key::Letter('v'), t!("replay"), Message::WithRun(entry, RunAction::Watch))
            .key(Key::Letter('g'), t!("race-it"), Message::WithRun(entry, RunAction::Challenge))
            .key(Key::Chord('c'), t!("copy"), Message::WithRun(entry, RunAction::Copy))
            .key(Role::Destroy, t!("scores-clear"), Message::AskToClear)
            .and(seeded)
            .and(back)
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let (keys, (tables, shown)) = (self.keys(profile), self.tables(profile));
        let Some(table) = tables.get(shown) else {
            return page::empty(ui, t!("scores"), t!("scores-none"), keys);
        };

        if self.is_asking_to_clear {
            let question = t!("scores-question", game = words::table(&table.setup));
            return page::question(ui, t!("scores"), question, keys);
        }

        let buttons = tables.iter().enumerate().map(|(index, table)| {
            let kind = match (index == shown, self.entry) {
                (false, _) => ButtonKind::Row,
                (true, None) => ButtonKind::FocusedRow,
                (true, Some(_)) => ButtonKind::Chosen,
            };
            let best = table.entries.first().map(|best| words::figure(best, &table.setup));
            let content = column![
                best.map(|best| lettering(ui, best, 20.0).class(Ink::Gold)),
                ui.text(words::table(&table.setup), 13.5).line_height(1.15)
            ];

            ui.button(content.spacing(ui.px(3.0)), kind)
                .padding([ui.px(8.0), ui.px(10.0)])
                .width(Fill)
                .on_press(Message::ShowTable(index))
                .into()
        });

        let [list_id, runs_id] = if self.entry.is_none() {
            [FOCUSED, Id::new("runs")]
        } else {
            [Id::new("tables"), FOCUSED]
        };
        let list = scroll(ui, list_id, column(buttons).spacing(ui.px(4.0)));
        let runs = scroll(
            ui,
            runs_id,
            table::view(ui, table, self.entry, |index| Message::WithRun(index, RunAction::Watch)),
        );

        let content: Element<'_, Message> = if ui.is_narrow() {
            let indices = Vec::from_iter(0..tables.len());
            let [previous, next] =
                [(Step::Previous, "\u{2190}"), (Step::Next, "\u{2192}")].map(|(step, arrow)| {
                    let button =
                        ui.button(ui.text(arrow, 18.0).class(Ink::Accent), ButtonKind::Row);
                    button
                        .padding(ui.inset(6.0, 8.0))
                        .on_press(Message::ShowTable(step.among(&indices, &shown)))
                });
            let name = ui.text(words::table(&table.setup), 16.0).center().width(Fill);
            column![row![previous, name, next].align_y(Center), runs].spacing(ui.px(10.0)).into()
        } else {
            let (list, runs) =
                (container(list).width(FillPortion(2)), container(runs).width(FillPortion(5)));
            row![list, runs].spacing(ui.px(10.0)).into()
        };
        page::view(ui, t!("scores"), content, keys)
    }

    /// The one of the screen's two lists that has the focus.
    pub fn list(&self, profile: &Profile) -> List<Message> {
        let (tables, shown) = self.tables(profile);

        if let Some((table, focus)) = tables.get(shown).zip(self.entry) {
            let ranks: Vec<usize> = (0..table.entries.len()).collect();

            return List::new(
                &ranks,
                focus,
                |index| Message::Focus(Some(index)),
                |index| {
                    let (entry, rank) = (&table.entries[index], index + 1);
                    let words = t!(
                        "scores-entry",
                        rank = rank,
                        score = entry.score,
                        time = words::result(entry),
                        date = dates::numeric(entry.day())
                    );
                    Row::link(words, Message::WithRun(index, RunAction::Watch))
                },
            );
        }

        let indices: Vec<usize> = (0..tables.len()).collect();
        List::new(&indices, shown, Message::ShowTable, |index| {
            Row::link(words::table(&tables[index].setup), Message::Focus(Some(0)))
        })
    }

    /// The tables, and which of them is shown.
    fn tables<'a>(&self, profile: &'a Profile) -> (Vec<&'a Table>, usize) {
        let mut tables = profile.scores.tables();
        let is_usual =
            |table: &&Table| table.setup.seeding == Seeding::Random || table.setup == self.current;

        if !self.lists_seeded && tables.iter().any(is_usual) {
            tables.retain(is_usual);
        }
        let shown = tables.iter().position(|table| table.setup == self.wanted).unwrap_or(0);
        (tables, shown)
    }
}
