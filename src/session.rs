//! A run from start to end: its origin, its status, its clock, and who steers each snake.
//!
//! A session is handed the time at which play starts and that of each frame, so no test
//! sleeps. It reads the clock itself only to stop a sped-up frame from taking too long.

mod clock;
mod origin;
mod queue;
mod save;
mod seats;
mod status;
mod viewer;

#[cfg(test)]
mod tests;

pub use clock::{Moment, Rate};
pub use origin::Origin;
pub use queue::Steer;
pub use save::{RestoreError, Save};
pub use status::{Status, Transition};
pub use viewer::Viewer;

use crate::game::{Cell, Direction, Event, Game, Millis, Outcome, Phase, Seat, World};
use crate::pilot::Pilot;
use crate::puzzle::Puzzle;
use crate::replay::{Driver, Playback, Run, VerifiedReplay};
use crate::setup::{Plan, Seeding};
use clock::Clock;
use seats::{Resolve, Seats};
use status::KEY_LOCK;
use std::time::Duration;
use web_time::Instant;

/// A gap between frames that no player could have steered through.
const STALL: Duration = Duration::from_millis(500);
/// The real time between two checkpoints, which is about what a kill can cost.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(2);
const RESUME_COUNT: Duration = Duration::from_millis(300);
/// Long enough for each player to find their snake.
const ROUND_COUNT: Duration = Duration::from_millis(800);
/// Rivals that have not settled a skipped round by then leave it to the one that leads.
const LONGEST_SKIP: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub struct Session {
    run: Run,
    origin: Origin,
    status: Status,
    clock: Clock,
    seats: Seats,
    ghost: Option<Playback>,
    /// How fast the autopilot is shown, or practice goes.
    rate: Rate,
    since_checkpoint: Duration,
    /// The real time for which the rest of a round has been skipped through.
    skipping: Option<Duration>,
}

impl Session {
    /// A run that waits to be started.
    pub fn new(run: Run, origin: Origin) -> Self {
        let mut session = Self {
            seats: Seats::new(run.plan().setup(), run.seed()),
            run,
            origin,
            status: Status::Idle,
            clock: Clock::default(),
            ghost: None,
            rate: Rate::NORMAL,
            since_checkpoint: Duration::ZERO,
            skipping: None,
        };

        if origin == Origin::Demonstration {
            session.engage_pilot();
            session.proceed();
        }
        session
    }

    /// A fresh run against the ghost of `replay`, unless that is of a match.
    pub fn race(replay: &VerifiedReplay) -> Option<Self> {
        if replay.plan().rules().is_match() {
            return None;
        }

        let seeding = match replay.replay().setup.seeding {
            Seeding::Random => Seeding::Chosen(replay.replay().seed),
            known => known,
        };

        let mut session = Self::new(Run::fresh(replay.plan().reseeded(seeding)), Origin::Race);
        session.set_ghost(replay.seek(0));
        Some(session)
    }

    /// Waits where `run` has got to, for the player to go on from there.
    pub fn practice(mut run: Run) -> Self {
        run.set_driver(Driver::Practice);
        let clock = Clock::at(run.game().time());
        Self { status: Status::Paused, clock, ..Self::new(run, Origin::Practice) }
    }

    /// After as many of these moves as can be made.
    pub fn of_puzzle(puzzle: &Puzzle, moves: &[Direction]) -> Self {
        let mut session = Self::new(Run::fresh(puzzle.plan()), Origin::Puzzle);
        moves.iter().all(|&way| session.make_move(way));
        session
    }

    /// Plays a saved run up to where it stopped, and waits there.
    pub async fn restore(save: Save, on_percent: impl FnMut(u8)) -> Result<Self, RestoreError> {
        let run = Run::restore(save.run, on_percent).await?;
        let game = run.game();
        let clock = Clock::at(save.ms.min(game.next_due()).max(game.time()));
        let status = match game.phase() {
            Phase::Running => Status::Paused,
            Phase::BetweenRounds { .. } => Status::RoundOver { age: KEY_LOCK },
            Phase::Over(_) => return Err(RestoreError::Over),
        };

        let mut session = Self { status, clock, ..Self::new(run, Origin::Resumed) };
        if let Some(Ok(ghost)) = save.ghost.map(Playback::new) {
            session.set_ghost(ghost);
        }
        Ok(session)
    }

    /// A fresh run of `plan` with the same driver, and if the rules are the same, against the same ghost.
    pub fn again(&self, plan: Plan) -> Self {
        let origin = if self.is_piloted() { Origin::Demonstration } else { self.origin };
        let mut session = Self { rate: self.rate, ..Self::new(Run::fresh(plan), origin) };

        if let Some(ghost) = &self.ghost
            && session.plan().setup().normalized() == self.plan().setup().normalized()
        {
            session.set_ghost(ghost.rewound());
        }
        session
    }

    pub fn to_save(&self) -> Save {
        let ghost = self.ghost.as_ref().map(|ghost| ghost.replay().clone());
        Save { run: self.run.replay(), ms: self.time(), ghost }
    }

    /// Lets a recording run alongside, touching nothing.
    pub fn set_ghost(&mut self, ghost: Playback) {
        self.ghost = Some(ghost);
        self.catch_up_ghost();
    }

    /// Starts, resumes or begins the next round, whichever it is waiting for.
    pub fn proceed(&mut self) -> Option<Transition> {
        let (status, transition) = match self.status {
            Status::Idle if self.origin == Origin::Puzzle => return None,
            Status::Idle if self.world().rules().is_match() => {
                (Status::countdown(ROUND_COUNT), Transition::Started)
            }
            Status::Idle => (Status::InProgress, Transition::Started),
            Status::Paused => (Status::countdown(RESUME_COUNT), Transition::Resumed),
            Status::RoundOver { .. } => {
                self.run.step([None; Seat::MAX]);
                self.clock = Clock::at(self.game().time());
                (Status::countdown(ROUND_COUNT), Transition::Resumed)
            }
            Status::Countdown { .. } | Status::InProgress | Status::End { .. } => return None,
        };

        self.status = status;
        self.clock.reset_tick();
        Some(transition)
    }

    pub fn pause(&mut self) -> Option<Transition> {
        if !self.status.is_running() {
            return None;
        }

        self.status = Status::Paused;
        Some(Transition::Paused)
    }

    /// Ends the run because the player asks to.
    pub fn end(&mut self) -> Option<Transition> {
        if matches!(self.status, Status::End { .. }) {
            return None;
        }

        self.run.end();
        self.clock.reset_tick();
        self.stop(Status::End { age: Duration::ZERO });
        Some(Transition::Ended)
    }

    /// Queues a turn, and says whether it took a place. It takes the snake over
    /// from the autopilot.
    pub fn steer(&mut self, seat: Seat, steer: Steer) -> bool {
        if !self.status.is_running() {
            return false;
        }
        if seat == Seat::FIRST && self.is_piloted() {
            self.disengage_pilot();
        }

        self.seats.queue(seat, steer, self.run.game().world())
    }

    /// In a puzzle, what would be fatal is refused, and so is a move backward.
    pub fn can_move(&self, way: Direction) -> bool {
        let mut game = self.game().clone();
        game.step([Some(way), None, None, None]);
        let snake = game.world().solo();
        self.game().is_running() && snake.is_alive() && snake.facing() == way
    }

    /// One move of a puzzle. Says whether it was made.
    pub fn make_move(&mut self, way: Direction) -> bool {
        let is_allowed = self.can_move(way);

        if is_allowed {
            self.run.step([Some(way), None, None, None]);
        }
        if is_allowed && self.is_won() {
            self.clock.reset_tick();
            self.stop(Status::End { age: Duration::ZERO });
        }
        is_allowed
    }

    /// Hurries to the result of a round that only rivals are left in.
    pub fn skip(&mut self) {
        if self.is_left_to_rivals() {
            self.skipping.get_or_insert_default();
        }
    }

    /// Hands the solo snake to the autopilot, which marks the run for good.
    pub fn engage_pilot(&mut self) {
        self.seats.engage_pilot();
        self.run.set_driver(Driver::Autopilot);
    }

    /// From here on the run is the player's, and no mere demonstration.
    pub fn disengage_pilot(&mut self) {
        self.seats.disengage_pilot();

        match self.origin {
            Origin::Demonstration => self.origin = Origin::Direct,
            Origin::Practice => self.rate = Rate::NORMAL,
            _ => {}
        }
    }

    pub fn set_rate(&mut self, rate: Rate) {
        self.rate = rate;
    }

    /// Counts from `now` if play has had no frame yet, so that a stall before the first one shows.
    pub fn start_clock(&mut self, now: Instant) {
        if self.status.is_running() {
            self.clock.start(now);
        }
    }

    /// Lets time pass until `now`, and says what happened.
    pub fn advance(&mut self, now: Instant) -> (Vec<Event>, Option<Transition>) {
        let elapsed = self.clock.tick(now);

        if self.status.is_running() && elapsed > STALL && !self.is_piloted() {
            return (Vec::new(), self.pause());
        }

        match &mut self.status {
            Status::InProgress => return self.play(now, elapsed),
            Status::Idle | Status::Paused => {}
            Status::Countdown { left, .. } if *left > elapsed => *left -= elapsed,
            Status::Countdown { .. } => self.status = Status::InProgress,
            Status::RoundOver { age } | Status::End { age } => *age += elapsed,
        }

        (Vec::new(), None)
    }

    /// The time from the latest [`Session::advance`] to the next, while time matters.
    /// A picture that does not glide needs only the frames on which something steps.
    pub fn frame_delay(&self, frame: Duration, is_gliding: bool) -> Option<Duration> {
        /// Well short of a stall, so that a slow game is not taken for one.
        const LONGEST_WAIT: Duration = Duration::from_millis(100);

        let frame = if is_gliding { frame } else { LONGEST_WAIT };

        match self.status {
            Status::InProgress if self.rate() == Rate::NORMAL => {
                // Evenly spaced frames, of which the last falls exactly on the step.
                let left = self.clock.until(self.game().next_due());
                Some(left.div_f64(left.div_duration_f64(frame).round().max(1.0)))
            }
            status => (status.is_running() || status.is_locked()).then_some(frame),
        }
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn plan(&self) -> &Plan {
        self.run.plan()
    }

    pub fn score(&self) -> u32 {
        self.world().solo().score()
    }

    /// Whether the run has begun, and has not ended.
    pub fn is_under_way(&self) -> bool {
        !matches!(self.status, Status::Idle | Status::End { .. })
    }

    /// Whether anyone would want to come back to it.
    pub fn is_worth_saving(&self) -> bool {
        const A_START: Millis = Millis(1000);
        self.origin != Origin::Demonstration && (self.score() > 0 || self.time() >= A_START)
    }

    /// Whether a person has won.
    pub fn is_won(&self) -> bool {
        match self.game().outcome() {
            Some(Outcome::Won) => true,
            Some(Outcome::Decided { winner }) => winner.number() <= self.plan().setup().players,
            Some(Outcome::Lost(_) | Outcome::Ended) | None => false,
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
    pub fn queued_turn(&self, seat: Seat) -> Option<Direction> {
        self.seats.queued_turn(seat)
    }

    pub fn is_piloted(&self) -> bool {
        self.seats.pilot().is_some()
    }

    pub fn is_pilot_stuck(&self) -> bool {
        self.seats.pilot().is_some_and(Pilot::is_stuck)
    }

    /// Whether a round goes on with no person left in it, nor one who will come back.
    pub fn is_left_to_rivals(&self) -> bool {
        let world = self.world();
        let mut left =
            world.snakes().filter(|&(seat, it)| it.is_alive() || world.comeback(seat).is_some());
        self.game().is_running() && left.all(|(seat, _)| self.seats.is_rival(seat))
    }

    /// The cells that the autopilot means to visit.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.seats.route()
    }

    /// Whether the run may earn a score or a medal.
    pub fn is_ranked(&self) -> bool {
        self.run.driver() == Driver::Human && !self.world().rules().is_match()
    }

    /// How fast game time passes.
    pub fn rate(&self) -> Rate {
        if self.is_piloted() || self.origin == Origin::Practice {
            self.rate
        } else if self.skipping.is_some() {
            Rate::MAX
        } else if self.is_left_to_rivals() {
            Rate::TIMES_4
        } else {
            Rate::NORMAL
        }
    }

    /// Plays the steps that have fallen due.
    fn play(&mut self, now: Instant, elapsed: Duration) -> (Vec<Event>, Option<Transition>) {
        let mut batch = self.clock.batch(now, elapsed, self.rate(), self.run.game());
        let (mut events, score_before) = (Vec::new(), self.score());
        self.skipping = self.skipping.map(|time| time + elapsed);
        let resolve =
            if self.skipping > Some(LONGEST_SKIP) { Resolve::Concede } else { Resolve::Fight };

        while self.game().is_running() && batch.allows(self.game()) {
            let turns = self.seats.take_turns(self.run.game(), resolve);
            self.run.step(turns);
            self.seats.follow(self.run.game());
            events.extend(self.game().events());
        }

        self.clock.finish_batch(&batch, self.run.game());
        self.catch_up_ghost();
        self.since_checkpoint += elapsed;

        if self.is_pilot_stuck() {
            self.run.end();
        }

        let transition = match self.game().phase() {
            Phase::Running if self.score() > score_before => Some(Transition::Scored),
            Phase::Running if self.since_checkpoint >= CHECKPOINT_EVERY => {
                self.since_checkpoint = Duration::ZERO;
                Some(Transition::Checkpoint)
            }
            Phase::Running => None,
            Phase::BetweenRounds { .. } => {
                self.stop(Status::RoundOver { age: Duration::ZERO });
                Some(Transition::RoundOver)
            }
            Phase::Over(_) => {
                self.stop(Status::End { age: Duration::ZERO });
                Some(Transition::Ended)
            }
        };

        (events, transition)
    }

    fn moment_of<'a>(&self, game: &'a Game) -> Moment<'a> {
        // The last glide plays out after the end.
        let since_end = match self.status {
            Status::RoundOver { age } | Status::End { age } => age,
            _ => Duration::ZERO,
        };

        self.clock.moment(game, since_end)
    }

    fn stop(&mut self, status: Status) {
        (self.status, self.skipping) = (status, None);
        self.seats.clear_queues();
    }

    fn catch_up_ghost(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            while !ghost.is_finished() && ghost.game().next_due() <= self.clock.time() {
                ghost.step();
            }
        }
    }
}
