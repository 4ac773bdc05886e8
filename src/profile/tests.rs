use super::*;
use crate::game::Millis;
use crate::replay::{Run, RunId};
use crate::setup::{Medal, Plan, Seeding, StageNumber};
use jiff::Timestamp;

fn classic() -> Setup {
    Setup::default().normalized()
}

fn run(id: u64) -> Run {
    Run::new(Plan::default(), 1, RunId::from(id), Timestamp::UNIX_EPOCH)
}

fn entry(id: u64, score: u32, ms: u64) -> Entry {
    Entry { score, ms: Millis(ms), ..Entry::of(&run(id)) }
}

fn score(setup: &Setup, id: u64, score: u32) -> Change {
    Change::Score(setup.clone(), entry(id, score, 0))
}

fn column(scores: &Scores) -> Vec<u32> {
    scores.table(&classic()).unwrap().entries.iter().map(|it| it.score).collect()
}

#[test]
fn runs_rank_by_score_then_time_then_contacts() {
    let mut scores = Scores::default();

    for (id, (score, ms, contacts)) in
        (0..).zip([(5, 9, 0), (5, 8, 1), (6, 99, 9), (5, 8, 0), (0, 1, 0)])
    {
        let entry = Entry { score, ms: Millis(ms), contacts, ..Entry::of(&run(id)) };
        scores.apply(&Change::Score(classic(), entry));
    }

    let ids: Vec<RunId> =
        scores.table(&classic()).unwrap().entries.iter().map(|it| it.id).collect();
    assert_eq!(ids, [2, 3, 1, 0].map(RunId::from));
}

#[test]
fn a_table_keeps_ten_runs_and_one_place_for_each() {
    let mut scores = Scores::default();
    (1..=12).for_each(|id| scores.apply(&score(&classic(), id, id as u32)));
    scores.apply(&score(&classic(), 12, 20));
    scores.apply(&score(&Setup { seeding: Seeding::Chosen(1), ..classic() }, 13, 99));

    assert_eq!(column(&scores), [20, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
}

#[test]
fn an_unfinished_run_pushes_out_no_run_that_it_only_ties() {
    let mut scores = Scores::default();
    (1..=10).for_each(|id| scores.apply(&Change::Score(classic(), entry(id, 5, 100))));
    let before = scores.clone();

    scores.apply(&Change::Interim(classic(), entry(11, 5, 50)));
    scores.apply(&Change::Score(classic(), entry(11, 5, 150)));
    assert_eq!(scores, before);
}

#[test]
fn of_two_unfinished_leaders_the_one_that_ends_sooner_has_its_splits() {
    let mut scores = Scores::default();
    scores.apply(&Change::Interim(classic(), entry(1, 5, 10)));
    scores.apply(&Change::Score(classic(), entry(2, 5, 20)));
    scores.apply(&Change::Score(classic(), entry(1, 5, 30)));

    assert_eq!(scores.best(&classic()), Some(&entry(2, 5, 20)));
}

#[test]
fn a_run_that_is_played_again_from_a_save_keeps_the_score_that_it_had() {
    let mut scores = Scores::default();
    scores.apply(&Change::Interim(classic(), entry(1, 9, 10)));
    scores.apply(&Change::Score(classic(), entry(1, 8, 20)));
    assert_eq!(column(&scores), [9]);
}

#[test]
fn a_finish_opens_the_next_two_stages_and_only_a_faster_one_replaces_it() {
    let stage = |number: u8| StageNumber::try_from(number).unwrap();
    let open =
        |scores: &Scores| StageNumber::all().filter(|&it| scores.medals().is_open(it)).count();
    let (mut scores, silver) = (Scores::default(), stage(1).stage().course.silver.0);

    scores.apply(&Change::Stage(stage(2), entry(1, 9, 1)));
    assert_eq!(open(&scores), 1);

    for (id, ms) in [(2, silver + 1), (3, silver), (4, silver + 500)] {
        scores.apply(&Change::Stage(stage(1), entry(id, 9, ms)));
    }
    assert_eq!((open(&scores), scores.medals().of_stage(stage(1))), (3, Some(Medal::Silver)));
    assert!(scores.replays_to_keep().map(|(id, _)| id).eq([RunId::from(3)]));

    scores.apply(&Change::Stage(stage(3), entry(5, 9, 1)));
    assert_eq!((open(&scores), scores.medals().next_stage()), (5, stage(4)));
}

#[test]
fn a_streak_takes_a_medal_on_each_day_itself() {
    let day = |day| jiff::civil::date(2027, 3, day);
    let mut scores = Scores::default();

    for (date, foods, on_time) in
        [(1, 50, true), (2, 30, false), (3, 10, true), (3, 25, false), (4, 24, true)]
    {
        scores.apply(&Change::Daily(
            day(date),
            Day { medal: Medal::of_foods(foods).unwrap(), on_time },
        ));
    }

    let medals = scores.medals();
    assert_eq!([1, 2, 3, 4, 5, 6].map(|it| medals.streak(day(it))), [1, 1, 1, 2, 2, 0]);
    assert_eq!(
        [1, 2, 3, 4].map(|it| medals.of_day(day(it)).unwrap()),
        [Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze]
    );
}

#[test]
fn of_two_first_tries_the_earlier_stands() {
    let day = jiff::civil::date(2027, 1, 1);
    let tried = |id: u64, foods| {
        let began = jiff::Timestamp::from_second(id as i64).unwrap();
        Change::Try(
            day,
            Tries {
                first_run: id.into(),
                began,
                first: Some(foods),
                first_time: None,
                best: foods,
            },
        )
    };
    let after = |changes: &[Change]| {
        let mut scores = Scores::default();
        changes.iter().for_each(|change| scores.apply(change));
        scores
    };

    let (mut one, mut other) = (after(&[tried(1, 2), tried(1, 4)]), after(&[tried(2, 9)]));
    one.absorb(&other);
    other.absorb(&one);
    assert_eq!(one, other);
    assert_eq!(one.medals().tries(day).map(|it| (it.first, it.best)), Some((Some(4), 9)));
}
