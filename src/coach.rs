//! Finds the move that lost a run.
//!
//! An escape is a line on which the snake wins, or is still alive as many moves after the
//! real crash as it was long at that crash. A run was lost at the last step that still had one.
//! So the coach goes back from the crash, and at each move searches the turns that were not taken.

#[cfg(any(test, feature = "bench"))]
pub mod testing;
#[cfg(test)]
mod tests;

use crate::game::{Cell, Direction, Game, Outcome};
use crate::job;
use crate::pilot::Graph;
use crate::pilot::escape::{Aim, Answer, Search, until_next_move};
use crate::replay::VerifiedReplay;
use serde::Serialize;

/// For ruling out escapes, in the cells that the search looks at.
const WORK: usize = 50_000_000;

/// A lost run, and what the coach makes of it.
#[derive(Debug, Clone)]
pub struct Lesson {
    pub replay: VerifiedReplay,
    pub review: Review,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// The step, from 1.
    pub lost_at: u64,
    pub kind: Kind,
    /// The snake's moves from that step up to the crash.
    pub moves_before_crash: u32,
    /// Whether every later escape was ruled out.
    pub is_proved: bool,
    /// The heading of each move, from that step on.
    pub escape: Vec<Direction>,
    /// The step on which that is complete.
    pub escaped_at: u64,
    /// The cell that the head is on after each of those.
    pub escape_cells: Vec<Cell>,
    /// The floor that the real run was shut in on, if it was.
    pub pocket: Vec<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// One key would have saved it, at the crash itself.
    Slip,
    Trap,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("it is a match, and only a run of one snake can be reviewed")]
    Match,
    #[error("the run was not lost, so there is nothing to review")]
    NotLost,
    #[error("no escape was found from any step of this run")]
    NoEscape,
}

/// A [job].
pub async fn review(replay: &VerifiedReplay) -> Result<Review, Error> {
    review_within(replay, WORK).await
}

async fn review_within(replay: &VerifiedReplay, mut work: usize) -> Result<Review, Error> {
    if replay.plan().rules().is_match() {
        return Err(Error::Match);
    }

    let end = replay.seek(u64::MAX);
    let Some(Outcome::Lost(_)) = end.game().outcome() else { return Err(Error::NotLost) };
    let (crash, length) = (end.game().steps(), end.game().world().solo().len() as u32);

    let mut graph = Graph::default();
    let mut is_proved = true;
    let mut positions = (1..).zip(moves_backward(replay, crash));
    // Once the work is spent, it goes back in growing strides to where any escape is easy to find.
    let mut skipped = 0;

    while let Some((moves, (game, taken))) = positions.nth(skipped) {
        job::end_slice().await;
        graph.update(game.world().board());

        let allowance = work / 2 + 2 * Search::work_for(game.world(), moves + length);
        let mut search = Search::new(&graph, allowance);
        let except = if is_proved { taken } else { None };
        let answer = search.run(&game, Aim::Survive { moves: moves + length }, except).await;
        work = work.saturating_sub(allowance - search.work_left);

        if let Answer::Line(escape) = answer {
            let lost_at = game.steps() + 1;
            let kind = if lost_at == crash { Kind::Slip } else { Kind::Trap };
            let is_crash_a_move = replay.seek(crash - 1).game().snakes_are_due();
            let (escape_cells, escaped_at) = follow(game, &escape);

            return Ok(Review {
                lost_at,
                kind,
                moves_before_crash: moves - u32::from(is_crash_a_move),
                is_proved,
                escaped_at,
                escape_cells,
                escape,
                pocket: pocket(replay, lost_at, &mut search),
            });
        }

        // A snake that has yet to start could also wait, which no heading stands for.
        is_proved &= answer == Answer::Hopeless && game.world().solo().heading().is_some();
        if work == 0 && !is_proved {
            skipped = (2 * skipped + 1).min(game.steps() as usize / 4);
        }
    }

    Err(Error::NoEscape)
}

/// The game before each of the snake's moves, last first, with the heading that it then took.
fn moves_backward(
    replay: &VerifiedReplay,
    steps: u64,
) -> impl Iterator<Item = (Game, Option<Direction>)> {
    /// The steps that are held at a time.
    const STRETCH: u64 = 64;

    (0..steps.div_ceil(STRETCH)).rev().flat_map(move |stretch| {
        let (mut playback, mut moves) = (replay.seek(stretch * STRETCH), Vec::new());

        while !playback.is_finished() && playback.game().steps() < (stretch + 1) * STRETCH {
            let before = playback.game().snakes_are_due().then(|| playback.game().clone());
            playback.step();
            moves.extend(before.map(|game| (game, playback.game().world().solo().heading())));
        }
        moves.into_iter().rev()
    })
}

/// The head's cell after each move of `line`, and the last move's step.
fn follow(mut game: Game, line: &[Direction]) -> (Vec<Cell>, u64) {
    let mut cells = Vec::new();

    for &way in line {
        game = until_next_move(game);
        game.step([Some(way), None, None, None]);
        cells.push(game.world().solo().head());
    }
    (cells, game.steps())
}

/// The first floor that the snake was shut in on, with the cells by which it got there.
fn pocket(replay: &VerifiedReplay, lost_at: u64, search: &mut Search<'_>) -> Vec<Cell> {
    let (mut playback, mut way_in) = (replay.seek(lost_at), Vec::new());

    while !playback.is_finished() {
        way_in.push(playback.game().world().solo().head());

        if let Some(cells) = search.pocket(playback.game().world()) {
            way_in.dedup();
            return [way_in, cells].concat();
        }
        playback.step();
    }
    Vec::new()
}
