use super::*;
use crate::job::finish;
use crate::puzzle::{BuiltIn, Hint, Number, Set};
use rand::prelude::*;
use strum::VariantArray;

/// Whether any way of always taking a shortest path to a nearest apple finishes in `moves`.
fn nearest_apple_can_finish(start: &Position, moves: usize) -> bool {
    let (mut seen, mut to_try) = (BTreeSet::new(), vec![(start.clone(), moves)]);

    while let Some((position, left)) = to_try.pop() {
        if position.is_solved() {
            return true;
        }
        if seen.insert((key(&position), left))
            && let Some((moves, meals)) = nearest(&position, |it| it.apples != position.apples)
            && moves + position.apples.len() - 1 <= left
        {
            to_try.extend(meals.into_iter().map(|meal| (meal, left - moves)));
        }
    }
    false
}

#[test]
fn every_par_is_proved() {
    for BuiltIn { puzzle, par, .. } in BuiltIn::all() {
        assert_eq!(finish(puzzle.solve()).par(), Some(*par), "{}", puzzle.name());
    }
}

#[test]
fn in_thirty_the_nearest_apple_misses_par_however_ties_are_broken() {
    let misses = |it: &&BuiltIn| !nearest_apple_can_finish(it.puzzle.start(), it.par);
    let count = BuiltIn::all().filter(misses).count();

    assert!(count >= 30, "{count}");
    assert!(!misses(&Set::Wrap.numbers().next().unwrap().built_in()));
}

#[test]
fn each_set_has_ten_that_go_from_short_to_long() {
    for &set in Set::VARIANTS {
        let puzzles: Vec<_> = set.numbers().map(Number::built_in).collect();
        let pars: Vec<_> = puzzles.iter().map(|it| it.par).collect();

        assert!(pars.len() == 10 && pars[0] <= 10 && pars[9] >= 40, "{pars:?}");
        assert!(puzzles.iter().all(|it| it.puzzle.maze().wraps() == (set == Set::Wrap)));
    }
}

#[test]
fn names_are_short_and_distinct_and_ideas_fit_on_a_line() {
    let names: BTreeSet<_> = BuiltIn::all().map(|it| it.puzzle.name()).collect();

    assert_eq!(names.len(), 40);
    assert!(names.iter().all(|name| (1..=18).contains(&name.len())));
    assert!(BuiltIn::all().all(|it| (1..=60).contains(&it.idea.len())));
}

#[test]
fn only_the_numbers_of_puzzles_are_read() {
    let read = |text| serde_json::from_str::<Number>(text).ok().map(u8::from);
    assert_eq!(["0", "1", "40", "41"].map(read), [None, Some(1), Some(40), None]);
}

#[test]
fn after_random_play_a_hint_is_exact_and_leads_on() {
    let mut dice = StdRng::seed_from_u64(1);

    for BuiltIn { puzzle, par, .. } in BuiltIn::all() {
        let mut moves = puzzle.wander(*par, &mut dice);
        let mut hint = finish(puzzle.hint(&moves));

        if let Hint::Undo(count) = hint {
            moves.truncate(moves.len() - count);
            hint = finish(puzzle.hint(&moves));
        }
        assert!(
            matches!(hint, Hint::Move { left, .. } if moves.len() + left >= *par),
            "{}: {hint:?}",
            puzzle.name()
        );
    }
}
