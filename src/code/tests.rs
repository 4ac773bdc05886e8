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
        for kind in [Kind::Run, Kind::Maze] {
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
    for (kind, limit) in [(Kind::Maze, maze::LIMIT), (Kind::Run, Replay::LIMIT)] {
        let code = wrap(kind, &vec![0; limit.bytes() as usize + 1]);
        assert_eq!(Shared::find(&code), Err(Error::TooLarge(limit)));
    }
}

#[test]
fn a_name_stays_plain_text() {
    let grid = levels::built_in().next().unwrap().to_string();
    let code = seal(Kind::Maze, &("\u{1b}[2J\u{202e}Yard\n", grid));
    assert_eq!(Shared::find(&code).unwrap().into_maze().unwrap().name(), "[2JYard");
}
