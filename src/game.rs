//! The engine: a pure function of its [`Rules`], a seed and the turns taken.
//!
//! Nothing here reads a clock or a file, uses a float or iterates over a hash
//! table, so a game plays out alike on every machine and in every release.
//! Replays depend on that.

mod board;
mod comeback;
mod dice;
mod event;
mod extra;
mod food;
mod gaps;
mod grid;
mod monster;
mod numbers;
mod occupancy;
mod rules;
mod snake;
mod step;
mod supply;
mod survey;
mod thing;
mod time;
mod world;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, Edge, Terrain};
pub use comeback::{Comeback, Spot};
pub use dice::{Dice, Stream};
pub use event::{Cause, Crash, Event, Outcome, Phase};
pub use extra::{Extra, FIREFLIES, Guarantees, LASSO_LENGTH, Pushes};
pub use food::{Food, FoodKind, Presence};
pub use grid::{Cell, Direction, Size};
pub use monster::Monster;
pub use rules::{FirstMove, Goal, Hit, Pace, Placement, Rules, Scoring, SelfHit, Start, Supply};
pub use snake::{Seat, Snake, Stride};
pub use survey::Distances;
pub use thing::Thing;
pub use time::{Millis, Tempo};
pub use world::World;

use std::sync::Arc;

/// The turn that each seat asks for on one step.
pub type Turns = [Option<Direction>; Seat::MAX];

/// The rounds that take a match.
pub const ROUNDS_TO_WIN: u8 = 3;

/// A game in progress: the [`World`] that players see, and the chance and the
/// timers that they do not.
#[derive(Debug, Clone)]
pub struct Game {
    world: World,
    seed: u64,
    phase: Phase,
    steps: u64,
    time: Millis,
    due: Due,
    rolls: dice::Rolls,
    wander: numbers::Wander,
    round: u32,
    wins: [u8; Seat::MAX],
    /// The highest count of foods in this round, and the moves since a snake reached it.
    high_count: (u32, u32),
    events: Vec<Event>,
}

/// The time at which each actor moves next.
#[derive(Debug, Clone, Copy)]
struct Due {
    snakes: Millis,
    food: Millis,
    monster: Millis,
}

impl Game {
    pub fn new(rules: Arc<Rules>, seed: u64) -> Self {
        let mut game = Self::bare(World::new(rules, 0), seed);
        game.furnish();
        game
    }

    /// How `world` might go on, for someone who does not know the seed: with food from
    /// another, and no monster.
    pub fn imagine(world: &World) -> Self {
        Self::bare(World { monster: None, ..world.clone() }, 0)
    }

    /// A game on `world` as it stands, with no food or monster added.
    fn bare(world: World, seed: u64) -> Self {
        Self {
            due: Due { snakes: world.pace(), food: Millis::NEVER, monster: Millis::NEVER },
            world,
            seed,
            phase: Phase::Running,
            steps: 0,
            time: Millis::ZERO,
            rolls: dice::Rolls::default(),
            wander: numbers::Wander::Resting,
            round: 0,
            wins: [0; Seat::MAX],
            high_count: (0, 0),
            events: Vec::new(),
        }
    }

    /// Jumps to the next moment at which anything moves, and says what happened.
    ///
    /// `turns` count only when [`Game::snakes_are_due`]. Between two rounds,
    /// the step lays out the next one.
    pub fn step(&mut self, turns: Turns) -> &[Event] {
        self.events.clear();

        match self.phase {
            Phase::Running => {
                self.steps += 1;
                self.time = self.next_due();

                if self.due.snakes == self.time {
                    self.move_snakes(turns);
                }
                if self.due.food == self.time && self.is_running() {
                    self.shift_food();
                }
                if self.due.monster == self.time && self.is_running() {
                    self.move_monster();
                }
            }
            Phase::BetweenRounds { .. } => {
                self.steps += 1;
                self.begin_next_round();
            }
            Phase::Over(_) => {}
        }

        &self.events
    }

    /// Ends an unfinished game at the player's wish.
    pub fn end(&mut self) {
        if self.outcome().is_none() {
            self.phase = Phase::Over(Outcome::Ended);
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            Phase::Running | Phase::BetweenRounds { .. } => None,
        }
    }

    /// What happened on the latest step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The game time of the latest step.
    pub fn time(&self) -> Millis {
        self.time
    }

    /// The game time of the next step.
    pub fn next_due(&self) -> Millis {
        self.due.snakes.min(self.due.food).min(self.due.monster)
    }

    /// The game time at which the snakes move next.
    pub fn snakes_due(&self) -> Millis {
        self.due.snakes
    }

    /// Whether the next step moves the snakes, and so takes turns.
    pub fn snakes_are_due(&self) -> bool {
        self.is_running() && self.due.snakes == self.next_due()
    }

    /// The round being played, from 1.
    /// The time at which a wait that begins now is over.
    fn after(&self, wait: Millis) -> Millis {
        self.time + self.world.rules.tempo.stretch(wait)
    }

    pub fn round(&self) -> u32 {
        self.round + 1
    }

    /// The rounds that `seat` has taken.
    pub fn wins(&self, seat: Seat) -> u8 {
        self.wins[seat.index()]
    }

    fn begin_next_round(&mut self) {
        self.round += 1;
        self.world = World::new(Arc::clone(&self.world.rules), self.round);
        (self.phase, self.high_count) = (Phase::Running, (0, 0));
        self.due.snakes = self.time + self.world.pace();
        self.furnish();
    }

    /// Ends the game or the round, if its goal is met or out of reach.
    fn judge(&mut self) {
        let world = &self.world;

        self.phase = match (world.rules.goal, world.solo().crash()) {
            (Goal::Outlive, _) => return self.judge_round(),
            (Goal::Race, _) => return self.judge_race(),
            (_, Some(crash)) => Phase::Over(Outcome::Lost(crash)),
            (_, None) if world.rules.is_target_met(world.solo()) => Phase::Over(Outcome::Won),
            (_, None) if !world.has_food() => Phase::Over(Outcome::Won),
            (Goal::GrowToBoard, None) if world.solo().len() >= world.board.open_count() => {
                Phase::Over(Outcome::Won)
            }
            _ => return,
        };
    }

    /// Counts a move of a match, and returns true if nobody has got any further for too long.
    fn count_toward_stalemate(&mut self) -> bool {
        let most = self.world.snakes.iter().map(Snake::eaten).max().unwrap_or(0);
        let (high, moves) = self.high_count;

        self.high_count = if most > high { (most, 0) } else { (high, moves + 1) };
        self.world.rules.stalemate.is_some_and(|limit| self.high_count.1 >= limit)
    }

    fn judge_round(&mut self) {
        let (is_stalemate, world) = (self.count_toward_stalemate(), &self.world);
        let has_finished = |snake: &Snake| world.rules.is_target_met(snake);
        let is_race_over = world.living().any(|(_, snake)| has_finished(snake));

        if world.living().count() > 1 && world.has_food() && !is_race_over && !is_stalemate {
            return;
        }

        // Snakes that fill the board between them could circle for ever, so
        // the longest takes the round. A lone survivor is the longest too.
        let longest = world.living().map(|(_, snake)| snake.len()).max();
        let leaders = world.living().filter(|(_, snake)| {
            if is_race_over { has_finished(snake) } else { Some(snake.len()) == longest }
        });
        self.end_round(sole(leaders));
    }

    fn judge_race(&mut self) {
        let (is_stalemate, world) = (self.count_toward_stalemate(), &self.world);
        let is_finished = world.living().any(|(_, snake)| world.rules.is_target_met(snake));
        // With nobody on the board, nothing would ever make room for a snake to come back.
        let is_deserted = world.living().next().is_none() && world.spots().next().is_none();

        if is_finished || is_deserted || is_stalemate || !world.has_food() {
            let most = world.snakes.iter().map(Snake::eaten).max();
            self.end_round(sole(world.snakes().filter(|(_, snake)| Some(snake.eaten()) == most)));
        }
    }

    fn end_round(&mut self, winner: Option<Seat>) {
        self.phase = Phase::BetweenRounds { winner };

        if let Some(winner) = winner {
            self.wins[winner.index()] += 1;

            if self.wins(winner) == ROUNDS_TO_WIN {
                self.phase = Phase::Over(Outcome::Decided { winner });
            }
        }
    }
}

/// The one that leads, unless there are several.
fn sole<'a>(mut leaders: impl Iterator<Item = (Seat, &'a Snake)>) -> Option<Seat> {
    match (leaders.next(), leaders.next()) {
        (Some((seat, _)), None) => Some(seat),
        _ => None,
    }
}
