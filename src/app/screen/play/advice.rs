//! What the coach says of a lost run.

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
    let moves = words::count(review.moves_before_crash, "move");

    match (review.kind, review.is_proved) {
        (Kind::Trap, true) => format!("You were trapped {moves} before the crash"),
        (Kind::Trap, false) => {
            format!("You had a way out {moves} before the crash, and perhaps later")
        }
        (Kind::Slip, _) => {
            let before = replay.seek(review.lost_at - 1).game().world().solo().facing();
            let taken =
                replay.seek(review.lost_at).game().world().solo().heading().unwrap_or(before);

            match review.escape.first() {
                Some(&way) if taken == before => {
                    format!("Turning {} would have saved you", hands.key(before, way))
                }
                _ => format!("Turning {} was the mistake", hands.key(before, taken)),
            }
        }
    }
}

impl Hands {
    fn key(self, from: Direction, to: Direction) -> String {
        let key = match self.steering {
            Steering::TwoKey if to == from.clockwise() => Direction::Right,
            Steering::TwoKey => Direction::Left,
            Steering::FourKey if self.is_turned => to.anticlockwise(),
            Steering::FourKey => to,
        };
        words::direction(key).to_lowercase()
    }
}
