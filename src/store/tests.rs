mod backups;
mod durability;
mod pruning;

use super::testing::verified;
use super::*;
use crate::game::{Direction, Millis};
use crate::profile::{Change, Entry};
use crate::replay::Run;
use crate::session::Save;
use crate::setup::{Choice, Mode, Plan, Seeding, Setup};
use std::fs;
use tempfile::TempDir;

fn home() -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

fn store(home: &Home) -> Store {
    Store::new(Some(home.clone()))
}

fn classic() -> Setup {
    Setup::default().normalized()
}

fn run(id: u64) -> Run {
    let mut run = Run::new(Plan::default(), 1, RunId::from(id), Timestamp::UNIX_EPOCH);
    run.step([Some(Direction::Up), None, None, None]);
    run
}

fn score(setup: &Setup, id: u64, score: u32) -> Change {
    Change::Score(setup.clone(), Entry { score, ..Entry::of(&run(id)) })
}

fn save(id: u64) -> Save {
    Save {
        run: run(id).replay(),
        ms: Millis(150),
        ghost: None,
        attempt: None,
        queued: Default::default(),
    }
}

fn column(scores: &Scores) -> Vec<u32> {
    scores.table(&classic()).into_iter().flat_map(|it| &it.entries).map(|it| it.score).collect()
}

fn errors(store: &mut Store) -> String {
    store.take_errors().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

#[test]
fn two_windows_lose_none_of_each_others_scores_or_choices() {
    let (_folder, home) = home();
    let (mut one, mut other) = (store(&home), store(&home));
    let old = one.state();

    one.record([score(&classic(), 1, 5)]);
    other.record([score(&classic(), 2, 7)]);
    one.change_state(&old, &State { choice: Choice::Mode(Mode::Chase), ..old.clone() });
    other.change_state(&old, &State { fullscreen: true, ..old.clone() });

    assert_eq!(column(&one.record([score(&classic(), 1, 6)]).unwrap()), [7, 6]);
    assert_eq!(one.state(), State { choice: Choice::Mode(Mode::Chase), fullscreen: true, ..old });
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let (folder, home) = home();
    let cases =
        [("", "it is empty"), ("{\"format\":\"iced-sn", "cut short"), ("[1]", "not an iced-snake")];

    for (number, (content, cause)) in (1..).zip(cases) {
        fs::write(home.scores(), content).unwrap();
        let mut store = store(&home);

        assert_eq!(store.scores(), Scores::default());
        assert!(errors(&mut store).contains(cause));
        assert_eq!(column(&store.record([score(&classic(), 1, 5)]).unwrap()), [5]);

        let aside = folder.path().join(format!("scores.json.damaged-{number}"));
        assert_eq!(fs::read_to_string(aside).unwrap(), content);
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (_folder, home) = home();
    let newer = r#"{"format":"iced-snake scores","version":5,"tables":"anything"}"#;
    fs::write(home.scores(), newer).unwrap();

    let mut store = store(&home);
    assert_eq!(store.record([score(&classic(), 1, 5)]), None);
    assert!(errors(&mut store).contains("newer version"));
    assert_eq!(fs::read_to_string(home.scores()).unwrap(), newer);
}

#[test]
fn a_score_that_could_not_be_written_is_written_with_the_next() {
    let (_folder, home) = home();
    let mut store = store(&home);
    store.record([score(&classic(), 1, 5)]);

    let writable = fs::metadata(home.scores()).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(home.scores(), read_only).unwrap();

    assert_eq!(store.record([score(&classic(), 2, 6)]), None);
    assert_eq!(errors(&mut store), "Could not save scores.json: it is read-only.");
    assert_eq!(column(&store.scores()), [5]);

    fs::set_permissions(home.scores(), writable).unwrap();
    assert_eq!(column(&store.record([]).unwrap()), [6, 5]);
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let (folder, home) = home();
    let target = folder.path().join("dotfile");
    fs::write(&target, "volume = 1\n").unwrap();
    std::os::unix::fs::symlink(&target, home.settings()).unwrap();

    let old = Settings::default();
    store(&home).change_settings(&old, &Settings { volume: 2, ..old.clone() });
    assert_eq!(fs::read_to_string(target).unwrap(), "volume = 2\n");
}

#[test]
fn a_saved_run_belongs_to_one_window_at_a_time() {
    let (_folder, home) = home();
    let (mut one, mut other) = (store(&home), store(&home));

    one.save(&save(1));
    assert!(other.resume_newest().is_none() && other.saved_runs(usize::MAX).is_empty());

    one.write([Write::ReleaseSave(1.into())]);
    let restored = other.resume_newest().unwrap();
    assert_eq!(
        (restored.run().game().world(), restored.time()),
        (run(1).game().world(), Millis(150))
    );
    assert!(one.resume_newest().is_none());

    other.write([Write::DeleteSave(1.into())]);
    drop(other);
    assert!(one.resume_newest().is_none());
    assert_eq!(errors(&mut one), "");
}

#[test]
fn the_newest_save_that_opens_is_resumed_and_the_rest_are_listed() {
    let (_folder, home) = home();
    let mut store = store(&home);
    let path = |id| home.saves().join(format!("{}.run", RunId::from(id)));

    [2, 1, 3].into_iter().for_each(|id| store.save(&save(id)));
    store.write((1..=3).map(|id| Write::ReleaseSave(id.into())));
    fs::write(path(3), "{").unwrap();
    for (age, id) in (1..).zip([3, 1, 2]) {
        let time = std::time::SystemTime::now() - std::time::Duration::from_secs(age);
        fs::File::options().write(true).open(path(id)).unwrap().set_modified(time).unwrap();
    }

    assert_eq!(store.resume_newest().unwrap().run().id(), RunId::from(1));
    assert!(errors(&mut store).contains("was set aside"));
    assert!(matches!(&store.saved_runs(usize::MAX)[..], [only] if only.file.0 == path(2)));

    store.write([Write::Once(Errand::DiscardSave(saves::SaveFile(path(2))))]);
    assert!(store.saved_runs(usize::MAX).is_empty());
}

#[test]
fn a_save_is_the_newest_even_after_the_clock_is_put_back() {
    let (_folder, home) = home();
    let mut store = store(&home);
    store.save(&save(1));

    let next_year = std::time::SystemTime::now() + std::time::Duration::from_secs(366 * 86_400);
    let first = fs::File::options().write(true).open(home.saves().join("0000000000000001.run"));
    first.unwrap().set_modified(next_year).unwrap();

    store.save(&save(2));
    store.close();
    assert_eq!(store.resume_newest().unwrap().run().id(), RunId::from(2));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_drive_that_is_away_stays_and_is_written_when_it_is_back() {
    let (folder, home) = home();
    let drive = folder.path().join("drive");
    let files = [home.scores(), home.state(), home.settings()];
    let target = |file: &PathBuf| drive.join(file.file_name().unwrap());

    // A mount point is there even when its drive is not.
    fs::create_dir(&drive).unwrap();
    files.iter().for_each(|file| std::os::unix::fs::symlink(target(file), file).unwrap());

    let mut store = store(&home);
    store.scores();
    assert!(errors(&mut store).contains("drive/scores.json, which is not there"));

    store.record([score(&classic(), 1, 5)]);
    store.change_state(&State::default(), &State { fullscreen: true, ..State::default() });
    store.change_settings(&Settings::default(), &Settings { volume: 2, ..Settings::default() });
    assert_eq!((store.close().len(), fs::read_dir(&drive).unwrap().count()), (3, 0));

    let contents = [
        crate::format::encode(&Scores::default()),
        crate::format::encode(&State::default()),
        "".into(),
    ];
    files
        .iter()
        .zip(contents)
        .for_each(|(file, content)| fs::write(target(file), content).unwrap());
    assert!(store.close().is_empty() && files.iter().all(|file| file.is_symlink()));
    assert_eq!(column(&store.scores()), [5]);
}

#[cfg(unix)]
#[test]
fn a_link_to_a_damaged_file_stays_a_link() {
    let (folder, home) = home();
    fs::write(folder.path().join("elsewhere"), "{").unwrap();
    std::os::unix::fs::symlink("elsewhere", home.scores()).unwrap();

    assert_eq!(column(&store(&home).record([score(&classic(), 1, 5)]).unwrap()), [5]);
    assert!(home.scores().is_symlink());
    assert_eq!(fs::read(folder.path().join("scores.json.damaged-1")).unwrap(), b"{");
}

#[test]
fn a_lock_that_is_never_let_go_is_named() {
    let (_folder, home) = home();
    let _suspended = document::lock(home.disk(), &home.scores()).unwrap();
    let mut store = store(&home);

    assert_eq!(store.record([score(&classic(), 1, 5)]), None);
    assert_eq!(
        errors(&mut store),
        "Could not save scores.json: another window holds the .lock file beside it."
    );
}

#[test]
fn a_save_stays_until_its_replay_is_written() {
    let (_folder, home) = home();
    let mut store = store(&home);
    store.save(&save(1));

    fs::write(home.replays(), "in the way").unwrap();
    store.write([Write::Replay(run(1).replay()), Write::DeleteSave(1.into())]);
    assert_eq!(fs::read_dir(home.saves()).unwrap().count(), 1);

    fs::remove_file(home.replays()).unwrap();
    store.write([]);
    assert!(fs::read_dir(home.saves()).unwrap().next().is_none() && !store.is_behind());
}

#[test]
fn settings_with_bad_bytes_are_used_and_never_written_back() {
    let text = "# caf\u{e9}\nvolume = 1\n# ".as_bytes();

    for bytes in [[text, b"\xff"].concat(), [b"\xef\xbb\xbf", text, b"\xff"].concat()] {
        let (_folder, home) = home();
        fs::write(home.settings(), &bytes).unwrap();
        let mut store = store(&home);

        let (old, _) = store.settings();
        store.change_settings(&old, &Settings { volume: 2, ..old.clone() });
        assert!(old.volume == 1 && errors(&mut store).contains("save it again as UTF-8"));
        assert_eq!(fs::read(home.settings()).unwrap(), bytes);
    }
}
