//! What each medal takes, and the streak, wherever they are shown.

use crate::app::art::Symbol;
use crate::app::board::{Framing, Scene, thumbnail};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, icon};
use crate::app::words;
use crate::setup::{Course, Medal};
use iced::Center;
use iced::widget::text::Wrapping;
use iced::widget::{container, row};
use strum::VariantArray;

/// A panel about a stage or a day, with a picture of its board where there is room.
pub fn beside_board<'a, Message: 'a>(
    ui: Ui,
    scene: impl FnOnce() -> Scene,
    panel: Element<'a, Message>,
) -> Element<'a, Message> {
    let side = ui.target() + ui.px(70.0);
    let picture = (ui.is_wide() && !ui.is_low())
        .then(|| container(thumbnail(scene(), Framing::Whole)).width(side).height(side));
    row![picture, panel].spacing(ui.px(8.0)).into()
}

pub fn streak(days: usize) -> String {
    match days {
        0 => t!("streak-none").into(),
        _ => t!("streak", count = days),
    }
}

/// What each medal takes. Those that have been won are lit.
pub fn ladder<'a, Message: 'a>(ui: Ui, course: Course, won: Option<Medal>) -> Element<'a, Message> {
    let takes =
        |medal| course.time_for(medal).map_or(t!("eat", foods = course.target), words::time);
    let rungs = Medal::VARIANTS.iter().map(|&medal| {
        let ink = if won >= Some(medal) { Ink::Gold } else { Ink::Muted };
        let words = ui.text(takes(medal), 13.5).class(ink).wrapping(Wrapping::None);
        row![icon(ui, Symbol::Medal(medal), 22.0), words].spacing(ui.px(3.0)).align_y(Center).into()
    });
    row(rungs).spacing(ui.px(8.0)).wrap().vertical_spacing(0).into()
}
