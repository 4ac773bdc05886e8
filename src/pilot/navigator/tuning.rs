//! The numbers of the search. None of them bears on safety.

use super::trail::{Time, Trail};

/// Thinking is counted in work and never by a clock, so that a game plays out
/// alike on every machine. A unit takes a few nanoseconds.
pub type Work = i32;

/// The work of one step of a walk.
pub const STEP: Work = 8;
/// The most work for a new apple, so that no move holds up a frame.
const MOST_WORK: Work = 300_000;
/// The area under which no mess can make a route very long, so hugging is worth less.
const SMALL_BOARD: Time = 400;
/// The area beyond which the work for each step stops growing.
const LARGE_BOARD: Work = 2000;

/// The fresh walks that share a guide, which costs more than they do.
pub const WALKS_PER_GUIDE: usize = 3;
/// The steps by which a guide's mealtime may be out before it is aimed anew.
pub const GUIDE_TOLERANCE: Time = 8;
/// A variation may dawdle for fewer steps than this.
pub const DAWDLE: usize = 18;
/// A walk that is this many steps late is given up.
pub const OVERRUN: Time = 18;
/// One variation in this many pays no heed to the route that it came from.
pub const ROAM: usize = 4;
/// The difference in adjacency that random can overrule.
pub const NOISE: f32 = 0.7;
/// A draft's outlook is seldom under this share of the best route's. If even
/// that would not save it, the outlook is not worth finding.
pub const BEST_HOPE: f32 = 0.8;

/// The numbers that depend on the size of the board, and on how full it is.
#[derive(Debug, Clone, Copy)]
pub struct Tuning {
    /// The weight of a step to the next apple, against one to this apple.
    pub foresight: f32,
    /// The effort that a step is let off for each thing that it hugs.
    pub tidiness: f32,
    /// A fresh walk may dawdle for fewer steps than this.
    pub leisure: usize,
    /// The work of one flood.
    pub survey: Work,
    /// The work for fresh walks, when an apple appears.
    pub drawing: Work,
    /// The work for variations before the first step.
    pub first_thought: Work,
    /// The work for variations before each step.
    pub second_thought: Work,
}

impl Tuning {
    pub fn new(trail: &Trail) -> Self {
        let area = trail.length() + trail.room();
        let fill = trail.length() as f32 / area as f32;
        let between = |empty: f32, full: f32| empty + (full - empty) * fill;
        let first_thought = MOST_WORK.min(between(40.0, 270.0) as Work * area);

        Self {
            // With more apples about, the next one to appear matters less.
            foresight: between(0.6, 1.5) / (trail.apples().len() as f32).sqrt(),
            tidiness: if area < SMALL_BOARD { between(0.3, 0.54) } else { between(0.38, 0.67) },
            leisure: between(14.0, 50.0) as usize,
            survey: area,
            drawing: first_thought / 6,
            first_thought,
            second_thought: 2 * area.min(LARGE_BOARD),
        }
    }
}
