//! Picking, solving and drawing puzzles.

use super::editor::drag;
use super::steering::Pointer;
use super::*;
use crate::app::screen::Route;
use crate::game::{Cell, Direction};
use crate::job;
use crate::profile::{Mark, Solved};
use crate::puzzle::{Answer, BuiltIn, Number, Puzzle};
use iced::widget::Id;
use std::fs;
use std::path::PathBuf;

/// The apple in the dead end has to be the last. Its par is 5: `DRRUU`.
pub const FORK: &str = "name=Fork\nbody=L\n\n######\n####*#\n#.@..#\n#..*.#\n#....#\n######";

pub fn list(mut rig: Rig) -> Rig {
    rig.keys("Esc").click("Puzzles");
    rig
}

pub fn open(rig: &mut Rig, puzzle: &Puzzle) {
    rig.perform(|_| vec![Action::open(Route::puzzle(puzzle.clone()))]);
}

fn solution(puzzle: &Puzzle) -> Vec<Direction> {
    let Answer::Solved(moves) = job::finish(puzzle.solve()) else { panic!("it has no solution") };
    moves
}

/// All in one burst, with no frame between them.
pub fn press(rig: &mut Rig, moves: &[Direction]) {
    rig.keys(&Vec::from_iter(moves.iter().map(|way| format!("{way:?}"))).join(" "));
}

pub fn solve(rig: &mut Rig, index: usize) {
    let puzzle = &BuiltIn::all().nth(index).unwrap().puzzle;
    open(rig, puzzle);
    press(rig, &solution(puzzle));
    rig.wait(500);
}

fn on_fork() -> Rig {
    sharing::pasted(FORK)
}

fn position(rig: &Rig) -> (u64, Cell) {
    (game(rig).steps(), game(rig).world().solo().head())
}

fn game(rig: &Rig) -> &crate::game::Game {
    let Screen::Puzzle(solving) = rig.screen() else { panic!("{} shows", rig.title()) };
    solving.game()
}

fn earned(rig: &Rig, index: usize) -> Option<Solved> {
    rig.profile().scores.marks().of(BuiltIn::all().nth(index).unwrap().number)
}

#[test]
fn the_engine_plays_every_solution_and_wins_on_its_last_move() {
    for BuiltIn { puzzle, par, .. } in BuiltIn::all() {
        let game = puzzle.game_after(&solution(puzzle));
        assert!(
            game.outcome() == Some(crate::game::Outcome::Won) && game.steps() == *par as u64,
            "{}",
            puzzle.name()
        );
    }
}

#[test]
fn the_list_moves_on_past_what_has_just_been_solved() {
    let mut rig = list(Rig::plain());
    rig.keys("Down Down Space Esc");
    assert!(rig.title().contains("11. Ring"));

    for index in [10, 11] {
        press(rig.keys("Space"), &solution(&BuiltIn::all().nth(index).unwrap().puzzle));
        rig.wait(500);
    }
    assert_eq!(rig.keys("Esc").title(), "Puzzles | 13. Basket: Open");
}

#[test]
fn nothing_moves_by_itself_and_what_would_kill_is_refused() {
    let mut rig = on_fork();
    assert_eq!(rig.title(), "Puzzle | Ready | Fork | Moves 0 | Par 5 | V tells the board");

    // Backward, into a wall, and keys that would start another game.
    assert_eq!(position(rig.keys("Left Up Space p").wait(5000)), (0, Cell::new(2, 2)));
    assert_eq!(position(rig.keys("Right Right Right").wait(5000)), (2, Cell::new(2, 4)));
    assert!(rig.frame_delay().is_none() && rig.profile().scores.tables().is_empty());

    rig.keys("Up");
    assert!(rig.shows("No move is left. Undo, or restart.") && rig.frame_delay().is_some());
}

#[test]
fn par_earns_a_star_and_next_leads_on_without_piling_up() {
    let mut rig = list(Rig::plain());
    let first = BuiltIn::all().next().unwrap();
    press(rig.keys("Space"), &solution(&first.puzzle));

    assert!(rig.wait(500).shows("Perfect!") && rig.title().starts_with("Puzzle | You win"));
    assert!(rig.keys("Space").title().starts_with("Puzzle | Ready | 2. "));
    assert_eq!(rig.keys("Esc Left").title(), "Puzzles | 1. First Fork: Star");

    let rig = rig.relaunch(Opening::AsLeft);
    assert_eq!(earned(&rig, 0), Some(Solved { moves: first.par, mark: Mark::Star }));
    assert!(rig.profile().state.puzzles.is_empty());
}

#[test]
fn a_hint_costs_the_star_until_a_restart_even_across_a_launch() {
    let (mut rig, puzzle) = (Rig::plain(), &BuiltIn::all().next().unwrap().puzzle);
    open(&mut rig, puzzle);
    rig.keys("Tab");

    let mut rig = rig.relaunch(Opening::AsLeft);
    solve(&mut rig, 0);
    assert!(rig.shows("Solved!") && earned(&rig, 0).unwrap().mark == Mark::Tick);

    press(rig.keys("r"), &solution(puzzle));
    assert_eq!(earned(&rig, 0).unwrap().mark, Mark::Star);
}

#[test]
fn a_hint_gives_the_next_move_or_the_moves_to_undo() {
    let mut rig = on_fork();
    assert!(rig.keys("Right Right Up Tab").shows("It cannot be solved from here. Undo 1 move."));
    assert!(rig.keys("x Tab").shows("Go down. Par is out of reach from here."));
    assert!(rig.keys("r Down Tab").shows("Go right."));
    assert!(!rig.keys("Right").shows("Go right."));
}

#[test]
fn a_hint_that_comes_after_the_snake_has_moved_is_dropped() {
    let mut rig = on_fork();
    rig.delay_replies();
    assert!(rig.keys("Down Tab").shows("Thinking\u{2026}"));

    rig.keys("Right Right Tab").deliver_replies();
    assert!(rig.shows("Go up."));
}

#[test]
fn every_move_can_be_undone_and_so_can_a_restart() {
    let mut rig = on_fork();
    rig.keys("Down Right Down Left");
    assert_eq!(position(rig.keys("r x")), (4, Cell::new(4, 2)));

    rig.keys("x Ctrl+z x x x");
    assert_eq!(position(&rig), (0, Cell::new(2, 2)));
    assert!(game(&rig).world().foods().count() == 2 && rig.title().starts_with("Puzzle | Ready"));
}

#[test]
fn a_half_played_puzzle_is_there_on_return_even_one_that_was_pasted() {
    let mut rig = on_fork();
    rig.keys("Down Right Esc");

    let mut rig = list(rig.relaunch(Opening::AsLeft));
    assert_eq!(position(rig.keys("Space")), (2, Cell::new(3, 3)));
    assert_eq!(position(rig.keys("x")), (1, Cell::new(3, 2)));
}

#[test]
fn a_tap_and_a_swipe_each_make_one_move() {
    let mut rig = on_fork();
    let middle = rig.view().find(Id::new("board")).unwrap().bounds().center();

    rig.point(&Pointer::Finger.stroke(&[(middle.x - 40.0, middle.y + 120.0)]));
    assert_eq!(position(&rig), (1, Cell::new(3, 2)));
    rig.point(&Pointer::Finger.stroke(&[(100.0, 300.0), (150.0, 300.0), (250.0, 300.0)]));
    assert_eq!(position(&rig), (2, Cell::new(3, 3)));
}

#[test]
fn three_of_each_set_are_always_open_and_two_windows_keep_each_others_marks() {
    let mut one = Rig::plain();
    let mut other = Rig::open_in(PathBuf::from(one.path()), Opening::AsLeft);
    solve(&mut one, 1);
    solve(&mut other, 2);

    let rig = one.relaunch(Opening::AsLeft);
    let open = Number::all().filter(|&it| rig.profile().scores.marks().is_open(it)).map(u8::from);
    assert_eq!(Vec::from_iter(open), [1, 2, 3, 4, 5, 11, 12, 13, 21, 22, 23, 31, 32, 33]);

    let mut rig = list(rig);
    rig.keys("Down Space");
    assert_eq!(rig.title(), "Puzzles | 6. Ladder: Locked");
}

/// The editor, with a snake of four and two apples.
pub fn drawn() -> Rig {
    let mut rig = list(Rig::plain());
    rig.click("Yours").keys("Space");
    drag(&mut rig, &[(1, 1), (1, 5)]);

    drag(rig.click("Snake"), &[(4, 4), (4, 2), (4, 1), (4, 2), (5, 2)]);
    assert!(rig.shows("Place an apple."));
    drag(rig.click("Apple"), &[(0, 3), (0, 4)]);
    rig
}

#[test]
fn a_puzzle_is_drawn_proved_tried_saved_and_sent() {
    let mut rig = drawn();
    assert!(rig.shows("Par 9"));
    assert!(rig.keys("g Up").title().starts_with("Puzzle | Playing | My puzzle | Moves 1 | Par 9"));
    rig.keys("Esc Ctrl+s");

    let file = fs::read_to_string(rig.home().levels().join("my-puzzle.txt")).unwrap();
    let saved = Puzzle::parse(&file, "").unwrap();
    assert!(file.contains("body=LLD") && saved.apples().eq([Cell::new(0, 3), Cell::new(0, 4)]));
    assert!(rig.profile().state.drawings.is_empty() && rig.profile().state.puzzles.is_empty());

    // It is no maze, and no fault among them.
    let mazes = crate::store::levels::list(Some(&rig.home())).mazes();
    assert_eq!((mazes.levels.len(), mazes.faults.len()), (12, 0));
    assert_eq!(rig.keys("Esc Right").title(), "Puzzles | My puzzle: Open");

    let sent = sharing::pasted(&sharing::copied(rig));
    assert_eq!(sent.title(), "Puzzle | Ready | My puzzle | Moves 0 | Par 9 | V tells the board");
}

#[test]
fn the_editor_says_when_there_is_no_solution_and_keeps_an_unsaved_puzzle() {
    let mut rig = drawn();
    drag(rig.click("Wall"), &[(1, 0)]);
    drag(&mut rig, &[(1, 6), (1, 7)]);
    assert!(rig.shows("There is no solution."));
    assert!(rig.click("Wrap").shows("Par 5"));

    let mut rig = editor::editor_of(rig.relaunch(Opening::AsLeft));
    assert!(rig.shows("Par 5") && rig.title().ends_with("Unsaved"));

    // A wall cuts the body, and takes an apple.
    drag(&mut rig, &[(4, 3)]);
    assert!(rig.shows("Draw the body, from the head."));
    assert!(rig.keys("Ctrl+z").shows("Par 5"));
}

#[test]
fn a_par_is_shown_only_once_this_game_has_proved_it() {
    let mut rig = Rig::plain();
    let claimed = Puzzle::parse(&format!("par=2\n{FORK}"), "").unwrap();

    rig.delay_replies();
    open(&mut rig, &claimed);
    assert!(rig.title().ends_with("Moves 0 | V tells the board"));
    rig.deliver_replies();
    assert!(rig.title().contains("Par 5"));
}

#[test]
fn a_bad_puzzle_is_refused_with_its_line() {
    let rig = sharing::pasted(&FORK.replace("body=L", "body=U"));
    assert!(rig.shows(
        "What was pasted cannot be opened: line 3: segment 1 of the body is not on free floor."
    ));
}
