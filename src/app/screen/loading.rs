//! What shows while a long replay or saved run is played through.

use crate::app::input::{Key, Keymap};
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{Ui, hint, lettering};
use iced::widget::{column, container, space};
use iced::{Center, Color, Fill};

#[derive(Debug, Default)]
pub struct Loading {
    /// None while the wait is too short to be worth showing.
    pub percent: Option<u8>,
}

/// The screen's one message, which the app needs no `update` to understand.
#[derive(Debug, Clone, Copy)]
pub struct Cancel;

impl Loading {
    pub fn keys(&self) -> Keymap<Cancel> {
        Keymap::new().key(Key::Escape, "Cancel", Cancel)
    }

    pub fn title(&self) -> Vec<String> {
        ["Opening".into()].into_iter().chain(self.percent.map(|it| format!("{it}%"))).collect()
    }

    pub fn view(&self, ui: Ui) -> Element<'_, Cancel> {
        let Some(percent) = self.percent else { return space().into() };

        let bar = |content: Element<'static, Cancel>, share: u8, color: fn(&Theme) -> Color| {
            container(content).width(ui.px(2.6 * f32::from(share))).height(ui.px(12.0)).style(
                move |theme| {
                    let border = ui.border(theme, 6.0, 0.0, Color::TRANSPARENT);
                    container::background(color(theme)).border(border)
                },
            )
        };
        let done = bar(space().into(), percent, |theme| theme.ui.accent);

        let card = column![
            lettering(ui, "Opening", 22.0),
            bar(done.into(), 100, |theme| theme.ui.raised),
            ui.text(format!("{percent}%"), 15.0).class(Ink::Muted),
            hint::all(ui, self.keys()),
        ];
        container(ui.panel(card.spacing(ui.px(10.0)).align_x(Center), None)).center(Fill).into()
    }
}
