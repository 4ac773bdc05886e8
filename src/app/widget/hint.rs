//! The lines of a [`Keymap`], as buttons that show their keys.

use super::ui::{ButtonKind, Ui};
use crate::app::input::{Keymap, Role, Shortcut};
use crate::app::theme::{Element, Ink, Theme};
use iced::Center;
use iced::widget::text::Wrapping;
use iced::widget::{Row, container, row};

pub fn button<'a, Message: Clone + 'a>(ui: Ui, it: Shortcut<Message>) -> Element<'a, Message> {
    styled_button(ui, it, ButtonKind::Quiet, Ink::Plain)
}

pub fn primary<'a, Message: Clone + 'a>(ui: Ui, it: Shortcut<Message>) -> Element<'a, Message> {
    styled_button(ui, it, ButtonKind::Primary, Ink::OnAccent)
}

pub fn warning<'a, Message: Clone + 'a>(ui: Ui, it: Shortcut<Message>) -> Element<'a, Message> {
    styled_button(ui, it, ButtonKind::Warning, Ink::Alarm)
}

/// Some keys side by side, with nothing said of them.
pub fn caps<'a, Message: 'a>(
    ui: Ui,
    keys: impl IntoIterator<Item = String>,
) -> Element<'a, Message> {
    row(keys.into_iter().map(|key| cap_and_label(ui, key, "", Ink::Plain)))
        .spacing(ui.px(2.0))
        .into()
}

/// Keys that have no button, and what they do.
pub fn note<'a, Message: 'a>(ui: Ui, keys: String, label: &'a str) -> Element<'a, Message> {
    container(cap_and_label(ui, keys, label, Ink::Muted)).padding([ui.px(6.0), ui.px(8.0)]).into()
}

/// A button for each key. Neighbours with one label, such as a pair of arrows, share a note.
pub fn all<'a, Message: Clone + 'a>(ui: Ui, keys: Keymap<Message>) -> Row<'a, Message, Theme> {
    row(each(ui, keys))
}

pub fn each<'a, Message: Clone + 'a>(ui: Ui, keys: Keymap<Message>) -> Vec<Element<'a, Message>> {
    let hints = keys.into_hints();

    let buttons = hints.chunk_by(|one, other| one.label == other.label).map(|group| match group {
        [only] => button(ui, only.clone()),
        _ => {
            let keys: Vec<String> =
                group.iter().map(|hint| hint.trigger.keys()[0].to_string()).collect();
            note(ui, keys.join(" "), group[0].label.unwrap_or_default())
        }
    });
    buttons.collect()
}

/// The buttons of a card, with the one that confirms first and filled.
pub fn choices<'a, Message: Clone + 'a>(ui: Ui, mut keys: Keymap<Message>) -> Element<'a, Message> {
    row![keys.take(Role::Confirm).map(|first| primary(ui, first))]
        .extend(keys.into_hints().into_iter().map(|hint| button(ui, hint)))
        .spacing(ui.px(4.0))
        .wrap()
        .align_x(Center)
        .into()
}

/// Takes less and more out of `keys`, and shows them on either side of `value`.
pub fn stepper<'a, Message: Clone + 'a>(
    ui: Ui,
    keys: &mut Keymap<Message>,
    value: String,
) -> Option<Element<'a, Message>> {
    let (less, more) = keys.take_steps()?;
    let value = ui.text(value, 15.0).width(ui.px(44.0)).center();
    Some(row![button(ui, less), value, button(ui, more)].align_y(Center).into())
}

fn styled_button<'a, Message: Clone + 'a>(
    ui: Ui,
    Shortcut { trigger, label, message }: Shortcut<Message>,
    kind: ButtonKind,
    ink: Ink,
) -> Element<'a, Message> {
    ui.button(
        cap_and_label(ui, trigger.keys()[0].to_string(), label.unwrap_or_default(), ink),
        kind,
    )
    .padding([ui.px(6.0), ui.px(8.0)])
    .on_press(message)
    .into()
}

fn cap_and_label<'a, Message: 'a>(
    ui: Ui,
    key: String,
    label: &'a str,
    ink: Ink,
) -> Element<'a, Message> {
    let cap = container(ui.text(key, 12.0).class(ink).wrapping(Wrapping::None))
        .padding([ui.px(1.0), ui.px(5.0)])
        .style(move |theme| {
            let edge = ink.color(theme).scale_alpha(0.55);
            container::Style::default().border(ui.border(theme, 5.0, 1.0, edge))
        });
    let label =
        (!label.is_empty()).then(|| ui.text(label, 14.0).class(ink).wrapping(Wrapping::None));

    row![cap, label].spacing(ui.px(6.0)).align_y(Center).into()
}
