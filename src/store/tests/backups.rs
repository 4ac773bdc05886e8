//! A backup loses nothing, on either side.

use super::*;
use crate::disk::{Disk, Lock, Overlay};
use crate::game::{Dice, Stream};
use crate::profile::{Day, Mark, Solved};
use crate::puzzle::{Level, Number};
use crate::replay::{Replay, VerifiedReplay};
use crate::setup::{Maze, StageNumber, Twist};
use crate::text::Limit;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

const GRID: &str = "......\n.@....\n......\n......\n......\n......\n";

fn in_memory() -> Home {
    Home::on(Arc::new(Overlay::default()), "home".into())
}

/// Through the text of the file.
fn send(from: &Home, to: &Home) -> Vec<Error> {
    let (backup, left_out) = Backup::of(from).unwrap();
    assert!(left_out.is_empty(), "{left_out:?}");
    crate::format::decode::<Backup>(&crate::format::encode(&backup)).unwrap().merge_into(to)
}

/// A game that scores often, and ends only when the player ends it.
fn meadow() -> Setup {
    let twists = [Twist::Wrap, Twist::Peaceful].into();
    Setup {
        size: Some(crate::game::Size::new(12, 12)),
        apples: Some(10),
        twists,
        ..Setup::default()
    }
    .normalized()
}

fn begun(id: u64) -> Run {
    Run::new(
        meadow().validate().unwrap(),
        id,
        id.into(),
        Timestamp::from_second(id as i64).unwrap(),
    )
}

fn play_on(run: &mut Run, dice: &mut Dice, steps: usize) {
    for _ in 0..steps {
        run.step([Some(Direction::ALL[dice.below(4)]), None, None, None]);
    }
}

/// Stores what the window stores of a pause, or of the end.
fn leave(home: &Home, run: &Run, is_finished: bool) {
    let (id, entry) = (run.id(), Entry::of(run));
    let save = Save { run: run.replay(), ms: run.game().time(), ..save(0) };
    let mut store = store(home);

    store.write([Write::Save(Box::new(save)), Write::Replay(run.replay())]);
    store.write(match is_finished {
        true => [Write::Scores(Change::Score(meadow(), entry)), Write::DeleteSave(id)],
        false => [Write::Scores(Change::Interim(meadow(), entry)), Write::ReleaseSave(id)],
    });
    assert_eq!(errors(&mut store), "");
}

fn replays_in(home: &Home) -> Vec<Replay> {
    let files = home.disk().list(&home.replays()).into_iter();
    files.filter_map(|(path, _)| replays::read(home.disk(), &path).ok()).collect()
}

/// The table's scores, each of which its replay has to prove.
fn proved_scores(home: &Home) -> Vec<u32> {
    let scores = store(home).scores();
    let Some(table) = scores.table(&meadow()) else { return Vec::new() };
    assert!(table.attempts >= table.entries.len() as u64);

    let proved = table.entries.iter().map(|entry| {
        let replay = replays::read(home.disk(), &home.replay(entry.id, entry.date)).unwrap();
        let result = VerifiedReplay::new(replay).unwrap().replay().result;
        assert_eq!((result.score, result.ms), (entry.score, entry.ms));
        entry.score
    });
    proved.collect()
}

#[test]
fn a_run_that_was_continued_in_two_ways_is_two_runs_in_either_order() {
    let (mut short, mut dice) = (begun(1), Dice::new(1, Stream::Apple, 0));
    play_on(&mut short, &mut dice, 30);
    let mut long = short.clone();
    play_on(&mut short, &mut dice, 20);
    play_on(&mut long, &mut dice, 200);

    let homes = [&short, &long].map(|run| {
        let home = in_memory();
        leave(&home, run, true);
        home
    });
    for order in [[0, 1, 0, 1], [1, 0, 1, 0]] {
        let home = in_memory();
        order.iter().for_each(|&from| assert!(send(&homes[from], &home).is_empty()));
        assert_eq!(proved_scores(&home), [&long, &short].map(|run| Entry::of(run).score));
    }
}

#[test]
fn a_save_that_is_the_beginning_of_a_finished_run_is_gone_in_either_order() {
    let (mut run, mut dice, homes) =
        (begun(1), Dice::new(1, Stream::Apple, 0), [in_memory(), in_memory()]);
    for (home, is_finished) in homes.iter().zip([false, true]) {
        play_on(&mut run, &mut dice, 60);
        leave(home, &run, is_finished);
    }

    for order in [[0, 1], [1, 0]] {
        let home = in_memory();
        order.iter().for_each(|&from| assert!(send(&homes[from], &home).is_empty()));
        assert!(home.disk().list(&home.saves()).is_empty());
        assert_eq!(proved_scores(&home), [Entry::of(&run).score]);
    }

    // As a kill leaves it, between the replay and the removal of the save.
    store(&homes[0]).save_replay(&run.replay());
    assert!(
        store(&homes[0]).saved_runs(1).is_empty()
            && homes[0].disk().list(&homes[0].saves()).is_empty()
    );
}

#[test]
fn two_machines_that_play_pause_edit_and_swap_end_with_all_that_either_had() {
    let mut forks = 0;

    for seed in 0..40 {
        let (mut dice, homes) = (Dice::new(seed, Stream::Apple, 0), [in_memory(), in_memory()]);
        let (mut finished, mut paused, mut mazes, mut earned) =
            (Vec::new(), Vec::new(), Vec::new(), Scores::default());

        for step in 1..40 {
            let side = dice.below(2);
            let home = &homes[side];

            match dice.below(8) {
                0..=2 => assert!(send(home, &homes[1 - side]).is_empty()),
                3 => {
                    let mut maze = Maze::parse(GRID, "Hook").unwrap();
                    maze.resize(crate::game::Size::new(6 + step as u32, 6));
                    let day = jiff::civil::date(2027, 1, 1 + dice.below(3) as i8);
                    let solved = Solved {
                        moves: 9 + dice.below(9),
                        mark: [Mark::Tick, Mark::Star][dice.below(2)],
                    };
                    let changes = [
                        Change::Daily(
                            day,
                            Day {
                                medal: crate::setup::Medal::of_foods(10 + dice.below(50) as u32)
                                    .unwrap(),
                                on_time: dice.below(2) == 0,
                            },
                        ),
                        Change::Stage(
                            StageNumber::FIRST,
                            Entry {
                                ms: Millis(90_000 - 100 * step),
                                ..Entry::of(&run(step << 20))
                            },
                        ),
                        Change::Puzzle(Number::all().nth(dice.below(3)).unwrap(), solved),
                    ];

                    changes.iter().for_each(|change| earned.apply(change));
                    store(home).record(changes);
                    store(home).write([Write::Level(levels::Change::Save(
                        Level::Maze(maze.clone()),
                        None,
                    ))]);
                    mazes.push(maze);
                }
                choice => {
                    let resumed = store(home).resume_newest().filter(|_| choice > 4);
                    let mut run = resumed.map_or_else(|| begun(step), |it| it.run().clone());
                    let (steps, is_finished) = (dice.below(40), dice.below(3) == 0);

                    play_on(&mut run, &mut dice, steps);
                    leave(home, &run, is_finished);
                    if is_finished { &mut finished } else { &mut paused }.push(run.replay());
                }
            }
            homes.iter().for_each(|home| drop(proved_scores(home)));
        }

        for side in [0, 1] {
            assert!(send(&homes[side], &homes[1 - side]).is_empty());
        }
        assert_eq!(proved_scores(&homes[0]), proved_scores(&homes[1]), "seed {seed}");

        for home in &homes {
            let (replays, scores) = (replays_in(home), store(home).scores());
            let is_same = |one: &Replay, other: &Replay| {
                one.is_beginning_of(other) && other.is_beginning_of(one)
            };

            assert!(
                finished.iter().all(|run| replays.iter().any(|it| is_same(run, it))),
                "seed {seed}"
            );
            assert!(
                paused.iter().all(|run| replays.iter().any(|it| run.is_beginning_of(it))),
                "seed {seed}"
            );
            assert_eq!((scores.medals(), scores.marks()), (earned.medals(), earned.marks()));

            let own = levels::list(Some(home)).levels.split_off(12);
            assert!(
                own.len() == mazes.len() && own.iter().all(|it| mazes.contains(it.level.maze()))
            );

            // Each run that was paused and never went on can still be resumed.
            let goes_on = |run: &Replay| {
                paused.iter().any(|it| run.is_beginning_of(it) && !is_same(run, it))
                    || finished.iter().any(|it| run.is_beginning_of(it))
            };
            let saves = Vec::from_iter(
                store(home)
                    .saved_runs(usize::MAX)
                    .iter()
                    .map(|it| saves::read(home, &it.file).unwrap().0),
            );
            assert!(
                paused
                    .iter()
                    .all(|run| goes_on(run) || saves.iter().any(|it| is_same(run, &it.run))),
                "seed {seed}"
            );

            // Another swap changes nothing.
            homes.iter().for_each(|other| assert!(send(other, home).is_empty()));
            assert_eq!(
                (replays_in(home).len(), store(home).scores().entries().count()),
                (replays.len(), scores.entries().count())
            );
            forks += replays.iter().filter(|it| it.id != it.id.family()).count();
        }
    }
    assert!(forks > 40, "only {forks} runs were continued in two ways");
}

#[test]
fn merged_tables_have_no_fewer_attempts_than_entries() {
    let homes = [in_memory(), in_memory()];
    for id in 1..=5 {
        store(&homes[id as usize % 2])
            .record([Change::Attempt(classic()), score(&classic(), id, 3)]);
    }
    for _ in 0..2 {
        send(&homes[0], &homes[1]);
        assert_eq!(store(&homes[1]).scores().table(&classic()).unwrap().attempts, 5);
    }
}

fn save_backup(store: &mut Store) -> PathBuf {
    let keep =
        |backup: &Backup, _: &Home, path: PathBuf| backup.write(&disk::Files, &path).map(|()| path);
    store.write([Write::Once(Errand::Backup(jiff::civil::date(2027, 1, 1), keep))]);
    let Some(Done::BackupSaved(path)) = store.take_done().pop() else {
        panic!("{}", errors(store))
    };
    path
}

#[test]
fn a_second_backup_of_one_day_gets_a_file_of_its_own() {
    let (_folder, home) = home();
    let names = [(); 2].map(|()| crate::text::file(&save_backup(&mut store(&home))));
    assert_eq!(names, ["iced-snake-backup-2027-01-01.json", "iced-snake-backup-2027-01-01-2.json"]);
}

/// It takes nothing more.
#[derive(Debug)]
struct Full;

impl Disk for Full {
    fn read(&self, _: &Path, _: Limit) -> Result<Vec<u8>, disk::Error> {
        Err(disk::Error::Absent)
    }
    fn write_bytes(&self, _: &Path, _: &[u8], _: Option<Timestamp>) -> Result<(), disk::Error> {
        Err(disk::Error::Full)
    }
    fn list(&self, _: &Path) -> Vec<(PathBuf, Timestamp)> {
        Vec::new()
    }
    fn remove(&self, _: &Path) -> Result<(), disk::Error> {
        Ok(())
    }
    fn rename(&self, _: &Path, _: &Path, _: Option<&str>) -> Result<(), disk::Error> {
        Err(disk::Error::Full)
    }
    fn lock(&self, _: &Path, _: Duration) -> Result<Lock, disk::Error> {
        Ok(Box::new(()))
    }
}

#[test]
fn a_backup_holds_what_could_not_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut full = store(&Home::on(Arc::new(Full), folder.path().into()));
    let maze = Level::Maze(Maze::parse(GRID, "Hook").unwrap());

    full.record([Change::Stage(StageNumber::FIRST, Entry::of(&run(1)))]);
    full.change_settings(&Settings::default(), &Settings { volume: 2, ..Settings::default() });
    full.write([
        Write::Replay(run(1).replay()),
        Write::Save(Box::new(save(2))),
        Write::Level(levels::Change::Save(maze, None)),
    ]);

    let home = in_memory();
    assert!(
        Backup::read(&disk::Files, &save_backup(&mut full)).unwrap().merge_into(&home).is_empty()
    );
    assert!(
        full.is_behind() && store(&home).scores().medals().of_stage(StageNumber::FIRST).is_some()
    );
    assert_eq!(
        (
            store(&home).settings().0.volume,
            replays_in(&home).len(),
            store(&home).saved_runs(9).len()
        ),
        (2, 1, 1)
    );
    assert!(levels::find("hook", Some(&home)).is_some());
}

#[test]
fn what_a_backup_cannot_take_is_named() {
    let (_folder, home) = home();
    let replay = crate::format::encode(&run(1).replay());
    for (path, content) in [
        (home.replays().join("cut.replay"), replay[..40].into()),
        (home.replays().join("newer.replay"), replay.replace(r#""version":4"#, r#""version":5"#)),
        (home.saves().join("cut.run"), "{".into()),
        (home.levels().join("huge.txt"), " ".repeat(2 << 20)),
    ] {
        home.disk().write(&path, &content, None).unwrap();
    }

    let mut store = store(&home);
    save_backup(&mut store);
    assert_eq!(
        errors(&mut store),
        "huge.txt is not in the backup: it is too large: the limit is 1 MiB.\n\
         cut.replay is not in the backup: it is cut short.\n\
         newer.replay is not in the backup: it is from a newer version of the game (format version 5).\n\
         cut.run is not in the backup: it is cut short."
    );
}

#[test]
#[cfg(unix)]
fn every_maze_arrives_under_its_name_whatever_its_file_is_called() {
    use std::os::unix::ffi::OsStrExt;

    let (from, to) = (in_memory(), in_memory());
    let files: [&[u8]; 9] = [
        b"Bob's maze (2).txt",
        b" lead.txt",
        b"lead.txt",
        b"a\tb.txt",
        b"con",
        b"x.y.z",
        b"\xfe.txt",
        b"\xff.txt",
        b"taken.txt",
    ];
    for (width, file) in (0..).zip(files) {
        let grid = GRID.replace('\n', &format!("{}\n", ".".repeat(width)));
        from.disk()
            .write(&from.levels().join(std::ffi::OsStr::from_bytes(file)), &grid, None)
            .unwrap();
    }
    // One is the same as another but for its file's name, and that name is taken here.
    from.disk().write(&from.levels().join("twin.txt"), GRID, None).unwrap();
    to.disk().write(&to.levels().join("taken.txt"), GRID, None).unwrap();

    let mazes = |home| {
        let own = levels::list(Some(home)).levels.split_off(12).into_iter();
        BTreeSet::from_iter(
            own.map(|it| (it.level.maze().name().to_owned(), it.level.maze().size().width)),
        )
    };
    let expected = &mazes(&from) | &mazes(&to);

    for (from, to) in [(&from, &to), (&to, &from), (&from, &to)] {
        assert!(send(from, to).is_empty());
        assert_eq!((mazes(to), to.disk().list(&to.levels()).len()), (expected.clone(), 11));
    }
    assert!(to.disk().has(&to.levels().join("Bob's maze (2).txt")));
}

#[test]
fn a_file_with_bad_bytes_is_left_as_it_is_and_carried_whole() {
    let (from, to) = (in_memory(), in_memory());
    let state = b"{\"format\":\"iced-snake state\",\"version\":3,\"x\":\"No\xf6k \xd0\x9b\"}";
    let maze = [b"name=Caf\xe9\n", GRID.as_bytes()].concat();
    let files = [
        (from.state(), &state[..]),
        (from.levels().join("cafe.txt"), &maze),
        (from.settings(), b"volume = 1 # \xe9\n"),
    ];
    files.iter().for_each(|(path, bytes)| from.disk().write_bytes(path, bytes, None).unwrap());

    let mut own = store(&from);
    let old = own.state();
    assert_eq!(
        errors(&mut own),
        "state.json is left as it is and not used: it is not UTF-8 text; save it again as UTF-8."
    );
    own.change_state(&old, &State { fullscreen: true, ..old.clone() });

    let listing = levels::list(Some(&from));
    assert_eq!(listing.levels[12].level.maze().name(), "cafe");
    assert!(listing.faults[0].to_string().contains("save it again as UTF-8"));
    let edit =
        levels::Change::Save(listing.levels[0].level.clone(), listing.levels[12].source.clone());
    assert!(matches!(levels::apply(&from, &edit), Err(Error::Unwritable(_, Cause::Encoding))));

    assert!(matches!(send(&from, &to)[..], [Error::SetAside { cause: Cause::Encoding, .. }]));
    assert!(send(&from, &to).is_empty());
    for (path, bytes) in files {
        let carried = if path == from.state() {
            path.with_added_extension("damaged-1")
        } else {
            path.clone()
        };
        assert_eq!(from.disk().read(&path, Limit::mebibytes(1)).unwrap(), bytes);
        assert_eq!(to.disk().read(&carried, Limit::mebibytes(1)).unwrap(), bytes);
    }
}

#[test]
fn a_file_that_saving_as_utf_8_would_not_mend_is_set_aside() {
    let (_folder, home) = home();
    fs::write(home.scores(), [0; 100]).unwrap();
    assert_eq!(column(&store(&home).record([score(&classic(), 1, 5)]).unwrap()), [5]);
}
