//! The gallery of twists. One press plays a twist, and ticking several combines them.

mod card;
mod demo;

use super::action::{Action, Context, Response};
use super::parts::start;
use super::route::{FormKind, Route};
use crate::app::board::{Look, Motion};
use crate::app::input::{Key, Keymap, Role, Shortcut};
use crate::app::language::{self, t};
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::{Depth, FOCUSED, scroll};
use crate::app::widget::{Ui, hint, page};
use crate::app::words;
use crate::game::Direction;
use crate::profile::{Entry, Profile};
use crate::setup::{Maze, Medal, Setup, Twist};
use card::{Shape, TwistCard};
use demo::Demo;
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use rand::seq::IndexedRandom;
use std::collections::BTreeSet;
use web_time::Instant;

/// The twists that change how one thinks come first.
const ORDER: [Twist; 16] = {
    use Twist::*;
    [
        Lasso, Swap, Mirror, Beads, Stone, Pairs, Wings, Crates, Wrap, Portals, Walls, Poison,
        Monster, Bonus, Speedup, Peaceful,
    ]
};

#[derive(Debug)]
pub struct Twists {
    /// The form that these twists are for. A party's twists are only ticked, and not played.
    kind: FormKind,
    focus: Twist,
    ticked: BTreeSet<Twist>,
    /// The twists' little games, in [`ORDER`]. Only the one in focus ever moves.
    demos: [Demo; 16],
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(Twist),
    /// A twist's card has been pressed.
    Press(Twist),
    Tick(Twist),
    Surprise,
    /// The ticked twists, or else the one in focus.
    Play,
    More,
    Back,
}

impl Twists {
    pub fn new(kind: FormKind, context: Context<'_>) -> Self {
        let setup = stored(kind, context.profile);
        let mut ticked = setup.twists.clone();
        ticked.retain(|&twist| twist != Twist::Wrap || !brings_wrap(setup));

        let focus = ORDER.into_iter().find(|twist| ticked.contains(twist)).unwrap_or(ORDER[0]);
        // A twist that was played by itself took one press, and so will the next.
        if kind == FormKind::Custom && ticked.len() == 1 {
            ticked.clear();
        }

        let mut twists = Self { kind, focus, ticked, demos: ORDER.map(Demo::of) };
        twists.focus_on(focus, context);
        twists
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let profile = context.profile;

        match message {
            Message::Focus(twist) if twist == self.focus => return Response::default(),
            Message::Focus(twist) => {
                self.focus_on(twist, context);
                return Action::CLICK.into();
            }
            Message::Press(twist) if !self.is_combining() => {
                self.focus = twist;
                return self.update(Message::Play, context);
            }
            Message::Press(twist) | Message::Tick(twist) => {
                if !self.ticked.remove(&twist) && self.combined(profile).clash(twist).is_none() {
                    self.ticked.insert(twist);
                }
                self.focus_on(twist, context);
            }
            Message::Surprise => {
                let pair = self.surprise(profile).unwrap_or([self.focus; 2]);
                self.ticked = pair.into();
                self.focus_on(pair[0], context);
            }
            Message::Play => return start::own(self.kind, &self.to_play(profile), context).into(),
            Message::More => {
                return vec![self.remember(context), Action::open(Route::Form(self.kind))].into();
            }
            Message::Back => return Action::BACK.into(),
        }
        vec![self.remember(context), Action::CLICK].into()
    }

    pub fn keys(&self, ui: Ui) -> Keymap<Message> {
        let columns = Shape::of(ui).columns;
        let focus =
            |shift: usize| Message::Focus(ORDER[(index_of(self.focus) + shift) % ORDER.len()]);
        let is_custom = self.kind == FormKind::Custom;

        let keys = Keymap::new()
            .hidden(Key::Arrow(Direction::Left), focus(ORDER.len() - 1))
            .hidden(Key::Arrow(Direction::Right), focus(1))
            .hidden(Key::Arrow(Direction::Up), focus(ORDER.len() - columns))
            .hidden(Key::Arrow(Direction::Down), focus(columns))
            .key(Key::Letter('t'), t!("twists-tick"), Message::Tick(self.focus))
            .for_keyboard();

        // After a touch no card is in focus, and one is played by pressing it.
        let can_play = self.is_combining() || !ui.is_touch();
        keys.with(can_play.then(|| Shortcut::new(Role::Confirm, t!("play"), Message::Play)))
            .key(Key::Letter('r'), t!("twists-surprise"), Message::Surprise)
            .with(is_custom.then(|| Shortcut::new(Key::Tab, t!("form-more"), Message::More)))
            .key(Role::Back, t!("back"), Message::Back)
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let (shape, gap, combined) = (Shape::of(ui), ui.px(5.0), self.combined(profile));
        let card = |&twist: &Twist| {
            let clash = combined.clash(twist).map(|it| words::faults::setup(&it.into()));
            let card = TwistCard {
                twist,
                scene: self.demos[index_of(twist)].scene(Look { place: None, ..Look::of(profile) }),
                reason: clash.map(|reason| language::capitalized(&reason) + "."),
                medal: self.medal(twist, profile),
                is_ticked: self.ticked.contains(&twist),
                is_focused: twist == self.focus,
            };
            card.view(ui, shape)
        };

        let rows =
            ORDER.chunks(shape.columns).map(|it| row(it.iter().map(card)).spacing(gap).into());
        let grid = column(rows).spacing(gap);
        let grid = if shape.height == Fill { grid.into() } else { scroll(ui, FOCUSED, grid) };

        let (mut keys, setup) = (self.keys(ui), self.to_play(profile));
        let footer = keys.take(Role::Confirm).map(|play| {
            let best = profile
                .scores
                .best(&setup)
                .map(|it| t!("your-best", best = words::figure(it, &setup)));
            let game = words::facts([words::rules(&setup)].into_iter().chain(best));
            let game = container(ui.fit(ui.text(game, 15.0).class(Ink::Gold))).width(Fill);
            row![game, hint::primary(ui, play)].spacing(gap).align_y(Center)
        });

        let content = column![container(grid).height(Fill), footer].spacing(gap);
        page::wide_view(ui, t!("twists"), content, keys)
    }

    pub fn title(&self, profile: &Profile) -> Vec<String> {
        let state = match self.combined(profile).clash(self.focus) {
            Some(clash) => words::faults::setup(&clash.into()),
            None if self.ticked.contains(&self.focus) => t!("on").into(),
            None => t!("off").into(),
        };
        let focus = t!("row-value", label = words::twist(self.focus).0, value = state);
        let medal = self.medal(self.focus, profile).map(|it| words::medal(it).into());
        [t!("twists").into(), focus].into_iter().chain(medal).collect()
    }

    pub fn depth(&self, ui: Ui) -> Depth {
        let columns = Shape::of(ui).columns;
        Depth::of(index_of(self.focus) / columns, ORDER.len() / columns)
    }

    pub fn is_moving(&self) -> bool {
        self.demos[index_of(self.focus)].is_moving()
    }

    pub fn tick(&mut self, now: Instant) {
        self.demos[index_of(self.focus)].tick(now);
    }

    fn focus_on(&mut self, twist: Twist, context: Context<'_>) {
        self.demos[index_of(self.focus)] = Demo::of(self.focus);
        self.focus = twist;

        if Motion::of(context.settings()) == Motion::Smooth {
            self.demos[index_of(twist)].rewind();
        }
    }

    fn is_combining(&self) -> bool {
        self.kind == FormKind::Party || !self.ticked.is_empty()
    }

    /// The board, the speed and the rest of what is behind More, with these twists.
    fn with(&self, twists: impl IntoIterator<Item = Twist>, profile: &Profile) -> Setup {
        let setup = stored(self.kind, profile);
        let twists = twists.into_iter().chain(brings_wrap(setup).then_some(Twist::Wrap));
        Setup { twists: twists.collect(), ..setup.clone() }
    }

    fn combined(&self, profile: &Profile) -> Setup {
        self.with(self.ticked.iter().copied(), profile)
    }

    fn to_play(&self, profile: &Profile) -> Setup {
        if self.is_combining() { self.combined(profile) } else { self.with([self.focus], profile) }
    }

    /// What cannot be played is never stored.
    fn remember(&self, context: Context<'_>) -> Action {
        let setup = self.combined(context.profile);
        context.remember(|state| {
            if setup.validate().is_ok() {
                self.kind.store(&setup, state);
            }
        })
    }

    /// The medal of the table that one press on the twist would play for.
    fn medal(&self, twist: Twist, profile: &Profile) -> Option<Medal> {
        let entries = &profile.scores.table(&self.with([twist], profile))?.entries;
        Medal::of_foods(entries.iter().map(Entry::foods).max()?)
    }

    /// Two that can be played together. Peaceful is left out, since it takes the edge off any other.
    fn surprise(&self, profile: &Profile) -> Option<[Twist; 2]> {
        const DRAWS: usize = 50;

        let mut draws = (0..DRAWS).filter_map(|_| ORDER.sample_array(&mut rand::rng()));
        draws.find(|pair: &[Twist; 2]| {
            !pair.contains(&Twist::Peaceful)
                && self.ticked != (*pair).into()
                && self.with(*pair, profile).validate().is_ok()
        })
    }
}

fn stored(kind: FormKind, profile: &Profile) -> &Setup {
    if kind == FormKind::Party { &profile.state.party } else { &profile.state.custom }
}

fn index_of(twist: Twist) -> usize {
    ORDER.iter().position(|&it| it == twist).unwrap_or_default()
}

fn brings_wrap(setup: &Setup) -> bool {
    setup.maze.as_ref().is_some_and(Maze::wraps)
}
