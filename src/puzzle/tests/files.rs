use super::*;
use crate::puzzle::{BuiltIn, Fault, is_file};
use crate::setup::{Maze, maze};

fn each_line(change: impl Fn(&str) -> String) -> String {
    EXAMPLE.lines().map(change).collect()
}

#[test]
fn a_puzzle_reads_alike_however_it_was_typed_or_pasted() {
    let (keys, grid) = EXAMPLE.split_once("\n\n").unwrap();

    for source in [
        EXAMPLE.replace('\n', "\r\n"),
        EXAMPLE.replace("body=DLLDLD", "Body : d, l l d l d "),
        EXAMPLE.replace('*', "\\*"),
        EXAMPLE.replace("...", "\u{2026}"),
        EXAMPLE.replace('.', "-"),
        each_line(|line| format!("    {line}  \n")),
        each_line(|line| format!("> {line}\n")),
        each_line(|line| format!("{line}\n\n")),
        format!("**Try this**\n* it is hard\n```text\n{EXAMPLE}```\n*Good luck*"),
        format!("{keys}\n***\n{grid}\n* * *\nby me"),
        format!("START\n{grid}End\n{keys}\nwrap=No"),
    ] {
        assert_eq!(Puzzle::parse(&source, ""), Ok(puzzle(EXAMPLE)), "{source}");
        assert!(is_file(&source) && puzzle(&source).name() == "Example", "{source}");
    }
}

#[test]
fn a_row_of_apples_is_a_row() {
    let source = format!("body=L\n******\n.@....\n{}******", "......\n".repeat(3));
    assert_eq!(puzzle(&source).apples().len(), 12);
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    for (good, bad, line, column, fault) in [
        ("body=DLLDLD", "", 5, None, Fault::NoBody),
        ("DLLDLD", "", 2, None, Fault::NoBody),
        ("DLLDLD", "DLx", 2, Some(8), Fault::Letter('x')),
        ("DLLDLD", "DD", 2, None, Fault::BodyOffFloor(2)),
        ("DLLDLD", "UU", 2, None, Fault::BodyOffFloor(2)),
        ("DLLDLD", "DLR", 2, None, Fault::BodyCrosses(3)),
        ("DLLDLD", "R", 2, None, Fault::AppleUnderSnake(Cell::new(1, 5))),
        ("DLLDLD", "D\nbody=U", 3, None, Fault::SecondBody),
        ("DLLDLD", "D\nwrap=true", 3, None, Fault::Wrap),
        ("@", ".", 4, None, Fault::NoHead),
        ("*", ".", 5, None, Fault::NoApples),
        (".....#.", "*..xx..", 4, Some(4), Fault::Unknown('x')),
        ("#......", "#..@...", 8, Some(4), Fault::Grid(maze::Fault::SecondHead(5))),
        ("#......", "#................", 5, None, Fault::Size),
        ("....#*.\n##.#..#\n", "", 4, None, Fault::Size),
    ] {
        let error = Puzzle::parse(&EXAMPLE.replace(good, bad), "").unwrap_err();
        assert_eq!((error.line, error.column, error.fault), (line, column, fault));
    }
}

#[test]
fn an_apple_lies_on_the_floor() {
    let example = puzzle(EXAMPLE);

    for cell in [Cell::new(0, 5), Cell::new(-1, 0), Cell::new(0, 7)] {
        let result = Puzzle::new(example.maze().clone(), ways("D"), [cell]);
        assert_eq!(result, Err(Fault::AppleOffFloor(cell)));
    }
}

#[test]
fn a_puzzle_is_told_from_a_maze() {
    let maze = EXAMPLE.replace('*', ".") + "*Have fun*";

    assert!(!is_file(&maze) && Maze::parse(&maze, "").is_ok());
    assert_eq!(Maze::parse(EXAMPLE, "").unwrap_err().fault, maze::Fault::Puzzle);
}

#[test]
fn a_puzzle_comes_back_whole_from_its_file_and_its_stored_form() {
    for BuiltIn { puzzle: original, .. } in BuiltIn::all() {
        let stored = serde_json::from_str(&serde_json::to_string(original).unwrap()).unwrap();

        for copy in [puzzle(&original.write_over("").unwrap()), stored] {
            assert_eq!((&copy, copy.name()), (original, original.name()));
        }
    }
}

#[test]
fn the_edges_are_part_of_the_shape_and_the_name_is_not() {
    assert_eq!(puzzle(EXAMPLE).named("Other"), puzzle(EXAMPLE));
    assert_ne!(puzzle(&format!("wrap=yes\n{EXAMPLE}")), puzzle(EXAMPLE));
}

#[test]
fn writing_over_a_file_keeps_its_other_lines() {
    let old = format!("author=Kim\nwrap=yes\n{EXAMPLE}Good luck\n").replace('\n', "\r\n");
    let new = puzzle(&EXAMPLE.replace("DLLDLD", "U")).named("New");
    let file = format!("author=Kim\nname=New\nbody=U\nstart\n{}\nend\nGood luck\n", new.grid());

    assert_eq!(new.write_over(&old), Ok(file.replace('\n', "\r\n")));
}
