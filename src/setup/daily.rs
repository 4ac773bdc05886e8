//! The game of the day. A date must give the same game in every release, so
//! nothing that is drawn from here may change, and the lists may not grow.

use super::{Seeding, Setup, Twist, levels};
use crate::game::{Dice, Stream};
use jiff::civil::Date;

/// How many of the built-in mazes, from the first, a daily draws on.
const MAZES: usize = 12;
/// All but peaceful, which would make the day's best a matter of patience.
const TWISTS: [Twist; 7] = [
    Twist::Wrap,
    Twist::Walls,
    Twist::Portals,
    Twist::Bonus,
    Twist::Poison,
    Twist::Speedup,
    Twist::Monster,
];

/// Counted from 1 January 2026. Earlier days can be played, and have none.
pub fn number(date: Date) -> Option<u32> {
    let days = date.duration_since(Date::constant(2026, 1, 1)).as_hours() / 24;
    u32::try_from(days).ok().map(|days| days + 1)
}

/// The date's digits: 20261225.
pub fn seed(date: Date) -> u64 {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    digits.cast_unsigned()
}

impl Setup {
    /// The date whose daily this is. Another game may claim a date's seed, and is not that.
    pub fn daily_date(&self) -> Option<Date> {
        let Seeding::Daily(date) = self.seeding else { return None };
        (self.normalized() == Self::daily(date).normalized()).then_some(date)
    }

    pub fn daily(date: Date) -> Self {
        let mut dice = Dice::new(seed(date), Stream::Daily, 0);
        let maze = levels::built_in().nth(dice.below(MAZES));
        let count = 1 + dice.below(2);
        let twists = (0..count).map(|_| TWISTS[dice.below(TWISTS.len())]).collect();

        Self { maze, twists, seeding: Seeding::Daily(date), ..Self::default() }
    }
}
