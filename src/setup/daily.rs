//! The game of the day: a stage that its date makes up.
//!
//! A date keeps its game in every release. So no table here may change, and nothing that is drawn
//! may depend on a float or on how a pilot plays.

mod maze;
#[cfg(test)]
mod tests;

pub use maze::Family;

use super::{Chapter, Seeding, Setup, Speed, Twist};
use crate::game::{Dice, Millis, Size, Stream};
use jiff::civil::Date;
use maze::Room;
use std::sync::{Mutex, PoisonError};
use strum::VariantArray;

/// What a finish should take, going by the moves that a meal takes on average.
const DURATION: Millis = Millis(57_000);
/// A link to a day is this, and its date.
const LINK: &str = "#daily-";

/// The twists of a day, and the time of its step.
type Recipe = (&'static [Twist], u64);

/// The games of each weekday, from Monday to Sunday. A weekday goes through its list week by week. No
/// list but Sunday's is longer than five, so any five weeks have all of their twists.
const WEEK: [&[Recipe]; 7] = {
    use Twist::*;
    [
        &[(&[Wrap], 195), (&[Beads], 200), (&[Bonus], 225), (&[Portals], 225)],
        &[(&[Pairs], 195), (&[Wings], 200), (&[Swap], 185)],
        &[(&[Mirror], 200), (&[Poison], 195), (&[Lasso], 215), (&[Beads], 185)],
        &[(&[Stone], 185), (&[Walls], 185), (&[Portals], 185), (&[Swap], 160), (&[Wings], 175)],
        &[(&[Crates], 185), (&[Speedup], 240), (&[Pairs], 165), (&[Mirror], 185)],
        &[(&[Monster], 170), (&[Lasso], 175), (&[Swap], 148), (&[Walls], 172), (&[Poison], 168)],
        &[
            (&[Swap, Stone], 152),
            (&[Mirror, Wings], 168),
            (&[Beads, Lasso], 168),
            (&[Portals, Pairs], 160),
            (&[Poison, Wings], 154),
            (&[Wrap, Crates], 156),
            (&[Speedup, Beads], 216),
        ],
    ]
};

/// What a date makes up, besides the walls of its maze.
#[derive(Debug, Clone, Copy)]
pub struct Daily {
    pub date: Date,
    /// The last of them names the day.
    pub twists: &'static [Twist],
    pub family: Family,
    pub place: Chapter,
    size: Size,
    step: Millis,
}

impl Daily {
    pub fn of(date: Date) -> Self {
        const SIDES: [u32; 6] = [15, 13, 16, 12, 17, 14];

        // Days are counted from a Monday before any date, so that the count is never negative.
        let day = (days_since_first(date) + 3 + 7 * 1_000_000) as usize;
        let recipes = WEEK[day % 7];
        let (twists, step) = recipes[day / 7 % recipes.len()];

        // A family has each of the 36 sizes in turn, so no maze can come again within 396 days.
        let (round, family) = (day / Family::VARIANTS.len(), day % Family::VARIANTS.len());
        let shape = (7 * round + 13 * family) % SIDES.len().pow(2);

        Self {
            date,
            twists,
            family: Family::VARIANTS[family],
            // The shift every five weeks keeps a twist from always having the same place.
            place: Chapter::VARIANTS[(2 * day + day / 35) % Chapter::VARIANTS.len()],
            size: Size::new(SIDES[shape % SIDES.len()], SIDES[shape / SIDES.len()]),
            step: Millis(step),
        }
    }

    pub fn target(self) -> u32 {
        // On an open board a meal is a third of the width and the height away. Walls add to that,
        // and so do the moves in which a player looks for it.
        let hundredths =
            u64::from((self.size.width + self.size.height) * self.effort()) * 100 / 255 + 330;
        let step =
            if self.twists.contains(&Twist::Speedup) { self.step.0 - 45 } else { self.step.0 };
        ((DURATION.0 * 100 + step * hundredths / 2) / (step * hundredths)) as u32
    }

    /// The moves that a meal takes, in percent of those that it takes with no twist.
    pub fn effort(self) -> u32 {
        self.twists.iter().fold(100, |effort, twist| {
            let own = match twist {
                Twist::Wrap => 72,
                Twist::Mirror | Twist::Pairs => 62,
                Twist::Beads | Twist::Wings => 80,
                Twist::Stone | Twist::Portals => 92,
                Twist::Lasso => 95,
                Twist::Monster => 140,
                Twist::Crates => 195,
                _ => 100,
            };
            effort * own / 100
        })
    }

    pub fn setup(self) -> Setup {
        let needs_room = self
            .twists
            .iter()
            .any(|it| matches!(it, Twist::Lasso | Twist::Crates | Twist::Monster | Twist::Stone));
        let room = if needs_room { Room::Open } else { Room::Any };
        let dice = Dice::new(seed(self.date), Stream::Daily, 0);

        Setup {
            maze: Some(maze::generate(self.family, self.size, room, dice)),
            speed: Speed::Exact(self.step),
            twists: self.twists.iter().copied().collect(),
            target: Some(self.target()),
            seeding: Seeding::Daily(self.date),
            ..Setup::default()
        }
    }
}

fn days_since_first(date: Date) -> i64 {
    date.duration_since(Date::constant(2026, 1, 1)).as_hours() / 24
}

/// A daily's number, counted from 1 January 2026. Earlier days can be played, and have none.
pub fn number(date: Date) -> Option<u32> {
    u32::try_from(days_since_first(date)).ok().map(|days| days + 1)
}

/// The date's digits: 20261225.
pub fn seed(date: Date) -> u64 {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    digits.cast_unsigned()
}

/// What follows a site's address in a link to this day.
pub fn link(date: Date) -> String {
    format!("{LINK}{date}")
}

/// The day that `text` links to. A browser hands a link over without its `#`.
pub fn linked_in(text: &str) -> Option<Date> {
    let rest = text.strip_prefix(&LINK[1..]).or_else(|| Some(text.split_once(LINK)?.1))?;
    rest.get(.."2026-01-01".len())?.parse().ok()
}

impl Setup {
    /// The date whose daily this is, at any [tempo](Self::tempo).
    pub fn daily_date(&self) -> Option<Date> {
        let Seeding::Daily(date) = self.seeding else { return None };
        self.tempo().map(|_| date)
    }

    pub fn daily(date: Date) -> Self {
        /// The latest day is kept, since a frame asks for the day on the board many times over.
        static LATEST: Mutex<Option<Setup>> = Mutex::new(None);

        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|setup| setup.seeding != Seeding::Daily(date));
        latest.get_or_insert_with(|| Daily::of(date).setup()).clone()
    }
}
