//! What is remembered of the window.

use super::*;
use crate::app::window::{Event::Measured, Measures, settings};
use crate::game;
use crate::profile::State;

const MONITOR: Size = Size::new(1920.0, 1080.0);

pub fn floating(width: f32, height: f32) -> Measures {
    Measures {
        id: window::Id::unique(),
        size: Size::new(width, height),
        position: None,
        monitor: Some(MONITOR),
        density: 1.0,
        is_maximized: false,
        is_full_screen: false,
    }
}

fn after(rig: &mut Rig, report: Measures) -> (game::Size, bool, bool) {
    rig.send(Message::Window(Measured(report)));
    let State { window, maximized, fullscreen, .. } = rig.profile().state;
    (window, maximized, fullscreen)
}

#[test]
fn only_the_size_that_the_player_gives_is_remembered() {
    let (mut rig, sized) = (Rig::plain(), game::Size::new(800, 700));
    assert_eq!(after(&mut rig, floating(600.0, 660.0)), (State::UNSIZED, false, false));

    rig.keys("Esc").click("Arcade");
    assert_eq!(after(&mut rig, floating(900.0, 660.0)), (State::UNSIZED, false, false));
    assert_eq!(after(&mut rig, floating(800.0, 700.0)), (sized, false, false));

    let maximized = Measures { is_maximized: true, ..floating(1920.0, 1050.0) };
    assert_eq!(after(&mut rig, maximized), (sized, true, false));
    let full = Measures { is_full_screen: true, ..floating(1920.0, 1080.0) };
    assert_eq!(after(&mut rig, full), (sized, true, true));
    assert_eq!(after(&mut rig, floating(0.0, 0.0)), (sized, true, true));
    assert_eq!(after(&mut rig, floating(800.0, 700.0)), (sized, false, false));
}

#[test]
fn until_it_is_sized_the_window_suits_the_board() {
    let size = |state: &State, width, height| {
        settings(state, game::Size::new(width, height), crate::profile::Zoom::Normal).size
    };
    let state = State::default();

    assert_eq!(size(&state, 15, 15), Size::new(600.0, 660.0));
    assert_eq!(size(&state, 30, 20), Size::new(900.0, 660.0));
    assert_eq!(size(&state, 100, 100), Size::new(820.0, 880.0));
    assert_eq!(
        size(&State { window: game::Size::new(500, 500), ..state }, 30, 20),
        Size::new(500.0, 500.0)
    );
}
