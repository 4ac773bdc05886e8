//! The twists: what each does to the rules, and which of them go together.

use super::{Error, Mode, Setup, layout};
use crate::game::{
    Extra, FIREFLIES, Goal, Hit, LASSO_LENGTH, Pace, Rules, Scoring, SelfHit, Supply,
};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// The numbers are the order in which the name of a table or of a daily lists its twists, so they
/// never change. They have no bearing on the order in which rules act, which is [`Extra`]'s.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    ValueEnum,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Twist {
    Wrap = 0,
    Walls = 1,
    Portals = 2,
    Bonus = 3,
    Poison = 4,
    Peaceful = 5,
    Speedup = 6,
    Monster = 7,
    Swap = 8,
    Mirror = 9,
    Beads = 10,
    Stone = 11,
    Pairs = 12,
    Wings = 13,
    Crates = 14,
    Lasso = 15,
}

/// Why a twist cannot be had in some game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("{0} and {1} do not combine: each replaces the food")]
    TwoFoods(Twist, Twist),
    #[error("{0} and {1} do not combine: {0} needs plain apples, and {1} replaces them")]
    NeedsApples(Twist, Twist),
    #[error("beads and peaceful do not combine: in peaceful none of the body is solid")]
    SoftBody,
    #[error("{0} is for one snake, so it takes no more players or rivals")]
    Crowd(Twist),
    #[error(
        "{0} does not go with Chase, whose numbers are laid once and whose body may be crossed"
    )]
    Chase(Twist),
    #[error("lasso has its {FIREFLIES} fireflies, so the number of apples cannot be set")]
    Fireflies,
}

impl Twist {
    fn replaces_food(self) -> bool {
        matches!(self, Self::Pairs | Self::Crates | Self::Lasso)
    }

    fn clash_with(self, other: Self) -> Option<Clash> {
        match (self, other) {
            _ if self == other => None,
            (Self::Beads, Self::Peaceful) => Some(Clash::SoftBody),
            _ if !other.replaces_food() => None,
            _ if self.replaces_food() => Some(Clash::TwoFoods(self, other)),
            (Self::Mirror | Self::Wings, _) => Some(Clash::NeedsApples(self, other)),
            _ => None,
        }
    }
}

impl Setup {
    /// What keeps `twist` from being played with the rest of this setup.
    pub fn clash(&self, twist: Twist) -> Option<Clash> {
        use Twist::*;

        match twist {
            // In peaceful nobody could take a round. In the others, two snakes would share one
            // reflection's cells, one crate or one loop.
            Peaceful | Mirror | Crates | Lasso if self.snakes() > 1 => Some(Clash::Crowd(twist)),
            Beads | Stone | Pairs | Wings | Crates | Lasso if self.mode == Mode::Chase => {
                Some(Clash::Chase(twist))
            }
            Lasso if self.apples.is_some_and(|apples| apples > 1) => Some(Clash::Fireflies),
            _ => self.twists.iter().find_map(|&it| twist.clash_with(it).or(it.clash_with(twist))),
        }
    }

    /// Changes `rules` for each twist. Only the two that move things on the board have an order.
    pub(super) fn apply_twists(&self, rules: &mut Rules) -> Result<(), Error> {
        if self.has(Twist::Mirror) {
            layout::start_off_the_middle(rules)?;
        }
        if self.has(Twist::Portals) {
            layout::link_portals(rules)?;
        }

        for &twist in Twist::VARIANTS.iter().filter(|&&twist| self.has(twist)) {
            if twist.replaces_food() {
                rules.supply = Supply::ByExtra(rules.supply.count());
            }
            self.apply(twist, rules);
        }
        Ok(())
    }

    fn apply(&self, twist: Twist, rules: &mut Rules) {
        match twist {
            // The board has been laid out with these.
            Twist::Wrap | Twist::Portals => {}
            Twist::Walls => rules.add(Extra::Walls),
            Twist::Bonus => rules.add(Extra::Critter),
            Twist::Poison => rules.add(Extra::Toadstool),
            Twist::Monster => rules.add(Extra::Monster),
            Twist::Swap => rules.add(Extra::Swap),
            Twist::Mirror => rules.add(Extra::Mirror),
            Twist::Beads => rules.add(Extra::Beads),
            Twist::Stone => rules.add(Extra::Stone),
            Twist::Pairs => rules.add(Extra::Pairs),
            Twist::Wings => rules.add(Extra::Wings),
            Twist::Crates => rules.add(Extra::Crates),
            Twist::Lasso => {
                rules.add(Extra::Lasso);
                rules.supply = Supply::ByExtra(FIREFLIES);
                for start in &mut rules.starts {
                    start.growth = LASSO_LENGTH - start.body.len() as u32;
                }
            }
            Twist::Speedup => {
                rules.pace = Pace::Quickening(self.step());
                rules.scoring = Scoring::ByPace;
            }
            Twist::Peaceful => {
                rules.wall_hit = Hit::Blocks;
                rules.hazard_hit = Hit::Blocks;
                rules.self_hit = SelfHit::Crosses;

                if rules.goal == Goal::FillBoard {
                    rules.goal = Goal::GrowToBoard;
                }
            }
        }
    }
}
