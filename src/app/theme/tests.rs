use super::*;
use crate::profile::Skin;
use crate::setup::Chapter;
use iced::Color;
use strum::VariantArray;

type Matrix = [[f32; 3]; 3];

/// Full-severity dichromacy in linear RGB, from Machado, Oliveira and Fernandes (2009).
const VISIONS: [(&str, Matrix); 4] = [
    ("full colour", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

/// Linear sRGB to XYZ, relative to the white point.
const TO_XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

/// Each by itself, and in each place.
fn themes() -> impl Iterator<Item = (ThemeName, Theme)> {
    let places = || [None].into_iter().chain(Chapter::VARIANTS.iter().copied().map(Some));
    ThemeName::VARIANTS
        .iter()
        .flat_map(move |&name| places().map(move |it| (name, Theme::of(name).at(it))))
}

fn apply(matrix: Matrix, [x, y, z]: [f32; 3]) -> [f32; 3] {
    matrix.map(|[a, b, c]| (a * x + b * y + c * z).clamp(0.0, 1.0))
}

/// The distance in CIELAB, where about 2 is just noticeable.
fn difference(vision: Matrix, one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|color| {
        let [red, green, blue, _] = color.into_linear();
        let [x, y, z] = apply(TO_XYZ, apply(vision, [red, green, blue]))
            .map(|it| if it > 0.008_856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 });
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    });

    one.iter().zip(other).map(|(one, other)| (one - other).powi(2)).sum::<f32>().sqrt()
}

#[test]
fn text_has_enough_contrast_on_every_surface() {
    let mut faults = Vec::new();

    for (name, Theme { ui, .. }) in themes() {
        let least = if name == ThemeName::Contrast { 7.0 } else { 4.5 };
        let inks = [ui.text, ui.muted, ui.accent, ui.gold, ui.alarm];
        let pairs = [ui.background, ui.panel, ui.raised]
            .into_iter()
            .flat_map(|it| inks.map(|ink| (ink, it)));

        for (ink, surface) in pairs.chain([(ui.on_accent, ui.accent)]) {
            if ink.relative_contrast(surface) < least {
                faults.push(format!("{name:?}: {ink} on {surface}"));
            }
        }
    }

    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn everything_on_the_board_stands_out_from_it_by_lightness() {
    let mut faults = Vec::new();

    for (name, Theme { board, snakes, .. }) in themes() {
        let least = if name == ThemeName::Contrast { 7.0 } else { 3.0 };
        let things =
            [board.wall, board.apple, board.monster, board.toadstool, board.critter, board.portal];

        for thing in snakes.iter().flat_map(|skin| [skin.body, skin.head]).chain(things) {
            let edge = if name == ThemeName::Candy { board.outline } else { thing };

            if [board.light, board.dark].iter().any(|floor| floor.relative_contrast(edge) < least) {
                faults.push(format!("{name:?}: {thing} on {}", board.light));
            }
        }
    }

    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn head_body_food_and_hazards_stay_apart_under_colour_blindness() {
    let mut faults = Vec::new();

    for (name, Theme { board, snakes: [skin, ..], .. }) in themes() {
        let friends = [("head", skin.head), ("body", skin.body), ("apple", board.apple)];
        let hazards =
            [("wall", board.wall), ("monster", board.monster), ("toadstool", board.toadstool)];

        for (index, one) in friends.iter().enumerate() {
            for other in friends[index + 1..].iter().chain(&hazards) {
                for (vision, matrix) in VISIONS {
                    let difference = difference(matrix, one.1, other.1);

                    if difference < 10.0 {
                        faults.push(format!(
                            "{name:?}, {vision}, on {}: {} and {}, {difference}",
                            board.light, one.0, other.0
                        ));
                    }
                }
            }
        }
    }

    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn hazards_do_not_pass_for_walls() {
    for (name, Theme { board, .. }) in themes() {
        for hazard in [board.monster, board.toadstool] {
            assert!(difference(VISIONS[0].1, hazard, board.wall) > 25.0, "{name:?}");
        }
    }
}

#[test]
fn in_a_place_food_and_danger_are_as_plain_as_on_the_themes_own_board() {
    let faintest = |board: &colors::BoardColors| {
        let things = [board.apple, board.monster, board.toadstool];
        let floors = [board.light, board.dark];
        floors
            .iter()
            .flat_map(|floor| things.map(|it| floor.relative_contrast(it)))
            .fold(f32::MAX, f32::min)
    };

    // Candy's have outlines.
    for (name, theme) in themes().filter(|(name, _)| *name != ThemeName::Candy) {
        let (here, plain) = (faintest(&theme.board), faintest(&Theme::of(name).board));
        assert!(here >= plain, "{name:?}, {:?}: {here} for {plain}", theme.chapter());
    }
}

#[test]
fn places_differ_from_each_other_and_leave_lcd_and_contrast_alone() {
    for name in ThemeName::VARIANTS.iter().copied() {
        let places =
            Vec::from_iter(Chapter::VARIANTS.iter().map(|&it| Theme::of(name).at(Some(it))));

        if matches!(name, ThemeName::Lcd | ThemeName::Contrast) {
            assert!(places.iter().all(|it| it.wearing(Skin::Golden) == *Theme::of(name)));
            continue;
        }
        for (index, one) in places.iter().enumerate() {
            for other in &places[..index] {
                let apart = difference(VISIONS[0].1, one.board.light, other.board.light);
                assert!(apart > 12.0, "{name:?}: {:?} and {:?}", one.chapter(), other.chapter());
            }
        }
    }
}

#[test]
fn every_skin_stands_out_from_every_floor() {
    for (name, theme) in themes().filter(|(_, theme)| theme.has_places) {
        for Theme { board, snakes, outline_width, .. } in
            Skin::VARIANTS.iter().map(|&it| theme.wearing(it))
        {
            let edge = if outline_width > 0.0 { board.outline } else { snakes[0].body };
            assert!(board.light.relative_contrast(edge) >= 3.0, "{name:?}: {edge}");
        }
    }
}
