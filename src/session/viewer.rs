use super::clock::Clock;
use super::{KEY_LOCK, Moment, Rate};
use crate::game::{Event, Game};
use crate::replay::{Playback, Reel};
use std::time::{Duration, Instant};

/// A replay being watched.
#[derive(Debug)]
pub struct Viewer {
    reel: Reel,
    playback: Playback,
    clock: Clock,
    rate: Rate,
    state: State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Playing,
    /// In mid-glide.
    Paused,
    /// On a step: after a seek, or at the end.
    Settled,
}

impl Viewer {
    pub fn new(reel: Reel) -> Self {
        let playback = reel.seek(0);
        Self { reel, playback, clock: Clock::default(), rate: Rate::NORMAL, state: State::Playing }
    }

    pub fn advance(&mut self, now: Instant) -> Vec<Event> {
        let elapsed = self.clock.tick(now);
        let mut events = Vec::new();

        if self.state == State::Playing {
            let mut frame = self.clock.frame(now, elapsed, self.rate, self.playback.game());

            while !self.playback.is_finished() && frame.allows(self.game()) {
                self.playback.step();
                events.extend(self.game().events());
            }

            self.clock.close(&frame, self.playback.game());
            if self.playback.is_finished() {
                self.state = State::Settled;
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
        self.clock.rest();
        self.state = State::Playing;
    }

    /// Goes to just after `step`, and stays there.
    pub fn seek(&mut self, step: u64) {
        self.playback = self.reel.seek(step);
        self.clock = Clock::at(self.game().time());
        self.state = State::Settled;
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

    pub fn reel(&self) -> &Reel {
        &self.reel
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn moment(&self) -> Moment<'_> {
        let afterglow = if self.state == State::Settled { KEY_LOCK } else { Duration::ZERO };
        self.clock.moment(self.game(), afterglow)
    }
}
