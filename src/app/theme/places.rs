//! The colours of the journey's places, by night and by day, and of the skins that it earns.

use super::colors::{BoardColors, PlaceColors, SnakeColors, Theme};
use crate::profile::Skin;
use crate::setup::Chapter;
use iced::Color;

/// The floor's two, the rim, walls and food; then what grows on walls, and what lies round the board.
type Palette = [u32; 7];

const BY_NIGHT: [Palette; 5] = [
    [0x1d4126, 0x193a21, 0x8a6a45, 0x64963c, 0xff6a62, 0xff9ec4, 0x3d2b1e],
    [0x0d414f, 0x0b3a48, 0x9fd8dc, 0xc3a262, 0xff7f3f, 0x6fae5a, 0x86603e],
    [0x392b1d, 0x332619, 0x6d7f36, 0xb58a55, 0xff648e, 0x7fb544, 0x122a1b],
    [0x2e2242, 0x281d3b, 0x6a5a8c, 0x8e94a6, 0xff8c1a, 0x7fd6b0, 0x181126],
    [0x243d68, 0x20375f, 0x9cc6ee, 0x62b0e8, 0xff6d66, 0xf2f8ff, 0xd5e3f5],
];

const BY_DAY: [Palette; 5] = [
    [0xc4e896, 0xb9e087, 0x8a6a45, 0x357a2b, 0xcc1d16, 0xffb3d1, 0x7a5636],
    [0xb0e6ee, 0xa3dfea, 0x2f86a0, 0x93693a, 0xc2330a, 0x7dbb5e, 0xc79a62],
    [0xe6d5a4, 0xdfcb96, 0x6d7f36, 0x77543a, 0xc4123f, 0x8fc24f, 0x2c5a31],
    [0xddd2ec, 0xd4c8e6, 0x6a5a8c, 0x626879, 0xad4300, 0xa6f0cf, 0x4d3d6b],
    [0xf4faff, 0xe6f1fc, 0x5f9ad2, 0x3a84c4, 0xd41a30, 0xffffff, 0xbcd6f2],
];

/// The colours of each skin's body, head and pattern. Each is light, and has an outline on a light
/// floor.
const SKINS: [[u32; 3]; 8] = [
    [0xffa9cf, 0xffd3e6, 0xffffff],
    [0xffa070, 0xffcba8, 0xfffaf2],
    [0xe4ddcb, 0xfbf7ec, 0x4a4036],
    [0xb9b4c9, 0xf5f2e8, 0x2a2238],
    [0x9fe6f5, 0xe0fbff, 0x3c8fd0],
    [0xf7c531, 0xffe98f, 0xb9770e],
    [0xff8a4c, 0xffc08a, 0xffe45e],
    [0xb3a6ff, 0xdcd6ff, 0x2a2260],
];

impl Theme {
    /// Returns this theme with the board of a place. `lcd` and `contrast` keep their own.
    pub fn at(&self, chapter: Option<Chapter>) -> Self {
        let Some(chapter) = chapter.filter(|_| self.has_places) else { return *self };
        let palettes = if self.has_dark_floor() { BY_NIGHT } else { BY_DAY };
        let [light, dark, rim, wall, apple, trim, outside] = palettes[chapter as usize].map(rgb);

        let monster = match chapter {
            Chapter::Summit if self.has_dark_floor() => self.board.white,
            Chapter::Summit => self.board.ink,
            _ if self.has_dark_floor() => rgb(0xb88aff),
            _ => self.board.monster,
        };
        // Violet, which no food is.
        let toadstool = if self.has_dark_floor() { rgb(0xe07dff) } else { rgb(0x4f1a85) };

        Self {
            board: BoardColors { light, dark, rim, wall, apple, monster, toadstool, ..self.board },
            place: Some(PlaceColors { chapter, trim, outside }),
            ..*self
        }
    }

    /// Returns this theme with the first snake in a skin. In `lcd` and `contrast` a skin is only a
    /// pattern.
    pub fn wearing(&self, skin: Skin) -> Self {
        let mut theme = *self;

        if self.has_places {
            let [body, head, pattern] = SKINS[skin as usize].map(rgb);
            theme.snakes.fill(SnakeColors { body, head, pattern });

            if !self.has_dark_floor() {
                (theme.outline_width, theme.board.outline) = (0.05, self.board.ink);
            }
        }
        theme
    }

    pub fn has_dark_floor(&self) -> bool {
        self.board.light.relative_luminance() < 0.2
    }
}

pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::from_rgb8(red, green, blue)
}
