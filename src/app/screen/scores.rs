//! The score tables, one at a time.

use crate::app::input::{Key, Keymap};
use crate::app::theme::Element;
use crate::app::widget::{List, Row, Step, Ui, page};
use crate::game::Direction;
use crate::profile::{Entry, Profile, Table};
use crate::setup::Setup;

const HEADING: &str = "Scores";

#[derive(Debug)]
pub struct Scores {
    focus: Item,
    /// The table to show, if it has any scores. Otherwise the first one shows.
    wanted: Setup,
    is_asking_to_clear: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Table,
    Entry(usize),
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(Item),
    ChangeTable(Step),
    WatchReplay(usize),
    RaceGhost(usize),
    AskToClear,
    ClearTable,
    KeepTable,
    Back,
}

#[derive(Debug)]
pub enum Action {
    None,
    Watch(Entry),
    Race(Entry),
    Clear(Setup),
    Close,
}

impl Scores {
    pub fn new(setup: &Setup) -> Self {
        Self { focus: Item::Table, wanted: setup.clone(), is_asking_to_clear: false }
    }

    pub fn update(&mut self, message: Message, profile: &Profile) -> Action {
        let table = self.table(profile);
        let entry = |index: usize| table?.entries.get(index).cloned();

        match message {
            Message::Focus(item) => self.focus = item,
            Message::ChangeTable(step) => {
                if let Some(table) = table {
                    *self = Self::new(&step.among(&profile.scores.tables(), &table).setup);
                }
            }
            Message::WatchReplay(index) => {
                self.focus = Item::Entry(index);
                return entry(index).map_or(Action::None, Action::Watch);
            }
            Message::RaceGhost(index) => return entry(index).map_or(Action::None, Action::Race),
            Message::AskToClear => self.is_asking_to_clear = true,
            Message::KeepTable => self.is_asking_to_clear = false,
            Message::ClearTable => {
                (self.focus, self.is_asking_to_clear) = (Item::Table, false);
                return table.map_or(Action::None, |table| Action::Clear(table.setup.clone()));
            }
            Message::Back => return Action::Close,
        }

        Action::None
    }

    pub fn keys(&self, profile: &Profile) -> Keymap<Message> {
        let back = Keymap::new().key(Key::Escape, "Back", Message::Back);
        let Some(list) = self.list(profile) else { return back };

        if self.is_asking_to_clear {
            return Keymap::new().key(Key::Space, "Clear", Message::ClearTable).key(
                Key::Escape,
                "Keep",
                Message::KeepTable,
            );
        }

        let entry = match self.focus {
            Item::Table => 0,
            Item::Entry(index) => index,
        };

        list.keys("Choose")
            .hidden(Key::Arrow(Direction::Left), Message::ChangeTable(Step::Previous))
            .hidden(Key::Arrow(Direction::Right), Message::ChangeTable(Step::Next))
            .key(Key::Letter('v'), "Replay", Message::WatchReplay(entry))
            .key(Key::Letter('g'), "Ghost", Message::RaceGhost(entry))
            .key(Key::Letter('x'), "Clear", Message::AskToClear)
            .and(back)
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let keys = self.keys(profile);
        let Some((table, list)) = self.table(profile).zip(self.list(profile)) else {
            return page::empty(ui, HEADING, "No scores yet. Go and eat an apple.", keys);
        };

        if self.is_asking_to_clear {
            let question = format!("Clear every score of {}?", table.setup.name());
            return page::question(ui, HEADING, question, keys);
        }
        page::view(ui, ui.heading(HEADING), list.view(ui), keys)
    }

    pub fn list(&self, profile: &Profile) -> Option<List<Message>> {
        let table = self.table(profile)?;
        let tables = profile.scores.tables();
        let place = 1 + tables.iter().position(|other| other.setup == table.setup)?;
        let items: Vec<Item> =
            [Item::Table].into_iter().chain((0..table.entries.len()).map(Item::Entry)).collect();

        Some(List::new(&items, self.focus, Message::Focus, |item| match item {
            Item::Table => {
                let plural = if table.attempts == 1 { "" } else { "s" };
                let place = format!("{place} of {}", tables.len());
                Row::choice(table.setup.name(), place, Message::ChangeTable)
                    .detail(format!("{} attempt{plural}", table.attempts))
            }
            Item::Entry(index) => {
                let (entry, rank) = (&table.entries[index], index + 1);
                let words =
                    format!("{rank}.   {}   in {}{}", entry.day(), entry.ms, entry.remarks());
                Row::link(words, Message::WatchReplay(index)).value(entry.score)
            }
        }))
    }

    fn table<'a>(&self, profile: &'a Profile) -> Option<&'a Table> {
        let wanted = profile.scores.table(&self.wanted).filter(|table| !table.entries.is_empty());
        wanted.or_else(|| profile.scores.tables().first().copied())
    }
}
