//! Any keyboard, the mouse and a finger.

use super::keyboard::with_shift;
use super::*;
use crate::game::{Direction, Seat};
use crate::profile::Slot;
use crate::setup::{Plan, Twist};
use iced::{Point, mouse, touch};

/// The keys of the four rows that type something, from the top left.
const POSITIONS: [Code; 42] = {
    use Code::*;
    [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus,
        Equal, KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, KeyA, KeyS, KeyD, KeyF,
        KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma,
        Period, Slash,
    ]
};

/// A layout's name, what those keys type, and what its top row types with Shift.
/// A `?` is a key that does not matter here.
const LAYOUTS: [[&str; 3]; 13] = [
    ["US", "1234567890-= qwertyuiop asdfghjkl; zxcvbnm,./", "!@#$%^&*()_+"],
    ["Colemak", "1234567890-= qwfpgjluy; arstdhneio zxcvbkm,./", "!@#$%^&*()_+"],
    ["Workman", "1234567890-= qdrwbjfup; ashtgyneoi zxmcvkl,./", "!@#$%^&*()_+"],
    ["Dvorak", "1234567890-= ',.pyfgcrl aoeuidhtns ;qjkxbmwvz", "!@#$%^&*()_+"],
    ["AZERTY", "&é\"'(-è_çà)= azertyuiop qsdfghjklm wxcvbn,;:!", "1234567890°+"],
    ["Swiss", "1234567890'^ qwertzuiop asdfghjklö yxcvbnm,.-", "+\"*ç%&/()=?`"],
    ["Hungarian", "123456789öüó qwertzuiop asdfghjklé yxcvbnm,.-", "'\"+!%/=()ÖÜÓ"],
    ["Czech", "+ěščřžýáíé=´ qwertzuiop asdfghjklů yxcvbnm,.-", "1234567890%ˇ"],
    ["Turkish F", "1234567890+- fgğıodrnhp uieaütkmly jövcçzsbqx", "!\"^$%&'()=?_"],
    ["Russian", "1234567890-= йцукенгшщз фывапролдж ячсмитьбю.", "!\"№;%:?*()_+"],
    ["Greek", "1234567890-= ;ςερτυθιοπ ασδφγηξκλ΄ ζχψωβνμ,./", "!@#$%^&*()_+"],
    ["Hebrew", "1234567890-= /'קראטוןםפ שדגכעיחלךף זסבהנמצתץ.", "!@#$%^&*)(_+"],
    ["Arabic", "1234567890-= ضصثقفغعهخح شسيبلاتنمك ئءؤر?ىةوزظ", "!@#$%^&*)(_+"],
];

/// What a person presses who is offered `wanted`: the key that types it, or that says it
/// beside a letter of another alphabet.
fn press([_, alone, shifted]: [&str; 3], wanted: char) -> Event {
    let alone: Vec<char> = alone.replace(' ', "").chars().collect();
    let find = |keys: &str| keys.replace(' ', "").chars().position(|it| it == wanted);

    match (alone.iter().position(|&it| it == wanted), find(shifted)) {
        (None, Some(at)) => with_shift(&wanted.to_string(), &alone[at].to_string(), POSITIONS[at]),
        (at, _) => {
            let at = at.or(find(LAYOUTS[0][1])).unwrap();
            letter(&alone[at].to_string(), POSITIONS[at])
        }
    }
}

#[test]
fn every_key_that_is_offered_works_on_every_layout() {
    for layout in LAYOUTS {
        let mut rig = Rig::of(Setup { twists: [Twist::Peaceful].into(), ..Rig::one_apple() });
        let expect = |rig: &mut Rig, key: char, words: &str| {
            rig.event(press(layout, key));
            let is_met = rig.title().contains(words) || rig.shows(words);
            assert!(is_met, "{key} on {}: no {words:?} in {:?}", layout[0], rig.title());
        };

        rig.keys("Space");
        expect(&mut rig, 'p', "Paused");
        expect(&mut rig, 'm', "Unmute");
        expect(&mut rig, 'r', "Playing");
        rig.wait(10 * STEP).keys("Esc");
        expect(&mut rig, 'x', "Game over");
        rig.wait(400);

        expect(&mut rig, 'v', "Replay");
        for digit in ('0'..='9').rev() {
            expect(&mut rig, digit, &format!("Step {digit} of 10"));
        }
        expect(&mut rig, '+', "2\u{d7}");
        expect(&mut rig, '-', "1\u{d7}");
        expect(&mut rig, 'g', "Ready");

        rig.keys("Space Esc");
        rig.event(press(layout, 'q'));
        assert!(rig.has_exited(), "q on {}", layout[0]);

        let mut rig = rig.relaunch(Opening::Autopilot(Plan::default()));
        expect(&mut rig, '+', "2\u{d7}");
        expect(&mut rig, 'v', "Autopilot");
        expect(&mut rig, '-', "1\u{d7}");
    }
}

#[test]
fn the_number_pad_steers_a_lone_player() {
    let mut rig = Rig::plain();
    rig.event(letter("2", Code::Numpad2));
    rig.event(key(Key::Named(Named::ArrowLeft), Code::Numpad4, Modifiers::NONE, false));
    rig.event(letter("8", Code::Numpad8));
    rig.wait(3 * STEP);
    assert_eq!(rig.turns(), "1D1L1U");
}

#[test]
fn keys_are_shown_by_what_is_printed_on_them() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Settings").click("Keys\u{2026}").keys("Down Space");
    rig.event(letter("w", Code::KeyZ));
    assert_eq!(rig.title(), "Keys | Up: W");

    rig.event(letter("z", Code::KeyW));
    rig.event(letter("q", Code::KeyA));
    let rig = Rig::reopen(rig.quit().1, Opening::AsLeft);
    assert_eq!(words::keys(rig.profile(), Seat::ALL[1]), "ZQSD");
}

#[test]
fn a_key_that_is_taken_can_be_swapped() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Settings").click("Keys\u{2026}").keys("Down Space w").click("Swap");

    let rig = rig.relaunch(Opening::AsLeft);
    let up = |seat| rig.settings().keys.key(Slot { seat, direction: Direction::Up }).to_string();
    assert_eq!([up(Seat::ALL[0]), up(Seat::ALL[1])], ["W", "Up"]);
}

#[derive(Clone, Copy)]
pub enum Pointer {
    Mouse,
    Finger,
}

impl Pointer {
    /// Goes down on the first of `path`, and up on the last.
    pub fn stroke(self, path: &[(f32, f32)]) -> Vec<(Point, Event)> {
        let (id, left) = (touch::Finger(0), mouse::Button::Left);
        let path: Vec<Point> = path.iter().map(|&it| it.into()).collect();
        let (first, last) = (path[0], path[path.len() - 1]);

        let (down, up) = match self {
            Self::Mouse => (
                Event::Mouse(mouse::Event::ButtonPressed(left)),
                Event::Mouse(mouse::Event::ButtonReleased(left)),
            ),
            Self::Finger => (
                Event::Touch(touch::Event::FingerPressed { id, position: first }),
                Event::Touch(touch::Event::FingerLifted { id, position: last }),
            ),
        };
        let moves = path[1..].iter().map(|&position| match self {
            Self::Mouse => (position, Event::Mouse(mouse::Event::CursorMoved { position })),
            Self::Finger => (position, Event::Touch(touch::Event::FingerMoved { id, position })),
        });

        [(first, down)].into_iter().chain(moves).chain([(last, up)]).collect()
    }
}

#[test]
fn a_tap_turns_toward_its_side_of_the_head_through_the_queue() {
    for pointer in [Pointer::Mouse, Pointer::Finger] {
        let mut rig = Rig::plain();
        rig.point(&pointer.stroke(&[(30.0, 360.0)]));
        assert_eq!(rig.state().1, Playing);

        // Straight ahead, then above, and then on the left of a head that will be going up.
        for place in [(560.0, 300.0), (560.0, 100.0), (30.0, 100.0)] {
            rig.point(&pointer.stroke(&[place]));
        }
        rig.wait(2 * STEP);
        assert_eq!(rig.turns(), "1U1L");
    }
}

#[test]
fn a_swipe_turns_that_way_and_may_turn_corners() {
    for pointer in [Pointer::Mouse, Pointer::Finger] {
        let mut rig = Rig::plain();
        rig.keys("Space");
        rig.point(&pointer.stroke(&[
            (300.0, 100.0),
            (302.0, 130.0),
            (300.0, 160.0),
            (260.0, 163.0),
        ]));
        rig.wait(3 * STEP);
        assert_eq!(rig.turns(), "1D1L");
    }
}

#[test]
fn in_chase_the_first_tap_goes_straight_for_its_place() {
    let mut rig = Rig::of(Setup { seeding: Seeding::Chosen(1), ..Setup::of(Mode::Chase) });
    rig.keys("Space");
    rig.point(&Pointer::Mouse.stroke(&[(40.0, 300.0)]));
    rig.wait(400);
    assert!(rig.turns().ends_with('L'));
}

#[test]
fn dragging_scrolls_a_list_and_presses_no_row() {
    for pointer in [Pointer::Mouse, Pointer::Finger] {
        let mut rig = Rig::plain();
        rig.keys("Esc").click("Settings");
        rig.size = Size::new(360.0, 400.0);

        rig.interact(|view| {
            let place = view.find("Volume").unwrap().visible_bounds().unwrap().center();

            for (position, event) in
                pointer.stroke(&[(place.x, place.y), (place.x, place.y - 25.0)])
            {
                view.point_at(position);
                view.simulate([event]);
            }
            assert_eq!(
                view.find("Volume").unwrap().visible_bounds().unwrap().center().y,
                place.y - 25.0
            );
        });
        assert_eq!(rig.settings().volume, 60);
    }
}

#[test]
fn a_second_finger_neither_steers_nor_draws() {
    let finger = |id, (x, y): (f32, f32), event: fn(touch::Finger, Point) -> touch::Event| {
        (Point::new(x, y), Event::Touch(event(touch::Finger(id), Point::new(x, y))))
    };
    let events = [
        finger(1, (300.0, 400.0), |id, position| touch::Event::FingerPressed { id, position }),
        finger(2, (300.0, 300.0), |id, position| touch::Event::FingerPressed { id, position }),
        finger(2, (300.0, 200.0), |id, position| touch::Event::FingerMoved { id, position }),
        finger(2, (300.0, 200.0), |id, position| touch::Event::FingerLifted { id, position }),
        finger(1, (300.0, 440.0), |id, position| touch::Event::FingerMoved { id, position }),
        finger(1, (300.0, 440.0), |id, position| touch::Event::FingerLifted { id, position }),
    ];

    let mut rig = Rig::plain();
    rig.keys("Space").point(&events);
    assert_eq!(rig.wait(3 * STEP).turns(), "1D");

    let mut rig = editor::editor_of(Rig::plain());
    rig.point(&events);
    assert!((2..=3).contains(&rig.profile().state.drawings[0].maze.walls().count()));
}

#[test]
fn a_press_lands_where_it_was_made_though_the_pointer_has_moved_on() {
    for pointer in [Pointer::Mouse, Pointer::Finger] {
        let mut rig = Rig::plain();
        let position = rig.view().find("Menu").unwrap().bounds().center();
        let events = pointer.stroke(&[(position.x, position.y)]).into_iter().map(|(_, it)| it);

        rig.interact(|view| {
            view.point_at((300.0, 300.0));
            view.simulate(
                [Event::Mouse(mouse::Event::CursorMoved { position })].into_iter().chain(events),
            );
        });
        assert!(matches!(rig.screen(), Screen::Menu(_)));
    }
}
