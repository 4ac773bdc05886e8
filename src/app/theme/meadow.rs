use super::colors::{BoardColors, SnakeColors, Style, Theme, UiColors};
use iced::{Color, color};

pub const THEME: Theme = Theme {
    name: "Meadow",
    style: Style::Round,
    outline_width: 0.0,
    has_places: true,
    place: None,
    ui: UiColors {
        background: color!(0xe9f3d6),
        panel: color!(0xfbfdf4),
        raised: color!(0xd6e8b8),
        text: color!(0x1d2e14),
        muted: color!(0x435834),
        accent: color!(0x2b6a1f),
        on_accent: color!(0xffffff),
        gold: color!(0x7a4d00),
        alarm: color!(0xa3201a),
    },
    board: BoardColors {
        light: color!(0xbfe36f),
        dark: color!(0xb4db62),
        rim: color!(0x5a9235),
        shadow: color!(0x3d6b1a, 72.0 / 255.0),
        wall: color!(0x4f7455),
        apple: color!(0xd8261c),
        leaf: color!(0x2c7a1f),
        tongue: color!(0xe8403a),
        monster: color!(0x3a0f73),
        toadstool: color!(0x8a1550),
        critter: color!(0x8a5200),
        portal: color!(0x0b6a8a),
        white: color!(0xffffff),
        ink: color!(0x14213d),
        outline: Color::TRANSPARENT,
    },
    snakes: [
        SnakeColors { body: color!(0x3868e8), head: color!(0x2446b4), pattern: color!(0x8fb0ff) },
        SnakeColors { body: color!(0xb04a00), head: color!(0x662800), pattern: color!(0xffd9a8) },
        SnakeColors { body: color!(0x0f6f6a), head: color!(0x063b3a), pattern: color!(0xb8f2e6) },
        SnakeColors { body: color!(0x4a4458), head: color!(0x1e1a29), pattern: color!(0xe6dff5) },
    ],
};
