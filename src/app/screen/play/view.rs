//! The board, with its bar above and its panel on top.

use super::Play;
use crate::app::arena::{Emblem, Shape, Staging, arena};
use crate::app::input::Command;
use crate::app::screen::bar::{self, Figure};
use crate::app::widget::Ui;
use crate::app::{Message, Profile};
use crate::game::{Millis, Seat};
use crate::replay::Driver;
use crate::session::Status;
use crate::store::scores::Entry;
use iced::widget::{column, container, mouse_area, row, stack};
use iced::{Center, Color, Element, Fill, Padding};

/// How long a split stays in the bar.
const SPLIT_SHOWN: Millis = Millis(3_000);

impl Play {
    pub fn view<'a>(&'a self, ui: Ui, profile: &'a Profile) -> Element<'a, Message> {
        let session = &self.session;
        let mut staging = Staging::new(session.moment(), &profile.settings, &self.effects);

        staging.ghost = session.ghost_moment();
        staging.wishes = Seat::ALL.map(|seat| session.wish(seat));
        if self.shows_route {
            staging.route = session.route().collect();
        }
        staging.has_tags = self.plan().rules().is_match()
            && matches!(session.status(), Status::Idle | Status::Countdown { .. });

        let mut board = mouse_area(arena(ui, staging.scene()));
        if self.is_idle() {
            board = board.on_press(Message::Command(Command::Confirm));
        }

        let button =
            ui.shortcut(("Esc", if self.is_running() { "Pause" } else { "Menu" }, Command::Back));
        let bar = bar::view(ui, session.game(), self.figures(), self.note(ui, profile), button);

        column![bar, stack![board, self.panel(ui, profile)], self.pilot_controls(ui)]
            .padding(Padding::new(ui.px(6.0)).top(0))
            .into()
    }

    pub fn title(&self) -> Vec<String> {
        let state = match self.session.status() {
            Status::Idle | Status::RoundOver { .. } => "Ready",
            Status::Countdown { .. } | Status::InProgress => "Playing",
            Status::Paused => "Paused",
            Status::End { .. } if self.is_won() => "You win",
            Status::End { .. } => "Game over",
        };

        let mut parts = vec![self.plan().setup().kind(), state.into()];
        if self.plan().rules().is_match() {
            parts.push(format!("Round {}", self.session.game().round()));
        }
        parts.extend(self.figures().iter().map(Figure::spoken));
        parts.extend(self.session.is_piloted().then(|| "Autopilot".into()));
        parts
    }

    /// The best, which is this run once it has overtaken the others.
    pub(super) fn best_text(&self) -> String {
        let own = self.is_record().then(|| Entry::of(self.session.run()));
        let best = own.as_ref().or(self.best.as_ref());
        best.map_or("0".into(), |best| {
            bar::best_text(best, bar::is_race_to_win(self.session.game()))
        })
    }

    /// Each split of this run, with how far it is behind the best's, in milliseconds.
    pub(super) fn splits(&self) -> impl Iterator<Item = (u32, Millis, Option<i64>)> {
        let best = self.best.as_ref().and_then(|best| best.progress.as_ref());

        self.session.run().progress().splits().map(move |(foods, time)| {
            let par = best.and_then(|best| best.splits().find(|&(count, _)| count == foods));
            (foods, time, par.map(|(_, par)| time.0.wrapping_sub(par.0).cast_signed()))
        })
    }

    fn figures(&self) -> Vec<Figure> {
        let is_golden = self.is_record() && self.best.is_some();
        let best = Figure {
            is_golden,
            ..Figure::new(Shape::Emblem(Emblem::Trophy), "Best", self.best_text())
        };
        bar::figures(self.session.game(), self.session.time(), Some(best))
    }

    /// A split that has just been taken, or else the name of the game.
    fn note(&self, ui: Ui, profile: &Profile) -> (String, Color) {
        match self.splits().last() {
            Some(split) if self.is_running() && self.session.time() < split.1 + SPLIT_SHOWN => {
                split_text(ui, split)
            }
            _ => {
                let mut words = vec![self.plan().setup().kind()];
                words.extend(self.session.ghost().map(|_| "ghost".into()));
                words.extend(profile.settings.muted.then(|| "muted".into()));
                (words.join(" \u{b7} "), ui.look.ui.muted)
            }
        }
    }

    fn pilot_controls<'a>(&self, ui: Ui) -> Option<Element<'a, Message>> {
        let session = &self.session;

        let controls = match session.run().driver() {
            Driver::Human => return None,
            Driver::Autopilot if session.is_piloted() => row![
                ui.shortcut(("Tab", "Take over", Command::Pilot)),
                ui.shortcut(("V", "Route", Command::View)),
                ui.shortcut(("\u{2212}", "", Command::Slower)),
                ui.text(session.rate().to_string(), 15.0).width(ui.px(40.0)).center(),
                ui.shortcut(("+", "", Command::Faster)),
            ],
            Driver::Autopilot => row![
                ui.shortcut(("Tab", "Autopilot", Command::Pilot)),
                ui.muted("This run sets no record.")
            ],
        };

        Some(container(controls.spacing(ui.px(4.0)).align_y(Center)).center_x(Fill).into())
    }
}

/// `25: 0:41.2 −1.3`, in the colour of being ahead or behind.
pub(super) fn split_text(
    ui: Ui,
    (foods, time, behind): (u32, Millis, Option<i64>),
) -> (String, Color) {
    let colors = &ui.look.ui;
    let gap = |sign, millis: i64| format!(" {sign}{:.1}", millis.unsigned_abs() as f32 / 1000.0);

    let (gap, color) = match behind {
        None => (String::new(), colors.muted),
        Some(millis @ 1..) => (gap('+', millis), colors.alarm),
        Some(millis) => (gap('\u{2212}', millis), colors.accent),
    };

    (format!("{foods} in {time}{gap}"), color)
}
