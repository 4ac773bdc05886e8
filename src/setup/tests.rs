use super::maze::Fault;
use super::*;
use crate::game::{Cell, Direction};
use strum::VariantArray;

const ROOM: &str = "\
########
#......#
#..@...#
#......#
#......#
########";

fn maze(source: &str) -> Maze {
    Maze::parse(source, "file").unwrap()
}

fn refusal(source: &str) -> String {
    Maze::parse(source, "file").unwrap_err().to_string()
}

fn start(source: &str) -> crate::game::Start {
    Setup { maze: Some(maze(source)), ..Setup::default() }.validate().unwrap().rules().starts[0]
        .clone()
}

#[test]
fn what_makes_no_sense_is_refused_by_name() {
    let peaceful = BTreeSet::from([Twist::Peaceful]);
    let tiny = Some(Size::new(6, 6));

    for (setup, error) in [
        (
            Setup { players: 2, twists: peaceful, ..Setup::default() },
            Clash::Crowd(Twist::Peaceful).into(),
        ),
        (Setup { apples: Some(2), ..Setup::of(Mode::Chase) }, Error::ApplesInChase),
        (Setup { rivals: 1, ..Setup::of(Mode::Chase) }, Error::CrowdInChase),
        (Setup { size: tiny, ..Setup::of(Mode::Chase) }, Error::NoRoomForNumbers),
        (Setup { players: 3, rivals: 255, ..Setup::default() }, Error::Seats),
        (Setup { apples: Some(0), ..Setup::default() }, Error::Apples(0)),
        (Setup { speed: Speed::Exact(Millis(0)), ..Setup::default() }, Error::Speed(0)),
    ] {
        assert_eq!(setup.validate().unwrap_err(), error);
    }
}

#[test]
fn setups_that_play_alike_share_a_table_and_a_name() {
    let spelled_out = Setup {
        size: Some(Size::new(30, 20)),
        speed: Speed::Exact(Millis(200)),
        apples: Some(1),
        twists: [Twist::Speedup].into(),
        ..Setup::of(Mode::Arcade)
    };
    assert_eq!(spelled_out.normalized(), Setup::of(Mode::Arcade).normalized());
    assert_eq!(spelled_out.normalized().name(), "Arcade");

    let custom = Setup {
        speed: Speed::Fast,
        seeding: Seeding::Chosen(7),
        mode: Mode::Classic,
        ..spelled_out
    };
    assert_eq!(custom.normalized().name(), "Classic, 30x20, fast, speedup, seed 7");
    assert_eq!(Speed::NAMED.map(|speed| speed.step(Mode::Classic).0), [180, 135, 90]);
}

#[test]
fn four_snakes_start_apart_on_every_small_board() {
    for size in Size::new(8, 8).cells().map(|it| Size::new(6 + it.row as u32, 6 + it.column as u32))
    {
        let plan = Setup { size: Some(size), players: 4, ..Setup::default() }.validate().unwrap();
        let cells: BTreeSet<Cell> =
            plan.rules().starts.iter().flat_map(|it| it.body.clone()).collect();

        assert_eq!(cells.len(), 12, "{size}");
        assert!(cells.iter().all(|&cell| cells.contains(&size.mirror(cell))), "{size}");
    }
}

#[test]
fn every_built_in_maze_takes_every_mode_twist_and_party() {
    assert_eq!(levels::built_in().count(), 12);

    for maze in levels::built_in() {
        let setup = Setup { maze: Some(maze.clone()), ..Setup::default() };
        for setup in [Setup { players: 4, ..setup.clone() }, Setup { mode: Mode::Chase, ..setup }] {
            // As many twists as go together.
            let setup = Twist::VARIANTS.iter().fold(setup, |mut setup, &twist| {
                setup.twists.extend(Some(twist).filter(|&it| setup.clash(it).is_none()));
                setup
            });
            assert!(setup.validate().is_ok(), "{}", setup.name());
        }
    }
}

#[test]
fn a_maze_reads_alike_however_it_was_saved() {
    for source in [
        ROOM.replace('\n', "\r\n"),
        ROOM.replace('\n', "\r"),
        ROOM.replace('\n', "  \n"),
        ROOM.replace('.', " "),
        ROOM.replace('.', "\u{a0}"),
        format!("\n \n{ROOM}\n\n\n"),
        format!("A comment\nauthor=me\n START \n\n{ROOM}\nEnd\nmore # comment"),
    ] {
        assert_eq!(maze(&source).to_string(), ROOM, "{source:?}");
    }
}

#[test]
fn short_rows_are_padded_with_floor() {
    assert_eq!(
        maze("#.....\n\n.@\n\n\n#").to_string(),
        "#.....\n......\n.@....\n......\n......\n#....."
    );
}

#[test]
fn a_name_is_plain_text_and_no_part_of_the_shape() {
    let named = maze(&format!(" Name = A\u{1b}[31m {{b}}=\nstart\n{ROOM}\nend"));

    assert_eq!((named.name(), maze(ROOM).name()), ("A[31m {b}=", "file"));
    assert_eq!(named, maze(ROOM));
}

#[test]
fn a_bad_maze_is_refused_with_line_and_cause() {
    let twice = format!("start\n{ROOM}\nend\nstart\n{ROOM}\nend");

    for (source, expected) in [
        (ROOM.replace("#..@", "#\t.@"), "line 3, column 2: a tab"),
        (ROOM.replace("@...", "@..@"), "line 3, column 7: a second `@`; the first is on line 3"),
        (ROOM.replace('@', "x"), "line 3, column 4: unknown character 'x'"),
        (format!("name=x\nstart\n{ROOM}"), "line 2: `start` has no `end`"),
        (twice, "line 9: a second `start`"),
        (" \n\n".into(), "line 1: there is no grid"),
        ("###\n#@#\n###".into(), "line 1: the maze is too small: 3x3"),
        (".".repeat(101), "line 1, column 101: the maze is too large"),
        ("......\n".repeat(101), "line 101: the maze is too large"),
        (ROOM.replace(".@.", "#@#").replace("#......#", "#.###..#"), "line 3: unplayable"),
        ("######\n".repeat(6), "line 1: unplayable"),
    ] {
        assert!(refusal(&source).starts_with(expected), "{}", refusal(&source));
    }

    assert_eq!(Maze::parse("", "").unwrap_err().fault, Fault::Empty);
}

#[test]
fn with_no_room_behind_the_snake_starts_short_and_grows() {
    let start = start(&ROOM.replace("#..@", "#@.."));
    assert_eq!((start.body.len(), start.growth, start.facing), (1, 2, Direction::Right));
}

#[test]
fn the_snake_heads_away_from_a_wall_and_out_of_a_dead_end() {
    assert_eq!(start(&ROOM.replace("@...", "...@")).facing, Direction::Left);
    assert_eq!(start(&format!("......@.\n{}", "....####\n".repeat(5))).facing, Direction::Left);
}

#[test]
fn with_no_head_the_game_picks_a_safe_start_in_the_largest_part() {
    let start = start(&"..#........\n".repeat(6));
    assert_eq!(
        (start.body.len(), start.body[0], start.facing),
        (3, Cell::new(3, 5), Direction::Right)
    );
}

#[test]
fn a_maze_reads_alike_however_it_was_typed_or_pasted() {
    let room = ROOM.replace('.', " ");
    let doors = "###..###\n#......#\n...@....\n#......#\n#......#\n###..###";
    let round = "..####..\n.#....#.\n#..@...#\n#......#\n.#....#.\n..####..";
    let field = "........\n...@....\n........\n...##...\n........\n........";
    let blank = |grid: &str| {
        grid.replace('.', " ").lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    };
    let indent = |grid: &str, margin: &str| {
        format!("{margin}{}", grid.replace('\n', &format!("\n{margin}")))
    };

    for typed in [room.clone(), room.replace('@', " "), blank(doors), blank(round), field.into()] {
        for pasted in [
            indent(&typed, "        "),
            indent(&typed, "\t"),
            indent(&typed, "> "),
            indent(&typed, "\u{a0}\u{2003}"),
            typed.replace('\n', "\n\n"),
            typed.replace('\n', "\r\r\n"),
            indent(&typed.replace('\n', "\n\n"), "    "),
            typed.replace("...", "\u{2026}"),
            format!("name=Yard\n{typed}"),
            format!("# My yard\n\n```text\n{}\n```\nHave fun!", indent(&typed, "  ")),
            format!("start\n{}\nend", indent(&typed, "  ")),
        ] {
            assert_eq!(maze(&pasted), maze(&typed), "{pasted}");
        }
    }

    assert_eq!(maze(&room.replace('\n', "\n    ")), maze(&room));
    assert_eq!(maze(&format!("name=Yard\n{room}")).name(), "Yard");
    assert_eq!(maze(&format!("Name: Yard\n\n{room}")).name(), "Yard");
}

#[test]
fn an_open_maze_keeps_its_margin_and_its_empty_rows() {
    for grid in [
        "...#...#\n...#...#\n...#.@..\n.......#\n...#...#\n...#...#",
        "...######\n.........\n.....@...\n.........\n.........\n...######",
        "#.....#\n.......\n...@..#\n.......\n#.....#\n.......\n#.....#",
        "......#\n......#\n......#\n......#\n......#\n......#",
    ] {
        let typed: Vec<String> =
            grid.lines().map(|row| row.replace('.', " ").trim_end().into()).collect();
        assert_eq!(maze(&typed.join("\n")).to_string(), grid);
    }
}

#[test]
fn spaces_round_a_closed_maze_are_no_floor() {
    let door = "########\n#......#\n#..@....\n#......#\n#......#\n########";
    let round = "..####..\n.#....#.\n#..@...#\n#......#\n.#....#.\n..####..";

    for grid in [ROOM, &ROOM.replace('@', "."), door, &door.replace('@', "."), round] {
        let typed = grid.replace('.', " ");
        let padded = |text: &str| text.lines().map(|row| format!("{row:80}\n")).collect::<String>();

        for source in [
            typed.replacen('\n', "     \n", 1),
            padded(&typed),
            padded(&format!("name=X\n\n{typed}")),
            padded(&format!("start\n\n{typed}\n\n\nend")),
            padded(&typed.replace('\n', "\n\n")),
            format!("> \n> {} \n> ", typed.replace('\n', "  \n> ")),
        ] {
            assert_eq!(maze(&source).to_string(), grid, "{source}");
        }
    }
}

#[test]
fn spaces_that_are_floor_on_purpose_stay() {
    for grid in [
        "..........\n..#...#...\n....@.....\n..#...#...\n..........\n..........",
        "..........\n..######..\n..#....#..\n..#.@.....\n..#....#..\n..#....#..\n..######..\n..........",
        "######\n#....#\n#.@..#\n#....#\n#....#\n##..##\n......\n......",
    ] {
        assert_eq!(maze(&grid.replace('.', " ")).to_string(), grid);
    }
}

#[test]
fn dashes_are_floor_unless_they_set_a_drawing_off() {
    let dashed = ROOM.replace('.', "-");
    let field = "------\n-@----\n------\n---#--\n------\n------";

    assert_eq!(maze(field).to_string(), field.replace('-', "."));
    assert_eq!(maze(&"-------\n".repeat(6)).size(), Size::new(7, 6));

    for source in [
        dashed.clone(),
        format!("My maze\n--------\n{ROOM}\n--------"),
        format!("# ------\n{ROOM}"),
        format!("---\n{dashed}\n\n-- \nSent from a phone"),
    ] {
        assert_eq!(maze(&source).to_string(), ROOM, "{source}");
    }
}

#[test]
fn a_nibbles_level_with_an_open_edge_is_played_with_wrap() {
    let nibbles = |grid: &str| maze(&grid.replace('#', "\u{2503}").replace('@', "\u{25b6}"));
    let halves = format!(".@..#...\n{}", "....#...\n".repeat(5));
    let open_cells = |maze| Setup::of_maze(maze).validate().unwrap().rules().board.open_count();

    assert_eq!((open_cells(nibbles(&halves)), open_cells(maze(&halves))), (42, 24));
    assert_eq!(nibbles(&halves).survey().sealed, []);
    assert!(!nibbles(ROOM).wraps() && !maze(&halves.replace('#', "\u{2503}")).wraps());
    assert!(maze(&nibbles(&halves).write_over("").unwrap()).wraps());

    let custom = Setup { twists: [Twist::Bonus].into(), ..Setup::default() };
    let chosen = custom.clone().with_maze(Some(nibbles(&halves)));
    assert_eq!(chosen.twists, [Twist::Wrap, Twist::Bonus].into());
    assert_eq!(chosen.with_maze(None), custom);

    let by_choice = Setup { twists: [Twist::Wrap].into(), ..Setup::of_maze(maze(ROOM)) };
    assert_eq!(by_choice.with_maze(Some(maze(&halves))).twists, [Twist::Wrap].into());
}

#[test]
fn a_fault_in_a_pasted_maze_is_told_by_its_place_in_the_file() {
    let pasted = format!("name=x\n    {}", ROOM.replace("@.", "@x").replace('\n', "\n\n    "));
    assert!(refusal(&pasted).starts_with("line 6, column 9: unknown character 'x'"));
}

#[test]
fn other_games_mazes_open_as_ours() {
    let ours = "########\n#......#\n#..@...#\n#...#..#\n#......#\n########";
    let nibbles = "\u{250f}\u{2501}\u{2501}\u{2501}\u{2501}\u{2501}\u{2501}\u{2513}
\u{2503}S+.r..\u{2503}
\u{2503}..\u{25b6}...\u{2503}
\u{2503}...\u{254b}..\u{2503}
\u{2503}.\u{25b2}..R.\u{2503}
\u{2517}\u{2501}\u{2501}\u{2501}\u{2501}\u{2501}\u{2501}\u{251b}";
    let quoted = format!("name=Pen\r\n> {}", nibbles.replace('\n', "\r\n> "));

    for theirs in
        [nibbles, &quoted, &ours.replace('@', "S"), &ours.replace('@', "s").replace('.', " ")]
    {
        assert_eq!(Maze::parse(theirs, "").unwrap().to_string(), ours);
    }
}

#[test]
fn a_survey_finds_what_is_sealed_the_dead_ends_and_the_gaps() {
    let maze = Maze::parse(".@.#...\n.......\n...#...\n.######\n##.....\n##.....", "").unwrap();
    let survey = maze.survey();

    assert_eq!((survey.sealed.len(), survey.dead_ends), (10, vec![Cell::new(3, 0)]));
    assert_eq!(survey.gaps, [2, 3, 4].map(|column| Cell::new(1, column)));
}

/// Score tables know a built-in maze by its shape.
#[test]
fn the_first_twelve_mazes_are_pinned() {
    let grids: String = levels::built_in().take(12).map(|maze| maze.to_string()).collect();
    let fingerprint =
        grids.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(fingerprint, 10_703_917_027_084_318_577);
}
