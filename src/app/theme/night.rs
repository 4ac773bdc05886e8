use super::colors::{BoardColors, SnakeColors, Style, Theme, UiColors};
use iced::{Color, color};

pub const THEME: Theme = Theme {
    name: "Night",
    style: Style::Round,
    outline_width: 0.0,
    has_places: true,
    place: None,
    ui: UiColors {
        background: color!(0x131926),
        panel: color!(0x1b2334),
        raised: color!(0x2a354c),
        text: color!(0xf1f5fb),
        muted: color!(0xa9b6cc),
        accent: color!(0x4ade80),
        on_accent: color!(0x08200f),
        gold: color!(0xffd166),
        alarm: color!(0xff9c9c),
    },
    board: BoardColors {
        light: color!(0x263147),
        dark: color!(0x212b3f),
        rim: color!(0x46567a),
        shadow: color!(0x0a0e16, 112.0 / 255.0),
        wall: color!(0x6c7fa6),
        apple: color!(0xff4d55),
        leaf: color!(0x6ee07a),
        tongue: color!(0xff5d7a),
        monster: color!(0xa66bff),
        toadstool: color!(0xd56bff),
        critter: color!(0xffd166),
        portal: color!(0x4cc9f0),
        white: color!(0xffffff),
        ink: color!(0x101623),
        outline: Color::TRANSPARENT,
    },
    snakes: [
        SnakeColors { body: color!(0x2fd27f), head: color!(0x8df59b), pattern: color!(0x17965a) },
        SnakeColors { body: color!(0x3fa7ff), head: color!(0xa8dcff), pattern: color!(0x0d3f75) },
        SnakeColors { body: color!(0xffa62b), head: color!(0xffe08a), pattern: color!(0x7a3e00) },
        SnakeColors { body: color!(0xe9edf5), head: color!(0xffb3c7), pattern: color!(0x56607a) },
    ],
};
