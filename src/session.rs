//! A run from start to end: what it is for, its status, its clock, and who steers each snake.
//!
//! A session is handed the time at which play starts and that of each frame, so no test
//! sleeps. It reads the clock itself only to stop a sped-up frame from taking too long.

mod attempt;
mod clock;
mod queue;
mod save;
mod seats;
mod status;
mod viewer;

#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Ghost, Purpose};
pub use clock::{Moment, Rate};
pub use queue::Steer;
pub use save::{RestoreError, Save};
pub use status::{KEY_LOCK, Status, Transition};
pub use viewer::Viewer;

use crate::game::{Cell, Direction, Event, Game, Millis, Outcome, Phase, Seat, World};
use crate::pilot::Pilot;
use crate::profile::{Baseline, Scores};
use crate::puzzle::Ways;
use crate::replay::{self, Driver, Run, VerifiedReplay};
use crate::setup::{Plan, Seeding};
use clock::Clock;
use seats::{Resolve, Seats};
use std::time::Duration;
use web_time::Instant;

/// A gap between frames that no player could have steered through.
const STALL: Duration = Duration::from_millis(500);
/// The real time between two checkpoints, which is about what a kill can cost.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(2);
const FALSE_START: Millis = Millis(5_000);
const RESUME_COUNT: Duration = Duration::from_millis(300);
/// A beat of the count before a round, which is long enough for each player to find their snake.
const ROUND_COUNT: Duration = Duration::from_millis(800);
/// Rivals that have not settled a skipped round by then leave it to the one that leads.
const LONGEST_SKIP: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub struct Session {
    run: Run,
    attempt: Attempt,
    status: Status,
    clock: Clock,
    seats: Seats,
    ghost: Option<Ghost>,
    /// How fast the autopilot is shown, or practice goes.
    rate: Rate,
    since_checkpoint: Duration,
    /// The real time for which the rest of a round has been skipped through.
    skipping: Option<Duration>,
}

impl Session {
    /// A run that waits to be started, where it has got to. A demonstration starts at once.
    pub fn new(mut run: Run, purpose: Purpose) -> Self {
        if purpose == Purpose::Practice {
            run.set_driver(Driver::Practice);
        }
        let mut session = Self {
            seats: Seats::new(run.plan().setup(), run.seed()),
            clock: Clock::at(run.game().time()),
            run,
            attempt: Attempt { purpose, baseline: None },
            status: Status::Idle,
            ghost: None,
            rate: Rate::NORMAL,
            since_checkpoint: Duration::ZERO,
            skipping: None,
        };

        if purpose == Purpose::Demonstration {
            session.engage_pilot();
            session.proceed();
        }
        session
    }

    /// A fresh run against the ghost of `replay`, unless that is of a match.
    pub fn challenge(replay: &VerifiedReplay) -> Option<Self> {
        if replay.plan().rules().is_match() {
            return None;
        }

        let seeding = match replay.replay().setup.seeding {
            Seeding::Random => Seeding::Chosen(replay.replay().seed),
            known => known,
        };

        let mut session =
            Self::new(Run::fresh(replay.plan().reseeded(seeding)), Purpose::Challenge);
        session.set_ghost(Ghost::of(replay));
        Some(session)
    }

    /// Plays a saved run up to where it stopped, and waits there.
    pub async fn restore(save: Save, on_percent: impl FnMut(u8)) -> Result<Self, RestoreError> {
        let plan = save.run.setup.validate_as_recorded().map_err(replay::Error::from)?;
        let (attempt, mut seats) = (save.attempt(), Seats::new(plan.setup(), save.run.seed));
        let run = Run::restore(save.run, on_percent, |game| seats.watch(game)).await?;

        let game = run.game();
        let clock = Clock::at(save.ms.min(game.next_due()).max(game.time()));
        let status = match game.phase() {
            Phase::Running => Status::Paused,
            Phase::BetweenRounds { .. } => Status::RoundOver { age: KEY_LOCK },
            Phase::Over(_) => return Err(RestoreError::Over),
        };
        for (seat, Ways(turns)) in save.queued {
            for turn in turns {
                seats.queue(seat, Steer::Toward(turn), game.world());
            }
        }

        let mut session = Self { attempt, status, clock, seats, ..Self::new(run, Purpose::Given) };
        if let Some(ghost) = save.ghost
            && let Ok(ghost) = VerifiedReplay::verify(ghost, |_| {}).await
        {
            session.set_ghost(Ghost::of(&ghost));
        }
        Ok(session)
    }

    /// A fresh run of `plan` with the same purpose, and if the rules are the same, the same ghost.
    pub fn again(&self, plan: Plan) -> Self {
        let purpose = match self.purpose() {
            _ if self.is_piloted() => Purpose::Demonstration,
            Purpose::TakenOver => Purpose::Given,
            purpose => purpose,
        };
        let mut session = Self { rate: self.rate, ..Self::new(Run::fresh(plan), purpose) };

        if let Some(ghost) = &self.ghost
            && session.plan().setup().normalized() == self.plan().setup().normalized()
        {
            session.set_ghost(Ghost { playback: ghost.playback.rewound(), ..ghost.clone() });
        }
        session
    }

    pub fn to_save(&self) -> Save {
        let queued = Seat::ALL.map(|seat| (seat, Ways(self.seats.queued(seat).collect())));

        Save {
            run: self.run.replay(),
            ms: self.time(),
            ghost: self.ghost.as_ref().map(|ghost| ghost.playback.replay().clone()),
            attempt: Some(self.attempt.clone()),
            queued: queued.into_iter().filter(|(_, turns)| !turns.0.is_empty()).collect(),
        }
    }

    /// Keeps the baseline true. Once the run has begun, only another run's best can change it.
    pub fn follow(&mut self, scores: &Scores) {
        match &mut self.attempt.baseline {
            Some(baseline) if self.status != Status::Idle => baseline.follow(&self.run, scores),
            baseline => *baseline = Some(Baseline::of(&self.run, scores)),
        }
    }

    pub fn set_ghost(&mut self, ghost: Ghost) {
        self.ghost = Some(ghost);
        self.catch_up_ghost();
    }

    /// Starts, resumes or begins the next round, whichever it is waiting for.
    pub fn proceed(&mut self) -> Option<Transition> {
        let (status, transition) = match self.status {
            Status::Idle if self.purpose() == Purpose::Practice => {
                (Status::countdown(RESUME_COUNT), Transition::Started)
            }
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

    /// Queues a turn, and takes the snake over from the autopilot. Returns true if the turn was queued.
    pub fn steer(&mut self, seat: Seat, steer: Steer) -> bool {
        if !self.status.is_running() {
            return false;
        }
        if seat == Seat::FIRST && self.is_piloted() {
            self.disengage_pilot();
        }

        self.seats.queue(seat, steer, self.run.game().world())
    }

    /// Hurries to the result of a round that only rivals are left in.
    pub fn skip(&mut self) {
        if self.is_left_to_rivals() {
            self.skipping.get_or_insert_default();
        }
    }

    /// Hands the solo snake to the autopilot, which marks the run for good.
    pub fn engage_pilot(&mut self) {
        self.seats.engage_pilot(self.run.seed());
        self.run.set_driver(Driver::Autopilot);
    }

    /// Takes the snake from the autopilot. A demonstration then becomes the player's own run.
    pub fn disengage_pilot(&mut self) {
        self.seats.disengage_pilot();

        match self.purpose() {
            Purpose::Demonstration => self.attempt.purpose = Purpose::TakenOver,
            Purpose::Practice => self.rate = Rate::NORMAL,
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

    /// Whether time matters, so that it wants [`Session::advance`] on every frame.
    pub fn is_moving(&self) -> bool {
        self.status.is_running() || self.status.is_locked()
    }

    /// The time of the next tick that matters. Until then the snakes only glide, and
    /// [`Session::advance`] can be left out.
    pub fn next_tick(&self) -> Option<Instant> {
        let ghost = self.ghost.iter().map(|it| &it.playback).filter(|it| !it.is_finished());
        let unit = Millis(if self.plan().setup().is_against_the_clock() { 100 } else { 1000 });
        let due = ghost.map(|it| it.game().next_due()).fold(self.game().next_due(), Millis::min);
        self.clock.next_tick(due, unit).filter(|_| self.is_gliding())
    }

    fn is_gliding(&self) -> bool {
        self.status == Status::InProgress && self.rate() == Rate::NORMAL
    }

    pub fn purpose(&self) -> Purpose {
        self.attempt.purpose
    }

    pub fn baseline(&self) -> Option<&Baseline> {
        self.attempt.baseline.as_ref()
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

    /// Whether it has scored, or lasted a second. Until then it may have been a slip of the finger.
    pub fn is_in_earnest(&self) -> bool {
        self.score() > 0 || self.time() >= Millis(1000)
    }

    /// Whether nothing would be missed if the run were given up now, or was when it was. With a
    /// target, a few foods are worth nothing.
    pub fn is_false_start(&self) -> bool {
        matches!(self.game().outcome(), None | Some(Outcome::Ended))
            && self.time() < FALSE_START
            && (self.score() == 0 || self.plan().setup().has_finish())
    }

    /// Whether it counts as a try at a daily. A slip of the finger eats nothing, or is given up at once.
    pub fn is_meant(&self) -> bool {
        self.world().solo().eaten() > 0 && !self.is_false_start()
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

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub fn ghost_moment(&self) -> Option<Moment<'_>> {
        self.ghost.as_ref().map(|ghost| self.moment_of(ghost.playback.game()))
    }

    /// The way that the snake's player last asked it to go.
    pub fn queued_turn(&self, seat: Seat) -> Option<Direction> {
        self.seats.queued(seat).last()
    }

    pub fn is_piloted(&self) -> bool {
        self.seats.is_piloted()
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
        if self.is_piloted() || self.purpose() == Purpose::Practice {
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
        let is_undecided = self.queued_turn(Seat::FIRST).is_none() && !self.is_piloted();
        if is_undecided
            && self.game().snakes_are_due()
            && self.world().waits_for_late_key()
            && self.clock.hold_step(elapsed.mul_f64(self.rate().factor()), self.run.game())
        {
            self.catch_up_ghost();
            return (Vec::new(), None);
        }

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

        let as_of = self.clock.last_tick().filter(|_| self.is_gliding());
        Moment { as_of, ..self.clock.moment(game, since_end) }
    }

    fn stop(&mut self, status: Status) {
        (self.status, self.skipping) = (status, None);
        self.seats.clear_queues();
    }

    fn catch_up_ghost(&mut self) {
        if let Some(Ghost { playback: ghost, .. }) = &mut self.ghost {
            while !ghost.is_finished() && ghost.game().next_due() <= self.clock.time() {
                ghost.step();
            }
        }
    }
}
