use super::occupancy::Occupancy;
use super::{
    Board, Cause, Cell, Crash, Critter, Direction, Food, Hit, Millis, Monster, Pace, Rules, Seat,
    Snake,
};
use std::sync::Arc;

/// All that a player can see. It holds no seed and no timer, so a pilot that
/// is handed one cannot look into the future.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct World {
    pub(super) rules: Arc<Rules>,
    /// The board of the rules, with the walls raised since.
    pub(super) board: Board,
    pub(super) snakes: Vec<Snake>,
    /// Of the living snakes: in a match, a crashed one is in nobody's way.
    pub(super) occupancy: Occupancy,
    pub(super) foods: Vec<Food>,
    pub(super) critter: Option<Critter>,
    pub(super) toadstool: Option<Cell>,
    pub(super) monster: Option<Monster>,
    pub(super) contacts: u32,
    pub(super) meals: u32,
    pub(super) level: u32,
}

impl World {
    /// The snakes on their starts, which change hands each round.
    pub(super) fn new(rules: Arc<Rules>, round: u32) -> Self {
        let mut snakes: Vec<Snake> =
            rules.starts.iter().map(|start| Snake::new(start, rules.first_move)).collect();
        snakes.rotate_left(round as usize % rules.starts.len());

        let mut occupancy = Occupancy::new(rules.board.size());
        for &cell in snakes.iter().flat_map(Snake::body) {
            occupancy.add(cell);
        }

        Self {
            board: rules.board.clone(),
            rules,
            snakes,
            occupancy,
            foods: Vec::new(),
            critter: None,
            toadstool: None,
            monster: None,
            contacts: 0,
            meals: 0,
            level: 1,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn snakes(&self) -> impl Iterator<Item = (Seat, &Snake)> + Clone {
        Seat::ALL.into_iter().zip(&self.snakes)
    }

    pub fn living(&self) -> impl Iterator<Item = (Seat, &Snake)> + Clone {
        self.snakes().filter(|(_, snake)| snake.is_alive())
    }

    /// The snake in a seat that the rules fill.
    pub fn snake(&self, seat: Seat) -> &Snake {
        &self.snakes[seat.index()]
    }

    /// The first snake, which is the only one outside a match.
    pub fn solo(&self) -> &Snake {
        self.snake(Seat::FIRST)
    }

    /// The food that is on the board.
    pub fn foods(&self) -> impl Iterator<Item = Food> + Clone {
        self.uneaten().filter(|food| food.is_on_board())
    }

    /// What each food still to be eaten is, even one that is away.
    pub fn remaining(&self) -> impl Iterator<Item = super::FoodKind> {
        self.uneaten().map(|food| food.kind)
    }

    pub fn critter(&self) -> Option<Critter> {
        self.critter
    }

    pub fn toadstool(&self) -> Option<Cell> {
        self.toadstool
    }

    pub fn monster(&self) -> Option<Monster> {
        self.monster
    }

    pub fn contacts(&self) -> u32 {
        self.contacts
    }

    /// Whether a living snake lies on `cell`.
    pub fn is_occupied(&self, cell: Cell) -> bool {
        self.occupancy.contains(cell)
    }

    /// Whether `cell` is open, with nothing lying on it, and not kept for a snake that
    /// comes back. The monster walks over things, so it takes up no cell.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.board.is_open(cell)
            && !self.is_occupied(cell)
            && self.food_at(cell).is_none()
            && self.toadstool != Some(cell)
            && self.critter.is_none_or(|critter| critter.cell != cell)
            && self.places().all(|place| place.cells().all(|kept| kept != cell))
    }

    /// The foods that all snakes together have eaten, whatever crashes have cost them since.
    pub fn meals(&self) -> u32 {
        self.meals
    }

    /// One more than the highest count of foods that a snake has reached. It never falls.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The time that the snakes' next step takes.
    pub fn pace(&self) -> Millis {
        const GAIN_PER_LEVEL: u64 = 5;
        const TOP_SPEED: Millis = Millis(60);

        match self.rules.pace {
            Pace::Steady(step) => step,
            Pace::Quickening(first) => {
                let gain = Millis(GAIN_PER_LEVEL * u64::from(self.level() - 1));
                (first - gain).max(TOP_SPEED.min(first))
            }
            Pace::SlowWhileGrowing(step) if self.solo().growth > 0 => step + step,
            Pace::SlowWhileGrowing(step) => step,
        }
    }

    /// Whether `turn` would change the heading of the snake in `seat`.
    pub fn accepts(&self, seat: Seat, turn: Direction) -> bool {
        let snake = self.snake(seat);

        if !snake.is_alive() {
            return false;
        }

        match snake.heading {
            None => true,
            Some(heading) if heading == turn => false,
            Some(_) if turn != snake.facing.opposite() => true,
            Some(_) => self.is_cornered(snake),
        }
    }

    /// Where a head on `from` would go, or what it would meet, bodies aside.
    #[inline(always)]
    pub fn ahead(&self, from: Cell, direction: Direction) -> Result<Cell, Crash> {
        let cell = self.board.neighbor(from, direction)?;

        if self.monster.is_some_and(|monster| monster.cell == cell) {
            Err(Crash { cause: Cause::Monster, cell })
        } else if self.toadstool == Some(cell) {
            Err(Crash { cause: Cause::Toadstool, cell })
        } else {
            Ok(cell)
        }
    }

    /// What meeting `cause` does to a head.
    pub fn hit(&self, cause: Cause) -> Hit {
        match cause {
            Cause::Edge | Cause::Wall => self.rules.wall_hit,
            Cause::Monster | Cause::Toadstool => self.rules.hazard_hit,
            Cause::OwnBody | Cause::OtherBody | Cause::HeadOn => Hit::Kills,
        }
    }

    pub(super) fn food_at(&self, cell: Cell) -> Option<usize> {
        self.foods.iter().position(|food| food.cell == cell && food.is_on_board())
    }

    pub(super) fn heads(&self) -> impl Iterator<Item = Cell> {
        self.living().map(|(_, snake)| snake.head())
    }

    fn uneaten(&self) -> impl Iterator<Item = Food> + Clone {
        self.foods.iter().copied()
    }

    /// A snake that is blocked on three sides may turn back, or it would be stuck for good.
    fn is_cornered(&self, snake: &Snake) -> bool {
        [snake.facing, snake.facing.clockwise(), snake.facing.anticlockwise()].into_iter().all(
            |way| {
                self.ahead(snake.head(), way)
                    .is_err_and(|crash| self.hit(crash.cause) == Hit::Blocks)
            },
        )
    }
}
