//! Proof that nothing stored is lost: to a kill, a second writer or a disk that refuses.

use crate::game::{Dice, Millis, Size, Stream};
use crate::profile::{Change, Entry, Settings, State};
use crate::replay::{Replay, Run};
use crate::session::Save;
use crate::setup::{Plan, Seeding, Setup};
use crate::store::testing::verified;
use crate::store::{Edit, Error, Home, Store, Write};
use crate::tests::child::Child;
use jiff::Timestamp;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, thread};
use tempfile::tempdir;

#[test]
fn a_kill_during_a_save_leaves_the_old_content_or_the_new() {
    if let Some((mut store, first)) = role() {
        for edition in first.. {
            write_everything(&mut store, edition);
            assert_no_errors(&mut store);
            Child::report(edition);
        }
    }

    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut dice = Dice::new(1, Stream::Apple, 0);
    let mut first = 1;

    for _ in 0..200 {
        let mut child = Child::start(Child::program(), folder.path(), first);

        // The first edition shows how long one takes on this disk, and so how
        // far to spread the kills over the next.
        let start = Instant::now();
        let done = child.next().expect("the child writes over what the last kill left");
        thread::sleep(start.elapsed() * dice.below(1000) as u32 / 1000);

        let old = child.kill().unwrap_or(done);
        let stored = read_everything(&home);
        let is_old_or_new = |(index, stored): (usize, &u32)| {
            [old, old + 1].iter().any(|&edition| marks(edition)[index] == *stored)
        };
        assert!(stored.iter().enumerate().all(is_old_or_new), "{stored:?} after edition {old}");

        for edition in [old, old + 1] {
            let path = home.replay(replay(edition).id, Timestamp::UNIX_EPOCH);
            if edition == old || path.exists() {
                assert_eq!(*verified(&path).replay(), replay(edition));
            }
        }

        first = old + 2;
    }
}

#[test]
fn two_writers_at_once_lose_no_score() {
    const EACH: u32 = 40;
    let table = |score: u32| Setup { seeding: Seeding::Chosen(score.into()), ..Setup::default() };

    if let Some((mut store, first)) = role() {
        for score in first..first + EACH {
            let attempt = Change::Attempt(Setup::default().normalized());
            store.record([attempt, Change::Score(table(score).normalized(), entry(score))]);
        }
        return assert_no_errors(&mut store);
    }

    let folder = tempdir().unwrap();
    let children = [1, 1 + EACH].map(|first| Child::start(Child::program(), folder.path(), first));
    children.into_iter().for_each(Child::finish);

    let scores = Store::new(Some(Home::at(folder.path()))).scores();
    assert_eq!(scores.table(&Setup::default()).unwrap().attempts, u64::from(2 * EACH));
    assert!((1..=2 * EACH).all(|score| scores.best(&table(score)) == Some(&entry(score))));
}

/// A limit on the size of files fails a write as a full disk does, and binds root too.
#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_costs_no_byte() {
    if let Some((mut store, edition)) = role() {
        write_everything(&mut store, edition);
        assert_eq!(refusals(&mut store), 5);
        return Child::report(edition);
    }

    let folder = tempdir().unwrap();
    write_everything(&mut Store::new(Some(Home::at(folder.path()))), 1);
    let before = contents(folder.path());

    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@""#]);
    shell.arg(Child::program().get_program());

    assert_eq!(Child::start(shell, folder.path(), 2).last(), Some(2));
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn read_only_files_are_kept_and_everything_is_saved_once_it_can_be() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut store = Store::new(Some(home.clone()));
    write_everything(&mut store, 1);
    store.write([Write::ReleaseSave(0.into())]);

    let writable = fs::metadata(home.scores()).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);

    let mut before = contents(folder.path());
    before.retain(|path, _| !path.ends_with(".lock"));
    before.keys().for_each(|path| fs::set_permissions(path, read_only.clone()).unwrap());

    write_everything(&mut store, 2);
    assert_eq!(refusals(&mut store), 5);
    assert!(before.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));

    before.keys().for_each(|path| fs::set_permissions(path, writable.clone()).unwrap());
    assert!(store.close().is_empty());
    assert_eq!(store.scores().best(&Setup::default()), Some(&entry(2)));
    assert_eq!(read_everything(&home), marks(2));
}

/// Writes a file of every kind, each with the [`marks`] of this edition.
fn write_everything(store: &mut Store, edition: u32) {
    let [score, width, volume, ms] = marks(edition);
    let settings = |volume| Settings { volume, ..Settings::default() };
    let state = State { window: Size::new(width, 1), ..State::default() };

    store.write([
        Write::Scores(Change::Score(Setup::default().normalized(), entry(score))),
        Write::State(Box::new(Edit { old: State::default(), new: state })),
        Write::Settings(Box::new(Edit { old: settings(u8::MAX), new: settings(volume as u8) })),
        Write::Save(Box::new(Save {
            run: replay(0),
            ms: Millis(ms.into()),
            ghost: None,
            attempt: None,
            queued: Default::default(),
        })),
        Write::Replay(replay(edition)),
    ]);
}

/// The best score, the window's width, the volume and the saved run's time.
fn marks(edition: u32) -> [u32; 4] {
    [edition, edition, edition % 100, edition]
}

/// The [`marks`] as a new launch finds them.
fn read_everything(home: &Home) -> [u32; 4] {
    let mut store = Store::new(Some(home.clone()));
    let (scores, state, (settings, problems)) = (store.scores(), store.state(), store.settings());
    let saves = store.saved_runs(usize::MAX);

    assert!(store.resume_newest().is_some());
    assert_no_errors(&mut store);
    assert_eq!(problems, []);

    let best = scores.best(&Setup::default()).unwrap();
    [best.score, state.window.width, settings.volume.into(), saves[0].time.0 as u32]
}

fn role() -> Option<(Store, u32)> {
    Child::role().map(|(folder, number)| (Store::new(Some(Home::at(folder))), number))
}

fn run(id: u32) -> Run {
    Run::new(Plan::default(), 1, u64::from(id).into(), Timestamp::UNIX_EPOCH)
}

fn replay(id: u32) -> Replay {
    run(id).replay()
}

fn entry(score: u32) -> Entry {
    Entry { score, ..Entry::of(&run(score)) }
}

fn assert_no_errors(store: &mut Store) {
    let errors = store.take_errors();
    assert!(errors.is_empty(), "{errors:?}");
}

fn refusals(store: &mut Store) -> usize {
    store.take_errors().iter().filter(|it| matches!(it, Error::Unwritable(..))).count()
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let home = Home::at(folder);
    let entries = [folder.into(), home.levels(), home.replays(), home.saves()]
        .into_iter()
        .flat_map(fs::read_dir)
        .flatten();
    let files = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    files.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}
