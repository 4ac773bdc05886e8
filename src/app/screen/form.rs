//! Setting up a custom game or a party, beside a preview of its board.

use crate::app::art::{Shape, Symbol};
use crate::app::board::{self, Scene};
use crate::app::input::{Key, Keymap};
use crate::app::theme::{Element, Ink};
use crate::app::widget::list::capitalized;
use crate::app::widget::{List, Row, Step, Ui, icon, page};
use crate::game::{Game, Millis, Seat};
use crate::profile::{Profile, State};
use crate::setup::{self, APPLES, Choice, Maze, Setup, Skill, Speed, Twist, levels};
use iced::widget::{column, container, row};
use iced::{Center, Fill, FillPortion, Vector};
use std::cmp::Reverse;
use strum::VariantArray;

const SIDES: [u32; 14] = [6, 8, 10, 12, 15, 18, 20, 24, 30, 40, 50, 60, 80, 100];
/// From slow to fast.
const STEPS: [u64; 9] = [400, 300, 240, 180, 135, 110, 90, 60, 40];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Custom,
    Party,
}

#[derive(Debug)]
pub struct Form {
    focus: Item,
    kind: Kind,
    setup: Setup,
    preview: Result<Game, setup::Error>,
    mazes: Vec<Maze>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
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

#[derive(Debug, Clone)]
pub enum Message {
    Focus(Item),
    Change(Item, Step),
    Play,
    Back,
}

#[derive(Debug)]
pub enum Action {
    None,
    Remember(Kind, Box<Setup>),
    Play(Choice),
    Close,
}

impl Kind {
    /// Where this form's setup is remembered.
    pub fn setup_mut(self, state: &mut State) -> &mut Setup {
        match self {
            Self::Custom => &mut state.custom,
            Self::Party => &mut state.party,
        }
    }

    fn choice(self) -> Choice {
        match self {
            Self::Custom => Choice::Custom,
            Self::Party => Choice::Party,
        }
    }
}

impl Form {
    pub fn new(kind: Kind, setup: Setup) -> Self {
        let mazes = levels::built_in().collect();
        Self { focus: Item::Play, kind, preview: preview(&setup), setup, mazes }
    }

    pub fn set_mazes(&mut self, mazes: Vec<Maze>) {
        self.mazes = mazes;
    }

    pub fn name(&self) -> &'static str {
        match self.kind {
            Kind::Custom => "Custom",
            Kind::Party => "Party",
        }
    }

    pub fn update(&mut self, message: Message) -> Action {
        match message {
            Message::Focus(item) => {
                self.focus = item;
                Action::None
            }
            Message::Change(item, step) => {
                self.focus = item;
                self.adjust(item, step);
                self.preview = preview(&self.setup);
                Action::Remember(self.kind, Box::new(self.setup.clone()))
            }
            Message::Play if self.preview.is_ok() => Action::Play(self.kind.choice()),
            Message::Play => Action::None,
            Message::Back => Action::Close,
        }
    }

    pub fn keys(&self) -> Keymap<Message> {
        self.list().keys("Choose").key(Key::Escape, "Back", Message::Back)
    }

    fn adjust(&mut self, item: Item, step: Step) {
        const SEATS: u8 = Seat::MAX as u8;
        let setup = &mut self.setup;
        let mut size = setup.board_size();

        match item {
            Item::Play => {}
            // Either count makes way for the other, so that there are two to four snakes.
            Item::Players => {
                setup.players = step.along(&[1, 2, 3, 4], setup.players).clamp(1, SEATS);
                setup.rivals =
                    setup.rivals.clamp(u8::from(setup.players == 1), SEATS - setup.players);
            }
            Item::Rivals => {
                setup.rivals = step.along(&[0, 1, 2, 3], setup.rivals).min(SEATS - 1);
                setup.players =
                    setup.players.clamp(1 + u8::from(setup.rivals == 0), SEATS - setup.rivals);
            }
            Item::Skill => setup.skill = step.among(Skill::VARIANTS, &setup.skill),
            Item::Maze => {
                let mut mazes = vec![None];
                for maze in self.mazes.iter().cloned().map(Some) {
                    if !mazes.contains(&maze) {
                        mazes.push(maze);
                    }
                }
                (setup.maze, setup.size) = (step.among(&mazes, &setup.maze), None);
            }
            Item::Width | Item::Height => {
                let side = if item == Item::Width { &mut size.width } else { &mut size.height };
                *side = step.along(&SIDES, *side);
                (setup.maze, setup.size) = (None, Some(size));
            }
            Item::Speed => {
                let millis = step.along(&STEPS.map(Reverse), Reverse(setup.step().0)).0;
                let named =
                    Speed::NAMED.into_iter().find(|speed| speed.step(setup.mode).0 == millis);
                setup.speed = named.unwrap_or(Speed::Exact(Millis(millis)));
            }
            Item::Apples => {
                setup.apples =
                    Some(step.along(&APPLES.collect::<Vec<_>>(), setup.apples.unwrap_or(1)));
            }
            Item::Twist(twist) => {
                if !setup.twists.remove(&twist) {
                    setup.twists.insert(twist);
                }
            }
        }
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let (board, caption): (Element<'_, Message>, _) = match &self.preview {
            Ok(game) => {
                let best =
                    profile.scores.best(&self.setup).map(|best| format!("Best {}", best.score));
                let best = best.map(|best| ui.text(best, 16.0).class(Ink::Gold));
                let tip = ui.muted("Drop a maze file on the window to play it.").size(ui.px(13.0));
                (
                    board::view(ui, Scene::still(game, &profile.settings)),
                    column![ui.text(self.setup.name(), 16.0), best, tip],
                )
            }
            Err(error) => {
                let cause =
                    ui.text(format!("This cannot be played: {error}."), 15.0).class(Ink::Alarm);
                (container(icon(ui, Shape::Crash, 64.0)).center(Fill).into(), column![cause])
            }
        };

        let top = row![board, caption.spacing(ui.px(6.0)).width(Fill)]
            .spacing(ui.px(12.0))
            .align_y(Center);
        let list = container(self.list().view(ui)).height(FillPortion(5));
        let content = column![top.height(FillPortion(3)), list].spacing(ui.px(8.0));

        page::view(ui, ui.heading(self.name()), content, self.keys())
    }

    pub fn list(&self) -> List<Message> {
        let setup = &self.setup;

        List::new(&self.items(), self.focus, Message::Focus, |item| {
            let change = |step| Message::Change(item, step);

            match item {
                Item::Play => Row::link("Play", Message::Play).icon(Symbol::Play),
                Item::Players => Row::choice("Players", setup.players, change),
                Item::Rivals => Row::choice("Computer rivals", setup.rivals, change),
                Item::Skill => Row::choice("Their skill", setup.skill, change),
                Item::Maze => {
                    Row::choice("Maze", setup.maze.as_ref().map_or("None", Maze::name), change)
                }
                Item::Width => Row::choice("Width", setup.board_size().width, change),
                Item::Height => Row::choice("Height", setup.board_size().height, change),
                Item::Speed => Row::choice("Speed", capitalized(setup.speed), change),
                Item::Apples => Row::choice("Apples", setup.apples.unwrap_or(1), change),
                Item::Twist(twist) => Row::switch(
                    twist.to_string(),
                    setup.twists.contains(&twist),
                    change(Step::Cycle),
                )
                .detail(twist.about())
                .icon(twist_icon(twist)),
            }
        })
    }

    fn items(&self) -> Vec<Item> {
        let mut items =
            vec![Item::Play, Item::Maze, Item::Width, Item::Height, Item::Speed, Item::Apples];
        items.extend(Twist::VARIANTS.iter().copied().map(Item::Twist));

        if self.kind == Kind::Party {
            items.splice(1..1, [Item::Players, Item::Rivals, Item::Skill]);
            items.retain(|&item| item != Item::Twist(Twist::Peaceful));
        }
        items
    }
}

/// On a fixed seed, so that only what was changed changes.
fn preview(setup: &Setup) -> Result<Game, setup::Error> {
    Ok(setup.validate()?.game(1))
}

fn twist_icon(twist: Twist) -> Shape {
    match twist {
        Twist::Wrap => Shape::Symbol(Symbol::Wrap),
        Twist::Walls => Shape::Wall { joins: [false; 4] },
        Twist::Portals => Shape::Portal,
        Twist::Bonus => Shape::Critter { steps_left: 3, steps: 4 },
        Twist::Poison => Shape::Toadstool,
        Twist::Peaceful => Shape::Symbol(Symbol::Heart),
        Twist::Speedup => Shape::Symbol(Symbol::Bolt),
        Twist::Monster => Shape::Monster { gaze: Vector::ZERO },
    }
}
