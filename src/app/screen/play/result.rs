//! The cards that say how a run or a round came out.

use super::Play;
use super::panel::MENU;
use super::view::split_text;
use crate::app::arena::{Picture, icon};
use crate::app::input::Command;
use crate::app::widget::{Chart, Shortcut, Ui};
use crate::app::{Message, Profile};
use crate::game::{Cause, Goal, Outcome, Phase, Seat};
use crate::replay::Driver;
use iced::widget::{Column, canvas, column, row};
use iced::{Center, Element, Fill};

const REPLAY: Shortcut<'static> = ("V", "Replay", Command::View);

impl Play {
    pub(super) fn scoreboard<'a>(&self, ui: Ui) -> Column<'a, Message> {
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
            let tally = row![icon(ui, Picture::Snake(seat), 30.0), wins]
                .spacing(ui.px(4.0))
                .align_y(Center);
            let eaten = ui.muted(format!("scored {}", snake.score())).size(ui.px(12.0));
            column![tally, ui.text(name(seat), 14.0), eaten].align_x(Center).into()
        });

        column![ui.text(headline, 24.0), row(seats).spacing(ui.px(22.0)), choices]
    }

    pub(super) fn result<'a>(&self, ui: Ui, profile: &Profile) -> Column<'a, Message> {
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
