//! The frame of every screen that is not a board.

use super::fit::fit;
use super::hint;
use super::icon::icon;
use super::lettering::lettering;
use super::scroll::{FOCUSED, scroll};
use super::ui::Ui;
use crate::app::art::Shape;
use crate::app::input::{Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Theme};
use iced::widget::{Column, Text, column, container, row, space};
use iced::{Center, Fill, Length};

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
    let destroy = keys.take(Role::Destroy).map(|it| hint::button(ui, it));
    let heading = lettering(ui, heading, 26.0);
    let top = row![].spacing(ui.px(16.0)).align_y(Center);
    let (content, buttons) = (container(content).height(Fill), keys.has_hints());

    // What destroys stands at the other end from the rest. A low window has room for one row only.
    let page = if ui.is_low() && ui.is_touch() {
        let top = top.push(heading).push(destroy).push(space::horizontal());
        column![top.push(hint::all(ui, keys)).push(back), content]
    } else {
        let buttons = (buttons || destroy.is_some()).then(|| {
            row![container(hint::all(ui, keys).wrap()).width(Fill), destroy].spacing(ui.px(24.0))
        });
        column![top.push(container(heading).width(Fill)).push(back), content, buttons]
    };

    let side = if ui.is_narrow() { 10.0 } else { 16.0 };
    page.spacing(ui.px(8.0))
        .padding([ui.px(if ui.is_low() { 6.0 } else { 10.0 }), ui.px(side)])
        .into()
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
            column![icon(ui, Shape::Apple, 96.0), ui.text(words, 18.0).center()]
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
    Keymap::new()
        .key(Role::Confirm, t!("question-keep"), keep.clone())
        .hidden(Role::Back, keep)
        .key(Role::Destroy, verb, destroy)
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
        ui.muted(t!("question-warning")),
        row![hint::choices(ui, answers), destroy].spacing(ui.px(48.0)),
    ];

    let card = ui.panel(card.spacing(ui.px(10.0)).align_x(Center), None);
    view(ui, heading, container(card).center(Fill), Keymap::new())
}

/// A grid to pick from, and a panel about what is picked: below it, or beside it in a low window.
pub fn with_details<'a, Message: 'a>(
    ui: Ui,
    grid: Column<'a, Message, Theme>,
    details: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    let grid =
        if row_height(ui) == Fill { grid.height(Fill).into() } else { scroll(ui, FOCUSED, grid) };

    if ui.is_low() {
        row![container(grid).width(Fill), container(details).width(ui.px(250.0))]
            .spacing(ui.px(10.0))
            .into()
    } else {
        column![container(grid).height(Fill), details.into()].spacing(ui.px(8.0)).into()
    }
}

/// Of a row in that grid. It shares out the room, unless that could leave too little for a thumb.
pub fn row_height(ui: Ui) -> Length {
    if ui.is_touch() && !ui.is_tall() { ui.target().into() } else { Fill }
}

/// That panel.
pub fn details<'a, Message: 'a>(
    ui: Ui,
    (heading, best): (impl ToString, Option<Text<'a, Theme>>),
    about: Text<'a, Theme>,
    ladder: Element<'a, Message>,
    play: Option<Element<'a, Message>>,
) -> Element<'a, Message> {
    let (heading, about) = (lettering(ui, heading, 20.0), fit(about.line_height(1.15)));
    let play = container(play).height(ui.target());

    let (card, height) = if ui.is_low() {
        (
            column![heading, best, container(about).height(Fill), ladder, play.align_right(Fill)]
                .spacing(ui.px(6.0)),
            Fill,
        )
    } else {
        let top = row![container(heading).width(Fill), best].spacing(ui.px(8.0)).align_y(Center);
        let card = column![
            top,
            container(about).height(Fill),
            row![container(ladder).width(Fill), play].align_y(Center)
        ];
        (
            card.spacing(ui.px(3.0)),
            (ui.target() + ui.px(if ui.is_wide() { 70.0 } else { 86.0 })).into(),
        )
    };
    ui.panel(card, None).padding([ui.px(9.0), ui.px(12.0)]).height(height).into()
}
