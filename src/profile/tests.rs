use super::*;
use crate::game::Millis;
use crate::replay::{Run, RunId};
use crate::setup::{Plan, Seeding};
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
