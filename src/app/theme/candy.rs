use super::colors::{BoardColors, SnakeColors, Style, Theme, UiColors};
use iced::{Color, color};

pub const THEME: Theme = Theme {
    name: "Candy",
    style: Style::Round,
    outline_width: 0.05,
    has_places: true,
    place: None,
    ui: UiColors {
        background: color!(0xfdeef3),
        panel: color!(0xffffff),
        raised: color!(0xfadbe5),
        text: color!(0x3d1626),
        muted: color!(0x6e4153),
        accent: color!(0x006d77),
        on_accent: color!(0xffffff),
        gold: color!(0x8a4b00),
        alarm: color!(0xb0124a),
    },
    board: BoardColors {
        light: color!(0xffffff),
        dark: color!(0xfdf3f6),
        rim: color!(0xd9648a),
        shadow: Color::TRANSPARENT,
        outline: color!(0x6b1f3c),
        wall: color!(0xf3dfb5),
        apple: color!(0x006d77),
        leaf: color!(0x83c5be),
        tongue: color!(0xd6245c),
        monster: color!(0x6a1fd0),
        toadstool: color!(0x2b1030),
        critter: color!(0xffd166),
        portal: color!(0x3a86d6),
        white: color!(0xffffff),
        ink: color!(0x3d1626),
    },
    snakes: [
        SnakeColors { body: color!(0xf19fb6), head: color!(0xf27195), pattern: color!(0xfde6ec) },
        SnakeColors { body: color!(0x9ad1f5), head: color!(0x4ba3e3), pattern: color!(0x17507d) },
        SnakeColors { body: color!(0xffe08a), head: color!(0xf7b32b), pattern: color!(0x7d5200) },
        SnakeColors { body: color!(0xb9ebc4), head: color!(0x5cc479), pattern: color!(0x1c6133) },
    ],
};
