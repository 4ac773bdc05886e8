use super::*;
use crate::game::Terrain;
use jiff::ToSpan;
use jiff::civil::date;
use std::collections::{BTreeSet, HashSet};

fn days(count: usize) -> Vec<Date> {
    date(2027, 1, 1).series(1.day()).take(count).collect()
}

#[test]
fn every_maze_of_a_year_is_new_symmetric_and_sound() {
    let mut seen = HashSet::new();

    for day in days(396) {
        let plan = Setup::daily(day).validate().unwrap();
        let maze = plan.setup().maze.clone().unwrap();
        let (size, mut board) = (maze.size(), maze.board());
        board.close_dead_ends(plan.rules().starts[0].body[0]);

        assert!(size.width.max(size.height) <= 17 && maze.walls().count() >= 4, "{day}");
        assert!(maze.walls().all(|cell| maze.is_wall(size.mirror(cell))), "{day}");
        assert!(size.cells().all(|cell| board.terrain(cell) != Terrain::Closed), "{day}");
        assert!(board.gaps().is_empty() && seen.insert(maze), "{day}");
    }
}

#[test]
fn any_five_weeks_have_every_twist_but_peaceful_and_only_sundays_have_two() {
    let dailies = Vec::from_iter(days(500).into_iter().map(Daily::of));

    for weeks in dailies.windows(35) {
        let twists = BTreeSet::from_iter(weeks.iter().flat_map(|daily| daily.twists));
        assert!(twists.len() == Twist::VARIANTS.len() - 1 && !twists.contains(&Twist::Peaceful));
        assert!(weeks[0].place != weeks[1].place && weeks[0].family != weeks[1].family);
        assert_eq!(
            weeks[0].twists.len() == 2,
            weeks[0].date.weekday() == jiff::civil::Weekday::Sunday
        );
    }
}

#[test]
fn the_first_and_the_last_date_have_a_game() {
    for day in [Date::MIN, Date::MAX] {
        assert_eq!(Setup::daily(day).validate().unwrap().setup().daily_date(), Some(day));
    }
}

#[test]
fn a_link_is_found_with_or_without_its_site() {
    let day = date(2027, 1, 20);

    for text in [format!("See https://example.org/{}!", link(day)), link(day)[1..].into()] {
        assert_eq!(linked_in(&text), Some(day));
    }
    assert_eq!(
        ["#daily-2027-02-30", "#daily-20\u{e9}7-01-2\u{e9}", "my daily-2027-01-20"].map(linked_in),
        [None; 3]
    );
}

/// A date keeps its game, so if this fails, mend the code.
#[test]
fn the_pinned_dates_have_the_games_that_they_had() {
    let dates = date(2025, 12, 30).series(97.days()).take(60);
    let games = dates.map(|day| {
        let plan = Setup::daily(day).validate().unwrap();
        let (setup, game) = (plan.setup(), plan.game(seed(day)));
        let things = game.world().things().map(|(cell, _)| cell);
        let cells = game.world().foods().map(|food| food.cell).chain(things);
        let cells = Vec::from_iter(cells.chain([game.world().solo().head()]).map(<[i32; 2]>::from));

        let maze = setup.maze.as_ref().unwrap();
        format!(
            "{} in the {}, with food and head on {cells:?}\n{maze}\n",
            setup.name(),
            Daily::of(day).place
        )
    });
    assert_eq!(String::from_iter(games), include_str!("../../../tests/compat/4/dailies.txt"));
}
