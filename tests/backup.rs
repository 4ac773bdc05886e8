//! `backup` and `restore`.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::{TempDir, tempdir};

fn run(home: &Path, command: &str, argument: impl AsRef<Path>) -> Assert {
    cargo_bin_cmd!("iced-snake")
        .env("ICED_SNAKE_HOME", home)
        .arg(command)
        .arg(argument.as_ref())
        .assert()
}

fn printed(home: &Path, command: &str) -> Value {
    serde_json::from_slice(&run(home, command, "--json").success().get_output().stdout).unwrap()
}

fn compat(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat").join(name)
}

/// Every file below `folder`, by its path from there.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();

    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(files(&entry.path()).into_iter().map(|(path, it)| (name.join(path), it)));
        } else {
            found.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    found
}

fn copy_of(version: &str) -> TempDir {
    let home = tempdir().unwrap();

    for (path, content) in files(&compat(version)) {
        fs::create_dir_all(home.path().join(&path).parent().unwrap()).unwrap();
        fs::write(home.path().join(path), content).unwrap();
    }
    home
}

fn backup_of(home: &Path) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let file = folder.path().join("backup.json");
    run(home, "backup", &file).success();
    (folder, file)
}

/// Each run in a score table, and whether it has its replay.
fn runs(home: &Path) -> Vec<Value> {
    let tables = printed(home, "scores");
    let of_table = |table: &Value| {
        let entries = table["entries"].as_array().unwrap().iter();
        Vec::from_iter(
            entries
                .map(|it| json!([table["name"], it["score"], it["ms"], it["replay"].is_string()])),
        )
    };
    tables.as_array().unwrap().iter().flat_map(of_table).collect()
}

#[test]
fn an_empty_home_gets_everything() {
    let (from, to) = (copy_of("1"), tempdir().unwrap());
    let (_folder, file) = backup_of(from.path());
    run(to.path(), "restore", file).success();

    assert_eq!(runs(to.path()), runs(from.path()));
    assert_eq!(printed(to.path(), "levels"), printed(from.path(), "levels"));
    assert_eq!(files(&to.path().join("saves")).len(), 1);
    assert_eq!(
        files(to.path())[Path::new("settings.toml")],
        files(from.path())[Path::new("settings.toml")]
    );
}

#[test]
fn loading_loses_nothing_on_either_side_and_twice_is_the_same_as_once() {
    let (from, to) = (copy_of("1"), copy_of("2"));
    let (theirs, ours, medals) =
        (runs(from.path()), runs(to.path()), printed(to.path(), "journey"));
    let (_folder, file) = backup_of(from.path());

    let other_yard = "......\n.@....\n".to_owned() + &"......\n".repeat(4);
    fs::create_dir_all(to.path().join("levels")).unwrap();
    fs::write(to.path().join("levels/yard.txt"), &other_yard).unwrap();
    fs::write(to.path().join("settings.toml"), "# mine\nvolume = 5\n").unwrap();

    run(to.path(), "restore", &file).success();
    let (merged, once) = (runs(to.path()), files(to.path()));
    assert!(theirs.iter().chain(&ours).all(|run| merged.contains(run)), "{merged:?}");
    assert_eq!(printed(to.path(), "journey"), medals);
    assert_eq!(once[Path::new("levels/yard.txt")], other_yard.as_bytes());
    assert!(once.contains_key(Path::new("levels/yard-2.txt")));
    assert!(once[Path::new("settings.toml")].starts_with(b"# mine\nvolume = 5\ntheme = \"lcd\""));

    run(to.path(), "restore", &file).success();
    assert_eq!(files(to.path()), once);
}

#[test]
fn a_bad_file_is_refused_and_changes_nothing() {
    let (home, (_folder, file)) = (copy_of("2"), backup_of(copy_of("1").path()));
    let (good, before) = (fs::read_to_string(&file).unwrap(), files(home.path()));
    let assert_refused = |cause: &str| {
        let stderr = run(home.path(), "restore", &file).code(1).get_output().stderr.clone();
        assert!(String::from_utf8(stderr).unwrap().contains(cause), "{cause}");
        assert_eq!(files(home.path()), before);
    };

    for (content, cause) in [
        (good[..good.len() - 9].into(), "cut short"),
        (good.replacen(r#""version":2"#, r#""version":3"#, 1), "newer version"),
        (good.replace(r#""steps":60,"#, r#""steps":49000000,"#), "absurd length"),
        ("name=Yard".into(), "not an iced-snake backup"),
    ] {
        fs::write(&file, content).unwrap();
        assert_refused(cause);
    }

    fs::File::create(&file).unwrap().set_len((128 << 20) + 1).unwrap();
    assert_refused("the limit is 128 MiB");
}

#[test]
fn a_maze_s_name_leads_nowhere_but_into_the_levels_folder() {
    let (home, (_folder, file)) = (tempdir().unwrap(), backup_of(copy_of("1").path()));
    let good = fs::read_to_string(&file).unwrap();

    fs::write(&file, good.replace(r#""yard.txt""#, r#""../yard.txt""#)).unwrap();
    run(home.path(), "restore", &file).success();
    assert!(home.path().join("levels/yard.txt").exists() && !home.path().join("yard.txt").exists());
}

#[test]
fn a_backup_replaces_no_other_kind_of_file() {
    let home = copy_of("1");
    let before = files(home.path());

    run(home.path(), "backup", home.path().join("scores.json")).code(1);
    assert_eq!(files(home.path()), before);
}

#[test]
fn the_first_version_opens() {
    let home = tempdir().unwrap();
    run(home.path(), "restore", compat("3/backup.json")).success();
    assert_eq!(runs(home.path()), runs(&compat("1")));
}

#[test]
fn the_second_version_opens_with_its_bytes() {
    let home = tempdir().unwrap();
    run(home.path(), "restore", compat("4/backup.json")).success();

    assert_eq!(runs(home.path()), runs(&compat("4")));
    assert_eq!(files(&home.path().join("levels")), files(&compat("4/levels")));
}
