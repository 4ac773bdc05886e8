//! What shows while a long replay or saved run is played through.

use crate::app::input::{Key, Keymap};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, hint, lettering, meter};
use iced::widget::{column, container, space};
use iced::{Center, Fill};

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

        let card = column![
            lettering(ui, "Opening", 22.0),
            container(meter(ui, percent.into(), 100, 12.0)).width(ui.px(260.0)),
            ui.text(format!("{percent}%"), 15.0).class(Ink::Muted),
            hint::all(ui, self.keys()),
        ];
        container(ui.panel(card.spacing(ui.px(10.0)).align_x(Center), None)).center(Fill).into()
    }
}
