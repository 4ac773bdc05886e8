//! The text that is copied to the clipboard.

use crate::app::words;
use crate::code::Shared;
use crate::platform;
use crate::replay::{Driver, Ending, VerifiedReplay};
use crate::setup::{Maze, Medal};

/// A run's link or code. A daily or a stage has its result in words above that.
pub fn run(replay: &VerifiedReplay) -> String {
    let code = offer(&Shared::Run(Box::new(replay.replay().clone())), platform::site());
    result(replay).map_or(code.clone(), |result| format!("{result}\n{code}"))
}

pub fn maze(maze: Maze) -> String {
    offer(&Shared::Maze(maze), platform::site())
}

/// A link needs no explaining, and a bare code does.
fn offer(shared: &Shared, site: Option<String>) -> String {
    match site {
        Some(site) => format!("{site}#{}", shared.encode()),
        None => {
            format!("{}\nTo open this, copy it and press Ctrl+V in iced-snake.", shared.encode())
        }
    }
}

fn result(verified: &VerifiedReplay) -> Option<String> {
    let (replay, eaten) =
        (verified.replay(), verified.seek(u64::MAX).game().world().solo().eaten());
    let time = replay.result.ms;

    let (game, result, medal) = match replay.setup.stage() {
        Some(stage) if replay.result.outcome == Ending::Won => {
            (words::table(&replay.setup), format!("finished in {time}"), Some(stage.medal(time)))
        }
        Some(stage) => {
            (words::table(&replay.setup), format!("{eaten} of {} eaten", stage.target), None)
        }
        None => {
            let date = replay.setup.daily_date()?;
            (format!("Daily {date}"), format!("{eaten} eaten in {time}"), Medal::of_daily(eaten))
        }
    };

    let remark = match (replay.driver, medal) {
        (Driver::Human, Some(medal)) => format!(", {} medal", words::medal(medal)).to_lowercase(),
        (Driver::Human, None) => String::new(),
        (Driver::Autopilot, _) => ", by the autopilot".into(),
        (Driver::Practice, _) => ", in practice".into(),
    };
    Some(format!("iced-snake {game}: {result}{remark}"))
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
        assert!(code.lines().nth(1).unwrap().contains("Ctrl+V"));
        assert_eq!([Shared::find(&link), Shared::find(&code)], [Ok(maze.clone()), Ok(maze)]);
    }
}
