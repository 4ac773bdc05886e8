//! A list of rows that works by keyboard and by mouse. iced's buttons take no
//! keyboard focus, so the screen keeps the item in focus, and the list moves it.

mod row;
mod step;

pub use row::Row;
pub use step::Step;

use super::scroll::{Depth, FOCUSED, scroll};
use super::ui::{ButtonKind, Ui};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::theme::Element;
use crate::game::Direction;
use iced::widget::column;

#[derive(Debug)]
pub struct List<Message> {
    /// Each row, with the message that moves the focus to it.
    rows: Vec<(Row<Message>, Message)>,
    focus: usize,
}

/// Where the focus of a list is, for those who do not know its messages.
#[derive(Debug)]
pub struct Focus {
    pub title: String,
    pub depth: Depth,
}

impl<Message: Clone> List<Message> {
    /// A row for each item. If `focus` is none of them, the first has the focus.
    pub fn new<Item: Copy + PartialEq>(
        items: &[Item],
        focus: Item,
        on_focus: fn(Item) -> Message,
        row: impl Fn(Item) -> Row<Message>,
    ) -> Self {
        Self {
            rows: items.iter().map(|&item| (row(item), on_focus(item))).collect(),
            focus: items.iter().position(|&item| item == focus).unwrap_or(0),
        }
    }

    /// Up and down move the focus. The other keys act on the row that has it.
    pub fn keys(&self, press_label: &'static str) -> Keymap<Message> {
        let Some((row, _)) = self.rows.get(self.focus) else { return Keymap::new() };
        let count = self.rows.len();
        let move_by = |shift: usize| self.rows[(self.focus + shift) % count].1.clone();

        let mut keys = Keymap::new()
            .key(Key::Arrow(Direction::Up), t!("move"), move_by(count - 1))
            .key(Key::Arrow(Direction::Down), t!("move"), move_by(1));

        if let Some([previous, next]) = row.on_step.clone() {
            keys = keys.key(Key::Arrow(Direction::Left), t!("change"), previous).key(
                Key::Arrow(Direction::Right),
                t!("change"),
                next,
            );
        }
        keys.key(Role::Confirm, press_label, row.on_press.clone()).for_keyboard()
    }

    pub fn focus(&self) -> Option<Focus> {
        let (row, _) = self.rows.get(self.focus)?;
        Some(Focus { title: row.title(), depth: Depth::of(self.focus, self.rows.len()) })
    }

    /// Shows no focus, since the keys are at work elsewhere on the screen.
    pub fn without_focus(self) -> Self {
        Self { focus: self.rows.len(), ..self }
    }

    /// Makes a click on another row only move the focus, so that the mouse can
    /// pick the row that a key acts on.
    pub fn click_to_focus(mut self) -> Self {
        for (index, (row, on_focus)) in self.rows.iter_mut().enumerate() {
            if index != self.focus {
                row.on_press = on_focus.clone();
            }
        }
        self
    }

    pub fn view<'a>(self, ui: Ui) -> Element<'a, Message>
    where
        Message: 'a,
    {
        scroll(ui, FOCUSED, column(self.into_rows(ui)).spacing(ui.px(4.0)))
    }

    /// The rows alone, for a screen that lays them out in its own way.
    pub fn into_rows<'a>(self, ui: Ui) -> Vec<Element<'a, Message>>
    where
        Message: 'a,
    {
        let rows = self.rows.into_iter().enumerate();
        rows.map(|(index, (row, _))| row.view(ui, ButtonKind::row(index == self.focus))).collect()
    }
}
