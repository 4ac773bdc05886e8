//! The cards that say how a run or a round came out.

use super::standing::Standing;
use crate::app::theme::{Ink, Theme};
use crate::app::widget::{Chart, Picture, Ui, icon};
use crate::game::{Cause, Goal, Outcome, Phase, Seat};
use crate::profile::Scores;
use crate::replay::Driver;
use crate::session::Session;
use iced::widget::{Column, canvas, column, row};
use iced::{Center, Fill};

pub fn scoreboard<'a, Message: 'a>(ui: Ui, session: &Session) -> Column<'a, Message, Theme> {
    let game = session.game();
    let name = |seat: Seat| {
        let is_human = seat.number() <= session.plan().setup().players;
        format!("{} {}", if is_human { "Player" } else { "Rival" }, seat.number())
    };

    let headline = match game.phase() {
        Phase::Over(Outcome::Decided { winner }) => format!("{} takes the match", name(winner)),
        Phase::Over(_) => "The match was ended".into(),
        Phase::BetweenRounds { winner: Some(winner) } => {
            format!("{} takes round {}", name(winner), game.round())
        }
        _ => format!("Round {} is a draw", game.round()),
    };

    let seats = game.world().snakes().map(|(seat, snake)| {
        let wins = ui.text(game.wins(seat).to_string(), 26.0).class(Ink::Gold).line_height(1.0);
        let tally =
            row![icon(ui, Picture::Snake(seat), 30.0), wins].spacing(ui.px(4.0)).align_y(Center);
        let eaten = ui.muted(format!("scored {}", snake.score())).size(ui.px(12.0));
        column![tally, ui.text(name(seat), 14.0), eaten].align_x(Center).into()
    });

    column![ui.text(headline, 24.0), row(seats).spacing(ui.px(22.0))]
}

pub fn solo<'a, Message: 'a>(
    ui: Ui,
    standing: Standing<'_>,
    scores: &Scores,
) -> Column<'a, Message, Theme> {
    let (session, run) = (standing.session, standing.session.run());
    let (headline, cause) = headline_and_cause(run.game().outcome(), run.plan().rules().goal);

    let badge = match run.driver() {
        Driver::Autopilot => Some(ui.muted("Autopilot: no record")),
        Driver::Human => {
            standing.is_record().then(|| ui.text("New record!", 20.0).class(Ink::Gold))
        }
    };

    let table = if session.is_ranked() { scores.table(run.plan().setup()) } else { None };
    let figure = |label: &'a str, value: String| {
        column![ui.muted(label).size(ui.px(12.0)), ui.text(value, 22.0).line_height(1.1)]
    };

    let mut curve = run.progress().curve().to_vec();
    curve.push((run.game().time(), session.score()));
    let best_curve = standing.best.iter().flat_map(|best| {
        let rise = best.progress.iter().flat_map(|progress| progress.curve()).copied();
        rise.chain([(best.ms, best.score)])
    });

    let figures = row![
        figure("Score", session.score().to_string()),
        figure("Best", standing.best_text()),
        figure("Time", run.game().time().to_string()),
        table.map(|table| figure("Attempt", table.attempts.to_string())),
        canvas(Chart::new(ui, curve, best_curve.collect())).width(Fill).height(ui.px(48.0)),
    ];

    let splits = standing.splits();
    let texts = splits.iter().map(|split| {
        let (words, ink) = split.text();
        ui.text(words, 12.0).class(ink).into()
    });
    let heading = column![ui.text(headline, 24.0).line_height(1.1), ui.muted(cause)];

    column![
        row![heading.width(Fill), badge].align_y(Center),
        figures.spacing(ui.px(16.0)).align_y(Center),
        (!splits.is_empty()).then(|| row(texts).spacing(ui.px(10.0)).wrap()),
    ]
}

fn headline_and_cause(outcome: Option<Outcome>, goal: Goal) -> (&'static str, &'static str) {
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
