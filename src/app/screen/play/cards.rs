//! The cards of a run that has not ended: ready, counting down, in play or paused.

use super::Message;
use super::keys::{self, KeyTable};
use super::splits;
use super::standing::Standing;
use crate::app::art::Symbol;
use crate::app::input::{Keymap, Role};
use crate::app::language::{capitalized, t};
use crate::app::screen::parts::dashboard::Card;
use crate::app::screen::parts::{figures, medals};
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Device, Ui, hint, icon, lettering, meter};
use crate::app::words;
use crate::game::{Comeback, FoodKind, Goal, Millis, ROUNDS_TO_WIN, Seat, Supply, Tempo};
use crate::platform;
use crate::profile::{Profile, Steering};
use crate::session::{Purpose, Session};
use crate::setup::{Course, GameKind, Seeding, StageNumber};
use iced::Center;
use iced::widget::{column, container, row};

/// How long a split stays in the panel.
const SPLIT_SHOWN: Millis = Millis(3_000);

/// The card of a game that waits to be started, and says when today's daily does too.
pub fn ready<'a>(ui: Ui, table: KeyTable<'_>, course: Option<Course>) -> Card<'a, Message> {
    let (standing, profile) = (Standing(table.session), table.profile);

    // Someone who has been on the journey needs no telling.
    let is_plain =
        standing.setup().seeding == Seeding::Random && standing.kind() != GameKind::Sprint;
    let aside = keys::aside(table.session)
        .filter(|_| !is_plain || (profile.is_newcomer() && table.to_daily().is_none()));
    let keys =
        Keymap::new().with(table.of_run().take(Role::Confirm)).with(table.to_daily()).with(aside);
    let keys = keys.with(keys::tempo(table.session).filter(|_| table.to_daily().is_none()));

    let mut card = about(ui, standing, Card::new(keys), profile);
    if let Some(slower) = words::tempo(standing.setup()) {
        // A daily's name gives way to it.
        card.lines.retain(|&(_, ink)| ink != Ink::Gold || ui.window.height > ui.px(700.0));
        card.lines.push((capitalized(&slower), Ink::Accent));
    }
    card.extra =
        course.map(|it| medals::ladder(ui, it, standing.best_medal(profile.scores.medals())));
    if table.to_daily().is_some() {
        card.lines.truncate(ui.is_tall().into());
        card.lines.push((t!("daily-waiting").into(), Ink::Gold));
    }
    card
}

/// Puts the game's name and its aim on `card`.
fn about<'a>(
    ui: Ui,
    standing: Standing<'_>,
    card: Card<'a, Message>,
    profile: &Profile,
) -> Card<'a, Message> {
    let session = standing.0;
    let (setup, rules) = (session.plan().setup(), session.plan().rules());

    if let Some(stage) = standing.stage()
        && session.purpose() != Purpose::Challenge
    {
        let (name, idea) = words::stage(stage);
        let card = card.headed(name, Ink::Plain).line(idea, Ink::Plain);
        let is_first = stage.number == StageNumber::FIRST && setup.tempo() == Some(Tempo::Full);
        return if is_first { card.line(steering(ui, profile), Ink::Muted) } else { card };
    }

    let card = match session.ghost() {
        Some(ghost) if session.purpose() == Purpose::Challenge => {
            card.headed(words::challenge(&ghost.result, setup), Ink::Gold)
        }
        _ if let Some(date) = setup.daily_date() => card
            .headed(words::daily::number(date), Ink::Plain)
            .line(words::daily::name(date), Ink::Gold),
        _ => card.headed(words::kind(standing.kind()), Ink::Plain),
    };

    if rules.is_match() {
        let aim = match rules.target {
            Some(foods) => {
                t!("aim-race", foods = foods, cost = Comeback::PENALTY, rounds = ROUNDS_TO_WIN)
            }
            None => t!("aim-survival", rounds = ROUNDS_TO_WIN),
        };
        let seats = session
            .world()
            .snakes()
            .map(|(seat, _)| figures::seat_name(ui.device, setup, seat, profile));
        let who = match (ui.is_touch(), setup.players) {
            (true, 1) => t!("steer-swipe").into(),
            (true, _) => t!("steer-swipe-first").into(),
            (false, _) => words::list(seats),
        };
        return card.line(aim, Ink::Plain).line(who, Ink::Muted);
    }

    let twists: Vec<_> = setup.twists.iter().map(|&twist| words::twist(twist).1).collect();
    let aim = if session.purpose() == Purpose::Challenge
        && matches!(setup.seeding, Seeding::Daily(_) | Seeding::Stage(_))
    {
        words::game(setup)
    } else if rules.goal == Goal::ClearFood {
        [t!("aim-chase"), t!("aim-contact")].join(" ")
    } else if let (GameKind::Sprint, Some(foods)) = (standing.kind(), setup.target) {
        let card = card.line(t!("aim-sprint", foods = foods), Ink::Plain);
        let keys = hint::name(ui, keys::RESTART).map(|key| t!("aim-sprint-keys", key = key));
        return keys.into_iter().fold(card, |card, keys| card.line(keys, Ink::Muted));
    } else if (1..=2).contains(&twists.len()) {
        twists.join(" ")
    } else {
        words::rules(setup)
    };

    if aim.is_empty() {
        card.line(steering(ui, profile), Ink::Plain)
    } else {
        card.line(aim, Ink::Plain)
    }
}

/// The card of a run in play: how far along it is, and a split that has just been taken.
pub fn playing<'a>(ui: Ui, table: KeyTable<'_>, course: Option<Course>) -> Card<'a, Message> {
    let (session, settings) = (table.session, &table.profile.settings);
    let standing = Standing(session);
    let card = Card { extra: progress(ui, session, course), ..Card::new(table.of_run()) };

    if let Some((split, time)) =
        splits::of(standing).into_iter().rev().find_map(|it| Some((it, it.time?)))
        && !session.plan().rules().is_match()
        && session.time() < time + SPLIT_SHOWN
    {
        // The gap is large, and told by its sign as well as its ink, for the corner of the eye.
        let gap = split.gap().map(|(gap, ink)| {
            lettering(ui, gap, if ui.is_tall() { 34.0 } else { 26.0 }).class(ink)
        });
        let extra = column![gap, card.extra].spacing(ui.px(3.0)).align_x(Center);
        let words = t!("split", foods = split.foods, time = words::time_in(standing.setup(), time));
        return Card { extra: Some(extra.into()), ..card }.line(words, Ink::Muted);
    }
    if session.purpose() == Purpose::TakenOver && !session.is_piloted() {
        return card.line(t!("playing-no-record"), Ink::Muted);
    }

    let mut parts = vec![
        standing
            .stage()
            .map_or_else(|| words::kind(standing.kind()), |it| words::stage(it).0.into()),
    ];
    parts.extend(words::tempo(standing.setup()));
    parts.extend(session.ghost().map(|_| t!("playing-ghost").into()));
    parts.extend(settings.muted.then(|| t!("playing-muted").into()));
    parts.extend(
        (settings.loudness() > 0 && platform::sound_waits_for_tap())
            .then(|| t!("playing-tap-for-sound").into()),
    );
    card.line(words::facts(parts), Ink::Muted)
}

pub fn paused<'a>(table: KeyTable<'_>) -> Card<'a, Message> {
    let keys = Keymap::new()
        .with(table.of_run().take(Role::Confirm))
        .and(keys::mute(&table.profile.settings));
    Card { apart: table.giving_up(), ..Card::new(keys).headed(t!("paused"), Ink::Plain) }
}

fn steering(ui: Ui, profile: &Profile) -> String {
    let [first, second] = [0, 1].map(|index| words::keys(profile, Seat::ALL[index]));

    match profile.settings.steering {
        _ if ui.is_touch() => t!("steer-swipe").into(),
        Steering::FourKey if ui.device == Device::Gamepad => t!("steer-gamepad").into(),
        Steering::FourKey => t!("steer-keys", first = first, second = second),
        Steering::TwoKey => t!("steer-two-keys").into(),
    }
}

/// The numbers that are left in Chase, or a meter toward the goal with the medal that it would earn.
fn progress<'a>(ui: Ui, session: &Session, course: Option<Course>) -> Option<Element<'a, Message>> {
    let (world, setup) = (session.world(), session.plan().setup());

    if world.rules().supply == Supply::Numbered {
        // A number counts as left even while it has vanished for a moment.
        let mark = |number: u8| {
            let is_left = world.remaining().any(|kind| kind == FoodKind::Numbered(number));
            if is_left { char::from(b'0' + number) } else { '.' }
        };
        return Some(
            lettering(ui, String::from_iter((1..=Supply::NUMBERS).map(mark)), 18.0)
                .class(Ink::Gold)
                .into(),
        );
    }

    let eaten = world.solo().eaten();
    let target = setup.target.filter(|_| setup.has_finish())?;
    let prize = course.map(|course| course.medal(session.time()));
    let strip =
        row![meter(ui, eaten, target, 10.0), prize.map(|it| icon(ui, Symbol::Medal(it), 26.0))];
    Some(container(strip.spacing(ui.px(8.0)).align_y(Center)).max_width(ui.px(480.0)).into())
}
