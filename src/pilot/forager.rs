//! Does its best where there are no lanes: in mazes, with twists and in Chase.
//!
//! It takes the shortest way to food if its tail is still within reach from
//! there, since a snake can follow its tail for ever. Otherwise it bides its
//! time, and so lays its body differently for the next try. Now and then it has
//! the coach's search look for a way to eat and wait, as it must past a one-cell gap.

use super::bfs::{self, Bfs, Pose, Steps};
use super::escape::{Aim, Answer, EscapeSearch};
use super::graph::{CellId, Graph, Table};
use super::random::Random;
use super::threat::Threat;
use crate::game::{Game, Seat, World};
use crate::job;

/// While it waits, it hugs things and takes the long way round, which keeps the
/// free cells together. One step in this many is random, or it would go round
/// the same loop for ever.
const RANDOM_STEP_ODDS: usize = 8;
/// The work for one search, which has to fit in a frame.
const WORK: usize = 400_000;

#[derive(Debug, Default)]
pub struct Forager {
    random: Random,
    /// The rest of a safe way to food, last step first.
    route: Vec<CellId>,
    /// The moves since its last meal.
    fast: usize,
    /// The length of the fast at which it next searches for a way to food.
    next_search: usize,
    /// The pose and the meals eaten for which the route holds.
    expected: Option<(Pose, u32)>,
}

impl Forager {
    pub fn steer(&mut self, world: &World, graph: &Graph) -> Option<CellId> {
        let (pose, eaten) = (Pose::of(world.solo(), graph), world.solo().eaten());
        let is_food = |&goal: &CellId| world.foods().any(|food| graph.id(food.cell) == goal);

        if self.expected.is_none_or(|(_, before)| before != eaten) {
            // The next food or the toadstool may fall across a tight line. So the more a snake
            // has to lose, the longer it first waits for a way that is safe.
            let patience = (world.solo().len().pow(2) / 16).min(3 * world.board().open_count());
            (self.fast, self.next_search) = (0, patience);
        }
        self.fast += 1;

        // Walls and the toadstool change only with a meal. The monster does not wait for one.
        let route_holds = self.expected == Some((pose, eaten))
            && world.monster().is_none()
            && self.route.first().is_some_and(is_food);

        if !route_holds {
            let situation = Situation::new(world, graph);
            self.route = (situation.route_to_food())
                .or_else(|| self.search_for_food(&situation))
                .unwrap_or_else(|| situation.stall(&mut self.random).into_iter().collect());
        }

        let next = self.route.pop()?;
        self.expected = Some((pose.after(next), eaten));
        Some(next)
    }

    /// The cells after the one that it last steered for.
    pub fn plan(&self) -> impl Iterator<Item = CellId> + '_ {
        self.route.iter().rev().copied()
    }

    pub fn fast(&self) -> usize {
        self.fast
    }

    pub fn forget(&mut self) {
        self.route.clear();
        self.fast = 0;
    }

    /// A search is dear, so it waits longer after each one that fails.
    fn search_for_food(&mut self, situation: &Situation<'_>) -> Option<Vec<CellId>> {
        if self.fast < self.next_search || situation.threat.is_some() {
            return None;
        }
        self.next_search = self.fast + 2 + self.fast / 32;

        let (world, graph) = (situation.world, situation.graph);
        let foods = world.board().distances(world.foods().map(|food| food.cell));
        let within = foods.to(world.solo().head())? + world.solo().len() as Steps;

        let mut route = situation.search(Aim::Eat { within })?;
        let meal =
            route.iter().position(|&id| world.foods().any(|food| graph.id(food.cell) == id))?;
        route.truncate(meal + 1);
        route.reverse();
        Some(route)
    }
}

/// How safe a step is. Each field outweighs all those after it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Safety {
    avoids_dead_end: bool,
    reaches_tail: bool,
    is_safe_from_monster: bool,
    keeps_its_speed: bool,
    /// The free room after the move, which is counted only when there is something to fear.
    room: usize,
    lead: Option<Steps>,
}

/// What it knows on one step.
struct Situation<'a> {
    world: &'a World,
    graph: &'a Graph,
    pose: Pose,
    free_at: Table<Steps>,
    /// The segments that the food on each cell adds.
    meals: Table<Steps>,
    threat: Option<Threat>,
}

impl<'a> Situation<'a> {
    fn new(world: &'a World, graph: &'a Graph) -> Self {
        let mut meals = graph.table(0);
        for food in world.foods() {
            meals[graph.id(food.cell)] = food.value();
        }

        Self {
            world,
            graph,
            pose: Pose::of(world.solo(), graph),
            free_at: bfs::free_times(world, graph, Seat::FIRST),
            meals,
            threat: Threat::to(world.solo(), world, graph),
        }
    }

    /// Whether a head may be on `id` after `steps`, with no fear of the monster.
    fn may_pass(&self, id: CellId, steps: Steps) -> bool {
        self.free_at[id] <= steps
            && self.threat.as_ref().is_none_or(|threat| threat.lets_pass(id, steps))
            && self.may_eat(id, steps)
    }

    fn may_eat(&self, id: CellId, steps: Steps) -> bool {
        let meal = self.meals[id];
        meal == 0 || self.threat.as_ref().is_none_or(|threat| threat.lets_eat(id, steps, meal))
    }

    /// A safe way to the nearest food, last step first.
    fn route_to_food(&self) -> Option<Vec<CellId>> {
        let may_pass = |id, steps| self.may_pass(id, steps);
        let bfs = Bfs::seek(self.graph, self.pose, may_pass, |id, _| self.meals[id] > 0);

        bfs.route().filter(|route| self.steps_to_tail(route).is_some())
    }

    /// The safest step that there is, with no eye to food.
    fn stall(&self, random: &mut Random) -> Option<CellId> {
        let is_random = random.one_in(RANDOM_STEP_ODDS);
        let moves = self.pose.moves(self.graph).filter(|&id| self.free_at[id] <= 1);

        // With its tail out of reach, only a search can tell which way leaves it time enough.
        if self.threat.is_none()
            && self
                .pose
                .moves(self.graph)
                .all(|id| self.free_at[id] > 1 || self.steps_to_tail(&[id]).is_none())
            && let Some(line) =
                self.search(Aim::Survive { moves: self.world.solo().len() as Steps + 2 })
        {
            return line.first().copied();
        }

        let best = moves.max_by_key(|&id| {
            let to_tail = self.steps_to_tail(&[id]);
            let style = (!is_random || to_tail.is_none()).then(|| (self.adjacency(id), to_tail));
            (self.safety(id, to_tail.is_some()), style, random.below(256))
        });

        // A snake that is only blocked, and not killed, may turn back.
        best.or(Some(self.pose.behind).filter(|&id| self.free_at[id] == 0))
    }

    /// The cells of a line that meets `aim`, first step first. It does not know where food will fall.
    fn search(&self, aim: Aim) -> Option<Vec<CellId>> {
        let game = Game::imagine(self.world);
        let Answer::Line(line) =
            job::finish(EscapeSearch::new(self.graph, WORK).run(&game, aim, None))
        else {
            return None;
        };

        let cells = line.into_iter().scan(self.world.solo().head(), |cell, way| {
            *cell = self.world.board().neighbor(*cell, way).ok()?;
            Some(self.graph.id(*cell))
        });
        Some(cells.collect())
    }

    fn safety(&self, next: CellId, reaches_tail: bool) -> Safety {
        let threat = self.threat.as_ref();

        Safety {
            avoids_dead_end: self.world.board().is_open(self.graph.cell(next)),
            reaches_tail,
            is_safe_from_monster: threat.is_none_or(|threat| threat.is_safe(next)),
            keeps_its_speed: self.may_eat(next, 1),
            room: if reaches_tail && threat.is_none() { 0 } else { self.room(next) },
            lead: threat.map(|threat| threat.distance(next)),
        }
    }

    /// The sides on which a step to `next` would hug something that stays a while.
    fn adjacency(&self, next: CellId) -> usize {
        self.graph.neighbors(next).into_iter().filter(|&id| self.free_at[id] > 2).count()
    }

    /// The cells that the head could reach by way of `next`, ahead of the monster.
    fn room(&self, next: CellId) -> usize {
        let may_enter = |id, steps: Steps| {
            self.free_at[id] <= steps + 1
                && self.threat.as_ref().is_none_or(|threat| threat.is_outrun(id, steps + 1))
        };

        Bfs::spread(self.graph, self.pose.after(next), may_enter).reached().len()
    }

    /// The steps from head to tail over free cells, once `route` has been taken.
    fn steps_to_tail(&self, route: &[CellId]) -> Option<Steps> {
        /// A snake any shorter cannot bite itself.
        const LONG_ENOUGH: usize = 4;

        let snake = self.world.solo();
        let growth = (snake.growth() + self.meals[route[0]]) as usize;
        let length = snake.len() + growth;
        let is_won = length >= self.world.board().open_count();

        if is_won || !self.world.rules().guarantees().body_frees_from_tail || length < LONG_ENOUGH {
            return Some(0);
        }

        let old_body = snake.body().iter().map(|&cell| self.graph.id(cell));
        let body: Vec<CellId> = route.iter().copied().chain(old_body).take(length).collect();
        let tail = body[body.len() - 1];

        let mut is_barred = self.graph.table(false);
        for &id in &body[..body.len() - 1] {
            is_barred[id] = true;
        }
        self.world.hazards().for_each(|cell| is_barred[self.graph.id(cell)] = true);

        let is_free = |id, _| !is_barred[id];
        let pose = Pose { head: body[0], behind: body[1] };
        Bfs::seek(self.graph, pose, is_free, |id, _| id == tail).distance()
    }
}
