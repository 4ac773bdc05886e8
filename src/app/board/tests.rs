use super::grid::Grid;
use super::*;
use crate::app::art::{Face, center};
use crate::app::art::{Shape, Sprite};
use crate::app::widget::{Device, Ui};
use crate::game::testing::{board, board_with};
use crate::game::{Board, Cell, Direction, Edge, Game, Size};
use crate::profile::Settings;
use crate::session::Moment;
use iced::{Point, Rectangle};
use std::time::{Duration, Instant};

fn look(settings: &Settings) -> Look<'_> {
    Look { settings, skin: None, place: None }
}

fn sprites_with(game: &Game, glide: f32, settings: &Settings) -> Vec<Sprite> {
    let mut effects = Effects::default();
    effects.advance(Instant::now(), game.events(), game);
    SceneBuilder::new(Moment { glide, ..Moment::still(game) }, look(settings), &effects)
        .build()
        .sprites
}

fn sprites(game: &Game, glide: f32) -> Vec<Sprite> {
    sprites_with(game, glide, &Settings::default())
}

fn heads(sprites: &[Sprite]) -> Vec<Point> {
    sprites.iter().filter(|it| matches!(it.shape, Shape::Head(_))).map(|it| it.at).collect()
}

fn segments(sprites: &[Sprite]) -> Vec<(Point, Point)> {
    let ends = |sprite: &Sprite| match sprite.shape {
        Shape::Segment { to, .. } => Some((sprite.at, to)),
        _ => None,
    };
    sprites.iter().filter_map(ends).collect()
}

#[test]
fn the_head_glides_into_its_cell_unless_motion_is_reduced() {
    let mut game = board("t > @ . \n * . . .");
    game.play(".");

    assert_eq!(heads(&sprites(&game, 0.25)), [Point::new(2.75, 0.5)]);
    let reduced = Settings { reduced_motion: Some(true), ..Settings::default() };
    assert_eq!(heads(&sprites_with(&game, 0.25, &reduced)), [Point::new(3.5, 0.5)]);
}

#[test]
fn a_head_that_follows_its_tail_is_drawn_a_cell_behind_it() {
    let mut game = board("* v < \n . @ t");
    game.play("R");

    let segments = segments(&sprites(&game, 0.5));
    assert_eq!(
        (segments[0].0, segments[segments.len() - 1].1),
        (Point::new(2.5, 1.0), Point::new(2.0, 1.5))
    );
    assert!(segments.windows(2).all(|pair| pair[0].1 == pair[1].0), "the body has a gap");
}

#[test]
fn across_an_edge_or_a_portal_the_snake_is_drawn_on_both_sides_with_no_streak() {
    let wrap =
        |rules: &mut crate::game::Rules| rules.board = Board::new(Size::new(6, 2), Edge::Wrap);
    let wrapped = board_with(". . . t > @ \n * . . . . .", wrap);
    let ported = board("t > @ O . . \n . . . . . . \n * . . . O .");

    for (mut game, sides) in
        [(wrapped, [(6.0, 0.5), (0.0, 0.5)]), (ported, [(3.0, 0.5), (5.0, 2.5)])]
    {
        game.play(".");
        let sprites = sprites(&game, 0.5);

        assert_eq!(heads(&sprites), sides.map(Point::from));
        assert!(segments(&sprites).iter().all(|(from, to)| from.distance(*to) <= 1.0));
    }
}

#[test]
fn the_apple_stays_until_the_drawn_head_reaches_it() {
    let mut game = board("t @ * . \n . . . .");
    game.play(".");

    let apple = Shape::Apple.on(Cell::new(0, 2));
    assert!(sprites(&game, 0.5).contains(&apple));
    assert!(!sprites(&game, 1.0).iter().any(|it| it.shape == Shape::Apple && it.at == apple.at));
}

#[test]
fn the_eyes_turn_before_the_snake_does() {
    let (game, settings, effects) =
        (board("t @ . \n * . ."), Settings::default(), Effects::default());
    let mut builder = SceneBuilder::new(Moment::still(&game), look(&settings), &effects);
    builder.queued_turns[0] = Some(Direction::Down);

    let is_glancing = |it: &Sprite| {
        matches!(it.shape, Shape::Head(Face { gaze: Direction::Down, angle: 0.0, .. }))
    };
    assert!(builder.build().sprites.iter().any(is_glancing));
}

#[test]
fn a_crash_marks_its_cell() {
    let mut game = board("t @ # \n * . . \n . . .");
    game.play(".");

    let marks: Vec<_> =
        sprites(&game, 1.0).into_iter().filter(|it| it.shape == Shape::Crash).collect();
    assert!(matches!(marks[..], [mark] if mark.at == center(Cell::new(0, 2))));
}

#[test]
fn between_two_frames_only_the_ends_of_a_long_snake_change() {
    let mut game = board(&format!("t {} @ . \n * {}", "> ".repeat(60), ". ".repeat(62)));
    game.play(".");

    let (before, after) = (sprites(&game, 0.3), sprites(&game, 0.4));
    assert!(after.iter().filter(|sprite| !before.contains(sprite)).count() <= 8);
}

#[test]
fn every_effect_ends_within_a_second_and_a_half() {
    let mut game = board("t @ * # \n . . . .");
    let (mut effects, now) = (Effects::default(), Instant::now());

    for _ in 0..2 {
        game.play(".");
        effects.advance(now, game.events(), &game);
    }
    effects.celebrate(Celebration::Record);
    assert!(effects.is_moving());

    effects.advance(now + Duration::from_millis(1500), &[], &game);
    assert!(!effects.is_moving());
}

#[test]
fn at_any_size_and_scale_the_whole_board_shows_on_whole_pixels() {
    for (width, height, density) in
        [(348.0, 350.0, 1.0), (588.0, 606.0, 1.25), (3828.0, 1001.0, 2.0)]
    {
        for size in [Size::new(6, 100), Size::new(15, 15), Size::new(78, 21)] {
            let ui = Ui::new(iced::Size::new(width, height), density, Device::Keyboard);
            let bounds = Rectangle { x: 6.0, y: 47.0, width, height };
            let Grid { origin, cell, .. } =
                Grid::fit(Scene::of_sprites(size, Vec::new()).ground, ui, bounds);

            let is_whole =
                |length: f32| ((length * density).round() - length * density).abs() < 0.01;
            assert!([cell, bounds.x + origin.x, bounds.y + origin.y].into_iter().all(is_whole));
            assert!(origin.x >= 0.0 && origin.x + cell * size.width as f32 <= width);
            assert!(origin.y >= 0.0 && origin.y + cell * size.height as f32 <= height);
        }
    }
}

#[test]
fn where_every_frame_is_painted_whole_the_board_is_one_tile() {
    for size in [Size::new(15, 15), Size::new(30, 20), Size::new(6, 100)] {
        assert!(tiles::span(size, true) >= size.width.max(size.height));
        assert!(tiles::span(size, false) <= 10);
    }
}

#[test]
fn food_and_hazards_get_a_marker_only_where_cells_are_tiny() {
    let scene = Scene::still(&board("t @ . ! \n * . . M"), look(&Settings::default()));
    let markers = |cell| scene.markers(cell).count();
    assert_eq!([markers(5.0), markers(20.0)], [3, 0]);
}

fn face(sprites: &[Sprite]) -> Face {
    let face =
        |sprite: &Sprite| if let Shape::Head(face) = sprite.shape { Some(face) } else { None };
    sprites.iter().find_map(face).unwrap()
}

#[test]
fn the_jaw_opens_as_food_nears_and_shuts_on_it() {
    let mut game = board("t @ . . . * \n . . . . . .");
    let jaws = [(); 4].map(|()| {
        game.play(".");
        face(&sprites(&game, 1.0)).jaw
    });

    assert!(matches!(jaws, [0.0, 0.1..1.0, 1.0, 0.0]), "{jaws:?}");
    assert_eq!(face(&sprites(&game, 0.5)).jaw, 1.0);
}

#[test]
fn the_throat_swells_only_once_the_head_has_the_food() {
    let mut game = board("t > > @ * . \n . . . . . .");
    let (mut effects, now) = (Effects::default(), Instant::now());
    game.play(".");

    let bulges = [0, 130, 200].map(|millis| {
        effects.advance(
            now + Duration::from_millis(millis),
            if millis == 0 { game.events() } else { &[] },
            &game,
        );
        effects.bulges(crate::game::Seat::FIRST).len()
    });
    assert_eq!(bulges, [0, 0, 1]);
}

#[test]
fn only_a_lone_head_has_a_stub_of_tail() {
    let has_stub = |drawing| face(&sprites(&board(drawing), 1.0)).has_stub;
    assert!(has_stub(". @ . \n * . .") && !has_stub("t @ . \n * . ."));
}

#[test]
fn a_win_is_celebrated_for_under_three_seconds() {
    let (game, mut effects, now) = (board("t @ * \n . . ."), Effects::default(), Instant::now());
    effects.advance(now, &[], &game);
    effects.celebrate(Celebration::Win);

    let is_moving = [2000, 3000].map(|millis| {
        effects.advance(now + Duration::from_millis(millis), &[], &game);
        effects.is_moving()
    });
    assert_eq!(is_moving, [true, false]);
}
