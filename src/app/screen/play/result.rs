//! The cards that say how a run or a round came out.

use super::standing::{Achievement, Standing};
use super::{Message, advice, keys};
use crate::app::art::{Fill, Shape, Symbol};
use crate::app::input::{Keymap, Role, Shortcut};
use crate::app::language::t;
use crate::app::screen::parts::dashboard::Card;
use crate::app::screen::route::Route;
use crate::app::theme::Ink;
use crate::app::widget::Picture;
use crate::app::words;
use crate::coach::{Lesson, Verdict};
use crate::game::{Outcome, Phase};
use crate::profile::{Price, Profile};
use crate::replay::Driver;
use crate::session::Session;
use crate::setup::{self, Chapter, Medal};
use std::cmp::Ordering;

pub fn of_match<'a>(session: &Session, mut keys: Keymap<Message>) -> Card<'a, Message> {
    let game = session.game();
    let name = |seat| words::player(session.plan().setup(), seat);
    keys.take(Role::Back);

    let (winner, headline) = match game.phase() {
        Phase::Over(Outcome::Decided { winner }) => {
            (Some(winner), t!("result-match-won", name = name(winner)))
        }
        Phase::Over(_) => (None, t!("result-match-ended").into()),
        Phase::BetweenRounds { winner: Some(winner) } => {
            (Some(winner), t!("result-round-won", name = name(winner), round = game.round()))
        }
        _ => (None, t!("result-round-drawn", round = game.round())),
    };
    let rounds = game
        .world()
        .snakes()
        .map(|(seat, _)| t!("row-value", label = name(seat), value = game.wins(seat)));

    let card = Card {
        picture: winner.map(|seat| Picture::Snake(Fill::of(seat)).head()),
        ..Card::new(keys)
    };
    let ink = if session.is_won() { Ink::Gold } else { Ink::Plain };
    card.headed(headline, ink).line(words::list(rounds), Ink::Muted)
}

pub fn of_solo<'a>(
    standing: Standing<'_>,
    (mut keys, lesson): (Keymap<Message>, Option<(&Lesson, advice::Controls)>),
    profile: &Profile,
) -> Card<'a, Message> {
    let (session, medals) = (standing.0, profile.scores.medals());
    let achievement = standing.achievement(medals);
    let again = Keymap::new().with(keys.take(Role::Confirm));

    if session.score() == 0 && !session.is_pilot_stuck() && standing.challenge().is_none() {
        let verdict =
            lesson.map(|(it, controls)| (keys::rewind(it), advice::verdict(it, controls)));
        let (offer, words) = remedy(session, lesson.map(|it| it.0), profile).or(verdict).unzip();
        return Card::new(again.with(offer))
            .headed(t!("result-lost"), Ink::Plain)
            .line(words.unwrap_or_else(|| words::ending(session).into()), Ink::Muted);
    }

    let (headline, picture): (String, Picture) = match achievement {
        Some(Achievement::Prize(skin)) => {
            let headline = match skin.price() {
                Price::AllGold => t!("result-all-gold").into(),
                Price::Chapter(Chapter::Summit) => t!("result-journey").into(),
                Price::Chapter(_) => t!("result-chapter").into(),
                Price::Streak(days) => t!("result-streak", count = days),
            };
            let medal = standing.course().map_or(Medal::Gold, |it| it.medal(session.time()));
            (headline, Symbol::Medal(medal).into())
        }
        Some(Achievement::Medal(medal)) => {
            let headline = match medal {
                Medal::Bronze => t!("result-bronze"),
                Medal::Silver => t!("result-silver"),
                Medal::Gold => t!("result-gold"),
            };
            (headline.into(), Symbol::Medal(medal).into())
        }
        Some(Achievement::Win) if session.run().driver() == Driver::Autopilot => {
            (t!("result-autopilot-won").into(), Symbol::Crown.into())
        }
        Some(Achievement::Win) => (t!("result-won").into(), Symbol::Crown.into()),
        Some(Achievement::GhostBeaten) => (t!("result-challenge-won").into(), Symbol::Crown.into()),
        Some(Achievement::Record) => (t!("result-record").into(), Symbol::Trophy.into()),
        Some(Achievement::FirstScore) => (t!("result-first-score").into(), Symbol::Trophy.into()),
        None => {
            let headline = match standing.challenge() {
                Some(Ordering::Less) => t!("result-challenge-lost"),
                Some(_) => t!("result-challenge-tied"),
                None => t!("result-lost"),
            };
            (headline.into(), Shape::Apple.into())
        }
    };

    let (offer, remark) = offer(standing, achievement, lesson, profile);
    let card = Card {
        picture: Some(picture),
        hero: Some(words::figure(&standing.entry(), standing.setup())),
        ..Card::new(again.with(offer).with(Some(keys::details())))
    };
    let mut card =
        card.headed(headline, if achievement.is_some() { Ink::Gold } else { Ink::Plain });

    card.lines.extend(comparison(standing, profile).map(|words| (words, Ink::Plain)));
    card.lines.extend(remark);
    if let Some(Achievement::Prize(skin)) = achievement {
        card.lines.truncate(standing.challenge().is_some().into());
        card.lines.push((words::journey::new_skin(skin), Ink::Plain));
    }
    if let Some(stage) =
        standing.stage().filter(|it| session.is_ranked() && !medals.is_open(it.number))
    {
        card.lines.truncate(1);
        card.lines.push((t!("result-stage-not-open", number = u8::from(stage.number)), Ink::Muted));
    }
    card
}

/// The one more thing that is most worth doing, and what there is to say of it.
fn offer(
    standing: Standing<'_>,
    achievement: Option<Achievement>,
    lesson: Option<(&Lesson, advice::Controls)>,
    profile: &Profile,
) -> (Option<Shortcut<Message>>, Option<(String, Ink)>) {
    let session = standing.0;
    let is_worth_sending = !matches!(achievement, None | Some(Achievement::FirstScore));
    let wants_journey = (profile.is_newcomer() || standing.stage().is_some())
        && standing.challenge().is_none()
        && standing.kind() != setup::GameKind::Sprint;
    let coach = |(lesson, controls), ink| {
        (Some(keys::rewind(lesson)), Some((advice::verdict(lesson, controls), ink)))
    };

    if !session.is_ranked() {
        (None, Some((words::ending(session).into(), Ink::Muted)))
    } else if session.is_won() && standing.setup().has_finish() && standing.stage().is_none() {
        // The coach is in the details.
        (Some(keys::copy(session)), None)
    } else if let Some((key, words)) =
        remedy(session, lesson.map(|it| it.0), profile).filter(|_| achievement.is_none())
    {
        (Some(key), Some((words, Ink::Accent)))
    } else if let Some(trap) = lesson.filter(|(it, _)| it.review.kind == Verdict::Trap) {
        coach(trap, Ink::Accent)
    } else if standing.leads_on(profile.scores.medals()) {
        (Some(keys::retry()), None)
    } else if wants_journey {
        (keys::aside(session), None)
    } else if let Some(slip) = lesson.filter(|_| !is_worth_sending) {
        coach(slip, Ink::Muted)
    } else {
        (Some(keys::copy(session)), None)
    }
}

/// What may help a player who is stuck on this stage or day, or who keeps making one mistake.
pub fn remedy(
    session: &Session,
    lesson: Option<&Lesson>,
    Profile { state, settings, scores }: &Profile,
) -> Option<(Shortcut<Message>, String)> {
    let (setup, slower) = (session.plan().setup(), keys::slower(session, settings));
    let is_lost = session.is_ranked() && matches!(session.game().outcome(), Some(Outcome::Lost(_)));
    let is_stuck = setup.tempo().is_some()
        && state.losses.is_stuck_on(setup.seeding)
        && Standing(session).best_medal(scores.medals()).is_none();

    if !is_lost || (is_stuck && slower.is_some()) {
        return slower.filter(|_| is_lost).map(|key| (key, t!("result-try-slower").into()));
    }
    let (words, set) = advice::habit(lesson?.mistake.filter(|&it| state.losses.is_habit(it))?);
    let puzzles =
        |set| Shortcut::new(Role::Less, t!("puzzles"), Message::Open(Route::Puzzles(Some(set))));
    Some((set.map(puzzles).or(slower)?, words.into()))
}

/// The run beside its ghost, its goal or the best one.
fn comparison(standing: Standing<'_>, profile: &Profile) -> Option<String> {
    let session = standing.0;
    let (score, setup, eaten) =
        (session.score(), session.plan().setup(), session.world().solo().eaten());

    if !session.is_ranked() {
        return Some(t!("result-no-record").into());
    }
    if standing.challenge().is_some() {
        return challenge_result(standing);
    }
    if let Some(target) = setup.target.filter(|_| !session.is_won()) {
        let farthest = standing.stage().and_then(|it| profile.scores.medals().farthest(it.number));
        let farthest = farthest.map(|farthest| match farthest.cmp(&eaten) {
            Ordering::Greater => t!("result-farthest", count = farthest),
            Ordering::Equal | Ordering::Less => t!("result-farthest-now").into(),
        });
        let more = t!("result-more", count = target - eaten);
        return Some(words::facts([more].into_iter().chain(farthest)));
    }
    if let Some(date) = setup.daily_date() {
        return Some(words::daily::standing(profile.scores.medals(), date));
    }

    let is_timed =
        standing.best().is_some_and(|best| best.score == score || (best.won && session.is_won()));
    match (standing.best(), standing.stage()) {
        (Some(best), _) if standing.is_record() && is_timed => {
            Some(t!("result-beats-time", time = words::time_in(setup, best.ms)))
        }
        (Some(best), _) if standing.is_record() => {
            Some(t!("result-beats-score", score = words::figure(best, setup)))
        }
        (Some(best), _) if is_timed => {
            Some(t!("result-best-time", time = words::time_in(setup, best.ms)))
        }
        (Some(best), _) => Some(t!("your-best", best = words::figure(best, setup))),
        (None, Some(stage)) if session.time() > stage.course.gold => {
            Some(t!("result-gold-takes", time = words::time(stage.course.gold)))
        }
        (None, _) => None,
    }
}

/// Who won, if there was a ghost.
pub fn challenge_result(standing: Standing<'_>) -> Option<String> {
    let (own, ghost, setup) = (standing.entry(), &standing.0.ghost()?.result, standing.setup());

    // Time decides between two wins, and between two losses that got as far.
    let [own, ghost] =
        if own.won == ghost.won && (own.won || own.count(setup) == ghost.count(setup)) {
            [own.ms, ghost.ms].map(|time| words::time_in(setup, time))
        } else {
            [&own, ghost].map(|entry| words::measure(entry.count(setup), setup))
        };

    Some(match standing.against_ghost()? {
        Ordering::Greater => t!("result-ghost-beaten", own = own, ghost = ghost),
        Ordering::Equal => t!("result-ghost-tied").into(),
        Ordering::Less => t!("result-ghost-wins", own = own, ghost = ghost),
    })
}
