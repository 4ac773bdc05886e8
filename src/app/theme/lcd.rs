use super::colors::{BoardColors, SnakeColors, Style, Theme, UiColors};
use iced::{Color, color};

pub const THEME: Theme = Theme {
    name: "LCD",
    style: Style::Pixel,
    outline_width: 0.0,
    has_places: false,
    place: None,
    ui: UiColors {
        background: color!(0xb3c29c),
        panel: color!(0xc3d1ac),
        raised: color!(0xa6b68f),
        text: color!(0x141a0e),
        muted: color!(0x323d25),
        accent: color!(0x232d19),
        on_accent: color!(0xc9d7b2),
        gold: color!(0x141a0e),
        alarm: color!(0x141a0e),
    },
    board: BoardColors {
        light: color!(0xbccba4),
        dark: color!(0xb6c59e),
        rim: color!(0x232d19),
        shadow: Color::TRANSPARENT,
        wall: color!(0x59654a),
        apple: color!(0x3c492d),
        leaf: color!(0x3c492d),
        tongue: color!(0x050803),
        monster: color!(0x10105a),
        toadstool: color!(0x10105a),
        critter: color!(0x3c492d),
        portal: color!(0x3c492d),
        white: color!(0xbccba4),
        ink: color!(0x050803),
        outline: Color::TRANSPARENT,
    },
    snakes: [
        SnakeColors { body: color!(0x232d19), head: color!(0x050803), pattern: color!(0xbccba4) },
        SnakeColors { body: color!(0x232d19), head: color!(0x050803), pattern: color!(0xbccba4) },
        SnakeColors { body: color!(0x232d19), head: color!(0x050803), pattern: color!(0xbccba4) },
        SnakeColors { body: color!(0x232d19), head: color!(0x050803), pattern: color!(0xbccba4) },
    ],
};
