//! The menu of games and other screens.

use super::bar;
use crate::app::art::{Shape, Symbol};
use crate::app::input::{Key, Keymap};
use crate::app::theme::Element;
use crate::app::widget::{List, Row, Ui, icon, page};
use crate::game::Seat;
use crate::profile::Profile;
use crate::setup::{Choice, Mode};
use iced::widget::row;
use iced::{Center, Vector};
use jiff::civil::Date;
use strum::VariantArray;

#[derive(Debug)]
pub struct Menu {
    focus: Item,
    /// Whether a run is waiting on the board.
    can_continue: bool,
    saves: usize,
    today: Date,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    Game(Choice),
    Autopilot,
    Scores,
    Settings,
    Saves,
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(Item),
    Choose(Item),
    Back,
    Quit,
}

#[derive(Debug)]
pub enum Action {
    None,
    Play(Choice),
    Demonstrate,
    Open(Page),
    Close,
    Quit,
}

/// A screen that the menu leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Custom,
    Party,
    Scores,
    Settings,
    Saves,
}

impl Menu {
    pub fn new(can_continue: bool, last: Choice, today: Date) -> Self {
        let focus = if can_continue { Item::Continue } else { Item::Game(last) };
        Self { focus, can_continue, saves: 0, today }
    }

    pub fn set_saves(&mut self, count: usize) {
        self.saves = count;
    }

    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Focus(item) => {
                self.focus = item;
                Action::None
            }
            Message::Choose(item) => {
                self.focus = item;

                match item {
                    Item::Continue => Action::Close,
                    Item::Game(Choice::Custom) => Action::Open(Page::Custom),
                    Item::Game(Choice::Party) => Action::Open(Page::Party),
                    Item::Game(choice) => Action::Play(choice),
                    Item::Autopilot => Action::Demonstrate,
                    Item::Scores => Action::Open(Page::Scores),
                    Item::Settings => Action::Open(Page::Settings),
                    Item::Saves => Action::Open(Page::Saves),
                }
            }
            Message::Back => Action::Close,
            Message::Quit => Action::Quit,
        }
    }

    pub fn keys(&self, profile: &Profile) -> Keymap<Message> {
        self.list(profile).keys("Choose").key(Key::Chord('q'), "Quit", Message::Quit).key(
            Key::Escape,
            "Back",
            Message::Back,
        )
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let heading = row![icon(ui, Shape::portrait(Seat::FIRST), 40.0), ui.heading("Snake")];
        let heading = heading.spacing(ui.px(8.0)).align_y(Center);

        page::view(ui, heading, self.list(profile).view(ui), self.keys(profile))
    }

    pub fn list(&self, profile: &Profile) -> List<Message> {
        List::new(&self.items(), self.focus, Message::Focus, |item| {
            let link = |label| Row::link(label, Message::Choose(item));

            match item {
                Item::Continue => link("Continue").icon(Symbol::Play),
                Item::Game(choice) => self.game_row(choice, profile),
                Item::Autopilot => link("Autopilot").icon(Symbol::Wheel),
                Item::Scores => link("Scores").icon(Symbol::Trophy),
                Item::Settings => link("Settings").icon(Symbol::Gear),
                Item::Saves => link("Saved runs").value(self.saves).icon(Symbol::Clock),
            }
        })
    }

    fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();

        if self.can_continue {
            items.push(Item::Continue);
        }
        items.extend(Mode::VARIANTS.iter().map(|&mode| Item::Game(Choice::Mode(mode))));
        items.extend([Choice::Daily, Choice::Custom, Choice::Party].map(Item::Game));
        items.extend([Item::Autopilot, Item::Scores, Item::Settings]);
        if self.saves > 0 {
            items.push(Item::Saves);
        }
        items
    }

    fn game_row(&self, choice: Choice, profile: &Profile) -> Row<Message> {
        let setup = profile.setup(choice, self.today);

        let icon = match choice {
            Choice::Mode(Mode::Classic) => Shape::Apple,
            Choice::Mode(Mode::Arcade) => Symbol::Bolt.into(),
            Choice::Mode(Mode::Chase) => Shape::Monster { gaze: Vector::ZERO },
            Choice::Daily => Symbol::Calendar.into(),
            Choice::Custom => Shape::Portal,
            Choice::Party => Shape::portrait(Seat::ALL[1]),
        };
        let (name, about) = match choice {
            Choice::Mode(mode) => (mode.to_string(), mode.about().into()),
            Choice::Daily => ("Daily".into(), format!("Today, for everyone: {}.", setup.details())),
            Choice::Custom => ("Custom".into(), "Your own board, maze and twists.".into()),
            Choice::Party => ("Party".into(), "Up to four snakes: friends or rivals.".into()),
        };

        let row = Row::link(name, Message::Choose(Item::Game(choice))).detail(about).icon(icon);
        match profile.scores.best(&setup) {
            Some(best) => row.value(format!("Best {}", bar::best_text(best, setup.mode))),
            None => row,
        }
    }
}
