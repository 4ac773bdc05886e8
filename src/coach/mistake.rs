//! The kind of mistake that lost a run, worked out from the position in which it was made.

use super::review::{Review, Verdict};
use crate::game::{Cause, Cell, Direction, Outcome, World};
use crate::replay::VerifiedReplay;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// A slip into a wall or the edge.
    Wall,
    /// The floor lay in two parts, and the head went into the smaller.
    SmallerSide,
    /// The head went into a part of the floor that its own body ran all the way round.
    ClosedLoop,
    /// The floor was too small for the snake, and the way out led over cells that its tail was leaving.
    LeftTail,
}

impl Mistake {
    pub(super) fn of(replay: &VerifiedReplay, review: &Review) -> Option<Self> {
        let Some(Outcome::Lost(crash)) = replay.end().outcome() else { return None };

        match (review.kind, crash.cause) {
            (Verdict::Slip, Cause::Edge | Cause::Wall) => Some(Self::Wall),
            (Verdict::Trap, Cause::Edge | Cause::Wall | Cause::OwnBody | Cause::Stone) => {
                let before = replay.seek(review.lost_at - 1);
                Self::of_trap(before.game().world(), before.next_heading()?, &review.escape)
            }
            _ => None,
        }
    }

    /// The snake of `world` was trapped by going the way `taken`, and had this `escape`.
    fn of_trap(world: &World, taken: Direction, escape: &[Direction]) -> Option<Self> {
        if !world.rules().guarantees().body_frees_from_tail {
            return None;
        }
        let (head, board) = (world.solo().head(), world.board());
        let (entered, other) = (floor_beyond(world, taken), floor_beyond(world, *escape.first()?));

        if !entered.is_empty() && entered.is_disjoint(&other) {
            let has_no_wall =
                |&cell: &Cell| Direction::ALL.iter().all(|&way| world.ahead(cell, way).is_ok());

            if entered.iter().all(has_no_wall) && !other.iter().all(has_no_wall) {
                return Some(Self::ClosedLoop);
            }
            if entered.len() < other.len() {
                return Some(Self::SmallerSide);
            }
        }

        let mut path = escape.iter().scan(head, |cell, &way| {
            *cell = board.neighbor(*cell, way).ok()?;
            Some(*cell)
        });
        let is_cramped = other.len() < world.solo().len();
        (is_cramped && path.any(|cell| world.is_occupied(cell))).then_some(Self::LeftTail)
    }
}

/// The free cells that the head could get to after a move that way, if the body stood still.
fn floor_beyond(world: &World, way: Direction) -> BTreeSet<Cell> {
    let step = |cell, way| world.ahead(cell, way).ok().filter(|&it| !world.is_occupied(it));
    let (mut floor, mut frontier) =
        (BTreeSet::new(), Vec::from_iter(step(world.solo().head(), way)));

    while let Some(cell) = frontier.pop() {
        if floor.insert(cell) {
            frontier.extend(Direction::ALL.into_iter().filter_map(|way| step(cell, way)));
        }
    }
    floor
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::board;

    fn mistake(drawing: &str, taken: char, escape: &str) -> Option<Mistake> {
        let escape = Vec::from_iter(escape.chars().filter_map(Direction::from_letter));
        Mistake::of_trap(board(drawing).world(), Direction::from_letter(taken)?, &escape)
    }

    #[test]
    fn a_turn_into_the_smaller_part_of_the_floor_is_named_and_the_other_turn_is_not() {
        let drawing = "
            . . @ . . . .
            . . ^ . . . .
            > > ^ . . . .
            ^ . . . . . .
            t . . . . . *";

        assert_eq!(mistake(drawing, 'L', "RRRR"), Some(Mistake::SmallerSide));
        assert_eq!(mistake(drawing, 'R', "L"), None);
    }

    #[test]
    fn a_part_with_the_body_all_round_it_is_a_closed_loop() {
        let drawing = "
            . . . . . . .
            . v < < < < t
            . v . . @ . .
            . v . . ^ . .
            . > > > ^ . *";

        assert_eq!(mistake(drawing, 'L', "RRD"), Some(Mistake::ClosedLoop));
    }

    #[test]
    fn a_way_out_over_cells_that_the_tail_leaves_is_following_it() {
        let drawing = "
            t > > > v *
            . . @ < < .
            . . # # # .
            # # . . . .
            . . . . . .";

        assert_eq!(mistake(drawing, 'L', "LLU"), Some(Mistake::LeftTail));
        assert_eq!(mistake(drawing, 'L', "LD"), None);
    }
}
