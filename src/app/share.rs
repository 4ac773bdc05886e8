//! The text that is copied to the clipboard.

use crate::app::words;
use crate::code::Shared;
use crate::replay::{Driver, Ending, VerifiedReplay};
use crate::setup::Medal;

/// A run's code. A daily or a stage has its result in words above that.
pub fn run(replay: &VerifiedReplay) -> String {
    let code = Shared::Run(Box::new(replay.replay().clone())).encode();
    result(replay).map_or(code.clone(), |result| format!("{result}\n{code}"))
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
