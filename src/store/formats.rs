//! The name, version and size limit of each stored value.

use crate::format::Format;
use crate::profile::{Scores, State};
use crate::session::Save;
use crate::text::Limit;

impl Format for Scores {
    const NAME: &str = "iced-snake scores";
    const VERSION: u64 = 4;
    const LIMIT: Limit = Limit::mebibytes(64);
}

impl Format for State {
    const NAME: &str = "iced-snake state";
    const VERSION: u64 = 4;
    const LIMIT: Limit = Limit::mebibytes(16);
}

impl Format for Save {
    const NAME: &str = "iced-snake saved run";
    const VERSION: u64 = 4;
    /// The limit leaves room for two replays.
    const LIMIT: Limit = Limit::mebibytes(32);
}
