//! The text that is copied to the clipboard: a few lines to post, and the link or code last.

mod strip;

use crate::app::language::t;
use crate::app::words;
use crate::code::Shared;
use crate::course;
use crate::platform;
use crate::profile::{Entry, Scores};
use crate::puzzle::Level;
use crate::replay::{Driver, Ending, VerifiedReplay};
use crate::setup::{Daily, Medal, daily};

/// The run, for someone to watch or to race.
pub fn run(replay: &VerifiedReplay) -> String {
    let code = Shared::Run(Box::new(replay.replay().clone()));
    format!("{}\n{}", challenge(replay), offer(&code, platform::site()))
}

/// A daily's result, for a group chat. It links to the day, and holds nothing of where the food fell.
pub fn post(verified: &VerifiedReplay, scores: &Scores) -> String {
    let (replay, entry) = (verified.replay(), Entry::of_replay(verified));
    let Some(date) = replay.setup.daily_date() else { return run(verified) };
    let (medals, course) = (scores.medals(), course::of_daily(date));

    let result = if entry.won {
        words::time(entry.ms)
    } else {
        format!("{}/{}", entry.score, course.target)
    };
    let mut facts = vec![with_medal(earned(verified), result)];

    if replay.driver == Driver::Human {
        let is_first =
            medals.tries(date).is_some_and(|it| it.first_run == replay.id && it.first.is_some());
        let tries = scores.table(&replay.setup).map_or(1, |table| table.attempts);
        facts.push(if is_first {
            t!("share-first-try").into()
        } else {
            t!("share-tries", count = tries)
        });

        let has_streak = medals.day(date).is_some_and(|day| day.on_time);
        facts.extend(
            has_streak.then(|| format!("\u{1f525} {}", t!("days", count = medals.streak(date)))),
        );
    }
    facts.extend(words::tempo(&replay.setup).into_iter().chain(helper(replay.driver)));

    let (heading, strip) =
        (words::game(&replay.setup), strip::of(verified, Daily::of(date).effort()));
    let link = site_or_advice(platform::site()) + &daily::link(date);
    format!("iced-snake {heading}\n{}\n{strip}\n{link}", words::facts(facts))
}

pub fn level(level: Level) -> String {
    match level {
        Level::Maze(maze) => offer(&Shared::Maze(maze), platform::site()),
        Level::Puzzle(puzzle) => {
            let heading = t!("share-puzzle", name = words::puzzles::name(&puzzle));
            format!("{heading}\n{}", offer(&Shared::Puzzle(puzzle), platform::site()))
        }
    }
}

fn offer(shared: &Shared, site: Option<String>) -> String {
    let mark = if site.is_some() { "#" } else { "" };
    format!("{}{mark}{}", site_or_advice(site), shared.encode())
}

/// A link needs no explaining, and a bare code does.
fn site_or_advice(site: Option<String>) -> String {
    match site {
        Some(site) if site.ends_with('/') || site.ends_with(".html") => site,
        // Without its last slash, a folder's address lies outside what plays offline.
        Some(site) => site + "/",
        None => format!("{}\n", t!("share-advice")),
    }
}

/// The medal of a player's own finish.
fn earned(verified: &VerifiedReplay) -> Option<Medal> {
    let replay = verified.replay();
    let is_earned = replay.result.outcome == Ending::Won && replay.driver == Driver::Human;
    course::of(&replay.setup).filter(|_| is_earned).map(|course| course.medal(replay.result.ms))
}

/// The game, and what to beat in it.
fn challenge(verified: &VerifiedReplay) -> String {
    let replay = verified.replay();
    let (medal, game) = (earned(verified), words::game(&replay.setup));

    let aim = if verified.plan().rules().is_match() {
        t!("share-match").into()
    } else {
        words::challenge(&Entry::of_replay(verified), &replay.setup)
    };

    let parts = [format!("iced-snake {game}"), with_medal(medal, aim)];
    words::facts(parts.into_iter().chain(words::tempo(&replay.setup)).chain(helper(replay.driver)))
}

fn with_medal(medal: Option<Medal>, words: String) -> String {
    match medal {
        Some(Medal::Gold) => format!("\u{1f947} {words}"),
        Some(Medal::Silver) => format!("\u{1f948} {words}"),
        Some(Medal::Bronze) => format!("\u{1f949} {words}"),
        None => words,
    }
}

/// What has to be owned up to, of a run that was not all the player's.
fn helper(driver: Driver) -> Option<String> {
    match driver {
        Driver::Human => None,
        Driver::Autopilot => Some(t!("share-autopilot").into()),
        Driver::Practice => Some(t!("share-practice").into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::levels;

    #[test]
    fn a_link_and_a_code_with_its_advice_both_open() {
        let maze = Shared::Maze(levels::built_in().next().unwrap());
        let link = offer(&maze, Some("https://example.org/icedsnake1/".into()));
        let code = offer(&maze, None);

        assert_eq!(link, format!("https://example.org/icedsnake1/#{}", maze.encode()));
        assert!(code.contains("Ctrl+V") && code.ends_with(&maze.encode()));
        assert_eq!([Shared::find(&link), Shared::find(&code)], [Ok(maze.clone()), Ok(maze)]);
    }

    #[test]
    fn a_link_lies_within_its_site() {
        let maze = Shared::Maze(crate::setup::levels::built_in().next().unwrap());

        for (site, start) in
            [("/snake", "/snake/#"), ("/snake/", "/snake/#"), ("/index.html", "/index.html#")]
        {
            assert!(offer(&maze, Some(site.into())).starts_with(start), "{site}");
        }
    }
}
