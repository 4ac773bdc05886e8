//! The cards that say how a run or a round came out.

use super::advice;
use super::keys::{self, Message};
use super::standing::Standing;
use crate::app::art::{Fill, Shape, Symbol};
use crate::app::input::{Keymap, Role, Shortcut};
use crate::app::screen::dashboard::Card;
use crate::app::screen::figures;
use crate::app::theme::Ink;
use crate::app::widget::Picture;
use crate::app::words;
use crate::coach::{Kind, Lesson};
use crate::game::{Outcome, Phase};
use crate::profile::{Day, Medals, Profile, Skin};
use crate::replay::{Driver, Ending, Summary};
use crate::session::{Origin, Session};
use crate::setup::Medal;
use std::cmp::Ordering;

/// The best thing that happened in a run, from the best down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feat {
    Prize(Skin),
    Medal(Medal),
    Win,
    GhostBeaten,
    /// In days.
    Streak(usize),
    Record,
    FirstScore,
}

impl Feat {
    /// `day_before` is what the daily had brought before this run.
    pub fn of(standing: Standing<'_>, day_before: Option<Day>, medals: &Medals) -> Option<Self> {
        let session = standing.session;
        if !session.is_ranked() {
            return session.is_won().then_some(Self::Win);
        }

        let medal = match (standing.stage(), session.plan().setup().daily_date()) {
            (Some(stage), _) if session.is_won() && medals.is_open(stage.number) => {
                Some(stage.medal(session.time()))
            }
            (_, Some(date)) => {
                let medal = Medal::of_daily(session.world().solo().eaten());
                let had_counted = day_before.is_some_and(|day| day.on_time);
                let counts = medals.day(date).is_some_and(|day| day.on_time);

                if medal == Some(Medal::Bronze) && counts && !had_counted && medals.streak(date) > 1
                {
                    return Some(Self::Streak(medals.streak(date)));
                }
                if medal > day_before.and_then(|day| Medal::of_daily(day.foods)) {
                    medal
                } else {
                    None
                }
            }
            _ => None,
        };
        let has_won_race =
            session.origin() == Origin::Race && standing.against_ghost() == Some(Ordering::Greater);
        let record = if standing.best.is_some() { Self::Record } else { Self::FirstScore };

        (medal.map(Self::Medal))
            .or(has_won_race.then_some(Self::GhostBeaten))
            .or(session.is_won().then_some(Self::Win))
            .or(standing.is_celebrated().then_some(record))
    }
}

pub fn of_match<'a>(session: &Session) -> Card<'a, Message> {
    let (game, mut keys) = (session.game(), keys::run(session));
    let name = |seat| words::player(session.plan().setup(), seat);
    keys.take(Role::Back);

    let (winner, headline) = match game.phase() {
        Phase::Over(Outcome::Decided { winner }) => {
            (Some(winner), format!("{} wins!", name(winner)))
        }
        Phase::Over(_) => (None, "Match ended".into()),
        Phase::BetweenRounds { winner: Some(winner) } => {
            (Some(winner), format!("{} takes round {}", name(winner), game.round()))
        }
        _ => (None, format!("Round {} is a draw", game.round())),
    };
    let rounds =
        game.world().snakes().map(|(seat, _)| format!("{}: {}", name(seat), game.wins(seat)));

    let card = Card {
        picture: winner.map(|seat| Picture::Snake(Fill::of(seat)).head()),
        ..Card::new(keys)
    };
    let ink = if session.is_won() { Ink::Gold } else { Ink::Plain };
    card.headed(headline, ink).line(rounds.collect::<Vec<_>>().join(",  "), Ink::Muted)
}

pub fn of_solo<'a>(
    standing: Standing<'_>,
    feat: Option<Feat>,
    (mut keys, lesson): (Keymap<Message>, Option<(&Lesson, advice::Hands)>),
    profile: &Profile,
) -> Card<'a, Message> {
    let session = standing.session;
    let again = Keymap::new().with(keys.take(Role::Confirm));

    if session.score() == 0 && !session.is_pilot_stuck() {
        return Card::new(again)
            .headed("Game over", Ink::Plain)
            .line(words::ending(session), Ink::Muted);
    }

    let (headline, picture): (String, Picture) = match feat {
        Some(Feat::Prize(skin)) => {
            let headline = match skin {
                Skin::Golden => "All gold!",
                Skin::Frost => "You made it!",
                _ => "Chapter done!",
            };
            (
                headline.into(),
                Symbol::Medal(standing.stage().map_or(Medal::Gold, |it| it.medal(session.time())))
                    .into(),
            )
        }
        Some(Feat::Medal(medal)) => {
            (format!("{} medal!", words::medal(medal)), Symbol::Medal(medal).into())
        }
        Some(Feat::Win) if session.run().driver() == Driver::Autopilot => {
            ("Autopilot wins".into(), Symbol::Crown.into())
        }
        Some(Feat::Win) => ("You win!".into(), Symbol::Crown.into()),
        Some(Feat::GhostBeaten) => ("You beat it!".into(), Symbol::Crown.into()),
        Some(Feat::Streak(days)) => (format!("{days}-day streak!"), Symbol::Flame.into()),
        Some(Feat::Record) => ("New record!".into(), Symbol::Trophy.into()),
        Some(Feat::FirstScore) => ("Your first best!".into(), Symbol::Trophy.into()),
        None => ("Game over".into(), Shape::Apple.into()),
    };

    let eaten = session.world().solo().eaten();
    let hero = if session.is_won() {
        session.game().time().to_string()
    } else if figures::goal(session.plan().setup(), eaten).is_some()
        || session.plan().setup().daily_date().is_some()
    {
        eaten.to_string()
    } else {
        session.score().to_string()
    };

    let (offer, remark) = offer(standing, feat, lesson, profile);
    let card = Card {
        picture: Some(picture),
        hero: Some(hero),
        ..Card::new(again.with(offer).with(Some(keys::details())))
    };
    let mut card = card.headed(headline, if feat.is_some() { Ink::Gold } else { Ink::Plain });

    card.lines.extend(comparison(standing, profile).map(|words| (words, Ink::Plain)));
    card.lines.extend(remark);
    if let Some(Feat::Prize(skin)) = feat {
        card.lines = vec![(words::journey::new_skin(skin), Ink::Plain)];
    }
    card
}

/// The one more thing that is most worth doing, and what there is to say of it.
fn offer(
    standing: Standing<'_>,
    feat: Option<Feat>,
    lesson: Option<(&Lesson, advice::Hands)>,
    profile: &Profile,
) -> (Option<Shortcut<Message>>, Option<(String, Ink)>) {
    let session = standing.session;
    let is_worth_sending = !matches!(feat, None | Some(Feat::FirstScore));
    let wants_journey = profile.is_newcomer() && session.origin() != Origin::Race;
    let coach = |(lesson, hands), ink| {
        (Some(keys::rewind(lesson)), Some((advice::verdict(lesson, hands), ink)))
    };

    if !session.is_ranked() {
        (None, Some((words::ending(session).into(), Ink::Muted)))
    } else if session.plan().setup().daily_date().is_some() {
        // The coach is in the details.
        (Some(keys::copy()), None)
    } else if let Some(trap) = lesson.filter(|(it, _)| it.review.kind == Kind::Trap) {
        coach(trap, Ink::Accent)
    } else if standing.stage().is_some() {
        (if session.is_won() { Some(keys::retry()) } else { keys::aside(session) }, None)
    } else if wants_journey {
        (keys::aside(session), None)
    } else if let Some(slip) = lesson.filter(|_| !is_worth_sending) {
        coach(slip, Ink::Muted)
    } else {
        (Some(keys::copy()), None)
    }
}

/// The run beside its ghost, its goal or the best one.
fn comparison(standing: Standing<'_>, profile: &Profile) -> Option<String> {
    let session = standing.session;
    let (score, setup, eaten) =
        (session.score(), session.plan().setup(), session.world().solo().eaten());

    if !session.is_ranked() {
        return Some("Autopilot: no record".into());
    }
    if session.origin() == Origin::Race {
        return race_result(standing);
    }
    // A first try is beside nothing yet.
    let tries = setup.daily_date().and_then(|date| profile.scores.medals().tries(date));
    if let Some(tries) = tries.filter(|tries| tries.first_run != session.run().id()) {
        return Some(words::daily::tries(tries));
    }
    match figures::goal(setup, eaten).filter(|_| !session.is_won()) {
        Some((target, Some(prize))) => {
            return Some(format!(
                "{} more for {}",
                target - eaten,
                words::medal(prize).to_lowercase()
            ));
        }
        Some((target, None)) => return Some(format!("{} more to go", target - eaten)),
        None => {}
    }

    let is_timed =
        standing.stage().is_some() || standing.best.is_some_and(|best| best.score == score);
    match (standing.best, standing.stage()) {
        (Some(best), _) if standing.is_record() && is_timed => {
            Some(format!("Beats your {}", best.ms))
        }
        (Some(best), _) if standing.is_record() => Some(format!("Beats your {}", best.score)),
        (Some(best), _) if is_timed => Some(format!("Your best took {}", best.ms)),
        (Some(best), _) => Some(format!("Your best is {}", figures::best_text(best, setup))),
        (None, Some(stage)) if session.time() > stage.gold => {
            Some(format!("Gold takes {}", stage.gold))
        }
        (None, _) => None,
    }
}

/// Who won, if there was a ghost.
pub fn race_result(standing: Standing<'_>) -> Option<String> {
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
        Ordering::Greater => format!("You beat the ghost, {own} to {ghost}"),
        Ordering::Equal => "A dead heat with the ghost".into(),
        Ordering::Less => format!("The ghost wins, {ghost} to {own}"),
    })
}
