//! `puzzles`, and puzzles given to the other subcommands.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/compat/3/puzzles/gate.txt");
const CODE_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/compat/3/codes/puzzle.txt");
const TEXT: &str = include_str!("compat/3/puzzles/gate.txt");
const CODE: &str = include_str!("compat/3/codes/puzzle.txt");

fn run(args: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    let home = tempfile::tempdir().unwrap();
    let mut command = cargo_bin_cmd!("iced-snake");
    command.env("ICED_SNAKE_HOME", home.path()).args(args).write_stdin(input).assert()
}

fn output(args: &[&str], input: impl Into<Vec<u8>>) -> String {
    String::from_utf8(run(args, input).success().get_output().stdout.clone()).unwrap()
}

fn error(args: &[&str], input: impl Into<Vec<u8>>) -> String {
    String::from_utf8(run(args, input).code(1).stdout("").get_output().stderr.clone()).unwrap()
}

fn solved(argument: &str, input: impl Into<Vec<u8>>) -> Value {
    let text = output(&["puzzles", argument, "--json"], input);
    let [puzzle]: [Value; 1] = serde_json::from_str(&text).unwrap();
    puzzle
}

#[test]
fn the_built_in_puzzles_are_listed_with_proved_pars() {
    let all: Vec<Value> = serde_json::from_str(&output(&["puzzles", "--json"], "")).unwrap();
    let list = output(&["puzzles"], "");
    assert_eq!((all.len(), list.lines().count()), (40, 40));

    for (puzzle, line) in all.iter().zip(list.lines()) {
        assert_eq!(puzzle["proved"], true);
        assert_eq!(puzzle["par"], puzzle["solution"].as_str().unwrap().len());
        assert!(line.contains(puzzle["name"].as_str().unwrap()), "{line}");
    }
}

#[test]
fn a_stored_file_is_solved() {
    let mut puzzle = solved(FILE, "");
    let solution = puzzle["solution"].take();

    assert_eq!(
        puzzle,
        json!({
            "name": "Garden gate", "width": 7, "height": 6, "wrap": true,
            "walls": [
                [0, 0], [0, 1], [0, 2], [0, 4], [0, 5], [0, 6], [1, 0], [1, 6], [2, 2], [2, 4],
                [4, 0], [4, 6], [5, 0], [5, 1], [5, 2], [5, 4], [5, 5], [5, 6]
            ],
            "snake": [[3, 3], [3, 2], [3, 1], [2, 1]], "apples": [[1, 1], [1, 5], [4, 3]],
            "par": 10, "solution": null, "proved": true
        })
    );
    let verdict = format!("Par 10: {}\n", solution.as_str().unwrap());
    assert!(output(&["puzzles", FILE], "").ends_with(&verdict));
}

#[test]
fn codes_links_and_standard_input_give_what_the_file_does() {
    let link = format!("https://example.org/snake/#{}", CODE.trim());
    let utf16: Vec<u8> =
        format!("\u{feff}{TEXT}").encode_utf16().flat_map(u16::to_le_bytes).collect();

    for argument in [CODE, CODE_FILE, &link] {
        assert_eq!(solved(argument, ""), solved(FILE, ""));
        assert_eq!(solved(&output(&["share", argument], ""), ""), solved(FILE, ""));
    }
    for input in [TEXT.into(), CODE.into(), utf16, output(&["share", FILE], "").into()] {
        assert_eq!(solved("-", input), solved(FILE, ""));
    }
}

#[test]
fn no_solution_is_an_answer() {
    let sealed = TEXT.replace("#*...*#\n..#.#..", "#*#..*#\n.##.#..").replace("LLU", "LL");
    let puzzle = solved("-", &*sealed);

    assert!(puzzle["par"].is_null() && puzzle["solution"].is_null() && puzzle["proved"] == true);
    assert!(output(&["puzzles", "-"], sealed).ends_with("There is no solution.\n"));
}

#[test]
fn what_is_no_good_puzzle_is_refused_with_the_cause() {
    let maze = output(&["share", "Pillars"], "");

    for (args, input, cause) in [
        (["puzzles", "-"], TEXT.replace("LLU", "LLX"), "line 2, column 8: unknown letter 'X'"),
        (["puzzles", "-"], " ".repeat((1 << 20) + 1), "the limit is 1 MiB"),
        (["puzzles", "absent.txt"], String::new(), "absent.txt: there is no such file"),
        (["puzzles", &CODE[..30]], String::new(), "the code is cut short"),
        (["puzzles", &maze], String::new(), "the code of a maze, not of a puzzle"),
        (["verify", CODE], String::new(), "the code of a puzzle, not of a run"),
        (["levels", CODE], String::new(), "the code of a puzzle, not of a maze"),
        (["levels", FILE], String::new(), "it is a puzzle, not a maze"),
    ] {
        let error = error(&args, input);
        assert!(error.contains(cause), "{error}");
    }
}
