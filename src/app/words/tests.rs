use super::*;
use crate::app::language::testing::{language, speak};
use crate::puzzle::BuiltIn;
use crate::setup::{Chapter, StageNumber};
use jiff::civil::date;
use strum::VariantArray;

#[test]
fn in_english_stages_and_mazes_are_named_as_on_the_command_line() {
    let find = |name: String| language::find(&name).unwrap_or_default();

    for stage in StageNumber::all().map(StageNumber::stage) {
        assert_eq!(find(format!("stage-{}", stage.number)), stage.name);
        assert_eq!(find(format!("stage-{}-idea", stage.number)), stage.idea);
    }
    for &chapter in Chapter::VARIANTS {
        assert_eq!(journey::chapter(chapter), chapter.name());
    }
    for BuiltIn { number, puzzle, idea, .. } in BuiltIn::all() {
        assert_eq!(find(format!("puzzle-{number}")), puzzle.name());
        assert_eq!(find(format!("puzzle-{number}-idea")), idea);
    }
    for maze in levels::built_in() {
        assert_eq!(find(format!("maze-{}", maze.name().to_lowercase())), maze.name());
    }
    for family in crate::setup::daily::Family::VARIANTS {
        assert_ne!(find(format!("maze-{}-place", family.to_string().to_lowercase())), "");
    }
}

#[test]
fn what_comes_with_the_game_is_translated_and_a_player_s_maze_is_not() {
    speak(language("de", "maze-pillars = Säulen\nstage-1 = Anbiss\nchapter-1 = Der Garten"));
    let pillars = levels::built_in().next().unwrap();
    let own = Maze::parse(&levels::built_in().nth(1).unwrap().to_string(), "Pillars").unwrap();

    assert_eq!([maze(&pillars), maze(&own)], ["Säulen", "Pillars"]);
    assert_eq!(
        [stage(StageNumber::FIRST.stage()).0, journey::chapter(Chapter::Garden)],
        ["Anbiss", "Der Garten"]
    );
}

#[test]
fn dates_and_numbers_are_written_as_the_language_writes_them() {
    let day = date(2027, 1, 6);
    let written = || {
        let dates = [dates::moment(day.at(9, 5, 0, 0)), dates::day_of_week(day), dates::month(day)];
        format!("{} | {} | {}", dates.join(" | "), time(Millis(67_450)), decimal(0.25))
    };
    assert_eq!(written(), "2027-01-06 09:05 | Wed 6 Jan | Jan 2027 | 1:07.4 | 0.25");

    speak(language(
        "de",
        "date-numeric = { $day }.{ $month }.{ $year }\ndate-day = { $day }. { $month }\n\
        stopwatch = { $minutes }:{ $seconds },{ $tenths }\ndecimal = { $whole },{ $fraction }",
    ));
    assert_eq!(written(), "06.01.2027 09:05 | Wed 6. Jan | Jan 2027 | 1:07,4 | 0,25");
}

#[test]
fn a_seed_keeps_every_figure() {
    let setup = Setup { seeding: Seeding::Chosen(u64::MAX), ..Setup::default() };
    assert_eq!(table(&setup), setup.name());
}
