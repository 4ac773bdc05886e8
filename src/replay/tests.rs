use super::*;
use crate::format;
use crate::game::Direction;
use crate::setup::testing;
use crate::store::Cause;
use proptest::prelude::*;

fn verify(source: &str) -> Result<Summary, Cause> {
    Ok(VerifiedReplay::new(format::decode(source)?)?.replay().result)
}

/// Up on the second step, and on into the edge.
fn short_run() -> String {
    let mut run = Run::new(Plan::default(), 1, RunId(7), Timestamp::UNIX_EPOCH);
    run.step([None; 4]);
    while run.game().is_running() {
        run.step([Some(Direction::Up), None, None, None]);
    }
    format::encode(&run.replay())
}

#[test]
fn a_replay_holds_only_the_turns_that_counted() {
    assert!(short_run().contains(r#""turns":{"1":"2U"}"#));
    assert_eq!(verify(&short_run()).unwrap().to_string(), "lost, score 0, 9 steps, 1215 ms");
}

#[test]
fn an_edited_replay_is_refused_with_the_cause() {
    for (from, to, cause) in [
        (r#""score":0"#, r#""score":99"#, "its result differs"),
        (r#""steps":9"#, r#""steps":10"#, "its result differs"),
        (r#""steps":9"#, r#""steps":18446744073709551615"#, "absurd length"),
        (r#""steps":9"#, r#""steps":40000000"#, "absurd length"),
        ("2U", "3U", "its result differs"),
        ("2U", "2L", "turn on step 2"),
        ("2U", "2U99L", "turn on step 101"),
        ("2U", "2U0L", "turn 2 is unreadable"),
        ("2U", "2\u{dc}", "turn 1 is unreadable"),
        ("2U", "18446744073709551615U1L", "turn 2 is unreadable"),
        (r#""1":"#, r#""2":"#, "snake 2"),
        (r#""1":"#, r#""9":"#, "no snake 9"),
        (r#""width":15"#, r#""width":4000000000"#, "the size must be"),
        (r#""random""#, r#"{"chosen":2}"#, "its seed"),
        (r#""version":4"#, r#""version":5"#, "newer version"),
        ("snake replay", "snake scores", "not an iced-snake replay"),
    ] {
        let edited = short_run().replace(from, to);
        let error = verify(&edited).expect_err(to).to_string();
        assert!(error.contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_replay_cut_anywhere_is_refused() {
    let whole = short_run();
    for length in 1..whole.trim_end().len() {
        assert!(matches!(verify(&whole[..length]), Err(Cause::Format(format::Error::Cut))));
    }
}

#[test]
fn a_match_that_is_drawn_for_ever_is_refused() {
    let plan = Setup { players: 2, ..Setup::default() }.validate().unwrap();
    let mut run = Run::new(plan, 1, RunId(1), Timestamp::UNIX_EPOCH);
    let mut play_until = |round| {
        while run.game().round() < round {
            run.step([None; 4]);
        }
        verify(&format::encode(&run.replay()))
    };

    assert!(play_until(100).is_ok());
    assert!(matches!(play_until(102), Err(Cause::Replay(Error::TooLong { turns: 0, .. }))));
}

#[test]
fn progress_keeps_the_splits_and_a_curve_of_bounded_size() {
    let twists = [setup::Twist::Peaceful].into();
    let mut run = Run::new(
        Setup { twists, ..Setup::default() }.validate().unwrap(),
        1,
        RunId(1),
        Timestamp::UNIX_EPOCH,
    );
    let mut tenth = None;

    while run.game().world().solo().score() < 60 {
        let world = run.game().world();
        let apple = world.foods().next().unwrap().cell;
        let ways = world.board().neighbors(world.solo().head());
        let turn = ways
            .filter(|&(way, _)| way != world.solo().facing().opposite())
            .min_by_key(|(_, cell)| cell.distance(apple));
        run.step([turn.map(|(way, _)| way), None, None, None]);

        if run.game().world().solo().score() == 10 {
            tenth.get_or_insert(run.game().time());
        }
    }

    let progress = run.progress();
    assert_eq!(progress.splits().map(|(foods, _)| foods).collect::<Vec<_>>(), [10, 25, 50]);
    assert_eq!(progress.splits().next().map(|(_, time)| time), tenth);
    assert_eq!(progress.curve().len(), 32);
    assert_eq!(progress.curve().last(), Some(&(run.game().time(), 60)));
}

proptest! {
    #![proptest_config(testing::config(96))]

    #[test]
    fn any_recorded_game_replays_to_the_same_end(
        plan in testing::plan(), seed: u64, turns in testing::turns(400), stop in 0..400usize,
    ) {
        let mut run = Run::new(plan, seed, RunId(1), Timestamp::UNIX_EPOCH);
        let mut midway = run.game().clone();

        for (index, turns) in turns.into_iter().enumerate() {
            run.step(turns);
            if index == stop {
                midway = run.game().clone();
            }
        }

        let replay: Replay = format::decode(&format::encode(&run.replay())).unwrap();
        let restored = crate::job::finish(Run::restore(replay.clone(), |_| {}, |_| {})).unwrap();
        prop_assert_eq!(restored.game().world(), run.game().world());
        prop_assert_eq!(restored.progress(), run.progress());

        let sought = VerifiedReplay::new(replay).unwrap().seek(midway.steps());
        prop_assert_eq!(sought.game().world(), midway.world());
    }
}

#[test]
fn a_replay_keeps_its_revision_and_the_run_after_it_takes_the_newest() {
    use crate::setup::{Revision, Twist};

    let setup = Setup { twists: [Twist::Walls].into(), ..Setup::default() };
    let old = Run::new(setup.validate_as_recorded().unwrap(), 1, 1.into(), Timestamp::UNIX_EPOCH);
    assert!(!format::encode(&old.replay()).contains("revision"));

    let resumed = crate::job::finish(Run::restore(old.replay(), |_| {}, |_| {})).unwrap();
    let next = Run::fresh(resumed.plan().clone());
    assert_eq!(
        [&resumed, &next].map(|run| run.replay().setup.revision),
        [Revision::First, Revision::NEWEST]
    );
    assert_eq!(next.plan().setup().normalized(), old.plan().setup().normalized());
}
