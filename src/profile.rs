//! What is known of the player, as plain values that know no file.

mod baseline;
mod bindings;
mod drawing;
mod entry;
mod language;
mod legends;
mod losses;
mod marks;
mod medals;
mod scores;
mod settings;
mod skin;
mod state;

#[cfg(test)]
mod tests;

pub use baseline::Baseline;
pub use bindings::{Bindings, Conflict, KeyCode, Slot};
pub use drawing::{Drawing, Pieces, Source};
pub use entry::{Entry, Measure};
pub use language::LanguageTag;
pub use losses::Loss;
pub use marks::{Mark, Marks, Solved};
#[cfg(test)]
pub use medals::Day;
pub use medals::{Medals, Tries};
pub use scores::{Change, Scores, Table};
pub use settings::{FRAME_RATES, Pattern, Settings, Steering, ThemeName, VOLUMES, Zoom};
pub use skin::{Price, Skin};
pub use state::{Bookmark, HalfPlayed, State};

use crate::game::{Direction, Seat};
use crate::setup::{Choice, Setup};
use jiff::civil::Date;

#[derive(Debug, Clone, Default)]
pub struct Profile {
    pub settings: Settings,
    pub state: State,
    pub scores: Scores,
}

impl Profile {
    /// What is printed on a seat's keys: up, left, down and right.
    pub fn legends(&self, seat: Seat) -> [String; 4] {
        [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(|direction| {
            self.state.legends.of(self.settings.keys.key(Slot { seat, direction }))
        })
    }

    /// Whether the player has had only a few games, and has yet to finish a stage.
    pub fn is_newcomer(&self) -> bool {
        const FEW: u64 = 5;

        self.scores.medals().best_runs().next().is_none() && self.scores.attempts() <= FEW
    }

    /// The game that a choice on the menu stands for.
    pub fn setup(&self, choice: Choice, today: Date) -> Setup {
        match choice {
            Choice::Mode(mode) => Setup { speed: self.settings.speed, ..Setup::of(mode) },
            Choice::Journey => {
                self.scores.medals().next_stage().stage().plan.setup().at(self.state.tempo)
            }
            Choice::Sprint => Setup { speed: self.settings.speed, ..self.state.sprint.setup() },
            Choice::Daily => Setup::daily(today).at(self.state.tempo),
            Choice::Custom => self.state.custom.clone(),
            Choice::Party => self.state.party.clone(),
        }
    }
}
