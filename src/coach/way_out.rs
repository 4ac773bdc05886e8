//! A way out of a lost run that a person can steer.
//!
//! The last escape that exists is often a coil with a turn on every move. So the coach goes further
//! back, until there is a line with few turns, most of which would forgive a late key.

use super::review::{Review, follow};
use super::rewind::Rewind;
use crate::game::{Cell, Direction, Game, Outcome, Seat, World};
use crate::pilot::Graph;
use crate::pilot::escape::{Aim, Answer, EscapeSearch, Work};
use crate::replay::VerifiedReplay;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use std::mem;

/// The [`Work`] for all of this search.
const WORK: usize = 8_000_000;
/// The line begins with so many moves straight on, in which the player finds the snake.
const RUN_UP: usize = 3;
/// The line goes on for so many moves after the one that lost the run.
const FOLLOW_THROUGH: usize = 3;

/// The chance that a turn goes wrong, in percent, if a key that comes a move late does no harm.
const ROOMY_TURN: u32 = 2;
/// The chance that a turn goes wrong if a late key would lose the run, or if it comes straight after
/// another.
const TIGHT_TURN: u32 = 5;
/// A line may run this risk, and one percent more for every two of its moves.
const MOST_RISK: u32 = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WayOut {
    /// The way out begins when so many steps of the run have been played.
    pub start: u64,
    /// Where the head is before each move, and the heading of that move.
    pub moves: Vec<(Cell, Direction)>,
}

impl WayOut {
    /// The latest one. If the work runs out first, it is the beginning of the review's own escape.
    pub(super) async fn find(replay: &VerifiedReplay, review: &Review) -> Self {
        let graph = Graph::new(replay.seek(0).game().world().board());
        let (mut rewind, mut search) =
            (Rewind::new(replay), EscapeSearch::for_review(&graph, WORK));
        let (mut step, mut earlier) = (review.lost_at, 0);
        let end = replay.snapshot_before(u64::MAX);

        while let Some(start) = rewind.move_up_to(step, &mut search.work).await
            && search.work.left() > 0
        {
            let to_escape = end.moves() - start.moves() + end.game().world().solo().len() as u32;
            let lengths = (earlier + FOLLOW_THROUGH, to_escape);

            if let Some(line) = safest_line(start.game(), lengths, &mut search).await {
                return Self::along(start.game(), &line).await;
            }
            (step, earlier) = (start.game().steps(), earlier + 1);
        }

        let shown =
            review.escape.len().min(review.moves_before_crash as usize + 5 * FOLLOW_THROUGH);
        Self::along(replay.seek(review.lost_at - 1).game(), &review.escape[..shown]).await
    }

    async fn along(start: &Game, line: &[Direction]) -> Self {
        let (cells, _) = follow(start.clone(), line).await;
        Self { start: start.steps(), moves: cells.into_iter().zip(line.iter().copied()).collect() }
    }
}

/// The line of least risk that ends in the open after `shortest` moves or more. From its end, the
/// snake can be kept alive until it has made `to_escape` moves in all.
async fn safest_line(
    start: &Game,
    (shortest, to_escape): (usize, u32),
    search: &mut EscapeSearch<'_>,
) -> Option<Vec<Direction>> {
    // Lines are tried by risk, then by length, then by age. Each cell is entered only once from each
    // side.
    let mut open = BTreeMap::from([((0, 0, 0), (Vec::new(), start.clone()))]);
    let mut seen = FxHashSet::default();

    while let Some(((risk, length, _), (line, game))) = open.pop_first()
        && search.work.left() > 0
    {
        let snake = game.world().solo();
        if !seen.insert((snake.head(), snake.facing(), snake.rest())) {
            continue;
        }
        let moves_left = to_escape.saturating_sub(length as u32);
        if game.outcome() == Some(Outcome::Won)
            || (length >= shortest.max(RUN_UP + 1)
                && is_in_the_open(game.world(), search)
                && can_last(&game, moves_left, search).await)
        {
            return Some(line);
        }

        let straight_on = after(&game, snake.facing(), search);
        let may_turn = length >= RUN_UP || snake.heading().is_none();
        let turns = Direction::ALL
            .into_iter()
            .filter(|&way| may_turn && game.world().accepts(Seat::FIRST, way));

        let mut next = vec![(snake.facing(), straight_on.clone(), 0)];
        for way in turns {
            let late = straight_on.as_ref().and_then(|it| after(it, way, search));
            let is_roomy = late.is_some_and(|it| search.pocket(it.world()).is_none())
                && !matches!(line[..], [.., before, last] if before != last);
            let risk = if is_roomy { ROOMY_TURN } else { TIGHT_TURN };
            next.push((way, after(&game, way, search), risk));
        }
        for (way, game, added) in next {
            if let Some(game) = game.filter(|_| risk + added <= MOST_RISK + shortest as u32 / 2) {
                let key = (risk + added, length + 1, 4 * seen.len() + way as usize);
                open.insert(key, ([&line[..], &[way]].concat(), game));
            }
        }
        search.work.pace().await;
    }
    None
}

/// The game when the snake is next due after a move that way, unless it is lost by then.
fn after(game: &Game, way: Direction, search: &mut EscapeSearch<'_>) -> Option<Game> {
    search.work.spend(Work::of_copy(game.world()));
    let mut game = search.moved(game, way);
    search.wait(&mut game);
    (!matches!(game.outcome(), Some(Outcome::Lost(_)))).then_some(game)
}

/// Whether the head has a clear stretch before it, and is not shut in.
fn is_in_the_open(world: &World, search: &mut EscapeSearch<'_>) -> bool {
    let snake = world.solo();
    let next = |cell| world.ahead(cell, snake.facing()).ok().filter(|&it| !world.is_occupied(it));
    next(snake.head()).and_then(next).is_some() && search.pocket(world).is_none()
}

/// Whether the snake can easily be kept alive for so many moves. What takes a long search is no way out.
async fn can_last(game: &Game, moves: u32, search: &mut EscapeSearch<'_>) -> bool {
    let allowance = Work::new(EscapeSearch::work_for(game.world(), moves).min(search.work.left()));
    let whole = mem::replace(&mut search.work, allowance);
    let answer = search.run(game, Aim::Survive { moves }, None).await;

    let spent = mem::replace(&mut search.work, whole).spent();
    search.work.spend(spent);
    matches!(answer, Answer::Line(_))
}
