//! A press does what it was meant to, and never lands on what was not yet there.

use super::phones::PHONES;
use super::steering::Pointer::{Finger, Mouse};
use super::*;
use crate::app::language::testing::{self, speak};
use crate::app::widget::Device;
use crate::app::widget::buttons::MORE;
use crate::app::window::{self as app_window, Measures};
use crate::game::Seat;
use crate::profile::State;
use iced::{Point, Rectangle, touch};

fn with_pad(size: Size) -> Rig {
    let mut rig = Rig::with_files(&[("settings.toml", "pad = true")]);
    rig.hold(size).tap("Play");
    rig
}

/// Left, up, down and right: the buttons that have no words.
pub fn pad(rig: &Rig) -> [Rectangle; 4] {
    let survey = survey::of(rig, &rig.renderer());
    let is_bare = |index: &usize| survey.texts.iter().all(|it| it.place.button != Some(*index));
    let arrows = (0..survey.buttons.len()).filter(is_bare).map(|index| survey.buttons[index].0);
    Vec::from_iter(arrows).try_into().unwrap()
}

fn middle(rig: &Rig, label: &str) -> (f32, f32) {
    let Point { x, y } = rig.view().find(label).expect(label).bounds().center();
    (x, y)
}

fn held(name: &str) -> Event {
    let mut event = keyboard::us_key(name);
    if let Event::Keyboard(iced::keyboard::Event::KeyPressed { repeat, .. }) = &mut event {
        *repeat = true;
    }
    event
}

#[test]
fn restart_waits_after_it_has_appeared_and_never_lies_where_the_pad_was() {
    for size in PHONES {
        let mut rig = with_pad(size);
        let arrows = pad(rig.wait(3 * STEP));
        rig.send(Message::Window(app_window::Event::FocusLost));

        let survey = survey::of(&rig, &rig.renderer());
        let restart = survey.texts.iter().find(|it| it.content == "Restart").unwrap();
        let (bounds, _) = survey.buttons[restart.place.button.unwrap()];
        assert!(!arrows.iter().any(|arrow| arrow.intersects(&bounds)), "{size:?}");

        let tap = Finger.stroke(&[middle(&rig, "Restart")]);
        rig.wait(395).point_at_once(&tap);
        assert_eq!((rig.state().1, rig.session().game().steps()), (Paused, 3));
        rig.wait(5).point_at_once(&tap);
        assert_eq!((rig.state().1, rig.session().game().steps()), (Ready, 0));
    }
}

#[test]
fn a_double_tap_on_the_daily_does_not_start_it_and_a_swipe_does_at_once() {
    let mut rig = Rig::plain();
    rig.hold(PHONES[3]).tap("Menu");
    let (x, y) = middle(&rig, "Daily");

    rig.tap("Daily").wait(150).point_at_once(&Finger.stroke(&[(x, y)]));
    assert!(rig.title().starts_with("Daily | Ready"));
    rig.point_at_once(&Finger.stroke(&[(x, y), (x, y + 40.0)]));
    assert_eq!(rig.state().1, Playing);
}

#[test]
fn a_double_click_does_not_start_it_either() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Daily");
    let click = Mouse.stroke(&[(300.0, 300.0)]);

    // The view has seen the first click, and the guard is up as it would be after that.
    let mut view = rig.view();
    let mut clicks = || {
        for (place, event) in &click {
            view.point_at(*place);
            view.simulate([event.clone()]);
        }
    };
    clicks();
    clicks();
    assert_eq!(view.into_messages().count(), 1);
}

#[test]
fn a_double_tap_on_next_takes_no_hint() {
    let mut rig = Rig::plain();
    puzzles::solve(&mut rig, 0);
    rig.hold(PHONES[3]).tap("Next");

    let tap = Finger.stroke(&[middle(&rig, "Hint")]);
    rig.wait(200).point_at_once(&tap);
    assert!(rig.shows("Swipe to move, and eat every apple."));
    rig.wait(200).point_at_once(&tap);
    assert!(!rig.shows("Swipe to move, and eat every apple."));
}

#[test]
fn a_tap_on_the_board_steers_from_the_first_moment() {
    let mut rig = Rig::plain();
    rig.hold(PHONES[3]).tap("Play").point_at_once(&Finger.stroke(&[(200.0, 100.0)]));
    assert_eq!(rig.wait(STEP).turns(), "1U");
}

#[test]
fn an_arrow_of_the_pad_counts_while_another_is_held() {
    let mut rig = with_pad(PHONES[3]);
    let [left, up, ..] = pad(&rig).map(|arrow| arrow.center());
    let press = |id, position| {
        (position, Event::Touch(touch::Event::FingerPressed { id: touch::Finger(id), position }))
    };

    rig.point_at_once(&[press(0, up), press(1, left)]);
    assert_eq!(rig.wait(2 * STEP).turns(), "1U1L");
}

#[test]
fn turning_the_phone_or_leaving_full_screen_pauses_and_another_size_does_not() {
    let after = |from: Measures, to: Measures| {
        let mut rig = Rig::plain();
        rig.send(Message::Window(app_window::Event::Measured(from)));
        rig.send(Message::DeviceUsed(Device::Touch));
        rig.play(play::Message::Proceed);
        rig.send(Message::Window(app_window::Event::Measured(to)));
        rig.state().1
    };
    let (upright, sideways) = (windows::floating(390.0, 720.0), windows::floating(844.0, 340.0));

    assert_eq!(after(upright, sideways), Paused);
    assert_eq!(after(Measures { is_full_screen: true, ..upright }, upright), Paused);
    assert_eq!(after(upright, windows::floating(390.0, 770.0)), Playing);
}

#[test]
fn the_back_button_closes_what_is_on_top_and_is_no_keyboard() {
    let mut rig = lost_run();
    rig.hold(PHONES[3]).tap("Details");
    assert!(rig.app.screens.has_way_back());

    rig.send(Message::BackPressed);
    assert!(rig.shows("Details") && rig.shows("Menu") && !rig.app.screens.has_way_back());
    assert_eq!(rig.app.window.ui().device, Device::Touch);
}

#[test]
fn undo_repeats_while_it_is_held_and_a_hint_does_not() {
    let mut rig = sharing::pasted(puzzles::FORK);
    rig.keys("Right Right").event(held("Tab"));
    assert!(
        rig.title().contains("Moves 2") && rig.shows("Eat every apple in as few moves as you can.")
    );

    rig.keys("x").event(held("x"));
    assert!(rig.title().contains("Moves 0"), "{}", rig.title());
}

#[test]
fn a_key_that_is_held_through_a_comeback_turns() {
    let mut rig = snapshots::comeback();
    let comeback = |rig: &Rig| rig.session().world().comeback(Seat::FIRST).cloned();
    while comeback(&rig).unwrap().steps_left > 1 {
        rig.wait(5);
    }
    let (world, place) = (rig.session().world(), comeback(&rig).unwrap().spot.unwrap());
    let inset = |way| world.board().size().inset(place.head().toward(way).toward(way));
    let way = [place.facing.clockwise(), place.facing.anticlockwise()]
        .into_iter()
        .max_by_key(|&way| inset(way))
        .unwrap();

    rig.event(held(&format!("{way:?}")));
    assert_eq!(rig.wait(2 * STEP).session().world().snake(Seat::FIRST).heading(), Some(way));
}

#[test]
fn a_refusal_goes_by_itself_and_a_failure_stays() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Journey").keys("Right Space");
    let refusal = crate::app::notice::Notice::StageNotOpen(2.try_into().unwrap()).to_string();
    assert!(rig.shows(&refusal) && !rig.wait(3600).shows(&refusal));

    let mut rig = Rig::with_files(&[("scores.json", "{")]);
    assert!(rig.wait(3600).app.notices.has_failure());
}

#[test]
fn a_window_follows_the_others_when_it_gets_the_focus() {
    let mut one = Rig::plain();
    let folder = one.path().to_owned();
    let mut other = Rig::open_in(folder, Opening::AsLeft);
    journey::award(&mut one, &[0]);
    assert_ne!(other.profile().scores, one.profile().scores);

    other.send(Message::Window(app_window::Event::FocusGained));
    assert_eq!(other.profile().scores, one.profile().scores);
}

#[test]
fn a_window_whose_write_was_replaced_at_once_merges_it_again() {
    let (mut one, mut other) = (Rig::plain(), Rig::plain());
    snapshots::add_score(&mut other, &Setup::of(Mode::Arcade), 9, 1);
    snapshots::add_score(&mut one, &Setup::default(), 7, 2);
    one.perform(|context| {
        vec![Action::SetState(Box::new(State { maximized: true, ..context.state().clone() }))]
    });
    std::fs::copy(other.home().scores(), one.home().scores()).unwrap();
    std::fs::remove_file(one.home().state()).unwrap();

    one.send(Message::FollowOtherWindows);
    let one = one.relaunch(Opening::AsLeft);
    let scores = Vec::from_iter(one.profile().scores.entries().map(|entry| entry.score));
    assert!(scores == [9, 7] && one.profile().state.maximized, "{scores:?}");
}

#[test]
fn more_brings_the_buttons_that_had_no_room() {
    let mut rig = coach::trapped();
    rig.keys("+").hold(PHONES[0]);
    speak(testing::language("de", "again = Noch einmal, bitte\nrace-it = Gegen diese Runde"));

    let mut view = rig.view();
    assert!(view.find("Noch einmal, bitte").is_ok() && view.find("Gegen diese Runde").is_err());
    view.click(MORE).unwrap();
    assert!(view.find("Noch einmal, bitte").is_err() && view.click("Gegen diese Runde").is_ok());
    assert!(view.into_messages().any(|it| format!("{it:?}").contains("Challenge")));
}

#[test]
fn a_party_by_touch_says_who_swipes() {
    let mut rig = Rig::of(Setup { players: 2, ..Setup::default() });
    assert!(rig.hold(PHONES[3]).shows("Player 1 swipes. The others need a keyboard."));
}
