//! The themes. Ours is iced's theme too, so every widget and canvas is handed it.

mod candy;
mod catalog;
mod colors;
mod contrast;
mod lcd;
mod meadow;
mod night;
mod places;

#[cfg(test)]
mod tests;

pub use catalog::Ink;
pub use colors::{PlaceColors, Style, Theme, mix};
pub use places::rgb;

use crate::profile::{Settings, ThemeName};
use iced::{Font, theme};

pub type Element<'a, Message> = iced::Element<'a, Message, Theme>;

/// The font that iced bundles, so that text shows where no other is installed.
pub const FONT: Font = Font::with_name("Fira Sans");

impl Theme {
    pub fn of(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Night => &night::THEME,
            ThemeName::Meadow => &meadow::THEME,
            ThemeName::Candy => &candy::THEME,
            ThemeName::Lcd => &lcd::THEME,
            ThemeName::Contrast => &contrast::THEME,
        }
    }
}

impl theme::Base for Theme {
    fn default(_preference: theme::Mode) -> Self {
        *Self::of(Settings::default().theme)
    }

    /// The title bar follows the desktop.
    fn mode(&self) -> theme::Mode {
        theme::Mode::None
    }

    fn base(&self) -> theme::Style {
        theme::Style { background_color: self.ui.background, text_color: self.ui.text }
    }

    fn palette(&self) -> Option<theme::Palette> {
        None
    }

    fn name(&self) -> &str {
        self.name
    }
}
