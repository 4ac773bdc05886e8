use super::colors::{BoardColors, SnakeColors, Style, Theme, UiColors};
use iced::{Color, color};

pub const THEME: Theme = Theme {
    name: "Contrast",
    style: Style::Round,
    outline_width: 0.08,
    has_places: false,
    place: None,
    ui: UiColors {
        background: color!(0x000000),
        panel: color!(0x000000),
        raised: color!(0x262626),
        text: color!(0xffffff),
        muted: color!(0xdcdcdc),
        accent: color!(0xffe600),
        on_accent: color!(0x000000),
        gold: color!(0xffe600),
        alarm: color!(0xffb0b0),
    },
    board: BoardColors {
        light: color!(0x101010),
        dark: color!(0x000000),
        rim: color!(0xffffff),
        shadow: Color::TRANSPARENT,
        outline: color!(0xffffff),
        wall: color!(0xa0a0a0),
        apple: color!(0xff7a5c),
        leaf: color!(0x5cff7a),
        tongue: color!(0xff6b6b),
        monster: color!(0xc08aff),
        toadstool: color!(0xff70d8),
        critter: color!(0xffc400),
        portal: color!(0x00d5ff),
        white: color!(0xffffff),
        ink: color!(0x000000),
    },
    snakes: [
        SnakeColors { body: color!(0x00f0e0), head: color!(0xffe600), pattern: color!(0x000000) },
        SnakeColors { body: color!(0x70b0ff), head: color!(0xffffff), pattern: color!(0x000000) },
        SnakeColors { body: color!(0xffa030), head: color!(0xffe0b0), pattern: color!(0x000000) },
        SnakeColors { body: color!(0x70ff70), head: color!(0xe0ffe0), pattern: color!(0x000000) },
    ],
};
