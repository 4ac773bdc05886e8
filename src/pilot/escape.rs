//! The search for a line of turns on which a snake stays alive.
//!
//! It plays the real game, depth first, so a line that it finds always works. It leaves out
//! only positions that [`room`](super::room) proves hopeless, so when it finds none there is none.
//! Its [`Work`] is counted, so it answers alike on every machine.

mod work;

pub use work::Work;

use super::bfs::Steps;
use super::graph::Graph;
use super::room::Surveyor;
use crate::game::{Cell, Direction, Distances, Game, Outcome, Seat, SelfHit, World};
use std::cmp::Reverse;
use std::iter;

/// The cells' worth of games that are kept to go back to, which bounds the memory.
const KEPT_CELLS: usize = 2_000_000;
/// A line that would take more work than this to search move by move is run in laps.
const LONG_LINE: usize = 1_000_000;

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

pub struct EscapeSearch<'a> {
    graph: &'a Graph,
    surveyor: Surveyor,
    pub work: Work,
    /// A pilot looks only a short way, so it neither runs laps nor counts the engine's work.
    is_review: bool,
    /// The distances from the food, for [`Aim::Eat`].
    to_food: Option<Distances>,
}

/// A position on the line that is being tried.
struct Fork {
    /// The game at this point, which is dropped once it is too far back.
    game: Option<Game>,
    aim: Aim,
    /// The moves that lead to it.
    depth: usize,
    /// The most promising last.
    untried: Vec<Direction>,
}

/// How promising a position is. Each field outweighs all those after it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Promise {
    nearness_to_food: Reverse<u32>,
    sure_to_spare: i32,
    lead_over_monster: u32,
    /// Whether the move avoids food, since growing keeps the tail in the way for longer.
    eats_nothing: bool,
    most_to_spare: i32,
    /// In a tight place it hugs things, which keeps the free cells together.
    free_sides: Reverse<usize>,
    goes_straight: bool,
}

impl<'a> EscapeSearch<'a> {
    /// The graph may lack walls that rise later, which only makes fewer positions look hopeless.
    pub fn new(graph: &'a Graph, work: usize) -> Self {
        let (surveyor, work) = (Surveyor::new(graph), Work::new(work));
        Self { graph, surveyor, work, is_review: false, to_food: None }
    }

    pub fn for_review(graph: &'a Graph, work: usize) -> Self {
        Self { is_review: true, ..Self::new(graph, work) }
    }

    /// About what it takes to go straight down a line of so many moves.
    pub fn work_for(world: &World, moves: Steps) -> usize {
        let (length, area) = (world.solo().len(), world.board().size().area());
        (3 * moves as usize).saturating_mul(Work::of_copy(world) + area.min(3 * length + 32))
    }

    /// A line from `game`, whose snake is about to move, that does not begin with `except`.
    pub async fn run(&mut self, game: &Game, aim: Aim, except: Option<Direction>) -> Answer {
        let world = game.world();
        let foods = world.foods().map(|food| food.cell);
        self.to_food = matches!(aim, Aim::Eat { .. }).then(|| world.board().distances(foods));

        let kept = (KEPT_CELLS / self.graph.area()).max(1);
        let (mut forks, mut line) = (vec![self.fork(game.clone(), aim, 0)], Vec::new());
        forks[0].untried.retain(|&way| Some(way) != except);

        let runs_laps = self.is_review
            && matches!(aim, Aim::Survive { moves } if Self::work_for(world, moves) > LONG_LINE);

        while let Some(fork) = forks.last_mut() {
            let Some(way) = fork.untried.pop() else {
                forks.pop();
                continue;
            };
            let Some(before) = fork.game.as_ref().filter(|_| self.work.left() > 0) else {
                return Answer::OutOfWork;
            };

            let game = self.moved(before, way);
            let aim = fork.aim.after_move(before, &game);
            line.truncate(fork.depth);
            line.push(way);

            if is_met(aim, &game) {
                return Answer::Line(line);
            }

            let depth = line.len();
            let leap = if runs_laps { self.run_laps(&game, aim, &mut line).await } else { None };

            // The leap is tried first, and leaves out nothing, since its start is a fork too.
            for (game, aim, depth) in [(game, aim, depth)].into_iter().chain(leap) {
                if is_met(aim, &game) {
                    return Answer::Line(line);
                }
                if let Some(far_back) = forks.len().checked_sub(kept) {
                    forks[far_back].game = None;
                }
                forks.push(self.fork(game, aim, depth));
                self.work.pace().await;
            }
        }

        Answer::Hopeless
    }

    /// Adds a [lap](Surveyor::lap) to `line`, with no survey or copy for each move. It gives the
    /// position that meets the aim, or else one some way before the lap went wrong, and its depth.
    async fn run_laps(
        &mut self,
        start: &Game,
        mut aim: Aim,
        line: &mut Vec<Direction>,
    ) -> Option<(Game, Aim, usize)> {
        /// The moves from one copy to the next, and so the fewest that are left to dodge in.
        const STRETCH: usize = 24;

        // While nothing is eaten, nothing but the monster can get in the way.
        let world = start.world();
        let avoided = world.foods().map(|food| food.cell).chain(world.hazards());
        let lap = self.surveyor.lap(world.solo(), self.graph, avoided);
        self.work.spend(Work::of_copy(world) + self.surveyor.cells().len());

        let (mut game, mut safe, mut latest) = (start.clone(), None, None);

        for (cell, count) in lap.into_iter().cycle().zip(1..) {
            self.wait(&mut game);
            let Some(way) = game.world().board().direction(game.world().solo().head(), cell) else {
                break;
            };
            let Aim::Survive { moves } = aim else { break };

            self.step(&mut game, Some(way));
            if game.world().solo().head() != cell || self.work.left() == 0 {
                break;
            }
            aim = Aim::Survive { moves: moves - 1 };
            line.push(way);

            if is_met(aim, &game) {
                return Some((game, aim, line.len()));
            }
            if !game.is_running() {
                break;
            }
            if count % STRETCH == 0 && world.monster().is_some() {
                self.work.spend(Work::of_copy(world) / 4);
                safe = latest.replace((game.clone(), aim, line.len()));
            }
            self.work.pace().await;
        }
        safe
    }

    fn fork(&mut self, mut game: Game, aim: Aim, depth: usize) -> Fork {
        self.wait(&mut game);
        let world = game.world();
        let is_possible = |&way: &Direction| {
            // A turn that is made in a rest could as well be made at its end.
            world.solo().heading() == Some(way)
                || (world.solo().rest() == 0 && world.accepts(Seat::FIRST, way))
        };

        let ways = Direction::ALL.into_iter().filter(|way| game.is_running() && is_possible(way));
        let mut rated: Vec<_> =
            ways.filter_map(|way| Some((self.rate(&game, aim, way)?, way))).collect();
        rated.sort_by(|(one, _), (other, _)| one.cmp(other));

        let untried = rated.into_iter().map(|(_, way)| way).collect();
        Fork { game: Some(game), aim, depth, untried }
    }

    /// None if the move is fatal, or leads to a position that is hopeless.
    fn rate(&mut self, before: &Game, aim: Aim, way: Direction) -> Option<Promise> {
        /// More steps to spare than this are no better.
        const PLENTY: i32 = 12;
        /// A longer lead over the monster than this is no better.
        const SAFE_LEAD: u32 = 7;

        let old = before.world().solo();
        self.work.spend(Work::of_copy(before.world()));

        let game = self.moved(before, way);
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
        promise.sure_to_spare = 0;

        if world.rules().self_hit == SelfHit::Crosses {
            return Some(promise);
        }

        let guarantees = world.rules().guarantees();
        let mut room = self.surveyor.survey(snake, self.graph, iter::empty());
        self.work.spend(room.cells);

        // A path as long as the snake could run on into cells that it has left itself.
        let may_last = room.most_to_spare >= 0 || room.longest >= moves.min(snake.len() as Steps);
        if guarantees.body_frees_from_tail && !may_last && !may_win(world, room.longest) {
            return None;
        }

        // What may go away again proves nothing, but it does tell which move to try first.
        if !guarantees.routes_hold {
            let reflection = snake.body().iter().flat_map(|&cell| world.mouths(cell).skip(1));
            room = self.surveyor.survey(snake, self.graph, world.hazards().chain(reflection));
            self.work.spend(room.cells);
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
        let room = self.surveyor.survey(world.solo(), self.graph, iter::empty());
        self.work.spend(Work::of_copy(world) + room.cells);
        let is_shut = room.cells <= world.solo().len() && room.sure_to_spare < 0;

        (is_shut && world.rules().guarantees().body_frees_from_tail)
            .then(|| self.surveyor.cells().map(|id| self.graph.cell(id)).collect())
    }

    pub fn moved(&mut self, game: &Game, way: Direction) -> Game {
        let mut game = game.clone();
        self.step(&mut game, Some(way));
        game
    }

    /// Lets the monster and the food move.
    pub fn wait(&mut self, game: &mut Game) {
        while game.is_running() && !game.snakes_are_due() {
            self.step(game, None);
        }
    }

    fn step(&mut self, game: &mut Game, turn: Option<Direction>) {
        game.step([turn, None, None, None]);

        if self.is_review {
            self.work.spend(Work::of_step(game));
        }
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
    let Some(meals_per_move) = world.rules().guarantees().meals_per_move else { return true };
    let (snake, meals) = (world.solo(), moves as usize * meals_per_move as usize);
    let to_target =
        world.rules().target.map(|target| target.saturating_sub(snake.eaten()) as usize);
    let free = world.board().open_count().saturating_sub(snake.len());

    // With each food a wall may rise, and the toadstool and the critter give way at the last.
    to_target.is_some_and(|foods| foods <= meals) || free <= 2 * meals + 2
}
