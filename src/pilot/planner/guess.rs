//! How near a meal seems to be.

use crate::game::{Cell, Direction, Distances, FoodKind, Pushes, Thing, World};
use crate::pilot::bfs::Steps;

/// The guess for food that seems out of reach.
const FAR: Steps = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Meal,
    /// To break a crate or to chase a firefly, so that it comes down somewhere else.
    OtherFood,
}

/// What has been worked out once for a whole plan.
pub struct Guess {
    pub goal: Goal,
    /// From the cells on which a head would eat, or from the crates, as things stood at first.
    to_food: Distances,
    pushes: Option<Pushes>,
}

impl Guess {
    pub fn new(world: &World, goal: Goal) -> Self {
        let (marks, mut board) =
            (Vec::from_iter(world.cells_of(Thing::Mark)), world.board().clone());
        world.hazards().for_each(|cell| board.raise_wall(cell));

        let foods = world.foods().flat_map(|food| world.mouths(food.cell));
        let goals = foods.chain(world.cells_of(Thing::Crate)).filter(|&cell| board.is_floor(cell));

        Self {
            goal,
            to_food: board.distances(goals),
            pushes: (!marks.is_empty()).then(|| Pushes::to(world, marks)),
        }
    }

    pub fn moves_to_meal(&self, world: &World) -> Steps {
        let head = world.solo().head();
        let on_foot = self.to_food.to(head).unwrap_or(FAR);
        if self.goal == Goal::OtherFood {
            return on_foot;
        }

        let foods = world.foods().map(|food| match food.kind {
            FoodKind::Firefly => to_circle(world, food.cell),
            FoodKind::Winged(_) => {
                world.mouths(food.cell).map(|it| it.distance(head)).min().unwrap_or(FAR)
            }
            _ => on_foot,
        });
        let crates = world.cells_of(Thing::Crate).map(|cell| self.to_push(world, cell));
        foods.chain(crates).min().unwrap_or(0)
    }

    /// The moves to get behind a crate, and to push it home.
    fn to_push(&self, world: &World, cell: Cell) -> Steps {
        let (head, board) = (world.solo().head(), world.board());
        let pushes_from = |cell| self.pushes.as_ref()?.from(cell);

        let ways = board.neighbors(cell).filter_map(|(way, next)| {
            let behind = board.neighbor(cell, way.opposite()).ok()?;
            let later = pushes_from(next).filter(|&later| Some(later) < pushes_from(cell))?;
            // Walls may make the way longer, for as long as the crate has not moved.
            let detour = self.to_food.to(head).filter(|_| self.to_food.to(cell) == Some(0));
            Some(head.distance(behind).max(detour.unwrap_or(0).saturating_sub(1)) + 2 * later + 1)
        });
        ways.min().unwrap_or(FAR + head.distance(cell))
    }
}

/// The moves to lay the body on each side of a firefly that is still open.
fn to_circle(world: &World, firefly: Cell) -> Steps {
    let sides = Direction::ALL.map(|way| firefly.toward(way));
    let open = sides.into_iter().filter(|&cell| !world.is_occupied(cell));
    let nearest = open.clone().map(|cell| cell.distance(world.solo().head())).min();

    nearest.unwrap_or(0) + 2 * open.count().saturating_sub(1) as Steps
}
