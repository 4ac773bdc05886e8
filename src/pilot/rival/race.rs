//! What a rival makes of a race, in which snakes that crash come back.

use super::contest::Stakes;
use crate::game::{Cell, Comeback, Distances, Snake, Spot, World};

/// The steps from a spot at which a head no longer spoils it.
const WIDE: u32 = Comeback::CLEARANCE + 1;

/// A crash costs the steps spent out, and those that it takes to eat the lost foods again.
/// A step is worth `appetite`, on a board with this `side`.
pub fn stakes(own: &Snake, opponent: &Snake, side: i32, appetite: i32) -> Stakes {
    let cost = |snake: &Snake| {
        let lost = snake.eaten().min(Comeback::PENALTY) as i32;
        appetite * (Comeback::STEPS as i32 + lost * side / 2)
    };
    let (own, opponent) = (cost(own), cost(opponent));

    Stakes { own_crash: -own, opponents_crash: opponent, head_on: opponent - own }
}

/// The room that a rival leaves for snakes to come back in.
pub struct Berths {
    kept: Vec<Cell>,
    /// The distances from the spots that are due so soon that it is time to get clear of them.
    due: Option<Distances>,
}

impl Berths {
    pub fn of(world: &World) -> Self {
        let due: Vec<Cell> = (world.snakes().filter_map(|(seat, _)| world.comeback(seat)))
            .filter(|comeback| comeback.steps_left <= Comeback::NOTICE + WIDE)
            .filter_map(|comeback| comeback.spot.as_ref().map(Spot::head))
            .collect();

        Self {
            kept: world.spots().flat_map(Spot::cells).collect(),
            due: (!due.is_empty())
                .then(|| world.board().distances_until(due, |_, steps| steps == WIDE)),
        }
    }

    /// How wide a berth a head on `cell` gives them, from 0 on a spot itself.
    pub fn at(&self, cell: Cell) -> u32 {
        if self.kept.contains(&cell) {
            return 0;
        }
        self.due.as_ref().and_then(|due| due.to(cell)).unwrap_or(WIDE)
    }
}
