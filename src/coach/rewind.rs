//! Going back through a run, for work that is counted.

use crate::game::Game;
use crate::pilot::escape::Work;
use crate::replay::{Playback, VerifiedReplay};

pub struct Rewind<'a> {
    replay: &'a VerifiedReplay,
    /// Copies of the run. Each lies halfway from the one before to the step last asked for, so that
    /// they are few, and the steps just before that one are near.
    marks: Vec<Playback>,
}

impl<'a> Rewind<'a> {
    pub fn new(replay: &'a VerifiedReplay) -> Self {
        Self { replay, marks: Vec::new() }
    }

    /// The run just before the snake's last move up to `step`, if there is one and work to get there.
    pub async fn move_up_to(&mut self, step: u64, work: &mut Work) -> Option<&Playback> {
        for step in (0..step).rev() {
            if self.seek(step, work).await?.snakes_are_due() {
                return self.marks.last();
            }
        }
        None
    }

    async fn seek(&mut self, step: u64, work: &mut Work) -> Option<&Game> {
        let snapshot = self.replay.snapshot_before(step);
        self.marks.retain(|mark| (snapshot.game().steps()..=step).contains(&mark.game().steps()));

        while self.marks.last().is_none_or(|mark| mark.game().steps() < step) {
            let mut mark = self.marks.last().unwrap_or(snapshot).clone();
            let halfway = (mark.game().steps() + step).div_ceil(2);
            work.spend(Work::of_copy(mark.game().world()) / 4);

            while mark.game().steps() < halfway {
                if work.left() == 0 {
                    return None;
                }
                mark.step();
                work.spend(Work::of_step(mark.game()));
                work.pace().await;
            }
            self.marks.push(mark);
        }
        self.marks.last().map(Playback::game)
    }
}
