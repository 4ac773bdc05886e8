//! What a theme consists of.

use crate::game::Seat;
use crate::setup::Chapter;
use iced::{Border, Color};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Theme {
    /// The name that iced knows the theme by. The window shows a translated one.
    pub name: &'static str,
    pub style: Style,
    /// The width of outlines, in cells.
    pub outline_width: f32,
    /// Whether the journey's places and skins change it.
    pub has_places: bool,
    /// The one whose board it has.
    pub place: Option<PlaceColors>,
    pub ui: UiColors,
    pub board: BoardColors,
    pub snakes: [SnakeColors; Seat::MAX],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Round,
    Pixel,
}

/// The colours of menus, cards and the bar of figures.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct UiColors {
    pub background: Color,
    pub panel: Color,
    /// Buttons and the row in focus.
    pub raised: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub on_accent: Color,
    /// The colour of records.
    pub gold: Color,
    /// The colour of notices, crashes and time lost.
    pub alarm: Color,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BoardColors {
    pub light: Color,
    pub dark: Color,
    pub rim: Color,
    pub shadow: Color,
    pub outline: Color,
    pub wall: Color,
    pub apple: Color,
    pub leaf: Color,
    pub tongue: Color,
    pub monster: Color,
    pub toadstool: Color,
    pub critter: Color,
    pub portal: Color,
    /// The colour of eyes, teeth and spots.
    pub white: Color,
    /// Pupils and other fine lines.
    pub ink: Color,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlaceColors {
    pub chapter: Chapter,
    /// What grows or lies on the walls.
    pub trim: Color,
    /// The ground round the board.
    pub outside: Color,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SnakeColors {
    pub body: Color,
    pub head: Color,
    pub pattern: Color,
}

impl Theme {
    pub fn snake(&self, seat: Seat) -> &SnakeColors {
        &self.snakes[seat.index()]
    }

    pub fn chapter(&self) -> Option<Chapter> {
        self.place.map(|place| place.chapter)
    }

    /// A grey that stands out from the floor as walls do.
    pub fn stone(&self) -> Color {
        let lightness = self.board.wall.relative_luminance();
        mix(Color::from_linear_rgba(lightness, lightness, lightness, 1.0), self.board.wall, 0.15)
    }

    /// The colour of a firefly's halo, and of the floor inside a loop.
    pub fn light(&self) -> Color {
        match self.style {
            Style::Pixel => self.board.wall,
            Style::Round if self.has_dark_floor() => Color::from_rgb8(0xff, 0xe9, 0x5c),
            Style::Round => Color::from_rgb8(0xff, 0xa8, 0x00),
        }
    }

    /// A border, with square corners in the pixel style.
    pub fn border(&self, radius: f32, width: f32, color: Color) -> Border {
        let radius = if self.style == Style::Round { radius } else { 0.0 };
        Border { radius: radius.into(), width, color }
    }
}

/// The colour that lies `amount` of the way from one to the other.
pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    let blend = |from: f32, to: f32| from + (to - from) * amount;
    Color::from_rgba(blend(from.r, to.r), blend(from.g, to.g), blend(from.b, to.b), from.a)
}
