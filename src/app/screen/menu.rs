//! The menu of games and other screens.

use super::{Action, FormKind, Page, bar};
use crate::app::arena::{Emblem, Shape, icon};
use crate::app::input::{Command, Input};
use crate::app::widget::Ui;
use crate::app::widget::list::{self, Focus, Gesture, Row, Value};
use crate::app::{Message, Profile};
use crate::game::Seat;
use crate::setup::Mode;
use crate::store::saves::Listing;
use crate::store::state::Choice;
use iced::widget::row;
use iced::{Center, Element, Vector};

#[derive(Debug)]
pub struct Menu {
    pub focus: Focus,
    /// Whether a run is waiting on the board.
    can_continue: bool,
    saves: Vec<Listing>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Game(Choice),
    Autopilot,
    Scores,
    Settings,
    Saves,
}

impl Menu {
    pub fn new(can_continue: bool, last: Choice) -> Self {
        let mut menu = Self { focus: Focus(0), can_continue, saves: Vec::new() };

        if !can_continue {
            menu.focus.0 =
                menu.items().iter().position(|&item| item == Item::Game(last)).unwrap_or(0);
        }
        menu
    }

    pub fn offer(&mut self, saves: Vec<Listing>) {
        self.saves = saves;
    }

    pub fn update(&mut self, input: Input) -> Option<Action> {
        let items = self.items();
        let (item, Gesture::Press) = self.focus.update(input, &items)? else { return None };

        Some(match item {
            Item::Continue => Action::Back,
            Item::Game(Choice::Custom) => Action::Open(Page::Form(FormKind::Custom)),
            Item::Game(Choice::Party) => Action::Open(Page::Form(FormKind::Party)),
            Item::Game(choice) => Action::Choose(choice),
            Item::Autopilot => Action::Demonstrate,
            Item::Scores => Action::Open(Page::Scores),
            Item::Settings => Action::Open(Page::Settings),
            Item::Saves => Action::Open(Page::Saves(self.saves.clone())),
        })
    }

    pub fn view<'a>(&self, ui: Ui, profile: &Profile) -> Element<'a, Message> {
        let heading = row![icon(ui, Shape::portrait(Seat::FIRST), 40.0), ui.heading("Snake")];
        let keys =
            list::keys(ui, "Choose").into_iter().chain([ui.shortcut(("Q", "Quit", Command::Quit))]);

        ui.page(
            heading.spacing(ui.px(8.0)).align_y(Center),
            list::view(ui, self.rows(profile), self.focus),
            keys,
        )
    }

    pub fn rows(&self, profile: &Profile) -> Vec<Row> {
        let row = |item| match item {
            Item::Continue => Row::link("Continue").emblem(Emblem::Play),
            Item::Game(choice) => game_row(choice, profile),
            Item::Autopilot => Row::link("Autopilot").emblem(Emblem::Wheel),
            Item::Scores => Row::link("Scores").emblem(Emblem::Trophy),
            Item::Settings => Row::link("Settings").emblem(Emblem::Gear),
            Item::Saves => Row::new("Saved runs", Value::Text(self.saves.len().to_string()))
                .emblem(Emblem::Clock),
        };

        self.items().into_iter().map(row).collect()
    }

    /// The saved runs come last, since they arrive late and must not move the focus.
    fn items(&self) -> Vec<Item> {
        let games = Mode::ALL.map(Choice::Mode).into_iter().chain([
            Choice::Daily,
            Choice::Custom,
            Choice::Party,
        ]);

        (self.can_continue.then_some(Item::Continue).into_iter())
            .chain(games.map(Item::Game))
            .chain([Item::Autopilot, Item::Scores, Item::Settings])
            .chain((!self.saves.is_empty()).then_some(Item::Saves))
            .collect()
    }
}

fn game_row(choice: Choice, profile: &Profile) -> Row {
    let setup = profile.setup(choice);

    let (icon, name, about) = match choice {
        Choice::Mode(mode) => {
            let icon = match mode {
                Mode::Classic => Shape::Apple,
                Mode::Arcade => Shape::Emblem(Emblem::Bolt),
                Mode::Chase => Shape::Monster { gaze: Vector::ZERO },
            };
            (icon, mode.to_string(), mode.about().to_owned())
        }
        Choice::Daily => (
            Shape::Emblem(Emblem::Calendar),
            "Daily".into(),
            format!("Today, for everyone: {}.", setup.details()),
        ),
        Choice::Custom => {
            (Shape::Portal, "Custom".into(), "Your own board, maze and twists.".into())
        }
        Choice::Party => (
            Shape::portrait(Seat::ALL[1]),
            "Party".into(),
            "Up to four snakes: friends or rivals.".into(),
        ),
    };

    let best =
        profile.scores.best(&setup).map(|best| bar::best_text(best, setup.mode == Mode::Chase));
    Row::new(name, best.map_or(Value::None, |best| Value::Text(format!("Best {best}"))))
        .detail(about)
        .icon(icon)
}
