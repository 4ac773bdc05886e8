//! What the coach says of a lost run.

use crate::app::language::t;
use crate::app::words;
use crate::coach::{Kind, Lesson};
use crate::game::Direction;
use crate::profile::Steering;

/// What decides which key a turn takes.
#[derive(Debug, Clone, Copy)]
pub struct Hands {
    pub steering: Steering,
    pub is_turned: bool,
}

pub fn verdict(Lesson { replay, review }: &Lesson, hands: Hands) -> String {
    let count = review.moves_before_crash;

    match (review.kind, review.is_proved) {
        (Kind::Trap, true) => t!("coach-trap", count = count),
        (Kind::Trap, false) => {
            t!("coach-maybe-trap", count = count)
        }
        (Kind::Slip, _) => {
            let before = replay.seek(review.lost_at - 1).game().world().solo().facing();
            let taken =
                replay.seek(review.lost_at).game().world().solo().heading().unwrap_or(before);

            match review.escape.first() {
                Some(&way) if taken == before => {
                    t!("coach-missed-turn", way = words::way(hands.key(before, way)))
                }
                _ => t!("coach-wrong-turn", way = words::way(hands.key(before, taken))),
            }
        }
    }
}

impl Hands {
    fn key(self, from: Direction, to: Direction) -> Direction {
        match self.steering {
            Steering::TwoKey if to == from.clockwise() => Direction::Right,
            Steering::TwoKey => Direction::Left,
            Steering::FourKey if self.is_turned => to.anticlockwise(),
            Steering::FourKey => to,
        }
    }
}
