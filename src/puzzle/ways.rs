use super::layout::letters;
use crate::game::Direction;
use serde::{Deserialize, Serialize};

/// Moves or a body, stored as a letter each.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Ways(pub Vec<Direction>);

impl TryFrom<String> for Ways {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        let ways: Option<_> = letters.chars().map(Direction::from_letter).collect();
        ways.map(Self).ok_or("a way is U, D, L or R")
    }
}

impl From<Ways> for String {
    fn from(ways: Ways) -> Self {
        letters(&ways.0)
    }
}
