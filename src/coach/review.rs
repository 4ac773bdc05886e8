//! Finds the move that lost a run.
//!
//! An escape is a line on which the snake wins, or is still alive as many moves after the
//! real crash as it was long at that crash. A run was lost at the last step that still had one.
//! So the coach goes back from the crash, and at each move searches the turns that were not taken.

use super::rewind::Rewind;
use crate::game::{Cell, Direction, Game, Outcome};
use crate::pilot::Graph;
use crate::pilot::escape::{Aim, Answer, EscapeSearch, Work};
use crate::replay::{Playback, VerifiedReplay};
use serde::Serialize;

/// The [`Work`] for ruling out escapes.
const PROOF: usize = 26_000_000;
/// The work for finding any escape, once the work for the proof is spent.
pub(super) const RESERVE: usize = 10_000_000;
/// The work for finding the pocket.
const POCKET: usize = 2_000_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// The step, from 1.
    pub lost_at: u64,
    pub kind: Verdict,
    /// The snake's moves from that step up to the crash.
    pub moves_before_crash: u32,
    /// Whether every later escape was ruled out.
    pub is_proved: bool,
    /// The heading of each move, from that step on.
    pub escape: Vec<Direction>,
    /// The step on which that is complete.
    pub escaped_at: u64,
    /// The floor that the real run was shut in on, if it was.
    pub pocket: Vec<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// One key would have saved the snake, at the crash itself.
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
    #[error("the search gave up before it found an escape, though there may be one")]
    GaveUp,
}

/// A [job](crate::job).
pub async fn review(replay: &VerifiedReplay) -> Result<Review, Error> {
    review_within(replay, Work::new(PROOF + RESERVE)).await
}

pub(super) async fn review_within(replay: &VerifiedReplay, work: Work) -> Result<Review, Error> {
    if replay.plan().rules().is_match() {
        return Err(Error::Match);
    }

    let end = replay.snapshot_before(u64::MAX);
    let Some(Outcome::Lost(_)) = end.game().outcome() else { return Err(Error::NotLost) };

    let mut coach = Coach { end, rewind: Rewind::new(replay), graph: Graph::default(), work };
    let is_crash_a_move = coach.is_crash_a_move().await;
    let (Escape { start, line }, is_proved) = coach.last_escape().await?;

    let lost_at = start.game().steps() + 1;
    coach.graph.update(start.game().world().board());
    let (_, escaped_at) = follow(start.game().clone(), &line).await;

    Ok(Review {
        lost_at,
        kind: if lost_at == end.game().steps() { Verdict::Slip } else { Verdict::Trap },
        moves_before_crash: end.moves() - start.moves() - u32::from(is_crash_a_move),
        is_proved,
        escaped_at,
        escape: line,
        pocket: pocket(start, &coach.graph).await,
    })
}

struct Coach<'a> {
    end: &'a Playback,
    rewind: Rewind<'a>,
    graph: Graph,
    work: Work,
}

struct Escape {
    start: Playback,
    line: Vec<Direction>,
}

impl Coach<'_> {
    async fn is_crash_a_move(&mut self) -> bool {
        let crash = self.end.game().steps();
        let last = self.rewind.move_up_to(crash, &mut self.work).await;
        last.is_some_and(|last| last.game().steps() + 1 == crash)
    }

    /// The latest that it can find, and whether all later ones were ruled out.
    async fn last_escape(&mut self) -> Result<(Escape, bool), Error> {
        let (mut is_proved, mut stride) = (true, 1);
        // Every move after this step has been tried or passed over.
        let mut step = self.end.game().steps();

        while let Some(start) = self.move_up_to(step + 1 - stride).await {
            let heading = start.game().world().solo().heading();
            let answer = self.search(&start, start.next_heading().filter(|_| is_proved)).await;

            if let Answer::Line(line) = answer {
                return Ok((self.close_in(Escape { start, line }, step).await, is_proved));
            }

            // A snake that has yet to start could also wait, which no heading stands for.
            is_proved &= answer == Answer::Hopeless && heading.is_some();
            step = start.game().steps();

            // Short of work, it goes back in growing strides to where any escape is easy to find.
            if self.work.left() <= if is_proved { RESERVE * 3 / 4 } else { RESERVE } {
                (is_proved, stride) = (false, (4 * stride).min(step / 4).max(1));
            }
        }

        Err(if is_proved && self.work.left() > 0 { Error::NoEscape } else { Error::GaveUp })
    }

    /// Looks for a later escape among the steps up to `last` that a stride passed over, by halving.
    async fn close_in(&mut self, mut escape: Escape, mut last: u64) -> Escape {
        let mut first = escape.start.game().steps() + 2;

        while first <= last {
            let middle = first.midpoint(last);
            let Some(start) = self.move_up_to(middle).await else { break };

            if start.moves() == escape.start.moves() {
                first = middle + 1;
            } else if let Answer::Line(line) = self.search(&start, None).await {
                (escape, first) = (Escape { start, line }, middle + 1);
            } else {
                last = middle - 1;
            }
        }
        escape
    }

    async fn move_up_to(&mut self, step: u64) -> Option<Playback> {
        let playback = self.rewind.move_up_to(step, &mut self.work).await?;
        (self.work.left() > 0).then(|| playback.clone())
    }

    async fn search(&mut self, start: &Playback, except: Option<Direction>) -> Answer {
        let world = start.game().world();
        let moves = self.end.moves() - start.moves() + self.end.game().world().solo().len() as u32;

        if self.graph.board().open_count() != world.board().open_count() {
            self.work.spend(2 * world.board().size().area());
        }
        self.graph.update(world.board());

        let left = self.work.left();
        let for_line = EscapeSearch::work_for(world, moves).saturating_mul(2).min(left / 5);
        let allowance = left.saturating_sub(RESERVE) / 2 + for_line;
        let mut search = EscapeSearch::for_review(&self.graph, allowance);
        let answer = search.run(start.game(), Aim::Survive { moves }, except).await;

        self.work.spend(Work::of_copy(world) / 4 + search.work.spent());
        self.work.pace().await;
        answer
    }
}

/// The head's cell before each move of `line`, and the last move's step.
pub(super) async fn follow(mut game: Game, line: &[Direction]) -> (Vec<Cell>, u64) {
    // The search has paid for these steps once, which bounds them.
    let (mut cells, mut work) = (Vec::new(), Work::new(usize::MAX));

    while let Some(&way) = line.get(cells.len()) {
        cells.extend(game.snakes_are_due().then(|| game.world().solo().head()));
        game.step([Some(way), None, None, None]);

        work.spend(Work::of_step(&game));
        work.pace().await;
    }
    (cells, game.steps())
}

/// The first floor that the snake was shut in on, with the cells by which it got there.
async fn pocket(mut playback: Playback, graph: &Graph) -> Vec<Cell> {
    let (mut search, mut way_in) = (EscapeSearch::for_review(graph, POCKET), Vec::new());
    playback.step();

    while !playback.is_finished() && search.work.left() > 0 {
        way_in.push(playback.game().world().solo().head());

        if let Some(cells) = search.pocket(playback.game().world()) {
            way_in.dedup();
            return [way_in, cells].concat();
        }
        playback.step();
        search.work.spend(Work::of_step(playback.game()));
        search.work.pace().await;
    }
    Vec::new()
}
