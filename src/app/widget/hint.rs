//! The lines of a [`Keymap`], as buttons. They show their keys, unless the game is being touched.

use super::buttons::{Buttons, buttons};
use super::lettering::lettering;
use super::ui::{ButtonKind, Ui};
use crate::app::input::{Keymap, Reach, Shortcut};
use crate::app::theme::{Element, Ink, Theme};
use iced::widget::text::Wrapping;
use iced::widget::{Button, container, row};
use iced::{Center, Fill};

pub fn button<'a, Message: Clone + 'a>(ui: Ui, it: Shortcut<Message>) -> Element<'a, Message> {
    // With no key cap, only its outline says that it is a button.
    let kind = if ui.is_touch() { ButtonKind::Row } else { ButtonKind::Quiet };
    styled_button(ui, it, kind, Ink::Plain)
}

pub fn primary<'a, Message: Clone + 'a>(ui: Ui, it: Shortcut<Message>) -> Element<'a, Message> {
    styled_button(ui, it, ButtonKind::Primary, Ink::OnAccent)
}

pub fn warning<'a, Message: Clone + 'a>(ui: Ui, it: Shortcut<Message>) -> Element<'a, Message> {
    styled_button(ui, it, ButtonKind::Warning, Ink::Alarm)
}

/// The one thing to press first.
pub fn large<'a, Message: Clone + 'a>(ui: Ui, it: Shortcut<Message>) -> Button<'a, Message, Theme> {
    let label = lettering(ui, it.label.unwrap_or_default(), 17.0).class(Ink::OnAccent);
    let content = row![cap(ui, it.key().to_string(), Ink::OnAccent), label].spacing(ui.px(8.0));
    let height = ui.px(if ui.is_touch() { 52.0 } else { 44.0 });

    ui.button(
        container(content.align_y(Center))
            .center_x(Fill)
            .center_y(height)
            .padding([0.0, ui.px(6.0)]),
        ButtonKind::Primary,
    )
    .on_press(it.message)
}

/// A button for each key, in so many rows after a touch.
pub fn all<'a, Message: Clone + 'a>(
    ui: Ui,
    rows: usize,
    keys: Keymap<Message>,
) -> Buttons<'a, Message> {
    buttons(ui, rows, each(ui, keys))
}

/// Neighbours with one label, such as a pair of arrows, share a note.
pub fn each<'a, Message: Clone + 'a>(ui: Ui, keys: Keymap<Message>) -> Vec<Element<'a, Message>> {
    let mut hints = keys.into_hints();
    hints.retain(|hint| hint.reach == Reach::Any || !ui.is_touch());

    let buttons = hints.chunk_by(|one, other| one.label == other.label).map(|group| match group {
        [only] => button(ui, only.clone()),
        _ => {
            let keys: Vec<String> = group.iter().map(|hint| hint.key().to_string()).collect();
            let note =
                cap_and_label(ui, keys.join(" "), group[0].label.unwrap_or_default(), Ink::Muted);
            container(note).padding([ui.px(6.0), ui.px(8.0)]).into()
        }
    });
    buttons.collect()
}

/// Takes less and more out of `keys`, and shows them on either side of `value`.
pub fn stepper<'a, Message: Clone + 'a>(
    ui: Ui,
    keys: &mut Keymap<Message>,
    value: String,
) -> Option<Element<'a, Message>> {
    let (less, more) = keys.take_steps()?;
    let value = ui.fit(ui.text(value, 15.0).width(ui.px(40.0)).center());
    Some(row![button(ui, less), value, button(ui, more)].align_y(Center).into())
}

fn styled_button<'a, Message: Clone + 'a>(
    ui: Ui,
    shortcut: Shortcut<Message>,
    kind: ButtonKind,
    ink: Ink,
) -> Element<'a, Message> {
    let (key, label) = (shortcut.key().to_string(), shortcut.label.unwrap_or_default());

    let content = if !ui.is_touch() {
        container(cap_and_label(ui, key, label, ink)).padding([ui.px(6.0), ui.px(8.0)])
    } else if label.is_empty() {
        container(ui.text(key, 20.0).class(ink))
    } else {
        container(ui.fit(ui.text(label, 15.0).class(ink).wrapping(Wrapping::None)))
            .padding([0.0, ui.px(if ui.is_narrow() || ui.is_cramped() { 9.0 } else { 12.0 })])
    };
    ui.button(content, kind).on_press(shortcut.message).into()
}

fn cap_and_label<'a, Message: 'a>(
    ui: Ui,
    key: String,
    label: &'a str,
    ink: Ink,
) -> Element<'a, Message> {
    let label = (!label.is_empty())
        .then(|| ui.fit(ui.text(label, 14.0).class(ink).wrapping(Wrapping::None)));
    row![cap(ui, key, ink), label].spacing(ui.px(6.0)).align_y(Center).into()
}

pub fn cap<'a, Message: 'a>(ui: Ui, key: String, ink: Ink) -> Option<Element<'a, Message>> {
    let cap = container(ui.text(key, 12.0).class(ink).wrapping(Wrapping::None))
        .padding([ui.px(1.0), ui.px(5.0)])
        .style(move |theme| {
            let edge = ink.color(theme).scale_alpha(0.55);
            container::Style::default().border(ui.border(theme, 5.0, 1.0, edge))
        });
    if ui.is_touch() { None } else { Some(cap.into()) }
}
