//! A list of rows that works by keyboard and by mouse. iced's buttons take no
//! keyboard focus, so the list keeps its own.

use super::Ui;
use crate::app::Message;
use crate::app::arena::{Emblem, Shape, icon};
use crate::app::input::{Command, Input};
use crate::game::Direction;
use iced::widget::scrollable::{self, RelativeOffset, Scrollbar};
use iced::widget::text::Wrapping;
use iced::widget::{Id, column, container, operation, row, space};
use iced::{Center, Color, Element, Fill, Task};

const ID: Id = Id::new("list");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    /// Space, Enter or a click.
    Press,
    Previous,
    Next,
}

impl Gesture {
    /// The value beside `current`, round the ends. From an unlisted one, the first.
    pub fn cycle<T: Clone + PartialEq>(self, values: &[T], current: &T) -> T {
        let shift = if self == Self::Previous { values.len() - 1 } else { 1 };
        let index = values.iter().position(|value| value == current);
        values[index.map_or(0, |index| (index + shift) % values.len())].clone()
    }

    /// The next larger or smaller of some ascending values. The arrows stop at
    /// the ends, and a press goes round.
    pub fn step<T: Copy + Ord>(self, values: &[T], current: T) -> T {
        let larger = values.iter().copied().find(|&value| value > current);

        match self {
            Self::Previous => {
                values.iter().copied().rfind(|&value| value < current).unwrap_or(current)
            }
            Self::Next => larger.unwrap_or(current),
            Self::Press => larger.unwrap_or(values[0]),
        }
    }
}

/// Which row the keyboard is on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Focus(pub usize);

impl Focus {
    /// Moves among `items`, or says what was done to which of them.
    pub fn update<T: Clone>(&mut self, input: Input, items: &[T]) -> Option<(T, Gesture)> {
        let last = items.len().checked_sub(1)?;
        self.0 = self.0.min(last);

        let gesture = match input {
            Input::Command(Command::Confirm) => Gesture::Press,
            Input::Row(index, gesture) => {
                self.0 = index;
                gesture
            }
            Input::Steer(slot) => match slot.direction {
                Direction::Left => Gesture::Previous,
                Direction::Right => Gesture::Next,
                Direction::Up | Direction::Down => {
                    let shift = if slot.direction == Direction::Up { last } else { 1 };
                    self.0 = (self.0 + shift) % items.len();
                    return None;
                }
            },
            Input::Command(_) => return None,
        };

        Some((items.get(self.0)?.clone(), gesture))
    }

    /// Scrolls as far through the list as the focus is, which brings it into view.
    pub fn reveal(self, rows: usize) -> Task<Message> {
        let y = self.0 as f32 / rows.saturating_sub(1).max(1) as f32;
        operation::snap_to(ID, RelativeOffset { x: 0.0, y: y.min(1.0) })
    }
}

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub icon: Option<Shape>,
    pub label: String,
    /// A second, smaller line.
    pub detail: Option<String>,
    pub value: Value,
}

#[derive(Debug, Clone, Default)]
pub enum Value {
    #[default]
    None,
    Text(String),
    /// Between two arrows.
    Choice(String),
    Switch(bool),
}

impl Row {
    pub fn new(label: impl Into<String>, value: Value) -> Self {
        Self { label: label.into(), value, ..Self::default() }
    }

    pub fn link(label: impl Into<String>) -> Self {
        Self::new(label, Value::None)
    }

    pub fn choice(label: impl Into<String>, value: impl ToString) -> Self {
        Self::new(label, Value::Choice(value.to_string()))
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn icon(self, shape: Shape) -> Self {
        Self { icon: Some(shape), ..self }
    }

    pub fn emblem(self, emblem: Emblem) -> Self {
        self.icon(Shape::Emblem(emblem))
    }

    /// The row in words, for the window's title.
    pub fn spoken(&self) -> String {
        match &self.value {
            Value::None => self.label.clone(),
            Value::Text(value) | Value::Choice(value) => format!("{}: {value}", self.label),
            Value::Switch(is_on) => {
                format!("{}: {}", self.label, if *is_on { "on" } else { "off" })
            }
        }
    }
}

pub fn view<'a>(ui: Ui, rows: Vec<Row>, focus: Focus) -> Element<'a, Message> {
    let focus = focus.0.min(rows.len().saturating_sub(1));
    let rows =
        rows.into_iter().enumerate().map(|(index, row)| view_row(ui, row, index, index == focus));
    let bar = Scrollbar::new().width(ui.px(6.0)).scroller_width(ui.px(6.0)).spacing(ui.px(6.0));

    iced::widget::scrollable(column(rows).spacing(ui.px(4.0)))
        .id(ID)
        .direction(scrollable::Direction::Vertical(bar))
        .style(move |theme, status| {
            let mut style = scrollable::default(theme, status);
            style.vertical_rail.background = None;
            style.vertical_rail.scroller.background = ui.look.board.rim.into();
            style.vertical_rail.scroller.border = ui.border(3.0, 0.0, Color::TRANSPARENT);
            style
        })
        .into()
}

/// The keys of a list, for the foot of its page.
pub fn keys<'a>(ui: Ui, press: &'a str) -> [Element<'a, Message>; 2] {
    [ui.hint("\u{2191} \u{2193}", "Move"), ui.shortcut(("Space", press, Command::Confirm))]
}

/// The keys of a list whose rows have values.
pub fn form_keys<'a>(ui: Ui) -> impl Iterator<Item = Element<'a, Message>> {
    let [moving, pressing] = keys(ui, "Choose");
    [moving, ui.hint("\u{2190} \u{2192}", "Change"), pressing].into_iter()
}

pub fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn view_row<'a>(ui: Ui, row: Row, index: usize, is_focused: bool) -> Element<'a, Message> {
    let colors = &ui.look.ui;
    let size = if row.detail.is_some() { 32.0 } else { 24.0 };
    let icon = row.icon.map(|shape| container(icon(ui, shape, size)).center_x(ui.px(32.0)));
    let words = column![
        ui.text(row.label, 16.0),
        row.detail.map(|detail| ui.muted(detail).size(ui.px(13.0)))
    ];

    let arrow = |glyph, gesture| {
        ui.button(
            ui.text(glyph, 16.0).color(colors.accent).center().width(ui.px(30.0)),
            Color::TRANSPARENT,
            ui.border(6.0, 0.0, colors.panel),
        )
        .on_press(Message::Row(index, gesture))
    };
    let value: Option<Element<'a, Message>> = match row.value {
        Value::None => None,
        Value::Text(value) => {
            Some(ui.text(value, 15.0).color(colors.gold).wrapping(Wrapping::None).into())
        }
        Value::Switch(is_on) => Some(switch(ui, is_on)),
        Value::Choice(value) => {
            let value =
                ui.text(value, 15.0).center().width(ui.px(120.0)).wrapping(Wrapping::WordOrGlyph);
            Some(
                row![arrow("\u{2190}", Gesture::Previous), value, arrow("\u{2192}", Gesture::Next)]
                    .align_y(Center)
                    .into(),
            )
        }
    };

    let content = row![icon, words.width(Fill), value];
    let (fill, edge) =
        if is_focused { (colors.raised, colors.accent) } else { (colors.panel, colors.raised) };

    ui.button(
        content.spacing(ui.px(12.0)).align_y(Center),
        fill,
        ui.border(10.0, if is_focused { 2.0 } else { 1.0 }, edge),
    )
    .padding([ui.px(6.0), ui.px(12.0)])
    .width(Fill)
    .on_press(Message::Row(index, Gesture::Press))
    .into()
}

fn switch<'a>(ui: Ui, is_on: bool) -> Element<'a, Message> {
    let colors = &ui.look.ui;
    let (track, knob) =
        if is_on { (colors.accent, colors.on_accent) } else { (colors.panel, colors.muted) };
    let knob_style = container::background(knob).border(ui.border(7.0, 0.0, knob));
    let track_style =
        container::background(track).border(ui.border(10.0, 1.0, if is_on { track } else { knob }));

    let knob = container(space().width(ui.px(14.0)).height(ui.px(14.0))).style(move |_| knob_style);
    let track = container(knob).padding(ui.px(3.0)).style(move |_| track_style);
    if is_on { track.align_right(ui.px(38.0)).into() } else { track.align_left(ui.px(38.0)).into() }
}
