//! Themes, which are data: one file each under `resources/themes`.

#[cfg(test)]
mod tests;

use crate::game::Seat;
use crate::store::settings::ThemeName;
use iced::Color;
use serde::Deserialize;
use std::sync::OnceLock;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub name: String,
    pub about: String,
    pub style: Style,
    /// In cells.
    pub outline_width: f32,
    pub ui: Interface,
    pub board: Board,
    pub snakes: [Skin; Seat::MAX],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Round,
    Pixel,
}

/// Declares a table of colours, which a theme gives as `#rrggbb` or `#rrggbbaa`.
macro_rules! palette {
    ($name:ident { $($(#[$doc:meta])* $field:ident),* $(,)? }) => {
        #[derive(Debug, PartialEq, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$doc])* #[serde(deserialize_with = "color")] pub $field: Color),*
        }
    };
}

palette!(Interface {
    background,
    panel,
    /// Buttons and the row in focus.
    raised,
    text,
    muted,
    accent,
    on_accent,
    /// Records.
    gold,
    /// Notices, crashes and time lost.
    alarm,
});

palette!(Board {
    light,
    dark,
    rim,
    shadow,
    outline,
    wall,
    apple,
    leaf,
    monster,
    toadstool,
    critter,
    portal,
    /// Eyes, teeth and spots.
    white,
    /// Pupils and other fine lines.
    ink,
});

palette!(Skin { body, head, pattern });

impl Look {
    pub fn of(name: ThemeName) -> &'static Self {
        static LOOKS: [OnceLock<Look>; 5] = [const { OnceLock::new() }; 5];

        let source = match name {
            ThemeName::Night => include_str!("../../resources/themes/night.toml"),
            ThemeName::Meadow => include_str!("../../resources/themes/meadow.toml"),
            ThemeName::Candy => include_str!("../../resources/themes/candy.toml"),
            ThemeName::Lcd => include_str!("../../resources/themes/lcd.toml"),
            ThemeName::Contrast => include_str!("../../resources/themes/contrast.toml"),
        };

        LOOKS[name as usize]
            .get_or_init(|| toml_edit::de::from_str(source).expect("built-in themes are valid"))
    }

    pub fn skin(&self, seat: Seat) -> &Skin {
        &self.snakes[seat.index()]
    }
}

/// The colour that lies `amount` of the way from one to the other.
pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    let blend = |from: f32, to: f32| from + (to - from) * amount;
    Color::from_rgba(blend(from.r, to.r), blend(from.g, to.g), blend(from.b, to.b), from.a)
}

fn color<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}
