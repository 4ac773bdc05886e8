//! Benchmarks of replays and of the store. Each prints the rows of a table.

use crate::disk::Overlay;
use crate::format::{self, Format};
use crate::game::Size;
use crate::pilot::Pilot;
use crate::pilot::Watchdog;
use crate::profile::{Change, Entry, Scores, Table};
use crate::replay::{Replay, Run, RunId, VerifiedReplay};
use crate::setup::{Maze, Seeding, Setup, Twist};
use crate::store::backup::Backup;
use crate::store::testing::verified;
use crate::store::{Home, Store};
use jiff::Timestamp;
use serde_json::json;
use std::fs;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

const STEPS: u64 = 50_000;
const LARGEST: Size = Size::new(100, 100);

/// The slowest seek in a long replay.
pub fn seek() {
    println!("Replay of {STEPS} steps on {LARGEST}          Slowest seek   Open and verify");

    for (name, setup) in [("plain", plain()), ("maze, monster, walls, poison", costly())] {
        let replay = record(&setup, STEPS).replay();
        let open = || VerifiedReplay::new(replay.clone()).expect("the game's own replays are good");
        let verified = open();

        // A seek plays on from the snapshot before it, so the slowest stop just short of the next.
        let farthest =
            (1..=STEPS.div_ceil(verified.spacing())).map(|nth| nth * verified.spacing() - 1);
        let slowest = farthest.map(|step| time(|| verified.seek(step))).max().unwrap_or_default();
        println!("{name:<40} {slowest:>12.1?} {:>17.1?}", time(open));
    }
}

/// Times reading a replay from its file and playing it through.
pub fn open() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = folder.path().join("long.replay");
    println!("\n    Steps      Bytes   Open and verify");

    for steps in [STEPS, 10 * STEPS] {
        let content = format::encode(&record(&plain(), steps).replay());
        fs::write(&path, &content).expect("the temporary folder can be written");

        let took = time(|| verified(&path));
        println!("{steps:>9} {:>10} {took:>17.1?}", content.len());
    }
}

/// What a launch and the end of a game ask of the disk, with every table full.
pub fn store() {
    let run = record(&Setup::default(), 1000);
    let another = || Replay { id: RunId::random(), ..run.replay() };
    let entry_of = |replay: &Replay| Entry { id: replay.id, ..Entry::of(&run) };
    println!("\nTables   Replays   Scores file   Load scores   Save a score   Keep a replay");

    for tables in [20, 200] {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let home = Home::at(folder.path());
        let mut store = Store::new(Some(home.clone()));

        let setups = (0..tables).map(|nth| Size::new(6 + nth % 20, 6 + nth / 20));
        let setups = setups.map(|size| Setup { size: Some(size), ..Setup::default() }.normalized());
        let runs: Vec<(Setup, Replay)> =
            setups.flat_map(|setup| [(); 10].map(|()| (setup.clone(), another()))).collect();

        store.record(runs.iter().map(|(setup, it)| Change::Score(setup.clone(), entry_of(it))));
        runs.iter().for_each(|(_, replay)| store.save_replay(replay));

        let score = || Change::Score(Setup::default().normalized(), entry_of(&another()));
        let bytes = fs::metadata(home.scores()).map_or(0, |file| file.len());
        let load = time(|| store.scores());
        let save = time(|| store.record([score()]));
        let keep = time(|| store.save_replay(&another()));

        assert!(store.take_errors().is_empty());
        let replays = runs.len();
        println!("{tables:>6} {replays:>9} {bytes:>13} {load:>13.1?} {save:>14.1?} {keep:>15.1?}");
    }
}

/// Times merging a backup into a home that has as many other tables.
pub fn restore() {
    let entry = Entry::of(&record(&Setup::default(), 1000));
    let home_with = |seeds: std::ops::Range<u64>| {
        let home = Home::on(Arc::new(Overlay::default()), "home".into());
        let table = |seed| {
            let setup = Setup { seeding: Seeding::Chosen(seed), ..Setup::default() }.normalized();
            Table {
                setup,
                attempts: 1,
                entries: vec![Entry { id: seed.into(), ..entry.clone() }],
                best_laps: Vec::new(),
            }
        };
        let scores = json!({"format": Scores::NAME, "version": 1, "tables": Vec::from_iter(seeds.map(table))});
        home.disk()
            .write(&home.scores(), &scores.to_string(), None)
            .expect("memory can be written");
        home
    };
    println!("\nTables   Restore");

    for tables in [4_000, 40_000] {
        let (backup, _) = Backup::of(&home_with(0..tables)).expect("the home can be read");
        let (file, home) = (format::encode(&backup), home_with(tables..2 * tables));

        let took = time(|| {
            let backup: Backup = format::decode(&file).expect("the backup can be read");
            assert!(backup.merge_into(&home.overlaid()).is_empty());
        });
        println!("{tables:>6} {took:>9.1?}");
    }
}

fn plain() -> Setup {
    Setup { size: Some(LARGEST), seeding: Seeding::Chosen(1), ..Setup::default() }
}

/// Every twist that surveys the board, among rows of pillars. Ten apples make
/// for many meals, and peace lets the game last.
fn costly() -> Setup {
    let rows = ["..........\n", "....##....\n"].map(|row| row.trim_end().repeat(10) + "\n");
    let grid: String = (0..LARGEST.height).map(|row| &*rows[usize::from(row % 5 == 2)]).collect();

    Setup {
        maze: Some(Maze::parse(&grid, "Pillars").expect("the maze is valid")),
        apples: Some(10),
        twists: [Twist::Monster, Twist::Walls, Twist::Poison, Twist::Peaceful].into(),
        ..plain()
    }
}

/// The autopilot's first `steps` steps.
fn record(setup: &Setup, steps: u64) -> Run {
    let plan = setup.validate().expect("the benchmarks' setups are valid");
    let mut run = Run::new(plan, 1, 1.into(), Timestamp::UNIX_EPOCH);
    let (mut pilot, mut watchdog) = (Pilot::new(), Watchdog::default());

    while run.game().steps() < steps {
        let turns = watchdog.turns(run.game(), |world, _| pilot.steer(world));
        run.step(turns.expect("the game lasts that long"));
    }

    run
}

/// The quickest of several tries, which leaves out what other programs took.
fn time<T>(mut job: impl FnMut() -> T) -> Duration {
    const TRIES: usize = 7;

    let once = |_| {
        let start = Instant::now();
        black_box(job());
        start.elapsed()
    };
    (0..TRIES).map(once).min().unwrap_or_default()
}
