//! How real time becomes game time.

use super::status::KEY_LOCK;
use crate::game::{Game, Millis};
use std::time::Duration;
use web_time::Instant;

/// What one frame may spend on steps, when it is meant to play many.
const BUDGET: Duration = Duration::from_millis(8);
const MOST_STEPS: u32 = 20_000;

/// How fast a replay or the autopilot is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rate {
    doublings: i8,
}

impl Rate {
    pub const QUARTER: Self = Self { doublings: -2 };
    pub const HALF: Self = Self { doublings: -1 };
    pub const NORMAL: Self = Self { doublings: 0 };
    pub const TIMES_4: Self = Self { doublings: 2 };
    pub const TIMES_64: Self = Self { doublings: 6 };
    /// This rate plays as many steps as fit in a frame.
    pub const MAX: Self = Self { doublings: 7 };

    pub fn faster(self) -> Self {
        Self { doublings: self.doublings + 1 }.min(Self::MAX)
    }

    pub fn slower(self) -> Self {
        Self { doublings: self.doublings - 1 }.max(Self::QUARTER)
    }

    pub fn factor(self) -> f64 {
        if self == Self::MAX { 1e6 } else { 2f64.powi(self.doublings.into()) }
    }
}

/// A game at an instant between two steps.
#[derive(Debug, Clone, Copy)]
pub struct Moment<'a> {
    pub game: &'a Game,
    pub time: Millis,
    /// How far the snakes have glided into the cells that they last stepped to, from 0 to 1.
    pub glide: f32,
    /// When it was so, if the game goes on from there at its normal rate.
    pub as_of: Option<Instant>,
}

impl<'a> Moment<'a> {
    /// The game just as its latest step left it.
    pub fn still(game: &'a Game) -> Self {
        Self { game, time: game.time(), glide: 1.0, as_of: None }
    }

    /// How it is at `now`, provided that no step falls in between.
    pub fn at(self, now: Instant) -> Self {
        let Some(since) = self.as_of.map(|it| now.saturating_duration_since(it)) else {
            return self;
        };
        let glide = self.glide + since.div_duration_f32(self.game.world().pace().into());
        Self { time: self.time + Millis(since.as_millis() as u64), glide: glide.min(1.0), ..self }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Clock {
    time: Duration,
    last_tick: Option<Instant>,
}

/// The steps that one frame may play.
pub struct Batch {
    began: Instant,
    until: Duration,
    steps: u32,
}

impl Clock {
    pub fn at(time: Millis) -> Self {
        Self { time: time.into(), last_tick: None }
    }

    pub fn time(&self) -> Millis {
        Millis(self.time.as_millis() as u64)
    }

    /// Forgets the latest tick, so that the time spent waiting does not count.
    pub fn reset_tick(&mut self) {
        self.last_tick = None;
    }

    /// Stands in for the tick before, if there is none.
    pub fn start(&mut self, now: Instant) {
        self.last_tick.get_or_insert(now);
    }

    /// The real time since the tick before.
    pub fn tick(&mut self, now: Instant) -> Duration {
        self.last_tick
            .replace(now)
            .map_or(Duration::ZERO, |last| now.saturating_duration_since(last))
    }

    pub fn batch(&self, now: Instant, elapsed: Duration, rate: Rate, game: &Game) -> Batch {
        let due = Duration::from(game.next_due());
        let slack = (Duration::from(game.world().pace()) / 2).max(game.world().grace().into());

        let reached = self.time + elapsed.mul_f64(rate.factor());

        let until = if rate > Rate::NORMAL {
            self.time + elapsed.min(BUDGET * 8).mul_f64(rate.factor())
        } else if reached <= due + slack {
            // A step that is a little late keeps the beat, so the game does not drift.
            reached
        } else {
            // After a hitch one step is played, and the next gets its full time.
            due
        };

        Batch { began: now, until, steps: 0 }
    }

    /// Lets time pass with no step, and returns true, if the one that is due is still within its grace.
    /// The step after it comes on the beat, so the clock stays real.
    pub fn hold_step(&mut self, elapsed: Duration, game: &Game) -> bool {
        let latest = Duration::from(game.next_due() + game.world().grace());
        let is_held = self.time + elapsed < latest;
        self.time += if is_held { elapsed } else { Duration::ZERO };
        is_held
    }

    /// Moves on to where the frame got, dropping whatever it had no time for.
    pub fn finish_batch(&mut self, batch: &Batch, game: &Game) {
        let is_caught_up = game.is_running() && Duration::from(game.next_due()) > batch.until;
        self.time = if is_caught_up { batch.until } else { game.time().into() };
    }

    pub fn last_tick(&self) -> Option<Instant> {
        self.last_tick
    }

    /// The next tick that a game needs at its normal rate: for the step that is `due`, or for the
    /// next whole `unit` of the clock that the bar shows.
    pub fn next_tick(&self, due: Millis, unit: Millis) -> Option<Instant> {
        /// Well short of a stall, so that a slow game is not taken for one.
        const LONGEST_WAIT: Duration = Duration::from_millis(200);

        let due = Duration::from(due.min(Millis((self.time().0 / unit.0 + 1) * unit.0)));
        Some(self.last_tick? + due.saturating_sub(self.time).min(LONGEST_WAIT))
    }

    /// `since_end` is the time since the game stopped, in which its last glide ends.
    pub fn moment<'a>(&self, game: &'a Game, since_end: Duration) -> Moment<'a> {
        let step = Duration::from(game.world().pace());
        let left = Duration::from(game.snakes_due()).saturating_sub(self.time);
        let glide =
            1.0 - left.div_duration_f32(step) + since_end.div_duration_f32(step.min(KEY_LOCK));

        Moment {
            game,
            time: self.time() + Millis(since_end.as_millis() as u64),
            glide: glide.clamp(0.0, 1.0),
            as_of: None,
        }
    }
}

impl Batch {
    /// Whether the game's next step belongs to this frame.
    pub fn allows(&mut self, game: &Game) -> bool {
        // Only a sped-up game has more steps in a frame than it has actors.
        const ACTORS: u32 = 3;

        self.steps += 1;
        Duration::from(game.next_due()) <= self.until
            && (self.steps <= ACTORS || (self.steps <= MOST_STEPS && self.began.elapsed() < BUDGET))
    }
}
