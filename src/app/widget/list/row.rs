use super::step::Step;
use crate::app::art::Shape;
use crate::app::language::t;
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::icon::icon;
use crate::app::widget::ui::{ButtonKind, Ui};
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};

/// A row of a list, with the messages that it gives.
#[derive(Debug, Clone)]
pub struct Row<Message> {
    icon: Option<Shape>,
    label: String,
    /// A second, smaller line.
    detail: Option<String>,
    value: Value,
    pub(super) on_press: Message,
    /// The messages of the left and the right key.
    pub(super) on_step: Option<[Message; 2]>,
}

#[derive(Debug, Clone)]
enum Value {
    None,
    Text(String),
    /// A value that stands between two arrows.
    Choice(String),
    Switch(bool),
}

impl<Message: Clone> Row<Message> {
    pub fn link(label: impl Into<String>, on_press: Message) -> Self {
        let label = label.into();
        Self { icon: None, label, detail: None, value: Value::None, on_press, on_step: None }
    }

    pub fn choice(
        label: impl Into<String>,
        value: impl ToString,
        on_step: impl Fn(Step) -> Message,
    ) -> Self {
        Self {
            value: Value::Choice(value.to_string()),
            on_step: Some([on_step(Step::Previous), on_step(Step::Next)]),
            ..Self::link(label, on_step(Step::Cycle))
        }
    }

    pub fn switch(label: impl Into<String>, is_on: bool, on_toggle: Message) -> Self {
        Self { value: Value::Switch(is_on), ..Self::choice(label, "", |_| on_toggle.clone()) }
    }

    pub fn value(self, value: impl ToString) -> Self {
        Self { value: Value::Text(value.to_string()), ..self }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn icon(self, shape: impl Into<Shape>) -> Self {
        Self { icon: Some(shape.into()), ..self }
    }

    /// The row in words, for the window's title.
    pub(super) fn title(&self) -> String {
        match &self.value {
            Value::None => self.label.clone(),
            Value::Text(value) | Value::Choice(value) => {
                t!("row-value", label = &self.label, value = value)
            }
            Value::Switch(true) => t!("row-value", label = &self.label, value = t!("on")),
            Value::Switch(false) => t!("row-value", label = &self.label, value = t!("off")),
        }
    }

    pub(super) fn view<'a>(self, ui: Ui, kind: ButtonKind) -> Element<'a, Message>
    where
        Message: 'a,
    {
        let size = if self.detail.is_some() { 32.0 } else { 24.0 };
        let icon = self.icon.map(|shape| container(icon(ui, shape, size)).center_x(ui.px(32.0)));
        let words = column![
            ui.fit(ui.text(self.label, 16.0)),
            self.detail.map(|detail| ui.fit(ui.text(detail, 13.0).class(Ink::Muted)))
        ];

        let words = words.padding([if ui.is_touch() { ui.px(4.0) } else { 0.0 }, 0.0]);

        let value = match self.value {
            Value::None => None,
            Value::Text(value) => {
                Some(ui.text(value, 15.0).class(Ink::Gold).wrapping(Wrapping::None).into())
            }
            Value::Switch(is_on) => Some(switch(ui, is_on)),
            Value::Choice(value) => self.on_step.map(|on_step| chooser(ui, value, on_step)),
        };

        let content = row![icon, words.width(Fill), value].spacing(ui.px(6.0)).align_y(Center);
        ui.button(content, kind)
            .padding(ui.inset(6.0, if ui.is_narrow() { 8.0 } else { 12.0 }))
            .width(Fill)
            .on_press(self.on_press)
            .into()
    }
}

fn chooser<'a, Message: Clone + 'a>(
    ui: Ui,
    value: String,
    [previous, next]: [Message; 2],
) -> Element<'a, Message> {
    // The arrows stay under the pointer as the value changes, unless it is a long name.
    let width = match value.chars().count() {
        12.. if ui.is_wide() && !ui.is_cramped() => 200.0,
        12.. => 130.0,
        ..4 if ui.is_cramped() && ui.is_low() => 44.0,
        _ => 86.0,
    };
    let arrow = |glyph, message| {
        let glyph = ui.text(glyph, 16.0).class(Ink::Accent).center().width(ui.px(30.0));
        ui.button(glyph, ButtonKind::Quiet).on_press(message)
    };
    let value = ui.text(value, 15.0).center().width(ui.px(width)).wrapping(Wrapping::WordOrGlyph);

    row![arrow("\u{2190}", previous), value, arrow("\u{2192}", next)].align_y(Center).into()
}

fn switch<'a, Message: 'a>(ui: Ui, is_on: bool) -> Element<'a, Message> {
    let knob =
        container(space().width(ui.px(14.0)).height(ui.px(14.0))).style(move |theme: &Theme| {
            let fill = if is_on { theme.ui.on_accent } else { theme.ui.muted };
            container::background(fill).border(ui.border(theme, 7.0, 0.0, fill))
        });

    let track = container(knob).padding(ui.px(3.0)).style(move |theme: &Theme| {
        let colors = &theme.ui;
        let (fill, edge) =
            if is_on { (colors.accent, colors.accent) } else { (colors.panel, colors.muted) };
        container::background(fill).border(ui.border(theme, 10.0, 1.0, edge))
    });

    if is_on { track.align_right(ui.px(38.0)).into() } else { track.align_left(ui.px(38.0)).into() }
}
