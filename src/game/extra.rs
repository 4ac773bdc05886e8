//! The rules that twists add. Each is a file that implements [`Rule`], whose methods are the
//! points at which the step asks it something or lets it act.

mod beads;
mod crates;
mod critter;
mod lasso;
mod mirror;
mod pairs;
mod stone;
mod swap;
mod toadstool;
mod walls;
mod wings;

pub use crates::Pushes;
pub use lasso::{FIREFLIES, LASSO_LENGTH};

use super::{Board, Cause, Cell, Game, World, monster};

/// The extras act in this order, which released replays depend on. Those that feed a snake come before
/// those that answer a meal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extra {
    Pairs,
    Crates,
    Lasso,
    Mirror,
    Wings,
    Beads,
    Walls,
    Critter,
    Swap,
    Stone,
    Toadstool,
    Monster,
}

impl Extra {
    pub(super) fn rule(self) -> &'static dyn Rule {
        match self {
            Self::Pairs => &pairs::Pairs,
            Self::Crates => &crates::Crates,
            Self::Lasso => &lasso::Lasso,
            Self::Mirror => &mirror::Mirror,
            Self::Wings => &wings::Wings,
            Self::Beads => &beads::Beads,
            Self::Walls => &walls::Walls,
            Self::Critter => &critter::Critter,
            Self::Swap => &swap::Swap,
            Self::Stone => &stone::Stone,
            Self::Toadstool => &toadstool::Toadstool,
            Self::Monster => &monster::Hunt,
        }
    }
}

pub(super) trait Rule {
    /// What the pilots and the coach may still assume. It has no default, so that a new rule cannot
    /// make a proof untrue in silence.
    fn guarantees(&self) -> Guarantees;

    /// Acts at the start of a round, once the food is laid.
    fn begin(&self, _: &mut Game) {}

    /// Acts after each move of the snakes, once they have eaten what their heads found.
    fn after_move(&self, _: &mut Game) {}

    /// Lays food of its own, whenever some may be missing.
    fn restock(&self, _: &mut Game) {}

    /// Frees some cells for food that has none to fall on, and returns true if it did.
    fn make_room(&self, _: &mut Game) -> bool {
        false
    }

    /// Acts for the round's `nth` meal, once the food has been replaced.
    fn after_meal(&self, _: &mut Game, _nth: u32) {}

    /// The other cell on which a head lands when it enters this one.
    fn landing(&self, _: &World, _: Cell) -> Option<Cell> {
        None
    }

    /// What kills a head that moves `to` a cell, while its tail leaves the `vacated` one.
    fn crash(&self, _: &World, _to: Cell, _vacated: Option<Cell>) -> Option<Cause> {
        None
    }

    /// Whether a head may cross a body on this cell.
    fn softens(&self, _: Cell) -> bool {
        false
    }

    /// Another cell on which the snake with this head eats.
    fn second_head(&self, _: &World, _head: Cell) -> Option<Cell> {
        None
    }

    /// Whether something of this rule's lies on the cell, and leaves no room for food.
    fn covers(&self, _: &World, _: Cell) -> bool {
        false
    }

    /// The board as this rule leaves it, if it bars ways. Food falls only where that is open.
    fn narrowed_board(&self, _: &World) -> Option<Board> {
        None
    }
}

/// What the pilots and the coach may assume of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guarantees {
    /// Nothing but its own body ever bars a snake's way round an open board, and it never lies on itself.
    pub lanes_hold: bool,
    /// Food waits to be walked onto, and only walls, the toadstool, the monster and solid bodies
    /// are in the way. So a route can be judged without playing it.
    pub routes_hold: bool,
    /// A head goes one cell at a time, and its body is solid until the tail has left. So a pocket
    /// that is too small is a trap.
    pub body_frees_from_tail: bool,
    /// The most meals on one move. There is no such bound if the food may run out while the board
    /// has room, since any move may then win.
    pub meals_per_move: Option<u32>,
    /// How many searches of the whole board a meal may set off.
    pub surveys_per_meal: u32,
}

impl Guarantees {
    /// The guarantees of a game with no twist.
    pub const ALL: Self = Self {
        lanes_hold: true,
        routes_hold: true,
        body_frees_from_tail: true,
        meals_per_move: Some(1),
        surveys_per_meal: 0,
    };

    /// What holds where both rules apply.
    pub fn and(self, other: Self) -> Self {
        Self {
            lanes_hold: self.lanes_hold && other.lanes_hold,
            routes_hold: self.routes_hold && other.routes_hold,
            body_frees_from_tail: self.body_frees_from_tail && other.body_frees_from_tail,
            meals_per_move: self.meals_per_move.zip(other.meals_per_move).map(|(a, b)| a * b),
            surveys_per_meal: self.surveys_per_meal + other.surveys_per_meal,
        }
    }
}

impl Game {
    /// Lets each of the game's rules act, in order.
    pub(super) fn apply(&mut self, mut act: impl FnMut(&dyn Rule, &mut Self)) {
        for index in 0..self.world.rules.extras.len() {
            act(self.world.rules.extras[index].rule(), self);
        }
    }
}
