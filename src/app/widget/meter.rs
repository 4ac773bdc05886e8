//! A bar that fills.

use super::ui::Ui;
use crate::app::theme::{Element, Theme};
use iced::Length::Fixed;
use iced::widget::{container, row, space};
use iced::{Color, Fill, FillPortion};

/// A bar that shows how much is done. It is as wide as there is room for.
pub fn meter<'a, Message: 'a>(ui: Ui, done: u32, total: u32, height: f32) -> Element<'a, Message> {
    const PARTS: u32 = 1000;

    let painted = |color: fn(&Theme) -> Color| {
        move |theme: &Theme| {
            container::background(color(theme)).border(ui.border(
                theme,
                height / 2.0,
                0.0,
                Color::TRANSPARENT,
            ))
        }
    };

    let filled = (PARTS * done / total.max(1)).min(PARTS);
    // A portion of nothing would be taken for one that shrinks to its content.
    let part = |parts: u32| {
        let width = if parts > 0 { FillPortion(parts as u16) } else { Fixed(0.0) };
        container(space()).width(width).height(Fill)
    };
    let bar = row![part(filled).style(painted(|theme| theme.ui.accent)), part(PARTS - filled)];

    container(bar).width(Fill).height(ui.px(height)).style(painted(|theme| theme.ui.raised)).into()
}
