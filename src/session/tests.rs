//! The faults that Snake games ship with, as far as they concern keys and time.

use super::*;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::Size;
use crate::replay::RunId;
use crate::setup::{Mode, Setup, Speed};
use jiff::Timestamp;

const STEP: u64 = 135;

/// A session, and the made-up time that it is handed.
struct Rig {
    session: Session,
    now: Instant,
}

impl Rig {
    fn of(setup: Setup) -> Self {
        let run = Run::new(setup.validate().unwrap(), 1, RunId::from(1), Timestamp::UNIX_EPOCH);
        Self { session: Session::new(run, Purpose::Given), now: Instant::now() }
    }

    /// Classic on a wide board, under way.
    fn playing() -> Self {
        let mut rig = Self::of(Setup { size: Some(Size::new(100, 15)), ..Setup::default() });
        rig.proceed();
        rig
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
    let mut rig = Rig::playing();
    rig.press(&[Up, Left]);
    assert_eq!(rig.path(), [Up, Left, Left]);
}

#[test]
fn a_reversal_takes_no_place_in_the_queue() {
    let mut rig = Rig::playing();
    rig.press(&[Left, Up, Down, Left, Right, Down]);
    assert_eq!(rig.path(), [Up, Left, Down]);

    let mut lone_head = Rig::of(Setup::of(Mode::Arcade));
    lone_head.proceed();
    assert!(!lone_head.session.steer(Seat::FIRST, Steer::Toward(Left)));
}

#[test]
fn repeating_the_heading_neither_hurries_nor_delays() {
    let mut rig = Rig::playing();
    rig.press(&[Right, Right, Right, Up, Up, Up, Right]);

    assert_eq!(rig.path(), [Up, Right]);
    assert_eq!(rig.steps(), 2);
}

#[test]
fn ten_keys_inside_one_step_steer_for_three() {
    let mut rig = Rig::playing();
    rig.press(&[Up, Right].repeat(5));
    assert_eq!(rig.path(), [Up, Right, Up, Up, Up]);
}

#[test]
fn two_keys_turn_the_snake_from_its_last_turn() {
    let mut rig = Rig::playing();
    for steer in [Steer::TurnLeft, Steer::TurnLeft, Steer::TurnRight] {
        rig.session.steer(Seat::FIRST, steer);
    }
    assert_eq!(rig.path(), [Up, Left, Up]);
}

#[test]
fn a_turn_just_before_the_drawn_head_touches_the_wall_saves_the_run() {
    let mut rig = Rig::playing();
    rig.press(&[Up]);
    rig.wait(8 * STEP - 5);
    assert_eq!(rig.session.world().solo().head().row, 0);
    assert!(rig.session.moment().glide > 0.95);

    rig.press(&[Right]);
    rig.wait(STEP);
    assert_eq!(rig.session.status(), Status::InProgress);
}

#[test]
fn steps_do_not_drift_however_the_frames_fall() {
    let mut rig = Rig::playing();
    (0..300).for_each(|frame| rig.hitch([7, 55, 11, 7][frame % 4]));
    assert_eq!((rig.steps(), rig.session.time()), (6000 / STEP, Millis(6000)));
}

#[test]
fn the_next_tick_falls_on_the_step_and_the_picture_glides_up_to_it() {
    let mut rig = Rig::playing();
    rig.wait(STEP + 20);
    let (due, halfway) = (rig.session.next_tick().unwrap(), rig.now + Duration::from_millis(45));

    let foreseen = rig.session.moment().at(halfway).glide;
    rig.session.advance(halfway);
    assert!((foreseen - rig.session.moment().glide).abs() < 1e-5 && foreseen > 0.4);

    rig.session.advance(due);
    assert_eq!((rig.steps(), rig.session.time()), (2, Millis(2 * STEP)));
}

#[test]
fn after_a_hitch_the_missed_steps_are_dropped() {
    let mut rig = Rig::playing();
    rig.hitch(490);
    rig.wait(STEP - 5);
    assert_eq!((rig.steps(), rig.session.status()), (1, Status::InProgress));
}

#[test]
fn a_stall_pauses_and_plays_nothing() {
    let mut rig = Rig::playing();
    rig.hitch(501);
    assert_eq!((rig.steps(), rig.session.status()), (0, Status::Paused));
}

#[test]
fn a_slow_game_without_gliding_is_not_taken_for_a_stall() {
    let mut rig = Rig::of(Setup { speed: Speed::Exact(Millis(1000)), ..Setup::default() });
    rig.proceed();

    while rig.steps() < 2 {
        rig.now = rig.session.next_tick().unwrap();
        rig.session.advance(rig.now);
        assert_eq!(rig.session.status(), Status::InProgress);
    }
}

#[test]
fn keys_count_during_the_countdown_and_not_while_paused() {
    let mut rig = Rig::playing();
    rig.session.pause();
    rig.press(&[Down]);
    rig.hitch(60_000);

    rig.proceed();
    rig.press(&[Up]);
    rig.wait(900);
    assert_eq!((rig.session.status(), rig.session.time()), (Status::InProgress, Millis::ZERO));
    assert_eq!(rig.path(), [Up, Up]);
}

#[test]
fn twenty_pauses_change_neither_speed_nor_time() {
    let mut rig = Rig::playing();

    for _ in 0..20 {
        rig.wait(50);
        rig.session.pause();
        rig.now += Duration::from_secs(9);
        rig.proceed();
        rig.wait(900);
    }

    assert_eq!((rig.steps(), rig.session.time()), (1000 / STEP, Millis(1000)));
}

#[test]
fn pausing_an_idle_or_ended_game_does_nothing() {
    let mut rig = Rig::of(Setup::default());
    rig.session.pause();
    assert_eq!(rig.session.status(), Status::Idle);

    rig.proceed();
    rig.wait(2000);
    rig.session.pause();
    assert!(matches!(rig.session.status(), Status::End { .. }));
    assert!(!rig.session.is_moving());
}

#[test]
fn each_player_has_a_queue_of_their_own() {
    let mut rig = Rig::of(Setup { players: 2, ..Setup::default() });
    rig.proceed();
    rig.press(&[Down, Right, Down, Right]);
    rig.session.steer(Seat::ALL[1], Steer::Toward(Up));
    rig.wait(2400 + STEP);

    let facings: Vec<_> = rig.session.world().snakes().map(|(_, it)| it.facing()).collect();
    assert_eq!(facings, [Down, Up]);
}

#[test]
fn a_match_against_a_rival_is_recorded_whole() {
    let mut rig = Rig::of(Setup { rivals: 1, ..Setup::default() });

    while rig.session.game().outcome().is_none() {
        rig.proceed();
        rig.wait(1000);
    }

    let verified = VerifiedReplay::new(rig.session.run().replay()).unwrap();
    assert_eq!(rig.session.game().outcome(), Some(Outcome::Decided { winner: Seat::ALL[1] }));
    assert_eq!(verified.seek(u64::MAX).game().world(), rig.session.world());
    assert!(!rig.session.is_ranked());
}

#[test]
fn a_key_takes_over_from_the_autopilot_but_the_mark_stays() {
    let mut rig = Rig::playing();
    rig.session.engage_pilot();
    rig.session.set_rate(Rate::TIMES_64);
    rig.wait(100);
    assert_eq!(rig.steps(), 6400 / STEP);

    rig.press(&[Up]);
    assert_eq!((rig.session.is_piloted(), rig.session.rate()), (false, Rate::NORMAL));
    assert!(!rig.session.is_ranked());
}

#[test]
fn a_ghost_keeps_pace_and_touches_nothing() {
    let mut first = Rig::playing();
    first.wait(10 * STEP);

    let mut second = Rig::playing();
    second
        .session
        .set_ghost(Ghost::of(&VerifiedReplay::new(first.session.run().replay()).unwrap()));
    second.wait(5 * STEP);
    assert_eq!(second.session.ghost().unwrap().playback.game().world(), second.session.world());

    second.wait(5 * STEP);
    assert_eq!(second.session.world(), first.session.world());
}

#[test]
fn a_viewer_plays_at_its_rate_and_seeks_both_ways() {
    let mut rig = Rig::playing();
    rig.wait(40 * STEP);
    let mut viewer = Viewer::new(VerifiedReplay::new(rig.session.run().replay()).unwrap());
    let mut now = rig.now;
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

    viewer.set_rate(Rate::MAX);
    viewer.toggle();
    assert_eq!((watch(&mut viewer, STEP), viewer.rate()), (40, Rate::TIMES_64));
    assert!(viewer.is_finished() && !viewer.is_playing());
}

/// A race against a rival, in which the player has just run into the top edge.
fn out_of_a_race(seed: u64) -> Rig {
    let size = Some(Size::new(20, 20));
    let setup = Setup { size, rivals: 1, target: Some(10), ..Setup::default() };
    let run = Run::new(setup.validate().unwrap(), seed, RunId::from(1), Timestamp::UNIX_EPOCH);
    let mut rig = Rig { session: Session::new(run, Purpose::Given), now: Instant::now() };

    rig.proceed();
    rig.press(&[Up]);
    rig.wait(2400 + 6 * STEP);
    assert_eq!(rig.session.world().comeback(Seat::FIRST).unwrap().steps_left, 15);
    rig
}

#[test]
fn a_race_keeps_its_pace_and_cannot_be_skipped_while_a_person_is_out() {
    let mut rig = out_of_a_race(1);
    rig.session.skip();
    assert_eq!((rig.session.is_left_to_rivals(), rig.session.rate()), (false, Rate::NORMAL));

    rig.wait(15 * STEP);
    assert!(rig.session.world().solo().is_alive());
}

#[test]
fn a_race_can_be_given_up_while_out() {
    let mut rig = out_of_a_race(1);
    assert_eq!(rig.session.end(), Some(Transition::Ended));
    assert!(VerifiedReplay::new(rig.session.run().replay()).is_ok());
}

#[test]
fn keys_pressed_while_out_do_not_steer_the_snake_that_comes_back() {
    let mut rig = out_of_a_race(1);
    for _ in 0..12 {
        rig.press(&[Left, Down, Right, Up]);
        rig.wait(STEP);
    }
    rig.wait(3 * STEP);

    let facing = rig.session.world().solo().facing();
    assert_eq!(rig.path(), [facing; 4]);
}

#[test]
fn the_last_key_just_before_a_comeback_counts_unless_it_leads_into_something() {
    let mut taken = Vec::new();

    for seed in 0..16 {
        let mut rig = out_of_a_race(seed);
        rig.wait(14 * STEP);
        let spot = rig.session.world().comeback(Seat::FIRST).unwrap().spot.clone().unwrap();
        let turn = spot.facing.clockwise();
        rig.press(&[turn.opposite(), turn]);
        rig.wait(STEP);

        let has_room = Size::new(20, 20).contains(spot.head().toward(turn).toward(turn));
        assert_eq!(rig.path(), [if has_room { turn } else { spot.facing }; 2], "seed {seed}");
        taken.push(has_room);
    }
    assert!(taken.contains(&true) && taken.contains(&false));
}

#[test]
fn turns_still_queued_at_a_crash_are_forgotten() {
    let mut rig = Rig::of(Setup { players: 2, target: Some(10), ..Setup::default() });
    rig.proceed();
    rig.press(&[Up]);
    rig.wait(2400 + 3 * STEP);
    rig.press(&[Right, Up, Left]);
    rig.wait(2 * STEP);

    assert!(!rig.session.world().solo().is_alive());
    assert_eq!(rig.session.queued_turn(Seat::FIRST), None);
}

/// Lets the autopilot play a match at full speed, and returns the steps of each round.
fn rounds_of_demonstration(setup: Setup) -> Vec<u64> {
    let run = Run::fresh(setup.validate().unwrap());
    let mut rig = Rig { session: Session::new(run, Purpose::Demonstration), now: Instant::now() };
    let (mut rounds, mut began) = (Vec::new(), 0);
    rig.session.set_rate(Rate::MAX);

    while rig.session.game().outcome().is_none() {
        rig.hitch(100);
        assert!(rig.steps() - began < 3000, "a round does not end");

        if !rig.session.game().is_running() {
            rounds.push(rig.steps() - std::mem::replace(&mut began, rig.steps()));
            rig.session.proceed();
        }
    }
    rounds
}

#[test]
fn a_race_on_a_board_that_walls_have_choked_ends() {
    use crate::setup::Twist::{Bonus, Poison, Speedup, Walls};

    let rounds = rounds_of_demonstration(Setup {
        rivals: 3,
        target: Some(20),
        seeding: Seeding::Chosen(105),
        twists: [Walls, Bonus, Poison, Speedup].into(),
        size: Some(Size::new(7, 7)),
        ..Setup::default()
    });
    assert!(rounds.len() >= 3, "{rounds:?}");
}

#[test]
fn the_autopilot_of_a_race_goes_for_the_winning_apple() {
    use crate::setup::{Maze, Skill, Twist};

    let grid = "...#.##\n.....#.\n..###..\n....#..\n....##.\n.#....#\n.#....#\n####...\n.......";
    let rounds = rounds_of_demonstration(Setup {
        rivals: 3,
        skill: Skill::Easy,
        target: Some(10),
        apples: Some(3),
        seeding: Seeding::Chosen(26),
        twists: [Twist::Walls, Twist::Poison].into(),
        ..Setup::of_maze(Maze::parse(grid, "").unwrap())
    });
    assert!(rounds.iter().all(|&steps| steps < 500), "{rounds:?}");
}
