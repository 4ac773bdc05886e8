use super::clock::{Clock, Moment, Rate};
use super::status::KEY_LOCK;
use crate::game::{Event, Game, Millis};
use crate::replay::{Playback, VerifiedReplay};
use std::time::Duration;
use web_time::Instant;

/// A replay being watched.
#[derive(Debug)]
pub struct Viewer {
    replay: VerifiedReplay,
    playback: Playback,
    clock: Clock,
    rate: Rate,
    state: State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Playing,
    /// The replay was stopped in the middle of a glide.
    Paused,
    /// The replay stands on a step: after a seek, or at the end.
    OnStep,
}

impl Viewer {
    pub fn new(replay: VerifiedReplay) -> Self {
        let playback = replay.seek(0);
        Self {
            replay,
            playback,
            clock: Clock::default(),
            rate: Rate::NORMAL,
            state: State::Playing,
        }
    }

    pub fn advance(&mut self, now: Instant) -> Vec<Event> {
        let elapsed = self.clock.tick(now);
        let mut events = Vec::new();

        if self.state == State::Playing {
            let mut batch = self.clock.batch(now, elapsed, self.rate, self.playback.game());

            while !self.playback.is_finished() && batch.allows(self.game()) {
                self.playback.step();
                events.extend(self.game().events());
            }

            self.clock.finish_batch(&batch, self.playback.game());
            if self.playback.is_finished() {
                self.state = State::OnStep;
            }
        }

        events
    }

    /// Pauses, or plays: from the start, if it has finished.
    pub fn toggle(&mut self) {
        if self.is_playing() {
            self.state = State::Paused;
            return;
        }

        if self.playback.is_finished() {
            self.seek(0);
        }
        self.clock.reset_tick();
        self.state = State::Playing;
    }

    /// Goes to just after `step`, and stays there.
    pub fn seek(&mut self, step: u64) {
        self.playback = self.replay.seek(step);
        self.clock = Clock::at(self.game().time());
        self.state = State::OnStep;
    }

    pub fn set_rate(&mut self, rate: Rate) {
        self.rate = rate.min(Rate::TIMES_64);
    }

    pub fn rate(&self) -> Rate {
        self.rate
    }

    pub fn is_playing(&self) -> bool {
        self.state == State::Playing
    }

    pub fn is_finished(&self) -> bool {
        self.playback.is_finished()
    }

    pub fn replay(&self) -> &VerifiedReplay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn moment(&self) -> Moment<'_> {
        let since_end = if self.state == State::OnStep { KEY_LOCK } else { Duration::ZERO };
        let as_of = self.next_tick().and(self.clock.last_tick());
        Moment { as_of, ..self.clock.moment(self.game(), since_end) }
    }

    /// The time of the next tick that matters. Until then the snakes only glide, and
    /// [`Viewer::advance`] can be left out.
    pub fn next_tick(&self) -> Option<Instant> {
        let is_gliding = self.is_playing() && self.rate == Rate::NORMAL;
        self.clock.next_tick(self.game().next_due(), Millis(1000)).filter(|_| is_gliding)
    }
}
