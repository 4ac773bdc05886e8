//! What the coach says of a lost run.

use crate::app::language::t;
use crate::app::words;
use crate::coach::{Lesson, Mistake, Verdict};
use crate::game::Direction;
use crate::profile::Steering;
use crate::puzzle::Set;

/// What decides which key a turn takes.
#[derive(Debug, Clone, Copy)]
pub struct Controls {
    pub steering: Steering,
    pub is_turned: bool,
}

/// The move that lost the run, and the rule that it broke.
pub fn verdict(lesson: &Lesson, controls: Controls) -> String {
    let rule = match lesson.mistake {
        Some(Mistake::SmallerSide) => t!("coach-smaller-side"),
        Some(Mistake::ClosedLoop) => t!("coach-closed-loop"),
        Some(Mistake::LeftTail) => t!("coach-follow-tail"),
        Some(Mistake::Wall) | None => return fatal_move(lesson, controls),
    };
    t!("coach-with-rule", verdict = fatal_move(lesson, controls), rule = rule)
}

/// A mistake that the player keeps making, and the set of puzzles that drills it, if it is a trap.
pub fn habit(mistake: Mistake) -> (&'static str, Option<Set>) {
    match mistake {
        Mistake::Wall => (t!("habit-wall"), None),
        Mistake::SmallerSide => (t!("habit-smaller-side"), Some(Set::Room)),
        Mistake::ClosedLoop => (t!("habit-closed-loop"), Some(Set::Tail)),
        Mistake::LeftTail => (t!("habit-left-tail"), Some(Set::Tail)),
    }
}

fn fatal_move(Lesson { replay, review, .. }: &Lesson, controls: Controls) -> String {
    let count = review.moves_before_crash;

    match (review.kind, review.is_proved) {
        (Verdict::Trap, true) => t!("coach-trap", count = count),
        (Verdict::Trap, false) => {
            t!("coach-maybe-trap", count = count)
        }
        (Verdict::Slip, _) => {
            let before = replay.seek(review.lost_at - 1).game().world().solo().facing();
            let taken =
                replay.seek(review.lost_at).game().world().solo().heading().unwrap_or(before);

            match review.escape.first() {
                Some(&way) if taken == before => {
                    t!("coach-missed-turn", way = words::way(controls.key(before, way)))
                }
                _ => t!("coach-wrong-turn", way = words::way(controls.key(before, taken))),
            }
        }
    }
}

impl Controls {
    fn key(self, from: Direction, to: Direction) -> Direction {
        match self.steering {
            Steering::TwoKey if to == from.clockwise() => Direction::Right,
            Steering::TwoKey => Direction::Left,
            Steering::FourKey if self.is_turned => to.anticlockwise(),
            Steering::FourKey => to,
        }
    }
}
