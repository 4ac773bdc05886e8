//! The frame of every screen that is not a board.

use super::buttons::buttons;
use super::hint;
use super::icon::icon;
use super::lettering::lettering;
use super::scroll::{FOCUSED, scroll};
use super::ui::Ui;
use crate::app::art::Shape;
use crate::app::input::{Keymap, Role};
use crate::app::language::t;
use crate::app::theme::{Element, Theme};
use iced::widget::{Column, Id, Text, column, container, row, space};
use iced::{Center, Fill, Length, Right, Shrink};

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

/// A page that is as wide as the window.
pub fn wide_view<'a, Message: Clone + 'a>(
    ui: Ui,
    heading: &str,
    content: impl Into<Element<'a, Message>>,
    keys: Keymap<Message>,
) -> Element<'a, Message> {
    headed(ui, lettering(ui, heading, if ui.is_cramped() { 22.0 } else { 26.0 }), content, keys)
}

/// A page as wide as the window, with any element for its heading.
pub fn headed<'a, Message: Clone + 'a>(
    ui: Ui,
    heading: impl Into<Element<'a, Message>>,
    content: impl Into<Element<'a, Message>>,
    mut keys: Keymap<Message>,
) -> Element<'a, Message> {
    let back = keys.take(Role::Back).map(|back| hint::button(ui, back));
    let destroy = keys.take(Role::Destroy).map(|it| hint::button(ui, it));
    let heading = container(heading);
    let top = row![].spacing(ui.px(if ui.is_touch() { 8.0 } else { 16.0 })).align_y(Center);
    let (content, has_hints) = (container(content).height(Fill), keys.has_hints());
    let mut hints = hint::each(ui, keys);

    // What destroys stands at the other end from the rest. A low window has room for one row only.
    let page = if ui.is_low() && ui.is_touch() {
        let heading = heading.max_width(if hints.is_empty() { 0.7 } else { 0.3 } * ui.window.width);
        let top = top.push(heading).push(destroy).push(buttons(ui, 1, hints).align_x(Right));
        column![top.push(back), content]
    } else if ui.is_touch() {
        let gap = destroy.is_some().then(|| space().width(ui.px(12.0)).into());
        hints.extend(gap.into_iter().chain(destroy));
        let hints =
            (!hints.is_empty()).then(|| buttons(ui, if ui.is_tall() { 2 } else { 1 }, hints));
        column![top.push(heading.width(Fill)).push(back), content, hints]
    } else {
        let hints = (has_hints || destroy.is_some())
            .then(|| row![buttons(ui, 1, hints), destroy].spacing(ui.px(24.0)));
        column![top.push(heading.width(Fill)).push(back), content, hints]
    };

    let is_small = ui.is_low() || ui.is_cramped();
    page.spacing(ui.px(8.0)).padding([ui.px(if is_small { 6.0 } else { 10.0 }), ui.margin()]).into()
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
    let keep = answers.take(Role::Confirm).map(|it| hint::primary(ui, it));
    let answers = row![keep].extend(hint::each(ui, answers)).spacing(ui.px(6.0));
    let card = column![
        ui.text(question, 18.0).center(),
        ui.muted(t!("question-warning")).center(),
        row![answers, destroy]
            .spacing(ui.px(48.0))
            .wrap()
            .vertical_spacing(ui.px(16.0))
            .align_x(Center),
    ];

    let card = ui.panel(card.spacing(ui.px(10.0)).align_x(Center), None);
    view(ui, heading, container(scroll(ui, FOCUSED, card)).center(Fill), Keymap::new())
}

/// A grid to pick from, and a panel about what is picked: below it, or beside it in a low window.
pub fn with_details<'a, Message: 'a>(
    ui: Ui,
    grid: Column<'a, Message, Theme>,
    details: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    let grid = if scrolls(ui) { scroll(ui, FOCUSED, grid) } else { grid.height(Fill).into() };

    if ui.is_low() {
        let side = ui.px(250.0).min(ui.window.width - 7.0 * ui.target() - ui.px(36.0));
        row![container(grid).width(Fill), container(details).width(side)]
            .spacing(ui.px(10.0))
            .into()
    } else {
        column![container(grid).height(Fill), details.into()].spacing(ui.px(8.0)).into()
    }
}

/// Returns true if the grid of [`with_details`] scrolls, since sharing out its room could leave too
/// little for a thumb.
pub fn scrolls(ui: Ui) -> bool {
    ui.is_touch() && ui.window.height < ui.px(700.0)
}

/// The height of a row in the grid of [`with_details`].
pub fn row_height(ui: Ui) -> Length {
    if scrolls(ui) { ui.target().into() } else { Fill }
}

/// The panel of [`with_details`].
pub fn details<'a, Message: 'a>(
    ui: Ui,
    (heading, best): (impl ToString, Option<Text<'a, Theme>>),
    about: Text<'a, Theme>,
    ladder: Element<'a, Message>,
    play: Option<Element<'a, Message>>,
) -> Element<'a, Message> {
    let (heading, about) = (lettering(ui, heading, 20.0), ui.fit(about.line_height(1.15)));
    let (play, gap) = (container(play).height(ui.target()), ui.px(3.0));

    let (card, height) = if ui.is_low() {
        let words = column![heading, best, about, ladder].spacing(2.0 * gap).width(Fill);
        let words = container(scroll(ui, Id::new("details"), words)).height(Fill);
        (column![words, play.align_right(Fill)], Fill)
    } else if ui.is_touch() && !ui.is_wide() {
        // Its words cannot shrink, so it grows with them.
        let words = column![heading, best].spacing(gap).width(Fill);
        (column![row![words, play].spacing(gap).align_y(Center), about, ladder], Shrink)
    } else {
        let top = row![container(heading).width(Fill), best].spacing(ui.px(8.0)).align_y(Center);
        let last = row![container(ladder).width(Fill), play].align_y(Center);
        let height = ui.target() + ui.px(if ui.is_wide() && !ui.is_touch() { 70.0 } else { 86.0 });
        (column![top, container(about).height(Fill), last], height.into())
    };
    ui.panel(card.spacing(gap), None).padding([ui.px(9.0), ui.px(12.0)]).height(height).into()
}
