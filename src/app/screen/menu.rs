//! The menu of games and other screens.

mod card;

use super::action::{Action, Context, Response};
use super::parts::start;
use super::route::{FormKind, Route};
use crate::app::art::Symbol;
use crate::app::board::Look;
use crate::app::input::{Key, Keymap, Role, Shortcut};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::{FOCUSED, scroll};
use crate::app::widget::{ButtonKind, List, Row, Step, Ui, hint, icon, lettering, logo};
use crate::game::Direction;
use crate::platform;
use crate::session::Session;
use crate::setup::{Choice, Mode, Plan};
use card::GameCard;
use iced::Task;
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row};
use iced::{Center, Fill, FillPortion};

/// The menu's cards, column by column.
const CARDS: [Item; 9] = [
    Item::Game(Choice::Journey),
    Item::Game(Choice::Mode(Mode::Classic)),
    Item::Game(Choice::Mode(Mode::Arcade)),
    Item::Game(Choice::Mode(Mode::Chase)),
    Item::Game(Choice::Sprint),
    Item::Game(Choice::Daily),
    Item::Game(Choice::Custom),
    Item::Game(Choice::Party),
    Item::Puzzles,
];
const ROWS: usize = 3;

#[derive(Debug)]
pub struct Menu {
    focus: Item,
    /// Whether a run is waiting on the board.
    can_continue: bool,
    saves: usize,
    /// What the autopilot would play.
    on_board: Plan,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    Game(Choice),
    Puzzles,
    Editor,
    Autopilot,
    Scores,
    Settings,
    Saves,
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(Item),
    Choose(Item),
    Paste,
    Back,
    Quit,
    SavesCounted(usize),
}

impl Menu {
    pub fn new(board: &Session, context: Context<'_>) -> Self {
        let can_continue = board.is_under_way();
        let focus = if can_continue { Item::Continue } else { Item::Game(context.state().choice) };
        Self { focus, can_continue, saves: 0, on_board: board.plan().clone() }
    }

    pub fn appear(&self, context: Context<'_>) -> Response<Message> {
        Task::perform(context.files.clone().saved_runs(), |runs| Message::SavesCounted(runs.len()))
            .into()
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Focus(item) => {
                self.focus = item;
                Action::CLICK.into()
            }
            Message::Choose(item) => {
                self.focus = item;

                let route = match item {
                    Item::Continue => return Action::BACK.into(),
                    Item::Autopilot => return start::demonstration(&self.on_board).into(),
                    Item::Game(Choice::Journey) => Route::Journey,
                    Item::Game(Choice::Custom) => Route::Twists(FormKind::Custom),
                    Item::Game(Choice::Party) => Route::Form(FormKind::Party),
                    Item::Game(choice) => return start::choice(choice, context).into(),
                    Item::Puzzles => Route::Puzzles(None),
                    Item::Editor => Route::Editor(None),
                    Item::Scores => Route::Scores,
                    Item::Settings => Route::Settings,
                    Item::Saves => Route::Saves,
                };
                Action::open(route).into()
            }
            Message::SavesCounted(saves) => {
                self.saves = saves;
                if self.focus == Item::Saves && saves == 0 {
                    self.focus = Item::Settings;
                }
                Response::default()
            }
            Message::Paste => Action::Paste.into(),
            Message::Back => Action::BACK.into(),
            Message::Quit => Action::Quit.into(),
        }
    }

    pub fn keys(&self, context: Context<'_>) -> Keymap<Message> {
        Keymap::new()
            .key(
                Key::Arrow(Direction::Left),
                t!("move"),
                Message::Focus(self.beside(Direction::Left)),
            )
            .key(
                Key::Arrow(Direction::Right),
                t!("move"),
                Message::Focus(self.beside(Direction::Right)),
            )
            .and(self.list(context).keys(t!("choose")))
            .for_keyboard()
            .key(Key::Chord('v'), t!("paste"), Message::Paste)
            .and(
                Keymap::new()
                    .with(
                        platform::CAN_QUIT
                            .then(|| Shortcut::new(Key::Chord('q'), t!("quit"), Message::Quit)),
                    )
                    .for_keyboard(),
            )
            .key(Role::Back, t!("back"), Message::Back)
    }

    /// The games stand three by three, and only the one in focus says what it is. On a small phone they scroll.
    pub fn view(&self, ui: Ui, context: Context<'_>) -> Element<'_, Message> {
        let gap = ui.px(if ui.is_cramped() { 6.0 } else { 8.0 });
        let is_beside = ui.window.width > 1.35 * ui.window.height;

        let rows = match ui.window.width {
            width if ui.is_touch() && width < ui.px(380.0) => CARDS.len().div_ceil(2),
            width if ui.is_cramped() && width >= ui.px(740.0) => 2,
            _ => ROWS,
        };
        let height = if ui.is_cramped() {
            ((ui.window.height - 3.8 * ui.target()) / rows as f32).max(ui.px(84.0)).into()
        } else {
            Fill
        };
        let columns = CARDS.chunks(rows).map(|cards| {
            let cards = cards.iter().map(|&item| {
                let card = self.card(item, context).view(ui, Look::of(context.profile));
                let button =
                    ui.button(card, ButtonKind::row(self.focus == item)).padding(gap - ui.px(1.0));
                button.width(Fill).height(height).on_press(Message::Choose(item)).into()
            });
            column(cards).spacing(gap).into()
        });

        let about = CARDS.contains(&self.focus).then(|| self.card(self.focus, context).about);
        let about = (!ui.is_touch()).then(|| {
            container(ui.fit(ui.muted(about.unwrap_or_default()).center()))
                .center_x(Fill)
                .center_y(ui.px(20.0))
        });
        let cards = column![row(columns).spacing(gap), about].spacing(gap / 2.0);
        let logo = container(logo(Look::of(context.profile).fill()));
        let mut resume = self.can_continue.then(|| self.continue_button(ui));

        // A row has as many tools as leaves each room for its name.
        let tools = self.tools();
        let across = match (is_beside, ui.is_narrow()) {
            (true, _) if ui.is_cramped() => {
                if ui.window.width < ui.px(700.0) {
                    3
                } else {
                    tools.len()
                }
            }
            (true, _) => 1 + usize::from(ui.is_low()),
            (false, true) if ui.window.width < ui.px(350.0) => 2,
            (false, true) => tools.len().div_ceil(2),
            (false, false) => tools.len(),
        };
        let tools = column(tools.chunks(across).map(|tools| {
            row(tools.iter().map(|&item| self.tool_button(ui, item))).spacing(gap).into()
        }));

        let content: Element<'_, Message> = if ui.is_cramped() {
            container(scroll(ui, FOCUSED, column![cards, tools.spacing(gap)].spacing(gap)))
                .height(Fill)
                .into()
        } else if is_beside {
            let side = column![logo, resume.take(), tools.spacing(gap)].spacing(gap);
            row![side.width(FillPortion(1)), cards.width(FillPortion(2))].spacing(2.0 * gap).into()
        } else {
            let (logo, cards) = (logo.height(FillPortion(2)), cards.height(FillPortion(9)));
            column![logo, resume.take(), cards, tools.spacing(gap)].spacing(gap).into()
        };

        let mut keys = self.keys(context);
        let back = keys.take(Role::Back).map(|back| hint::button(ui, back));
        if !ui.is_wide() {
            keys.take(Role::Confirm);
        }
        let last = match resume {
            Some(resume) => row(hint::each(ui, keys)).push(resume),
            None => row![hint::all(ui, 1, keys)],
        };

        column![content, last.push(back).spacing(ui.button_gap())]
            .spacing(if ui.is_touch() { gap } else { ui.px(4.0) })
            .padding([
                ui.px(if ui.is_low() || ui.is_cramped() { 6.0 } else { 12.0 }),
                ui.px(if ui.is_wide() && !ui.is_cramped() { 16.0 } else { 8.0 }),
            ])
            .into()
    }

    /// The menu as a list, in which up and down go through every item in order.
    pub fn list(&self, context: Context<'_>) -> List<Message> {
        let mut items = if self.can_continue { vec![Item::Continue] } else { Vec::new() };
        items.extend(CARDS);
        items.extend(self.tools());

        List::new(&items, self.focus, Message::Focus, |item| match item {
            Item::Game(_) => Row::link(self.card(item, context).title(), Message::Choose(item)),
            Item::Saves => Row::link(item.label(), Message::Choose(item)).value(self.saves),
            _ => Row::link(item.label(), Message::Choose(item)),
        })
    }

    /// Where left or right leads: to the next column of games, or to the next tool.
    fn beside(&self, direction: Direction) -> Item {
        if let Some(index) = CARDS.iter().position(|&item| item == self.focus) {
            let shift = if direction == Direction::Left { CARDS.len() - ROWS } else { ROWS };
            return CARDS[(index + shift) % CARDS.len()];
        }
        if self.focus == Item::Continue {
            return self.focus;
        }

        let step = if direction == Direction::Left { Step::Previous } else { Step::Next };
        step.among(&self.tools(), &self.focus)
    }

    fn card(&self, item: Item, context: Context<'_>) -> GameCard {
        match item {
            Item::Game(choice) => GameCard::new(choice, context.profile, context.today),
            _ => GameCard::of_puzzles(context.profile),
        }
    }

    fn tools(&self) -> Vec<Item> {
        let mut tools = vec![Item::Editor, Item::Autopilot, Item::Scores, Item::Settings];

        if self.saves > 0 {
            tools.push(Item::Saves);
        }
        tools
    }

    fn tool_button<'a>(&self, ui: Ui, item: Item) -> Element<'a, Message> {
        let label = ui.fit(ui.text(item.label(), 14.0).wrapping(Wrapping::None));
        let content = row![ui.is_wide().then(|| icon(ui, item.symbol(), 20.0)), label];

        ui.button(
            container(content.spacing(ui.px(4.0)).align_y(Center)).center_x(Fill),
            ButtonKind::row(self.focus == item),
        )
        .padding(ui.inset(10.0, 0.0))
        .width(Fill)
        .on_press(Message::Choose(item))
        .into()
    }

    fn continue_button<'a>(&self, ui: Ui) -> Element<'a, Message> {
        let item = Item::Continue;
        let content = row![
            (!ui.is_cramped()).then(|| icon(ui, item.symbol(), 22.0)),
            lettering(ui, item.label(), 18.0).class(Ink::Accent)
        ];

        ui.button(
            container(content.spacing(ui.px(8.0)).align_y(Center)).center_x(Fill),
            ButtonKind::row(self.focus == item),
        )
        .padding(ui.inset(9.0, 4.0))
        .on_press(Message::Choose(item))
        .into()
    }
}

impl Item {
    fn label(self) -> &'static str {
        match self {
            Self::Continue => t!("menu-continue"),
            Self::Game(_) => t!("play"),
            Self::Puzzles => t!("puzzles"),
            Self::Editor => t!("editor"),
            Self::Autopilot => t!("autopilot"),
            Self::Scores => t!("scores"),
            Self::Settings => t!("settings"),
            Self::Saves => t!("saves"),
        }
    }

    fn symbol(self) -> Symbol {
        match self {
            Self::Continue | Self::Game(_) | Self::Puzzles => Symbol::Play,
            Self::Editor => Symbol::Pencil,
            Self::Autopilot => Symbol::Wheel,
            Self::Scores => Symbol::Trophy,
            Self::Settings => Symbol::Gear,
            Self::Saves => Symbol::Clock,
        }
    }
}
