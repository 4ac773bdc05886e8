//! Whole games with nobody watching, for the tests and the benchmarks.

pub use super::person::{Fingers, Person};

use super::Pilot;
use super::rival::Rival;
use super::watchdog::Watchdog;
use crate::game::{Direction, Game, Phase, Seat, Size, World};
use crate::replay::Run;
use crate::setup::{Plan, Setup, Skill};
use jiff::Timestamp;

/// Plays like a careful person, who knows nothing of lanes.
#[derive(Debug, Default)]
pub struct Careful(Pilot);

impl Careful {
    pub fn steer(&mut self, world: &World) -> Option<Direction> {
        self.0.steer_without_lanes(world)
    }
}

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

/// Survival on Classic's board, and the race of the party screen.
pub fn contests() -> [(&'static str, Setup); 2] {
    let survival = Setup { rivals: 1, ..Setup::default() };
    let (size, apples) = (Some(Size::new(20, 20)), Some(3));
    [("race", Setup { size, apples, target: Some(10), ..survival.clone() }), ("survival", survival)]
}

/// The skill that takes one round between two. The seats change hands with the seed.
pub fn duel(setup: &Setup, mut skills: [Skill; 2], seed: u64) -> Option<Skill> {
    skills.rotate_left((seed % 2) as usize);
    let mut rivals = [0, 1].map(|index| Rival::new(skills[index], 2 * seed + index as u64));
    let winner = round(setup, seed, |world, seat| rivals[seat.index()].steer(world, seat));
    winner.map(|seat| skills[seat.index()])
}

/// Whether a [`Person`] takes a round from a rival, unless it is a draw.
pub fn person_beats(setup: &Setup, skill: Skill, seed: u64) -> Option<bool> {
    let (mut person, mut rival) = (Person::new(2 * seed), Rival::new(skill, 2 * seed + 1));
    let winner = round(setup, seed, |world, seat| {
        if seat == Seat::FIRST { person.steer(world) } else { rival.steer(world, seat) }
    });
    winner.map(|seat| seat == Seat::FIRST)
}

/// One try at a stage or a daily, by the [`Person`] with this seed.
pub fn attempt(plan: &Plan, fingers: Fingers, seed: u64) -> Run {
    let food = plan.setup().seeding.draw();
    let mut run = Run::new(plan.clone(), food, seed.into(), Timestamp::UNIX_EPOCH);
    let (mut person, mut watchdog) = (Person::new(seed), Watchdog::default());
    person.fingers = fingers;

    while let Some(turns) = watchdog.turns(run.game(), |world, _| person.steer(world)) {
        run.step(turns);
    }
    run
}

fn round(
    setup: &Setup,
    seed: u64,
    steer: impl FnMut(&World, Seat) -> Option<Direction>,
) -> Option<Seat> {
    let plan = setup.validate().expect("a duel is valid");

    match play(plan.game(seed), steer).phase() {
        Phase::BetweenRounds { winner } => winner,
        Phase::Running | Phase::Over(_) => None,
    }
}
