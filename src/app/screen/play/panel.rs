//! The card that lies over the board whenever play is stopped.

use super::Play;
use super::view::split_text;
use crate::app::arena::{Shape, icon};
use crate::app::input::Command;
use crate::app::widget::{Chart, Shortcut, Ui};
use crate::app::{Message, Profile};
use crate::game::{Cause, Cell, Goal, Outcome, Phase, ROUNDS_TO_WIN, Seat};
use crate::replay::Driver;
use crate::session::Status;
use crate::store::settings::{Settings, Steering};
use iced::alignment::Vertical;
use iced::widget::{Column, canvas, column, container, row};
use iced::{Center, Element, Fill};

const MENU: Shortcut<'static> = ("Esc", "Menu", Command::Back);
const REPLAY: Shortcut<'static> = ("V", "Replay", Command::View);

impl Play {
    pub(super) fn panel<'a>(
        &'a self,
        ui: Ui,
        profile: &'a Profile,
    ) -> Option<Element<'a, Message>> {
        let world = self.session.world();
        let is_match = world.rules().is_match();

        // Each card, and the cell that it must leave in view.
        let (content, subject) = match self.session.status() {
            Status::InProgress => return None,
            status if status.is_locked() => return None,
            Status::Idle => {
                (self.welcome(ui, &profile.settings), world.foods().next().map(|food| food.cell))
            }
            Status::Countdown { left, beat } => {
                let count =
                    ui.text(left.div_duration_f32(beat).ceil().to_string(), 40.0).line_height(1.0);
                let count = count.color(ui.look.ui.accent).width(ui.px(34.0)).center();
                (
                    column![count, is_match.then(|| self.roll_call(ui, &profile.settings))],
                    Some(world.solo().head()),
                )
            }
            Status::Paused => (self.pause_card(ui), Some(world.solo().head())),
            Status::RoundOver { .. } | Status::End { .. } if is_match => {
                (self.scoreboard(ui), None)
            }
            Status::RoundOver { .. } | Status::End { .. } => (
                self.result(ui, profile),
                Some(world.solo().crash().map_or(world.solo().head(), |it| it.cell)),
            ),
        };

        let is_low = |cell: Cell| cell.row * 2 >= world.board().size().height as i32;
        let side = match subject {
            // The snakes of a match start round the rim.
            _ if is_match && !self.session.world().snakes().any(|(_, it)| !it.is_alive()) => {
                Vertical::Center
            }
            Some(cell) if is_low(cell) => Vertical::Top,
            Some(_) => Vertical::Bottom,
            None => {
                let crash = world.snakes().filter_map(|(_, snake)| snake.crash()).last();
                if crash.is_some_and(|crash| is_low(crash.cell)) {
                    Vertical::Top
                } else {
                    Vertical::Bottom
                }
            }
        };

        let card = ui.panel(content.spacing(ui.px(8.0)).align_x(Center)).max_width(ui.px(460.0));
        Some(
            container(card)
                .padding([ui.px(if ui.is_roomy() { 30.0 } else { 12.0 }), ui.px(12.0)])
                .center_x(Fill)
                .height(Fill)
                .align_y(side)
                .into(),
        )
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
            column![icon(ui, Shape::portrait(seat), 28.0), name].align_x(Center).into()
        });

        row(seats).spacing(ui.px(12.0)).wrap().into()
    }

    fn pause_card<'a>(&self, ui: Ui) -> Column<'a, Message> {
        let end = self.can_be_ended().then_some(("X", "End run", Command::Remove));
        let others = [
            ("M", "Mute", Command::Mute),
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

    fn scoreboard<'a>(&self, ui: Ui) -> Column<'a, Message> {
        let game = self.session.game();
        let name = |seat: Seat| match seat.number() <= self.players() {
            true => format!("Player {}", seat.number()),
            false => format!("Rival {}", seat.number()),
        };

        let (headline, choices) = match game.phase() {
            Phase::Over(Outcome::Decided { winner }) => {
                (format!("{} takes the match", name(winner)), ui.choices("Rematch", [REPLAY, MENU]))
            }
            Phase::Over(_) => ("The match was ended".into(), ui.choices("Rematch", [REPLAY, MENU])),
            Phase::BetweenRounds { winner: Some(winner) } => (
                format!("{} takes round {}", name(winner), game.round()),
                ui.choices("Next round", [MENU]),
            ),
            _ => (format!("Round {} is a draw", game.round()), ui.choices("Next round", [MENU])),
        };

        let seats = game.world().snakes().map(|(seat, snake)| {
            let wins =
                ui.text(game.wins(seat).to_string(), 26.0).color(ui.look.ui.gold).line_height(1.0);
            let tally = row![icon(ui, Shape::portrait(seat), 30.0), wins]
                .spacing(ui.px(4.0))
                .align_y(Center);
            let eaten = ui.muted(format!("scored {}", snake.score())).size(ui.px(12.0));
            column![tally, ui.text(name(seat), 14.0), eaten].align_x(Center).into()
        });

        column![ui.text(headline, 24.0), row(seats).spacing(ui.px(22.0)), choices]
    }

    fn result<'a>(&self, ui: Ui, profile: &Profile) -> Column<'a, Message> {
        let (run, colors) = (self.session.run(), &ui.look.ui);
        let (headline, cause) = verdict(run.game().outcome(), self.plan().rules().goal);

        let badge = match run.driver() {
            Driver::Autopilot => Some(ui.muted("Autopilot: no record")),
            Driver::Human => {
                self.is_record().then(|| ui.text("New record!", 20.0).color(colors.gold))
            }
        };

        let attempts =
            profile.scores.table(run.plan().setup()).filter(|_| self.session.is_ranked());
        let figure = |label: &'a str, value: String| {
            column![ui.muted(label).size(ui.px(12.0)), ui.text(value, 22.0).line_height(1.1)]
        };

        let mut curve = run.progress().curve().to_vec();
        curve.push((run.game().time(), self.score()));
        let best_curve = self.best.iter().flat_map(|best| {
            let rise = best.progress.iter().flat_map(|progress| progress.curve()).copied();
            rise.chain([(best.ms, best.score)])
        });

        let figures = row![
            figure("Score", self.score().to_string()),
            figure("Best", self.best_text()),
            figure("Time", run.game().time().to_string()),
            attempts.map(|table| figure("Attempt", table.attempts.to_string())),
            canvas(Chart::new(ui, curve, best_curve.collect())).width(Fill).height(ui.px(48.0)),
        ];

        let splits: Vec<Element<'a, Message>> = (self.splits().map(|split| split_text(ui, split)))
            .map(|(words, color)| ui.text(words, 12.0).color(color).into())
            .collect();

        column![
            row![
                column![ui.text(headline, 24.0).line_height(1.1), ui.muted(cause)].width(Fill),
                badge
            ]
            .align_y(Center),
            figures.spacing(ui.px(16.0)).align_y(Center),
            (!splits.is_empty()).then(|| row(splits).spacing(ui.px(10.0)).wrap()),
            ui.choices("Play again", [REPLAY, ("G", "Ghost", Command::Ghost), MENU]),
        ]
    }
}

fn verdict(outcome: Option<Outcome>, goal: Goal) -> (&'static str, &'static str) {
    let cause = match outcome {
        Some(Outcome::Won) if goal == Goal::ClearFood => {
            return ("You win", "You ate all nine numbers.");
        }
        Some(Outcome::Won) => return ("You win", "You filled the board."),
        Some(Outcome::Lost(crash)) => match crash.cause {
            Cause::Edge | Cause::Wall => "You hit the wall.",
            Cause::OwnBody => "You ran into yourself.",
            Cause::OtherBody | Cause::HeadOn => "You ran into another snake.",
            Cause::Toadstool => "You ate the toadstool.",
            Cause::Monster => "The monster caught you.",
        },
        Some(Outcome::Ended | Outcome::Decided { .. }) | None => "You ended the run.",
    };

    ("Game over", cause)
}
