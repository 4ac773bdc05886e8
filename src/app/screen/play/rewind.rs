//! A replay that runs backward, from its end to some step.

use crate::replay::{Playback, VerifiedReplay};
use crate::session::Moment;
use std::time::Duration;
use web_time::Instant;

const PER_STEP: Duration = Duration::from_millis(70);
const SHORTEST: Duration = Duration::from_millis(500);
const LONGEST: Duration = Duration::from_millis(1400);

#[derive(Debug)]
pub struct Rewind {
    replay: VerifiedReplay,
    to: u64,
    began: Option<Instant>,
    playback: Playback,
    glide: f32,
}

impl Rewind {
    pub fn new(replay: VerifiedReplay, to: u64) -> Self {
        Self { playback: replay.seek(u64::MAX), replay, to, began: None, glide: 1.0 }
    }

    /// Returns true once the board has been wound all the way back.
    pub fn advance(&mut self, now: Instant) -> bool {
        let steps = (self.replay.replay().result.steps - self.to) as f32;
        let duration = PER_STEP.mul_f32(steps).clamp(SHORTEST, LONGEST);
        let elapsed = now.saturating_duration_since(*self.began.get_or_insert(now));

        let left = steps * (1.0 - elapsed.div_duration_f32(duration)).clamp(0.0, 0.9999);
        self.playback = self.replay.seek(self.to + 1 + left as u64);
        // A monster's steps lie between the snake's, which would then glide to and fro.
        self.glide =
            if self.playback.game().world().monster().is_some() { 1.0 } else { left.fract() };
        elapsed >= duration
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment { glide: self.glide, ..Moment::still(self.playback.game()) }
    }
}
