//! Lost runs, for the tests and the benchmark.

use crate::game::{Cell, Dice, Direction, Game, Millis, Outcome, Size, Stream, World};
use crate::pilot::escape::{Aim, Answer, EscapeSearch};
use crate::pilot::testing::{Careful, Person};
use crate::pilot::{Graph, Watchdog};
use crate::replay::{Run, VerifiedReplay};
use crate::setup::{Plan, Setup, Speed, Twist};
use jiff::Timestamp;

#[cfg(test)]
pub fn review(replay: &VerifiedReplay) -> Result<super::Review, super::Error> {
    crate::job::finish(super::review(replay))
}

pub fn lesson(replay: &VerifiedReplay) -> super::Lesson {
    crate::job::finish(super::lesson(replay.clone())).expect("the run has an escape")
}

/// How the simulated player fares in practice: the game once the way out has ended, and once an
/// escape would be complete. After a key that is late, and after the line, it judges for itself.
pub fn practise(lesson: &super::Lesson, seed: u64) -> [Game; 2] {
    let mut game = lesson.replay.seek(lesson.way_out.start).game().clone();
    let (mut person, mut is_on_line) = (Person::new(seed), true);

    for &(cell, way) in &lesson.way_out.moves {
        is_on_line &= game.world().solo().head() == cell;
        let turn =
            if is_on_line { person.follow(game.world(), way) } else { person.steer(game.world()) };
        game.step([turn, None, None, None]);
    }

    let mut later = game.clone();
    while later.is_running() && later.steps() < lesson.review.escaped_at {
        later.step([person.steer(later.world()), None, None, None]);
    }
    [game, later]
}

/// Whether an escape as the review means it can still be completed from `game`.
pub fn can_escape(lesson: &super::Lesson, game: &Game) -> bool {
    let (graph, left) = (Graph::new(game.world().board()), lesson.review.escaped_at);
    let aim = Aim::Survive { moves: left.saturating_sub(game.steps()) as u32 };
    let answer =
        crate::job::finish(EscapeSearch::for_review(&graph, 1_000_000).run(game, aim, None));
    game.is_running() && matches!(answer, Answer::Line(_))
}

/// A run that is played with care until the snake has this `length`, and from then on
/// by someone who goes for the food and sees only the next cell.
pub fn careless_run(plan: &Plan, seed: u64, length: usize) -> Option<VerifiedReplay> {
    let mut dice = Dice::new(seed, Stream::Daily, 0);
    lost_run(plan, seed, length, |world| careless(world, &mut dice))
}

/// A run that is played with care until the snake has this `length`, and from then on by `player`.
pub fn lost_run(
    plan: &Plan,
    seed: u64,
    length: usize,
    mut player: impl FnMut(&World) -> Option<Direction>,
) -> Option<VerifiedReplay> {
    let mut run = Run::new(plan.clone(), seed, seed.into(), Timestamp::UNIX_EPOCH);
    let (mut careful, mut watchdog) = (Careful::default(), Watchdog::default());

    while let Some(turns) = watchdog.turns(run.game(), |world, _| {
        if world.solo().len() < length { careful.steer(world) } else { player(world) }
    }) {
        run.step(turns);
    }

    let Some(Outcome::Lost(_)) = run.game().outcome() else { return None };
    VerifiedReplay::new(run.replay()).ok()
}

/// A square board on which a snake grows quickly, and outruns the monster.
pub fn orchard(side: u32, twists: &[Twist]) -> Plan {
    let setup = Setup {
        size: Some(Size::new(side, side)),
        speed: Speed::Exact(Millis(30)),
        apples: Some(10),
        twists: twists.iter().copied().collect(),
        ..Setup::default()
    };
    setup.validate().expect("an open board takes any twist")
}

/// A snake that sweeps an open board of even sides, row by row, until it has this `length` and
/// its head is on `door`. It then dives to the bottom, and fills what lies to its right.
pub fn walled_in_run(plan: &Plan, length: usize, door: Cell) -> Option<VerifiedReplay> {
    use Direction::{Down, Left, Right, Up};

    let mut run = Run::new(plan.clone(), 1, 1.into(), Timestamp::UNIX_EPOCH);
    let last = plan.rules().board.size().width as i32 - 1;
    let mut has_dived = false;

    while run.game().is_running() {
        let world = run.game().world();
        let (snake, Cell { row, column }) = (world.solo(), world.solo().head());
        let is_free = |&way: &Direction| {
            let next = snake.head().toward(way);
            world.board().size().contains(next) && !world.is_occupied(next)
        };
        has_dived |= snake.len() >= length && snake.head() == door;

        let way = match (row % 2, column) {
            _ if has_dived => [Down, Up, Right].into_iter().find(is_free).unwrap_or(Up),
            (_, 0) if row > 0 => Up,
            (0, _) if column < last => Right,
            (1, _) if column > 1 || row == last => Left,
            _ => Down,
        };
        // The start may face against the sweep.
        let way = if way == snake.facing().opposite() && !has_dived { Down } else { way };
        run.step([Some(way), None, None, None]);
    }

    has_dived.then(|| VerifiedReplay::new(run.replay()).ok())?
}

fn careless(world: &World, dice: &mut Dice) -> Option<Direction> {
    /// One key in this many is not pressed.
    const LAPSE: usize = 60;

    let snake = world.solo();
    let ways = Direction::ALL.into_iter().filter(|&way| way != snake.facing().opposite());
    let steps = ways.filter_map(|way| Some((way, world.ahead(snake.head(), way).ok()?)));

    let (way, _) =
        steps.filter(|&(_, cell)| !world.is_occupied(cell)).min_by_key(|&(_, cell)| {
            (world.foods().map(|food| food.cell.distance(cell)).min(), dice.below(256))
        })?;
    (dice.below(LAPSE) > 0).then_some(way)
}
