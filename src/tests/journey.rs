//! Every stage can be finished, and its gold can be had by hand.

use crate::game::{Game, Millis, Outcome, Tempo};
use crate::pilot::{Pilot, testing};
use crate::replay::{Run, Track};
use crate::setup::{Chapter, Medal, Mode, Stage, StageNumber, Twist};
use rayon::prelude::*;
use std::collections::BTreeSet;

fn stages() -> impl Iterator<Item = &'static Stage> {
    StageNumber::all().map(StageNumber::stage)
}

/// The turns of a run that earns gold, as `cargo bench --bench journey -- record` stores them.
fn gold_turns(number: StageNumber) -> Track {
    let line = include_str!("../../tests/data/gold-runs.txt").lines().nth(number.index());
    line.unwrap().to_owned().try_into().unwrap()
}

/// That run until it `is_far_enough`, and the times of its turns.
pub fn gold_run(stage: &Stage, is_far_enough: impl Fn(&Game) -> bool) -> (Run, Vec<Millis>) {
    let (track, mut run) = (gold_turns(stage.number), Run::fresh(stage.plan.clone()));
    let (mut turns, mut times) = (track.iter().peekable(), Vec::new());

    while run.game().is_running() && !is_far_enough(run.game()) {
        let turn = turns.next_if(|&(step, _)| step == run.game().steps() + 1);
        run.step([turn.map(|(_, way)| way), None, None, None]);
        times.extend(turn.map(|_| run.game().time()));
    }
    (run, times)
}

#[test]
fn a_stored_run_earns_gold_with_at_most_five_turns_in_any_second() {
    for stage in stages() {
        let (run, times) = gold_run(stage, |game| game.time() > stage.course.gold);

        assert_eq!(run.game().outcome(), Some(Outcome::Won), "{}", stage.name);
        assert_eq!(stage.course.medal(run.game().time()), Medal::Gold, "{}", stage.name);
        assert!(times.windows(6).all(|six| six[5] - six[0] > Millis(1000)), "{}", stage.name);
        assert!(
            Millis(20_000) <= stage.course.gold
                && stage.course.gold < stage.course.silver
                && stage.course.silver <= Millis(90_000)
        );
    }
}

#[test]
fn the_autopilot_finishes_every_stage() {
    for stage in stages() {
        let mut pilot = Pilot::new();
        let game = testing::play(stage.plan.game(stage.seed), |world, _| pilot.steer(world));
        assert_eq!(game.outcome(), Some(Outcome::Won), "{}", stage.name);
    }
}

/// The benchmark has the figures for each stage, from far more tries.
#[test]
fn each_chapter_is_harder_than_the_one_before() {
    const TRIES: u64 = 12;

    let finishes = |stage: &Stage| {
        let attempt = |seed| testing::attempt(&stage.plan, testing::Fingers::USUAL, seed);
        let tries = (0..TRIES).into_par_iter().map(attempt);
        tries.filter(|run| run.game().outcome() == Some(Outcome::Won)).count()
    };
    let finishes: Vec<usize> = stages().map(finishes).collect();
    let chapters: Vec<usize> = finishes.chunks(Chapter::STAGES).map(|it| it.iter().sum()).collect();

    assert_eq!(finishes[0], TRIES as usize);
    assert!(chapters.is_sorted_by(|one, next| one > next), "{chapters:?}");
}

#[test]
fn the_stages_have_names_of_their_own_and_teach_eight_twists_and_chase() {
    let names: BTreeSet<&str> = stages().map(|stage| &*stage.name).collect();
    let twists: BTreeSet<&Twist> = stages().flat_map(|stage| &stage.plan.setup().twists).collect();

    assert_eq!((names.len(), twists.len()), (30, 8));
    assert!(stages().any(|stage| stage.plan.setup().mode == Mode::Chase));
}

/// The benchmark has the figures for each stage, from far more tries.
#[test]
fn a_slow_player_is_stuck_on_the_second_stage_until_it_is_played_slower() {
    let second = stages().nth(1).unwrap().plan.setup();

    let finishes = [Tempo::Full, Tempo::Slowest].map(|tempo| {
        let plan = second.at(tempo).validate().unwrap();
        let attempt = |seed| testing::attempt(&plan, testing::Fingers::SLOW, seed);
        let tries = (0..40).into_par_iter().map(attempt);
        tries.filter(|run| run.game().outcome() == Some(Outcome::Won)).count()
    });
    assert!(finishes[0] < 8 && finishes[1] >= 20, "{finishes:?}");
}
