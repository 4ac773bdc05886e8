//! The settings, which live in a file that people type.

mod keys;
mod read;
mod write;

#[cfg(test)]
mod tests;

pub use keys::{Bindings, Key, Slot};
pub use read::{Problem, parse};
#[cfg(feature = "bench")]
pub use write::edit;

use super::{Store, Trouble, atomic};
use crate::setup::Speed;
use crate::text::{self, Limit};
use clap::ValueEnum;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

const VERSION: i64 = 1;
const LIMIT: Limit = Limit::mebibytes(1);

pub const VOLUMES: RangeInclusive<u8> = 0..=100;
pub const FRAME_RATES: RangeInclusive<u8> = 30..=240;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    /// Of Classic, Arcade and Chase.
    pub speed: Speed,
    /// No gliding, shaking or blinking.
    pub reduced_motion: bool,
    pub frame_rate: u8,
    pub grid: bool,
    pub steering: Steering,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Night,
            volume: 60,
            muted: false,
            speed: Speed::Normal,
            reduced_motion: false,
            frame_rate: 60,
            grid: true,
            steering: Steering::FourKey,
            keys: Bindings::default(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ThemeName {
    Night,
    Meadow,
    Candy,
    Lcd,
    Contrast,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Steering {
    /// Each key is a direction on the screen.
    FourKey,
    /// Left and right turn the snake from where it is heading.
    TwoKey,
}

/// How a choice is spelled in the file.
pub fn word(choice: &impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

impl Store {
    /// The settings, and what was wrong in their file.
    pub fn settings(&mut self) -> (Settings, Vec<Problem>) {
        let Some(path) = self.home.as_ref().map(super::Home::settings) else {
            return Default::default();
        };

        self.note(read_source(&path)).flatten().map(|source| parse(&source)).unwrap_or_default()
    }

    /// Writes what differs between `old` and `new`, and leaves the rest of the file as typed.
    pub fn change_settings(&mut self, old: &Settings, new: &Settings) {
        let Some(path) = self.home.as_ref().map(super::Home::settings) else { return };

        let result = atomic::lock(&path).map_err(Trouble::unwritable(&path)).and_then(|_lock| {
            let source = read_source(&path)?;
            write::edit(source.as_deref(), old, new)
                .map_err(io::Error::other)
                .and_then(|edited| atomic::write(&path, &edited))
                .map_err(Trouble::unwritable(&path))
        });

        self.note(result);
    }
}

fn read_source(path: &Path) -> Result<Option<String>, Trouble> {
    match text::read(path, LIMIT) {
        Ok(source) => Ok(Some(source)),
        Err(error) if error.is_absent() => Ok(None),
        Err(error) => Err(Trouble::Unreadable { path: path.into(), cause: error.to_string() }),
    }
}

/// TOML knows neither a lone CR nor the no-break spaces of text copied from a web page.
fn tidy(source: &str) -> String {
    text::with_line_feeds(source).replace('\u{a0}', " ")
}

/// Names match in any letter case, and however their words are joined.
fn normal(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', '-', ' '], "")
}
