//! The frame of every screen that is not a board.

use super::hint;
use super::ui::Ui;
use crate::app::input::{Key, Keymap};
use crate::app::theme::Element;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};

/// A heading with Esc beside it, the content, and the other keys below.
pub fn view<'a, Message: Clone + 'a>(
    ui: Ui,
    heading: impl Into<Element<'a, Message>>,
    content: impl Into<Element<'a, Message>>,
    mut keys: Keymap<Message>,
) -> Element<'a, Message> {
    let back = keys.take(Key::Escape).map(|back| hint::button(ui, back));
    let top = row![heading.into(), space::horizontal(), back].align_y(Center);
    let page = column![top, container(content).height(Fill), hint::all(ui, keys).wrap()];

    container(page.spacing(ui.px(8.0)).max_width(ui.px(620.0)))
        .padding([ui.px(10.0), ui.px(16.0)])
        .center_x(Fill)
        .into()
}

/// A page that has nothing to show.
pub fn empty<'a, Message: Clone + 'a>(
    ui: Ui,
    heading: &'a str,
    words: &'a str,
    keys: Keymap<Message>,
) -> Element<'a, Message> {
    view(ui, ui.heading(heading), container(ui.muted(words).size(ui.px(16.0))).center(Fill), keys)
}

/// A page that asks before something is destroyed.
pub fn question<'a, Message: Clone + 'a>(
    ui: Ui,
    heading: &'a str,
    question: String,
    answers: Keymap<Message>,
) -> Element<'a, Message> {
    let card = column![
        ui.text(question, 18.0).center(),
        ui.muted("This cannot be undone."),
        hint::choices(ui, answers),
    ];

    let card = ui.panel(card.spacing(ui.px(10.0)).align_x(Center));
    view(ui, ui.heading(heading), container(card).center(Fill), Keymap::new())
}
