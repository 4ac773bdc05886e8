//! The lines of a [`Keymap`], as buttons. They show the keys or the gamepad's buttons, unless the
//! game is being touched.

use super::buttons::{Buttons, buttons};
use super::lettering::lettering;
use super::ui::{ButtonKind, Device, Ui};
use crate::app::input::{Key, Keymap, Reach, Shortcut};
use crate::app::theme::{Element, Ink, Theme};
use crate::platform::gamepad;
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
    let content = row![cap(ui, &[it.key()], Ink::OnAccent), label].spacing(ui.px(8.0));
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
    hints.retain(|hint| hint.reach == Reach::Any || name(ui, hint.key()).is_some());

    let buttons = hints.chunk_by(|one, other| one.label == other.label).map(|group| match group {
        [only] => button(ui, only.clone()),
        _ => {
            let keys = Vec::from_iter(group.iter().map(Shortcut::key));
            let note = cap_and_label(ui, &keys, group[0].label.unwrap_or_default(), Ink::Muted);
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
    let (key, label) = (shortcut.key(), shortcut.label.unwrap_or_default());

    let content = if !ui.is_touch() {
        container(cap_and_label(ui, &[key], label, ink)).padding([ui.px(6.0), ui.px(8.0)])
    } else if label.is_empty() {
        container(ui.text(key.to_string(), 20.0).class(ink))
    } else {
        container(ui.fit(ui.text(label, 15.0).class(ink).wrapping(Wrapping::None)))
            .padding([0.0, ui.px(if ui.is_narrow() || ui.is_cramped() { 9.0 } else { 12.0 })])
    };
    ui.button(content, kind).on_press(shortcut.message).into()
}

fn cap_and_label<'a, Message: 'a>(
    ui: Ui,
    keys: &[Key],
    label: &'a str,
    ink: Ink,
) -> Element<'a, Message> {
    let label = (!label.is_empty())
        .then(|| ui.fit(ui.text(label, 14.0).class(ink).wrapping(Wrapping::None)));
    row![cap(ui, keys, ink), label].spacing(ui.px(6.0)).align_y(Center).into()
}

/// What `key` is called on the device in use. A finger has no keys, and a gamepad lacks some.
pub fn name(ui: Ui, key: Key) -> Option<String> {
    match ui.device {
        Device::Keyboard => Some(key.to_string()),
        Device::Gamepad => key.button().map(button_name),
        Device::Touch => None,
    }
}

pub fn cap<'a, Message: 'a>(ui: Ui, keys: &[Key], ink: Ink) -> Option<Element<'a, Message>> {
    let names: Option<Vec<_>> = keys.iter().map(|&key| name(ui, key)).collect();
    let between = if matches!(keys, [Key::Digit(_), _]) { "\u{2013}" } else { " " };
    let radius = if ui.device == Device::Gamepad { 9.0 } else { 5.0 };

    let cap = container(ui.text(names?.join(between), 12.0).class(ink).wrapping(Wrapping::None))
        .padding([ui.px(1.0), ui.px(5.0)])
        .style(move |theme| {
            let edge = ink.color(theme).scale_alpha(0.55);
            container::Style::default().border(ui.border(theme, radius, 1.0, edge))
        });
    Some(cap.into())
}

fn button_name(button: gamepad::Button) -> String {
    match button {
        gamepad::Button::Toward(direction) => Key::Arrow(direction).to_string(),
        other => format!("{other:?}"),
    }
}
