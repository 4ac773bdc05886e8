//! Playing a replay again.

use super::track::Cursor;
use super::{Error, Progress, Replay, Summary, Track};
use crate::game::{Direction, Game, Seat};
use crate::job;
use crate::setup::Plan;
use std::sync::Arc;

/// No run is longer than this. Filling 100x100 by the dullest route takes half as many.
const MOST_STEPS: u64 = 50_000_000;
/// No real run goes on without a turn for longer than this. Two million steps are three days at normal
/// speed.
const IDLE_STEPS: u64 = 2_000_000;
const STEPS_PER_TURN: u64 = 100;
/// No real match has this many rounds, with a key to press after each. Snakes that never turn can draw
/// for ever, and a round takes long to lay out.
const MOST_ROUNDS: u32 = 100;

/// A replay, partway through.
#[derive(Debug, Clone)]
pub struct Playback {
    source: Arc<(Replay, Plan)>,
    game: Game,
    moves: u32,
    /// Each snake's next turn.
    upcoming: [Option<(Direction, Cursor)>; Seat::MAX],
}

impl Playback {
    /// Checks all that can be checked without playing.
    pub fn new(replay: Replay) -> Result<Self, Error> {
        let plan = replay.setup.validate_as_recorded()?;
        let steps = replay.result.steps;

        if steps > MOST_STEPS.min(IDLE_STEPS + STEPS_PER_TURN * turns(&replay)) {
            return Err(too_long(&replay));
        }
        if replay.setup.seeding.fixed().is_some_and(|seed| seed != replay.seed) {
            return Err(Error::Seed);
        }

        for (&seat, track) in &replay.turns {
            if seat.number() > replay.setup.snakes() {
                return Err(Error::UnknownSeat(seat));
            }
            if track.last_step() > steps {
                return Err(Error::Turn(track.last_step()));
            }
        }

        Ok(Self::at_start(Arc::new((replay, plan))))
    }

    /// A playback of this replay from its start.
    pub fn rewound(&self) -> Self {
        Self::at_start(Arc::clone(&self.source))
    }

    fn at_start(source: Arc<(Replay, Plan)>) -> Self {
        let (replay, plan) = &*source;
        let upcoming = Seat::ALL.map(|seat| replay.turns.get(&seat)?.after(Cursor::default()));
        Self { game: plan.game(replay.seed), moves: 0, upcoming, source }
    }

    pub fn replay(&self) -> &Replay {
        &self.source.0
    }

    pub fn plan(&self) -> &Plan {
        &self.source.1
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The steps so far on which the snakes were due to move.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The heading of the first snake on the next step.
    pub fn next_heading(&self) -> Option<Direction> {
        let turn = self.upcoming[0].filter(|(_, cursor)| cursor.step == self.game.steps() + 1);
        turn.map(|(turn, _)| turn).or(self.game.world().solo().heading())
    }

    pub fn is_finished(&self) -> bool {
        self.game.outcome().is_some() || self.game.steps() >= self.replay().result.steps
    }

    /// Plays one step, unless the replay is finished.
    pub fn step(&mut self) {
        if self.is_finished() {
            return;
        }

        let step = self.game.steps() + 1;
        let mut turns = [None; Seat::MAX];

        for (&seat, track) in &self.source.0.turns {
            let upcoming = &mut self.upcoming[seat.index()];

            if let Some((turn, cursor)) = upcoming.filter(|(_, cursor)| cursor.step == step) {
                turns[seat.index()] = Some(turn);
                *upcoming = track.after(cursor);
            }
        }

        self.moves += u32::from(self.game.snakes_are_due());
        self.game.step(turns);
    }

    /// A [job] that plays to the end, and returns how the score rose on the way. It fails if that
    /// is not the end that the replay claims.
    pub async fn play_out(
        &mut self,
        mut on_percent: impl FnMut(u8),
        mut before_step: impl FnMut(&Self),
    ) -> Result<Progress, Error> {
        const STEPS_PER_SLICE: u64 = 64;
        let mut progress = Progress::default();

        while !self.is_finished() {
            before_step(self);
            self.checked_step()?;
            progress.note(&self.game);

            if self.game.steps().is_multiple_of(STEPS_PER_SLICE) {
                on_percent((100 * self.game.steps() / self.replay().result.steps) as u8);
                job::end_slice().await;
            }
        }

        self.check_result().map(|_| progress)
    }

    /// Like [`Playback::step`], but refuses what no recording would hold.
    pub fn checked_step(&mut self) -> Result<(), Error> {
        let step = self.game.steps() + 1;

        if self.game.round() > MOST_ROUNDS {
            return Err(too_long(self.replay()));
        }

        for (seat, upcoming) in Seat::ALL.into_iter().zip(self.upcoming) {
            if let Some((turn, cursor)) = upcoming
                && cursor.step == step
                && !(self.game.snakes_are_due() && self.game.world().accepts(seat, turn))
            {
                return Err(Error::Turn(step));
            }
        }

        self.step();
        Ok(())
    }

    /// The result of a finished playback, if it is the one claimed.
    pub fn check_result(&self) -> Result<Summary, Error> {
        let (claimed, actual) = (self.replay().result, Summary::of(&self.game));
        if claimed == actual { Ok(actual) } else { Err(Error::Mismatch { claimed, actual }) }
    }
}

fn turns(replay: &Replay) -> u64 {
    replay.turns.values().map(Track::turns).sum()
}

fn too_long(replay: &Replay) -> Error {
    Error::TooLong { steps: replay.result.steps, turns: turns(replay) }
}

/// A replay that has been verified, with snapshots along it for quick seeking.
#[derive(Debug, Clone)]
pub struct VerifiedReplay {
    /// Evenly spaced from step 0, and ever closer toward the end, where the coach looks.
    snapshots: Arc<[Playback]>,
    progress: Progress,
}

impl VerifiedReplay {
    /// The most snapshots that are kept, however long the replay, so that memory is bounded.
    const SNAPSHOTS: u64 = 256;
    const LEAST_SPACING: u64 = 64;

    pub fn new(replay: Replay) -> Result<Self, Error> {
        job::finish(Self::verify(replay, |_| {}))
    }

    /// Like [`VerifiedReplay::new`], as a [job].
    pub async fn verify(replay: Replay, on_percent: impl FnMut(u8)) -> Result<Self, Error> {
        let (steps, spacing) = (replay.result.steps, Self::spacing_of(&replay));
        let mut playback = Playback::new(replay)?;
        let mut snapshots = Vec::new();

        let keep_some = |playback: &Playback| {
            let left = steps - playback.game.steps();
            let is_near_end = left >= Self::LEAST_SPACING && left.is_power_of_two();

            if is_near_end || playback.game.steps().is_multiple_of(spacing) {
                snapshots.push(playback.clone());
            }
        };
        let progress = playback.play_out(on_percent, keep_some).await?;

        snapshots.push(playback);
        Ok(Self { snapshots: snapshots.into(), progress })
    }

    fn spacing_of(replay: &Replay) -> u64 {
        replay.result.steps.div_ceil(Self::SNAPSHOTS).max(Self::LEAST_SPACING)
    }

    pub fn replay(&self) -> &Replay {
        self.snapshots[0].replay()
    }

    pub fn plan(&self) -> &Plan {
        self.snapshots[0].plan()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The game as it ends.
    pub fn end(&self) -> &Game {
        self.snapshot_before(u64::MAX).game()
    }

    /// The most steps from one snapshot to the next.
    #[cfg(feature = "bench")]
    pub fn spacing(&self) -> u64 {
        Self::spacing_of(self.replay())
    }

    /// The last snapshot that is not past `step`. For a step past the end, that is the end.
    pub fn snapshot_before(&self, step: u64) -> &Playback {
        &self.snapshots[self.snapshots.partition_point(|it| it.game.steps() <= step) - 1]
    }

    /// The playback just after `step`, or at the end.
    pub fn seek(&self, step: u64) -> Playback {
        let mut playback = self.snapshot_before(step).clone();

        while playback.game.steps() < step && !playback.is_finished() {
            playback.step();
        }

        playback
    }
}
