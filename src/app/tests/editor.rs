//! Drawing a maze, trying it and saving it.

use super::*;
use crate::app::board::Stroke;
use crate::app::screen::editor;
use crate::disk::Files;
use crate::game::Cell;
use crate::setup::Maze;
use crate::store::levels;
use iced::advanced::widget::operation::focusable;
use iced::advanced::{Clipboard, clipboard};
use iced::{Point, mouse};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use std::fs;

pub fn editor_of(mut rig: Rig) -> Rig {
    rig.keys("Esc").click("Editor");
    rig
}

/// Through these rows and columns.
pub fn drag(rig: &mut Rig, corners: &[(i32, i32)]) {
    let mut cells = corners.iter().map(|&(row, column)| Cell::new(row, column));
    let strokes = cells.next().map(Stroke::Begin).into_iter().chain(cells.map(Stroke::Move));

    for stroke in strokes.chain([Stroke::End]) {
        rig.tell(screen::Message::Editor(editor::Message::Stroke(stroke)));
    }
}

fn drawing(rig: &Rig) -> Maze {
    rig.profile().state.drawings.last().unwrap().maze.clone()
}

fn walls(rig: &Rig) -> Vec<(i32, i32)> {
    drawing(rig).walls().map(|cell| (cell.row, cell.column)).collect()
}

pub fn rename(rig: &mut Rig, name: &str) {
    rig.tell(screen::Message::Editor(editor::Message::Rename(name.into())));
}

#[test]
fn a_drag_paints_a_whole_line_which_is_one_step_to_undo() {
    let mut rig = editor_of(Rig::plain());
    let (from, to) = (Point::new(200.0, 400.0), Point::new(400.0, 400.0));
    let stroke = [
        (from, Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))),
        (to, Event::Mouse(mouse::Event::CursorMoved { position: to })),
        (to, Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))),
    ];

    rig.point(&stroke);
    let line = walls(&rig);
    assert!(
        line.len() > 5 && line.windows(2).all(|it| it[1] == (it[0].0, it[0].1 + 1)),
        "{line:?}"
    );

    // From a wall, the same drag erases.
    rig.point(&stroke);
    assert!(rig.profile().state.drawings.is_empty());
    rig.keys("Ctrl+z");
    assert_eq!(walls(&rig), line);
    rig.keys("Ctrl+z Ctrl+y");
    assert_eq!(walls(&rig), line);
    rig.keys("Ctrl+z");
    rig.event(key(
        Key::Character("z".into()),
        Code::KeyZ,
        Modifiers::CTRL | Modifiers::SHIFT,
        false,
    ));
    assert_eq!(walls(&rig), line);
}

#[test]
fn the_keyboard_alone_draws_mirrors_resizes_and_moves_the_start() {
    let mut rig = editor_of(Rig::plain());
    rig.keys("Left Left x Up x Down Down r");
    assert_eq!((walls(&rig), drawing(&rig).start()), (vec![(4, 5), (5, 5)], Cell::new(6, 5)));

    rig.keys("Tab Down Right Down Down Down Space Down Space Tab Left Space");
    assert_eq!(drawing(&rig).size(), crate::game::Size::new(16, 15));
    assert_eq!(walls(&rig).len(), 12);
    assert!([(4, 10), (10, 10), (6, 4), (8, 11)].iter().all(|cell| walls(&rig).contains(cell)));
}

#[test]
fn faults_are_named_and_a_maze_that_cannot_be_played_is_not_saved() {
    let mut rig = editor_of(Rig::plain());
    drag(&mut rig, &[(0, 10), (13, 10)]);
    drag(&mut rig, &[(0, 1), (3, 1)]);
    assert!(
        rig.shows("One-cell gaps: 3") && rig.shows("Dead ends: 4") && !rig.shows("Sealed off: 0")
    );

    drag(&mut rig, &[(6, 4), (6, 6), (8, 6), (8, 4), (6, 4)]);
    assert!(rig.shows("This cannot be played: the maze has no loop for the snake to move in."));
    rig.keys("Ctrl+s g");
    assert!(matches!(rig.screen(), Screen::Editor(_)) && !rig.home().levels().exists());
}

#[test]
fn one_key_tries_the_maze_and_comes_back() {
    let mut rig = editor_of(Rig::plain());
    drag(&mut rig, &[(7, 8)]);
    rig.keys("g").wait(900 + 3 * STEP + 400);
    assert_eq!(rig.practice(), Lost);

    rig.keys("g p").wait(10_000);
    assert!(rig.practice() == Playing && rig.live().session().score() > 0);
    rig.keys("Esc");
    assert!(matches!(rig.screen(), Screen::Editor(_)) && rig.profile().scores.tables().is_empty());
}

#[test]
fn an_unsaved_drawing_survives_a_kill_and_makes_way_only_after_asking() {
    let mut rig = editor_of(Rig::plain());
    drag(&mut rig, &[(2, 2), (2, 4)]);
    rename(&mut rig, "Den");

    let mut rig = editor_of(rig.relaunch(Opening::AsLeft));
    assert!(rig.title().starts_with("Editor | Den") && walls(&rig).len() == 3);

    rig.click("Begin from\u{2026}").keys("Down Space Space");
    assert_eq!(walls(&rig).len(), 3);
    rig.click("Begin from\u{2026}").keys("Down Space x");
    assert!(rig.title().starts_with("Editor | My Pillars"));
}

#[test]
fn a_slow_save_is_noticed_wherever_the_player_has_gone() {
    for (leave, come_back) in [("g", "g"), ("Esc", "Space")] {
        let mut rig = editor_of(Rig::plain());
        drag(&mut rig, &[(2, 2)]);
        rig.is_disk_stalled = true;
        rig.keys("Ctrl+s").keys(leave);

        rig.is_disk_stalled = false;
        rig.settle();
        rig.keys(come_back);
        assert!(
            matches!(rig.screen(), Screen::Editor(_)) && rig.profile().state.drawings.is_empty()
        );
    }
}

#[test]
fn typing_a_name_triggers_no_shortcut() {
    let mut rig = editor_of(Rig::plain());
    rig.keys("Tab Space q m g p x r Space Tab Ctrl+v Down");

    assert_eq!(rig.title(), "Editor | My maze | Naming");
    assert!(!rig.has_exited() && !rig.settings().muted && !rig.home().levels().exists());
}

#[test]
fn a_file_is_replaced_only_after_asking_and_keeps_its_other_lines() {
    let old = "Name: Yard\r\nauthor=A friend\r\n\r\n......\r\n.@....\r\n......\r\n......\r\n......\r\n......\r\n\r\nMind the gap\r\n";
    let mut rig = editor_of(Rig::with_files(&[("levels/b.txt", old)]));
    let path = rig.home().levels().join("b.txt");
    rig.click("Begin from\u{2026}").keys("Up Space");
    drag(&mut rig, &[(2, 2)]);
    rename(&mut rig, "yard");

    rig.keys("Ctrl+s");
    assert!(rig.shows("Replace what is in b.txt?"));
    rig.keys("Space");
    assert_eq!(fs::read_to_string(&path).unwrap(), old);

    let maze = drawing(&rig);
    rig.keys("Ctrl+s").keys("x");
    let new = fs::read_to_string(&path).unwrap();
    assert!(
        new.starts_with("name=yard\r\nauthor=A friend\r\n")
            && new.ends_with("end\r\nMind the gap\r\n"),
        "{new}"
    );
    assert!(
        levels::read_maze(&Files, &path).unwrap().0 == maze
            && rig.profile().state.drawings.is_empty()
    );
}

#[test]
fn any_name_makes_a_safe_file_of_its_own() {
    let mut rig = editor_of(Rig::plain());

    for (name, file) in [
        ("../../Up: here?", "up-here.txt"),
        ("COM1", "com1-maze.txt"),
        ("...", "maze.txt"),
        ("+++", "maze-2.txt"),
        ("Hard", "hard.txt"),
        ("Hard+", "hard-2.txt"),
        ("start", "start.txt"),
        ("\u{8ff7}\u{8def}", "\u{8ff7}\u{8def}.txt"),
    ] {
        rig.click("Begin from\u{2026}").keys("Space");
        rename(&mut rig, name);
        rig.keys("Ctrl+s");
        assert_eq!(
            levels::read_maze(&Files, &rig.home().levels().join(file)).unwrap().0.name(),
            name
        );
    }
}

#[test]
fn no_unsaved_drawing_is_lost_to_another_window() {
    let mut one = editor_of(Rig::plain());
    let folder = one.path().to_owned();
    let mut other = editor_of(Rig::open_in(folder, Opening::AsLeft));

    for column in [2, 3] {
        drag(&mut one, &[(2, column)]);
        drag(&mut other, &[(9, column)]);
    }

    let mut rig = editor_of(one.relaunch(Opening::AsLeft));
    assert_eq!(walls(&rig), [(9, 2), (9, 3)]);
    rig.click("Begin from\u{2026}").click("Unsaved");
    drag(&mut rig, &[(2, 4)]);

    let rig = rig.relaunch(Opening::AsLeft);
    assert_eq!(
        (walls(&rig), rig.profile().state.drawings.len()),
        (vec![(2, 2), (2, 3), (2, 4)], 2)
    );
}

#[test]
fn a_maze_that_could_not_be_saved_is_saved_at_exit_or_else_named() {
    for is_mended in [true, false] {
        let mut rig = editor_of(Rig::with_files(&[("levels", "in the way")]));
        let folder = rig.home().levels();
        drag(&mut rig, &[(2, 2)]);
        rig.keys("Ctrl+s");
        if is_mended {
            fs::remove_file(&folder).unwrap();
        }

        let (result, _kept) = rig.quit();
        assert_eq!(folder.join("my-maze.txt").exists(), is_mended);
        assert_eq!(result.is_err_and(|it| it[0].to_string().contains("my-maze.txt")), !is_mended);
    }
}

#[test]
fn the_name_s_field_gets_only_the_start_of_a_long_paste() {
    struct Full;

    impl Clipboard for Full {
        fn read(&self, _: clipboard::Kind) -> Option<String> {
            Some("x".repeat(1 << 20))
        }

        fn write(&mut self, _: clipboard::Kind, _: String) {}
    }

    let mut rig = editor_of(Rig::plain());
    rig.keys("Tab Space");
    let (renderer, mut messages) = (&mut rig.renderer(), Vec::new());
    let mut view =
        UserInterface::build(crate::app::view(&rig.app), rig.size, Cache::new(), renderer);
    view.operate(renderer, &mut focusable::focus("name".into()));

    let paste = [
        Event::Keyboard(iced::keyboard::Event::ModifiersChanged(Modifiers::COMMAND)),
        key(Key::Character("v".into()), Code::KeyV, Modifiers::COMMAND, false),
    ];
    view.update(&paste, mouse::Cursor::Unavailable, renderer, &mut Full, &mut messages);
    assert!(format!("{messages:?}").contains(&format!("Rename({:?})", "x".repeat(40))));
}

#[test]
fn one_resizing_is_one_undo_and_gives_back_what_it_cut() {
    let mut rig = editor_of(Rig::plain());
    drag(&mut rig, &[(2, 13), (2, 14)]);
    let before = drawing(&rig);

    assert!(walls(rig.keys("Tab Down Left Left Left")).is_empty());
    assert_eq!(walls(rig.keys("Right Right Right Right Down Left")), [(2, 13), (2, 14)]);
    assert_eq!(drawing(rig.keys("Ctrl+z")), before);
}

#[test]
fn the_buttons_stay_put_whatever_the_tools_do() {
    let mut rig = editor_of(Rig::plain());
    let places =
        |rig: &Rig| ["Test", "Save", "Copy"].map(|it| rig.view().find(it).unwrap().bounds());
    let before = places(&rig);

    for tool in ["Mirror left, right", "Width", "Name"] {
        assert_eq!(places(rig.click(tool)), before, "{tool}");
    }
}
