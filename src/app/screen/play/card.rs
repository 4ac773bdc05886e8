//! The card that lies over the board whenever play is stopped.

use super::keys::{self, Message};
use super::result;
use super::standing::Standing;
use crate::app::board::{Card, WhenCrowded};
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{Picture, Ui, hint, icon};
use crate::game::{Cell, Goal, ROUNDS_TO_WIN, Seat};
use crate::profile::{Profile, Steering};
use crate::session::{Session, Status};
use iced::Center;
use iced::widget::{Column, column, row};

pub fn view<'a>(ui: Ui, standing: Standing<'_>, profile: &Profile) -> Option<Card<'a, Message>> {
    let (session, settings) = (standing.session, &profile.settings);
    let is_match = session.plan().rules().is_match();
    let choices = || hint::choices(ui, keys::run(session));

    if session.status().is_locked() {
        return None;
    }

    let content = match session.status() {
        Status::InProgress => return None,
        Status::Idle => welcome(ui, standing, profile).push(choices()),
        Status::Countdown { left, beat } => {
            let count = ui.text(left.div_duration_f32(beat).ceil().to_string(), 40.0);
            let count = count.line_height(1.0).class(Ink::Accent).width(ui.px(34.0)).center();
            let card = row![count, is_match.then(|| players(ui, session, profile))];
            column![card.spacing(ui.px(14.0)).align_y(Center)]
        }
        Status::Paused => {
            column![ui.text("Paused", 24.0), choices(), hint::all(ui, keys::app(settings))]
        }
        Status::RoundOver { .. } | Status::End { .. } if is_match => {
            result::scoreboard(ui, session).push(choices())
        }
        Status::RoundOver { .. } | Status::End { .. } => {
            result::solo(ui, standing, &profile.scores).push(choices())
        }
    };

    let card = ui.panel(content.spacing(ui.px(8.0)).align_x(Center)).max_width(ui.px(460.0));
    let when_crowded = WhenCrowded::Overlap;
    Some(Card { content: card.into(), keep_clear: cells_to_show(session), when_crowded })
}

fn welcome<'a>(ui: Ui, standing: Standing<'_>, profile: &Profile) -> Column<'a, Message, Theme> {
    let session = standing.session;
    let (setup, rules) = (session.plan().setup(), session.plan().rules());
    let [first, second] = [0, 1].map(|index| profile.key_summary(Seat::ALL[index]));
    let steering = match profile.settings.steering {
        Steering::FourKey => format!("{first} or {second} steer."),
        Steering::TwoKey => "Left and right turn the snake.".into(),
    };

    let advice = if rules.is_match() {
        format!("Outlive the others. {ROUNDS_TO_WIN} rounds take the match.")
    } else if rules.goal == Goal::ClearFood {
        format!(
            "Eat all nine numbers before the monster catches your head. Each makes you that much \
             longer, and slow while you grow. Edges and your own body are harmless. {steering} \
             Click the board to start; Space pauses."
        )
    } else if session.ghost().is_some() {
        format!("{steering} Outrun the ghost.")
    } else {
        format!("{steering} {}", setup.mode.about())
    };

    let best: Element<'a, Message> = if rules.is_match() {
        players(ui, session, profile)
    } else if standing.best.is_some() {
        ui.text(format!("Your best is {}", standing.best_text()), 15.0).class(Ink::Gold).into()
    } else {
        ui.muted("No score is saved for this game yet.").into()
    };

    let details = Some(setup.details()).filter(|it| !it.is_empty()).map(|it| ui.muted(it).center());
    column![
        column![ui.text(setup.kind(), 24.0), details].align_x(Center),
        ui.text(advice, 14.0).center(),
        best,
    ]
}

/// Who is who.
fn players<'a>(ui: Ui, session: &Session, profile: &Profile) -> Element<'a, Message> {
    let setup = session.plan().setup();
    let seats = session.world().snakes().map(|(seat, _)| {
        let keys = if seat.number() <= setup.players {
            profile.key_summary(seat)
        } else {
            format!("{} rival", setup.skill)
        };
        let name = ui.muted(format!("{} \u{b7} {keys}", seat.number())).size(ui.px(12.0));
        column![icon(ui, Picture::Snake(seat), 32.0), name].align_x(Center).into()
    });

    row(seats).spacing(ui.px(12.0)).wrap().into()
}

/// What the card should leave in view.
fn cells_to_show(session: &Session) -> Vec<Cell> {
    let world = session.world();
    let heads = world.snakes().map(|(_, snake)| snake.head());

    match session.status() {
        Status::Idle if !world.rules().is_match() => {
            heads.chain(world.foods().map(|food| food.cell).take(1)).collect()
        }
        Status::RoundOver { .. } | Status::End { .. } => {
            let crashes = || world.snakes().filter_map(|(_, snake)| Some(snake.crash()?.cell));
            let is_near = |cell: &Cell| crashes().any(|crash| crash.row.abs_diff(cell.row) <= 8);
            world.board().size().cells().filter(is_near).collect()
        }
        _ => heads.collect(),
    }
}
