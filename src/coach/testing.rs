//! Lost runs, for the tests and the benchmark.

use crate::game::{Dice, Direction, Outcome, Stream, World};
use crate::pilot::Watchdog;
use crate::pilot::testing::Careful;
use crate::replay::{Run, VerifiedReplay};
use crate::setup::Plan;
use jiff::Timestamp;

pub fn review(replay: &VerifiedReplay) -> Result<super::Review, super::Error> {
    crate::job::finish(super::review(replay))
}

/// A run that is played with care until the snake has this `length`, and from then on
/// by someone who goes for the food and sees only the next cell.
pub fn careless_run(plan: &Plan, seed: u64, length: usize) -> Option<VerifiedReplay> {
    let mut dice = Dice::new(seed, Stream::Daily, 0);
    lost_run(plan, seed, length, |world| careless(world, &mut dice))
}

/// Likewise, with any player after the careful one.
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
