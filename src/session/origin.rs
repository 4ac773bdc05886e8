use crate::setup::Choice;

/// Where a run came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Menu(Choice),
    /// From options, or from a demonstration that the player took over.
    Direct,
    /// From a saved run.
    Resumed,
    /// It is played on the seed of a replay, against that replay's ghost.
    Race,
    /// Only the autopilot has steered, so nobody will want to come back to it.
    Demonstration,
    /// From partway through a replay. Nothing is kept of it.
    Practice,
    /// It has no clock: it stays idle until it is solved, and moves when it is told to.
    Puzzle,
}
