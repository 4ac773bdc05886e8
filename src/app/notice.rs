//! What went wrong, or was done, in a strip across the top.

use crate::app::theme::{Element, Ink};
use crate::app::widget::{ButtonKind, Ui};
use crate::app::words::faults;
use crate::platform::display;
use crate::store::{self, settings};
use crate::{code, replay, setup};
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Padding};

/// More than this would crowd the game out of a small window.
const SHOWN: usize = 3;

/// Everything that the player may be told of, and the words for it.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Notice {
    #[error("{}", faults::store(.0))]
    Store(#[from] store::Error),
    #[error("{}", faults::settings(.0))]
    Settings(settings::Problem),
    #[error("That game cannot be played: {}.", faults::setup(.0))]
    Unplayable(#[from] setup::Error),
    #[error("That run does not verify: {}.", faults::replay(.0))]
    FalseRun(#[from] replay::Error),
    #[error("There is no replay of that run.")]
    NoReplay,
    #[error("Only a run of one snake can be raced.")]
    RaceOfMatch,
    #[error("Stage {0} is not open yet. Finish one of the two before it.")]
    StageNotOpen(setup::StageNumber),
    #[error("What was pasted cannot be opened: {}.", faults::code(.0))]
    Code(#[from] code::Error),
    #[error("You have a maze file called {0} already.")]
    MazeExists(String),
    #[error("{}", if display::is_x11() { "Copied. Paste it before you quit." } else { "Copied." })]
    Copied,
    #[error("Saved as {0} in your levels folder. Custom has it now.")]
    MazeSaved(String),
}

/// The strip. It stays until it is clicked, or the player moves on.
#[derive(Debug, Clone, Default)]
pub struct Notices(Vec<Notice>);

#[derive(Debug, Clone, Copy)]
pub struct Dismissed;

impl Notices {
    pub fn push(&mut self, notice: Notice) {
        if self.0.iter().all(|other| other.to_string() != notice.to_string()) {
            self.0.push(notice);
        }
    }

    pub fn extend(&mut self, notices: impl IntoIterator<Item: Into<Notice>>) {
        notices.into_iter().for_each(|notice| self.push(notice.into()));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn view(&self, ui: Ui, is_visible: bool) -> Element<'_, Dismissed> {
        if self.0.is_empty() || !is_visible {
            return space().width(Fill).into();
        }

        let (kind, ink) =
            if self.0.iter().any(|it| !matches!(it, Notice::Copied | Notice::MazeSaved(_))) {
                (ButtonKind::Warning, Ink::Alarm)
            } else {
                (ButtonKind::FocusedRow, Ink::Accent)
            };
        let (shown, rest) = self.0.split_at(SHOWN.min(self.0.len()));
        let lines = shown
            .iter()
            .map(|it| ui.text(it.to_string(), 13.0).wrapping(Wrapping::WordOrGlyph).into());
        let more = (!rest.is_empty()).then(|| ui.muted(format!("and {} more", rest.len())));
        let content =
            row![column(lines).push(more).width(Fill), ui.text("\u{d7}", 18.0).class(ink)];

        let strip = ui
            .button(content.spacing(ui.px(8.0)).align_y(Center), kind)
            .padding([ui.px(6.0), ui.px(12.0)])
            .on_press(Dismissed);

        container(strip).padding(Padding::new(ui.px(6.0)).bottom(0)).into()
    }
}
