//! The numbers of the search. None of them bears on safety.

use super::trail::{Time, Trail};

/// Thinking is measured in work and never by a clock, so that a game plays out
/// alike on every machine. A unit is about a nanosecond or two.
pub type Work = i32;

/// One step of a walk.
pub const STEP: Work = 8;
pub const WALKS_PER_GUIDE: usize = 3;

#[derive(Debug, Clone, Copy)]
pub struct Tuning {
    pub foresight: f32,
    pub tidiness: f32,
    pub whim: f32,
    pub best_hope: f32,
    pub leisure: usize,
    pub longest_route: Time,
    pub survey: Work,
    pub drawing: Work,
    pub first_thought: Work,
    pub second_thought: Work,
}

impl Tuning {
    pub fn new(trail: &Trail) -> Self {
        let area = trail.length() + trail.room();
        let fill = trail.length() as f32 / area as f32;
        let between = |empty: f32, full: f32| empty + (full - empty) * fill;
        let thought = ((between(80.0, 400.0) * area as f32) as Work).min(500_000);

        Self {
            foresight: between(0.7, 1.4) / trail.apples().len() as f32,
            tidiness: between(0.35, 0.55),
            whim: 0.75,
            best_hope: 0.77,
            leisure: between(16.0, 48.0) as usize,
            longest_route: 2 * area,
            survey: area,
            drawing: (thought as f32 * 0.2) as Work,
            first_thought: thought,
            second_thought: (area.min(2000) as f32 * 2.0) as Work,
        }
    }
}
