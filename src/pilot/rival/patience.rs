//! Two careful snakes would circle one apple for ever, each barring it to the
//! other. So a rival loses patience, and at a time of its own, which lets one of
//! them go first.

use crate::game::World;
use crate::pilot::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// The rival stops fighting for space, and makes for the food.
    Hungry,
    /// The rival leaves it to the others to get out of its way.
    Reckless,
}

#[derive(Debug, Default)]
pub struct Patience {
    /// The meals of all snakes together, when the rival last looked.
    meals: Option<u32>,
    /// The moves since the last of them.
    fast: usize,
    /// The moves for which it stays calm.
    limit: usize,
}

impl Patience {
    /// Counts a move.
    pub fn wait(&mut self, world: &World, random: &mut Random) {
        let meals = Some(world.meals());

        if meals != self.meals {
            let size = world.board().size();
            let crossing = (size.width + size.height) as usize;
            *self = Self { meals, fast: 0, limit: crossing + random.below(2 * crossing) };
        }

        self.fast += 1;
    }

    pub fn mood(&self) -> Mood {
        match self.fast / self.limit.max(1) {
            0 => Mood::Calm,
            1 => Mood::Hungry,
            _ => Mood::Reckless,
        }
    }
}
