//! What a celebration throws over the board.

use crate::app::art::{Shape, Sprite};
use crate::game::Size;
use crate::setup::Chapter;
use iced::Point;

/// Two fountains, from the bottom corners. They throw what falls in `places`, or else paper.
pub fn confetti(size: Size, progress: f32, places: &[Chapter]) -> impl Iterator<Item = Sprite> {
    let (width, height) = (size.width as f32, size.height as f32);

    (0..64u8).map(move |piece| {
        // Looks random, and is the same on every frame.
        let scatter = |factor: f32| (f32::from(piece).powi(2) * factor).fract();
        let flight = 1.0 - (1.0 - progress).powi(3);
        let across = (0.08 + 0.75 * scatter(0.618)) * flight;
        let up = (0.45 + 0.6 * scatter(0.755)) * flight - 0.35 * progress * progress;

        let at = Point::new(
            width * if piece % 2 == 0 { across } else { 1.0 - across },
            height * (1.0 - up),
        );
        let spin = progress * (6.0 + 12.0 * scatter(0.57));
        let scale = width.max(height) / 15.0 * (4.0 - 4.0 * progress).min(1.0);
        let of = usize::from(piece).checked_rem(places.len()).map(|index| places[index]);
        Shape::Confetti { tint: piece / 2, spin, of }.at(at).scaled(scale)
    })
}
