//! Who steers each snake.

use super::queue::{Steer, TurnQueue};
use crate::game::{Cell, Direction, Event, Game, Seat, Turns, World};
use crate::pilot::{Pilot, Rival};
use crate::setup::{Setup, Skill};

#[derive(Debug)]
pub struct Seats(Vec<Controller>);

#[derive(Debug)]
enum Controller {
    Human(TurnQueue),
    Pilot(Box<Pilot>),
    /// The autopilot of a match, where the other snakes have to be reckoned with.
    MatchPilot(Box<Rival>),
    Rival(Box<Rival>),
}

/// Whether the rivals still want to win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resolve {
    Fight,
    /// The rivals that trail give up.
    Concede,
}

impl Seats {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let controller = |seat: u8| {
            if seat < setup.players {
                Controller::Human(TurnQueue::default())
            } else {
                Controller::Rival(Box::new(Rival::new(setup.skill, seed ^ u64::from(seat))))
            }
        };
        Self((0..setup.snakes()).map(controller).collect())
    }

    pub fn engage_pilot(&mut self, seed: u64) {
        self.0[0] = match self.0.len() {
            1 => Controller::Pilot(Box::new(Pilot::new())),
            _ => Controller::MatchPilot(Box::new(Rival::new(Skill::Hard, seed))),
        };
    }

    pub fn disengage_pilot(&mut self) {
        self.0[0] = Controller::Human(TurnQueue::default());
    }

    pub fn is_piloted(&self) -> bool {
        matches!(self.0[0], Controller::Pilot(_) | Controller::MatchPilot(_))
    }

    /// The autopilot of a lone snake.
    pub fn pilot(&self) -> Option<&Pilot> {
        if let Controller::Pilot(pilot) = &self.0[0] { Some(pilot) } else { None }
    }

    /// The cells that the autopilot means to visit.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.pilot().into_iter().flat_map(Pilot::plan)
    }

    pub fn is_rival(&self, seat: Seat) -> bool {
        matches!(self.0[seat.index()], Controller::Rival(_))
    }

    /// Returns true if the turn went into a person's queue.
    pub fn queue(&mut self, seat: Seat, steer: Steer, world: &World) -> bool {
        match self.0.get_mut(seat.index()) {
            Some(Controller::Human(queue)) => queue.push(steer, world, seat),
            _ => false,
        }
    }

    /// The turns that the player in `seat` has pressed and the snake has yet to take.
    pub fn queued(&self, seat: Seat) -> impl Iterator<Item = Direction> {
        let queue = match self.0.get(seat.index()) {
            Some(Controller::Human(queue)) => Some(queue),
            _ => None,
        };
        queue.into_iter().flat_map(TurnQueue::turns)
    }

    /// Shows the rivals the game before a step of a saved run.
    pub fn watch(&mut self, game: &Game) {
        for (seat, _) in game.world().living().filter(|_| game.snakes_are_due()) {
            if let Some(Controller::Rival(rival)) = self.0.get_mut(seat.index()) {
                rival.watch(game.world(), seat);
            }
        }
    }

    pub fn clear_queues(&mut self) {
        for controller in &mut self.0 {
            if let Controller::Human(queue) = controller {
                *queue = TurnQueue::default();
            }
        }
    }

    /// Keeps the queues in step with the crashes, comebacks and swaps of the game's latest step.
    pub fn follow(&mut self, game: &Game) {
        for &event in game.events() {
            if let Event::Crashed { seat, .. } | Event::CameBack { seat } | Event::Swapped { seat } =
                event
                && let Controller::Human(queue) = &mut self.0[seat.index()]
            {
                queue.start_afresh(game.world(), seat);
            }
        }
    }

    /// The turns for the game's next step.
    pub fn take_turns(&mut self, game: &Game, resolve: Resolve) -> Turns {
        let (mut turns, world) = ([None; Seat::MAX], game.world());

        if game.snakes_are_due() {
            for (seat, snake) in world.living() {
                turns[seat.index()] = match (&mut self.0[seat.index()], resolve) {
                    // Turns wait in the queue while the snake rests, so that two make a U-turn.
                    (Controller::Human(_), _) if snake.rest() > 0 => None,
                    (Controller::Human(queue), _) => queue.pop(),
                    (Controller::Pilot(pilot), _) => pilot.steer(world),
                    (Controller::MatchPilot(rival), _)
                    | (Controller::Rival(rival), Resolve::Fight) => rival.steer(world, seat),
                    (Controller::Rival(rival), Resolve::Concede) => rival.concede(world, seat),
                };
            }
        }

        turns
    }
}
