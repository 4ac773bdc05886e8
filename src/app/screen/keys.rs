//! Choosing the steering keys.

use super::action::{Action, Context, Response};
use crate::app::art::{self, Shape};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{List, Picture, Row, Step, Ui, icon, page};
use crate::app::words;
use crate::game::{Direction, Seat};
use crate::profile::{Bindings, Conflict, KeyCode, Profile, Settings, Slot};
use iced::widget::{column, container, row};
use iced::{Center, Fill};

#[derive(Debug)]
pub struct Keys {
    focus: Item,
    seat: Seat,
    state: State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Browsing,
    /// A new key is awaited for this direction. The last one may have been refused.
    Listening(Direction, Option<Refusal>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Refusal {
    Conflict(Conflict),
    CannotSteer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Seat,
    Key(Direction),
    Reset,
}

#[derive(Debug, Clone)]
pub enum Message {
    Focus(Item),
    ChangeSeat(Step),
    Listen(Direction),
    /// A key was pressed to be bound to this direction. It has no code if it cannot steer.
    Bind(Direction, Option<KeyCode>),
    Swap(Slot, Slot),
    Cancel,
    ResetAll,
    Back,
}

impl Default for Keys {
    fn default() -> Self {
        Self { focus: Item::Seat, seat: Seat::FIRST, state: State::Browsing }
    }
}

impl Keys {
    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let profile = context.profile;
        self.state = State::Browsing;

        match message {
            Message::Focus(item) => self.focus = item,
            Message::ChangeSeat(step) => {
                (self.focus, self.seat) = (Item::Seat, step.among(&Seat::ALL, &self.seat));
            }
            Message::Listen(direction) => {
                (self.focus, self.state) =
                    (Item::Key(direction), State::Listening(direction, None));
            }
            Message::Bind(direction, code) => match self.bind(direction, code, profile) {
                Ok(keys) => return apply(keys, profile),
                Err(refusal) => self.state = State::Listening(direction, Some(refusal)),
            },
            Message::Swap(one, other) => {
                let mut keys = profile.settings.keys.clone();
                keys.swap(one, other);
                return apply(keys, profile);
            }
            Message::Cancel => {}
            Message::ResetAll => return apply(Bindings::default(), profile),
            Message::Back => return Action::BACK.into(),
        }

        Action::CLICK.into()
    }

    pub fn keys(&self, profile: &Profile) -> Keymap<Message> {
        let State::Listening(direction, refusal) = self.state else {
            return self.list(profile).keys(t!("choose")).key(
                Role::Back,
                t!("back"),
                Message::Back,
            );
        };

        let mut keys = Keymap::new().key(Role::Back, t!("cancel"), Message::Cancel);
        if let Some(Refusal::Conflict(Conflict::Taken(_, other))) = refusal {
            keys = keys.key(
                Role::Confirm,
                t!("keys-swap"),
                Message::Swap(Slot { seat: self.seat, direction }, other),
            );
        }
        for code in KeyCode::all() {
            keys = keys.hidden(Key::Position(code), Message::Bind(direction, Some(code)));
        }
        keys.hidden(Key::Any, Message::Bind(direction, None))
    }

    pub fn view(&self, ui: Ui, profile: &Profile) -> Element<'_, Message> {
        let note = match self.state {
            State::Listening(_, Some(Refusal::Conflict(Conflict::Taken(code, slot)))) => {
                let (key, slot) = (words::key(profile, code), words::slot(slot));
                ui.muted(t!("keys-taken", key = key, slot = slot)).class(Ink::Alarm)
            }
            State::Listening(_, Some(Refusal::Conflict(Conflict::Reserved(_)))) => {
                ui.muted(t!("keys-reserved")).class(Ink::Alarm)
            }
            State::Listening(_, Some(Refusal::CannotSteer)) => {
                ui.muted(t!("keys-cannot-steer")).class(Ink::Alarm)
            }
            State::Listening(_, None) | State::Browsing => ui.muted(t!("keys-note")),
        };

        let players = (ui.is_tall() && ui.is_wide() && !ui.is_touch()).then(|| {
            let players = Seat::ALL.map(|seat| self.player(ui, seat, profile));
            container(row(players).spacing(ui.px(8.0))).center_y(Fill)
        });
        let content = column![note, self.list(profile).view(ui), players].spacing(ui.px(8.0));
        page::view(ui, t!("keys"), content, self.keys(profile))
    }

    /// A player's snake over that player's four keys, laid out as arrows are.
    fn player<'a>(&self, ui: Ui, seat: Seat, profile: &Profile) -> Element<'a, Message> {
        let [up, left, down, right] = profile.legends(seat).map(|legend| {
            let cap = ui.panel(ui.fit(ui.text(legend, 16.0).center()), None).padding(ui.px(2.0));
            cap.center_x(ui.px(40.0)).center_y(ui.px(44.0))
        });
        let snake = icon(ui, Picture::Snake(art::Fill::of(seat)), 64.0);
        let keys = column![snake, up, row![left, down, right].spacing(ui.px(2.0))];

        let edge = (seat == self.seat).then_some(Ink::Accent);
        ui.panel(keys.spacing(ui.px(2.0)).align_x(Center), edge)
            .padding([ui.px(24.0), 0.0])
            .center_x(Fill)
            .into()
    }

    pub fn list(&self, profile: &Profile) -> List<Message> {
        let items = [&[Item::Seat][..], &Direction::ALL.map(Item::Key), &[Item::Reset]].concat();

        List::new(&items, self.focus, Message::Focus, |item| match item {
            Item::Seat => Row::choice(t!("keys-player"), self.seat.number(), Message::ChangeSeat)
                .icon(Shape::portrait(self.seat)),
            Item::Key(direction) => {
                let row = Row::link(words::direction(direction), Message::Listen(direction));

                if matches!(self.state, State::Listening(awaited, _) if awaited == direction) {
                    row.value(t!("keys-listening"))
                } else {
                    let code = profile.settings.keys.key(Slot { seat: self.seat, direction });
                    row.value(words::key(profile, code))
                }
            }
            Item::Reset => Row::link(t!("keys-reset"), Message::ResetAll),
        })
    }

    fn bind(
        &self,
        direction: Direction,
        code: Option<KeyCode>,
        profile: &Profile,
    ) -> Result<Bindings, Refusal> {
        let code = code.ok_or(Refusal::CannotSteer)?;
        let mut bindings = profile.settings.keys.clone();

        bindings.bind(Slot { seat: self.seat, direction }, code).map_err(Refusal::Conflict)?;
        Ok(bindings)
    }
}

fn apply(keys: Bindings, profile: &Profile) -> Response<Message> {
    let settings = Box::new(Settings { keys, ..profile.settings.clone() });
    vec![Action::SetSettings(settings), Action::CLICK].into()
}
