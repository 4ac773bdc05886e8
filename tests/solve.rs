//! `iced-snake solve`, as a user runs it.

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

/// A folder to run in, which is also the game's home.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_iced-snake"));
        command.current_dir(self.0.path()).env("ICED_SNAKE_HOME", self.0.path());
        command.arg("solve").args(args.split_whitespace());
        command
    }

    fn solve(&self, args: &str) -> Assert {
        self.command(args).assert()
    }

    fn report(&self, args: &str) -> Value {
        let assert = self.solve(&format!("--json {args}")).success().stderr("");
        serde_json::from_slice(&assert.get_output().stdout).unwrap()
    }

    fn error(&self, args: &str, code: i32) -> String {
        let assert = self.solve(args).code(code).stdout("");
        String::from_utf8_lossy(&assert.get_output().stderr).into_owned()
    }
}

#[test]
fn the_json_has_exactly_the_promised_fields() {
    let report = Sandbox::new().report("--size 7x7 --games 3 --seed 5");
    let mut fields: Vec<&String> = report.as_object().unwrap().keys().collect();
    fields.sort();

    let promised = "games max_steps mean_score mean_steps min_steps sd_steps seed wins";
    assert_eq!(fields, promised.split(' ').collect::<Vec<_>>());
    assert_eq!([&report["seed"], &report["games"], &report["wins"]], [5, 3, 3]);
    assert_eq!(report["mean_score"], 46.0);
}

#[test]
fn the_text_names_the_game_and_its_wins() {
    let assert = Sandbox::new().solve("--size 6x6 --games 2 --seed 9").success();
    let text = String::from_utf8_lossy(&assert.get_output().stdout);

    assert!(text.starts_with("Classic, 6x6\nWon    2 of 2, from seed 9\n"), "{text}");
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_cores() {
    let sandbox = Sandbox::new();
    let [one, three] = ["1", "3"].map(|threads| {
        let mut command = sandbox.command("--size 6x6 --games 5 --seed 1 --json");
        command.env("RAYON_NUM_THREADS", threads).assert().success().get_output().stdout.clone()
    });

    assert_eq!(one, three);
}

#[test]
fn the_seed_that_it_drew_repeats_the_run() {
    let sandbox = Sandbox::new();
    let report = sandbox.report("--size 6x6");

    assert_eq!(sandbox.report(&format!("--size 6x6 --seed {}", report["seed"])), report);
}

#[test]
fn each_game_is_recorded_as_piloted() {
    let sandbox = Sandbox::new();
    let report = sandbox.report("--size 6x6 --games 2 --seed 41 --record runs/new");

    let mut steps = [41, 42].map(|seed| {
        let text = fs::read(sandbox.0.path().join(format!("runs/new/{seed}.replay"))).unwrap();
        let replay: Value = serde_json::from_slice(&text).unwrap();

        assert_eq!(replay["seed"], seed);
        assert_eq!(replay["driver"], "autopilot");
        replay["result"]["steps"].as_u64()
    });

    steps.sort();
    assert_eq!(steps, [report["min_steps"].as_u64(), report["max_steps"].as_u64()]);
}

#[test]
fn a_maze_that_cannot_be_filled_ends_as_a_loss() {
    // Any loop leaves one of the three rungs out, and a snake must keep to a loop.
    let maze = "#######\n#..@..#\n#.###.#\n#.....#\n#.###.#\n#.....#\n#######\n";
    let sandbox = Sandbox::new();
    fs::write(sandbox.0.path().join("rungs.txt"), maze).unwrap();

    let report = sandbox.report("--level rungs.txt --games 2 --seed 1");
    assert_eq!([&report["games"], &report["wins"]], [2, 0]);
}

#[test]
fn mistakes_name_the_option() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.0.path().join("file"), "").unwrap();

    assert!(sandbox.error("--games 0", 2).contains("--games"));
    assert!(sandbox.error("--rivals 1", 2).contains("--rivals"));
    assert!(sandbox.error("--mode chase --apples 2", 2).contains("--apples"));
    assert!(sandbox.error("--record file", 1).contains("--record"));
}
