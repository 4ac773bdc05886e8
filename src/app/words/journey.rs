//! The names of the journey's places and skins, and what is said at their ends.

use crate::app::language::t;
use crate::profile::Skin;
use crate::setup::Chapter;

pub fn chapter(chapter: Chapter) -> &'static str {
    match chapter {
        Chapter::Garden => t!("chapter-1"),
        Chapter::Edge => t!("chapter-2"),
        Chapter::Wood => t!("chapter-3"),
        Chapter::Haunt => t!("chapter-4"),
        Chapter::Summit => t!("chapter-5"),
    }
}

pub fn skin(skin: Skin) -> &'static str {
    match skin {
        Skin::Blossom => t!("skin-blossom"),
        Skin::Coral => t!("skin-coral"),
        Skin::Birch => t!("skin-birch"),
        Skin::Bones => t!("skin-bones"),
        Skin::Frost => t!("skin-frost"),
        Skin::Golden => t!("skin-golden"),
        Skin::Ember => t!("skin-ember"),
        Skin::Moon => t!("skin-moon"),
    }
}

pub fn new_skin(it: Skin) -> String {
    t!("prize-skin", skin = skin(it))
}

/// The heading and the line of the page on which it is handed over.
pub fn prize(skin: Skin) -> (&'static str, &'static str) {
    match skin {
        Skin::Blossom => (t!("chapter-1"), t!("prize-garden")),
        Skin::Coral => (t!("chapter-2"), t!("prize-edge")),
        Skin::Birch => (t!("chapter-3"), t!("prize-wood")),
        Skin::Bones => (t!("chapter-4"), t!("prize-haunt")),
        Skin::Frost => (t!("prize-finale"), t!("prize-finale-about")),
        Skin::Golden => (t!("prize-all-gold"), t!("prize-all-gold-about")),
        Skin::Ember => (t!("daily"), t!("prize-week")),
        Skin::Moon => (t!("daily"), t!("prize-month")),
    }
}
