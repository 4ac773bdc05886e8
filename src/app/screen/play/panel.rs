//! The card that lies over the board whenever play is stopped.

use super::Play;
use crate::app::arena::{Picture, icon};
use crate::app::input::Command;
use crate::app::widget::{Shortcut, Ui};
use crate::app::{Message, Profile};
use crate::game::{Cell, Goal, ROUNDS_TO_WIN, Seat, Size};
use crate::session::Status;
use crate::store::settings::{Settings, Steering};
use iced::alignment::Vertical;
use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

pub(super) const MENU: Shortcut<'static> = ("Esc", "Menu", Command::Back);

impl Play {
    pub(super) fn panel<'a>(
        &'a self,
        ui: Ui,
        profile: &'a Profile,
    ) -> Option<Element<'a, Message>> {
        let world = self.session.world();
        let is_match = world.rules().is_match();
        let heads = || world.snakes().map(|(_, snake)| snake.head()).collect();

        // Each card, and the cells that it should leave in view.
        let (content, subjects): (_, Vec<Cell>) = match self.session.status() {
            Status::InProgress => return None,
            status if status.is_locked() => return None,
            Status::Idle if is_match => (self.welcome(ui, &profile.settings), heads()),
            Status::Idle => {
                let first_food = world.foods().map(|food| food.cell).take(1);
                (
                    self.welcome(ui, &profile.settings),
                    first_food.chain([world.solo().head()]).collect(),
                )
            }
            Status::Countdown { left, beat } => {
                let count =
                    ui.text(left.div_duration_f32(beat).ceil().to_string(), 40.0).line_height(1.0);
                let count = count.color(ui.look.ui.accent).width(ui.px(34.0)).center();
                let card = row![count, is_match.then(|| self.roll_call(ui, &profile.settings))];
                (column![card.spacing(ui.px(14.0)).align_y(Center)], heads())
            }
            Status::Paused => (self.pause_card(ui, &profile.settings), heads()),
            Status::RoundOver { .. } | Status::End { .. } => {
                let crashes =
                    world.snakes().filter_map(|(_, snake)| snake.crash()).map(|it| it.cell);
                (
                    if is_match { self.scoreboard(ui) } else { self.result(ui, profile) },
                    crashes.collect(),
                )
            }
        };

        let card = ui.panel(content.spacing(ui.px(8.0)).align_x(Center)).max_width(ui.px(460.0));
        let margin = [ui.px(if ui.is_roomy() { 30.0 } else { 24.0 }), ui.px(12.0)];
        let side = clearest(&subjects, world.board().size());
        Some(container(card).padding(margin).center_x(Fill).height(Fill).align_y(side).into())
    }

    fn welcome<'a>(&self, ui: Ui, settings: &Settings) -> Column<'a, Message> {
        let setup = self.plan().setup();
        let [first, second] = [0, 1].map(|index| settings.keys.summary(Seat::ALL[index]));
        let steering = match settings.steering {
            Steering::FourKey => format!("{first} or {second} steer."),
            Steering::TwoKey => "Left and right turn the snake.".into(),
        };

        let advice = match self.plan().rules().goal {
            Goal::Outlive => format!("Outlive the others. {ROUNDS_TO_WIN} rounds take the match."),
            Goal::ClearFood => format!(
                "Eat all nine numbers before the monster catches your head. Each makes you that much \
                 longer, and slow while you grow. Edges and your own body are harmless. {steering} \
                 Click the board to start; Space pauses."
            ),
            _ if self.session.ghost().is_some() => format!("{steering} Outrun the ghost."),
            _ => format!("{steering} {}", setup.mode.about()),
        };

        let standing: Element<'a, Message> = match &self.best {
            _ if self.plan().rules().is_match() => self.roll_call(ui, settings),
            Some(_) => ui
                .text(format!("Your best is {}", self.best_text()), 15.0)
                .color(ui.look.ui.gold)
                .into(),
            None => ui.muted("No score is saved for this game yet.").into(),
        };

        let details =
            Some(setup.details()).filter(|it| !it.is_empty()).map(|it| ui.muted(it).center());
        column![
            column![ui.text(setup.kind(), 24.0), details].align_x(Center),
            ui.text(advice, 14.0).center(),
            standing,
            ui.choices("Play", [MENU]),
        ]
    }

    /// Who is who.
    fn roll_call<'a>(&self, ui: Ui, settings: &Settings) -> Element<'a, Message> {
        let seats = self.session.world().snakes().map(|(seat, _)| {
            let keys = match seat.number() <= self.players() {
                true => settings.keys.summary(seat),
                false => format!("{} rival", self.plan().setup().skill),
            };
            let name = ui.muted(format!("{} \u{b7} {keys}", seat.number())).size(ui.px(12.0));
            column![icon(ui, Picture::Snake(seat), 32.0), name].align_x(Center).into()
        });

        row(seats).spacing(ui.px(12.0)).wrap().into()
    }

    fn pause_card<'a>(&self, ui: Ui, settings: &Settings) -> Column<'a, Message> {
        let end = self.can_be_ended().then_some(("X", "End run", Command::Remove));
        let others = [
            ("M", if settings.muted { "Unmute" } else { "Mute" }, Command::Mute),
            ("F11", "Full screen", Command::FullScreen),
            ("Q", "Quit", Command::Quit),
        ];

        column![
            ui.text("Paused", 24.0),
            ui.choices(
                "Resume",
                [("R", "Restart", Command::Restart)].into_iter().chain(end).chain([MENU])
            ),
            row(others.map(|it| ui.shortcut(it))),
        ]
    }
}

/// The top, middle or bottom of the board: whichever is farthest from all of `subjects`.
fn clearest(subjects: &[Cell], size: Size) -> Vertical {
    let clearance = |sixths: i32| {
        let distances =
            subjects.iter().map(|cell| (6 * cell.row + 3 - sixths * size.height as i32).abs());
        distances.min()
    };

    let places = [(Vertical::Center, 3), (Vertical::Top, 1), (Vertical::Bottom, 5)];
    places
        .into_iter()
        .max_by_key(|&(_, sixths)| clearance(sixths))
        .map_or(Vertical::Bottom, |it| it.0)
}
