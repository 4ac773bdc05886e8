//! A run, recorded: its setup, its seed and its turns.

mod playback;
mod progress;
mod track;

#[cfg(test)]
mod tests;

pub use playback::{Playback, VerifiedReplay};
pub use progress::Progress;
pub use track::Track;

use crate::format::Format;
use crate::game::{Game, Millis, Outcome, Seat, Turns};
use crate::setup::{self, Plan, Setup};
use crate::text::Limit;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub id: RunId,
    /// The time at which the run began.
    pub date: Timestamp,
    pub setup: Setup,
    pub seed: u64,
    pub driver: Driver,
    /// What the turns are said to lead to.
    pub result: Summary,
    /// The computer's too, so that pilots can improve without breaking old files.
    pub turns: BTreeMap<Seat, Track>,
}

impl Replay {
    /// Whether `other` is this same run, and has got at least as far.
    pub fn is_beginning_of(&self, other: &Self) -> bool {
        let steps = self.result.steps;
        let turns =
            |replay: &Self, seat| replay.turns.get(&seat).cloned().unwrap_or_default().until(steps);

        (self.date, self.seed, &self.setup) == (other.date, other.seed, &other.setup)
            && steps <= other.result.steps
            && Seat::ALL.into_iter().all(|seat| turns(self, seat) == turns(other, seat))
    }
}

impl Format for Replay {
    const NAME: &str = "iced-snake replay";
    const VERSION: u64 = 4;
    const LIMIT: Limit = Limit::mebibytes(16);
}

/// Tells one run from another, in score tables and in file names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RunId(u64);

impl RunId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// The ids for the ways in which one run was continued. Each of them gives this same list.
    pub fn branches(self) -> impl Iterator<Item = Self> {
        (0..=u64::from(u8::MAX)).map(move |branch| Self(self.family().0 | branch << 56))
    }

    /// What the branches of a run have in common.
    pub fn family(self) -> Self {
        Self(self.0 << 8 >> 8)
    }
}

impl From<u64> for RunId {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<RunId> for u64 {
    fn from(RunId(number): RunId) -> Self {
        number
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for RunId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let id = u64::from_str_radix(text, 16).ok().map(Self);
        id.filter(|id| id.to_string() == text).ok_or("a run's id is 16 hexadecimal digits")
    }
}

impl TryFrom<String> for RunId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<RunId> for String {
    fn from(id: RunId) -> Self {
        id.to_string()
    }
}

/// Who steered the player's snake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Driver {
    Human,
    /// The autopilot steered, for one step or for the whole run. Either way the run sets no record.
    Autopilot,
    /// The player took a replay over partway through, which sets no record either.
    Practice,
}

/// How a run came out. `verify --json` prints this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub outcome: Ending,
    /// Only a match has a winner.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Seat>,
    /// The score of the first snake.
    pub score: u32,
    pub steps: u64,
    pub ms: Millis,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
    Decided,
    /// The run stops before the rules end it.
    Ended,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let (outcome, winner) = match game.outcome() {
            Some(Outcome::Won) => (Ending::Won, None),
            Some(Outcome::Lost(_)) => (Ending::Lost, None),
            Some(Outcome::Decided { winner }) => (Ending::Decided, Some(winner)),
            Some(Outcome::Ended) | None => (Ending::Ended, None),
        };

        Self {
            outcome,
            winner,
            score: game.world().solo().score(),
            steps: game.steps(),
            ms: game.time(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { score, steps, ms, .. } = self;

        match self.winner {
            Some(winner) => write!(f, "taken by snake {}, ", winner.number())?,
            None => write!(f, "{}, ", self.outcome)?,
        }

        write!(f, "score {score}, {steps} steps, {} ms", ms.0)
    }
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("its rules are not valid: {0}")]
    Setup(#[from] setup::Error),
    #[error("its seed is not the one that its rules name")]
    Seed,
    #[error("it claims an absurd length: {steps} steps with {turns} turns")]
    TooLong { steps: u64, turns: u64 },
    #[error("it has turns for snake {}, which is not in the game", .0.number())]
    UnknownSeat(Seat),
    #[error("it has a turn on step {0} that cannot have been taken")]
    Turn(u64),
    #[error("its result differs: it claims [{claimed}], but it plays out as [{actual}]")]
    Mismatch { claimed: Summary, actual: Summary },
}

/// A game, and the record of how it came to be as it is.
#[derive(Debug, Clone)]
pub struct Run {
    plan: Plan,
    game: Game,
    progress: Progress,
    /// The replay so far, whose `result` is filled in when it is handed out.
    record: Replay,
}

impl Run {
    pub fn new(plan: Plan, seed: u64, id: RunId, date: Timestamp) -> Self {
        let game = plan.game(seed);
        let record = Replay {
            id,
            date,
            setup: plan.setup().clone(),
            seed,
            driver: Driver::Human,
            result: Summary::of(&game),
            turns: BTreeMap::new(),
        };

        Self { plan, game, progress: Progress::default(), record }
    }

    /// A run that begins now, by the newest rules, on the plan's seed or on a random one.
    pub fn fresh(plan: Plan) -> Self {
        let seed = plan.setup().seeding.draw();
        Self::new(plan.newest(), seed, RunId::random(), Timestamp::now())
    }

    /// Plays a replay through, to carry on from where it stops.
    pub async fn restore(
        replay: Replay,
        on_percent: impl FnMut(u8),
        mut before_step: impl FnMut(&Game),
    ) -> Result<Self, Error> {
        let mut playback = Playback::new(replay.clone())?;
        let progress = playback.play_out(on_percent, |it| before_step(it.game())).await?;

        Ok(Self {
            plan: playback.plan().clone(),
            game: playback.game().clone(),
            progress,
            record: replay,
        })
    }

    /// A new run that has gone as `playback` has so far, and may go on differently.
    pub fn until(playback: &Playback) -> Self {
        let (replay, game) = (playback.replay(), playback.game().clone());
        let turns = replay.turns.iter().map(|(&seat, track)| (seat, track.until(game.steps())));
        let record = Replay {
            id: RunId::random(),
            setup: replay.setup.clone(),
            turns: turns.collect(),
            ..*replay
        };

        Self { plan: playback.plan().clone(), game, progress: Progress::default(), record }
    }

    /// Steps the game, and records the turns that it takes.
    pub fn step(&mut self, turns: Turns) {
        if self.game.snakes_are_due() {
            for ((seat, _), turn) in self.game.world().snakes().zip(turns) {
                if let Some(turn) = turn.filter(|&turn| self.game.world().accepts(seat, turn)) {
                    self.record.turns.entry(seat).or_default().push(self.game.steps() + 1, turn);
                }
            }
        }

        self.game.step(turns);
        self.progress.note(&self.game);
    }

    pub fn end(&mut self) {
        self.game.end();
    }

    pub fn set_driver(&mut self, driver: Driver) {
        self.record.driver = driver;
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn id(&self) -> RunId {
        self.record.id
    }

    pub fn date(&self) -> Timestamp {
        self.record.date
    }

    pub fn seed(&self) -> u64 {
        self.record.seed
    }

    pub fn driver(&self) -> Driver {
        self.record.driver
    }

    /// The run so far.
    pub fn replay(&self) -> Replay {
        Replay { result: Summary::of(&self.game), ..self.record.clone() }
    }
}
