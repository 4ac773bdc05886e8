//! A run that is resumed is, in every word and figure, the run that was never left.

use super::*;
use crate::app::screen::Route;
use crate::game::{Dice, Direction, Millis, Seat, Stream};
use crate::pilot::Rival;
use crate::profile::{Entry, Scores, Settings, State};
use crate::puzzle::BuiltIn;
use crate::replay::{Run, RunId, VerifiedReplay};
use crate::session::{Purpose, Session, Status};
use crate::setup::{Choice, Skill, Speed, StageNumber, Twist};
use jiff::civil::{Date, date};

/// Past for good, so that the real date cannot matter.
const DAY: Date = date(2026, 1, 2);

/// Quits and launches again, as a reload does.
pub fn reload(mut rig: Rig) -> Rig {
    let today = rig.app.today;
    rig.send(Message::Perform(Action::Quit));

    let mut rig = rig.relaunch(Opening::AsLeft);
    rig.app.today = today;
    rig.send(Message::NewDay);
    rig
}

#[derive(Debug, Clone, Copy)]
enum Sort {
    Plain,
    Stage,
    Daily,
    Ghost,
    Link,
    Party,
}

/// A run whose id and date are known, so that two of them can be compared whole.
fn run_of(setup: &Setup, id: u64) -> Run {
    let (plan, date) = (setup.validate().unwrap(), "2026-01-02T11:30:00Z".parse().unwrap());
    Run::new(plan, setup.seeding.fixed().unwrap_or(7), RunId::from(id), date)
}

/// Plays on to step `steps`. Up to step `careful` it steers as a fair player would, and then not at all.
fn play(rig: &mut Rig, steps: u64, careful: u64) {
    while rig.session().game().outcome().is_none() && rig.session().game().steps() < steps {
        if !rig.session().status().is_running() {
            rig.wait(400).play(play::Message::Proceed);
        }

        let game = rig.session().game();
        let (step, mut player) = (game.steps(), Rival::new(Skill::Normal, game.steps()));
        if let Some(way) = player.steer(game.world(), Seat::FIRST).filter(|_| step < careful) {
            rig.steer(way);
        }
        while rig.session().game().steps() == step && rig.session().status().is_running() {
            rig.wait(5);
        }
    }
}

/// A run of this sort on the board, after an earlier one under the same rules.
fn begin(sort: Sort) -> Rig {
    let mut rig = Rig::plain();
    rig.app.today = || DAY;

    let party = Setup {
        size: Some(crate::game::Size::new(10, 10)),
        target: Some(3),
        rivals: 2,
        ..State::default().party
    };
    let (setup, choice) = match sort {
        Sort::Plain | Sort::Ghost => (Setup::default(), Choice::Mode(Mode::Classic)),
        Sort::Link => {
            (Setup { twists: [Twist::Speedup].into(), ..Setup::default() }, Choice::Custom)
        }
        Sort::Stage => (StageNumber::FIRST.stage().plan.setup().clone(), Choice::Journey),
        Sort::Daily => (Setup::daily(DAY), Choice::Daily),
        Sort::Party => (party, Choice::Party),
    };
    let chosen = |id| Session::new(run_of(&setup, id), Purpose::Chosen(choice));

    if !matches!(sort, Sort::Party) {
        rig.perform(|_| start::session(chosen(1)));
        play(&mut rig, 400, if let Sort::Stage = sort { 400 } else { 25 });
    }
    let session = if let Sort::Ghost | Sort::Link = sort {
        let ghost = VerifiedReplay::new(rig.session().run().replay()).unwrap();
        let race = Session::challenge(&ghost).unwrap();
        let mut session = Session::new(run_of(race.plan().setup(), 2), race.purpose());
        session.set_ghost(race.ghost().unwrap().clone());
        session
    } else {
        chosen(2)
    };

    if let Sort::Link = sort {
        rig = Rig::plain();
    }
    rig.perform(|_| start::session(session));
    rig
}

/// All that the player can see of a run that has ended, what is stored, and what Space leads to.
fn outcome(mut rig: Rig) -> (Vec<String>, Scores) {
    let mut seen = rig.wait(500).texts();
    seen.extend([
        rig.title(),
        format!("{:?} {:?}", rig.session().baseline(), rig.session().run().replay()),
    ]);
    seen.extend(rig.keys("Ctrl+c").clipboard.clone());
    seen.extend(rig.keys("+").texts());

    let stored = crate::store::Store::new(Some(rig.home())).scores();
    rig.keys("Space");
    seen.extend([rig.title(), format!("{:?}", rig.session().purpose())]);
    seen.retain(|text| !text.starts_with("Next daily"));
    (seen, stored)
}

fn leaving_changes_nothing(sort: Sort) {
    let (careful, end) = (if let Sort::Stage = sort { 400 } else { 60 }, 3000);
    let mut never_left = begin(sort);
    play(&mut never_left, end, careful);

    let (steps, mut dice) =
        (never_left.session().game().steps(), Dice::new(sort as u64, Stream::Apple, 0));
    let expected = outcome(never_left);

    for first in [1, 1 + dice.below(steps as usize - 1) as u64] {
        let (mut rig, second) = (begin(sort), first + dice.below((steps - first) as usize) as u64);
        for step in [first, second] {
            play(&mut rig, step, careful);
            rig = reload(rig);
            assert_eq!(rig.session().game().steps(), step);
        }
        play(&mut rig, end, careful);
        assert_eq!(outcome(rig), expected, "left after steps {first} and {second}");
    }
}

macro_rules! for_each_sort {
    ($($name:ident: $sort:ident),+) => {$(
        #[test]
        fn $name() {
            leaving_changes_nothing(Sort::$sort);
        }
    )+};
}

for_each_sort!(
    leaving_a_plain_run_at_any_step_changes_nothing: Plain,
    leaving_a_stage_at_any_step_changes_nothing: Stage,
    leaving_a_daily_at_any_step_changes_nothing: Daily,
    leaving_a_race_with_a_ghost_at_any_step_changes_nothing: Ghost,
    leaving_a_race_from_a_link_at_any_step_changes_nothing: Link,
    leaving_a_party_at_any_step_changes_nothing: Party
);

#[test]
fn a_turn_that_was_pressed_before_leaving_is_taken_afterwards() {
    let mut rig = Rig::plain();
    rig.keys("Space").wait(STEP + 5).keys("Up Left");

    let mut rig = reload(rig);
    rig.keys("Space").wait(900 + 2 * STEP + 10);
    assert_eq!(rig.turns(), "2U1L");
}

#[test]
fn a_resumed_mode_follows_the_speed_in_the_settings() {
    let mut rig = Rig::plain();
    rig.keys("Space").wait(1100);
    let mut rig = reload(rig);
    rig.keys("Space").wait(900 + WHOLE_RUN);

    let slow = Settings { speed: Speed::Slow, ..rig.settings().clone() };
    rig.perform(|_| vec![Action::SetSettings(Box::new(slow))]);
    rig.keys("Space");
    assert_eq!((rig.state().1, rig.session().plan().setup().step()), (Ready, Millis(180)));
}

#[test]
fn a_resumed_record_is_compared_with_the_old_bests_own_curve() {
    let mut rig = lost_run();
    let old_best = rig.profile().scores.best(&Rig::one_apple()).cloned();
    rig.keys("Space").eat(3);

    let mut rig = reload(rig);
    rig.keys("Space").wait(900 + 2 * WHOLE_RUN);
    assert!(old_best.as_ref().unwrap().progress.is_some() && rig.keys("+").shows("- - Old best"));
    assert_eq!(rig.session().baseline().unwrap().best, old_best);
}

#[test]
fn a_run_keeps_its_number_while_others_are_played() {
    let mut rig = Rig::plain();
    rig.keys("Space").wait(1100).keys("p Esc").click("Classic");
    rig.keys("Space").wait(WHOLE_RUN).keys("Space").wait(WHOLE_RUN);
    assert!(rig.keys("+").texts().iter().any(|it| it.ends_with("Attempt 3")));

    rig.keys("Esc Esc").click("Saved runs").keys("Space").keys("Space").wait(900 + WHOLE_RUN);
    assert!(rig.keys("+").texts().iter().any(|it| it.ends_with("Attempt 1")));
}

#[test]
fn a_reload_comes_back_to_a_link_s_card_a_race_or_a_puzzle() {
    let mut rig = Rig::plain();
    rig.clipboard = Some(sharing::copied(lost_run()));
    rig.keys("Space").wait(1100).keys("Ctrl+v");

    let mut rig = reload(rig);
    assert!(rig.title().starts_with("Challenge"));
    rig.keys("Space Space").wait(WHOLE_RUN);

    let mut rig = reload(rig);
    assert!(rig.shows("Beat 1") && rig.session().purpose() == Purpose::Challenge);
    rig.perform(|_| {
        vec![Action::open(Route::puzzle(BuiltIn::all().next().unwrap().puzzle.clone()))]
    });
    let title = rig.keys("Right v").title();

    let mut rig = reload(rig);
    assert!(rig.keys("v").title() == title && rig.keys("Esc").title().starts_with("Puzzles"));
    rig.keys("Esc Esc").click("Arcade");
    assert_eq!(reload(rig).state(), (CLASSIC, Paused));
}

fn on_the_daily() -> Rig {
    let mut rig = Rig::plain();
    rig.app.today = || DAY;
    rig.perform(|context| start::choice(Choice::Daily, context));
    rig
}

#[test]
fn a_daily_that_is_left_at_once_resumes_or_does_not_count() {
    let mut rig = on_the_daily();
    rig.keys("Space").wait(300);
    let mut rig = reload(rig);
    assert_eq!(
        (rig.state(), rig.profile().scores.medals().tries(DAY)),
        ((GameKind::Daily, Paused), None)
    );

    rig.perform(|context| start::choice(Choice::Daily, context));
    rig.keys("Space").eat_foods(2);
    assert_eq!(rig.profile().scores.medals().tries(DAY).unwrap().first, Some(2));
}

#[test]
fn a_daily_that_has_been_watched_has_no_first_try() {
    let mut by_autopilot = on_the_daily();
    by_autopilot.keys("Esc").click("Autopilot").wait(5000);

    let mut friend = on_the_daily();
    friend.keys("Space").wait(9000);
    let mut by_friend = sharing::pasted(&friend.keys("c").clipboard.take().unwrap());
    by_friend.app.today = || DAY;
    by_friend.keys("v");

    for mut rig in [by_autopilot, by_friend] {
        rig.perform(|context| start::choice(Choice::Daily, context));
        rig.keys("Space").eat_foods(2);
        rig.play(play::Message::EndRun);
        rig.wait(500);
        let post = sharing::copied(rig);
        assert!(post.contains("\n2/") && !post.contains("first try"), "{post}");
    }
}

#[test]
fn practice_has_the_keys_of_the_real_game() {
    let mut rig = lost_run();
    rig.keys("x").wait(1500);
    assert_eq!(rig.keys("Up").practice(), Playing);
    assert_eq!(rig.live().session().queued_turn(Seat::FIRST), Some(Direction::Up));

    let mut rig = Rig::of(Setup { seeding: Seeding::Chosen(2), ..Setup::of(Mode::Chase) });
    rig.keys("Space").wait(30_000).keys("v").keys("5 Tab").keys("Space").wait(1000);
    assert_eq!(rig.keys("Space").live().session().status(), Status::Paused);
}

#[test]
fn a_backup_that_finishes_the_run_on_the_board_takes_it_off_and_any_other_leaves_it() {
    let mut one = Rig::of(Rig::one_apple());
    one.keys("Space").wait(4 * STEP).keys("p");
    let paused = one.backup();
    one.keys("Space").wait(900 + WHOLE_RUN);
    let (finished, result) = (one.backup(), Entry::of(one.session().run()));

    let mut other = Rig::plain();
    other.drop_file(&paused);
    let mut other = reload(other);
    other.drop_file(&paused);
    assert_eq!(other.standing(), (CLASSIC, Paused, 1, 1));

    other.drop_file(&finished);
    assert!(other.standing() == (CLASSIC, Ready, 0, 1) && other.saves().is_empty());
    assert_eq!(other.profile().scores.table(&Rig::one_apple()).unwrap().entries, [result]);
}

#[test]
fn a_backup_that_cannot_be_saved_says_so_wherever_the_player_has_gone() {
    let rig = Rig::with_files(&[("in the way", "")]);
    let home = crate::store::Home::at(rig.path()).downloading_to(rig.path().join("in the way"));
    let mut rig = Rig::open_with(crate::store::Store::new(Some(home)), rig.kill(), Opening::AsLeft);
    rig.is_disk_stalled = true;
    rig.keys("Esc").click("Settings").keys("Up Up Space Esc");

    rig.is_disk_stalled = false;
    rig.settle();
    assert!(
        rig.texts()
            .iter()
            .any(|it| it.starts_with("Could not save iced-snake-backup")
                && it.ends_with("file exists.")),
        "{:?}",
        rig.texts()
    );
}
