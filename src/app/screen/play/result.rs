//! The cards that say how a run or a round came out.

use super::keys;
use super::standing::Standing;
use crate::app::art::{Fill as SnakeFill, Shape, Symbol};
use crate::app::screen::{figures, medals};
use crate::app::theme::{Element, Ink, Theme};
use crate::app::widget::{Chart, Picture, Ui, hint, icon, lettering};
use crate::app::words;
use crate::coach::Lesson;
use crate::game::{Cause, Goal, Millis, Outcome, Phase};
use crate::profile::Profile;
use crate::replay::{Driver, Ending, Progress, Summary};
use crate::session::Session;
use crate::setup::{Medal, Seeding, Stage};
use iced::widget::{Column, Text, column, container, row};
use iced::{Center, Fill};
use std::cmp::Ordering;

pub fn scoreboard<'a, Message: 'a>(ui: Ui, session: &Session) -> Column<'a, Message, Theme> {
    let game = session.game();
    let name = |seat| words::player(session.plan().setup(), seat);

    let headline = match game.phase() {
        Phase::Over(Outcome::Decided { winner }) => format!("{} takes the match", name(winner)),
        Phase::Over(_) => "The match was ended".into(),
        Phase::BetweenRounds { winner: Some(winner) } => {
            format!("{} takes round {}", name(winner), game.round())
        }
        _ => format!("Round {} is a draw", game.round()),
    };

    let seats = game.world().snakes().map(|(seat, snake)| {
        let wins = lettering(ui, game.wins(seat), 36.0).class(Ink::Gold);
        let tally = row![icon(ui, Picture::Snake(SnakeFill::of(seat)), 28.0), wins]
            .spacing(ui.px(4.0))
            .align_y(Center);
        let eaten = ui.muted(format!("ate {}", snake.eaten())).size(ui.px(12.0));
        column![tally, ui.text(name(seat), 14.0), eaten].align_x(Center).into()
    });

    column![lettering(ui, headline, 22.0), row(seats).spacing(ui.px(16.0))]
}

/// A loss, a record and a win each have a headline, an ink and a picture of their own.
pub fn solo<'a, Message: 'a>(
    ui: Ui,
    standing: Standing<'_>,
    profile: &Profile,
) -> Column<'a, Message, Theme> {
    let session = standing.session;
    let is_piloted = session.run().driver() == Driver::Autopilot;
    let score = session.score().to_string();

    let (headline, ink, picture, hero): (_, _, Picture, _) = if session.is_won() {
        let time = session.game().time();
        let counts =
            |stage: &&Stage| session.is_ranked() && profile.scores.medals().is_open(stage.number);
        let medal = standing.stage().filter(counts).map(|stage| stage.medal(time));
        let (headline, symbol) = match medal {
            Some(medal @ Medal::Bronze) => ("Bronze medal", Symbol::Medal(medal)),
            Some(medal @ Medal::Silver) => ("Silver medal", Symbol::Medal(medal)),
            Some(medal @ Medal::Gold) => ("Gold medal!", Symbol::Medal(medal)),
            None if is_piloted => ("Autopilot wins", Symbol::Crown),
            None => ("You win", Symbol::Crown),
        };
        (headline, Ink::Accent, symbol.into(), time.to_string())
    } else if standing.is_celebrated() && standing.best.is_some() {
        ("New record!", Ink::Gold, Symbol::Trophy.into(), score)
    } else {
        ("Game over", Ink::Plain, Shape::Apple.into(), score)
    };

    let hero = row![icon(ui, picture, 52.0), lettering(ui, hero, 62.0).class(ink)]
        .spacing(ui.px(8.0))
        .align_y(Center);
    let heading =
        column![lettering(ui, headline, 24.0).class(ink), ui.muted(cause(session)).center()];
    let chart = (ui.is_tall() && session.world().solo().eaten() > 1)
        .then(|| container(chart(ui, standing)).height(ui.px(100.0)).width(Fill));
    let summary =
        column![hero, race_result(ui, standing).unwrap_or_else(|| comparison(ui, standing))]
            .spacing(ui.px(4.0))
            .align_x(Center);

    let width = ui.px(if chart.is_some() { 250.0 } else { 400.0 });
    let middle =
        row![container(summary).max_width(width), chart].spacing(ui.px(16.0)).align_y(Center);

    let splits = if standing.stage().is_some() { Vec::new() } else { standing.splits() };
    let splits = splits.into_iter().map(|split| {
        let (words, ink) = split.text();
        ui.small(words).class(ink).into()
    });
    let lines =
        column![ui.small(facts(session, profile))].extend(splits).push(contacts(ui, session));
    column![
        heading.spacing(ui.px(4.0)).align_x(Center),
        middle,
        medals_won(ui, standing, profile),
        lines.push(invitation(ui, session, profile)).align_x(Center)
    ]
}

/// What the stage or the day has brought so far, in this run or another.
fn medals_won<'a, Message: 'a>(
    ui: Ui,
    standing: Standing<'_>,
    profile: &Profile,
) -> Option<Element<'a, Message>> {
    let won = profile.scores.medals();

    if let Some(stage) = standing.stage() {
        return Some(medals::of_stage(ui, stage, won.of_stage(stage.number)));
    }

    let Seeding::Daily(date) = standing.session.plan().setup().seeding else { return None };
    let is_in_streak = won.day(date).is_some_and(|day| day.on_time);
    let streak =
        is_in_streak.then(|| ui.text(medals::streak(won.streak(date)), 13.5).class(Ink::Gold));
    Some(
        row![medals::of_daily(ui, won.of_day(date)), streak]
            .spacing(ui.px(14.0))
            .align_y(Center)
            .into(),
    )
}

/// Who won, if there was a ghost.
fn race_result<'a>(ui: Ui, standing: Standing<'_>) -> Option<Text<'a, Theme>> {
    let (own, ghost) =
        (Summary::of(standing.session.game()), standing.session.ghost()?.replay().result);
    let is_timed = standing.session.plan().rules().target.is_some();
    let have_both_won = own.outcome == Ending::Won && ghost.outcome == Ending::Won;

    let [own, ghost] = if own.score == ghost.score || (is_timed && have_both_won) {
        [own.ms, ghost.ms].map(|time| time.to_string())
    } else {
        [own.score, ghost.score].map(|score| score.to_string())
    };

    Some(match standing.against_ghost()? {
        Ordering::Greater => {
            ui.text(format!("You beat the ghost, {own} to {ghost}"), 15.0).class(Ink::Gold)
        }
        Ordering::Equal => ui.muted("A dead heat with the ghost"),
        Ordering::Less => ui.muted(format!("The ghost wins, {ghost} to {own}")),
    })
}

/// The run beside the best one.
fn comparison<'a>(ui: Ui, standing: Standing<'_>) -> Text<'a, Theme> {
    let session = standing.session;
    let (score, setup) = (session.score(), session.plan().setup());
    let gold = |words: String| ui.text(words, 15.0).class(Ink::Gold);

    if !session.is_ranked() {
        return ui.muted("Autopilot: no record");
    }

    match standing.best {
        None if standing.is_celebrated() => gold("New record!".into()),
        None if standing.stage().is_some() && session.is_won() => gold("Stage complete".into()),
        None if let Some(stage) = standing.stage() => {
            ui.muted(format!("{} to go", stage.target - session.world().solo().eaten()))
        }
        None if score > 0 => ui.muted("Your first score here"),
        None => ui.muted("No apple this time"),
        Some(best) if standing.is_record() && best.score == score => {
            gold(format!("Beats {score} in {}", best.ms))
        }
        Some(best) if standing.is_record() => gold(format!("Beats your {}", best.score)),
        Some(best) if best.score == score => ui.muted(format!("Your best took {}", best.ms)),
        Some(best) => ui.muted(format!("Your best is {}", figures::best_text(best, setup))),
    }
}

fn chart<'a, Message: 'a>(ui: Ui, standing: Standing<'_>) -> Element<'a, Message> {
    let (session, run) = (standing.session, standing.session.run());
    let curve = |rise: &[(Millis, u32)], end| -> Vec<_> {
        rise.iter()
            .copied()
            .chain([end])
            .map(|(time, score): (Millis, u32)| (time.0 as f32, score))
            .collect()
    };

    let line = curve(run.progress().curve(), (run.game().time(), session.score()));
    let reference = standing.best.map_or_else(Vec::new, |best| {
        curve(best.progress.as_ref().map_or(&[], Progress::curve), (best.ms, best.score))
    });
    let longest = standing.best.map_or(Millis::ZERO, |best| best.ms).max(run.game().time());
    let best = if standing.is_record() { "Old best" } else { "Best" };

    Chart { line, reference, dots: Vec::new() }.view(
        ui,
        ["This run", best],
        [Millis::ZERO.to_string(), longest.to_string()],
    )
}

/// Whichever of the score and the time is not shown large, and the attempt.
fn facts(session: &Session, profile: &Profile) -> String {
    let mut facts = if session.is_won() {
        format!("Score {}", session.score())
    } else {
        format!("Time {}", session.game().time())
    };

    if let Some(table) = profile.scores.table(session.plan().setup())
        && session.is_ranked()
    {
        facts += &format!(" \u{b7} Attempt {}", table.attempts);
    }
    facts
}

fn contacts<'a>(ui: Ui, session: &Session) -> Option<Text<'a, Theme>> {
    let words = match session.world().contacts() {
        0 => return None,
        1 => "1 contact: the monster touched your body once.".into(),
        count => format!("{count} contacts: the monster touched your body. Fewer wins a tie."),
    };
    Some(ui.small(words))
}

/// For someone who has played a few games, and only ever one mode.
fn invitation<'a>(ui: Ui, session: &Session, profile: &Profile) -> Option<Text<'a, Theme>> {
    const GAMES: u64 = 3;

    let setup = session.plan().setup();
    let is_regular = profile.scores.table(setup).is_some_and(|table| table.attempts >= GAMES);
    let knows_one = profile.scores.tables().iter().all(|table| table.setup.kind() == setup.kind());

    (is_regular && knows_one).then(|| {
        ui.text("There are more games in the menu: try today's Daily.", 13.5).class(Ink::Accent)
    })
}

fn cause(session: &Session) -> &'static str {
    let is_piloted = session.is_piloted();

    match session.game().outcome() {
        Some(Outcome::Won) if session.plan().rules().is_target_met(session.world().solo()) => {
            "The target is reached."
        }
        Some(Outcome::Won) if session.plan().rules().goal == Goal::ClearFood => {
            "All nine numbers are eaten."
        }
        Some(Outcome::Won) => "The board is full.",
        Some(Outcome::Lost(_)) if is_piloted => "The autopilot crashed.",
        Some(Outcome::Lost(crash)) => match crash.cause {
            Cause::Edge | Cause::Wall => "You hit the wall.",
            Cause::OwnBody => "You ran into yourself.",
            Cause::OtherBody | Cause::HeadOn => "You ran into another snake.",
            Cause::Toadstool => "You ate the toadstool.",
            Cause::Monster => "The monster caught you.",
        },
        Some(Outcome::Ended) if session.is_pilot_stuck() => "The autopilot can get no further.",
        Some(Outcome::Ended | Outcome::Decided { .. }) | None => "You ended the run.",
    }
}

/// The coach's verdict. Its place is kept while it is awaited, so that the buttons below stay put.
pub fn verdict<'a>(
    ui: Ui,
    session: &Session,
    lesson: Option<&Lesson>,
) -> Option<Element<'a, keys::Message>> {
    let Some(Outcome::Lost(_)) = session.game().outcome() else { return None };
    let verdict = lesson.map(|lesson| {
        let words = container(
            ui.text(words::verdict(&lesson.review), 14.5).class(Ink::Accent).line_height(1.1),
        );
        row![words.max_width(ui.px(325.0)), hint::button(ui, keys::rewind(lesson))]
            .spacing(ui.px(6.0))
            .align_y(Center)
    });
    Some(container(verdict).center_y(ui.px(32.0)).into())
}
