//! Steers where a route cannot be judged by looking at it: where food flies, must be pushed or
//! must be circled, and where a meal moves the head or changes the board.
//!
//! It plays the game ahead in its imagination, best position first, until it comes to a meal after
//! which the snake can live on. So it needs to know no rule, only how near a meal seems to be.

mod guess;

use super::bfs::{self, Steps};
use super::escape::{Aim, Answer, EscapeSearch, Work};
use super::graph::Graph;
use super::random::Random;
use super::threat::Threat;
use crate::game::{Cell, Direction, Event, Game, Outcome, Seat, World};
use crate::job;
use guess::{Goal, Guess};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::iter;

/// The work for one plan, which has to fit in a frame.
const WORK: usize = 400_000;
/// The work for one check that the snake can live on.
const CHECK: usize = WORK / 4;
/// The moves for which it waits for a way to a meal, before it also tries for other food.
const PATIENCE: usize = 24;
/// The moves by which a line that ends short of a meal has to bring one nearer.
const WORTHWHILE: Steps = 10;

#[derive(Debug, Default)]
pub struct Planner {
    /// The heading of each move and the cell that it leads to, last move first.
    line: Vec<(Direction, Cell)>,
    /// The head's cell and the meals eaten for which the line holds.
    expected: Option<(Cell, u32)>,
    /// The moves since its last meal.
    fast: usize,
    /// The moves since it last had a line to follow.
    stalls: usize,
    /// The work that all of its plans have taken together.
    work: usize,
}

/// A position that it has imagined, and the move from an earlier one that led to it.
struct Node {
    game: Game,
    way: Direction,
    parent: usize,
    depth: Steps,
    turns: Steps,
}

impl Planner {
    pub fn steer(&mut self, world: &World, graph: &Graph) -> Option<Direction> {
        let snake = world.solo();
        let has_eaten = self.expected.is_none_or(|(_, eaten)| eaten != snake.eaten());
        self.fast = if has_eaten { 1 } else { self.fast + 1 };

        // The monster moves in ways that no line foresees.
        if self.expected != Some((snake.head(), snake.eaten()))
            || self.line.is_empty()
            || world.monster().is_some()
        {
            let goal = if self.stalls > PATIENCE && self.stalls.is_multiple_of(2) {
                Goal::OtherFood
            } else {
                Goal::Meal
            };
            let situation = Situation { world, graph, threat: Threat::to(snake, world, graph) };
            let mut work = Work::new(WORK);
            let line = situation.line_to_meal(&Guess::new(world, goal), &mut work);

            self.stalls = if line.is_some() { 0 } else { self.stalls + 1 };
            self.line = line.or_else(|| situation.stall(self.fast, &mut work)).unwrap_or_default();
            self.work += work.spent();
        }

        let (way, cell) = self.line.pop()?;
        self.expected = Some((cell, snake.eaten()));
        Some(way)
    }

    /// The cells after the one that it last steered for.
    pub fn plan(&self) -> impl Iterator<Item = Cell> + '_ {
        self.expected
            .iter()
            .map(|&(cell, _)| cell)
            .chain(self.line.iter().rev().map(|&(_, cell)| cell))
    }

    pub fn work(&self) -> usize {
        self.work
    }

    pub fn fast(&self) -> usize {
        self.fast
    }
}

struct Situation<'a> {
    world: &'a World,
    graph: &'a Graph,
    threat: Option<Threat>,
}

impl Situation<'_> {
    /// A safe line to a meal, or failing that to where a meal is nearer than it is now.
    fn line_to_meal(&self, guess: &Guess, work: &mut Work) -> Option<Vec<(Direction, Cell)>> {
        let root = Node {
            game: Game::imagine(self.world),
            way: Direction::Up,
            parent: 0,
            depth: 0,
            turns: 0,
        };
        let (mut nodes, mut seen) = (vec![root], BTreeSet::new());
        let mut open = BinaryHeap::from([(Reverse(0), 0)]);
        let mut nearest = (guess.moves_to_meal(self.world), 0);

        while let Some((_, parent)) = open.pop().filter(|_| work.left() > 0) {
            for way in ways(nodes[parent].game.world()) {
                let (game, depth) = (moved(&nodes[parent].game, way), nodes[parent].depth + 1);
                let (world, snake) = (game.world(), game.world().solo());
                work.spend(Work::of_copy(world) + Work::of_step(&game));

                if !snake.is_alive() || !self.is_clear_of_monster(world, depth) {
                    continue;
                }
                let turns = nodes[parent].turns
                    + Steps::from(way != nodes[parent].game.world().solo().facing());
                let (index, moves) = (nodes.len(), guess.moves_to_meal(world));

                if snake.eaten() > self.world.solo().eaten()
                    || (guess.goal == Goal::OtherFood && is_gamble(&game))
                {
                    if self.can_live_on(&game, work) {
                        nodes.push(Node { game, way, parent, depth, turns });
                        return Some(line(&nodes, index));
                    }
                    continue;
                } else if is_gamble(&game) {
                    continue;
                } else if seen.insert((snake.head(), snake.facing() as u8, snake.rest(), moves)) {
                    // The guess counts for more than the way so far, which finds a meal sooner.
                    // Of two lines that are as long, the one with fewer turns comes first.
                    open.push((Reverse(4 * depth + turns + 6 * moves), index));
                    nearest = nearest.min((moves, index));
                } else {
                    continue;
                }
                nodes.push(Node { game, way, parent, depth, turns });
            }
        }

        // Near a meal that cannot be had, getting nearer would only coil the body round it.
        let (moves, index) = nearest;
        let is_progress =
            moves + WORTHWHILE <= guess.moves_to_meal(self.world) && moves > WORTHWHILE;
        (is_progress && work.left() == 0 && self.can_live_on(&nodes[index].game, work))
            .then(|| line(&nodes, index))
    }

    /// One move after which it can live on, or else one that it survives. It mostly goes
    /// straight, which draws its body out, and now and then turns, so that it does not run in circles.
    fn stall(&self, fast: usize, work: &mut Work) -> Option<Vec<(Direction, Cell)>> {
        let mut games = Vec::from_iter(
            ways(self.world).map(|way| (way, moved(&Game::imagine(self.world), way))),
        );
        games.retain(|(way, game)| {
            game.world().solo().is_alive()
                && (self.world.solo().rest() > 0
                    || self.world.ahead(self.world.solo().head(), *way).is_ok())
        });
        let mut random = Random::new(fast as u64);
        let goes_straight = !random.one_in(6);

        let (way, game) = games.into_iter().max_by_key(|(way, game)| {
            let id = self.graph.id(game.world().solo().head());
            let lead = self.threat.as_ref().map(|threat| (threat.is_safe(id), threat.distance(id)));
            (
                self.can_live_on(game, work),
                lead,
                goes_straight && *way == self.world.solo().facing(),
                random.below(256),
            )
        })?;
        Some(vec![(way, game.world().solo().head())])
    }

    fn is_clear_of_monster(&self, world: &World, steps: Steps) -> bool {
        let (snake, id) = (world.solo(), self.graph.id(world.solo().head()));
        let is_on_it = self.world.monster().is_some_and(|monster| monster.cell == snake.head());
        !is_on_it && self.threat.as_ref().is_none_or(|it| it.lets_pass(id, steps + snake.rest()))
    }

    fn can_live_on(&self, game: &Game, work: &mut Work) -> bool {
        let snake = game.world().solo();
        let moves = snake.len() as Steps + snake.growth() + snake.rest() + 2;
        let mut search = EscapeSearch::new(self.graph, CHECK);

        if game.outcome() == Some(Outcome::Won) {
            return true;
        }
        let answer = job::finish(search.run(game, Aim::Survive { moves }, None));
        work.spend(search.work.spent());

        // A long snake's line is too dear to play out, and plenty of room has to do.
        if answer == Answer::OutOfWork && 2 * EscapeSearch::work_for(game.world(), moves) > CHECK {
            work.spend(2 * self.graph.area());
            return bfs::room(game.world(), self.graph, Seat::FIRST) > 2 * snake.len();
        }
        matches!(answer, Answer::Line(_))
    }
}

/// The headings that the snake's next move may have.
fn ways(world: &World) -> impl Iterator<Item = Direction> + use<> {
    let snake = world.solo();
    let is_possible = |way| {
        snake.heading() == Some(way) || (snake.rest() == 0 && world.accepts(Seat::FIRST, way))
    };
    Direction::ALL.map(|way| is_possible(way).then_some(way)).into_iter().flatten()
}

fn moved(game: &Game, way: Direction) -> Game {
    let mut game = game.clone();
    game.step([Some(way), None, None, None]);
    game
}

/// Whether a crate broke or a firefly fled, so that food has come where nobody could foresee.
fn is_gamble(game: &Game) -> bool {
    game.events().iter().any(|event| match *event {
        Event::Flew { from, .. } => from == game.world().solo().head(),
        Event::Vanished(..) => true,
        _ => false,
    })
}

/// The moves that lead to a node, last move first.
fn line(nodes: &[Node], last: usize) -> Vec<(Direction, Cell)> {
    iter::successors(Some(&nodes[last]), |node| Some(&nodes[node.parent]))
        .take(nodes[last].depth as usize)
        .map(|node| (node.way, node.game.world().solo().head()))
        .collect()
}
