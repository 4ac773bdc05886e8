//! The whole app in a process of its own, killed at any moment of its play and its writes.

use super::*;
use crate::game::{Dice, Millis, Seat, Size, Stream};
use crate::pilot::Pilot;
use crate::session::Status;
use crate::store::testing::verified;
use crate::store::{Home, Store};
use crate::tests::child::Child;
use std::path::{Path, PathBuf};
use std::thread;

const KILLS: u32 = 60;
const MOST_LOST: u32 = 5000;
/// The child reports the game time of its run, or this once the run may have ended.
const BETWEEN_RUNS: u32 = 0;

/// Takes up the saved run, and then plays, pauses, restarts and changes things for ever.
fn play(folder: PathBuf, seed: u32) -> ! {
    let mut rig = Rig::open_in(folder, Opening::AsLeft);
    let (mut dice, mut pilot) = (Dice::new(seed.into(), Stream::Apple, 0), Pilot::new());

    loop {
        let session = rig.session();
        let turn = pilot.steer(session.world());

        match (session.status(), dice.below(150)) {
            (Status::InProgress, 0) => rig.play(play::Message::Pause),
            (Status::InProgress, 1) => rig.send(Message::Perform(Action::ToggleMute)),
            (Status::InProgress, 2) => {
                let size = Some(Size::new(6 + dice.below(9) as u32, 6));
                rig.perform(|context| vec![context.remember(|state| state.custom.size = size)]);
            }
            (Status::InProgress, 3) | (Status::End { .. }, _) => {
                Child::report(BETWEEN_RUNS);
                rig.play(play::Message::Restart);
            }
            (Status::Idle | Status::Paused, _) => rig.play(play::Message::Proceed),
            _ => {}
        }

        if let (Some(turn), None) = (turn, rig.session().queued_turn(Seat::FIRST)) {
            rig.steer(turn);
        }

        // A step may end the run, and with it the promise of a save.
        let mut next = rig.session().game().clone();
        next.step([rig.session().queued_turn(Seat::FIRST), None, None, None]);
        let is_safe = next.is_running() && rig.session().is_under_way();
        Child::report(if is_safe { rig.session().time().0 as u32 } else { BETWEEN_RUNS });

        rig.wait(STEP);
    }
}

/// Checks every file, and gives the best score and the game time of the newest save.
fn inspect(folder: &Path) -> (u32, Millis) {
    let home = Home::at(folder);
    let mut store = Store::new(Some(home.clone()));
    let (scores, _, (_, problems)) = (store.scores(), store.state(), store.settings());
    let resumed = store.resume_newest();
    store.saved_runs(usize::MAX);

    let errors = store.take_errors();
    assert!(errors.is_empty() && problems.is_empty(), "{errors:?} {problems:?}");

    let entries = scores.tables().into_iter().flat_map(|table| &table.entries);
    for entry in entries {
        let replay = verified(&home.replay(entry.id, entry.date));
        assert!(replay.replay().result.score >= entry.score);
    }

    let best = scores.best(&Setup::default()).map_or(0, |best| best.score);
    (best, resumed.map_or(Millis::ZERO, |session| session.time()))
}

#[test]
fn a_kill_at_any_moment_costs_no_file_no_record_and_at_most_five_seconds() {
    if let Some((folder, seed)) = Child::role() {
        play(folder, seed);
    }

    let folder = tempfile::tempdir().unwrap();
    let mut dice = Dice::new(1, Stream::Apple, 0);
    let (mut record, mut longest) = (0, 0);

    for seed in 1..=KILLS {
        // The first reports come during the countdown of the resumed run.
        let mut child = Child::start(Child::program(), folder.path(), seed);
        let steps = if seed % 3 == 0 { dice.below(6) } else { dice.below(80) };
        let seen = child.nth(steps).expect("the child plays");
        thread::sleep(Duration::from_micros(dice.below(3000) as u64));
        let played = child.kill().unwrap_or(seen);

        let (best, saved) = inspect(folder.path());
        assert!(best >= record, "the record fell from {record} to {best}");
        assert!(saved.0 as u32 + MOST_LOST >= played, "{played} ms were played, and {saved} saved");
        (record, longest) = (best, longest.max(played));
    }

    assert!(record > 0 && longest > MOST_LOST, "the children hardly played");
}
