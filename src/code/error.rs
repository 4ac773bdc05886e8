use super::heading::CodeKind;
use crate::setup;
use crate::text::Limit;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("there is no code in it; a code begins with `icedsnake`")]
    Absent,
    #[error("the code is cut short")]
    Cut,
    #[error("the code has been altered, or a part of it is missing")]
    Altered,
    #[error("the code is from a newer version of the game (code version {0})")]
    Newer(u64),
    #[error("the code is from a newer version of the game, whose rules this one does not have")]
    NewerRules,
    #[error("the code is too large: the limit is {0}")]
    TooLarge(Limit),
    #[error("the code is damaged")]
    Damaged,
    #[error("the code's game cannot be played: {0}")]
    Unplayable(#[from] setup::Error),
    #[error("it is the code of a {found}, not of a {wanted}")]
    OtherKind { found: CodeKind, wanted: CodeKind },
}
