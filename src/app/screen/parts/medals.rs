//! What each medal takes, and the streak, wherever they are shown.

use crate::app::art::Symbol;
use crate::app::board::{Framing, Scene, thumbnail};
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, icon};
use crate::app::words;
use crate::setup::{Medal, Stage};
use iced::Center;
use iced::widget::text::Wrapping;
use iced::widget::{container, row};
use strum::VariantArray;

pub fn of_stage<'a, Message: 'a>(
    ui: Ui,
    stage: &Stage,
    won: Option<Medal>,
) -> Element<'a, Message> {
    ladder(ui, won, |medal| match stage.time_for(medal) {
        Some(time) => words::time(time),
        None => t!("eat", foods = stage.target),
    })
}

pub fn of_daily<'a, Message: 'a>(ui: Ui, won: Option<Medal>) -> Element<'a, Message> {
    ladder(ui, won, |medal| t!("eat", foods = medal.foods()))
}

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

/// Those that have been won are lit.
fn ladder<'a, Message: 'a>(
    ui: Ui,
    won: Option<Medal>,
    takes: impl Fn(Medal) -> String,
) -> Element<'a, Message> {
    let rungs = Medal::VARIANTS.iter().map(|&medal| {
        let ink = if won >= Some(medal) { Ink::Gold } else { Ink::Muted };
        let words = ui.text(takes(medal), 13.5).class(ink).wrapping(Wrapping::None);
        row![icon(ui, Symbol::Medal(medal), 22.0), words].spacing(ui.px(3.0)).align_y(Center).into()
    });
    row(rungs).spacing(ui.px(8.0)).wrap().vertical_spacing(0).into()
}
