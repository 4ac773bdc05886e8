//! Setting up a custom game or a party, beside a preview of its board.

use super::Action;
use crate::app::arena::{Effects, Emblem, Shape, Staging, arena, icon};
use crate::app::input::Input;
use crate::app::widget::Ui;
use crate::app::widget::list::{self, Focus, Gesture, Row, Value};
use crate::app::{Message, Profile};
use crate::game::{Game, Millis, Seat};
use crate::session::Moment;
use crate::setup::{self, APPLES, Maze, Setup, Skill, Speed, Twist, levels};
use crate::store::state::Choice;
use iced::widget::{column, container, row};
use iced::{Center, Element, Fill, FillPortion, Vector};
use std::cmp::Reverse;

const SIDES: [u32; 14] = [6, 8, 10, 12, 15, 18, 20, 24, 30, 40, 50, 60, 80, 100];
/// From slow to fast.
const STEPS: [u64; 9] = [400, 300, 240, 180, 135, 110, 90, 60, 40];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FormKind {
    Custom,
    Party,
}

#[derive(Debug)]
pub struct Form {
    pub focus: Focus,
    kind: FormKind,
    setup: Setup,
    preview: Result<Game, setup::Error>,
    mazes: Vec<Maze>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    Players,
    Rivals,
    Skill,
    Maze,
    Width,
    Height,
    Speed,
    Apples,
    Twist(Twist),
}

impl FormKind {
    fn choice(self) -> Choice {
        match self {
            Self::Custom => Choice::Custom,
            Self::Party => Choice::Party,
        }
    }
}

impl Form {
    pub fn new(kind: FormKind, profile: &Profile) -> Self {
        let setup = profile.setup(kind.choice());
        Self {
            focus: Focus(0),
            kind,
            preview: preview(&setup),
            setup,
            mazes: levels::built_in().collect(),
        }
    }

    pub fn offer(&mut self, mazes: Vec<Maze>) {
        self.mazes = mazes;
    }

    pub fn name(&self) -> &'static str {
        match self.kind {
            FormKind::Custom => "Custom",
            FormKind::Party => "Party",
        }
    }

    pub fn update(&mut self, input: Input, profile: &Profile) -> Option<Action> {
        let items = self.items();
        let (item, gesture) = self.focus.update(input, &items)?;

        if item == Item::Play {
            return (gesture == Gesture::Press && self.preview.is_ok())
                .then_some(Action::Choose(self.kind.choice()));
        }

        self.adjust(item, gesture);
        self.preview = preview(&self.setup);

        let mut state = Box::new(profile.state.clone());
        match self.kind {
            FormKind::Custom => state.custom = self.setup.clone(),
            FormKind::Party => state.party = self.setup.clone(),
        }
        Some(Action::Remember(state))
    }

    fn adjust(&mut self, item: Item, gesture: Gesture) {
        const SEATS: u8 = Seat::MAX as u8;
        let setup = &mut self.setup;
        let mut size = setup.board_size();

        match item {
            Item::Play => {}
            // Either count makes way for the other, so that there are two to four snakes.
            Item::Players => {
                setup.players = gesture.step(&[1, 2, 3, 4], setup.players).clamp(1, SEATS);
                setup.rivals =
                    setup.rivals.clamp(u8::from(setup.players == 1), SEATS - setup.players);
            }
            Item::Rivals => {
                setup.rivals = gesture.step(&[0, 1, 2, 3], setup.rivals).min(SEATS - 1);
                setup.players =
                    setup.players.clamp(1 + u8::from(setup.rivals == 0), SEATS - setup.rivals);
            }
            Item::Skill => setup.skill = gesture.cycle(&Skill::ALL, &setup.skill),
            Item::Maze => {
                let mut mazes = vec![None];
                for maze in self.mazes.iter().cloned().map(Some) {
                    if !mazes.contains(&maze) {
                        mazes.push(maze);
                    }
                }
                (setup.maze, setup.size) = (gesture.cycle(&mazes, &setup.maze), None);
            }
            Item::Width | Item::Height => {
                let side = if item == Item::Width { &mut size.width } else { &mut size.height };
                *side = gesture.step(&SIDES, *side);
                (setup.maze, setup.size) = (None, Some(size));
            }
            Item::Speed => {
                let step = gesture.step(&STEPS.map(Reverse), Reverse(setup.step().0)).0;
                let named = Speed::NAMED.into_iter().find(|speed| speed.step(setup.mode).0 == step);
                setup.speed = named.unwrap_or(Speed::Exact(Millis(step)));
            }
            Item::Apples => {
                setup.apples =
                    Some(gesture.step(&APPLES.collect::<Vec<_>>(), setup.apples.unwrap_or(1)));
            }
            Item::Twist(twist) => {
                if !setup.twists.remove(&twist) {
                    setup.twists.insert(twist);
                }
            }
        }
    }

    pub fn view<'a>(&self, ui: Ui, profile: &Profile) -> Element<'a, Message> {
        let (board, caption): (Element<'a, Message>, _) = match &self.preview {
            Ok(game) => {
                let scene =
                    Staging::new(Moment::still(game), &profile.settings, &Effects::default())
                        .scene();
                let best =
                    profile.scores.best(&self.setup).map(|best| format!("Best {}", best.score));
                let best = best.map(|best| ui.text(best, 16.0).color(ui.look.ui.gold));
                let tip = ui.muted("Drop a maze file on the window to play it.").size(ui.px(13.0));
                (arena(ui, scene), column![ui.text(self.setup.name(), 16.0), best, tip])
            }
            Err(error) => {
                let cause = ui
                    .text(format!("This cannot be played: {error}."), 15.0)
                    .color(ui.look.ui.alarm);
                (container(icon(ui, Shape::Crash, 64.0)).center(Fill).into(), column![cause])
            }
        };

        let top = row![board, caption.spacing(ui.px(6.0)).width(Fill)]
            .spacing(ui.px(12.0))
            .align_y(Center);
        let list = container(list::view(ui, self.rows(), self.focus)).height(FillPortion(5));

        ui.page(
            ui.heading(self.name()),
            column![top.height(FillPortion(3)), list].spacing(ui.px(8.0)),
            list::form_keys(ui),
        )
    }

    pub fn rows(&self) -> Vec<Row> {
        let setup = &self.setup;
        let row = |item| match item {
            Item::Play => Row::link("Play").emblem(Emblem::Play),
            Item::Players => Row::choice("Players", setup.players),
            Item::Rivals => Row::choice("Computer rivals", setup.rivals),
            Item::Skill => Row::choice("Their skill", setup.skill),
            Item::Maze => Row::choice("Maze", setup.maze.as_ref().map_or("None", Maze::name)),
            Item::Width => Row::choice("Width", setup.board_size().width),
            Item::Height => Row::choice("Height", setup.board_size().height),
            Item::Speed => Row::choice("Speed", list::capitalized(&setup.speed.to_string())),
            Item::Apples => Row::choice("Apples", setup.apples.unwrap_or(1)),
            Item::Twist(twist) => {
                Row::new(twist.to_string(), Value::Switch(setup.twists.contains(&twist)))
                    .detail(twist.about())
                    .icon(emblem(twist))
            }
        };

        self.items().into_iter().map(row).collect()
    }

    fn items(&self) -> Vec<Item> {
        let is_party = self.kind == FormKind::Party;
        let seats = [Item::Players, Item::Rivals, Item::Skill].into_iter().filter(|_| is_party);
        let twists = Twist::ALL.into_iter().filter(|&twist| !is_party || twist != Twist::Peaceful);

        ([Item::Play].into_iter().chain(seats))
            .chain([Item::Maze, Item::Width, Item::Height, Item::Speed, Item::Apples])
            .chain(twists.map(Item::Twist))
            .collect()
    }
}

/// On a fixed seed, so that only what was changed changes.
fn preview(setup: &Setup) -> Result<Game, setup::Error> {
    Ok(setup.validate()?.game(1))
}

fn emblem(twist: Twist) -> Shape {
    match twist {
        Twist::Wrap => Shape::Emblem(Emblem::Wrap),
        Twist::Walls => Shape::Wall { joins: [false; 4] },
        Twist::Portals => Shape::Portal,
        Twist::Bonus => Shape::Critter { steps_left: 3, steps: 4 },
        Twist::Poison => Shape::Toadstool,
        Twist::Peaceful => Shape::Emblem(Emblem::Heart),
        Twist::Speedup => Shape::Emblem(Emblem::Bolt),
        Twist::Monster => Shape::Monster { gaze: Vector::ZERO },
    }
}
