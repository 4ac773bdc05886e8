//! Nothing covers the board, and it stays where it is.

use super::*;
use crate::app::notice::Notice;
use crate::profile::State;
use crate::setup::StageNumber;
use iced::Rectangle;
use iced::widget::Id;
use iced_test::selector::Candidate;
use jiff::ToSpan;

const SIZES: [(f32, f32); 4] = [(360.0, 400.0), (600.0, 660.0), (390.0, 844.0), (1920.0, 1080.0)];

/// The board's place, once it is seen that every text and button lies in the window and off the board.
fn clear_board(rig: &Rig) -> Rectangle {
    let mut view = rig.view();
    let board = view.find(Id::new("board")).unwrap().bounds();
    let window = Rectangle::with_size(rig.size).expand(0.5);

    let intruder = view.find(|candidate: Candidate<'_>| {
        let (words, bounds) = match candidate {
            Candidate::Text { content, bounds, .. } => (content, bounds),
            Candidate::Container { id, bounds, .. } if id == Some(&Id::new("target")) => {
                ("a button", bounds)
            }
            _ => return None,
        };
        (bounds.intersects(&board.shrink(0.5)) || !bounds.is_within(&window))
            .then(|| words.to_owned())
    });

    assert!(intruder.is_err(), "{intruder:?} at {:?}, in {}", rig.size, rig.title());
    assert!(board.is_within(&window));
    board
}

fn boards(rig: &mut Rig) -> [Rectangle; 4] {
    SIZES.map(|size| {
        rig.resize(size.into(), 1.0);
        clear_board(rig)
    })
}

fn assert_stays_clear_and_put(setup: Setup) {
    let mut rig = Rig::of(setup);
    let ready = boards(&mut rig);

    // A match counts down at its start, and any other run after a pause.
    for (message, wait) in [
        (play::Message::Proceed, 0),
        (play::Message::Pause, 0),
        (play::Message::Proceed, 0),
        (play::Message::Steer(crate::game::Seat::FIRST, crate::session::Steer::TurnLeft), 1500),
        (play::Message::EndRun, 500),
    ] {
        rig.play(message);
        assert_eq!(boards(rig.wait(wait)), ready, "{}", rig.title());
    }
}

#[test]
fn on_every_stage() {
    StageNumber::all().for_each(|it| assert_stays_clear_and_put(it.stage().plan.setup().clone()));
}

#[test]
fn in_a_month_of_dailies() {
    let days = jiff::civil::date(2027, 1, 1).series(1.day()).take(31);
    days.map(Setup::daily).for_each(assert_stays_clear_and_put);
}

#[test]
fn in_each_mode_and_in_a_party_of_four() {
    [Mode::Classic, Mode::Arcade, Mode::Chase]
        .map(Setup::of)
        .into_iter()
        .for_each(assert_stays_clear_and_put);
    assert_stays_clear_and_put(Setup { players: 4, rivals: 0, ..State::default().party });
    assert_stays_clear_and_put(Setup { rivals: 3, ..Setup::default() });
}

#[test]
fn after_any_end_and_again_is_always_in_one_place() {
    let mut places = Vec::new();

    for mut rig in [lost_run(), coach::trapped(), snapshots::finished(9), Rig::plain()] {
        rig.keys("Up").wait(WHOLE_RUN);
        boards(&mut rig);
        rig.resize(SIZES[1].into(), 1.0);
        places.push(rig.view().find("Again").unwrap().bounds());
    }
    assert!(places.iter().all(|place| *place == places[0]), "{places:?}");
}

#[test]
fn a_notice_moves_nothing_and_only_good_news_goes_by_itself() {
    let mut rig = lost_run();
    let (before, copied) = (boards(&mut rig), Notice::Copied.to_string());

    assert!(boards(rig.keys("Ctrl+c")) == before && rig.shows(&copied));
    assert!(!rig.wait(3600).shows(&copied) && rig.frame_delay().is_none());
    rig.keys("Ctrl+c");
    assert!(!rig.keys("Esc").shows(&copied));

    let failure = "What was pasted cannot be opened: the code is cut short.";
    rig.clipboard = Some("icedsnake1rabc".into());
    rig.keys("Esc Ctrl+v").wait(10_000).keys("Space");
    assert!(!rig.shows(failure));
    assert!(boards(rig.wait(WHOLE_RUN)) == before && rig.shows(failure));
    assert!(!rig.keys("Esc").shows(failure) && rig.state().1 == Lost);
}

#[test]
fn a_key_that_is_hidden_gets_no_button() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Chase").keys("Space");

    assert!(rig.shows("Pause") && !rig.shows("Space"));
}
