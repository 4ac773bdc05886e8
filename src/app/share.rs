//! The text that is copied to the clipboard: a few lines to post, and the link or code last.

mod strip;

use crate::app::language::t;
use crate::app::words;
use crate::code::Shared;
use crate::platform;
use crate::profile::{Entry, Medals};
use crate::puzzle::Level;
use crate::replay::{Driver, Ending, VerifiedReplay};
use crate::setup::Medal;
use jiff::civil::Date;

pub fn run(replay: &VerifiedReplay, medals: &Medals) -> String {
    let words = match replay.replay().setup.daily_date() {
        Some(date) => daily(replay, date, medals),
        None => challenge(replay),
    };
    format!("{words}\n{}", offer(&Shared::Run(Box::new(replay.replay().clone())), platform::site()))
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

/// A link needs no explaining, and a bare code does.
fn offer(shared: &Shared, site: Option<String>) -> String {
    match site {
        // Without its last slash, a folder's address lies outside what plays offline.
        Some(site) if site.ends_with('/') || site.ends_with(".html") => {
            format!("{site}#{}", shared.encode())
        }
        Some(site) => format!("{site}/#{}", shared.encode()),
        None => {
            format!("{}\n{}", t!("share-advice"), shared.encode())
        }
    }
}

fn daily(verified: &VerifiedReplay, date: Date, medals: &Medals) -> String {
    let (replay, eaten) = (verified.replay(), verified.end().world().solo().eaten());
    let heading = format!("iced-snake {}", words::game(&replay.setup));
    let result = t!("share-eaten", count = eaten);

    let facts = helper(replay.driver).map_or_else(
        || {
            let tries = medals.tries(date).and_then(|tries| match tries.first? {
                _ if tries.first_run == replay.id => Some(t!("share-first-try").into()),
                first => Some(t!("share-first-try-was", count = first)),
            });
            let has_streak = medals.day(date).is_some_and(|day| day.on_time);
            let streak = has_streak
                .then(|| format!("\u{1f525} {}", t!("days", count = medals.streak(date))));
            [with_medal(Medal::of_foods(eaten), result.clone())]
                .into_iter()
                .chain(tries)
                .chain(streak)
                .collect()
        },
        |helper| vec![result.clone(), helper],
    );
    format!("{heading}\n{}\n{}", words::facts(facts), strip::of(verified))
}

/// The game, and what to beat in it.
fn challenge(verified: &VerifiedReplay) -> String {
    let replay = verified.replay();
    let (stage, game) = (replay.setup.stage(), words::game(&replay.setup));

    let is_earned = replay.result.outcome == Ending::Won && replay.driver == Driver::Human;
    let medal = stage.filter(|_| is_earned).map(|stage| stage.medal(replay.result.ms));
    let aim = if verified.plan().rules().is_match() {
        t!("share-match").into()
    } else {
        words::challenge(&Entry::of_replay(verified), &replay.setup)
    };

    let parts = [format!("iced-snake {game}"), with_medal(medal, aim)];
    words::facts(parts.into_iter().chain(helper(replay.driver)))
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
