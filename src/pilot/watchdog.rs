//! Ends a game that the computer would play for ever.

use crate::game::{Direction, Game, Seat, Turns, World};

/// Notices a snake that circles without eating, as it may for ever in a maze.
#[derive(Debug, Default)]
pub struct Watchdog {
    level: u32,
    hungry_moves: usize,
}

impl Watchdog {
    /// A fast may last for this many moves for each cell of the board.
    const LAPS: usize = 20;

    /// Counts a move of the snakes. Returns true if the game is going nowhere.
    fn gives_up(&mut self, world: &World) -> bool {
        self.hungry_moves = if world.level() == self.level { self.hungry_moves + 1 } else { 0 };
        self.level = world.level();
        self.hungry_moves > Self::LAPS * world.board().size().area()
    }

    /// The turns for the next step, or `None` once the game is over or going nowhere.
    /// `steer` is asked for each living snake, if the snakes are due.
    pub fn turns(
        &mut self,
        game: &Game,
        mut steer: impl FnMut(&World, Seat) -> Option<Direction>,
    ) -> Option<Turns> {
        let mut turns = [None; Seat::MAX];

        if game.outcome().is_some() || (game.snakes_are_due() && self.gives_up(game.world())) {
            return None;
        }
        if game.snakes_are_due() {
            for (seat, _) in game.world().living() {
                turns[seat.index()] = steer(game.world(), seat);
            }
        }

        Some(turns)
    }
}
