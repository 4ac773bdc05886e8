//! Getting onto the lanes with a body that someone else has laid.

use super::lanes::Lanes;
use super::trail::Trail;
use crate::pilot::graph::CellId;

/// The steps to try, beyond those of one whole route, before giving up for this move.
const PATIENCE: i32 = 5_000;

/// A route along `lanes`, last step first, by the end of which the whole body
/// lies on them. It eats nothing, so no new apple can spoil it.
pub fn route(trail: &mut Trail, lanes: &Lanes) -> Option<Vec<CellId>> {
    let start = trail.now();
    let needed = trail.steps_off(lanes);
    let mut untried = Vec::new();
    let mut found = None;

    // Depth first, and the snuggest exit first, since that wastes the least room.
    for _ in 0..needed + PATIENCE {
        let mut exits = trail.open_exits(lanes).map(|exit| exit.filter(|&it| !trail.is_apple(it)));
        let adjacency = |exit: &Option<CellId>| exit.map_or(0.0, |id| trail.adjacency(id, lanes));
        exits.sort_by(|one, other| adjacency(one).total_cmp(&adjacency(other)));
        untried.extend(exits.into_iter().flatten().map(|id| (trail.now(), id)));

        let Some((time, id)) = untried.pop() else { break };
        trail.rewind(time);
        trail.advance(id);

        if trail.now() == start + needed {
            found = Some(trail.since(start).rev().collect());
            break;
        }
    }

    trail.rewind(start);
    found
}
