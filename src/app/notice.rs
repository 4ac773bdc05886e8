//! What went wrong, or was done. It lies over the top of a screen, and moves nothing.

use crate::app::input::Key;
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{ButtonKind, Ui, hint};
use crate::app::words::faults;
use crate::platform::{self, display};
use crate::store::{self, settings};
use crate::{code, puzzle, replay, setup, text};
use iced::widget::text::Wrapping;
use iced::widget::{column, container, pin, row};
use iced::{Center, Fill, Rectangle};
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;
use web_time::Instant;

const PASSING_SHOWN: Duration = Duration::from_millis(3500);

/// Everything that the player may be told of. It is worded each time that it is shown.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Notice {
    Store(#[from] store::Error),
    Settings(settings::Problem),
    Unplayable(#[from] setup::Error),
    FalseRun(#[from] replay::Error),
    NoReplay,
    ChallengeOfMatch,
    StageNotOpen(setup::StageNumber),
    PuzzleNotOpen,
    /// A puzzle that was pasted cannot be read.
    BadPuzzle(puzzle::Error),
    /// The puzzle that is being drawn lacks something.
    UnfinishedPuzzle(puzzle::Fault),
    Code(#[from] code::Error),
    Copied,
    LevelSaved(PathBuf),
    LevelRemoved(PathBuf),
    BackupSaved(PathBuf),
    BackupLoaded(PathBuf),
    BackupPartlyLoaded(PathBuf),
    NoBackup(PathBuf),
    /// On a home screen, the game has none of what the browser has stored.
    EmptyApp,
}

impl Notice {
    fn passes(&self) -> bool {
        match self {
            Self::Unplayable(_)
            | Self::ChallengeOfMatch
            | Self::StageNotOpen(_)
            | Self::PuzzleNotOpen
            | Self::UnfinishedPuzzle(_) => true,
            Self::Copied
            | Self::LevelSaved(_)
            | Self::LevelRemoved(_)
            | Self::BackupSaved(_)
            | Self::BackupLoaded(_) => true,
            Self::Store(_)
            | Self::Settings(_)
            | Self::FalseRun(_)
            | Self::NoReplay
            | Self::BadPuzzle(_)
            | Self::Code(_) => false,
            Self::BackupPartlyLoaded(_) | Self::NoBackup(_) | Self::EmptyApp => false,
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Store(error) => faults::store(error),
            Self::Settings(problem) => faults::settings(problem),
            Self::Unplayable(error) => t!("notice-unplayable", cause = faults::setup(error)),
            Self::FalseRun(error) => t!("notice-false-run", cause = faults::replay(error)),
            Self::NoReplay => t!("notice-no-replay").into(),
            Self::ChallengeOfMatch => t!("notice-race-of-match").into(),
            Self::StageNotOpen(number) => t!("notice-stage-not-open", number = u8::from(*number)),
            Self::PuzzleNotOpen => t!("notice-puzzle-not-open").into(),
            Self::BadPuzzle(error) => t!("notice-bad-code", cause = faults::puzzle(error)),
            Self::UnfinishedPuzzle(fault) => faults::unfinished(fault).into(),
            Self::Code(error) => t!("notice-bad-code", cause = faults::code(error)),
            Self::Copied if display::is_x11() => t!("notice-copied-until-quit").into(),
            Self::Copied => t!("notice-copied").into(),
            Self::LevelSaved(file) => t!("notice-saved", file = text::file(file)),
            Self::LevelRemoved(file) => t!("notice-removed", file = text::file(file)),
            Self::BackupSaved(path) => t!("notice-saved", file = text::path(path)),
            Self::BackupLoaded(file) => t!("notice-backup-loaded", file = text::file(file)),
            Self::BackupPartlyLoaded(file) => {
                t!("notice-backup-partly-loaded", file = text::file(file))
            }
            Self::EmptyApp => t!("notice-empty-app").into(),
            Self::NoBackup(path) => t!("notice-no-backup", folder = text::path(path)),
        })
    }
}

/// A failure to save or to load stays until it is dismissed, and the rest go by themselves.
/// One shows at a time.
#[derive(Debug, Clone, Default)]
pub struct Notices {
    /// The latest last.
    failures: Vec<Notice>,
    /// The notice that fades, and once it has been shown, the time at which it goes.
    passing: Option<(Notice, Option<Instant>)>,
    now: Option<Instant>,
}

#[derive(Debug, Clone, Copy)]
pub enum Answer {
    Dismiss,
    LoadBackup,
}

impl Notices {
    pub fn push(&mut self, notice: Notice) {
        platform::announce(&notice.to_string());

        if notice.passes() {
            self.passing = Some((notice, None));
        } else {
            self.failures.retain(|other| other.to_string() != notice.to_string());
            self.failures.push(notice);
            self.passing = None;
        }
    }

    /// The first of these shows first.
    pub fn extend(&mut self, notices: Vec<impl Into<Notice>>) {
        notices.into_iter().rev().for_each(|notice| self.push(notice.into()));
    }

    pub fn has_failure(&self) -> bool {
        !self.failures.is_empty()
    }

    pub fn dismiss_failure(&mut self) {
        self.failures.pop();
    }

    pub fn drop_passing(&mut self) {
        self.passing = None;
    }

    pub fn tick(&mut self, now: Instant) {
        self.now = Some(now);
        self.passing.take_if(|(_, end)| *end.get_or_insert(now + PASSING_SHOWN) <= now);
    }

    /// The time until the next tick that matters.
    pub fn delay(&self) -> Option<Duration> {
        let (_, end) = self.passing.as_ref()?;
        Some(end.zip(self.now).map_or(Duration::ZERO, |(end, now)| end - now))
    }

    /// The notice that shows just now, if there is one, at the top of `room`.
    pub fn view(&self, ui: Ui, room: Rectangle) -> Option<Element<'_, Answer>> {
        let words = |notice: &Notice| {
            ui.text(notice.to_string(), 13.0).line_height(1.1).wrapping(Wrapping::WordOrGlyph)
        };

        let notice: Element<'_, Answer> = if let Some((news, _)) = &self.passing {
            let pill = ui
                .panel(words(news).center(), Some(Ink::Accent))
                .padding([ui.px(10.0), ui.px(14.0)]);
            container(pill).center_x(Fill).into()
        } else {
            let (latest, earlier) = self.failures.split_last()?;
            let more = (!earlier.is_empty()).then(|| ui.muted(format!("+{}", earlier.len())));
            let cap = hint::cap(ui, &[Key::Escape], Ink::Alarm);
            let cross = ui.text("\u{d7}", 18.0).class(Ink::Alarm);

            let content = row![words(latest).width(Fill), more, cap, cross].spacing(ui.px(8.0));
            let strip = ui.button(content.align_y(Center), ButtonKind::Warning);
            let strip = strip
                .padding([ui.px(if ui.is_touch() { 3.0 } else { 7.0 }), ui.px(10.0)])
                .on_press(Answer::Dismiss);
            let offer = matches!(latest, Notice::EmptyApp).then(|| {
                let label = ui.text(t!("setting-load-backup"), 15.0).class(Ink::OnAccent);
                ui.button(label, ButtonKind::Primary)
                    .padding(ui.inset(7.0, 12.0))
                    .on_press(Answer::LoadBackup)
            });
            column![strip, offer].spacing(ui.px(4.0)).align_x(Center).into()
        };
        let notice = container(notice).id("notice").width(room.width);
        Some(pin(notice).x(room.x).y(room.y + ui.px(3.0)).into())
    }
}
