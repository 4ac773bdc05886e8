//! Who steers each snake.

use super::queue::{Steer, TurnQueue};
use crate::game::{Cell, Direction, Game, Seat, Turns, World};
use crate::pilot::{Pilot, Rival};
use crate::setup::Setup;

#[derive(Debug)]
pub struct Seats(Vec<Source>);

#[derive(Debug)]
enum Source {
    Human(TurnQueue),
    Pilot(Box<Pilot>),
    Rival(Box<Rival>),
}

/// Whether the rivals still want to win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resolve {
    Fight,
    /// Those that trail give up.
    Concede,
}

impl Seats {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let source = |seat: u8| {
            if seat < setup.players {
                Source::Human(TurnQueue::default())
            } else {
                Source::Rival(Box::new(Rival::new(setup.skill, seed ^ u64::from(seat))))
            }
        };
        Self((0..setup.snakes()).map(source).collect())
    }

    pub fn engage_pilot(&mut self) {
        self.0[0] = Source::Pilot(Box::new(Pilot::new()));
    }

    pub fn disengage_pilot(&mut self) {
        self.0[0] = Source::Human(TurnQueue::default());
    }

    pub fn pilot(&self) -> Option<&Pilot> {
        match &self.0[0] {
            Source::Pilot(pilot) => Some(pilot),
            Source::Human(_) | Source::Rival(_) => None,
        }
    }

    /// The cells that the autopilot means to visit.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.pilot().into_iter().flat_map(Pilot::plan)
    }

    pub fn is_rival(&self, seat: Seat) -> bool {
        matches!(self.0[seat.index()], Source::Rival(_))
    }

    /// Says whether the turn took a place in a person's queue.
    pub fn queue(&mut self, seat: Seat, steer: Steer, world: &World) -> bool {
        match self.0.get_mut(seat.index()) {
            Some(Source::Human(queue)) => queue.push(steer, world, seat),
            Some(Source::Pilot(_) | Source::Rival(_)) | None => false,
        }
    }

    pub fn queued_turn(&self, seat: Seat) -> Option<Direction> {
        match self.0.get(seat.index())? {
            Source::Human(queue) => queue.last(),
            Source::Pilot(_) | Source::Rival(_) => None,
        }
    }

    pub fn clear_queues(&mut self) {
        for source in &mut self.0 {
            if let Source::Human(queue) = source {
                *queue = TurnQueue::default();
            }
        }
    }

    /// The turns for the game's next step.
    pub fn take_turns(&mut self, game: &Game, resolve: Resolve) -> Turns {
        let (mut turns, world) = ([None; Seat::MAX], game.world());

        if game.snakes_are_due() {
            for (seat, _) in world.living() {
                turns[seat.index()] = match (&mut self.0[seat.index()], resolve) {
                    (Source::Human(queue), _) => queue.pop(),
                    (Source::Pilot(pilot), _) => pilot.steer(world),
                    (Source::Rival(rival), Resolve::Fight) => rival.steer(world, seat),
                    (Source::Rival(rival), Resolve::Concede) => rival.concede(world, seat),
                };
            }
        }

        turns
    }
}
