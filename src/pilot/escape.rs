//! The search for a line of turns on which a snake stays alive.
//!
//! It plays the real game, depth first, so a line that it finds always works. It leaves out
//! only positions that [`room`](super::room) proves hopeless, so when it finds none there is none.
//! Its work is counted in cells looked at, so it answers alike on every machine.

use super::bfs::Steps;
use super::graph::Graph;
use super::room::Surveyor;
use crate::game::{Cell, Direction, Distances, Game, Outcome, Seat, SelfHit, World};
use crate::job;
use std::cmp::Reverse;

/// The cells' worth of games that are kept to go back to, which bounds the memory.
const KEPT_CELLS: usize = 2_000_000;
/// What a position costs besides its cells.
const WORK_PER_POSITION: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// The heading of each move.
    Line(Vec<Direction>),
    Hopeless,
    OutOfWork,
}

/// What a line must do, unless it wins.
#[derive(Debug, Clone, Copy)]
pub enum Aim {
    Survive {
        moves: Steps,
    },
    /// Eat a food `within` so many moves, and then survive for as long as the snake is.
    Eat {
        within: Steps,
    },
}

pub struct Search<'a> {
    graph: &'a Graph,
    surveyor: Surveyor,
    /// It may be spent over several searches.
    pub work_left: usize,
    /// From the food, for [`Aim::Eat`].
    to_food: Option<Distances>,
}

/// A position on the line that is being tried.
struct Fork {
    /// None once it is too far back.
    game: Option<Game>,
    aim: Aim,
    /// The most promising last.
    untried: Vec<Direction>,
}

/// How promising a position is. Each field outweighs all those after it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Promise {
    nearness_to_food: Reverse<u32>,
    sure_to_spare: i32,
    lead_over_monster: u32,
    /// Growing keeps the tail in the way for longer.
    eats_nothing: bool,
    most_to_spare: i32,
    /// In a tight place it hugs things, which keeps the free cells together.
    free_sides: Reverse<usize>,
    goes_straight: bool,
}

impl<'a> Search<'a> {
    /// The graph may lack walls that rise later, which only makes fewer positions look hopeless.
    pub fn new(graph: &'a Graph, work: usize) -> Self {
        Self { graph, surveyor: Surveyor::new(graph), work_left: work, to_food: None }
    }

    /// About what it takes to go straight down a line of so many moves.
    pub fn work_for(world: &World, moves: Steps) -> usize {
        let (length, area) = (world.solo().len(), world.board().size().area());
        3 * moves as usize * (WORK_PER_POSITION + area / 8 + length + area.min(3 * length + 32))
    }

    /// A line from `game`, whose snake is about to move, that does not begin with `except`.
    pub async fn run(&mut self, game: &Game, aim: Aim, except: Option<Direction>) -> Answer {
        let world = game.world();
        let foods = world.foods().map(|food| food.cell);
        self.to_food = matches!(aim, Aim::Eat { .. }).then(|| world.board().distances(foods));

        let kept = (KEPT_CELLS / self.graph.area()).max(1);
        let (mut forks, mut line) = (vec![self.fork(game.clone(), aim)], Vec::new());
        forks[0].untried.retain(|&way| Some(way) != except);

        while let Some(fork) = forks.last_mut() {
            let Some(way) = fork.untried.pop() else {
                forks.pop();
                line.pop();
                continue;
            };
            let Some(before) = fork.game.as_ref().filter(|_| self.work_left > 0) else {
                return Answer::OutOfWork;
            };

            let game = moved(before, way);
            let aim = fork.aim.after_move(before, &game);
            line.push(way);

            if is_met(aim, &game) {
                return Answer::Line(line);
            }
            if let Some(far_back) = forks.len().checked_sub(kept) {
                forks[far_back].game = None;
            }
            forks.push(self.fork(until_next_move(game), aim));
            job::end_slice().await;
        }

        Answer::Hopeless
    }

    fn fork(&mut self, game: Game, aim: Aim) -> Fork {
        let world = game.world();
        let is_possible = |&way: &Direction| {
            world.solo().heading() == Some(way) || world.accepts(Seat::FIRST, way)
        };

        let ways = Direction::ALL.into_iter().filter(|way| game.is_running() && is_possible(way));
        let mut rated: Vec<_> =
            ways.filter_map(|way| Some((self.rate(&game, aim, way)?, way))).collect();
        rated.sort_by(|(one, _), (other, _)| one.cmp(other));

        Fork { untried: rated.into_iter().map(|(_, way)| way).collect(), game: Some(game), aim }
    }

    /// None if the move is fatal, or leads to a position that is hopeless.
    fn rate(&mut self, before: &Game, aim: Aim, way: Direction) -> Option<Promise> {
        /// More steps to spare than this are no better.
        const PLENTY: i32 = 12;
        /// Nor is a longer lead over the monster.
        const SAFE_LEAD: u32 = 7;

        let old = before.world().solo();
        self.spend(WORK_PER_POSITION + self.graph.area() / 8 + old.len());

        let game = moved(before, way);
        let (world, aim) = (game.world(), aim.after_move(before, &game));
        let snake = world.solo();
        let is_free = |cell| !world.is_occupied(cell);

        let mut promise = Promise {
            nearness_to_food: Reverse(0),
            sure_to_spare: i32::MAX,
            lead_over_monster: world
                .monster()
                .map_or(0, |it| it.cell.distance(snake.head()).min(SAFE_LEAD)),
            eats_nothing: snake.eaten() == old.eaten(),
            most_to_spare: PLENTY,
            free_sides: Reverse(0),
            goes_straight: way == old.facing() && snake.head() != old.head(),
        };

        let moves = match aim {
            _ if is_met(aim, &game) => return Some(promise),
            _ if !game.is_running() => return None,
            Aim::Survive { moves } => moves,
            Aim::Eat { within } => {
                let steps = self.to_food.as_ref()?.to(snake.head()).filter(|&it| it <= within)?;
                promise.nearness_to_food = Reverse(steps);
                steps + snake.len() as Steps
            }
        };
        if world.monster().is_some() && !world.board().is_plain() {
            // It finds its way by a search of its own.
            self.spend(2 * self.graph.area());
        }
        promise.sure_to_spare = 0;

        if world.rules().self_hit == SelfHit::Crosses {
            return Some(promise);
        }

        let room = self.surveyor.survey(snake, self.graph);
        self.spend(room.cells);

        // A path as long as the snake could run on into cells that it has left itself.
        let may_last = room.most_to_spare >= 0 || room.longest >= moves.min(snake.len() as Steps);
        if !may_last && !may_win(world, room.longest) {
            return None;
        }

        promise.sure_to_spare = room.sure_to_spare.clamp(-1, 2);
        promise.most_to_spare = room.most_to_spare.min(PLENTY);
        if promise.sure_to_spare < 2 {
            let sides = world.board().neighbors(snake.head());
            promise.free_sides = Reverse(sides.filter(|&(_, cell)| is_free(cell)).count());
        }
        Some(promise)
    }

    /// The free cells round the head, if they are fewer than the snake is long.
    pub fn pocket(&mut self, world: &World) -> Option<Vec<Cell>> {
        let room = self.surveyor.survey(world.solo(), self.graph);
        let is_shut = room.cells <= world.solo().len() && room.sure_to_spare < 0;

        (is_shut && world.rules().self_hit == SelfHit::Kills)
            .then(|| self.surveyor.cells().map(|id| self.graph.cell(id)).collect())
    }

    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}

impl Aim {
    fn after_move(self, before: &Game, game: &Game) -> Self {
        let snake = game.world().solo();

        match self {
            Self::Survive { moves } => Self::Survive { moves: moves.saturating_sub(1) },
            Self::Eat { .. } if snake.eaten() > before.world().solo().eaten() => {
                Self::Survive { moves: snake.len() as Steps + 2 }
            }
            Self::Eat { within } => Self::Eat { within: within.saturating_sub(1) },
        }
    }
}

fn is_met(aim: Aim, game: &Game) -> bool {
    game.outcome() == Some(Outcome::Won)
        || (game.is_running() && matches!(aim, Aim::Survive { moves: 0 }))
}

/// Whether so many moves could be enough to win.
fn may_win(world: &World, moves: Steps) -> bool {
    let (snake, moves) = (world.solo(), moves as usize);
    let to_target =
        world.rules().target.map(|target| target.saturating_sub(snake.eaten()) as usize);
    let free = world.board().open_count().saturating_sub(snake.len());

    // With each food a wall may rise, and the toadstool and the critter give way at the last.
    to_target.is_some_and(|foods| foods <= moves) || free <= 2 * moves + 2
}

fn moved(game: &Game, way: Direction) -> Game {
    let mut game = game.clone();
    game.step([Some(way), None, None, None]);
    game
}

/// Lets the monster and the food move.
pub fn until_next_move(mut game: Game) -> Game {
    while game.is_running() && !game.snakes_are_due() {
        game.step([None; Seat::MAX]);
    }
    game
}
