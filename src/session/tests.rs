//! The faults that Snake games ship with, as far as they concern keys and time.

use super::*;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Outcome, Size};
use crate::replay::{Reel, RunId};
use crate::setup::{Mode, Setup, Speed};
use jiff::Timestamp;

const STEP: u64 = 135;

/// A session, and the made-up time that it is handed.
struct Table {
    session: Session,
    now: Instant,
}

impl Table {
    fn of(setup: Setup) -> Self {
        let run = Run::new(setup.validate().unwrap(), 1, RunId::from(1), Timestamp::UNIX_EPOCH);
        Self { session: Session::new(run), now: Instant::now() }
    }

    /// Classic on a wide board, under way.
    fn playing() -> Self {
        let mut table = Self::of(Setup { size: Some(Size::new(100, 15)), ..Setup::default() });
        table.proceed();
        table
    }

    fn proceed(&mut self) {
        self.session.proceed();
        self.hitch(0);
    }

    /// One frame, after this many milliseconds.
    fn hitch(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.session.advance(self.now);
    }

    fn wait(&mut self, millis: u64) {
        (0..millis / 5).for_each(|_| self.hitch(5));
    }

    fn press(&mut self, turns: &[Direction]) {
        for &turn in turns {
            self.session.steer(Seat::FIRST, Steer::Toward(turn));
        }
    }

    /// Where the snake goes on each of the next steps.
    fn path<const STEPS: usize>(&mut self) -> [Direction; STEPS] {
        [(); STEPS].map(|()| {
            self.wait(STEP);
            self.session.world().solo().facing()
        })
    }

    fn steps(&self) -> u64 {
        self.session.game().steps()
    }
}

#[test]
fn two_turns_inside_one_step_are_taken_one_a_step() {
    let mut table = Table::playing();
    table.press(&[Up, Left]);
    assert_eq!(table.path(), [Up, Left, Left]);
}

#[test]
fn a_reversal_takes_no_place_in_the_queue() {
    let mut table = Table::playing();
    table.press(&[Left, Up, Down, Left, Right, Down]);
    assert_eq!(table.path(), [Up, Left, Down]);

    let mut lone_head = Table::of(Setup::of(Mode::Arcade));
    lone_head.proceed();
    assert!(!lone_head.session.steer(Seat::FIRST, Steer::Toward(Left)));
}

#[test]
fn repeating_the_heading_neither_hurries_nor_delays() {
    let mut table = Table::playing();
    table.press(&[Right, Right, Right, Up, Up, Up, Right]);

    assert_eq!(table.path(), [Up, Right]);
    assert_eq!(table.steps(), 2);
}

#[test]
fn ten_keys_inside_one_step_steer_for_three() {
    let mut table = Table::playing();
    table.press(&[Up, Right].repeat(5));
    assert_eq!(table.path(), [Up, Right, Up, Up, Up]);
}

#[test]
fn two_keys_turn_the_snake_from_its_last_turn() {
    let mut table = Table::playing();
    for steer in [Steer::TurnLeft, Steer::TurnLeft, Steer::TurnRight] {
        table.session.steer(Seat::FIRST, steer);
    }
    assert_eq!(table.path(), [Up, Left, Up]);
}

#[test]
fn a_turn_just_before_the_drawn_head_touches_the_wall_saves_the_run() {
    let mut table = Table::playing();
    table.press(&[Up]);
    table.wait(8 * STEP - 5);
    assert_eq!(table.session.world().solo().head().row, 0);
    assert!(table.session.moment().glide > 0.95);

    table.press(&[Right]);
    table.wait(STEP);
    assert_eq!(table.session.status(), Status::InProgress);
}

#[test]
fn steps_do_not_drift_however_the_frames_fall() {
    let mut table = Table::playing();
    (0..300).for_each(|frame| table.hitch([7, 55, 11, 7][frame % 4]));
    assert_eq!((table.steps(), table.session.time()), (6000 / STEP, Millis(6000)));
}

#[test]
fn frames_are_even_and_land_on_the_step() {
    let mut table = Table::playing();
    let frame = Duration::from_secs(1) / 60;
    let mut frames = 0;

    while table.steps() == 0 {
        table.now += table.session.wait(frame, true).unwrap();
        table.session.advance(table.now);
        frames += 1;
    }

    assert_eq!((frames, table.session.time()), (8, Millis(STEP)));
}

#[test]
fn after_a_hitch_the_missed_steps_are_dropped() {
    let mut table = Table::playing();
    table.hitch(490);
    table.wait(STEP - 5);
    assert_eq!((table.steps(), table.session.status()), (1, Status::InProgress));
}

#[test]
fn a_stall_pauses_and_plays_nothing() {
    let mut table = Table::playing();
    table.hitch(501);
    assert_eq!((table.steps(), table.session.status()), (0, Status::Paused));
}

#[test]
fn a_slow_game_without_gliding_is_not_taken_for_a_stall() {
    let mut table = Table::of(Setup { speed: Speed::Exact(Millis(1000)), ..Setup::default() });
    table.proceed();

    while table.steps() < 2 {
        table.now += table.session.wait(Duration::from_millis(16), false).unwrap();
        table.session.advance(table.now);
        assert_eq!(table.session.status(), Status::InProgress);
    }
}

#[test]
fn keys_count_during_the_countdown_and_not_while_paused() {
    let mut table = Table::playing();
    table.session.pause();
    table.press(&[Down]);
    table.hitch(60_000);

    table.proceed();
    table.press(&[Up]);
    table.wait(900);
    assert_eq!((table.session.status(), table.session.time()), (Status::InProgress, Millis::ZERO));
    assert_eq!(table.path(), [Up, Up]);
}

#[test]
fn twenty_pauses_change_neither_speed_nor_time() {
    let mut table = Table::playing();

    for _ in 0..20 {
        table.wait(50);
        table.session.pause();
        table.now += Duration::from_secs(9);
        table.proceed();
        table.wait(900);
    }

    assert_eq!((table.steps(), table.session.time()), (1000 / STEP, Millis(1000)));
}

#[test]
fn pausing_an_idle_or_ended_game_does_nothing() {
    let mut table = Table::of(Setup::default());
    table.session.pause();
    assert_eq!(table.session.status(), Status::Idle);

    table.proceed();
    table.wait(2000);
    table.session.pause();
    assert!(matches!(table.session.status(), Status::End { .. }));
    assert_eq!(table.session.wait(Duration::from_millis(16), true), None);
}

#[test]
fn each_player_has_a_queue_of_their_own() {
    let mut table = Table::of(Setup { players: 2, ..Setup::default() });
    table.proceed();
    table.press(&[Down, Right, Down, Right]);
    table.session.steer(Seat::ALL[1], Steer::Toward(Up));
    table.wait(2400 + STEP);

    let facings: Vec<_> = table.session.world().snakes().map(|(_, it)| it.facing()).collect();
    assert_eq!(facings, [Down, Up]);
}

#[test]
fn a_match_against_a_rival_is_recorded_whole() {
    let mut table = Table::of(Setup { rivals: 1, ..Setup::default() });

    while table.session.game().outcome().is_none() {
        table.proceed();
        table.wait(1000);
    }

    let reel = Reel::new(table.session.run().replay()).unwrap();
    assert_eq!(table.session.game().outcome(), Some(Outcome::Decided { winner: Seat::ALL[1] }));
    assert_eq!(reel.seek(u64::MAX).game().world(), table.session.world());
    assert!(!table.session.is_ranked());
}

#[test]
fn a_key_takes_over_from_the_autopilot_but_the_mark_stays() {
    let mut table = Table::playing();
    table.session.engage_pilot();
    table.session.set_rate(Rate::TIMES_64);
    table.wait(100);
    assert_eq!(table.steps(), 6400 / STEP);

    table.press(&[Up]);
    assert_eq!((table.session.is_piloted(), table.session.rate()), (false, Rate::NORMAL));
    assert!(!table.session.is_ranked());
}

#[test]
fn a_ghost_keeps_pace_and_touches_nothing() {
    let mut first = Table::playing();
    first.wait(10 * STEP);

    let mut second = Table::playing();
    second.session.race(Playback::new(first.session.run().replay()).unwrap());
    second.wait(5 * STEP);
    assert_eq!(second.session.ghost().unwrap().game().world(), second.session.world());

    second.wait(5 * STEP);
    assert_eq!(second.session.world(), first.session.world());
}

#[test]
fn a_viewer_plays_at_its_rate_and_seeks_both_ways() {
    let mut table = Table::playing();
    table.wait(40 * STEP);
    let mut viewer = Viewer::new(Reel::new(table.session.run().replay()).unwrap());
    let mut now = table.now;
    let mut watch = |viewer: &mut Viewer, millis: u64| {
        for _ in 0..=millis / 5 {
            viewer.advance(now);
            now += Duration::from_millis(5);
        }
        viewer.game().steps()
    };

    viewer.set_rate(Rate::QUARTER);
    assert_eq!(watch(&mut viewer, 8 * STEP), 2);

    viewer.seek(30);
    viewer.seek(10);
    assert_eq!(watch(&mut viewer, STEP), 10);

    viewer.set_rate(Rate::FLAT_OUT);
    viewer.toggle();
    assert_eq!((watch(&mut viewer, STEP), viewer.rate()), (40, Rate::TIMES_64));
    assert!(viewer.is_finished() && !viewer.is_playing());
}
