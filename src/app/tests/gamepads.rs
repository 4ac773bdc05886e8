//! Gamepads, from made-up readings to the game.

use super::*;
use crate::app::input::gamepads::Gamepads;
use crate::app::widget::Device;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::Seat;
use crate::platform::gamepad::{Button, Change, Reading};

/// The app behind the adapter.
pub struct Couch(pub Rig, Gamepads);

impl Couch {
    pub fn new(rig: Rig) -> Self {
        Self(rig, Gamepads::default())
    }

    fn read(&mut self, gamepad: usize, change: Change) -> &mut Self {
        if let Some(signal) = self.1.follow(Reading { gamepad, time: self.0.now, change }) {
            self.0.send(Message::Gamepad(signal));
        }
        self
    }

    pub fn press(&mut self, buttons: &[Button]) -> &mut Rig {
        for &button in buttons {
            self.read(0, Change::Pressed(button)).0.wait(60);
        }
        &mut self.0
    }

    fn push_stick(&mut self, places: &[(f32, f32)]) -> &mut Rig {
        for &(right, up) in places {
            self.read(0, Change::Stick(right, up));
        }
        &mut self.0
    }
}

fn playing() -> Couch {
    let mut couch = Couch::new(Rig::plain());
    couch.press(&[Button::A]);
    couch
}

#[test]
fn a_stick_that_wavers_on_a_diagonal_makes_one_turn_and_a_roll_makes_two() {
    let wavering =
        [(-0.2, 0.3), (-0.6, 0.7), (-0.72, 0.69), (-0.66, 0.75), (-0.3, 0.1), (0.0, 0.0)];
    assert_eq!(playing().push_stick(&wavering).wait(3 * STEP).turns(), "1U");

    let roll = [(0.0, 1.0), (-0.1, 0.99), (-0.7, 0.7), (-0.95, 0.3), (-1.0, 0.0)];
    assert_eq!(playing().push_stick(&roll).wait(3 * STEP).turns(), "1U1L");
}

#[test]
fn a_corner_of_the_pad_makes_one_turn_and_two_quick_presses_make_two() {
    let [up, left] = [Up, Left].map(Button::Toward);
    let mut corner = playing();
    corner.read(0, Change::Pressed(up)).0.wait(10);
    assert_eq!(corner.press(&[left]).wait(3 * STEP).turns(), "1U");

    assert_eq!(playing().press(&[up, left]).wait(3 * STEP).turns(), "1U1L");
}

#[test]
fn four_gamepads_take_four_seats_and_one_that_is_plugged_in_again_gets_its_own() {
    let mut couch = Couch::new(Rig::of(Setup { players: 4, ..Setup::default() }));
    for gamepad in [7, 3, 9, 5, 11] {
        couch.read(gamepad, Change::Plugged);
    }
    couch.read(3, Change::Pressed(Button::A)).read(9, Change::Unplugged);
    assert_eq!(couch.0.state().1, Paused);

    couch.read(12, Change::Plugged).read(12, Change::Pressed(Button::Start));
    for (gamepad, seat) in [7, 3, 12, 5].into_iter().zip(Seat::ALL) {
        let turn = couch.0.session().world().snake(seat).facing().clockwise();
        assert_eq!(couch.0.session().queued_turn(seat), None);
        couch.read(gamepad, Change::Pressed(Button::Toward(turn)));
        assert_eq!(couch.0.session().queued_turn(seat), Some(turn));
    }
}

#[test]
fn a_gamepad_alone_pauses_goes_through_the_menu_and_has_its_own_hints() {
    let mut couch = playing();
    assert_eq!(couch.press(&[Button::Start]).state().1, Paused);
    assert!(couch.0.shows("A") && !couch.0.shows("Space"));

    let [right, down] = [Right, Down].map(Button::Toward);
    couch.press(&[Button::B, down, right, right, down, down, Button::A, Button::A, right]);
    assert!(couch.0.title().starts_with("Puzzle | Playing"), "{}", couch.0.title());
    assert!(couch.press(&[Button::X]).title().starts_with("Puzzle | Ready"));

    // This button quits in the menu alone.
    assert!(!couch.press(&[Button::Select]).has_exited());
    assert!(couch.0.keys("Esc").shows("Space"));
}

#[test]
fn a_gamepad_does_nothing_to_a_window_that_has_no_focus() {
    let mut couch = Couch::new(Rig::plain());
    couch.0.event(Event::Window(window::Event::Unfocused));
    assert_eq!(couch.press(&[Button::A]).state().1, Ready);

    couch.0.event(Event::Window(window::Event::Focused));
    assert_eq!(couch.press(&[Button::A]).state().1, Playing);
}

#[test]
fn whatever_a_screen_offers_has_a_button_of_its_own() {
    let mut faults = Vec::new();

    for (scene, mut rig) in languages::scenes() {
        rig.send(Message::DeviceUsed(Device::Gamepad));
        let hints = rig.screen().keys(rig.app.context()).into_hints();
        // A number can be stepped as well as typed, and the menu has another way to quit.
        let hints = hints.iter().filter(|it| !["0", "Q"].contains(&&*it.key().to_string()));

        for (index, hint) in hints.clone().enumerate() {
            let is_rival = |other: &&_| {
                crate::app::input::Shortcut::key(other).button() == hint.key().button()
            };
            if hint.key().button().is_none() || hints.clone().take(index).any(|it| is_rival(&it)) {
                faults.push(format!("{scene}: {:?}", hint.label));
            }
        }
        let texts = rig.texts().join(" ");
        let keys =
            ["Space", "Esc", "Tab", "Ctrl+", "WASD"].into_iter().filter(|it| texts.contains(it));
        faults
            .extend(keys.filter(|_| scene != "keys").map(|key| format!("{scene} speaks of {key}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
