//! The card that shows whenever play is stopped.

use super::keys::{self, Message};
use super::standing::Standing;
use super::{keep_clear, result};
use crate::app::art::{Fill as SnakeFill, Shape, Symbol};
use crate::app::board::{Card, Occasion, WhenCrowded};
use crate::app::input::Role;
use crate::app::screen::figures::twist_icon;
use crate::app::screen::{dashboard, medals};
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{Picture, Ui, hint, icon, lettering};
use crate::app::words;
use crate::coach::Lesson;
use crate::game::{Goal, ROUNDS_TO_WIN, Seat};
use crate::profile::{Profile, Steering};
use crate::session::{Session, Status};
use crate::setup::{Seeding, StageNumber, Twist};
use iced::widget::{Column, column, container, row};
use iced::{Center, Fill};

pub fn view<'a>(
    ui: Ui,
    standing: Standing<'_>,
    lesson: Option<&Lesson>,
    profile: &Profile,
) -> Option<Card<'a, Message>> {
    let session = standing.session;
    let choices = || hint::choices(ui, keys::run(session));
    let panel = |content: Column<'a, Message, Theme>, edge| {
        ui.panel(content.spacing(ui.px(8.0)).align_x(Center), edge).max_width(ui.px(470.0))
    };

    if session.status().is_locked() {
        return None;
    }

    let (content, when_crowded) = match session.status() {
        Status::InProgress => return None,
        // Play begins the moment that this one goes.
        Status::Idle => {
            (ui.panel(welcome(ui, standing, profile, choices()), None), WhenCrowded::MoveOff)
        }
        Status::Countdown { left, beat } => (
            panel(column![dashboard::count(ui, left, beat)], Some(Ink::Accent)),
            WhenCrowded::Overlap,
        ),
        Status::Paused => {
            let others = hint::all(ui, keys::app(&profile.settings));
            (
                panel(column![lettering(ui, "Paused", 34.0), choices(), others], None),
                WhenCrowded::Overlap,
            )
        }
        Status::RoundOver { .. } | Status::End { .. } => {
            let content = if session.plan().rules().is_match() {
                result::scoreboard(ui, session)
            } else {
                result::solo(ui, standing, profile).push(result::verdict(ui, session, lesson))
            };
            let edge = standing
                .occasion()
                .map(|it| if it == Occasion::Win { Ink::Accent } else { Ink::Gold });
            // The bar has Esc, and the card has buttons enough.
            let mut keys = keys::run(session);
            keys.take(Role::Back);
            (panel(content.push(hint::choices(ui, keys)), edge), WhenCrowded::Overlap)
        }
    };

    Some(Card { content: content.into(), keep_clear: keep_clear::cells(session), when_crowded })
}

fn welcome<'a>(
    ui: Ui,
    standing: Standing<'_>,
    profile: &Profile,
    choices: Element<'a, Message>,
) -> Element<'a, Message> {
    let session = standing.session;
    let (setup, rules) = (session.plan().setup(), session.plan().rules());
    let line = |picture: Picture, words: String| {
        row![icon(ui, picture, 22.0), ui.text(words, 13.5)].spacing(ui.px(8.0)).align_y(Center)
    };

    let (stage, won) = (standing.stage(), profile.scores.medals());

    let aim = if rules.is_match() {
        let aim =
            rules.target.map_or("Outlive the others".into(), |it| format!("Be first to eat {it}"));
        column![line(
            Symbol::Crown.into(),
            format!("{aim}. {ROUNDS_TO_WIN} rounds take the match.")
        )]
    } else if let Some(stage) = stage {
        column![ui.text(&stage.idea, 15.0).center()]
    } else if let Some(target) = rules.target {
        column![line(Shape::Apple.into(), format!("Eat {target} to win."))]
    } else if rules.goal == Goal::ClearFood {
        column![
            line(Shape::Number { value: 9, is_fading: false }.into(), "Eat all nine. You are slow while you grow.".into()),
            line(twist_icon(Twist::Monster).into(), "It must not catch your head. A touch on your body is a contact, and only breaks ties.".into()),
            line(Symbol::Heart.into(), "Edges and your own body are harmless.".into()),
        ]
    } else if session.ghost().is_some() {
        column![line(Shape::Apple.into(), "Outrun the ghost.".into())]
    } else {
        column![line(Shape::Apple.into(), words::mode(setup.mode).1.into())]
    };

    let best = match standing.best {
        Some(_) => ui.text(format!("Your best is {}", standing.best_text()), 16.0).class(Ink::Gold),
        None => ui.muted("Set your first best!"),
    };
    let details =
        if stage.is_some() { words::kind(standing.kind()) } else { words::details(setup) };
    let details = (!details.is_empty()).then(|| ui.muted(details).center());
    let medals = match (stage, setup.seeding) {
        (Some(stage), _) => Some(medals::of_stage(ui, stage, won.of_stage(stage.number))),
        (None, Seeding::Daily(date)) => Some(medals::of_daily(ui, won.of_day(date))),
        (None, _) => None,
    };

    let name = stage.map_or_else(|| words::kind(standing.kind()), |stage| stage.name.clone());
    let title = lettering(ui, name, if ui.is_tall() { 34.0 } else { 24.0 });
    let heading = column![
        title,
        column![
            details,
            (!rules.is_match() && (stage.is_none() || standing.best.is_some())).then_some(best)
        ]
        .align_x(Center)
    ];
    let heading = heading.spacing(ui.px(5.0)).align_x(Center);
    // A stage's own line says what there is to say of its twists.
    let twists = stage.is_none().then(|| dashboard::twists(ui, setup));
    let lines = aim.push(twists).push(medals).spacing(ui.px(3.0));
    let lines = if stage.is_some() { lines.align_x(Center) } else { lines };
    let keys = if rules.is_match() { players(ui, session, profile) } else { steering(ui, profile) };
    let has_much_to_say =
        stage.is_none() && (!setup.twists.is_empty() || rules.goal == Goal::ClearFood);

    // Side by side they make a low card, which leaves more of the board.
    if has_much_to_say && ui.is_wide() {
        let left =
            column![heading, choices].spacing(ui.px(8.0)).align_x(Center).width(ui.px(215.0));
        let right = column![lines, keys].spacing(ui.px(8.0)).width(ui.px(305.0));
        return row![left, right].spacing(ui.px(10.0)).align_y(Center).into();
    }

    let is_past_first_stage = stage.is_some_and(|stage| stage.number != StageNumber::FIRST);
    let has_room = ui.is_tall() || !has_much_to_say || rules.is_match();
    let keys = (has_room && !is_past_first_stage).then_some(keys);
    column![heading, lines, keys, choices]
        .spacing(ui.px(7.0))
        .align_x(Center)
        .max_width(ui.px(410.0))
        .into()
}

fn steering<'a>(ui: Ui, profile: &Profile) -> Element<'a, Message> {
    let (keys, verb) = match profile.settings.steering {
        Steering::FourKey => (&[0, 1, 2, 3][..], "or click"),
        Steering::TwoKey => (&[1, 3][..], "turn the snake"),
    };
    let caps =
        |seat| hint::caps(ui, keys.iter().map(|&index| profile.legends(seat)[index].clone()));

    row![caps(Seat::ALL[0]), caps(Seat::ALL[1]), ui.small(verb)]
        .spacing(ui.px(10.0))
        .align_y(Center)
        .into()
}

/// Who is who.
fn players<'a>(ui: Ui, session: &Session, profile: &Profile) -> Element<'a, Message> {
    let setup = session.plan().setup();
    let seats = session.world().snakes().map(|(seat, _)| {
        let keys =
            words::rival(setup, seat).map_or_else(|| words::keys(profile, seat), String::from);
        column![icon(ui, Picture::Snake(SnakeFill::of(seat)), 32.0), ui.small(keys)]
            .align_x(Center)
            .into()
    });

    container(row(seats).spacing(ui.px(14.0)).wrap()).center_x(Fill).into()
}
