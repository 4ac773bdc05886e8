//! `iced-snake script`, run as a user runs it.

use serde_json::Value;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

const GAME: &str = r#"{"width":3,"height":2,"food":[[1,2],[0,1]],"moves":"RDRULU"}"#;
const ANSWER: &str = "[0,0,1,1,2,-1]\n";

const INDENTED: &str = r#"{
  "width": 3,
  "height": 2,
  "food": [[1, 2], [0, 1]],
  "moves": "RDRULU"
}"#;

fn script() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_iced-snake"));
    command.arg("script");
    command
}

fn run(input: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    assert_cmd::Command::from_std(script()).write_stdin(input).assert()
}

fn start() -> Child {
    script().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The message for `input`, of which only the first game is good.
fn refusal(input: String) -> String {
    let result = run(input).code(1).stdout(ANSWER);
    String::from_utf8(result.get_output().stderr.clone()).unwrap()
}

#[test]
fn every_case_gives_its_scores() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/script-cases.jsonl");
    let cases = std::fs::read_to_string(path).unwrap();
    let output = String::from_utf8(script().arg(path).output().unwrap().stdout).unwrap();

    assert_eq!(output.lines().count(), cases.lines().count());
    for (case, answer) in cases.lines().zip(output.lines()) {
        let case: Value = serde_json::from_str(case).unwrap();
        assert_eq!(answer, case["scores"].to_string(), "{}", case["about"]);
    }
}

#[test]
fn a_game_may_be_spelled_in_many_ways() {
    let spellings = [
        (r#""RDRULU""#, r#""rdRulu""#),
        (r#""RDRULU""#, r#"" R D, r,u\tL\nU ""#),
        (r#""RDRULU""#, r#"["R", "d", "R", "u", " L", "U"]"#),
        ("width", "Width"),
        ("moves", "MOVES"),
        (":3,", ":3.0,"),
        ("[1,2]", r#"["1","2"]"#),
        ("{", r#"{"note":{"width":["}\"", null]},"#),
    ];

    let games = spellings.map(|(usual, other)| GAME.replace(usual, other));
    run(games.join("\n")).success().stdout(ANSWER.repeat(games.len()));
}

#[test]
fn games_may_be_indented_spaced_out_or_run_together() {
    run(format!("\n \n{INDENTED}\n\n\t{GAME}{GAME} {GAME}")).success().stdout(ANSWER.repeat(4));
}

#[test]
fn files_from_windows_read_alike() {
    let text = format!("\u{feff}{INDENTED}\n{GAME}\n").replace('\n', "\r\n");
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();

    for bytes in [text.into_bytes(), little, big] {
        run(bytes).success().stdout(ANSWER.repeat(2));
    }
}

#[test]
fn no_games_give_no_answers() {
    run("").success().stdout("");
    run(" \r\n\n").success().stdout("");
}

#[test]
fn a_dash_is_standard_input() {
    assert_cmd::Command::from_std(script()).arg("-").write_stdin(GAME).assert().stdout(ANSWER);
}

#[test]
fn a_bad_game_is_refused_with_its_line_and_cause() {
    for (good, bad, cause) in [
        (r#""width":3"#, r#""width":0"#, "the width is 0"),
        (r#""width":3"#, r#""width":1000001"#, "from 1 to 1000000"),
        (r#""width":3"#, r#""width":1e30"#, "a width from 1 to 1000000"),
        (r#""height":2"#, r#""height":-2"#, "`-2`, expected a height"),
        (r#""height":2"#, r#""height":2.5"#, "`2.5`, expected a height"),
        (r#""height":2"#, r#""height":2,"Height":3"#, "duplicate field `height`"),
        ("food", "foods", "missing field `food`"),
        ("[1,2]", "[2,1]", "row 2, column 1 is off the board"),
        ("[1,2]", "[-1,2]", "`-1`, expected a food's row or column, on the board"),
        ("[1,2]", "[1]", "two numbers"),
        ("[1,2]", "[1,2,0]", "two numbers"),
        ("[1,2]", "1,2", "a food as [row, column]"),
        ("RDRULU", "R D X", "unknown move 'X' (move 3)"),
        ("RDRULU", r"\u001b[2J", r"unknown move '\u{1b}' (move 1)"),
        (r#""RDRULU""#, r#"["R","Down"]"#, r#"unknown move "Down" (move 2)"#),
        (r#""RDRULU""#, "null", "expected the moves"),
        (r#","food""#, r#" "food""#, "broken JSON: expected `,` or `}` (23 bytes into"),
        ("}", "", "broken JSON"),
        ("{", "[{", "expected a game"),
        ("{", "# A comment\n{", r##"expected a game, a JSON object, but found "# A comment"##),
    ] {
        let message = refusal(format!("{GAME}\n\n{}\n{GAME}\n", GAME.replace(good, bad)));
        assert!(message.contains("line 3: ") && message.contains(cause), "{bad}: {message}");
    }
}

#[test]
fn the_line_is_the_one_on_which_the_game_begins() {
    let input = format!("{INDENTED}\n\n{}", INDENTED.replace("RDRULU", "?"));

    assert_eq!(
        refusal(input.replace('\n', "\r\n")),
        "error: standard input, line 8: unknown move '?' (move 1): use U, D, L or R \
         (4 lines further down)\n"
    );
}

#[test]
fn a_game_that_is_cut_short_is_refused() {
    let message = refusal(format!("{GAME}\n{}", &INDENTED[..40]));
    assert!(message.contains("line 2: broken JSON: the input ends inside"), "{message}");
}

#[test]
fn deep_nesting_is_no_crash() {
    let message = refusal(format!("{GAME}\n{{\"note\":{}", "[".repeat(200_000)));
    assert!(message.contains("line 2: broken JSON"), "{message}");
}

#[test]
fn a_game_without_end_is_refused_at_the_limit() {
    let mut child = start();
    let opening = format!("{GAME}\n{{\"note\":\"");
    let mut endless = opening.as_bytes().chain(io::repeat(b'x'));
    assert!(io::copy(&mut endless, child.stdin.as_mut().unwrap()).is_err());

    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("line 2: the game is too large: the limit is 64 MiB"), "{message}");
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), ANSWER.as_bytes()));
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let folder = tempfile::tempdir().unwrap();

    for path in [folder.path(), &folder.path().join("absent.json")] {
        let output = script().arg(path).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(&format!("cannot read {}", path.display())), "{message}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn each_game_is_answered_before_the_next_is_sent() {
    let mut child = start();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();

    for game in [GAME, INDENTED, GAME] {
        child.stdin.as_mut().unwrap().write_all(game.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), ANSWER.trim_end());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_typed_mistake_is_reported_without_waiting_for_more() {
    let mut child = start();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"{width: 3,\n").unwrap();

    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_long_game_has_an_answer_for_every_move() {
    let moves = "RL".repeat(5_000) + "UD";
    let game = format!(r#"{{"width":2,"height":1,"food":[[0,0]],"moves":"{moves}"}}"#);

    run(game).success().stdout(format!("[0,{}-1,-1]\n", "1,".repeat(9_999)));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start();
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(GAME.as_bytes()).unwrap();

    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(output.stderr, b"");
}

#[test]
fn the_exercise_is_read_as_people_paste_it() {
    let calls = r#"["SnakeGame", "move", "move", "move", "move", "move", "move"]"#;
    let arguments = r#"[[3, 2, [[1, 2], [0, 1]]], ["R"], ["D"], ["R"], ["U"], ["L"], ["U"]]"#;

    for pasted in [
        format!("{calls}\n{arguments}"),
        format!("{calls},{arguments}\n"),
        format!("{calls}\n\n{arguments}").replace(", ", ",\r\n  "),
        format!("Input:\n{calls}\n{arguments}\nOutput\n[null, 0, 0, 1, 1, 2, -1]\n"),
    ] {
        run(format!("{pasted}{GAME}\n{pasted}")).success().stdout(ANSWER.repeat(3));
    }

    for (pasted, cause) in [
        (calls.into(), "the input ends inside this game"),
        (
            format!("{calls}\n{}", arguments.replace(r#", ["L"]"#, "")),
            "6 calls of move, and arguments for 5",
        ),
        (format!("{}\n{arguments}", calls.replacen("move", "jump", 1)), r#"call 2 is "jump""#),
        (format!("{calls}\n{}", arguments.replace("3, 2,", "3,")), "expected a height"),
    ] {
        let message = refusal(format!("{GAME}\n{pasted}"));
        assert!(message.contains("line 2") && message.contains(cause), "{message}");
    }
}

#[test]
fn utf_16_with_no_mark_is_refused_with_the_cure() {
    let bytes: Vec<u8> = GAME.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let message = String::from_utf8(run(bytes).code(1).get_output().stderr.clone()).unwrap();
    assert!(message.contains("save it again as UTF-8"), "{message}");
}
