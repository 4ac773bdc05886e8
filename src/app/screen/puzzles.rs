//! The puzzles to pick from: four sets of ten, and the player's own.

use super::action::{Action, Context, Response};
use super::parts::mazes;
use super::route::Route;
use crate::app::art::Symbol;
use crate::app::board::{Framing, Look, Scene, thumbnail};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::notice::Notice;
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::Depth;
use crate::app::widget::{ButtonKind, Ui, hint, icon, lettering, page};
use crate::app::words::puzzles as words;
use crate::game::Direction;
use crate::profile::{Drawing, Mark, Profile};
use crate::puzzle::{Level, Number, Puzzle, Set};
use crate::store::levels::{Listed, Listing};
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};
use std::mem;
use strum::VariantArray;

/// The index at which the player's own puzzles begin, on pages after the sets.
const FIRST_OWN: usize = Set::VARIANTS.len() * Set::SIZE;

#[derive(Debug)]
pub struct Puzzles {
    /// An index into the list of all cards.
    focus: usize,
    in_files: Vec<Listed>,
    /// How many were solved when it last showed. When there are more, the focus moves on.
    solved: usize,
}

#[derive(Debug, Clone)]
enum PuzzleCard {
    BuiltIn(Number),
    /// The card that opens the editor.
    New,
    /// A puzzle of the player's, with the name that tells it from the others.
    Own(Box<Listed>, String),
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(usize),
    Open(Route),
    NotOpen,
    Copy(Puzzle),
    Back,
    Listed(Listing),
}

impl Puzzles {
    /// Opens on the next puzzle of `set`, or else on the one that was left last, or else on the next to
    /// solve.
    pub fn new(set: Option<Set>, profile: &Profile) -> Self {
        let solved = profile.scores.marks().count(Mark::Tick);
        let mut screen = Self { focus: 0, in_files: Vec::new(), solved };
        let next = profile.scores.marks().next_after(None).map(|it| &it.built_in().puzzle);
        let of_set =
            set.and_then(|it| profile.scores.marks().unsolved(it).chain(it.numbers()).next());
        let left = profile.state.puzzles.last().map(|it| &it.puzzle);
        let wanted = of_set.map(|it| &it.built_in().puzzle).or(left).or(next);

        screen.focus =
            screen.cards(profile).iter().position(|it| it.puzzle() == wanted).unwrap_or(0);
        screen
    }

    pub fn appear(&mut self, context: Context<'_>) -> Response<Message> {
        let marks = context.profile.scores.marks();

        if mem::replace(&mut self.solved, marks.count(Mark::Tick)) < self.solved
            && let PuzzleCard::BuiltIn(number) = self.focused(context.profile)
            && let Some(next) = marks.next_after(Some(number))
        {
            self.focus = next.index();
        }
        mazes::list(context).map(|it| Message::Listed(it.puzzles())).into()
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Focus(index) => {
                self.focus = index;
                Action::CLICK.into()
            }
            Message::Open(route) => Action::open(route).into(),
            Message::NotOpen => Action::notify(Notice::PuzzleNotOpen).into(),
            Message::Copy(puzzle) => mazes::copy(Level::Puzzle(puzzle)).into(),
            Message::Back => Action::BACK.into(),
            Message::Listed(Listing { levels, faults }) => {
                self.in_files = levels;
                self.focus = self.focus.min(self.cards(context.profile).len() - 1);
                Vec::from_iter(faults.into_iter().map(Action::notify)).into()
            }
        }
    }

    pub fn keys(&self, Context { profile, ui, .. }: Context<'_>) -> Keymap<Message> {
        let (card, last) = (self.focused(profile), self.cards(profile).len() - 1);
        let (columns, index) = (columns(ui), self.focus % Set::SIZE);
        let mut keys = Keymap::new();

        // Off the top or the bottom of a page is the page before or after it.
        for direction in Direction::ALL {
            let to = match direction {
                Direction::Left => self.focus.saturating_sub(1),
                Direction::Right => self.focus + 1,
                Direction::Up => {
                    self.focus.saturating_sub(columns.min(index + 1 + (Set::SIZE - 1) % columns))
                }
                Direction::Down => self.focus + columns.min(Set::SIZE - index + index % columns),
            };
            keys = keys.key(Key::Arrow(direction), t!("move"), Message::Focus(to.min(last)));
        }

        let label = if let PuzzleCard::New = card { t!("puzzle-make") } else { t!("play") };
        keys = keys.for_keyboard().key(Role::Confirm, label, card.opening(profile));

        if let Some(puzzle) = card.puzzle().filter(|_| card.is_open(profile)) {
            let drawing = if let PuzzleCard::Own(own, _) = &card {
                own.drawing()
            } else {
                Drawing::of(&Level::Puzzle(puzzle.clone()))
            };
            keys = keys
                .key(Key::Tab, t!("pasted-edit"), Message::Open(Route::Editor(Some(drawing))))
                .key(Key::Chord('c'), t!("copy"), Message::Copy(puzzle.clone()));
        }
        keys.key(Role::Back, t!("back"), Message::Back)
    }

    pub fn depth(&self, ui: Ui) -> Depth {
        Depth::of(self.focus % Set::SIZE / columns(ui), Set::SIZE.div_ceil(columns(ui)))
    }

    pub fn title(&self, profile: &Profile) -> Vec<String> {
        let card = self.focused(profile);
        let state = match card.mark(profile) {
            Some(Mark::Star) => t!("mark-star"),
            Some(Mark::Tick) => t!("mark-solved"),
            None if card.is_open(profile) => t!("journey-open"),
            None => t!("journey-locked"),
        };
        vec![t!("puzzles").into(), t!("row-value", label = card.name(), value = state)]
    }

    pub fn view<'a>(&self, ui: Ui, context: Context<'a>) -> Element<'a, Message> {
        let (profile, gap) = (context.profile, ui.px(6.0));
        let (cards, first) = (self.cards(profile), self.focus - self.focus % Set::SIZE);
        let mut keys = self.keys(Context { ui, ..context });
        let play = keys.take(Role::Confirm).filter(|_| self.focused(profile).is_open(profile));

        let lines = (0..Set::SIZE).step_by(columns(ui)).map(|start| {
            let line = (start..start + columns(ui)).map(|index| match cards.get(first + index) {
                Some(card) if index < Set::SIZE => self.card(ui, first + index, card, profile),
                _ => space::horizontal().into(),
            });
            let height = if page::row_height(ui) == Fill { Fill } else { ui.px(96.0).into() };
            row(line).spacing(gap).height(height).into()
        });

        let details = self.details(ui, profile, play.map(|play| hint::primary(ui, play)));
        let content = column![
            self.tabs(ui, profile, cards.len()),
            page::with_details(ui, column(lines).spacing(gap), details)
        ];
        page::view(ui, t!("puzzles"), content.spacing(gap), keys)
    }

    /// The player's own are those in files, and those that were pasted and are half played.
    fn cards(&self, profile: &Profile) -> Vec<PuzzleCard> {
        let left = profile.state.puzzles.iter().filter(|it| Number::of(&it.puzzle).is_none());
        let left = left.map(|it| Listed { level: Level::Puzzle(it.puzzle.clone()), source: None });
        let left = left.filter(|it| self.in_files.iter().all(|other| other.level != it.level));

        let own = Vec::from_iter(left.chain(self.in_files.clone()));
        let own = own.iter().map(|it| PuzzleCard::Own(Box::new(it.clone()), mazes::name(it, &own)));
        Number::all().map(PuzzleCard::BuiltIn).chain([PuzzleCard::New]).chain(own).collect()
    }

    fn focused(&self, profile: &Profile) -> PuzzleCard {
        self.cards(profile).into_iter().nth(self.focus).unwrap_or(PuzzleCard::New)
    }

    /// The last turns the pages of the player's own.
    fn tabs<'a>(&self, ui: Ui, profile: &Profile, cards: usize) -> Element<'a, Message> {
        let (marks, page) = (profile.scores.marks(), self.focus / Set::SIZE);
        let sets = Set::VARIANTS.iter().map(|&set| {
            let solved = Set::SIZE - marks.unsolved(set).count();
            let first = set as usize * Set::SIZE;
            let next = marks.unsolved(set).next().map_or(first, |it| usize::from(u8::from(it)) - 1);
            (words::set(set), format!("{solved}/{}", Set::SIZE), set as usize == page, next)
        });
        let next_own = Some((page + 1) * Set::SIZE).filter(|it| (FIRST_OWN..cards).contains(it));
        let own = (
            t!("set-own"),
            (cards - FIRST_OWN - 1).to_string(),
            self.focus >= FIRST_OWN,
            next_own.unwrap_or(FIRST_OWN),
        );

        let tabs = sets.chain([own]).map(|(name, count, is_shown, focus)| {
            let name = ui.fit(ui.text(name, 14.0).line_height(1.15).wrapping(Wrapping::None));
            let words = column![name, ui.small(count).line_height(1.15)].align_x(Center);
            let kind = if is_shown { ButtonKind::Chosen } else { ButtonKind::Row };
            let button = ui
                .button(container(words).center_x(Fill), kind)
                .padding(ui.inset(4.0, if ui.is_touch() { 0.0 } else { 2.0 }));
            button.width(Fill).on_press(Message::Focus(focus)).into()
        });
        row(tabs).spacing(ui.px(if ui.is_cramped() { 2.0 } else { 4.0 })).into()
    }

    fn card<'a>(
        &self,
        ui: Ui,
        index: usize,
        card: &PuzzleCard,
        profile: &Profile,
    ) -> Element<'a, Message> {
        let picture = match card.puzzle() {
            Some(puzzle) if card.is_open(profile) => {
                let moves = profile.state.half_played(puzzle).map_or(&[][..], |it| &it.moves.0);
                let scene = Scene::still(&puzzle.game_after(moves), Look::of(profile));
                thumbnail(scene, Framing::Whole)
            }
            Some(_) => container(lettering(ui, "?", 30.0).class(Ink::Muted)).center(Fill).into(),
            None => container(lettering(ui, "+", 40.0).class(Ink::Accent)).center(Fill).into(),
        };

        let number = if let PuzzleCard::BuiltIn(number) = card { Some(number) } else { None };
        let ink = if card.is_open(profile) { Ink::Plain } else { Ink::Muted };
        let mark = card.mark(profile).map(|it| icon(ui, Symbol::of_mark(it), 22.0));
        let caption = row![number.map(|it| lettering(ui, it, 14.0).class(ink)), mark];
        let caption = container(caption.spacing(ui.px(4.0)).align_y(Center))
            .center_x(Fill)
            .center_y(ui.px(22.0));

        let is_focused = index == self.focus;
        ui.button(column![picture, caption], ButtonKind::row(is_focused))
            .padding(ui.px(6.0))
            .width(Fill)
            .height(Fill)
            .on_press(if is_focused { card.opening(profile) } else { Message::Focus(index) })
            .into()
    }

    fn details<'a>(
        &self,
        ui: Ui,
        profile: &Profile,
        play: Option<Element<'a, Message>>,
    ) -> Element<'a, Message> {
        let (card, marks) = (self.focused(profile), profile.scores.marks());
        let number = if let PuzzleCard::BuiltIn(number) = card { Some(number) } else { None };

        let about = match card {
            _ if !card.is_open(profile) => ui.muted(t!("notice-puzzle-not-open")),
            PuzzleCard::BuiltIn(number) => ui.text(words::idea(number), 14.0),
            PuzzleCard::New => ui.text(t!("puzzle-new-about"), 14.0),
            PuzzleCard::Own(..) => ui.text(t!("puzzle-aim"), 14.0),
        };
        let best = number
            .and_then(|it| marks.of(it))
            .map(|it| ui.text(t!("your-best", best = it.moves), 14.0).class(Ink::Gold));
        let par = number.map(|it| {
            let par = ui.text(t!("par", moves = it.built_in().par), 14.0).wrapping(Wrapping::None);
            row![icon(ui, Symbol::Star, 22.0), par].spacing(ui.px(3.0)).align_y(Center)
        });
        page::details(ui, (card.name(), best), about, container(par).into(), play)
    }
}

impl PuzzleCard {
    fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::BuiltIn(number) => Some(&number.built_in().puzzle),
            Self::Own(own, _) if let Level::Puzzle(puzzle) = &own.level => Some(puzzle),
            Self::New | Self::Own(..) => None,
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Own(_, name) => name.clone(),
            _ => self.puzzle().map_or(t!("puzzle-new").into(), words::name),
        }
    }

    /// A puzzle that a friend has sent stays open once it has been begun.
    fn is_open(&self, profile: &Profile) -> bool {
        let Self::BuiltIn(number) = self else { return true };
        profile.scores.marks().is_open(*number)
            || profile.state.half_played(&number.built_in().puzzle).is_some()
    }

    fn mark(&self, profile: &Profile) -> Option<Mark> {
        let Self::BuiltIn(number) = self else { return None };
        profile.scores.marks().of(*number).map(|solved| solved.mark)
    }

    fn opening(&self, profile: &Profile) -> Message {
        match self.puzzle() {
            _ if !self.is_open(profile) => Message::NotOpen,
            Some(puzzle) => Message::Open(Route::puzzle(puzzle.clone())),
            None => Message::Open(Route::Editor(Some(Drawing::blank_puzzle()))),
        }
    }
}

fn columns(ui: Ui) -> usize {
    if ui.is_narrow() && ui.is_tall() { 3 } else { 5 }
}
