use super::occupancy::Occupancy;
use super::{
    Board, Cause, Cell, Crash, Direction, Food, FoodKind, Game, Hit, Millis, Monster, Pace, Rules,
    Seat, SelfHit, Snake, Tempo, Thing,
};
use std::collections::BTreeMap;
use std::iter;
use std::sync::Arc;

/// All that a player can see. It holds no seed and no timer, so a pilot that
/// is handed one cannot look into the future.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct World {
    pub(super) rules: Arc<Rules>,
    /// The board of the rules, with the walls raised since.
    pub(super) board: Board,
    pub(super) snakes: Vec<Snake>,
    /// The cells of the living snakes. In a match, a crashed snake is in nobody's way.
    pub(super) occupancy: Occupancy,
    pub(super) foods: Vec<Food>,
    pub(super) things: BTreeMap<Cell, Thing>,
    pub(super) monster: Option<Monster>,
    pub(super) contacts: u32,
    /// The moves of the snakes in this round.
    pub(super) moves: u32,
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
            things: BTreeMap::new(),
            monster: None,
            contacts: 0,
            moves: 0,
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
    pub fn remaining(&self) -> impl Iterator<Item = FoodKind> {
        self.uneaten().map(|food| food.kind)
    }

    /// Whether there is anything left to make a meal of.
    pub fn has_food(&self) -> bool {
        !self.foods.is_empty() || self.cells_of(Thing::Crate).next().is_some()
    }

    /// The things on the board, in reading order.
    pub fn things(&self) -> impl Iterator<Item = (Cell, Thing)> + Clone {
        self.things.iter().map(|(&cell, &thing)| (cell, thing))
    }

    pub fn thing_at(&self, cell: Cell) -> Option<Thing> {
        self.things.get(&cell).copied()
    }

    pub fn cells_of(&self, wanted: Thing) -> impl Iterator<Item = Cell> + Clone {
        self.things().filter(move |&(_, thing)| thing == wanted).map(|(cell, _)| cell)
    }

    /// The cells of the things that a head must not enter.
    pub fn hazards(&self) -> impl Iterator<Item = Cell> {
        self.things().filter(|(_, thing)| thing.hazard().is_some()).map(|(cell, _)| cell)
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

    /// Whether a body that lay on `cell` would kill a head.
    pub fn is_body_solid_on(&self, cell: Cell) -> bool {
        self.rules.self_hit == SelfHit::Kills && !self.rules.each().any(|rule| rule.softens(cell))
    }

    /// The cells on which a snake eats while its head is on `head`.
    pub fn mouths(&self, head: Cell) -> impl Iterator<Item = Cell> {
        iter::once(head)
            .chain(self.rules.each().filter_map(move |rule| rule.second_head(self, head)))
    }

    /// Whether `cell` is open, with nothing lying on it, and not kept for a snake that
    /// comes back. The monster walks over things, so it takes up no cell.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.board.is_open(cell)
            && !self.is_occupied(cell)
            && self.food_at(cell).is_none()
            && self.thing_at(cell).is_none()
            && self.spots().all(|spot| spot.cells().all(|kept| kept != cell))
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
                let [gain, top] = [gain, TOP_SPEED].map(|it| self.rules.tempo.stretch(it));
                (first - gain).max(top.min(first))
            }
            Pace::SlowWhileGrowing(step) if self.solo().growth > 0 => step + step,
            Pace::SlowWhileGrowing(step) => step,
        }
    }

    /// How long a step that would be fatal waits for a late key. Only a slower tempo waits at all.
    pub fn grace(&self) -> Millis {
        if self.rules.tempo == Tempo::Full { Millis::ZERO } else { Millis(self.pace().0 * 3 / 4) }
    }

    /// Returns true if the first snake's next step has a [grace](Self::grace), and needs it.
    pub fn waits_for_late_key(&self) -> bool {
        self.grace() > Millis::ZERO && {
            let mut game = Game::imagine(self);
            game.step([None; Seat::MAX]);
            let ahead = self.ahead(self.solo().head(), self.solo().facing());
            !game.world.solo().is_alive() || ahead.is_err_and(|it| it.cause == Cause::Monster)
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
        let cell = self.enter(self.board.neighbor(from, direction)?)?;

        match self.rules.each().find_map(|rule| rule.landing(self, cell)) {
            Some(landing) => self.enter(landing),
            None => Ok(cell),
        }
    }

    /// What meeting `cause` does to a head.
    pub fn hit(&self, cause: Cause) -> Hit {
        match cause {
            Cause::Edge | Cause::Wall => self.rules.wall_hit,
            Cause::Monster | Cause::Toadstool | Cause::Stone => self.rules.hazard_hit,
            Cause::OwnBody | Cause::OtherBody | Cause::HeadOn | Cause::Reflection => Hit::Kills,
        }
    }

    pub(super) fn food_at(&self, cell: Cell) -> Option<usize> {
        self.foods.iter().position(|food| food.cell == cell && food.is_on_board())
    }

    /// The index of the food on `cell`, if it is one that a head can eat.
    pub(super) fn meal_at(&self, cell: Cell) -> Option<usize> {
        self.food_at(cell).filter(|&index| self.foods[index].kind != FoodKind::Firefly)
    }

    pub(super) fn can_hold_food(&self, cell: Cell) -> bool {
        self.is_free(cell) && !self.rules.each().any(|rule| rule.covers(self, cell))
    }

    pub(super) fn narrowed_boards(&self) -> impl Iterator<Item = Board> {
        self.rules.each().filter_map(|rule| rule.narrowed_board(self))
    }

    pub(super) fn is_monster_on(&self, cell: Cell) -> bool {
        self.monster.is_some_and(|monster| monster.cell == cell)
    }

    /// The level rises only at the end of a step, so that all meals of that step score alike.
    pub(super) fn raise_level(&mut self) {
        self.level = self.snakes.iter().map(|snake| snake.eaten + 1).fold(self.level, u32::max);
    }

    pub(super) fn heads(&self) -> impl Iterator<Item = Cell> {
        self.living().map(|(_, snake)| snake.head())
    }

    #[inline(always)]
    fn enter(&self, cell: Cell) -> Result<Cell, Crash> {
        let monster = self.is_monster_on(cell).then_some(Cause::Monster);
        match monster.or_else(|| self.thing_at(cell)?.hazard()) {
            Some(cause) => Err(Crash { cause, cell }),
            None => Ok(cell),
        }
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
