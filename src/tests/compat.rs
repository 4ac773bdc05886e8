//! What a release stored must open whole in every later one.
//!
//! `tests/compat` has a home folder for each version of the formats. Its files
//! are never regenerated: if a test here fails, mend the code.

use crate::disk::Files;
use crate::game::{Cell, Direction, Millis, Seat, Size};
use crate::profile::{Change, KeyCode, Mark, Settings, Slot, State, Steering, ThemeName};
use crate::session::Purpose;
use crate::setup::{Choice, Medal, Mode, Seeding, Setup, Speed, Twist, levels};
use crate::store::testing::verified;
use crate::store::{self, Home, Store};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();

    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path() {
            path if path.is_dir() => copy(&path, &to.join(entry.file_name())),
            path => fs::write(to.join(entry.file_name()), fs::read(path).unwrap()).unwrap(),
        }
    }
}

/// A copy, since opening files may change them.
fn version(number: impl std::fmt::Display) -> (TempDir, Home, Store) {
    let folder = tempfile::tempdir().unwrap();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/compat/{number}")),
        folder.path(),
    );
    let home = Home::at(folder.path());
    (folder, home.clone(), Store::new(Some(home)))
}

/// The game that 1 January 2027 had before dailies were generated.
fn released_daily() -> Setup {
    Setup {
        maze: levels::built_in().find(|maze| maze.name() == "Pinwheel"),
        twists: [Twist::Portals, Twist::Speedup].into(),
        seeding: Seeding::Daily(jiff::civil::date(2027, 1, 1)),
        ..Setup::default()
    }
}

#[test]
fn scores_open_under_the_same_rules() {
    let (_folder, _, mut store) = version(1);
    let scores = store.scores();
    let setups = [Mode::Classic, Mode::Arcade, Mode::Chase]
        .map(Setup::of)
        .into_iter()
        .chain([store.state().custom, released_daily()]);
    let bests: Vec<_> =
        setups.map(|setup| scores.best(&setup).map(|it| (it.score, it.ms.0))).collect();

    assert_eq!(
        bests,
        [(31, 54675), (218, 50900), (45, 31400), (2372, 51000), (448, 27640)].map(Some)
    );

    let progress = scores.best(&Setup::default()).unwrap().progress.as_ref().unwrap();
    assert!(progress.splits().eq([(10, Millis(15525)), (25, Millis(41310))]));
}

#[test]
fn replays_play_to_the_results_that_they_claim() {
    let (_folder, home, mut store) = version(1);
    let path = |id: u64| home.replay(id.into(), "2026-12-25T12:00:00Z".parse().unwrap());
    let opened: Vec<_> = (1..=6).map(|id| verified(&path(id))).collect();

    let steps: Vec<u64> =
        opened.iter().map(|verified| verified.seek(u64::MAX).game().steps()).collect();
    assert_eq!(steps, [405, 320, 210, 900, 304, 1330]);

    // This reads the ledger.
    store.save_replay(opened[0].replay());
    assert!(store.take_errors().is_empty());
}

#[test]
fn a_saved_run_resumes_with_its_ghost() {
    let (_folder, _, mut store) = version(1);
    let restored = store.resume_newest().unwrap();

    assert_eq!((restored.run().game().steps(), restored.time()), (60, Millis(8140)));
    assert_eq!(restored.ghost().unwrap().result.score, 31);
}

#[test]
fn settings_state_and_mazes_open() {
    let (_folder, home, mut store) = version(1);
    let mut expected = Settings {
        theme: ThemeName::Lcd,
        scenery: None,
        volume: 30,
        muted: true,
        speed: Speed::Exact(Millis(110)),
        reduced_motion: Some(true),
        frame_rate: 120,
        grid: false,
        steering: Steering::TwoKey,
        ..Settings::default()
    };
    let up = Slot { seat: Seat::FIRST, direction: Direction::Up };
    expected.keys.bind(up, KeyCode::named("T").unwrap()).unwrap();
    assert_eq!(store.settings(), (expected, vec![]));

    let state = store.state();
    assert_eq!((state.choice, state.window), (Choice::Mode(Mode::Arcade), Size::new(800, 700)));
    use Twist::{Bonus, Monster, Peaceful, Poison, Portals, Speedup, Walls, Wrap};
    let twists = [Wrap, Walls, Portals, Bonus, Poison, Peaceful, Speedup, Monster];
    assert_eq!(state.custom.twists, twists.into());

    let maze = store::levels::find("back yard", Some(&home)).unwrap().unwrap().0;
    assert_eq!((maze.size(), maze.walls().count()), (Size::new(10, 7), 32));
}

#[test]
fn the_second_state_opens_with_its_window_and_legends() {
    let (_folder, _, mut store) = version(2);
    let state = store.state();

    assert_eq!(state.choice, Choice::Daily);
    assert_eq!((state.window, state.maximized), (Size::new(800, 700), true));
    assert_eq!(state.legends.of(KeyCode::named("W").unwrap()), "Z");
    assert!(store.take_errors().is_empty());
}

#[test]
fn runs_of_the_second_revision_play_as_recorded() {
    let (_folder, home, mut store) = version(2);
    let replay = verified(&home.replays().join("walls.replay"));
    let end = replay.seek(u64::MAX);
    assert_eq!((end.game().steps(), end.game().world().board().open_count()), (3129, 75));

    let resumed = store.resume_newest().unwrap();
    assert_eq!((resumed.score(), resumed.time()), (29, Millis(33750)));

    // This reads the ledger.
    store.save_replay(replay.replay());
    assert!(store.take_errors().is_empty());
}

#[test]
fn a_race_of_the_third_revision_plays_as_recorded_from_a_file_and_from_a_code() {
    let (folder, home, _) = version(3);
    let replay = verified(&home.replays().join("race.replay"));
    let result = replay.replay().result;

    assert_eq!((result.winner, result.steps), (Some(Seat::FIRST), 767));
    assert_eq!(verified(&folder.path().join("codes/race.txt")).replay(), replay.replay());
}

#[test]
fn a_saved_race_resumes_with_its_snake_still_out() {
    let (_folder, _, mut store) = version(3);
    let resumed = store.resume_newest().unwrap();
    let comeback = resumed.world().comeback(Seat::FIRST).unwrap();
    let place = comeback.spot.as_ref().unwrap();

    assert_eq!((resumed.game().steps(), comeback.steps_left), (47, 9));
    assert_eq!((place.head(), place.facing), (Cell::new(2, 0), Direction::Down));
}

#[test]
fn a_daily_from_before_there_were_medals_earns_its_own() {
    let scores = version(1).2.scores();
    let date = jiff::civil::date(2027, 1, 1);

    // It was played ahead of its day.
    assert_eq!(
        (scores.medals().of_day(date), scores.medals().streak(date)),
        (Some(Medal::Bronze), 0)
    );
}

#[test]
fn medals_and_the_replay_of_a_stage_open() {
    let (_folder, home, mut store) = version(2);
    let (scores, date) = (store.scores(), jiff::civil::date(2027, 1, 2));
    let replay = verified(&home.replays().join("stage.replay"));
    let stage = replay.plan().setup().stage().unwrap();

    assert_eq!(scores.medals().of_stage(stage.number), Some(Medal::Gold));
    assert_eq!(
        (scores.medals().of_day(date), scores.medals().streak(date)),
        (Some(Medal::Bronze), 1)
    );
}

#[test]
fn codes_open_as_the_files_that_they_were_made_of() {
    let ((_folder, home, _), (codes, ..)) = (version(1), version(2));
    let code = |name: &str| codes.path().join("codes").join(name);

    for id in [4u64, 5, 6] {
        let file = home.replay(id.into(), "2026-12-25T12:00:00Z".parse().unwrap());
        assert_eq!(
            store::replays::read(&Files, &code(&format!("run-{id}.txt"))).unwrap(),
            store::replays::read(&Files, &file).unwrap()
        );
    }

    let maze = store::levels::read_maze(&Files, &code("maze.txt")).unwrap().0;
    assert_eq!(
        (maze.name(), &maze),
        (
            "Back yard",
            &store::levels::read_maze(&Files, &home.levels().join("yard.txt")).unwrap().0
        )
    );
}

#[test]
fn unsaved_drawings_open_whether_there_is_one_or_several() {
    let names = |state: State| Vec::from_iter(state.drawings.into_iter().map(|it| it.name));
    assert_eq!(names(version(3).2.state()), ["Den", "Nook", "Riddle"]);

    let maze = serde_json::to_value(levels::built_in().next()).unwrap();
    let second = serde_json::json!({
        "format": "iced-snake state", "version": 2, "drawing": {"name": "Den", "maze": maze}
    });
    assert_eq!(names(crate::format::decode(&second.to_string()).unwrap()), ["Den"]);
}

#[test]
fn first_tries_marks_and_unfinished_puzzles_open() {
    let (_folder, _, mut store) = version(3);
    let (scores, state) = (store.scores(), store.state());

    let tries = scores.medals().tries(jiff::civil::date(2027, 1, 2)).unwrap();
    assert_eq!((tries.first, tries.best), (Some(4), 12));
    assert_eq!([Mark::Tick, Mark::Star].map(|mark| scores.marks().count(mark)), [2, 1]);

    let left = &state.puzzles[0];
    assert_eq!(left.puzzle.game_after(&left.moves.0).world().solo().score(), 1);
    let drawn = state.drawings[2].level().unwrap().into_puzzle().unwrap();
    assert!(left.had_hint && state.drawings[1].wraps && drawn.snake().len() == 3);
    assert!(store.take_errors().is_empty());
}

#[test]
fn an_older_save_gets_the_purpose_that_its_run_most_likely_had() {
    let purposes = [1, 2, 3].map(|number| version(number).2.resume_newest().unwrap().purpose());
    assert_eq!(purposes, [Purpose::Challenge, Purpose::TakenOver, Purpose::Given]);
}

#[test]
fn a_saved_race_resumes_with_its_number_its_best_and_its_queued_turn() {
    let resumed = version(4).2.resume_newest().unwrap();
    let baseline = resumed.baseline().unwrap();

    assert_eq!(
        (resumed.purpose(), resumed.queued_turn(Seat::FIRST)),
        (Purpose::Challenge, Some(Direction::Up))
    );
    assert_eq!((baseline.attempt, baseline.best.as_ref().unwrap().foods), (2, Some(1)));
}

#[test]
fn a_bookmark_a_drawings_source_a_watched_daily_and_a_stalemate_open() {
    let (_folder, home, mut store) = version(4);
    let (state, tries) =
        (store.state(), store.scores().medals().tries(jiff::civil::date(2026, 1, 2)).unwrap());

    let raced = crate::code::Shared::find(&state.bookmark.challenge.unwrap()).unwrap();
    assert_eq!((raced.into_run().unwrap().result.score, tries.first, tries.best), (5, None, 2));
    assert_eq!(state.drawings[0].source, store::levels::list(Some(&home)).levels[13].source);
    assert_eq!(verified(&home.replays().join("stalemate.replay")).end().round(), 2);
}

#[test]
fn a_home_with_the_dailies_of_the_third_release_opens_whole() {
    let (folder, _, mut store) = version("3-dailies");
    let (scores, day) = (store.scores(), |day| jiff::civil::date(2027, 1, day));
    let medals = scores.medals();

    assert_eq!(
        [1, 2, 3].map(|it| medals.of_day(day(it))),
        [Medal::Gold, Medal::Bronze, Medal::Silver].map(Some)
    );
    assert_eq!(
        (medals.streak(day(3)), medals.tries(day(2)).map(|it| (it.first, it.best))),
        (3, Some((Some(4), 12)))
    );
    assert_eq!(scores.best(&released_daily()).unwrap().score, 448);

    let resumed = store.resume_newest().unwrap();
    let code = verified(&folder.path().join("codes/daily.txt"));
    assert_eq!(
        [resumed.plan(), code.plan()].map(|it| it.setup().normalized()),
        [(); 2].map(|()| released_daily().normalized())
    );
    assert!(resumed.score() > 0 && code.replay().result.score > resumed.score());

    // The new game of that date has a table of its own, and adding to the file loses nothing.
    store.record([Change::Attempt(Setup::daily(day(1)))]);
    assert_eq!(
        (store.scores().medals(), store.scores().best(&Setup::daily(day(1)))),
        (medals, None)
    );
    assert!(store.take_errors().is_empty());
}

#[test]
fn a_slower_stage_its_tempo_the_last_losses_the_farthest_try_and_a_zoom_open() {
    let (_folder, home, mut store) = version(4);
    let (state, (settings, problems)) = (store.state(), store.settings());
    let (first, slower) = (crate::setup::StageNumber::FIRST, home.replays().join("slower.replay"));

    assert_eq!(verified(&slower).plan().rules().tempo, crate::game::Tempo::Slow);
    assert_eq!(state.tempo, crate::game::Tempo::Slowest);
    assert!(state.losses.is_stuck_on(crate::setup::Seeding::Stage(first)));
    assert_eq!(store.scores().medals().farthest(first), Some(7));
    assert_eq!(
        (settings.zoom.percent(), settings.reduced_motion, problems),
        (125, None, Vec::new())
    );
}
