//! A maze is known by its file, and not by its name.

use super::editor::{drag, editor_of, rename};
use super::*;
use crate::app::language::{self, testing::speak};
use crate::app::screen::Route;
use crate::app::screen::route::Content;
use crate::disk::{Disk, Files};
use crate::game::{Dice, Stream};
use crate::setup::{Maze, Twist};
use crate::store::levels;
use std::collections::BTreeMap;
use std::fs;

/// A maze that differs from the others by where its wall is.
fn text(name: &str, wall: usize) -> String {
    let mut cells = vec!['.'; 100];
    (cells[11], cells[22 + wall % 6 + wall / 6 % 6 * 10]) = ('@', '#');
    let rows = cells.chunks(10).map(String::from_iter);
    format!("name={name}\n{}\n", Vec::from_iter(rows).join("\n"))
}

fn two_hooks() -> Rig {
    Rig::with_files(&[
        ("levels/hook.txt", &text("Hook", 1)),
        ("levels/hook-2.txt", &text("Hook", 2)),
    ])
}

fn files(rig: &Rig) -> BTreeMap<String, Vec<u8>> {
    let files = Files.list(&rig.home().levels()).into_iter();
    files.map(|(path, _)| (crate::text::file(&path), fs::read(path).unwrap())).collect()
}

#[test]
fn of_two_with_one_name_the_one_that_was_edited_is_saved() {
    let mut rig = editor_of(two_hooks());
    let before = files(&rig);
    rig.click("Begin from\u{2026}");
    assert!(rig.shows("Hook (hook)") && rig.shows("Hook (hook-2)"));
    drag(rig.keys("Up Space"), &[(8, 8)]);

    // The drawing remembers its file across a launch.
    let mut rig = editor_of(rig.relaunch(Opening::AsLeft));
    assert!(rig.keys("Ctrl+s").shows("Replace what is in hook.txt?"));
    let after = files(rig.keys("x"));
    assert!(after["hook-2.txt"] == before["hook-2.txt"] && after["hook.txt"] != before["hook.txt"]);

    drag(&mut rig, &[(8, 2)]);
    let both = files(rig.keys("Ctrl+s").keys("Tab"));
    assert!(both["hook.txt"] == after["hook.txt"] && both.len() == 3);
}

#[test]
fn a_friends_puzzle_is_kept_beside_one_of_its_name_and_only_once() {
    let own = puzzles::FORK.replace("Fork", "My puzzle");
    let mut rig = Rig::with_files(&[("levels/my-puzzle.txt", &own)]);
    rig.clipboard = Some(own.replace("#....#", "#*...#"));
    rig.keys("Ctrl+v").keys("Ctrl+s").keys("Ctrl+s");

    assert!(rig.shows("Saved as my-puzzle-2.txt.") && !rig.app.notices.has_failure());
    assert!(files(&rig).len() == 2 && files(&rig)["my-puzzle.txt"] == own.as_bytes());
}

#[test]
fn a_maze_or_a_puzzle_is_renamed_and_after_a_question_removed() {
    for (file, opening) in [(text("Hook", 1), "Custom"), (puzzles::FORK.into(), "Puzzles")] {
        let mut rig = Rig::with_files(&[("levels/own.txt", &file)]);
        rig.keys("Esc").click(opening);
        if opening == "Custom" {
            rig.keys("Tab Down Left Tab")
        } else {
            rig.click("Yours").keys("Right Tab")
        };

        rename(&mut rig, "Claw");
        rig.keys("Ctrl+s");
        let (level, _) = levels::read(&Files, &rig.home().levels().join("own.txt")).unwrap();
        assert_eq!((level.maze().name(), files(&rig).len()), ("Claw", 1));

        assert!(rig.keys("Tab Up Space").shows("Remove Claw?"));
        assert_eq!(files(rig.keys("Space")).len(), 1);
        assert!(
            files(rig.keys("Tab Up Space").keys("x")).is_empty() && rig.shows("Removed own.txt.")
        );
    }
}

#[test]
fn custom_shows_every_maze_and_tells_namesakes_apart() {
    let mut rig = two_hooks();
    rig.keys("Esc").click("Custom");
    assert_eq!(rig.keys("Tab Down Left").title(), "Custom | Maze: Hook (hook)");
    assert_eq!(rig.keys("Left").title(), "Custom | Maze: Hook (hook-2)");

    // The third line of pictures begins with the last maze.
    let top = rig.view().find("Maze").unwrap().bounds().y;
    rig.point(&steering::Pointer::Mouse.stroke(&[(50.0, top + 230.0)]));
    assert_eq!(rig.title(), "Custom | Maze: Hook (hook)");
}

#[test]
fn the_game_that_custom_shows_is_played_whatever_a_backup_brings() {
    let mut other = Rig::plain();
    other.keys("Esc").click("Custom").click("Wrap");
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Custom").keys("Tab").drop_file(&other.backup());

    assert!(rig.profile().state.custom.twists.contains(&Twist::Wrap));
    assert!(rig.click("Play").session().plan().setup().twists.is_empty());
}

#[test]
fn a_friends_maze_is_played_without_the_twists_of_custom() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Custom").click("Poison");
    rig.clipboard = Some(text("Hook", 1));
    rig.keys("Ctrl+v").keys("Space");

    let setup = rig.session().plan().setup();
    assert!(setup.twists.is_empty() && setup.maze.as_ref().unwrap().name() == "Hook");
}

#[test]
fn the_commands_work_while_naming_and_type_nothing() {
    use iced::advanced::widget::operation::focusable;
    use iced_test::runtime::user_interface::{Cache, UserInterface};

    let mut rig = editor_of(Rig::plain());
    drag(&mut rig, &[(2, 2)]);
    rig.keys("Tab Space");

    let (renderer, mut messages) = (&mut rig.renderer(), Vec::new());
    let mut view =
        UserInterface::build(crate::app::view(&rig.app), rig.size, Cache::new(), renderer);
    view.operate(renderer, &mut focusable::focus("name".into()));
    let mut chord = key(Key::Character("s".into()), Code::KeyS, Modifiers::CTRL, false);
    if let Event::Keyboard(iced::keyboard::Event::KeyPressed { text, .. }) = &mut chord {
        *text = Some("s".into());
    }
    view.update(
        &[chord],
        iced::mouse::Cursor::Unavailable,
        renderer,
        &mut iced::advanced::clipboard::Null,
        &mut messages,
    );
    assert!(!format!("{messages:?}").contains("Rename"));
    drop(view);

    assert!(rig.keys("Ctrl+z").profile().state.drawings.is_empty());
    assert!(files(rig.keys("Ctrl+y Ctrl+s")).contains_key("my-maze.txt"));
}

#[test]
fn a_copy_of_a_built_in_puzzle_is_named_in_the_players_language() {
    let mut rig = puzzles::list(Rig::plain());
    speak(language::all().iter().find(|it| it.tag == "de").unwrap());
    let name = language::find("puzzle-1").unwrap();
    assert!(rig.keys("Tab").title().contains(&format!("{name} (Kopie)")), "{}", rig.title());
}

#[test]
fn saving_renaming_keeping_and_restoring_change_no_maze_but_the_one_that_was_chosen() {
    const NAMES: [&str; 3] = ["Hook", "hook", "Claw"];

    for seed in 0..3 {
        let (mut dice, mut rigs) = (Dice::new(seed, Stream::Apple, 0), [two_hooks(), Rig::plain()]);

        for step in 0..30 {
            rigs.swap(0, dice.below(2));
            let [rig, other] = &mut rigs;
            let (before, name) = (files(rig), NAMES[dice.below(NAMES.len())]);
            let own = levels::list(Some(&rig.home())).levels.split_off(12);
            let chosen = own.get(dice.below(own.len() + 1));
            let mut may_change = None;

            match dice.below(5) {
                0 => rig.drop_file(&other.backup()),
                1 => {
                    let maze = Maze::parse(&text(name, dice.below(4)), "").unwrap();
                    rig.perform(|_| vec![Action::open(Route::Pasted(Content::Maze(maze)))]);
                    rig.keys("Ctrl+s");
                }
                choice => {
                    rig.perform(|_| {
                        vec![Action::open(Route::Editor(chosen.map(levels::Listed::drawing)))]
                    });
                    if rig.title().contains("Discard it?") {
                        // It may be the other machine's, from a file that has the name of one here.
                        let is_taken_up = dice.below(2) == 0;
                        let source = rig.profile().state.drawings.last().unwrap().source.clone();
                        rig.keys(if is_taken_up { "Space" } else { "x" });
                        may_change = is_taken_up.then(|| own.iter().find(|it| it.source == source));
                    }
                    may_change = may_change.or(Some(chosen));

                    rename(rig, name);
                    if choice > 2 {
                        drag(rig, &[(4 + dice.below(4) as i32, 4 + dice.below(4) as i32)]);
                    }
                    if choice < 4 && rig.keys("Ctrl+s").title().contains("Replace") {
                        rig.keys(["x", "Tab"][dice.below(2)]);
                    }
                }
            }
            rig.perform(|_| vec![Action::Navigate(screen::Navigation::ToBoard)]);

            let (after, file) =
                (files(rig), may_change.flatten().map(|it| &it.source.as_ref().unwrap().file));
            assert!(!rig.app.notices.has_failure());
            for (name, content) in before.iter().filter(|(name, _)| Some(*name) != file) {
                assert_eq!(after.get(name), Some(content), "{name}, on step {step} of seed {seed}");
            }
        }
        assert!(rigs.iter().all(|rig| files(rig).len() > 4));
    }
}
