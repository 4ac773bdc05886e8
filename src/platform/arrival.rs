use std::path::PathBuf;

/// What reaches the game from outside, past the toolkit.
#[derive(Debug)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page gets these"))]
pub enum Arrival {
    /// What follows the `#` of the page's address.
    Link(String),
    Dropped(PathBuf),
    /// The browser's back button, while the game holds it.
    Back,
    /// Another tab wrote to the scores, the state or the settings.
    OtherTabWrote,
}
