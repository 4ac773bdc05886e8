//! The names of the journey's places and skins, and of the dailies.

use crate::game::Millis;
use crate::profile::Skin;
use crate::setup::Chapter;

pub fn chapter(chapter: Chapter) -> String {
    crate::setup::journey::CHAPTERS[chapter as usize].into()
}

pub fn skin(skin: Skin) -> String {
    ["Blossom", "Coral", "Birch", "Bones", "Frost", "Golden"][skin as usize].into()
}

pub fn new_skin(it: Skin) -> String {
    format!("New skin: {}", skin(it))
}

pub fn farewell(chapter: Chapter) -> String {
    [
        "Beyond the hedge, you can hear the sea.",
        "The shore is behind you, and the trees close in.",
        "The wood thins out. Something is waiting at the gate.",
        "Dawn at last, and a mountain ahead.",
        "",
    ][chapter as usize]
        .into()
}

/// A heading, and a line.
pub fn finale(skin: Skin, time: Millis) -> (String, String) {
    match skin {
        Skin::Golden => {
            ("All gold".into(), format!("Thirty golds, in {time}. Nothing is left to prove."))
        }
        _ => (
            "Journey's end".into(),
            "From the garden to the peak. All golds earn one more skin.".into(),
        ),
    }
}
