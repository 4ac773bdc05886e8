//! The options, and the subcommands that read what the game stores.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

struct Ran {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, status: i32, cause: &str) {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert!(
            self.stderr.contains(cause) && !self.stderr.contains("panicked"),
            "{}",
            self.stderr
        );
    }
}

/// Runs the program in `home`, which is also where it keeps its files, with no display.
fn run_in(home: &Path, arguments: &str) -> Ran {
    let output = cargo_bin_cmd!("iced-snake")
        .args(arguments.split_whitespace())
        .current_dir(home)
        .env("ICED_SNAKE_HOME", home)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();

    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn run_with(files: &[(&str, &str)], arguments: &str) -> Ran {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("levels")).unwrap();
    files.iter().for_each(|(name, content)| fs::write(home.path().join(name), content).unwrap());
    run_in(home.path(), arguments)
}

fn run(arguments: &str) -> Ran {
    run_with(&[], arguments)
}

fn stored() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat/1")
}

const REPLAY: &str = include_str!("compat/1/replays/20261225-120000-0000000000000001.replay");
const MAZE: &str = include_str!("compat/1/levels/yard.txt");

#[test]
fn help_and_version_need_no_display() {
    assert!(run("--help").stdout.contains("--size <WxH>"));
    assert_eq!(run("--version").stdout.trim(), concat!("iced-snake ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_option_is_named() {
    for option in [
        "--size 5x9",
        "--size 101x10",
        "--size big",
        "--speed 29",
        "--speed 1001",
        "--apples 11",
        "--seed -1",
        "--mode pong",
        "--with lasers",
        "--players 5",
        "--daily 2027-02-30",
        "--colour",
    ] {
        run(option).assert_refused(2, option.split(' ').next().unwrap());
    }
}

#[cfg(feature = "gui")]
#[test]
fn options_that_make_no_sense_together_are_refused_by_name() {
    run("--mode chase --apples 2").assert_refused(2, "--apples");
    run("--players 2 --with wrap,peaceful").assert_refused(2, "peaceful");
    run("--players 3 --rivals 2").assert_refused(2, "--rivals");
    run("--level spiral --size 9x9").assert_refused(2, "--size");
    run("--daily --seed 1").assert_refused(2, "--seed");
    run("--level nowhere").assert_refused(1, "no maze or file called \"nowhere\"");
}

#[cfg(all(feature = "gui", target_os = "linux"))]
#[test]
fn with_no_display_there_is_one_clear_message() {
    let ran = run("");
    ran.assert_refused(1, "no display");
    assert_eq!(ran.stderr.lines().count(), 1);
}

#[test]
fn scores_are_printed_as_text_and_as_json() {
    let tables = run_in(&stored(), "scores --json").json();
    let entry = &tables[2]["entries"][0];

    assert_eq!((&tables[2]["name"], &tables[2]["attempts"]), (&json!("Chase"), &json!(1)));
    assert_eq!(
        (&entry["score"], &entry["ms"], &entry["won"]),
        (&json!(45), &json!(31400), &json!(true))
    );
    assert!(Path::new(entry["replay"].as_str().unwrap()).exists());

    assert!(
        run_in(&stored(), "scores")
            .stdout
            .starts_with("Classic (attempts: 1)\n  1.     31    0:54.6")
    );
    assert_eq!(run("scores --json").json(), json!([]));
    run_with(&[("scores.json", "{")], "scores").assert_refused(1, "scores.json: it is cut short");
}

#[test]
fn one_bad_maze_in_the_folder_hides_no_other() {
    let ran = run_with(&[("levels/a.txt", "@@"), ("levels/b.txt", MAZE)], "levels --json");

    assert_eq!(ran.json().as_array().unwrap().len(), 13);
    assert_eq!(ran.json()[12], json!({"name": "Back yard", "width": 10, "height": 7, "walls": 32}));
    assert!(ran.stderr.contains("a.txt: line 1, column 2: a second `@`"));
}

#[test]
fn given_mazes_are_checked_and_drawn() {
    let huge = "#".repeat((1 << 20) + 1);
    let ran = run_with(&[("good", MAZE), ("huge", &huge)], "levels huge good");

    assert!(ran.stdout.contains("#..@.....#\n#...##...#"));
    ran.assert_refused(1, "huge: it is too large: the limit is 1 MiB");
}

#[test]
fn a_replay_is_verified_and_traced() {
    let files = [("a.replay", REPLAY)];
    let summary = json!({"outcome": "lost", "score": 31, "steps": 405, "ms": 54675});
    assert_eq!(run_with(&files, "verify a.replay --json").json(), summary);

    let trace = run_with(&files, "verify a.replay --trace").stdout;
    let start = r#"{"ms":0,"snakes":[{"head":[7,5],"length":3,"score":0,"body":[[7,5],[7,4],[7,3]]}],"food":[["#;
    assert!(trace.starts_with(start) && trace.ends_with("\"things\":[]}\n"));
    assert_eq!((trace.lines().count(), trace.matches("body").count()), (406, 1));
}

#[test]
fn each_twist_plays_as_recorded_and_its_things_are_traced() {
    let mut kinds = std::collections::BTreeSet::new();

    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/compat/4/twists")).unwrap()
    {
        let replay = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let trace = run_with(&[("a.replay", &replay)], "verify a.replay --trace");
        assert_eq!(trace.stderr, "");

        for line in trace.stdout.lines() {
            let line: serde_json::Value = serde_json::from_str(line).unwrap();
            kinds.extend(
                line["things"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|it| it["kind"].as_str().unwrap().to_owned()),
            );
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["crate", "critter", "mark", "stone", "toadstool"]);
}

#[test]
fn twists_that_do_not_combine_are_refused_by_name() {
    for (options, cause) in [
        ("--with lasso,pairs", "pairs and lasso do not combine"),
        ("--with mirror --rivals 1", "mirror is for one snake"),
        ("--with crates --mode chase", "crates does not go with Chase"),
    ] {
        let stderr = run_with(&[], options).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let oversized = format!("{REPLAY}{}", " ".repeat(16 << 20));

    for (content, cause) in [
        (REPLAY.replace(r#""score":31"#, r#""score":32"#), "its result differs"),
        (REPLAY[..200].into(), "cut short"),
        (REPLAY.replace(r#""version":1"#, r#""version":9"#), "newer version"),
        (oversized, "the limit is 16 MiB"),
        (MAZE.into(), "not an iced-snake replay"),
    ] {
        run_with(&[("a.replay", &content)], "verify a.replay").assert_refused(1, cause);

        #[cfg(feature = "gui")]
        run_with(&[("a.replay", &content)], "watch a.replay").assert_refused(1, cause);
    }
}

#[test]
fn the_man_page_and_completions_cover_the_subcommands() {
    assert!(run("man").stdout.contains("VERIFY COMMAND"));
    assert!(run("completions bash").stdout.contains("--trace"));
}

#[test]
fn options_are_read_as_they_are_meant() {
    let solve = |option: &str, value: &str| {
        let output = cargo_bin_cmd!("iced-snake").args(["solve", option, value]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };

    for twists in ["wrap, bonus", " Wrap bonus", "wrap,bonus,"] {
        assert!(solve("--with", twists).starts_with("Classic, wrap, bonus\n"));
    }
    run("solve --with wrap,bonsu").assert_refused(2, "possible values: wrap");

    assert_eq!(solve("--daily", "Today"), run("solve --daily").stdout);
    for date in ["11/04/2027", "2027-4-11", "2027-02-30"] {
        run(&format!("solve --daily {date}")).assert_refused(2, "as YYYY-MM-DD");
    }
}

#[test]
fn a_trace_lists_the_walls_that_were_raised() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), "solve --level pillars --with walls --seed 1 --record . --json").json();

    let trace = run_in(home.path(), "verify 1.replay --trace").stdout;
    let lines: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let walls = |score: u64| {
        let line = lines.iter().find(|line| line["snakes"][0]["score"] == score).unwrap();
        line["walls"].as_array().unwrap().clone()
    };

    assert_eq!([0, 1, 2, 6].map(|score| walls(score).len()), [0, 0, 1, 3]);
    assert!(walls(6).starts_with(&walls(2)));
}

/// cmd and PowerShell wait only for a program whose header asks for a console.
#[test]
#[cfg(windows)]
fn shells_wait_for_the_program() {
    const HEADER_OFFSET: usize = 0x3c;
    const SUBSYSTEM: usize = 0x5c;
    const CONSOLE: [u8; 2] = [3, 0];

    let program = fs::read(env!("CARGO_BIN_EXE_iced-snake")).unwrap();
    let offset = u32::from_le_bytes(*program[HEADER_OFFSET..].first_chunk().unwrap());
    let header = &program[offset as usize..];

    assert!(header.starts_with(b"PE\0\0"));
    assert_eq!(header[SUBSYSTEM..][..2], CONSOLE);
}

#[test]
fn the_journey_is_listed_and_its_stages_are_guarded() {
    let run = |arguments| run_with(&[], arguments);
    let stages = run("journey --json").json();

    assert_eq!(stages.as_array().unwrap().len(), 30);
    assert_eq!(
        stages[0],
        json!({"number": 1, "name": "First Bites", "target": 14, "gold_ms": stages[0]["gold_ms"].as_u64().unwrap(), "medal": null})
    );
    assert!(run("journey").stdout.contains("The Summit"));
    assert_eq!(run("solve --stage 30 --json").json()["wins"], 1);

    for stage in ["--stage 0", "--stage 31", "solve --stage 300", "--stage -1"] {
        run(stage).assert_refused(2, "numbered 1 to 30");
    }
    assert_eq!(run("solve --stage 19 --speed slow --json").json()["wins"], 1);
    run("--stage 2 --speed fast").assert_refused(2, "--speed");
    #[cfg(feature = "gui")]
    run("--stage 2").assert_refused(1, "stage 2 is not open yet");
}

#[test]
fn a_target_wins_or_is_refused() {
    let report = run_with(&[], "solve --target 7 --json").json();
    assert_eq!((&report["wins"], &report["mean_score"]), (&json!(1), &json!(7.0)));
    run_with(&[], "solve --target 223").assert_refused(2, "--target: the target must be 1 to 222");
}

#[test]
fn a_lost_run_is_reviewed_and_no_other() {
    let review = |number: u8, flags: &str| {
        let name = format!("tests/compat/1/replays/20261225-120000-000000000000000{number}.replay");
        let replay = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap();
        run_with(&[("run.replay", &replay)], &format!("review run.replay {flags}"))
    };

    let printed = review(1, "--json").json();
    assert_eq!(
        (&printed["lost_at"], &printed["kind"], &printed["proved"]),
        (&json!(405), &json!("slip"), &json!(true))
    );
    // The fatal move, and one for each of its 34 segments.
    assert_eq!(printed["escape"].as_str().unwrap().len(), 35);
    assert!(review(1, "").stdout.starts_with("One key would have saved you."));

    review(3, "").assert_refused(1, "was not lost");
    review(6, "").assert_refused(1, "is a match");
}

#[test]
fn a_code_goes_wherever_its_file_does() {
    let compat = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat/1");
    let read = |name: &str| fs::read_to_string(compat.join(name)).unwrap();
    let (replay, maze) =
        (read("replays/20261225-120000-0000000000000005.replay"), read("levels/yard.txt"));
    let files = [("run.replay", &*replay), ("yard.txt", &maze)];

    for (file, commands) in [
        ("run.replay", &["verify --trace", "review --json", "share"][..]),
        ("yard.txt", &["levels", "solve --seed 1 --target 5 --level", "share"]),
    ] {
        let code = run_with(&files, &format!("share {file}")).stdout;
        let (start, rest) = code.split_at(30);
        let message = format!("Look:\r\n> {start}\r\n> {rest}Have fun");

        for command in commands {
            let expected = run_with(&files, &format!("{command} {file}"));
            assert_eq!(expected.status, Some(0), "{}", expected.stderr);
            assert_eq!(run_with(&[], &format!("{command} {code}")).stdout, expected.stdout);
            assert_eq!(
                run_with(&[("chat.txt", &message)], &format!("{command} chat.txt")).stdout,
                expected.stdout
            );
            run_with(&[], &format!("{command} {start}"))
                .assert_refused(1, "the given text: the code is cut short");
        }
    }

    let code = run_with(&files, "share yard.txt").stdout;
    run_with(&[], &format!("verify {code}")).assert_refused(1, "the code of a maze");
    let edited = replay.replace("\"score\":448", "\"score\":999");
    run_with(&[("run.replay", &edited)], "share run.replay")
        .assert_refused(1, "its result differs");
}

#[test]
fn of_two_codes_a_command_takes_the_one_that_it_needs() {
    let files = [("run.replay", REPLAY), ("yard.txt", MAZE)];
    let [replay, maze] = files.map(|(name, _)| run_with(&files, &format!("share {name}")).stdout);
    let (replay, maze) = (replay.trim(), maze.trim());

    for both in [format!("{maze},{replay}"), format!("{replay},{maze}")] {
        assert_eq!(run(&format!("verify --json {both}")).json()["score"], 31);
        assert_eq!(run(&format!("levels --json {both}")).json()[0]["name"], "Back yard");
        assert_eq!(run_with(&[("chat", &both)], "verify --json chat").json()["score"], 31);
    }
}

#[test]
fn a_damaged_code_is_not_taken_for_a_file() {
    let code = run_with(&[("run.replay", REPLAY)], "share run.replay").stdout;

    for (damaged, cause) in [
        (code[3..].to_owned(), "there is no code in it"),
        (code[3..].trim().repeat(3), "there is no code in it"),
        (code.replacen("1r", "r", 1), "the code has been altered"),
        (code[..code.len() - 9].replacen("1r", "1x", 1), "the code has been altered"),
    ] {
        for command in ["verify", "review", "share", "levels", "solve --level"] {
            run(&format!("{command} {damaged}")).assert_refused(1, &format!("given text: {cause}"));
        }
    }
}

#[test]
fn a_nibbles_level_is_solved_with_wrap_from_its_file_and_its_code() {
    let level = format!(".\u{25b6}..\u{2503}...\n{}", "....\u{2503}...\n".repeat(5));
    let files = [("levels/halves.gnl", &*level)];

    for level in ["halves".into(), run_with(&files, "share halves").stdout] {
        // More than its left half has room for.
        let report = run_with(&files, &format!("solve --seed 1 --target 25 --level {level}"));
        assert!(report.stdout.starts_with("Classic, halves, wrap, target 25"), "{}", report.stderr);
    }
}

#[test]
fn a_table_outlasts_the_margin_that_its_maze_was_read_with() {
    let rows = ["########", "#      #", "#  @    ", "#      #", "#      #", "########"];
    let file = rows.map(|row| format!("{row:12}")).join("\n");

    let mut scores: Value = serde_json::from_str(include_str!("compat/1/scores.json")).unwrap();
    let maze = json!({"name": "door", "grid": file.replace(' ', ".")});
    scores["tables"][0]["setup"] = json!({"maze": maze, "size": {"width": 12, "height": 6}});
    let files = [("scores.json", &*scores.to_string()), ("levels/door.txt", &file)];

    assert_eq!(run_with(&files, "levels door --json").json()[0]["width"], 8);
    let tables = run_with(&files, "scores --json").json();
    let table = tables.as_array().unwrap().iter().find(|it| it["name"] == "Classic, door").unwrap();
    assert_eq!(table["entries"][0]["score"], scores["tables"][0]["entries"][0]["score"]);
}
