use super::*;

#[test]
fn pruning_keeps_the_tables_the_latest_fifty_and_what_is_not_ours() {
    let (_folder, home) = home();
    let mut store = store(&home);
    let path = |id| home.replay(RunId::from(id), Timestamp::UNIX_EPOCH);
    let seeded = Setup { seeding: Seeding::Chosen(1), ..classic() };

    replays::write(&home, &run(999).replay()).unwrap();
    store.record([
        score(&classic(), 1, 5),
        score(&classic(), 2, 4),
        score(&seeded, 3, 9),
        score(&seeded, 4, 8),
    ]);
    (1..=60).for_each(|id| store.save_replay(&run(id).replay()));

    let kept: Vec<u64> = (1..=999).filter(|&id| path(id).exists()).collect();
    assert_eq!(kept, [1, 2, 3].into_iter().chain(11..=60).chain([999]).collect::<Vec<_>>());
    assert_eq!(verified(&path(1)).replay(), &run(1).replay());
}

/// Ten records, runs 1 to 10, and then fifty runs that scored nothing.
fn play_sixty(home: &Home) {
    play_more(home, 1..11, 5);
    play_more(home, 11..61, 0);
}

fn play_more(home: &Home, ids: std::ops::Range<u64>, points: u32) {
    let mut store = store(home);
    store.scores();

    for id in ids {
        store
            .write([Write::Replay(run(id).replay()), Write::Scores(score(&classic(), id, points))]);
    }
}

fn is_kept(home: &Home, id: u64) -> bool {
    home.replay(id.into(), Timestamp::UNIX_EPOCH).exists()
}

/// What the first release wrote, which listed the records too.
fn write_old_ledger(home: &Home) {
    let written: Vec<_> = (1..=60).map(|id| (RunId::from(id), Timestamp::UNIX_EPOCH)).collect();
    let ledger =
        serde_json::json!({"format": "iced-snake ledger", "version": 1, "written": written});
    fs::write(home.replays().join("ledger.json"), ledger.to_string()).unwrap();
}

#[test]
fn no_record_is_pruned_on_the_word_of_damaged_or_missing_tables() {
    let cut: fn(&Home) = |home| {
        let bytes = fs::read(home.scores()).unwrap();
        fs::write(home.scores(), &bytes[..bytes.len() - 3]).unwrap();
    };
    let remove: fn(&Home) = |home| fs::remove_file(home.scores()).unwrap();

    for (harm, is_ledger_old) in [(cut, false), (cut, true), (remove, false), (remove, true)] {
        let (_folder, home) = home();
        play_sixty(&home);
        if is_ledger_old {
            write_old_ledger(&home);
        }

        harm(&home);
        play_more(&home, 100..101, 1);
        play_more(&home, 101..170, 1);
        assert!((1..=10).all(|id| is_kept(&home, id)));
    }
}

#[test]
fn an_old_ledger_is_taken_over_if_the_tables_are_whole() {
    let (_folder, home) = home();
    play_sixty(&home);
    write_old_ledger(&home);

    play_more(&home, 100..102, 0);
    assert!((1..=60).all(|id| is_kept(&home, id) != [11, 12].contains(&id)));
}

#[test]
fn a_run_that_is_pushed_out_of_its_table_is_pruned_in_its_turn() {
    let (_folder, home) = home();
    play_sixty(&home);

    play_more(&home, 100..101, 9);
    assert!(is_kept(&home, 10));
    play_more(&home, 101..151, 0);
    assert!(is_kept(&home, 9) && !is_kept(&home, 10));
}
