use super::review::{RESERVE, review_within};
use super::testing::{careless_run, orchard, review, walled_in_run};
use super::*;
use crate::game::{Cell, Direction, Game, Outcome, Seat, Size};
use crate::pilot::Graph;
use crate::pilot::escape::{Aim, Answer, EscapeSearch, Work};
use crate::replay::Run;
use crate::setup::testing::{config, plan};
use crate::setup::{Maze, Mode, Plan, Setup, Twist};
use crate::{format, job};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use strum::VariantArray;

/// The moves that an escape from just before `step` must last for.
fn moves_needed(replay: &VerifiedReplay, step: u64) -> usize {
    let (mut playback, mut moves) = (replay.seek(step - 1), 0);

    while !playback.is_finished() {
        moves += usize::from(playback.game().snakes_are_due());
        playback.step();
    }
    moves + playback.game().world().solo().len()
}

fn after(game: &Game, turn: Option<Direction>) -> Game {
    let mut game = game.clone();
    while game.is_running() && !game.snakes_are_due() {
        game.step([None; Seat::MAX]);
    }
    game.step([turn, None, None, None]);
    game
}

/// Tries every line, with no thought at all.
fn brute_force(game: &Game, moves: usize) -> bool {
    if !game.is_running() || moves == 0 {
        return !matches!(game.outcome(), Some(Outcome::Lost(_)));
    }

    let turns = Direction::ALL.into_iter().filter(|&way| game.world().accepts(Seat::FIRST, way));
    turns.map(Some).chain([None]).any(|turn| brute_force(&after(game, turn), moves - 1))
}

fn assert_escape_works(replay: &VerifiedReplay, review: &Review) {
    let start = replay.seek(review.lost_at - 1).game().clone();
    assert!(start.snakes_are_due());

    let end = review.escape.iter().fold(start, |game, &way| {
        let world = game.world();
        assert!(world.solo().heading() == Some(way) || world.accepts(Seat::FIRST, way));
        after(&game, Some(way))
    });
    let has_lasted =
        end.is_running() && review.escape.len() == moves_needed(replay, review.lost_at);
    assert!(has_lasted || end.outcome() == Some(Outcome::Won));
}

/// With `twist`, and sometimes with another.
fn small_plan(twist: Option<Twist>) -> impl Strategy<Value = Plan> {
    let pillar = Maze::parse("......\n.@....\n...#..\n..#...\n......\n......", "").ok();
    let choices = (
        6..=7u32,
        prop::sample::select(vec![None, None, pillar]),
        prop::option::weighted(0.3, prop::sample::select(Twist::VARIANTS)),
        1..=3u8,
        prop::option::of(10..25u32),
    );

    choices.prop_filter_map("does not fit", move |(width, maze, other, apples, target)| {
        let (size, twists) = (
            maze.is_none().then_some(Size::new(width, 6)),
            twist.into_iter().chain(other).collect(),
        );
        Setup { size, maze, twists, apples: Some(apples), target, ..Setup::default() }
            .validate()
            .ok()
    })
}

/// Runs seeded `cases`, and counts those for which `was_reviewed`.
fn count_reviews<T: Strategy>(
    cases: u32,
    input: T,
    was_reviewed: impl Fn(T::Value) -> bool,
) -> usize {
    let mut runner = TestRunner::new(config(cases));
    (0..cases).filter(|_| was_reviewed(input.new_tree(&mut runner).unwrap().current())).count()
}

#[test]
fn the_coach_agrees_with_brute_force_under_each_twist() {
    // In peaceful no run is lost.
    let twists = Twist::VARIANTS.iter().copied().filter(|&it| it != Twist::Peaceful);

    for twist in twists.map(Some).chain([None]) {
        let input = (small_plan(twist), any::<u64>(), 3..16usize);

        let reviewed = count_reviews(24, input, |(plan, seed, length)| {
            let Some(replay) = careless_run(&plan, seed, length) else { return false };
            let crash = replay.replay().result.steps;
            let has_escape = |&step: &u64| {
                brute_force(replay.seek(step - 1).game(), moves_needed(&replay, step))
            };
            let moves =
                (1..=crash).rev().filter(|&step| replay.seek(step - 1).game().snakes_are_due());

            let (review, name) = (review(&replay).unwrap(), plan.setup().name());
            assert_eq!(
                (Some(review.lost_at), review.is_proved),
                (moves.clone().find(has_escape), true),
                "{name}, seed {seed}"
            );
            assert_eq!(review.kind == Verdict::Slip, review.lost_at == crash);
            assert_escape_works(&replay, &review);
            true
        });
        assert!(reviewed >= 8, "{twist:?}: {reviewed}");
    }
}

#[test]
fn an_escape_works_under_any_rules() {
    let solo = plan().prop_filter("a match", |plan| !plan.rules().is_match());

    let reviewed = count_reviews(40, (solo, any::<u64>()), |(plan, seed)| {
        let Some(replay) = careless_run(&plan, seed, 0) else { return false };
        review(&replay).inspect(|review| assert_escape_works(&replay, review)).is_ok()
    });
    assert!(reviewed >= 12, "{reviewed}");
}

#[test]
fn chase_is_reviewed() {
    let plan = Setup::of(Mode::Chase).validate().unwrap();
    let replays: Vec<_> = (0..12).filter_map(|seed| careless_run(&plan, seed, 0)).collect();
    assert!(replays.len() > 2);

    for replay in replays {
        assert_escape_works(&replay, &review(&replay).unwrap());
    }
}

#[test]
fn a_trap_has_a_pocket_that_the_snake_does_not_fit() {
    let reviews =
        (0..20).filter_map(|seed| careless_run(&Plan::default(), seed, 25)).map(|replay| {
            let end = replay.seek(u64::MAX).game().world().solo().clone();
            (review(&replay).unwrap(), end)
        });
    let traps: Vec<_> = reviews.filter(|(review, _)| review.kind == Verdict::Trap).collect();

    assert!(traps.len() > 5);
    for (review, snake) in traps {
        assert!(review.pocket.contains(&snake.head()) && review.pocket.len() < snake.len());
    }
}

#[test]
fn only_a_lost_run_of_one_snake_is_reviewed() {
    for (players, error) in [(1, Error::NotLost), (2, Error::Match)] {
        let run = Run::fresh(Setup { players, ..Setup::default() }.validate().unwrap());
        assert_eq!(review(&VerifiedReplay::new(run.replay()).unwrap()), Err(error));
    }
}

#[test]
fn what_is_proved_with_little_work_is_what_is_proved_with_much() {
    for replay in (0..12).filter_map(|seed| careless_run(&Plan::default(), seed, 30)) {
        let hasty = job::finish(review_within(&replay, Work::new(RESERVE))).unwrap();
        assert_eq!((hasty.is_proved, hasty.lost_at), (true, review(&replay).unwrap().lost_at));
    }
}

#[test]
fn without_the_work_for_a_proof_it_hedges_and_its_escape_still_works() {
    let replay = format::decode(include_str!("../../tests/data/hard-trap.replay")).unwrap();
    let replay = VerifiedReplay::new(replay).unwrap();
    let review = job::finish(review_within(&replay, Work::new(RESERVE))).unwrap();

    assert!(!review.is_proved && review.kind == Verdict::Trap);
    assert_escape_works(&replay, &review);
}

/// A snake of 400 that is shut in for over 200 moves.
fn long_trap() -> VerifiedReplay {
    walled_in_run(&orchard(30, &[]), 400, Cell::new(16, 12)).unwrap()
}

#[test]
fn a_long_snake_escapes_in_laps_for_less_than_the_work_of_one_line() {
    let replay = long_trap();
    let full = review(&replay).unwrap();
    assert!(full.is_proved && full.moves_before_crash > 200, "{}", full.moves_before_crash);
    assert_escape_works(&replay, &full);

    let world = replay.seek(full.lost_at).game().world().clone();
    let work = EscapeSearch::work_for(&world, full.escape.len() as u32) / 2;
    let hasty = job::finish(review_within(&replay, Work::new(work))).unwrap();

    assert_eq!((hasty.is_proved, hasty.lost_at), (false, full.lost_at));
    assert_escape_works(&replay, &hasty);
}

#[test]
fn with_no_work_for_an_escape_it_does_not_say_that_there_is_none() {
    let replay = long_trap();

    for work in [0, 1000, 10_000] {
        assert_eq!(job::finish(review_within(&replay, Work::new(work))), Err(Error::GaveUp));
    }
}

#[test]
fn an_escape_in_laps_works_with_each_twist_that_leaves_routes_alone() {
    for &twist in Twist::VARIANTS.iter().filter(|&&it| it != Twist::Peaceful) {
        let plan = Setup { twists: [twist].into(), ..Setup::default() }.validate().unwrap();
        if !plan.rules().guarantees().routes_hold {
            continue;
        }
        let plan = orchard(40, &[twist]);
        let replay = careless_run(&plan, 1, 60).unwrap();
        let start = replay.seek(review(&replay).unwrap().lost_at - 1).game().clone();

        // Far more moves than this work would pay for one by one.
        let graph = Graph::new(start.world().board());
        let mut search =
            EscapeSearch::for_review(&graph, EscapeSearch::work_for(start.world(), 1000));
        let answer = job::finish(search.run(&start, Aim::Survive { moves: 3000 }, None));
        let Answer::Line(line) = answer else { panic!("{twist:?}: {answer:?}") };

        let end = line.iter().fold(start, |game, &way| after(&game, Some(way)));
        assert!(end.is_running() && line.len() == 3000, "{twist:?}");
    }
}

#[test]
fn a_way_out_has_few_turns_begins_straight_on_and_is_mostly_steered_by_a_person() {
    let runs = (0..).filter_map(|seed| careless_run(&Plan::default(), seed, 20)).take(40);
    let mut got_out = 0;

    for (replay, seed) in runs.zip(0..) {
        let lesson = super::testing::lesson(&replay);
        let WayOut { start, moves } = &lesson.way_out;
        let mut game = replay.seek(*start).game().clone();

        assert!(*start < lesson.review.lost_at);
        assert!(moves[..3].iter().all(|&(_, way)| way == game.world().solo().facing()));
        assert!(moves.windows(2).filter(|pair| pair[0].1 != pair[1].1).count() <= 4);

        for &(cell, way) in moves {
            assert_eq!(game.world().solo().head(), cell);
            game = after(&game, Some(way));
        }
        assert!(super::testing::can_escape(&lesson, &game));

        let [steered, _] = super::testing::practise(&lesson, seed);
        got_out += u32::from(super::testing::can_escape(&lesson, &steered));
    }
    assert!(got_out >= 32, "{got_out} of 40");
}
