//! Whole games with nobody watching, for the tests and the benchmarks.

use super::rival::Rival;
use super::watchdog::Watchdog;
use crate::game::{Direction, Game, Phase, Seat, World};
use crate::setup::{Setup, Skill};

/// Plays until the game or its round ends, or is going nowhere.
pub fn play(mut game: Game, mut steer: impl FnMut(&World, Seat) -> Option<Direction>) -> Game {
    let mut watchdog = Watchdog::default();

    while game.is_running()
        && let Some(turns) = watchdog.turns(&game, &mut steer)
    {
        game.step(turns);
    }

    game
}

/// The skill that takes one round between two. The seats change hands with the seed.
pub fn duel(mut skills: [Skill; 2], seed: u64) -> Option<Skill> {
    skills.rotate_left((seed % 2) as usize);
    let plan = Setup { rivals: 1, ..Setup::default() }.validate().expect("a duel is valid");
    let mut rivals = [0, 1].map(|index| Rival::new(skills[index], 2 * seed + index as u64));

    match play(plan.game(seed), |world, seat| rivals[seat.index()].steer(world, seat)).phase() {
        Phase::BetweenRounds { winner } => winner.map(|seat| skills[seat.index()]),
        Phase::Running | Phase::Over(_) => None,
    }
}
