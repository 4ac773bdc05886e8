//! A game being played: its status, its clock, and who steers each snake.
//!
//! A session is handed the time and never asks for it, so no test sleeps.

mod clock;
mod queue;
mod viewer;

#[cfg(test)]
mod tests;

pub use clock::{Moment, Rate};
pub use queue::Steer;
pub use viewer::Viewer;

use crate::game::{Cell, Direction, Event, Game, Millis, Phase, Seat, Turns, World};
use crate::pilot::{Pilot, Rival};
use crate::replay::{Driver, Playback, Run};
use clock::Clock;
use queue::TurnQueue;
use std::time::{Duration, Instant};

/// Keys do nothing for this long after the end, while fingers are still mashing them.
pub const KEY_LOCK: Duration = Duration::from_millis(400);
/// A gap between frames that no player could have steered through.
const STALL: Duration = Duration::from_millis(500);
const RESUME_COUNT: Duration = Duration::from_millis(300);
/// Long enough for each player to find their snake.
const ROUND_COUNT: Duration = Duration::from_millis(800);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Idle,
    /// Three, two, one, a `beat` each. Turns count, but nothing moves yet.
    Countdown {
        left: Duration,
        beat: Duration,
    },
    InProgress,
    Paused,
    RoundOver {
        age: Duration,
    },
    End {
        age: Duration,
    },
}

impl Status {
    fn countdown(beat: Duration) -> Self {
        Self::Countdown { left: beat * 3, beat }
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Countdown { .. } | Self::InProgress)
    }

    /// Whether play has only just stopped.
    pub fn is_locked(self) -> bool {
        matches!(self, Self::RoundOver { age } | Self::End { age } if age < KEY_LOCK)
    }
}

/// Where a snake's turns come from.
#[derive(Debug)]
enum Source {
    Human(TurnQueue),
    Pilot(Box<Pilot>),
    Rival(Box<Rival>),
}

#[derive(Debug)]
pub struct Session {
    run: Run,
    status: Status,
    clock: Clock,
    /// One for each seat.
    sources: Vec<Source>,
    ghost: Option<Playback>,
    /// How fast the autopilot is shown.
    rate: Rate,
}

impl Session {
    pub fn new(run: Run) -> Self {
        let setup = run.plan().setup();
        let sources = (0..setup.snakes())
            .map(|seat| match seat < setup.players {
                true => Source::Human(TurnQueue::default()),
                false => {
                    Source::Rival(Box::new(Rival::new(setup.skill, run.seed() ^ u64::from(seat))))
                }
            })
            .collect();

        Self {
            run,
            status: Status::Idle,
            clock: Clock::default(),
            sources,
            ghost: None,
            rate: Rate::NORMAL,
        }
    }

    /// An unfinished run that was left at game time `time`, waiting to go on.
    pub fn resumed(run: Run, time: Millis) -> Self {
        let game = run.game();
        let clock = Clock::at(time.min(game.next_due()).max(game.time()));
        let status = match game.phase() {
            Phase::Running | Phase::Over(_) => Status::Paused,
            Phase::BetweenRounds { .. } => Status::RoundOver { age: KEY_LOCK },
        };

        Self { status, clock, ..Self::new(run) }
    }

    /// Lets a recording run alongside, touching nothing.
    pub fn race(&mut self, ghost: Playback) {
        self.ghost = Some(ghost);
        self.catch_up_ghost();
    }

    /// Leaves whichever waiting state it is in, but for the end.
    pub fn proceed(&mut self) {
        self.status = match self.status {
            Status::Idle if self.world().rules().is_match() => Status::countdown(ROUND_COUNT),
            Status::Idle => Status::InProgress,
            Status::Paused => Status::countdown(RESUME_COUNT),
            Status::RoundOver { .. } => {
                self.run.step([None; Seat::MAX]);
                self.clock = Clock::at(self.game().time());
                Status::countdown(ROUND_COUNT)
            }
            Status::Countdown { .. } | Status::InProgress | Status::End { .. } => return,
        };

        self.clock.rest();
    }

    pub fn pause(&mut self) {
        if self.status.is_running() {
            self.status = Status::Paused;
        }
    }

    /// Ends the run at the player's wish.
    pub fn end(&mut self) {
        self.run.end();
        self.clock.rest();
        self.stop(Status::End { age: Duration::ZERO });
    }

    /// Queues a turn, and says whether it took a place. It takes the snake over
    /// from the autopilot.
    pub fn steer(&mut self, seat: Seat, steer: Steer) -> bool {
        let Some(source) = self.sources.get_mut(seat.index()).filter(|_| self.status.is_running())
        else {
            return false;
        };

        if let Source::Pilot(_) = source {
            *source = Source::Human(TurnQueue::default());
        }

        match source {
            Source::Human(queue) => queue.push(steer, self.run.game().world(), seat),
            Source::Pilot(_) | Source::Rival(_) => false,
        }
    }

    /// Hands the solo snake to the autopilot, which marks the run for good.
    pub fn engage_pilot(&mut self) {
        self.sources[0] = Source::Pilot(Box::new(Pilot::new()));
        self.run.mark_piloted();
    }

    pub fn disengage_pilot(&mut self) {
        self.sources[0] = Source::Human(TurnQueue::default());
    }

    pub fn set_rate(&mut self, rate: Rate) {
        self.rate = rate;
    }

    /// Lets time pass until `now`, and says what happened.
    pub fn advance(&mut self, now: Instant) -> Vec<Event> {
        let elapsed = self.clock.tick(now);
        let is_stalled = elapsed > STALL && !self.is_piloted();
        let mut events = Vec::new();

        match &mut self.status {
            Status::Idle | Status::Paused => {}
            Status::Countdown { .. } | Status::InProgress if is_stalled => self.pause(),
            Status::Countdown { left, .. } if *left > elapsed => *left -= elapsed,
            Status::Countdown { .. } => self.status = Status::InProgress,
            Status::RoundOver { age } | Status::End { age } => *age += elapsed,
            Status::InProgress => {
                let mut frame = self.clock.frame(now, elapsed, self.rate(), self.run.game());

                while self.game().is_running() && frame.allows(self.game()) {
                    let turns = self.take_turns();
                    self.run.step(turns);
                    events.extend(self.game().events());
                }

                self.clock.close(&frame, self.run.game());
                self.catch_up_ghost();

                match self.game().phase() {
                    Phase::Running => {}
                    Phase::BetweenRounds { .. } => {
                        self.stop(Status::RoundOver { age: Duration::ZERO })
                    }
                    Phase::Over(_) => self.stop(Status::End { age: Duration::ZERO }),
                }
            }
        }

        events
    }

    /// The time from the latest [`Session::advance`] to the next, while time matters.
    /// A picture that does not glide needs only the frames on which something steps.
    pub fn wait(&self, frame: Duration, is_gliding: bool) -> Option<Duration> {
        /// Well short of a stall, so that a slow game is not taken for one.
        const HEARTBEAT: Duration = Duration::from_millis(100);

        let frame = if is_gliding { frame } else { HEARTBEAT };

        match self.status {
            Status::InProgress if self.rate() == Rate::NORMAL => {
                // Evenly spaced frames, of which the last falls exactly on the step.
                let left = self.clock.until(self.game().next_due());
                Some(left.div_f64(left.div_duration_f64(frame).round().max(1.0)))
            }
            status => (status.is_running() || status.is_locked()).then_some(frame),
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn game(&self) -> &Game {
        self.run.game()
    }

    pub fn world(&self) -> &World {
        self.game().world()
    }

    /// The game time, which leaves pauses out.
    pub fn time(&self) -> Millis {
        if self.game().is_running() { self.clock.time() } else { self.game().time() }
    }

    /// The game as it should be drawn.
    pub fn moment(&self) -> Moment<'_> {
        self.moment_of(self.game())
    }

    pub fn ghost(&self) -> Option<&Playback> {
        self.ghost.as_ref()
    }

    pub fn ghost_moment(&self) -> Option<Moment<'_>> {
        self.ghost.as_ref().map(|ghost| self.moment_of(ghost.game()))
    }

    /// Where the snake's player last asked it to go.
    pub fn wish(&self, seat: Seat) -> Option<Direction> {
        match self.sources.get(seat.index())? {
            Source::Human(queue) => queue.last(),
            Source::Pilot(_) | Source::Rival(_) => None,
        }
    }

    pub fn is_piloted(&self) -> bool {
        matches!(self.sources[0], Source::Pilot(_))
    }

    /// The cells that the autopilot means to visit.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        let pilots = self.sources.iter().filter_map(|source| match source {
            Source::Pilot(pilot) => Some(pilot),
            Source::Human(_) | Source::Rival(_) => None,
        });

        pilots.flat_map(|pilot| pilot.plan())
    }

    /// Whether the run may enter a score table.
    pub fn is_ranked(&self) -> bool {
        self.run.driver() == Driver::Human && !self.world().rules().is_match()
    }

    /// How fast game time passes.
    pub fn rate(&self) -> Rate {
        let is_human = |seat: Seat| matches!(self.sources[seat.index()], Source::Human(_));

        if self.is_piloted() {
            self.rate
        } else if self.world().living().any(|(seat, _)| is_human(seat)) {
            Rate::NORMAL
        } else {
            // Nobody wants to wait while the rivals finish a round.
            Rate::HURRIED
        }
    }

    fn moment_of<'a>(&self, game: &'a Game) -> Moment<'a> {
        // The last glide plays out after the end.
        let afterglow = match self.status {
            Status::RoundOver { age } | Status::End { age } => age,
            _ => Duration::ZERO,
        };

        self.clock.moment(game, afterglow)
    }

    fn take_turns(&mut self) -> Turns {
        let mut turns = [None; Seat::MAX];
        let game = self.run.game();

        if game.snakes_are_due() {
            for (seat, _) in game.world().living() {
                turns[seat.index()] = match &mut self.sources[seat.index()] {
                    Source::Human(queue) => queue.pop(),
                    Source::Pilot(pilot) => pilot.steer(game.world()),
                    Source::Rival(rival) => rival.steer(game.world(), seat),
                };
            }
        }

        turns
    }

    fn stop(&mut self, status: Status) {
        self.status = status;

        for source in &mut self.sources {
            if let Source::Human(queue) = source {
                *queue = TurnQueue::default();
            }
        }
    }

    fn catch_up_ghost(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            while !ghost.is_finished() && ghost.game().next_due() <= self.clock.time() {
                ghost.step();
            }
        }
    }
}
