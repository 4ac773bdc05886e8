//! What the player has chosen, on the settings screen or in its file.

use super::bindings::Bindings;
use super::language::LanguageTag;
use super::skin::Skin;
use crate::game::Seat;
use crate::setup::{Chapter, Maze, Setup, Speed};
use std::ops::RangeInclusive;
use strum::{Display, VariantArray};

pub const VOLUMES: RangeInclusive<u8> = 0..=100;
pub const FRAME_RATES: RangeInclusive<u8> = 30..=240;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    /// With no language chosen, the game speaks the system's.
    pub language: Option<LanguageTag>,
    pub theme: ThemeName,
    /// The lone snake has the colours of this player in a party.
    pub colors: Seat,
    pub pattern: Pattern,
    /// A skin that has been earned is worn instead of the colours and the pattern.
    pub skin: Option<Skin>,
    /// The place of every game that is no stage, once it is reached.
    pub scenery: Option<Chapter>,
    /// The volume, in percent.
    pub volume: u8,
    pub muted: bool,
    /// The speed of Classic, Arcade, Chase and Sprint.
    pub speed: Speed,
    /// Whether to stop gliding, shaking and blinking. Until it is chosen, it follows the system.
    pub reduced_motion: Option<bool>,
    pub zoom: Zoom,
    pub frame_rate: u8,
    pub grid: bool,
    pub steering: Steering,
    /// Whether four arrows are shown under the board, to steer by.
    pub pad: bool,
    pub keys: Bindings,
}

impl Settings {
    /// Classic in a maze, at the player's speed.
    pub fn game_in(&self, maze: Maze) -> Setup {
        Setup { speed: self.speed, ..Setup::of_maze(maze) }
    }

    /// A theme is first seen in its own colours, unless the scenery has been chosen too.
    pub fn choose_theme(&mut self, theme: ThemeName) {
        let usual = Self::default();

        if (self.theme, self.scenery) == (usual.theme, usual.scenery) {
            self.scenery = None;
        }
        self.theme = theme;
    }

    /// These settings, with the other's choice wherever they have the default.
    pub fn or(self, other: Self) -> Self {
        fn pick<T: PartialEq>(own: T, other: T, default: T) -> T {
            if own == default { other } else { own }
        }

        let usual = Self::default();
        Self {
            language: pick(self.language, other.language, usual.language),
            theme: pick(self.theme, other.theme, usual.theme),
            colors: pick(self.colors, other.colors, usual.colors),
            pattern: pick(self.pattern, other.pattern, usual.pattern),
            skin: pick(self.skin, other.skin, usual.skin),
            scenery: pick(self.scenery, other.scenery, usual.scenery),
            volume: pick(self.volume, other.volume, usual.volume),
            muted: pick(self.muted, other.muted, usual.muted),
            speed: pick(self.speed, other.speed, usual.speed),
            reduced_motion: pick(self.reduced_motion, other.reduced_motion, usual.reduced_motion),
            zoom: pick(self.zoom, other.zoom, usual.zoom),
            frame_rate: pick(self.frame_rate, other.frame_rate, usual.frame_rate),
            grid: pick(self.grid, other.grid, usual.grid),
            steering: pick(self.steering, other.steering, usual.steering),
            pad: pick(self.pad, other.pad, usual.pad),
            keys: pick(self.keys, other.keys, usual.keys),
        }
    }

    /// The volume in percent, or 0 when muted.
    pub fn loudness(&self) -> u8 {
        if self.muted { 0 } else { self.volume }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: ThemeName::Night,
            colors: Seat::FIRST,
            pattern: Pattern::Stripe,
            skin: None,
            scenery: Some(Chapter::Garden),
            volume: 60,
            muted: false,
            speed: Speed::Normal,
            reduced_motion: None,
            zoom: Zoom::Normal,
            frame_rate: 60,
            grid: true,
            steering: Steering::FourKey,
            pad: false,
            keys: Bindings::default(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    Night,
    Meadow,
    Candy,
    Lcd,
    Contrast,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Steering {
    /// Each key is a direction on the screen.
    FourKey,
    /// Left and right turn the snake from where it is heading.
    TwoKey,
}

/// How large everything is drawn, in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Zoom {
    Normal = 100,
    Large = 125,
    Largest = 150,
}

impl Zoom {
    pub fn percent(self) -> u8 {
        self as u8
    }

    pub fn factor(self) -> f32 {
        f32::from(self.percent()) / 100.0
    }
}

/// What a snake wears.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pattern {
    Stripe,
    Spots,
    Bands,
    Diamonds,
    Plain,
}

impl Pattern {
    /// The pattern of a seat in a party, which tells the snakes apart without colour.
    pub fn of(seat: Seat) -> Self {
        let patterns: [Self; Seat::MAX] = [Self::Stripe, Self::Spots, Self::Bands, Self::Diamonds];
        patterns[seat.index()]
    }
}
