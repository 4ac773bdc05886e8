//! The computer snakes of a match.
//!
//! Each gives its few moves a rating and takes the best. The skills differ in what
//! they look at: the next cell, the room behind it, or what the others will do.

mod contest;
mod patience;
mod race;

use super::bfs::{self, Bfs, NEVER, Pose, Steps};
use super::graph::{CellId, Graph, Table};
use super::random::Random;
use super::threat::Threat;
use crate::game::{Cell, Direction, Edge, Game, Goal, Seat, Snake, World};
use crate::setup::Skill;
use contest::{Contender, Contest, Stakes};
use patience::{Mood, Patience};
use race::Berths;

/// Easy misses one turn in this many, as a person does whose key comes late.
const EASY_LAPSE: usize = 9;
/// The cells of room beyond which Easy sees no difference.
const EASY_SIGHT: usize = 2;
/// Between equal moves a rival goes straight, except one time in this many. That
/// looks more purposeful than a zigzag, and no two rounds go alike.
const SWERVE: usize = 8;
/// In a race, a step toward food is worth this many times a board's side in cells of space.
const RACE_APPETITE: i32 = 8;

/// Steers one snake of a match.
#[derive(Debug)]
pub struct Rival {
    skill: Skill,
    seed: u64,
    /// The moves that it has seen. With the seed, that decides its chance on each.
    moves: u64,
    random: Random,
    patience: Patience,
    /// The foods that it has eaten, and its moves since the last of them.
    since_meal: (u32, u32),
    graph: Graph,
}

impl Rival {
    /// The `seed` is for its own random choices and mistakes. It never predicts food from it.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let (random, patience, graph) = Default::default();
        Self { skill, seed, moves: 0, random, patience, since_meal: (0, 0), graph }
    }

    /// Takes note of a move without choosing it. That is all that a rival remembers of a move, so
    /// one that has watched a saved run plays on just as the one that played it would have.
    pub fn watch(&mut self, world: &World, seat: Seat) {
        self.moves += 1;
        self.random = Random::new(self.seed.rotate_left(32) ^ self.moves);
        self.patience.wait(world, &mut self.random);

        let (eaten, moves) = self.since_meal;
        let now = world.snake(seat).eaten();
        self.since_meal = (now, if now > eaten { 0 } else { moves + 1 });
    }

    /// The way for the snake in `seat` to go on its next move.
    pub fn steer(&mut self, world: &World, seat: Seat) -> Option<Direction> {
        world.living().find(|&(other, _)| other == seat)?;
        self.watch(world, seat);
        self.choose(self.skill, world, seat)
    }

    fn choose(&mut self, skill: Skill, world: &World, seat: Seat) -> Option<Direction> {
        let (snake, mood, moves_since_meal) =
            (world.snake(seat), self.patience.mood(), self.since_meal.1);
        self.graph.update(world.board());

        if snake.rest() > 0 || skill == Skill::Easy && self.random.one_in(EASY_LAPSE) {
            return None;
        }

        let mut view = View::new(world, &self.graph, seat);
        if view.is_race && moves_since_meal < chewing_moves(skill) {
            view.foods.clear();
        } else if view.is_race && skill == Skill::Hard {
            view.give_up_lost_foods();
        }

        let ahead = self.graph.step(snake.head(), snake.facing());

        let next = view.moves(view.own.pose).max_by_key(|&next| {
            let rating = match skill {
                Skill::Easy => view.rate_easy(next),
                Skill::Hard if mood == Mood::Calm => view.rate_hard(next),
                Skill::Normal | Skill::Hard => view.rate_normal(next),
            };
            let rating = Rating {
                room: room_after_meal(world, &self.graph, seat, next).min(rating.room),
                avoids_heads: rating.avoids_heads || mood == Mood::Reckless,
                ..rating
            };

            (rating, next == ahead && !self.random.one_in(SWERVE), self.random.below(256))
        })?;

        world.board().direction(snake.head(), self.graph.cell(next))
    }

    /// Like [`Rival::steer`], but unless it leads, it crashes as soon as it can.
    pub fn concede(&mut self, world: &World, seat: Seat) -> Option<Direction> {
        /// The shortest snake that can bite itself, which on a board that wraps is all there is to hit.
        const CAN_BITE_ITSELF: usize = 5;

        let (leader, _) = world.living().max_by_key(|(_, snake)| snake.eaten())?;
        let snake = world.snake(seat);
        self.watch(world, seat);

        let (mut fatal, mut safe) = (Vec::new(), Vec::new());
        for way in Direction::ALL.into_iter().filter(|&way| way != snake.facing().opposite()) {
            match world.ahead(snake.head(), way) {
                Ok(cell) if !world.is_occupied(cell) || cell == snake.tail() => {
                    safe.push((way, cell))
                }
                _ => fatal.push(way),
            }
        }

        // A short snake may have far to go, and a search on each step would take too long.
        let to_food = |&(_, cell): &(Direction, Cell)| {
            world.foods().map(|food| food.cell.distance(cell)).min()
        };
        let toward_food = safe.into_iter().min_by_key(to_food).map(|(way, _)| way);
        let is_short = snake.len() < CAN_BITE_ITSELF;

        if seat == leader {
            if is_short { toward_food } else { self.choose(Skill::Normal, world, seat) }
        } else if let Some(&way) = fatal.first() {
            Some(way)
        } else if !is_short {
            Some(snake.facing().clockwise())
        } else if world.board().edge() == Edge::Wrap {
            toward_food
        } else {
            None
        }
    }
}

/// Where a meal may move the head or change the board, the cells that it would then have.
fn room_after_meal(world: &World, graph: &Graph, seat: Seat, next: CellId) -> usize {
    let is_meal = world.foods().any(|food| graph.id(food.cell) == next);
    if !is_meal || world.rules().guarantees().routes_hold {
        return usize::MAX;
    }

    let (mut game, mut turns) = (Game::imagine(world), [None; Seat::MAX]);
    turns[seat.index()] = world.board().direction(world.snake(seat).head(), graph.cell(next));
    game.step(turns);
    bfs::room(game.world(), graph, seat)
}

/// In a race, the moves after a meal for which a rival has no eye for food. All three
/// know the shortest way, so without this the apples' luck would decide.
fn chewing_moves(skill: Skill) -> u32 {
    match skill {
        Skill::Easy => 8,
        Skill::Normal => 4,
        Skill::Hard => 0,
    }
}

/// What a move is worth. Each field outweighs all those after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    /// The cells to move about in, up to as many as it needs.
    room: usize,
    avoids_monster: bool,
    /// No other head can get there on the same step.
    avoids_heads: bool,
    /// How well it keeps off the spots where snakes will come back.
    berth: u32,
    gain: i32,
}

/// The match as one snake sees it.
struct View<'a> {
    graph: &'a Graph,
    own: Contender,
    /// The other snakes, nearest first.
    others: Vec<Contender>,
    free_at: Table<Steps>,
    foods: Vec<CellId>,
    is_race: bool,
    /// The cells of space that a step toward food is worth.
    appetite: i32,
    /// The stakes against the nearest of the other snakes.
    stakes: Stakes,
    berths: Berths,
    threat: Option<Threat>,
}

impl<'a> View<'a> {
    fn new(world: &World, graph: &'a Graph, seat: Seat) -> Self {
        let snake = world.snake(seat);
        let contender = |snake: &Snake| Contender {
            pose: Pose::of(snake, graph),
            length: snake.len() as Steps,
        };

        let mut others: Vec<_> = world.living().filter(|&(other, _)| other != seat).collect();
        others.sort_by_key(|(_, other)| (other.head().distance(snake.head()), other.head()));

        // On a larger board a step shifts a longer border, and food must weigh more to match.
        let (side, is_race) = (graph.area().isqrt() as i32, world.rules().target.is_some());
        let appetite = if is_race { RACE_APPETITE * side } else { side / 2 };
        let stakes = match others.first() {
            Some((_, nearest)) if world.rules().goal == Goal::Race => {
                race::stakes(snake, nearest, side, appetite)
            }
            _ => Stakes::ROUND,
        };

        Self {
            graph,
            own: contender(snake),
            others: others.into_iter().map(|(_, other)| contender(other)).collect(),
            free_at: bfs::free_times(world, graph, seat),
            foods: world.foods().map(|food| graph.id(food.cell)).collect(),
            is_race,
            appetite,
            stakes,
            berths: Berths::of(world),
            threat: Threat::to(snake, world, graph),
        }
    }

    /// Leaves the foods that another will get to first. If that is all of them, it
    /// makes for the middle, from where the next is likely to be nearest.
    fn give_up_lost_foods(&mut self) {
        let spread = |pose| Bfs::spread(self.graph, pose, |id, steps| self.free_at[id] <= steps);
        let own = spread(self.own.pose);
        let mut foods = self.foods.clone();

        for other in self.others.iter().map(|other| spread(other.pose)) {
            let nearest = self.foods.iter().copied().min_by_key(|&food| other.steps(food));
            foods.retain(|&food| Some(food) != nearest || own.steps(food) < other.steps(food));
        }

        if foods.is_empty() {
            let size = self.graph.board().size();
            let middle = Cell::new(size.height as i32 / 2, size.width as i32 / 2);
            let reached = own.reached().iter().copied();
            foods.extend(reached.min_by_key(|&id| self.graph.cell(id).distance(middle)));
        }
        self.foods = foods;
    }

    /// The moves from `pose` that run into nothing that is there now.
    fn moves(&self, pose: Pose) -> impl Iterator<Item = CellId> {
        pose.moves(self.graph).filter(|&id| self.free_at[id] <= 1)
    }

    /// The cells that the rival's head could reach after a move to `next`.
    fn reach(&self, next: CellId) -> Bfs {
        Bfs::spread(self.graph, self.own.pose.after(next), |id, steps| {
            self.free_at[id] <= steps + 1
        })
    }

    fn avoids_heads(&self, next: CellId) -> bool {
        self.others.iter().all(|other| self.moves(other.pose).all(|id| id != next))
    }

    /// Easy makes for the food, and sees a trap only if it is a small one.
    fn rate_easy(&self, next: CellId) -> Rating {
        let rating = self.rate_normal(next);
        Rating { room: rating.room.min(EASY_SIGHT), ..rating }
    }

    /// Normal makes for the food too, but only where its body would fit.
    fn rate_normal(&self, next: CellId) -> Rating {
        let reach = self.reach(next);
        let to_food = self.foods.iter().map(|&food| reach.steps(food)).min().unwrap_or(NEVER);

        Rating {
            room: reach.reached().len().min(self.own.length as usize + 2),
            avoids_monster: self.threat.as_ref().is_none_or(|threat| threat.is_safe(next)),
            avoids_heads: self.avoids_heads(next),
            berth: self.berths.at(self.graph.cell(next)),
            gain: -(to_food.min(self.graph.area() as Steps) as i32),
        }
    }

    /// Hard weighs the food against the space that it would win or lose.
    fn rate_hard(&self, next: CellId) -> Rating {
        let rating = self.rate_normal(next);
        let Some((&opponent, bystanders)) = self.others.split_first() else { return rating };

        let space = Contest::new(self.graph, self.free_at.clone(), bystanders, self.stakes)
            .worth(self.own, next, opponent);
        // Food that is far off or out of reach is all the same.
        let gain = space + self.appetite * rating.gain.max(-4 * self.graph.area().isqrt() as i32);
        // A rival need not give way to an opponent who has more to lose.
        let may_meet = bystanders.is_empty() && self.stakes.head_on > 0;

        Rating { gain, avoids_heads: rating.avoids_heads || may_meet, ..rating }
    }
}
