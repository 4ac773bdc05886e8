//! Does its best where there are no lanes: in mazes, with twists and in Chase.
//!
//! It takes the shortest way to food if its tail is still within reach from
//! there, since a snake can follow its tail for ever. Otherwise it bides its
//! time, and so lays its body differently for the next try.

use super::atlas::{Atlas, Spot, Table};
use super::chance::Chance;
use super::ripple::{self, Pose, Ripple, Steps};
use super::threat::Threat;
use crate::game::{Seat, SelfHit, World};

/// While it waits, it hugs things and takes the long way round, which keeps the
/// free spots together. One step in this many is random, or it would go round
/// the same loop for ever.
const RESTLESS: usize = 8;

#[derive(Debug, Default)]
pub struct Forager {
    chance: Chance,
    /// The rest of a safe way to food, last step first.
    route: Vec<Spot>,
    /// The pose and the meals eaten for which the route holds.
    expected: Option<(Pose, u32)>,
}

impl Forager {
    pub fn steer(&mut self, world: &World, atlas: &Atlas) -> Option<Spot> {
        let (pose, eaten) = (Pose::of(world.solo(), atlas), world.solo().eaten());
        let is_food = |&goal: &Spot| world.foods().any(|food| atlas.spot(food.cell) == goal);

        // Walls and the toadstool change only with a meal. The monster does not wait for one.
        let route_holds = self.expected == Some((pose, eaten))
            && world.monster().is_none()
            && self.route.first().is_some_and(is_food);

        if !route_holds {
            let scene = Scene::new(world, atlas);
            let route = scene.route_to_food();
            self.route =
                route.unwrap_or_else(|| scene.bide(&mut self.chance).into_iter().collect());
        }

        let next = self.route.pop()?;
        self.expected = Some((pose.after(next), eaten));
        Some(next)
    }

    /// The spots after the one that it last steered for.
    pub fn plan(&self) -> impl Iterator<Item = Spot> + '_ {
        self.route.iter().rev().copied()
    }

    pub fn forget(&mut self) {
        self.route.clear();
    }
}

/// How safe a step is. Each field outweighs all those after it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Safety {
    avoids_dead_end: bool,
    reaches_tail: bool,
    is_spared: bool,
    keeps_its_speed: bool,
    /// Counted only when there is something to fear.
    room: usize,
    lead: Option<Steps>,
}

/// What it knows on one step.
struct Scene<'a> {
    world: &'a World,
    atlas: &'a Atlas,
    pose: Pose,
    opens: Table<Steps>,
    /// The segments that the food on each spot adds.
    meals: Table<Steps>,
    threat: Option<Threat>,
}

impl<'a> Scene<'a> {
    fn new(world: &'a World, atlas: &'a Atlas) -> Self {
        let mut meals = atlas.table(0);
        for food in world.foods() {
            meals[atlas.spot(food.cell)] = food.value();
        }

        Self {
            world,
            atlas,
            pose: Pose::of(world.solo(), atlas),
            opens: ripple::openings(world, atlas, Seat::FIRST),
            meals,
            threat: Threat::to(world.solo(), world, atlas),
        }
    }

    /// Whether a head may be on `spot` after `steps`, with no fear of the monster.
    fn may_pass(&self, spot: Spot, steps: Steps) -> bool {
        self.opens[spot] <= steps
            && self.threat.as_ref().is_none_or(|threat| threat.lets_pass(spot, steps))
            && self.may_eat(spot, steps)
    }

    fn may_eat(&self, spot: Spot, steps: Steps) -> bool {
        let meal = self.meals[spot];
        meal == 0 || self.threat.as_ref().is_none_or(|threat| threat.lets_eat(spot, steps, meal))
    }

    /// A safe way to the nearest food, last step first.
    fn route_to_food(&self) -> Option<Vec<Spot>> {
        let may_pass = |spot, steps| self.may_pass(spot, steps);
        let ripple = Ripple::seek(self.atlas, self.pose, may_pass, |spot, _| self.meals[spot] > 0);

        ripple.route().filter(|route| self.steps_to_tail(route).is_some())
    }

    /// The safest step that there is, with no eye to food.
    fn bide(&self, chance: &mut Chance) -> Option<Spot> {
        let is_restless = chance.one_in(RESTLESS);
        let moves = self.pose.moves(self.atlas).filter(|&spot| self.opens[spot] <= 1);

        let best = moves.max_by_key(|&spot| {
            let to_tail = self.steps_to_tail(&[spot]);
            let style = (!is_restless || to_tail.is_none()).then(|| (self.snugness(spot), to_tail));
            (self.safety(spot, to_tail.is_some()), style, chance.below(256))
        });

        // A snake that is only blocked, and not killed, may turn back.
        best.or(Some(self.pose.behind).filter(|&spot| self.opens[spot] == 0))
    }

    fn safety(&self, next: Spot, reaches_tail: bool) -> Safety {
        let threat = self.threat.as_ref();

        Safety {
            avoids_dead_end: self.world.board().is_open(self.atlas.cell(next)),
            reaches_tail,
            is_spared: threat.is_none_or(|threat| threat.spares(next)),
            keeps_its_speed: self.may_eat(next, 1),
            room: if reaches_tail && threat.is_none() { 0 } else { self.room(next) },
            lead: threat.map(|threat| threat.distance(next)),
        }
    }

    /// The sides on which a step to `next` would hug something that stays a while.
    fn snugness(&self, next: Spot) -> usize {
        self.atlas.neighbors(next).into_iter().filter(|&spot| self.opens[spot] > 2).count()
    }

    /// The spots that the head could reach by way of `next`, ahead of the monster.
    fn room(&self, next: Spot) -> usize {
        let may_enter = |spot, steps: Steps| {
            self.opens[spot] <= steps + 1
                && self.threat.as_ref().is_none_or(|threat| threat.is_outrun(spot, steps + 1))
        };

        Ripple::spread(self.atlas, self.pose.after(next), may_enter).reached().len()
    }

    /// The steps from head to tail over free spots, once `route` has been taken.
    fn steps_to_tail(&self, route: &[Spot]) -> Option<Steps> {
        /// A snake any shorter cannot bite itself.
        const LONG_ENOUGH: usize = 4;

        let snake = self.world.solo();
        let growth = (snake.growth() + self.meals[route[0]]) as usize;
        let length = snake.len() + growth;
        let is_won = length >= self.world.board().open_count();

        if is_won || self.world.rules().self_hit == SelfHit::Crosses || length < LONG_ENOUGH {
            return Some(0);
        }

        let old_body = snake.body().iter().map(|&cell| self.atlas.spot(cell));
        let body: Vec<Spot> = route.iter().copied().chain(old_body).take(length).collect();
        let tail = body[body.len() - 1];

        let mut is_body = self.atlas.table(false);
        for &spot in &body[..body.len() - 1] {
            is_body[spot] = true;
        }

        let toadstool = self.world.toadstool().map(|cell| self.atlas.spot(cell));
        let is_free = |spot, _| !is_body[spot] && Some(spot) != toadstool;
        let pose = Pose { head: body[0], behind: body[1] };
        Ripple::seek(self.atlas, pose, is_free, |spot, _| spot == tail).distance()
    }
}
