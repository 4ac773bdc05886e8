use super::*;
use crate::game::{Direction, World};
use crate::pilot::testing::Careful;
use crate::pilot::{Pilot, Watchdog};
use crate::replay::Run;
use crate::setup::testing::{config, plan, turns};
use crate::setup::{Plan, levels};
use proptest::prelude::*;

fn run(plan: Plan, seed: u64) -> Run {
    Run::new(plan, seed, 0x9e37_79b9_7f4a_7c15.into(), "2027-01-01T10:00:00Z".parse().unwrap())
}

fn maze_code() -> String {
    Shared::Maze(levels::built_in().next().unwrap()).encode()
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn any_run_comes_back_whole_from_letters_and_figures(plan in plan(), seed: u64, turns in turns(60)) {
        let mut run = run(plan, seed);
        turns.into_iter().for_each(|turns| run.step(turns));
        let shared = Shared::Run(Box::new(run.replay()));

        prop_assert!(shared.encode().chars().all(|it| it.is_ascii_alphanumeric()));
        prop_assert_eq!(Shared::find(&shared.encode()), Ok(shared));
    }

    #[test]
    fn nonsense_with_a_good_checksum_is_refused(content in prop::collection::vec(0..12u8, 0..80)) {
        for kind in [CodeKind::Run, CodeKind::Maze, CodeKind::Puzzle] {
            prop_assert_eq!(Shared::find(&wrap(kind, &content)), Err(Error::Damaged));
        }
    }
}

#[test]
fn a_hundred_apples_fit_in_a_thousand_characters() {
    let length = |seed, steer: &mut dyn FnMut(&World) -> Option<Direction>| {
        let (mut run, mut watchdog) = (run(Plan::default(), seed), Watchdog::default());

        while run.game().world().solo().score() < 100 {
            run.step(watchdog.turns(run.game(), |world, _| steer(world)).unwrap());
        }
        Shared::Run(Box::new(run.replay())).encode().len()
    };

    for seed in u64::from(u32::MAX) - 3..u32::MAX.into() {
        let (mut pilot, mut person) = (Pilot::new(), Careful::default());
        let lengths =
            [length(seed, &mut |it| pilot.steer(it)), length(seed, &mut |it| person.steer(it))];
        assert!(lengths.iter().all(|&length| length <= 1000), "{lengths:?}");
    }
}

#[test]
fn a_code_is_found_amid_words_and_across_lines() {
    let code = maze_code();
    let lines: Vec<_> = code.as_bytes().chunks(7).map(|it| str::from_utf8(it).unwrap()).collect();

    for text in [
        format!("I made this in Iced Snake 2 days ago: {code} and it took 10 minutes"),
        format!("> try it\r\n> {}\r\nOK", lines.join("\r\n> ")),
        format!("`{}`", code.to_uppercase()),
        format!("{}... oops, again: {code}", &code[..40]),
    ] {
        assert_eq!(Shared::find(&text), Shared::find(&code), "{text}");
    }
    assert_eq!(Shared::find(&code).unwrap().into_maze().unwrap().name(), "Pillars");
    assert_eq!(Shared::find("Iced Snake 2 is a game"), Err(Error::Absent));
}

#[test]
fn what_is_invisible_and_what_mail_adds_do_not_matter() {
    let code = maze_code();
    let invisible = ["\u{2060}", "\u{200d}", "\u{feff}", "\u{200e}", "\u{fe0f}", "\u{3164} "];
    let mail = ["\n| ", "\n> > ", "\n: ", "\n  JD> ", "=\r\n", "=20\n=3E ", "\\\n", "!\n ", "\n+"];

    for mark in invisible.into_iter().chain(mail).chain([" ", "-\n", "=E2=80=8B"]) {
        for width in [1, 7, 40] {
            let lines = code.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap());
            let text = lines.collect::<Vec<_>>().join(mark);
            assert_eq!(Shared::find(&text).unwrap().encode(), code, "{text}");
        }
    }
}

#[test]
fn the_name_of_the_game_is_no_code() {
    for text in [
        "I play Iced Snake 1 more time",
        "I play Iced Snake 1",
        "iced-snake 1 round, and then all the others until 10",
        "Iced Snake 2 is the best game that I have played since 2020",
        "icedsnake1.replay",
    ] {
        assert_eq!((Shared::find(text), is_in(text)), (Err(Error::Absent), false), "{text}");

        let with_code = format!("{}{}", format!("{text}. ").repeat(20), maze_code());
        assert_eq!(Shared::find(&with_code).unwrap().encode(), maze_code());
    }
}

#[test]
fn of_several_codes_the_kind_that_is_asked_for_is_taken() {
    let (maze, run) =
        (maze_code(), Shared::Run(Box::new(run(Plan::default(), 1).replay())).encode());
    let find = |text: &str, kind| Shared::find_preferring(text, kind).map(|it| it.encode());

    for text in [format!("{run} {maze}"), format!("{maze}\n").repeat(20) + &run] {
        assert_eq!(find(&text, CodeKind::Run), Ok(run.clone()));
        assert_eq!(find(&text, CodeKind::Maze), Ok(maze.clone()));
    }
    assert_eq!(find(&run, CodeKind::Maze), Ok(run.clone()));
    assert_eq!(find(&format!("{maze} {}", &run[..30]), CodeKind::Run), Err(Error::Cut));
}

#[test]
fn a_maze_that_wraps_still_does_from_its_code() {
    for wraps in [false, true] {
        let maze = levels::built_in().next().unwrap().wrapping(wraps);
        let shared = Shared::find(&Shared::Maze(maze).encode()).unwrap();
        assert_eq!(shared.into_maze().unwrap().wraps(), wraps);
    }
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let code = maze_code();

    for at in PREFIX.len() + 1..code.len() {
        assert_eq!(Shared::find(&code[..at]), Err(Error::Cut));
        assert!(Shared::find(&[&code[..at], &code[at + 1..]].concat()).is_err());

        for other in ["a", "r", "7", "9", "\u{e9}"].into_iter().filter(|&it| it != &code[at..=at]) {
            assert!(Shared::find(&[&code[..at], other, &code[at + 1..]].concat()).is_err());
        }
    }
    assert_eq!(Shared::find(&code.replacen('1', "2", 1)), Err(Error::Newer(2)));
}

#[test]
fn a_code_that_unpacks_past_its_files_limit_is_refused() {
    for (kind, limit) in [
        (CodeKind::Maze, maze::LIMIT),
        (CodeKind::Puzzle, puzzle::LIMIT),
        (CodeKind::Run, Replay::LIMIT),
    ] {
        let code = wrap(kind, &vec![0; limit.bytes() as usize + 1]);
        assert_eq!(Shared::find(&code), Err(Error::TooLarge(limit)));
    }
}

#[test]
fn a_name_stays_plain_text() {
    let grid = levels::built_in().next().unwrap().to_string();
    let code = seal(CodeKind::Maze, &("\u{1b}[2J\u{202e}Yard\n", grid));
    assert_eq!(Shared::find(&code).unwrap().into_maze().unwrap().name(), "[2JYard");
}

#[test]
fn a_run_with_a_twist_of_a_later_release_is_called_newer() {
    let setup =
        crate::setup::Setup { twists: [crate::setup::Twist::Lasso].into(), ..Default::default() };
    let packed = super::run::Packed::of(&run(setup.validate().unwrap(), 1).replay());
    let mut content = postcard::to_allocvec(&packed).unwrap();

    let name = content.windows(5).position(|it| it == b"lasso").unwrap();
    content[name..name + 5].copy_from_slice(b"ghost");
    assert_eq!(Shared::find(&wrap(CodeKind::Run, &content)), Err(Error::NewerRules));
}
