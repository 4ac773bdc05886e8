//! The frame of every screen that is not a board.

use super::hint;
use super::icon::icon;
use super::lettering::lettering;
use super::ui::Ui;
use crate::app::art::Shape;
use crate::app::input::{Keymap, Role};
use crate::app::theme::Element;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};

/// A heading with Esc beside it, the content, and the other keys below.
pub fn view<'a, Message: Clone + 'a>(
    ui: Ui,
    heading: &str,
    content: impl Into<Element<'a, Message>>,
    keys: Keymap<Message>,
) -> Element<'a, Message> {
    container(container(wide_view(ui, heading, content, keys)).max_width(ui.px(852.0)))
        .center_x(Fill)
        .into()
}

/// The same, as wide as the window.
pub fn wide_view<'a, Message: Clone + 'a>(
    ui: Ui,
    heading: &str,
    content: impl Into<Element<'a, Message>>,
    mut keys: Keymap<Message>,
) -> Element<'a, Message> {
    let back = keys.take(Role::Back).map(|back| hint::button(ui, back));
    let top = row![lettering(ui, heading, 26.0), space::horizontal(), back].align_y(Center);
    let page = column![top, container(content).height(Fill), hint::all(ui, keys).wrap()];

    page.spacing(ui.px(8.0)).padding([ui.px(10.0), ui.px(16.0)]).into()
}

/// A page that has nothing to show.
pub fn empty<'a, Message: Clone + 'a>(
    ui: Ui,
    heading: &'a str,
    words: &'a str,
    keys: Keymap<Message>,
) -> Element<'a, Message> {
    view(
        ui,
        heading,
        container(
            column![icon(ui, Shape::Apple, 96.0), ui.text(words, 18.0)]
                .spacing(ui.px(12.0))
                .align_x(Center),
        )
        .center(Fill),
        keys,
    )
}

/// The keys of a [`question`]. The usual ones keep, so that nothing is destroyed out of habit.
pub fn answers<Message: Clone>(
    verb: &'static str,
    destroy: Message,
    keep: Message,
) -> Keymap<Message> {
    Keymap::new().key(Role::Confirm, "Keep", keep.clone()).hidden(Role::Back, keep).key(
        Role::Destroy,
        verb,
        destroy,
    )
}

/// A page that asks before something is destroyed.
pub fn question<'a, Message: Clone + 'a>(
    ui: Ui,
    heading: &'a str,
    question: String,
    mut answers: Keymap<Message>,
) -> Element<'a, Message> {
    let destroy = answers.take(Role::Destroy).map(|it| hint::warning(ui, it));
    let card = column![
        ui.text(question, 18.0).center(),
        ui.muted("This cannot be undone."),
        row![hint::choices(ui, answers), destroy].spacing(ui.px(12.0)),
    ];

    let card = ui.panel(card.spacing(ui.px(10.0)).align_x(Center), None);
    view(ui, heading, container(card).center(Fill), Keymap::new())
}
