//! Random setups and turns, for property tests.

use super::{Mode, Plan, Setup, Speed, Twist, levels};
use crate::game::{Direction, Millis, Size, Turns};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use strum::VariantArray;

/// Has a property test try the same cases on every run, and leave no files behind.
pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(353), failure_persistence: None, ..Config::default() }
}

/// Any valid combination of mode, size, speed, maze, twists and players. Half of them have a target.
pub fn plan() -> impl Strategy<Value = Plan> {
    let mazes: Vec<_> = levels::built_in().map(Some).chain(std::iter::repeat_n(None, 12)).collect();
    let choices = (
        prop::sample::select(Mode::VARIANTS),
        (6..20u32, 6..20u32),
        30..300u64,
        prop_oneof![Just(1), 1..=10u8],
        prop::sample::select(mazes),
        prop::sample::subsequence(Twist::VARIANTS, 0..=8).prop_shuffle(),
        prop::sample::select(&[1, 1, 1, 2, 3, 4u8][..]),
        prop::option::of(1..12u32),
    );

    choices.prop_filter_map(
        "does not fit",
        |(mode, (width, height), step, apples, maze, twists, players, target)| {
            let is_chase = mode == Mode::Chase;
            let players = if is_chase { 1 } else { players };
            let mut setup = Setup {
                mode,
                size: maze.is_none().then_some(Size::new(width, height)),
                speed: Speed::Exact(Millis(step)),
                apples: (!is_chase).then_some(apples),
                maze,
                players,
                target,
                ..Setup::default()
            };

            for twist in twists {
                if setup.clash(twist).is_none() {
                    setup.twists.insert(twist);
                }
            }
            setup.validate().ok()
        },
    )
}

/// Up to `steps` steps' worth of turns, reversals and all.
pub fn turns(steps: usize) -> impl Strategy<Value = Vec<Turns>> {
    let turn = prop::option::weighted(0.4, prop::sample::select(&Direction::ALL[..]));
    prop::collection::vec(prop::array::uniform4(turn), 0..steps)
}
