//! The few choices in which one game differs from another.

use super::extra::Rule;
use super::{Board, Cell, Direction, Extra, Guarantees, Millis, Snake, Tempo};

/// Everything that decides how a game plays, apart from chance and turns.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    pub board: Board,
    /// There is a start for each snake, and at least one.
    pub starts: Vec<Start>,
    pub first_move: FirstMove,
    /// What the edge and walls do to a head.
    pub wall_hit: Hit,
    /// What the monster and the hazards among things do to a head.
    pub hazard_hit: Hit,
    pub self_hit: SelfHit,
    pub supply: Supply,
    pub pace: Pace,
    /// The tempo stretches the waits of the monster and of Chase's food. The pace is stretched already.
    pub tempo: Tempo,
    pub scoring: Scoring,
    pub goal: Goal,
    /// The foods that win the game or take the round, before the goal is met.
    pub target: Option<u32>,
    /// A round ends once the snakes have moved this often without a new highest count of foods.
    pub stalemate: Option<u32>,
    /// The extras, in ascending order.
    pub extras: Vec<Extra>,
    pub placement: Placement,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Start {
    /// The snake's cells, head first. There is at least one.
    pub body: Vec<Cell>,
    pub facing: Direction,
    /// The segments still to grow.
    pub growth: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FirstMove {
    AtOnce,
    /// The snake waits for a turn, which may be in any direction.
    OnFirstTurn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hit {
    Kills,
    Blocks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SelfHit {
    Kills,
    /// The head passes over its own body. Only a snake that plays alone can have this.
    Crosses,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Supply {
    /// This many apples lie on the board at a time, and each is replaced at random.
    Apples(u8),
    /// This many foods lie on the board at a time, and one of the extras lays them.
    ByExtra(u8),
    /// The numbers 1 to [`Supply::NUMBERS`], which wander and are not replaced.
    Numbered,
    /// An apple on each of these cells from the start, and no more.
    Laid(Vec<Cell>),
}

impl Supply {
    pub const NUMBERS: u8 = 9;
    /// The cells that numbered food keeps between itself and the edge.
    pub const NUMBER_INSET: i32 = 2;

    /// How many foods there are at a time, where they are replaced.
    pub fn count(&self) -> u8 {
        match *self {
            Self::Apples(count) | Self::ByExtra(count) => count,
            Self::Numbered | Self::Laid(_) => 0,
        }
    }
}

/// The time that a step takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Steady(Millis),
    /// A step gets shorter with each level.
    Quickening(Millis),
    /// A step takes twice as long while the snake grows.
    SlowWhileGrowing(Millis),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    /// A point for each segment gained.
    ByValue,
    /// A food is worth more points the faster the snake goes.
    ByPace,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Cover every open cell.
    FillBoard,
    /// Grow as long as the board has open cells.
    GrowToBoard,
    ClearFood,
    /// Be the last snake alive, in enough rounds.
    Outlive,
    /// Be the first to the target, in enough rounds. A snake that crashes comes back.
    Race,
}

/// What a raised wall and the toadstool must leave of the floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// A way to the food. That may lead through a one-cell gap, with no way back.
    Reachable,
    /// A way to every cell and back: neither makes a dead end or a one-cell gap.
    NoGaps,
}

impl Rules {
    pub fn has(&self, extra: Extra) -> bool {
        self.extras.contains(&extra)
    }

    pub fn add(&mut self, extra: Extra) {
        self.extras.push(extra);
        self.extras.sort_unstable();
    }

    /// The rules of the extras, in the order in which they act.
    pub(super) fn each(&self) -> impl Iterator<Item = &'static dyn Rule> {
        self.extras.iter().map(|extra| extra.rule())
    }

    pub fn guarantees(&self) -> Guarantees {
        let own =
            Guarantees { body_frees_from_tail: self.self_hit == SelfHit::Kills, ..Guarantees::ALL };
        self.each().fold(own, |so_far, rule| so_far.and(rule.guarantees()))
    }

    /// Whether several snakes play rounds against each other.
    pub fn is_match(&self) -> bool {
        matches!(self.goal, Goal::Outlive | Goal::Race)
    }

    /// The length of a snake once it has grown the segments that it starts with.
    pub fn starting_length(&self) -> usize {
        self.starts.iter().map(|start| start.body.len() + start.growth as usize).max().unwrap_or(1)
    }

    pub fn is_target_met(&self, snake: &Snake) -> bool {
        self.target.is_some_and(|target| snake.eaten() >= target)
    }
}
