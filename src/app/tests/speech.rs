//! What is said to someone who cannot see the screen, and what is shown to someone who sees it poorly.

use super::*;
use crate::game::{Cell, Direction};
use crate::profile::{Settings, Zoom};
use crate::puzzle::BuiltIn;
use std::collections::{BTreeSet, VecDeque};

fn speech(rig: &Rig) -> String {
    rig.screen().speech(rig.app.context())
}

#[test]
fn cards_results_and_the_focus_are_spoken_and_play_is_not() {
    let mut rig = Rig::of(Rig::one_apple());
    assert!(speech(&rig).contains("Ready") && speech(&rig).contains("Play: Space"));

    rig.keys("Space");
    for _ in 0..10 {
        assert_eq!(speech(rig.wait(STEP)), "");
    }
    assert!(speech(rig.wait(400)).contains("Game over\nScore 1"), "{}", speech(&rig));
    assert!(speech(rig.keys("+")).contains("Turning down would have saved you"));
    assert!(speech(rig.keys("Esc Esc Down")).starts_with("Menu\nArcade"));
}

/// What a listener has made of the words.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Imagined {
    snake: VecDeque<Cell>,
    apples: BTreeSet<Cell>,
}

fn numbers(sentence: &str) -> Vec<i32> {
    sentence.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

#[test]
fn a_puzzle_is_solved_from_its_words_alone() {
    for index in [0, 30] {
        let mut rig = Rig::plain();
        puzzles::open(&mut rig, &BuiltIn::all().nth(index).unwrap().puzzle);
        assert!(rig.title().ends_with("V tells the board"));

        let told = rig.keys("v").title();
        let said = |words: &'static str| told.split(" | ").filter(move |it| it.contains(words));
        let cells = |words| -> BTreeSet<Cell> {
            let rows = said(words).map(numbers);
            rows.flat_map(|it| {
                Vec::from_iter(it[1..].iter().map(|&column| Cell::new(it[0], column)))
            })
            .collect()
        };
        let (size, head) =
            (numbers(said("Rows ").next().unwrap()), numbers(said("Head in").next().unwrap()));
        let (walls, wraps) = (cells("has walls"), told.contains("The edges join"));
        let next = |cell: Cell, way| {
            let plain = cell.toward(way);
            let joined = Cell::new(
                (plain.row - 1).rem_euclid(size[1]) + 1,
                (plain.column - 1).rem_euclid(size[3]) + 1,
            );
            Some(joined).filter(|it| (wraps || *it == plain) && !walls.contains(it))
        };

        let mut snake = VecDeque::from([Cell::new(head[0], head[1])]);
        for word in said("the body goes").next().unwrap().split([' ', ',']) {
            let way = Direction::ALL.into_iter().find(|&it| words::way(it) == word);
            snake.extend(way.map(|way| next(snake[snake.len() - 1], way).unwrap()));
        }

        let after = |position: &Imagined, way| {
            let (mut position, head) = (position.clone(), next(position.snake[0], way)?);
            let is_backward = head == position.snake[1];
            if !position.apples.remove(&head) {
                position.snake.pop_back();
            }
            let is_free = !is_backward && !position.snake.contains(&head);
            position.snake.push_front(head);
            is_free.then_some(position)
        };
        let mut position = Imagined { snake, apples: cells("has apples") };
        let (mut open, mut seen) =
            (VecDeque::from([(position.clone(), Vec::new())]), BTreeSet::new());
        while !open[0].0.apples.is_empty() {
            let (position, moves) = open.pop_front().unwrap();
            for way in Direction::ALL {
                let new = after(&position, way).filter(|it| seen.insert(it.clone()));
                open.extend(new.map(|it| (it, [&moves[..], &[way]].concat())));
            }
        }

        for &way in &open[0].1 {
            let (before, name) = (rig.title(), words::direction(way));
            let moved = after(&position, way).unwrap();
            let (eats, Cell { row, column }) = (moved.apples != position.apples, moved.snake[0]);
            assert!(
                before.contains(&format!("{name}: {}", if eats { "apple" } else { "free" })),
                "{before}"
            );

            puzzles::press(&mut rig, &[way]);
            position = moved;
            if !position.apples.is_empty() {
                assert!(rig.title().contains(&format!("Head in row {row}, column {column} |")));
                assert_eq!(rig.title().contains("Ate an apple"), eats);
            }
        }
        assert!(rig.title().ends_with("Perfect!"), "{}", rig.title());
    }
}

#[test]
fn a_blocked_move_and_a_hint_are_told() {
    let mut rig = sharing::pasted(puzzles::FORK);
    assert!(
        rig.keys("Up").title().contains("That way is blocked | Head in row 3, column 3 | Up: wall")
    );
    assert!(rig.keys("Tab").title().ends_with("down."), "{}", rig.title());
}

#[test]
fn everything_grows_as_far_as_the_window_holds_it_and_nothing_is_cut() {
    let mut found = Vec::new();

    for (scene, mut rig) in languages::scenes() {
        rig.send(Message::Perform(Action::SetSettings(Box::new(Settings {
            zoom: Zoom::Largest,
            ..rig.settings().clone()
        }))));

        for (size, zoom) in [
            (Size::new(900.0, 990.0), 1.87),
            (Size::new(1920.0, 1080.0), 2.27),
            (snapshots::SMALL, 0.75),
        ] {
            rig.resize(size, 1.0);
            assert!((rig.app.window.ui().zoom - zoom).abs() < 0.01, "{}", rig.app.window.ui().zoom);
            let faults = survey::of(&rig, &rig.renderer()).faults_of_texts(7.0);
            found.extend(faults.iter().map(|fault| format!("{scene}, {size:?}: {fault}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
